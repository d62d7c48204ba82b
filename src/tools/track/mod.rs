//! The guided track: builds the tests of `src/solution/tests` beside a learner's file, and runs
//! them in order until one fails. The last stage is the practice judge.

mod harness;
pub mod outline;
mod report;
pub mod stages;

use super::judge::levels::{self, Level};
use super::judge::{Judge, Say, Scope};
use super::runner::{attempt::Attempt, program::Program, scaffolding, source::Source};
use harness::TestResult;
use stages::{STAGE_OF_THE_COUNTS, STAGES, Test};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// It is indented, so that it stands under the titles of the stages.
const ENOUGH_FOR_LEETCODE: &str =
    "         This search is already enough for LeetCode. Stage 9 is for sparse boards that
         LeetCode does not send, on which a search can be lost for millions of guesses.";

const BUILDS: &str = "\
Your compiler builds it as a paste. LeetCode is reported to have Rust 1.88, and nothing newer.";

const AFTERWARDS: &str = "\
Compare it with src/solution.rs. Then go on to NOTES.md, section 8, \"The interview\".";

/// Returns whether every stage passed. `limit` is the judge's time for one board.
pub fn follow(source: &Source, scratch: &Path, limit: Duration, say: Say) -> Result<bool, String> {
    let tests = stages::tests()?;
    let program = harness::build(source, &tests, scratch)?;
    say(&format!("The guided track, in {}", source.name));
    say("");

    thread::scope(|scope| {
        // A file with no `todo!()` may well reach the judge, so that build runs beside the tests.
        let build = || Attempt::build(source, scratch);
        let early_build = (!source.has_code("todo!")).then(|| scope.spawn(build));
        if !take_the_stages(&program, &tests, limit, say)? {
            return Ok(false);
        }
        let attempt = match early_build {
            Some(thread) => thread.join().expect("a build does not panic")?,
            None => build()?,
        };
        face_the_judge(&attempt, limit, say)
    })
}

fn take_the_stages(
    program: &Program,
    tests: &[Test],
    limit: Duration,
    say: Say,
) -> Result<bool, String> {
    for (number, stage) in (1..).zip(&STAGES) {
        let mut reward = String::new();
        for (index, test) in tests.iter().enumerate().filter(|(_, test)| test.stage == number) {
            match harness::run(program, index, limit)? {
                TestResult::Passed { reward: earned } => reward += &earned,
                TestResult::Failed(failed) => {
                    let remark = format!("{} more after this.", STAGES.len() + 1 - number);
                    say(&progress("now", number, stage.title, &remark));
                    say(&format!("\n{}", report::of(program, test, &failed)));
                    let heading = stage.heading;
                    say(&format!("\nThe idea is in NOTES.md, section 4, under \"{heading}\"."));
                    return Ok(false);
                }
            }
        }
        say(&progress("done", number, stage.title, &reward));
        if number + 1 == STAGE_OF_THE_COUNTS {
            say(ENOUGH_FOR_LEETCODE);
        }
    }
    Ok(true)
}

fn face_the_judge(attempt: &Attempt, limit: Duration, say: Say) -> Result<bool, String> {
    let source = &attempt.program.source;
    let progress = |state, remark| progress(state, STAGES.len() + 1, "The judge", remark);
    let judge = Judge { attempt, file: Some(&source.name), limit, scope: Scope::Level };
    let mut table = String::new();
    let times =
        judge.judge(&levels::of(Level::Improper), &mut |line| table += &format!("\n{line}"))?;
    if times.is_none() {
        say(&progress("now", ""));
        say(&table);
        return Ok(false);
    }
    say(&progress("done", "All three levels of practice are passed."));
    let on_pasting = scaffolding::advice(source, &attempt.scaffolding).unwrap_or(BUILDS.into());
    say(&format!("\nThe track is finished.\n{on_pasting}\n{AFTERWARDS}"));
    Ok(true)
}

/// A row of the table of stages. The widths line up its columns.
fn progress(state: &str, number: usize, title: &str, remark: &str) -> String {
    format!("{state:4} {number:2}. {title:21}{remark}").trim_end().into()
}
