//! The guided track: takes a file through the stages, and stops at the first helper that is
//! unfinished or wrong. The last stage is the practice judge.

mod cases;
mod flaw;
pub mod learner;
pub mod outline;
mod picture;
pub mod stages;

use super::judge::trials::{self, Level};
use super::judge::{self, Judge, Say};
use super::runner::program::{BuildError, Program};
use super::runner::{advice, source::Source};
use flaw::Flaw;
use learner::Learner;
use stages::{STAGES, Stage};
use std::path::Path;
use std::time::Duration;

const LAST_STAGE: &str = "The judge";

/// Returns whether every stage passed. `limit` is the judge's time for one board.
pub fn follow(source: &Source, scratch: &Path, limit: Duration, say: Say) -> Result<bool, String> {
    let program =
        learner::build(source, scratch).map_err(|error| why_not(source, scratch, error))?;
    let mut learner = Learner::new(&program, limit);
    say(&format!("The guided track, in {}", source.name));
    say("");

    for (index, stage) in STAGES.iter().enumerate() {
        match take(stage, &mut learner) {
            Ok(reward) => say(&progress("done", index, &reward)),
            Err(flaw) => {
                say(&progress("now", index, &format!("{} more after this.", STAGES.len() - index)));
                say(&format!("\n{}", report(source, &flaw, &program, limit)));
                say(&format!("\nThe idea is in NOTES.md, section 4, under \"{}\".", stage.heading));
                return Ok(false);
            }
        }
    }

    let judge = Judge { attempt: &program, file: Some(&source.name), limit, is_one_board: false };
    let mut table = String::new();
    if judge
        .judge(&trials::of(Level::Improper), &mut |line| table += &format!("\n{line}"))
        .is_none()
    {
        say(&progress("now", STAGES.len(), ""));
        say(&table);
        return Ok(false);
    }
    say(&progress("done", STAGES.len(), "All three levels of practice are passed."));
    let next =
        "The file can be pasted into LeetCode as it is. Now compare it with src/solution.rs.";
    say(&format!(
        "\nThe track is finished.\n{}",
        advice::on_pasting(&program).unwrap_or(next.into())
    ));
    Ok(true)
}

/// Returns the stage's reward, which is empty if it has none.
fn take(stage: &Stage, learner: &mut Learner) -> Result<String, Flaw> {
    for check in stage.checks {
        check(learner)?;
    }
    stage.reward.map_or(Ok(String::new()), |reward| reward(learner))
}

fn progress(state: &str, index: usize, remark: &str) -> String {
    let title = STAGES.get(index).map_or(LAST_STAGE, |stage| stage.title);
    format!("{state:4} {:2}. {title:21}{remark}", index + 1).trim_end().into()
}

fn report(source: &Source, flaw: &Flaw, program: &Program, limit: Duration) -> String {
    let helper = flaw.call.helper;
    let line_of_panic = flaw.panic().and_then(|panic| source.line_named_in(panic.place()));
    let (function, at) = match line_of_panic.or(outline::line_of(helper, source)) {
        Some(line) => (outline::function_at(line, source), format!("{}:{line}", source.name)),
        None => (None, source.name.clone()),
    };
    let callee = function.filter(|&name| line_of_panic.is_some() && name != helper);
    let is_todo = flaw.panic().is_some_and(|panic| panic.is_todo());
    let heading = match callee {
        None if is_todo => format!("Next, write `{helper}`"),
        None => format!("`{helper}` does not yet do what its comment asks"),
        Some(callee) if is_todo => format!("`{helper}` calls `{callee}`, which is not written yet"),
        Some(callee) => format!("A call of `{helper}` led to a panic in `{callee}`"),
    };
    let details = if is_todo {
        outline::promise_of(callee.unwrap_or(helper))
    } else {
        flaw.describe(program, limit)
    };
    format!("{heading}, at {at}\n\n{details}").trim_end().into()
}

/// The file is built again without the calls of the track, to tell whose errors these are.
fn why_not(source: &Source, scratch: &Path, error: BuildError) -> String {
    match (Program::build(source, judge::CALLS, scratch), error) {
        (Ok(_), BuildError::DoesNotCompile(errors)) => {
            let mut clues: Vec<String> = outline::missing_from(source)
                .map(|line| format!("This is not in your file:\n    {line}"))
                .collect();
            if clues.is_empty() {
                let headlines = errors.lines().filter(|line| line.starts_with("error["));
                clues.extend(headlines.map(String::from));
            }
            clues.truncate(5);
            format!(
                "{} compiles, but the track cannot call its helpers.\nTheir names, types and \
                 signatures must be those of tests/practice/guided.blank.\n\n{}",
                source.name,
                clues.join("\n")
            )
        }
        (Ok(_), error) | (Err(error), _) => advice::on_errors(source, &error),
    }
}
