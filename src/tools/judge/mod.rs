//! The practice judge: runs an attempt on boards from easy to hard, and stops at the first that
//! fails. It then looks for the smallest board that fails in the same way, tries a few experiments
//! on that one, and tells only what they show.

// The boards, and one run on one of them.
pub mod ladder;
pub mod levels;
pub mod own_boards;
pub mod run;
mod small_boards;
pub mod trial;

// After a failure: the experiments, what they show, and how it is told.
pub mod findings;
pub mod inquiry;
mod no_end;
mod one_blank;
pub mod questions;
mod several_blanks;
pub mod trace;
mod verdict;

// After a pass.
pub mod next_step;

use super::runner::{attempt::Attempt, process::Process};
use crate::common::approach::SOLUTION;
use crate::common::board::is_full;
use crate::common::known::Solutions;
use inquiry::Inquiry;
use run::Run;
use std::time::Duration;
use trial::{Kind, Trial};

/// How much is shown from each end of what was printed: about a screen, or, for a board that the
/// learner has named, enough for a long trace.
const PRINTED_BYTES: usize = 1000;
const PRINTED_BYTES_ALONE: usize = 50_000;

/// Takes each line that is meant for the learner.
pub type Say<'a> = &'a mut dyn FnMut(&str);

pub struct Judge<'a> {
    pub attempt: &'a Attempt,
    /// The attempt's file, unless it is the usual one, which a command need not name.
    pub file: Option<&'a str>,
    /// The time for one board.
    pub limit: Duration,
    pub scope: Scope,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Level,
    /// The learner has named one board to look at. It is then left as it is, and more of what they
    /// print is shown, even if it passes.
    OneBoard,
    /// The same, but what they print is held against the trace of plain backtracking.
    Trace,
}

impl Judge<'_> {
    /// Takes the trials in order until one fails. If none does, returns the time that each took.
    pub fn judge(&self, trials: &[Trial], say: Say) -> Result<Option<Vec<Duration>>, String> {
        let mut process = self.start()?;
        say(&format!("{:26}{:20}{:>10}{:>13}", "board", "verdict", "yours", "solution.rs"));
        let mut times = Vec::new();
        // Each trial has a row of the table, but the small boards share one.
        for group in trials.chunk_by(|a, b| a.is_small() && b.is_small()) {
            for trial in group {
                let run = Run::of(&mut process, trial, self.limit);
                if let Some(failure) = &run.failure {
                    say(&row(std::slice::from_ref(trial), failure.name(), run.time));
                    let inquiry = Inquiry::hold(self, trial, run);
                    say(&format!("\n{}", verdict::of(&inquiry)));
                    self.say_prints(trial, &inquiry.run, say);
                    return Ok(None);
                }
                times.push(run.time);
                if self.scope != Scope::Level {
                    say(&passed(group, run.time));
                    self.say_prints(trial, &run, say);
                }
            }
            if self.scope == Scope::Level {
                say(&passed(group, times.iter().rev().take(group.len()).sum()));
            }
        }
        Ok(Some(times))
    }

    /// The command that judges this attempt on a level or a board.
    pub fn command(&self, word: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "/._-".contains(c);
        let file = match self.file {
            None => String::new(),
            Some(file) if file.chars().all(is_plain) => format!("{file} "),
            Some(file) => format!("\"{file}\" "),
        };
        format!("cargo test --test practice -- {file}{word}")
    }

    fn start(&self) -> Result<Process, String> {
        let bytes_kept =
            if self.scope == Scope::Level { PRINTED_BYTES } else { PRINTED_BYTES_ALONE };
        Process::start(self.attempt.program.command(), bytes_kept)
    }

    fn say_prints(&self, trial: &Trial, run: &Run, say: Say) {
        if self.scope == Scope::Trace {
            say(&format!("\n{}", trace::beside(&trial.puzzle, &run.prints)));
        } else if !run.prints.text.trim().is_empty() {
            say(&format!("\nIt printed:\n{}", run.prints.text));
        }
    }
}

/// The row of a group that has passed. If it is a board of the learner's, they hear of its flaw.
fn passed(group: &[Trial], time: Duration) -> String {
    let trial = &group[0];
    let verdict = match trial.solutions {
        Solutions::None => "passed (unsolvable)",
        _ if is_full(&trial.puzzle) => "passed (was full)",
        _ => "passed",
    };
    match trial.flaw() {
        Some(flaw) if trial.kind == Kind::Own => format!("{}\n  {flaw}", row(group, verdict, time)),
        _ => row(group, verdict, time),
    }
}

fn row(trials: &[Trial], verdict: &str, time: Duration) -> String {
    let name = match trials {
        [trial] => trial.name.clone(),
        _ => format!("  + {} small boards", trials.len()),
    };
    let ours: Duration = trials.iter().map(|trial| SOLUTION.timed(&trial.puzzle).1).sum();
    format!("{name:26}{verdict:20}{time:>10.1?}{ours:>13.1?}")
}
