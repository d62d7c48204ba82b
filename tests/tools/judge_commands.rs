//! The commands that call the judge, on folders made here. The learner's files are not used.

use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use std::process::Command;
use sudoku_solver::tools::format;
use sudoku_solver::tools::judge::commands::{quick_loop, whole_run};
use sudoku_solver::tools::judge::{Say, program::rustc, scratch::Scratch};
use sudoku_solver::tools::{board::board_of, flags::Arguments, known};

const BACKTRACKER: &str = include_str!("../../src/approaches/backtracking.rs");
const BLANK: &str = include_str!("../practice/attempt.blank");
const BROKEN: &str = "impl Solution { oops }";

/// The blank of format version 1, which has no lines for the editor.
const BARE_BLANK: &str = "\
impl Solution {\n    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {\n        todo!()\n    }\n}\n";

type Entry = fn(&std::path::Path, &Arguments, Say) -> bool;

/// Whether the run succeeded, and what it said.
fn call(entry: Entry, attempt: &str, own_boards: &str, arguments: &str) -> (bool, String) {
    let (scratch, mut story) = (Scratch::create(), String::new());
    scratch.write("attempt.rs", attempt);
    scratch.write("my-boards.txt", own_boards);
    let arguments = Arguments::parse(arguments.split_whitespace().map(String::from));
    let succeeded = entry(&scratch.path(""), &arguments, &mut |line| story += &format!("{line}\n"));
    (succeeded, story)
}

#[track_caller]
fn assert_ends((succeeded, story): (bool, String), in_success: bool, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert_mentions(&story, phrase));
    assert_eq!(succeeded, in_success, "{story}");
}

#[test]
fn the_solution_and_bitboards_pass_all_three_levels_when_named_as_files() {
    for file in ["src/solution.rs", "src/approaches/bitboards.rs"] {
        let ran = call(quick_loop, BROKEN, "", &format!("improper {file}"));
        assert_ends(ran, true, &["clashing-givens           passed", "All 24 boards passed"]);
    }
}

#[test]
fn fewest_candidates_passes_the_second_level() {
    let ran = call(quick_loop, BROKEN, "", "src/approaches/fewest_candidates.rs hard");
    assert_ends(ran, true, &["All 21 boards passed", "fewest_candidates.rs improper"]);
}

#[test]
fn an_attempt_and_boards_of_format_version_1_are_judged() {
    let boards = [board_of(""), known::unsolvable(), known::solution("ai-escargot")]
        .map(|b| format::json(&b));
    let own = format!("# Mine\n{}\n", boards.join("\n"));
    let with_a_warning = format!("use std::io;\n{BACKTRACKER}");
    let phrases = [
        "my-boards.txt:2           passed",
        "my-boards.txt:3           passed (unsolvable)",
        "my-boards.txt:4           passed (was full)",
        "All 18 boards passed. For the second level: cargo test --test practice -- hard\n",
    ];
    assert_ends(call(whole_run, &with_a_warning, &own, ""), true, &phrases);
}

#[test]
fn the_whole_run_passes_a_blank_and_says_in_a_line_where_to_start() {
    let resaved = format!("\u{feff}{}", BLANK.replace('\n', "\r\n").replace("    ", "\t"));
    for blank in [BLANK, BARE_BLANK, &resaved] {
        let (succeeded, story) = call(whole_run, blank, "", "");
        assert_mentions(&story, "tests/practice/attempt.rs");
        assert_eq!((succeeded, story.lines().count()), (true, 1));
    }
}

#[test]
fn the_whole_run_fails_with_the_attempt_unless_a_filter_leaves_it_out() {
    let idle = BLANK.replace("todo!()", "");
    assert_ends(call(whole_run, &idle, "", ""), false, &["Failed on one-blank"]);
    for arguments in ["practice", "--exact your_practice_attempt --nocapture"] {
        assert_ends(call(whole_run, BROKEN, "", arguments), false, &["does not compile"]);
    }
    for arguments in ["reader", "--skip practice", "--exact practice", "--list --ignored"] {
        assert_eq!(call(whole_run, BROKEN, "", arguments), (true, "".into()));
    }
    let listed = call(whole_run, BROKEN, "", "--list --format terse");
    assert_eq!(listed, (true, "your_practice_attempt: test\n".into()));
}

#[test]
fn the_quick_loop_stops_a_blank_at_the_first_board() {
    let ran = call(quick_loop, BLANK, "", "--color always --test-threads 1 -Z unstable-options -q");
    assert!(!ran.1.contains("one-and-nine"));
    assert_ends(ran, false, &["Failed on one-blank: not written yet"]);
}

#[test]
fn a_named_board_runs_alone_and_shows_what_was_printed() {
    let talker = BACKTRACKER.replace("fill_blanks(board);", "print!(\"hi\"); fill_blanks(board);");
    let ran = call(quick_loop, &talker, "", "inkala-2012");
    assert_eq!(ran.1.matches("passed").count(), 1);
    assert_ends(ran, true, &["inkala-2012               passed", "It printed:\nhi\n"]);
}

#[test]
fn help_lists_and_wrong_usage_build_nothing() {
    let call = |arguments| call(quick_loop, BROKEN, "", arguments);
    assert_ends(call("--help"), true, &["Usage: cargo test --test practice"]);
    assert_eq!(call("--list --format terse"), (true, "".into()));
    assert_ends(call("hrad"), false, &["No level or board is named \"hrad\"", "first-undo"]);
    assert_ends(call("hard improper"), false, &["at most one"]);
    assert_ends(call("missing\x1b.rs"), false, &["Cannot read missing\\u{1b}.rs"]);
}

#[test]
fn an_unreadable_board_is_reported_with_its_line() {
    let ran = call(quick_loop, BACKTRACKER, "\n53..7...", "");
    assert_ends(ran, false, &["my-boards.txt: line 2 has 8 cells"]);
}

#[test]
fn the_editors_crate_builds_an_attempt_and_runs_its_own_tests() {
    let scratch = Scratch::create();
    let root = scratch.write("editor.rs", include_str!("../practice/editor.rs"));
    let own_test = "#[test] fn mine() { Solution::solve_sudoku(&mut vec![]); }";
    scratch.write("attempt.rs", BLANK.replace("todo!()", "board.clear();") + own_test);
    let program = scratch.path("editor.exe");
    let flags = ["--edition=2024", "--test", "-Dwarnings", "-o"];
    assert!(rustc().args(flags).arg(&program).arg(root).status().unwrap().success());
    let output = Command::new(program).output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), "attempt::mine ... ok");
}

/// A variable is set for a whole process, so this runs another test in a process of its own.
#[test]
fn the_variable_rustc_names_the_compiler() {
    let mut suite = Command::new(std::env::current_exe().unwrap());
    suite.args(["stops_a_blank", "--nocapture"]).env("RUSTC", "no-such-compiler");
    let output = suite.output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stderr), "Cannot run no-such-compiler");
}

#[test]
fn the_scratch_folder_of_an_interrupted_run_is_cleared_away() {
    let mut ended = rustc().arg("--version").stdout(std::process::Stdio::null()).spawn().unwrap();
    ended.wait().unwrap();
    let in_use = Scratch::create();
    let left = in_use.path(&format!("../scratch-{}-0", ended.id()));
    std::fs::create_dir(&left).unwrap();
    call(quick_loop, BROKEN, "", "");
    assert!(!left.exists() && in_use.path("").exists());
}
