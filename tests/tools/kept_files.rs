//! The judge takes a solution as people keep it, and says what LeetCode would not take.

use crate::support::{BACKTRACKER, backtracker_after, quick_loop};
use pretty_assertions::assert_eq;
use sudoku_solver::tools::runner::source::Source;

#[test]
fn scaffolding_is_judged_along_and_its_lines_are_named() {
    let main = "fn main() {}";
    let own_tests = "#[cfg(test)]\nmod tests { use crate::util::board; }";
    for (before, after, named) in [
        ("struct Solution;", main, &["attempt.rs:1  struct Solution;", "  fn main() {}"][..]),
        ("use crate::Solution;", "", &["attempt.rs:1  use crate::Solution;"]),
        ("use crate::{\nSolution,\n};", "", &["attempt.rs:2  Solution,"]),
        ("use {\ncrate::Solution,\n};", "", &["attempt.rs:2  crate::Solution,"]),
        ("#![deny(warnings)]", main, &["attempt.rs:1  #![deny"]),
        ("impl super::Solution {}", "", &["impl super::Solution {}\n    Only the `super::`"]),
        (
            "use super::*;",
            "",
            &["attempt.rs:1  use super::*;\n    On LeetCode your code is at the top"],
        ),
        (
            "use crate::*;",
            "",
            &["attempt.rs:1  use crate::*;\n    On LeetCode your code is at the top"],
        ),
        ("//! 37\n#![allow(dead_code)]", own_tests, &["must come first", ":1  //! 37", ":2  #!["]),
    ] {
        let told = quick_loop(&format!("{before}\n{BACKTRACKER}\n{after}"), "one-blank");
        told.passes_with(&["leave out"]).passes_with(named);
    }
}

#[test]
fn a_lint_that_denies_by_default_is_an_error_beside_scaffolding_too() {
    let refused = backtracker_after("static mut ROWS: [u16; 9] = [0; 9]; unsafe { ROWS.fill(0) }");
    for scaffolding in ["", "struct Solution;"] {
        quick_loop(&format!("{scaffolding}\n{refused}"), "").fails_with(&["mutable static"]);
    }
}

#[test]
fn the_learners_own_lints_stop_nothing() {
    for lints in ["deny(warnings, missing_docs)", "forbid(unsafe_code, unused)"] {
        for line in [format!("#![{lints}]"), format!("#![cfg_attr(not(test), {lints})]")] {
            quick_loop(&format!("{line}\n{}", backtracker_after("")), "one-blank")
                .passes_with(&["must come first", "The rest has not been built as a paste."]);
        }
    }
}

#[test]
fn a_glob_that_leetcode_takes_needs_no_advice() {
    quick_loop(&format!("use std::collections::*;\n{BACKTRACKER}"), "one-blank")
        .passes_with(&[])
        .and_not("leave out");
}

#[test]
fn only_what_lies_between_a_plugins_markers_counts() {
    for (first, last) in [
        ("// @lc code=start", "// @lc code=end"),
        ("// @lc code=begin", "// @lc code=end"),
        ("// @leet start", "// @leet end"),
        ("//leetcode submit region begin(Prohibit)", "//leetcode submit region end(Prohibit)"),
    ] {
        let regions = BACKTRACKER.replace("fn fits", &format!("{last}\nskip me\n{first}\nfn fits"));
        let file = format!("use helpers::*;\n{first}\n{regions}{last}\nfn main() {{ run() }}");
        quick_loop(&file, "one-blank").passes_with(&[]).and_not("leave out");
    }
}

#[test]
fn markers_that_a_plugin_may_read_otherwise_get_a_remark() {
    let (first, last) = ("// @lc code=start\n", "// @lc code=end\n");
    let two_regions = BACKTRACKER.replace("fn fits", &format!("{last}{first}fn fits"));
    for (file, has_a_remark) in [
        (format!("{first}{BACKTRACKER}{last}"), false),
        (format!("{first}{two_regions}{last}"), true),
        (format!("{first}{} {last}", BACKTRACKER.trim_end()), true),
        (format!("use std::io; {first}{BACKTRACKER}{last}"), true),
    ] {
        let told = quick_loop(&file, "one-blank");
        told.passes_with(&[]);
        assert_eq!(told.story.contains("Your plugin may submit less"), has_a_remark, "{file}");
    }
}

#[test]
fn a_name_that_only_ends_like_the_learners_is_another_file() {
    let source = Source { name: "s.rs".into(), text: String::new(), markers: Vec::new() };
    assert_eq!(source.line_named_in("panicked at s.rs:7:1:"), Some(7));
    assert_eq!(source.line_named_in("panicked at practice/scans.rs:7:1:"), None);
    assert_eq!(source.line_named_in("panicked at practice/s.rs:7:1:"), None);
}

#[test]
fn raw_bytes_in_the_prints_are_shown_as_text() {
    let write = "std::io::Write::write_all(&mut std::io::stdout(), &[0xFF, 0, 27]).unwrap();";
    let attempt = backtracker_after(write);
    quick_loop(&attempt, "one-blank").passes_with(&["It printed:\n\u{fffd}\\u{0}\\u{1b}\n"]);
}

#[test]
fn a_backtrace_of_windows_names_the_learners_lines() {
    let name = "tests/practice/attempt.rs".into();
    let source = Source { name, text: String::new(), markers: Vec::new() };
    for root in [r"", r"\", r"C:\"] {
        assert_eq!(
            source.line_named_in(&format!(r"   at {root}tests\practice\attempt.rs:7")),
            Some(7)
        );
    }
    assert_eq!(source.line_named_in(r"   at C:\other\tests\practice\attempt.rs:7"), None);
}
