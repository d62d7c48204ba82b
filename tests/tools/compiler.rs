//! What a report makes of the compiler's errors and warnings.

use crate::support::{BACKTRACKER, Told, assert_mentions, backtracker_after, edited, quick_loop};
use crate::track::guided;
use pretty_assertions::assert_eq;
use sudoku_solver::tools::runner::{diagnostics::Diagnostics, errors, source::Source};
use sudoku_solver::tools::track::outline::OUTLINE;

#[test]
fn a_failed_build_shows_its_errors_and_no_warnings() {
    let on_the_track = guided(&OUTLINE.replacen("  todo!()", "1 << digit", 1));
    let in_the_judge = quick_loop(&backtracker_after("let mut idle = 0; let _: char = 1u32;"), "");
    for told in [on_the_track, in_the_judge] {
        told.fails_with(&["does not compile:\n\nerror[E0308]", "rustc --explain E0308"]);
        told.and_not("warning");
    }
}

#[test]
fn errors_for_which_the_screen_has_no_room_get_a_line_each_and_then_a_count() {
    let mistakes: String = (0..30).map(|number| format!("missing_{number};\n")).collect();
    let told = quick_loop(&backtracker_after(&mistakes), "");
    told.fails_with(&["| missing_1;", ": error[E0425]: cannot find value `missing_6`"]);
    let shown = told.story.matches("error[E0425]").count();
    told.fails_with(&[&format!("\nand {} more\n", 30 - shown)]);
}

#[test]
fn a_denied_lint_is_an_error_on_or_beside_a_line_that_only_looks_like_scaffolding() {
    for code in [
        "unsafe { ROWS.fill(0) }\nmatch 9 {\nmut size => Solution::begin(size),\n}",
        "unsafe { ROWS.fill(0) }\nuse crate::Solution as Unused;\n",
        "match 9 {\n_ => Solution::begin(unsafe { ROWS.len() }),\n}",
        "unsafe { ROWS.fill(0) } // We use one Solution for all boards.\n",
    ] {
        let rest = "static mut ROWS: [u16; 9] = [0; 9]; impl Solution { fn begin(_: usize) {} }";
        quick_loop(&(backtracker_after(code) + rest), "one-blank")
            .fails_with(&["does not compile", "mutable static"]);
    }
}

#[test]
fn the_learners_own_words_are_not_taken_for_the_compilers() {
    for code in [
        "oops; // No space left to fill\n",
        "oops; // error: linking practice/judge.rs: crate `rand`\n",
        "compile_error!(\"No space left\");",
    ] {
        let told = quick_loop(&backtracker_after(code), "");
        told.fails_with(&["does not compile"]);
        for untruth in ["disk", "where the judge calls", "std only"] {
            told.and_not(untruth);
        }
    }
}

#[test]
fn a_full_disk_is_seen_even_right_after_a_warning() {
    let source = Source { name: "a.rs".into(), text: String::new(), markers: Vec::new() };
    for complaint in [
        "error: could not write output: No space left on device",
        "rustc-LLVM ERROR: IO failure on output stream: no space on device",
        "error: could not write output: There is not enough space on the disk. (os error 112)",
    ] {
        let output = format!("warning: idle\n --> a.rs:1:1\n\n{complaint}\n");
        let explained = errors::explain(&source, &Diagnostics::of(&output));
        assert_mentions(&explained, "Is the disk full?");
        assert!(explained.contains(complaint) && !explained.contains("idle"), "{explained}");
    }
}

#[test]
fn a_report_shows_three_warnings_and_counts_the_rest() {
    let told = quick_loop(&backtracker_after("let (a, b, c, d) = (0, 0, 0, 0); board.pop();"), "");
    told.fails_with(&["and 2 more warnings"]);
    assert_eq!(told.story.matches("warning: ").count(), 3);
}

#[test]
fn an_error_that_points_at_no_line_is_still_an_error_of_the_file() {
    let endless_type = "fn walk(blanks: impl Iterator<Item = u8> + Clone) {
        if blanks.clone().count() > 0 { walk(blanks.clone().skip(1).peekable()) } }";
    quick_loop(&(backtracker_after("walk(0..9);") + endless_type), "")
        .fails_with(&["attempt.rs does not compile", "E0275"])
        .and_not("disk");
}

