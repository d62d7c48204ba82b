//! Builds the helpers' tests beside a learner's file, and runs one at a time. A process of its own
//! gives each test its limits on time and memory.

use super::outline;
use super::stages::{TESTS_FOLDER, Test, Way};
use crate::common::message::Subject;
use crate::tools::runner::diagnostics::Diagnostics;
use crate::tools::runner::process::{Prints, Process};
use crate::tools::runner::program::{BuildError, Form, Program, Recipe};
use crate::tools::runner::{attempt::Attempt, errors, mishap::Mishap, source::Source};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// A test may prepare its first case with many calls, and those must not count against a helper.
const TIME_TO_PREPARE: Duration = Duration::from_secs(60);

/// Time is counted in rounds of the search, and a call gets this many unless it asks for more.
const USUAL_ROUNDS: u32 = 1000;
/// The judge's time for a board is the least that this many rounds are given. With its 5 s, that
/// makes a round 1 ms.
const ROUNDS_FOR_A_BOARD: u32 = 5000;

/// Enough for two positions that are drawn in full.
const PRINTED_BYTES: usize = 3000;

/// A file of another design lacks most of the outline, and the first few lines tell enough.
const MOST_CLUES: usize = 5;

pub enum TestResult {
    /// Most tests have no reward, and then it is empty.
    Passed {
        reward: String,
    },
    Failed(FailedTest),
}

pub struct FailedTest {
    /// The call that the test announced last, with its picture.
    pub case: String,
    /// What the learner printed in that call.
    pub prints: Prints,
    pub failure: Failure,
}

pub enum Failure {
    /// The call returned, but wrongly. The text is the test's own account, with the case in it.
    Result(Way, String),
    Mishap(Mishap),
}

/// The error is a whole message for the learner.
pub fn build(source: &Source, tests: &[Test], scratch: &Path) -> Result<Program, String> {
    // Optimising the tests would take seconds. With a cache, only the edits are compiled again.
    let cache = scratch.join("track-cache");
    let mut result =
        compile(source, tests, &[&format!("-Cincremental={}", cache.display())], scratch);
    if matches!(&result, Err(BuildError::DoesNotCompile(said)) if !is_about_code(said)) {
        result = compile(source, tests, &[], scratch);
        if result.is_ok() {
            // The cache was at fault, so the next run starts a new one.
            let _ = fs::remove_dir_all(cache);
        }
    }
    match result {
        Ok(program) => Ok(program),
        Err(BuildError::CannotBuild(error)) => Err(error),
        Err(BuildError::DoesNotCompile(said)) => {
            // If the file does not compile even without the tests, those errors come first.
            Attempt::build(source, scratch)?;
            Err(why_the_tests_do_not_compile(source, &said))
        }
    }
}

fn compile(
    source: &Source,
    tests: &[Test],
    more_flags: &[&str],
    scratch: &Path,
) -> Result<Program, BuildError> {
    let cannot_read = |folder, error| {
        BuildError::CannotBuild(format!("Cannot read the files in {folder}: {error}"))
    };
    let files = &tests_as_functions().map_err(|error| cannot_read(TESTS_FOLDER, error))?;
    let common =
        fs::canonicalize("src/common").map_err(|error| cannot_read("src/common", error))?;
    let root = &format!(
        "#[path = {common:?}]
         mod common {{
             pub mod board; pub mod checker; pub mod format; pub mod known; pub mod message;
         }}"
    );
    let functions: String = tests.iter().map(|test| format!("tests::{},", test.path)).collect();
    let main =
        &format!("#[path = \"mod.rs\"] mod tests; runner::driver::run_one_of(&[{functions}])");
    let flags = &[&["-Cstrip=debuginfo"], more_flags].concat();
    Program::build(source, &Recipe { form: Form::Module, main, root, files, flags }, scratch)
}

/// The files of the tests, with each test made a public function. So the build needs no `--test`,
/// and the learner's own tests stay out of it, as they do on LeetCode.
fn tests_as_functions() -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(TESTS_FOLDER)? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".rs") && !name.starts_with('.') {
            let text = fs::read_to_string(Path::new(TESTS_FOLDER).join(&name))?;
            files.push((name, text.replace("#[test]", "pub").replace("\nmod ", "\npub mod ")));
        }
    }
    Ok(files)
}

/// An error about names or types has a number, as in `error[E0308]`. Most others have none.
fn is_about_code(said: &Diagnostics) -> bool {
    said.errors.iter().any(|error| error.text.starts_with("error[E"))
}

fn why_the_tests_do_not_compile(source: &Source, said: &Diagnostics) -> String {
    let name = &source.name;
    let first_errors = errors::headlines(&said.errors);
    if !is_about_code(said) {
        return format!("{name} compiles, but the track's tests do not:\n\n{first_errors}");
    }
    let mut clues: Vec<String> = outline::missing_from(source)
        .map(|line| format!("This is not in your file:\n    {line}"))
        .take(MOST_CLUES)
        .collect();
    if clues.is_empty() {
        clues.push(first_errors);
    }
    format!(
        "{name} compiles, but the track cannot call its helpers.\nTheir names, types and \
         signatures must be those of tests/practice/guided.blank.\n\n{}",
        clues.join("\n")
    )
}

/// Runs the test with this index. `limit` is the judge's time for one board.
pub fn run(program: &Program, index: usize, limit: Duration) -> Result<TestResult, String> {
    let mut command = program.command();
    command.arg(index.to_string());
    let mut process = Process::start(command, PRINTED_BYTES)?;

    let shortest_round = limit / ROUNDS_FOR_A_BOARD;
    let mut time_for_a_call = USUAL_ROUNDS * shortest_round;
    let (mut case, mut reward) = (String::new(), String::new());
    loop {
        let (prints, message) =
            process.receive(if case.is_empty() { TIME_TO_PREPARE } else { time_for_a_call });
        let failure = match message {
            Err(mishap) => Failure::Mishap(mishap),
            Ok((Subject::CameNone, text)) => Failure::Result(Way::None, text),
            Ok((Subject::CameWrong, text)) => Failure::Result(Way::Wrong, text),
            Ok((Subject::Passed, _)) => return Ok(TestResult::Passed { reward }),
            Ok((subject, text)) => {
                match subject {
                    Subject::Rounds => time_for_a_call = time_of(&text, shortest_round),
                    Subject::Reward => reward = text,
                    _ => case = text,
                }
                continue;
            }
        };
        return Ok(TestResult::Failed(FailedTest { case, prints, failure }));
    }
}

/// The time that a message about rounds asks for.
fn time_of(message: &str, shortest_round: Duration) -> Duration {
    let (rounds, microseconds) = message.split_once(' ').expect("a test sent it");
    let rounds: u32 = rounds.parse().expect("a test sent it");
    let round = Duration::from_micros(microseconds.parse().expect("a test sent it"));
    rounds * round.max(shortest_round)
}
