//! The guided track, tried on the outline and on changed copies of the solution.

use crate::support::{AMPLE_TIME, SOLUTION, Told, assert_mentions, edited};
use crate::support::{practise, scratch, told_by};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::fs;
use sudoku_solver::tools::practice::Practice;
use sudoku_solver::tools::track::outline::{OUTLINE, declarations};
use sudoku_solver::tools::track::stages::{self, STAGES, TESTS_FOLDER};

pub fn guided(text: &str) -> Told {
    practise(Practice::guided, &[("guided.rs", text)], "")
}

pub fn slip(old: &str, new: &str) -> Told {
    guided(&edited(SOLUTION, old, new))
}

/// Each slip is an edit of the solution. It must stop the track at this stage and this helper,
/// with a report that fits a screen.
fn assert_caught(slips: &[(usize, &str, &str, &str)]) {
    for (stage, helper, old, new) in slips {
        let told = slip(old, new);
        let heading = format!("`{helper}` does not yet do what its comment asks");
        told.fails_with(&[&format!("now  {stage:2}."), &heading, "Expected: ", "Came: "]);
        let report = &told.story[told.story.find(&heading).unwrap()..];
        assert!(report.lines().count() <= 30, "{report}");
    }
}

#[test]
fn the_outline_has_the_types_and_signatures_of_the_solution() {
    let [outline, solution] =
        [OUTLINE, SOLUTION].map(|text| BTreeSet::from_iter(declarations(text)));
    assert_eq!(outline, solution);
    let helpers = outline.iter().filter(|line| line.contains("fn ")).count();
    assert_eq!(OUTLINE.lines().filter(|line| line.trim() == "todo!()").count(), helpers);
}

#[test]
fn each_stage_names_a_heading_of_the_guide() {
    let notes = include_str!("../../NOTES.md");
    let section = notes.split("\n## ").find(|section| section.starts_with("4.")).unwrap();
    for stage in STAGES {
        assert_mentions(section, &format!("\n### {}\n", stage.heading));
    }
}

