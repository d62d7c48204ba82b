//! The real programs of practice, as Cargo builds and starts them.

use crate::support::{BACKTRACKER, assert_mentions, scratch};
use pretty_assertions::assert_eq;
use std::{fs, process::Command};
use sudoku_solver::tools::track::stages::TESTS_FOLDER;

/// Runs the program of a test target in a folder whose two files hold `text`, and returns its exit
/// status and what it said.
fn run(target: &str, text: &str, arguments: &[&str], compiler: Option<&str>) -> (i32, String) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--all-features", "--no-run", "--message-format=json", "--test", target]);
    let messages = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    let built = messages.lines().find(|line| line.contains(r#""kind":["test"]"#)).unwrap();
    let path = built.split(r#""executable":""#).nth(1).unwrap().split('"').next().unwrap();

    let scratch = scratch();
    fs::create_dir_all(scratch.folder().join("tests/practice")).unwrap();
    for name in ["tests/practice/attempt.rs", "tests/practice/guided.rs"] {
        scratch.write(name, text).unwrap();
    }
    fs::create_dir_all(scratch.folder().join(TESTS_FOLDER)).unwrap();
    for entry in fs::read_dir(TESTS_FOLDER).unwrap() {
        let file = entry.unwrap().path();
        fs::copy(&file, scratch.folder().join(&file)).unwrap();
    }
    let mut program = Command::new(path.replace(r"\\", r"\"));
    program.args(arguments).current_dir(scratch.folder());
    program.envs(compiler.map(|compiler| ("RUSTC", compiler)));
    let output = program.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// These programs have the real time limit, so nothing here waits for a learner's code to end.
#[test]
fn each_ends_with_status_1_on_a_failure_and_else_with_0() {
    for target in ["practice", "guided", "your_attempt"] {
        let (status, said) = run(target, "impl Solution { oops }", &[], None);
        assert_mentions(&said, ".rs does not compile");
        assert_eq!(status, 1, "{target}");
        assert_eq!(run(target, BACKTRACKER, &["--list"], None).0, 0, "{target}");
    }
}

#[test]
fn the_variable_rustc_names_the_compiler() {
    let (_, said) = run("practice", BACKTRACKER, &[], Some("no-such-compiler"));
    assert_mentions(&said, "Cannot run no-such-compiler");
}
