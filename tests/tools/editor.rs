//! The crates through which an editor sees the learner's two files.

use crate::support::{BLANK, assert_mentions, edited, scratch};
use std::process::Command;
use sudoku_solver::tools::runner::{program::rustc, scratch::Scratch};
use sudoku_solver::tools::track::outline::OUTLINE;

const ATTEMPT_ROOT: &str = include_str!("../practice/targets/attempt.rs");
const GUIDED_ROOT: &str = include_str!("../practice/targets/outline.rs");

/// Builds the crate with warnings denied, and runs a test that is added to the learner's file.
#[track_caller]
fn assert_builds_and_tests(root: &str, module: &str, text: &str) {
    let scratch = scratch();
    let own_test = "#[test] fn mine() { let _ = Solution::solve_sudoku; }";
    scratch.write(&format!("{module}.rs"), format!("{text}\n{own_test}")).unwrap();
    let targets = Scratch::inside(scratch.folder()).unwrap();
    let root = targets.write("root.rs", root).unwrap();
    let program = scratch.folder().join("root.exe");
    let flags = ["--edition=2024", "--test", "-Dwarnings", "-o"];
    let build = rustc().args(flags).arg(&program).arg(root).output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let output = Command::new(program).output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), &format!("{module}::mine ... ok"));
}

#[test]
fn an_attempt_may_have_tests_of_its_own_and_may_use_unsafe() {
    let attempt = edited(BLANK, "todo!()", "unsafe { board.set_len(0) }");
    assert_builds_and_tests(ATTEMPT_ROOT, "attempt", &attempt);
    // A lint in the manifest would reach the learner's files too.
    assert!(!include_str!("../../Cargo.toml").contains("unsafe_code"));
}

#[test]
fn the_outline_builds_without_warnings() {
    assert_builds_and_tests(GUIDED_ROOT, "guided", OUTLINE);
}
