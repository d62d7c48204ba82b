//! The practice judge: runs an attempt on boards from easy to hard, beside the reference.

pub mod commands;
pub mod process;
pub mod program;
pub mod scratch;
pub mod trials;
pub mod verdict;

use crate::tools::{approach::SOLUTION, known::Solutions};
use crate::tools::{board::is_full, format::escaped};
use process::Process;
use program::Program;
use std::io;
use std::time::Duration;
use trials::Trial;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Takes each line that is meant for the learner.
pub type Say<'a> = &'a mut dyn FnMut(&str);

/// When the learner sees what the attempt printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    OnFailure,
    Always,
}

/// Takes the trials in order until one fails. Returns whether all passed.
pub fn judge(
    attempt: &Program,
    trials: &[Trial],
    limit: Duration,
    prints: Prints,
    say: Say,
) -> io::Result<bool> {
    let row = |name: &str, verdict: &str, [yours, ours]: [String; 2]| {
        format!("{name:26}{verdict:20}{yours:>10}{ours:>11}")
    };
    say(&row("board", "verdict", ["yours".into(), "reference".into()]));
    let bytes_kept = if prints == Prints::Always { 50_000 } else { 1000 };
    let mut process = Process::start(attempt, bytes_kept)?;
    for (index, trial) in trials.iter().enumerate() {
        let run = process.run(&trial.puzzle, limit)?;
        let failure = verdict::failure(trial, &run);
        let verdict = match (&failure, &trial.solutions) {
            (Some(failure), _) => failure.verdict,
            (None, Solutions::None) => "passed (unsolvable)",
            _ if is_full(&trial.puzzle) => "passed (was full)",
            _ => "passed",
        };
        // The reference is `src/solution.rs`, which the library has already compiled.
        let (_, reference_time) = SOLUTION.timed(&trial.puzzle);
        let times = [run.time, reference_time].map(|time| format!("{time:.1?}"));
        say(&row(&trial.name, verdict, times));

        if let Some(failure) = &failure {
            let alone = || Process::start(attempt, 0)?.run(&trial.puzzle, limit);
            let passes_alone = index > 0 && verdict::failure(trial, &alone()?).is_none();
            say(&printable(&format!("\n{}", failure.report(trial, passes_alone))));
        }
        if (failure.is_some() || prints == Prints::Always) && !run.prints.trim().is_empty() {
            say(&printable(&format!("\nIt printed:\n{}", run.prints.trim_matches('\n'))));
        }
        if failure.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Escapes control characters, but keeps the lines.
fn printable(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("\n")
}