#[test]
fn the_track_finds_every_test_of_the_helpers() {
    let files = fs::read_dir(TESTS_FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let all: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    let tests = stages::tests().unwrap();
    assert_eq!(tests.len(), all.matches("#[test]").count());
    for (_, cause) in tests.iter().flat_map(|test| &test.comment.questions) {
        assert!(cause.contains('?'), "a cause is offered as a question: {cause}");
    }
}

/// The name of each helper of a file, and its text from `fn` to the closing brace.
fn helpers_of(file: &str) -> Vec<(&str, &str)> {
    let signatures = declarations(file).filter(|line| line.contains("fn "));
    let helper = |signature: &str| {
        let start = file.find(signature).unwrap();
        let indent = &file[file[..start].rfind('\n').unwrap()..start];
        let closing = format!("{indent}}}\n");
        let text = &file[start..start + file[start..].find(&closing).unwrap() + closing.len()];
        (text.split("fn ").nth(1).unwrap().split('(').next().unwrap(), text)
    };
    signatures.map(helper).collect()
}

/// The outline, with the solution's text for each helper that comes before this one.
pub fn written_up_to(next: &str) -> String {
    let written = helpers_of(SOLUTION);
    let mut file = OUTLINE.to_string();
    for (name, blank) in helpers_of(OUTLINE).into_iter().take_while(|helper| helper.0 != next) {
        file = edited(&file, blank, written.iter().find(|helper| helper.0 == name).unwrap().1);
    }
    file
}

#[test]
fn the_track_asks_for_the_helpers_in_the_order_of_the_outline() {
    for (name, blank) in helpers_of(OUTLINE) {
        let file = written_up_to(name);
        let line = 2 + file[..file.find(blank).unwrap()].matches('\n').count();
        guided(&file)
            .fails_with(&[&format!("Next, write `{name}`, at "), &format!("guided.rs:{line}\n")])
            .and_not("warning");
    }
    guided(&written_up_to("the end")).passes_with(&[
        "falls to naked singles alone",
        "against-brute-force needs no guess",
        "already enough for LeetCode",
        "norvig-impossible ends",
        "The interview",
        "Your compiler builds it as a paste. LeetCode is reported to have Rust 1.88",
    ]);
}

#[test]
fn helpers_that_keep_their_promises_in_other_ways_pass() {
    let mut file = SOLUTION.to_string();
    for (old, new) in [
        (
            "[row, 9 + column, 18 + 3 * boxes_down + boxes_across]",
            "[18 + 3 * boxes_down + boxes_across, 9 + column, row]",
        ),
        ("|i| 9 * number + i", "|i| 9 * number + 8 - i"),
        (
            "for other in cells_of(unit) {",
            "for other in cells_of(unit).into_iter().filter(|&c| c != cell) {",
        ),
        (
            "self.place(cell, candidates.lowest());",
            "self.place(cell, candidates.lowest()); return Ok(true);",
        ),
        ("for unit in 0..27 {", "for unit in (0..27).rev() {"),
        (
            "self.place(cell, singles.lowest());",
            "if singles.len() > 1 { return Err(Contradiction { units: vec![unit] }); } self.place(cell, singles.lowest());",
        ),
        (
            "self.place_naked_singles()? || self.place_hidden",
            "self.place_naked_singles()? | self.place_hidden",
        ),
        ("(0..81).filter", "(0..81).rev().filter"),
        ("1_000_000 *", "4096 *"),
        (
            "stack.push(alternative);\n        stack.push(guess);",
            "stack.extend([guess, alternative]);",
        ),
    ] {
        file = edited(&file, old, new);
    }
    guided(&file).passes_with(&["The track is finished"]);
}

#[test]
fn a_file_may_recurse_and_have_names_and_tests_of_its_own() {
    let collect = "let found = self.candidates; for cell in 0..81 { let candidates = found[cell];";
    let scan = "for cell in 0..81 {\n            let candidates = self.candidates[cell];";
    let file = edited(SOLUTION, scan, collect);
    let file = edited(
        &file,
        "        }\n        Ok(())",
        "if placed_any { return self.propagate(); } } Ok(())",
    );
    let file = edited(&file, "position.choose_cell(&", "choose_cell(&position, &");
    let own = "
        fn choose_cell(position: &Position, counts: &[u32; 27]) -> Option<Cell> { position.choose_cell(counts) }
        fn empty() {}
        struct Case;
        #[cfg(all(test, not(miri)))] mod tests { use pretty_assertions::assert_str_eq; }
        #[test] fn mine() { sudoku_solver::Solution::solve_sudoku(&mut vec![]); panic!() }";
    guided(&(file + own)).passes_with(&["The track is finished"]);
}

#[test]
fn a_weakened_rule_fails_at_its_own_stage() {
    assert_caught(&[
        (1, "difference", "self.0 & !other.0", "self.0 ^ other.0"),
        (2, "cells_of", "(left + i % 3)", "(left + i / 3)"),
        (
            3,
            "eliminate_from_peers",
            "in units_of(cell) {",
            "in units_of(cell).into_iter().take(2) {",
        ),
        (3, "place", "self.is_open[cell] = false;", ""),
        (4, "from_givens", "'1'..='9' =>", "'1'..='8' =>"),
        (
            5,
            "place_naked_singles",
            "if candidates == DigitSet::EMPTY",
            "if self.is_open[cell] && candidates == DigitSet::EMPTY",
        ),
        (5, "place_naked_singles", "units_of(cell).to_vec()", "vec![cell / 9]"),
        (6, "digits_with_one_place", "at_least_once != DigitSet::ALL", "false"),
        (6, "place_hidden_singles", "for unit in 0..27 {", "for unit in 0..26 {"),
        (7, "propagate", " || self.place_hidden_singles()?", ""),
    ]);
}

#[test]
fn a_weakened_search_fails_at_its_own_stage() {
    assert_caught(&[
        (8, "choose_cell", "min_by_key", "max_by_key"),
        (9, "score", "1_000_000 *", ""),
        (9, "score", "1_000_000 *", "100 *"),
        (9, "score", "(1 + nearby)", "1"),
        (9, "choose_cell", "self.score(cell, dead_ends)", "self.score(cell, &[0; 27])"),
    ]);
}

#[test]
fn a_helper_that_hoards_memory_is_stopped() {
    slip("self.0.count_ones()", "std::hint::black_box(vec![0u8; 600 << 20]).len() as u32")
        .fails_with(&["`len`", "512 MiB of memory"]);
}

#[test]
fn a_helper_has_as_much_stack_as_the_judge_gives() {
    let deep = "std::hint::black_box(&[0u8; 3 << 20].clone()); todo!()";
    slip("DigitSet(1 << digit)", deep).fails_with(&["Next, write `only`"]);
}

#[test]
fn the_track_gets_by_without_its_cache() {
    let scratch = scratch();
    scratch.write("guided.rs", OUTLINE).unwrap();
    scratch.write("track-cache", "a file, where the compiler needs a folder").unwrap();
    let folder = scratch.folder().to_path_buf();
    let practice = Practice { folder: folder.clone(), scratch: folder, limit: AMPLE_TIME };
    told_by(&practice, Practice::guided, "").fails_with(&["Next, write `only`"]);
}

/// The tests call `cells_of`, and the judge's build does not. So only their build fails to link.
#[test]
fn an_error_with_no_line_number_is_shown() {
    let body = "unsafe extern \"C\" { safe fn nowhere() -> [Cell; 9]; } nowhere()";
    let blank = "-> [Cell; 9] {\n    todo!()";
    guided(&edited(OUTLINE, blank, &blank.replace("todo!()", body)))
        .fails_with(&["the track's tests do not", "error: linking with"]);
}

#[test]
fn a_report_names_the_cell_of_its_case_and_shows_the_scores() {
    let scan = "0..81 {\n            let candidates";
    slip(scan, &scan.replace("81", "80")).fails_with(&["Expected: r9c9 is filled"]);
    let open_cells = "filter(|&cell| self.is_open[cell]";
    slip(open_cells, &format!("{open_cells} && self.score(cell, dead_ends) < 10"))
        .fails_with(&["r1c1, with the score 2000000\nCame:     None", "best score so far"]);
}

#[test]
fn counts_that_are_unused_get_a_warning_only_in_stage_9() {
    let sum = "units_of(cell).iter().map(|&unit| dead_ends[unit]).sum()";
    let early = edited(SOLUTION, sum, "0");
    guided(&early).fails_with(&["now   9.", "unused variable: `dead_ends`"]);
    guided(&edited(&early, "min_by", "max_by")).fails_with(&["now   8."]).and_not("unused");
}

#[test]
fn a_failure_shows_the_prints_of_its_own_call_and_the_compilers_warnings() {
    slip("self.0.count_ones()", "print!(\"bits {:b}\", self.0); todo!()")
        .fails_with(&["Next, write `len`", "It printed:\nbits 1000001100\n"]);
    slip("DigitSet(1 << digit)", "println!(\"got {digit}\"); DigitSet(1 << digit.min(8))")
        .fails_with(&["It printed:\ngot 9\n"]);
    slip("placed_any = self.place_naked_singles()? ||", "self.place_naked_singles(); placed_any =")
        .fails_with(&["`propagate`", "warning: unused `Result` that must be used"]);
}

#[test]
fn the_track_fails_if_only_the_judge_does() {
    let fuss = "if board.concat().iter().filter(|&&symbol| symbol == '.').count() == 9 { return; }";
    slip("let Some(start) =", &format!("{fuss} let Some(start) ="))
        .fails_with(&["done  9.", "now  10. The judge", "Failed on every-box"])
        .and_not("finished");
}

#[test]
fn a_compile_error_a_changed_signature_and_a_panic_each_get_their_own_message() {
    slip("let mut placed_any = true;", "let placed_any = true;")
        .fails_with(&["guided.rs does not compile", "cannot assign twice"]);
    guided(&SOLUTION.replace("digits_with_one_place", "lonely_digits")).fails_with(&[
        "cannot call its helpers",
        "    fn digits_with_one_place(&self, unit: Unit)",
    ]);
    slip("for unit in 0..27 {", "for unit in 0..27 { self.is_open[unit + 81];").fails_with(&[
        "`place_hidden_singles`",
        "It panicked at ",
        "  for unit in 0..27 { self",
    ]);
    slip("self.place(cell, candidates.lowest());", "self.place(cell + 81, 1);")
        .fails_with(&["`place_naked_singles` does not yet", "What was `place` given?"]);
    slip("self.eliminate_from_peers(cell, digit);", "fn later() { todo!() } later();")
        .fails_with(&["`place` calls `later`, which is not written yet"]);
}
