//! The crates through which an editor sees the learner's two files.

use crate::support::{BLANK, assert_mentions, edited, scratch};
use std::process::Command;
use sudoku_solver::tools::runner::{program::rustc, scratch::Scratch};
use sudoku_solver::tools::track::outline::OUTLINE;

pub const ATTEMPT_ROOT: &str = include_str!("../practice/targets/attempt.rs");
const GUIDED_ROOT: &str = include_str!("../practice/targets/outline.rs");

const OWN_TEST: &str = "#[test] fn mine() { let _ = Solution::solve_sudoku; }";

/// Builds the crate with warnings denied, and runs the test `mine` of the learner's file.
#[track_caller]
pub fn assert_passes_its_own_test(root: &str, module: &str, text: &str) {
    let scratch = scratch();
    scratch.write(&format!("{module}.rs"), text).unwrap();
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
    assert_passes_its_own_test(ATTEMPT_ROOT, "attempt", &(attempt + OWN_TEST));
    // A lint in the manifest would reach the learner's files too.
    assert!(!include_str!("../../Cargo.toml").contains("unsafe_code"));
}

#[test]
fn the_outline_builds_without_warnings() {
    assert_passes_its_own_test(GUIDED_ROOT, "guided", &format!("{OUTLINE}{OWN_TEST}"));
}
