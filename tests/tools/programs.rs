//! The real programs of practice, as Cargo builds and starts them.

use crate::support::{BACKTRACKER, assert_mentions, scratch};
use pretty_assertions::assert_eq;
use std::{fs, process::Command};
use sudoku_solver::tools::{runner::program::rustc, track::stages::TESTS_FOLDER};

/// Runs the program of a test target in a copy of the project whose two files hold `text`, and
/// returns its exit status and what it said.
fn run(target: &str, text: &str, arguments: &[&str], variables: &[(&str, &str)]) -> (i32, String) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--all-features", "--no-run", "--message-format=json", "--test", target]);
    let messages = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    let built = messages.lines().find(|line| line.contains(r#""kind":["test"]"#)).unwrap();
    let path = built.split(r#""executable":""#).nth(1).unwrap().split('"').next().unwrap();

    let scratch = scratch();
    let copy = scratch.folder();
    for folder in ["tests/practice", "target/debug/deps", TESTS_FOLDER] {
        fs::create_dir_all(copy.join(folder)).unwrap();
    }
    for name in ["tests/practice/attempt.rs", "tests/practice/guided.rs"] {
        scratch.write(name, text).unwrap();
    }
    for file in fs::read_dir(TESTS_FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        fs::copy(&file, copy.join(&file)).unwrap();
    }
    let program = copy.join("target/debug/deps/program.exe");
    fs::hard_link(path.replace(r"\\", r"\"), &program).unwrap();

    let mut program = Command::new(program);
    program.args(arguments).current_dir(copy).envs(variables.iter().copied());
    let output = program.output().unwrap();
    assert!(copy.join("target/tmp").exists() || arguments == ["--list"], "it builds in the copy");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// These programs have the real time limit, so nothing here waits for a learner's code to end.
#[test]
fn each_ends_with_status_1_on_a_failure_and_else_with_0() {
    for target in ["practice", "guided", "your_attempt"] {
        let (status, said) = run(target, "impl Solution { oops }", &[], &[]);
        assert_mentions(&said, ".rs does not compile");
        assert_eq!(status, 1, "{target}");
        assert_eq!(run(target, BACKTRACKER, &["--list"], &[]).0, 0, "{target}");
    }
}

#[test]
fn the_variable_rustc_names_the_compiler() {
    let (_, said) = run("practice", BACKTRACKER, &[], &[("RUSTC", "no-such-compiler")]);
    assert_mentions(&said, "Cannot run no-such-compiler");
}

/// On Windows, the compiler does not look for its linker in `PATH`.
#[test]
#[cfg(unix)]
fn a_missing_linker_is_put_down_to_the_machine() {
    let sysroot = rustc().args(["--print", "sysroot"]).output().unwrap().stdout;
    let compiler = format!("{}/bin/rustc", String::from_utf8(sysroot).unwrap().trim());
    let (_, said) =
        run("practice", BACKTRACKER, &[], &[("RUSTC", &compiler), ("PATH", "/nowhere")]);
    assert_mentions(&said, "That is this machine's set-up, and no fault of");
}
