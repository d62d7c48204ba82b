//! Builds the helpers' tests beside a learner's file with `rustc --test`, and runs one at a time.
//! A process of its own gives each test its limits on time and memory.

use super::outline;
use super::stages::{TESTS_FOLDER, Test};
use crate::tools::runner::process::{Prints, Process};
use crate::tools::runner::program::{BuildError, Program, Recipe};
use crate::tools::runner::{attempt::Attempt, mishap::Mishap, source::Source};
use std::path::Path;
use std::time::Duration;

/// A new program can be slow to start, and that must not count against a helper.
const TIME_TO_START: Duration = Duration::from_secs(60);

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
    /// An assertion that fails is a panic too.
    pub mishap: Mishap,
}

/// The error is a whole message for the learner.
pub fn build(source: &Source, scratch: &Path) -> Result<Program, String> {
    let project = std::env::current_dir().map_err(|error| error.to_string())?;
    let (tests, common) = (project.join(TESTS_FOLDER).join("mod.rs"), project.join("src/common"));
    let beside = &format!("#[path = {tests:?}] mod practice_tests;");
    // The learner's own tests are compiled along, and they may use the project's dev-dependency.
    let root = &format!(
        "#[path = {common:?}]
         mod common {{ pub mod board; pub mod checker; pub mod format; pub mod known; }}
         extern crate std as pretty_assertions;
         #[test] fn prepare() {{ practice_driver::prepare_for_a_test() }}"
    );
    // Optimising the tests would take seconds. With a cache, only the edits are compiled again.
    let cache = format!("-Cincremental={}", scratch.join("track-cache").display());
    let flags =
        &["--test", "-Cstrip=debuginfo", &cache, "--cap-lints=warn", "--error-format=short"];
    match Program::build(source, &Recipe { is_module: true, beside, root, flags }, scratch) {
        Ok(program) => Ok(program),
        Err(BuildError::CannotBuild(error)) => Err(error.to_string()),
        Err(BuildError::DoesNotCompile(errors)) => {
            // If the file does not compile even without the tests, those errors come first.
            Attempt::build(source, scratch)?;
            Err(why_the_tests_do_not_compile(source, &errors))
        }
    }
}

fn why_the_tests_do_not_compile(source: &Source, errors: &str) -> String {
    let name = &source.name;
    let errors: Vec<&str> =
        errors.lines().filter(|line| line.contains(": error")).take(5).collect();
    if errors.iter().all(|error| source.line_named_in(error).is_some()) {
        let errors = errors.join("\n");
        return format!("{name} does not compile as a test, with `#[cfg(test)]` on:\n\n{errors}");
    }
    let mut clues: Vec<String> = outline::missing_from(source)
        .map(|line| format!("This is not in your file:\n    {line}"))
        .take(5)
        .collect();
    if clues.is_empty() {
        clues.extend(errors.into_iter().map(String::from));
    }
    format!(
        "{name} compiles, but the track cannot call its helpers.\nTheir names, types and \
         signatures must be those of tests/practice/guided.blank.\n\n{}",
        clues.join("\n")
    )
}

/// `limit` is the time for each call that the test announces.
pub fn run(program: &Program, test: &Test, limit: Duration) -> Result<TestResult, String> {
    let mut command = program.command();
    // On one thread the tests run in alphabetical order, so `prepare` comes first.
    command.args(["--test-threads=1", "--nocapture", "--exact", "prepare"]);
    command.arg(format!("your_file::practice_tests::{}", test.path));
    let mut process = Process::start(command, 500)?;

    let (mut case, mut reward) = (String::new(), String::new());
    loop {
        let (prints, message) =
            process.receive(if case.is_empty() { TIME_TO_START } else { limit });
        match message {
            Ok(message) => match message.strip_prefix("Reward: ") {
                Some(sentence) => reward = sentence.into(),
                None => case = message,
            },
            Err(Mishap::Ended(_)) if prints.text.contains("test result: ok. 2 passed") => {
                return Ok(TestResult::Passed { reward });
            }
            Err(mishap) => return Ok(TestResult::Failed(FailedTest { case, prints, mishap })),
        }
    }
}
