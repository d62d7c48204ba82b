//! The guided track, tried on the outline and on changed copies of the solution.

use crate::support::{SOLUTION, Told, assert_mentions, edited, practise, scratch};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::time::Duration;
use sudoku_solver::tools::practice::Practice;
use sudoku_solver::tools::runner::source::Source;
use sudoku_solver::tools::track::outline::{OUTLINE, declarations};
use sudoku_solver::tools::track::{self, stages::STAGES};

fn guided(text: &str) -> Told {
    practise(Practice::guided, &[("guided.rs", text)], "")
}

/// Each slip is an edit of the solution. It must stop the track at this stage and this helper,
/// with a report that fits a screen.
fn assert_caught(slips: &[(usize, &str, &str, &str)]) {
    for (stage, helper, old, new) in slips {
        let told = guided(&edited(SOLUTION, old, new));
        let heading = format!("`{helper}` does not yet do what its comment asks");
        told.fails_with(&[&format!("now  {stage:2}."), &heading, "Expected: ", "Came: "]);
        let report = &told.story[told.story.find(&heading).unwrap()..];
        assert!(report.lines().count() <= 40, "{report}");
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

#[test]
fn the_track_asks_for_the_helpers_in_the_order_of_the_outline() {
    let written = helpers_of(SOLUTION);
    let mut file = OUTLINE.to_string();
    for (name, blank) in helpers_of(OUTLINE) {
        let line = 1 + file[..file.find(blank).unwrap()].matches('\n').count();
        let next = format!("Next, write `{name}`, at ");
        guided(&file).fails_with(&[&next, &format!("guided.rs:{}\n", line + 1), "NOTES.md"]);
        file = edited(&file, blank, written.iter().find(|helper| helper.0 == name).unwrap().1);
    }
    guided(&file).passes_with(&[
        "falls to naked singles alone",
        "against-brute-force needs no guess",
        "norvig-impossible ends: 1327 guesses",
        "pasted into LeetCode as it is",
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
fn a_scan_may_collect_its_singles_before_it_places_them() {
    let collect = "let found = self.candidates; for cell in 0..81 { let candidates = found[cell];";
    let scan = "for cell in 0..81 {\n            let candidates = self.candidates[cell];";
    guided(&edited(SOLUTION, scan, collect)).passes_with(&["norvig-impossible ends"]);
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
        (8, "search", "stack.push(alternative);", ""),
        (
            8,
            "search",
            "let mut guess = position;",
            "let cell = (0..81).rfind(|&c| position.is_open[c]).unwrap(); let digit = position.candidates[cell].lowest(); let mut guess = position;",
        ),
        (9, "score", "1_000_000 *", ""),
        (9, "score", "(1 + nearby)", "1"),
        (9, "choose_cell", "self.score(cell, dead_ends)", "self.score(cell, &[0; 27])"),
        (9, "search", "dead_ends[unit] += 1;", "dead_ends[unit] = 1;"),
        (9, "search", "position.choose_cell(&dead_ends)", "position.choose_cell(&[0; 27])"),
    ]);
}

#[test]
fn a_failure_is_drawn_on_the_smallest_case() {
    // Only the position of a whole puzzle brings this mistake out.
    let slip = "if self.is_open[cell] && (cell != 40 || self.is_open[0]) && candidates.len() == 1";
    let told = guided(&edited(SOLUTION, "if self.is_open[cell] && candidates.len() == 1", slip));
    told.fails_with(&[
        "Expected: r5c5=",
        "is placed, as it is a naked single",
        "Came:     Ok(false)",
    ]);
    let before = told.story.split("Before").nth(1).unwrap().split("\n\n").next().unwrap();
    assert!(before.matches('=').count() <= 2 * 10, "{before}");
}

#[test]
fn a_compile_error_a_changed_signature_and_a_panic_each_get_their_own_message() {
    let slip = |old, new| guided(&edited(SOLUTION, old, new));
    slip("let mut placed_any = true;", "let placed_any = true;")
        .fails_with(&["guided.rs does not compile", "cannot assign twice"])
        .and_not("propagat_");
    guided(&SOLUTION.replace("digits_with_one_place", "lonely_digits")).fails_with(&[
        "cannot call its helpers",
        "    fn digits_with_one_place(&self, unit: UnitName)",
    ]);
    slip("for unit in 0..27 {", "for unit in 0..27 { self.is_open[unit + 81];").fails_with(&[
        "`place_hidden_singles`",
        "It panicked at ",
        "  for unit in 0..27 { self",
    ]);
    slip("(1 + nearby)", "(1 - nearby)").fails_with(&["`search` led to a panic in `score`"]);
    slip("self.eliminate_from_peers(cell, digit);", "fn later() { todo!() } later();")
        .fails_with(&["`place` calls `later`, which is not written yet"]);
}

#[test]
fn an_endless_loop_is_stopped() {
    // A busy machine may stop an earlier call of the stage instead, which is told alike.
    let scratch = scratch();
    let text = OUTLINE.replacen("  todo!()", "loop {}", 1);
    let source = Source::read(&scratch.write("guided.rs", text).unwrap()).unwrap();
    let mut story = String::new();
    let limit = Duration::from_secs(1);
    let passed = track::follow(&source, scratch.folder(), limit, &mut |line| story += line);
    assert_eq!(passed, Ok(false));
    assert_mentions(&story, "now   1.");
    assert_mentions(&story, "It had not returned after 200ms, and was stopped.");
}