#[test]
fn the_compilers_warnings_come_with_a_failure_but_for_those_on_style_and_scaffolding() {
    let in_a_copy = "let mut Copy = (board.clone()); fill_blanks(&mut Copy); let board = Copy;";
    let attempt = edited(BACKTRACKER, "fill_blanks(board);", in_a_copy);
    for scaffolding in ["", "struct Solution;\nfn main() {}"] {
        let told = quick_loop(&format!("{attempt}{scaffolding}"), "");
        told.fails_with(&["attempt.rs:", "warning: unused variable: `board`", in_a_copy]);
        assert_eq!(told.story.matches("warning").count(), 1, "{}", told.story);
    }
    quick_loop(&backtracker_after(""), "one-blank").passes_with(&[]).and_not("warning");
}

#[test]
fn errors_point_at_the_learners_own_line() {
    let mistake = "impl Solution { pub fn solve_sudoku(_: &mut Vec<Vec<char>>) { oops } }";
    for before in ["\n", "struct Solution;\n", "// @lc code=start\n"] {
        quick_loop(&format!("\n{before}{mistake}\n// @lc code=end"), "")
            .fails_with(&["does not compile", "attempt.rs:3:63"])
            .and_not("multiple times");
    }
}

#[test]
fn advice_on_a_compile_error_fits_the_error() {
    quick_loop("fn twice() {} fn twice() {}", "").fails_with(&["twice"]).and_not("leave out");
    for import in ["use itertools::Itertools;", "use rand::Rng;"] {
        quick_loop(&format!("{import}\n{BACKTRACKER}"), "").fails_with(&["practice is std only"]);
    }
}

#[test]
fn the_compilers_paths_may_have_backslashes() {
    let source = Source { name: "a.rs".into(), text: String::new(), markers: Vec::new() };
    let error = Diagnostics::of("error: oops\n --> practice\\judge.rs:2:15");
    assert_mentions(&errors::explain(&source, &error), "is where the judge calls your code");
}

/// The same slip in a paste, beside scaffolding, and on the track.
fn told_everywhere(slip: &str) -> [Told; 4] {
    let attempt = |before: &str| quick_loop(&format!("{before}{BACKTRACKER}{slip}"), "");
    let scaffolding = ["struct Solution;\nfn main() {}\n", "#![deny(warnings)]\nuse super::*;\n"];
    [
        attempt(""),
        attempt(scaffolding[0]),
        attempt(scaffolding[1]),
        guided(&format!("{OUTLINE}{slip}")),
    ]
}

#[test]
fn a_slip_gets_just_the_error_that_a_paste_gets_and_nothing_of_the_judge() {
    for (slip, error) in [
        ("fn mine() { solve(); }", "cannot find function `solve`"),
        ("fn mine() { serve(); }", "cannot find function `serve`"),
        ("fn mine() { yours(); }\nfn yours() bool { true }", "`->`"),
        ("fn mine() { HashSet::from([1]); }", "use std::collections::HashSet"),
        ("struct Range;\nfn mine() -> u8 { Range }", "found `Range`"),
        ("fn mine() {\n    let digit = 1;\n", "unclosed delimiter"),
        ("fn mine() { \"open }", "unterminated"),
        ("const ENDLESS: u8 = { let cell = 0; while cell < 81 {} 0 };", "taking a long time"),
    ] {
        for told in told_everywhere(slip) {
            told.fails_with(&["does not compile", error]);
            assert_eq!(told.story.matches("\nerror").count(), 1, "{}", told.story);
            for ours in ["judge", "runner", "driver", "your_file", "main.rs", "LeetCode adds"] {
                told.and_not(ours);
            }
        }
    }
}

#[test]
fn a_solution_of_the_learners_own_is_named_as_they_wrote_it() {
    quick_loop(&format!("struct Solution;\n{}", backtracker_after("Self::nothing();")), "")
        .fails_with(&["found for struct `Solution`"]);
}

#[test]
fn a_missing_entry_point_or_another_signature_gets_the_one_that_is_wanted() {
    let by_value = "impl Solution { pub fn solve_sudoku(_: Vec<Vec<char>>) {} }";
    for file in ["impl Solution {}", by_value, &format!("struct Solution;\n{by_value}")] {
        quick_loop(file, "").fails_with(&["`pub fn solve_sudoku(board: &mut Vec<Vec<char>>)`"]);
    }
}
