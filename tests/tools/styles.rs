//! The same slip must get the same help, whatever the style of the solver that makes it.

use crate::mistaken::with_verdicts_of;
use crate::support::{BACKTRACKER, assert_mentions, edited, quick_loop};
use sudoku_solver::tools::judge::questions::*;

/// A solver of any style. It scans its cells for a digit unless it has `masks`. With `numbers`, a
/// blank that it leaves goes back as `'0'`. With `keeps`, it never erases a cell. With
/// `unwraps`, it panics if its search fails.
const STYLED: &str = r#"
    #[derive(Clone)]
    struct State { cells: Vec<Option<u32>>, masks: [u16; 27] }

    impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let cells = board.concat().iter().map(|symbol| symbol.to_digit(10)).collect();
        let mut state = State { cells, masks: [0; 27] };
        let mut blanks = Vec::new();
        for cell in 0..81 {
            match state.cells[cell] {
                Some(digit) => state.mark("set-up", cell, digit, true),
                None if cell >= 72 && makes("no last row") => {}
                None => blanks.push(cell),
            }
        }
        let is_filled =
            if makes("in a copy") { state.clone().fill(&blanks) } else { state.fill(&blanks) };
        if makes("unwraps") { is_filled.then_some(()).unwrap(); }
        let blank = if makes("numbers") { '0' } else { '.' };
        for (cell, digit) in state.cells.iter().enumerate() {
            board[cell / 9][cell % 9] = digit.map_or(blank, |digit| (b'0' + digit as u8) as char);
        }
    } }

    /// The units of a cell that this job does not forget.
    fn units(job: &str, cell: usize) -> Vec<usize> {
        let (r, c) = (cell / 9, cell % 9);
        let square = if makes("box number") { r / 3 + c / 3 } else { r / 3 * 3 + c / 3 };
        let all = [("row", r), ("column", 9 + c), ("box", 18 + square)].into_iter();
        let forgotten = MISTAKES.strip_prefix(job).and_then(|rest| rest.strip_prefix(" forgets "));
        let forgets = |kind| forgotten.is_some_and(|rest| rest.starts_with(kind));
        all.filter(|(kind, _)| !forgets(*kind) && !forgets("all")).map(|it| it.1).collect()
    }

    impl State {
        fn mark(&mut self, job: &str, cell: usize, digit: u32, is_on: bool) {
            for unit in units(job, cell) {
                self.masks[unit] = self.masks[unit] & !(1 << digit) | u16::from(is_on) << digit;
            }
        }

        fn fits(&self, cell: usize, digit: u32) -> bool {
            let holders = Vec::from_iter((0..81).filter(|&other| self.cells[other] == Some(digit)));
            let has_it = |unit: usize| match makes("masks") {
                true => self.masks[unit] & 1 << digit != 0,
                false => holders.iter().any(|&other| units("scan", other).contains(&unit)),
            };
            !units("test", cell).into_iter().any(has_it)
        }

        fn fill(&mut self, blanks: &[usize]) -> bool {
            if blanks.len() == 1 && makes("early end") { return true; }
            let mut blanks = blanks.to_vec();
            if makes("fewest") {
                blanks.sort_by_cached_key(|&it| (1..10).filter(|&d| self.fits(it, d)).count());
            }
            let Some((&cell, rest)) = blanks.split_first() else { return !makes("no success") };
            let range = if makes("no 9") { 1..9 } else if makes("from 0") { 0..10 } else { 1..10 };
            let mut digits = Vec::from_iter(range);
            if makes("downwards") { digits.reverse(); }
            for digit in digits {
                if !self.fits(cell, digit) {
                    if makes("stops") { break; } else { continue; }
                }
                self.cells[cell] = Some(digit);
                self.mark("write", cell, digit, true);
                let is_filled =
                    if makes("calls a copy") { self.clone().fill(rest) } else { self.fill(rest) };
                if is_filled { return true; }
                self.mark("undo", cell, digit, false);
                if !makes("keeps") { self.cells[cell] = None; }
                if makes("one digit") { break; }
            }
            makes("dead end succeeds") || makes("no return") && self.fill(rest)
        }
    }"#;

const SCANNING: [&str; 3] = ["scans", "scans,numbers", "scans,unwraps"];
const WITH_MASKS: [&str; 5] =
    ["masks", "masks,numbers", "masks,unwraps", "masks,keeps", "masks,keeps,numbers"];

/// Such a solver fails just as those with three other slips do, and their questions come first.
/// With `keeps` it can leave the very same board, and with `unwraps` the judge sees none at all.
fn looks_like_three_others(case: &str) -> bool {
    let has_all = |parts: [&str; 3]| parts.iter().all(|part| case.contains(part));
    has_all(["undo forgets", "keeps", "fewest"]) || has_all(["keeps,scans", "unwraps", "fewest"])
}

/// Each slip, in each style and in each order of search, gets one of its questions within
/// the first three.
fn assert_all_helped(styles: &[&str], slips: &[(&str, &[Question])]) {
    with_verdicts_of(STYLED, |verdict_on| {
        let mut unhelped = String::new();
        for (slip, questions) in slips {
            for style in styles {
                for order in ["upwards", "downwards", "fewest", "fewest,downwards"] {
                    let case = format!("{slip},{style},{order}");
                    let verdict = verdict_on(&case);
                    let asked = verdict.lines().filter(|line| line.starts_with("- "));
                    let mut asked = asked.take(if looks_like_three_others(&case) { 4 } else { 3 });
                    if !asked.any(|line| questions.iter().any(|it| line.contains(it.text))) {
                        unhelped += &format!("\n== {case}\n{verdict}");
                    }
                }
            }
        }
        assert!(unhelped.is_empty(), "{unhelped}");
    });
}

#[test]
fn a_slip_that_any_style_can_make_gets_its_question_in_all() {
    assert_all_helped(
        &[&SCANNING[..], &WITH_MASKS].concat(),
        &[
            ("no 9", &[RANGE]),
            ("stops", &[ALL_TRIED]),
            ("no last row", &[EVERY_CELL]),
            ("no success", &[SUCCESS]),
            ("early end", &[ENDS_EARLY]),
            ("in a copy", &[ITSELF]),
            ("calls a copy", &[COPY]),
            ("box number", &[OWN_BOX]),
            ("test forgets row", &[WHOLE_UNITS]),
            ("test forgets column", &[WHOLE_UNITS]),
            ("test forgets box", &[WHOLE_UNITS]),
            ("one digit", &[NEXT_DIGIT]),
            ("dead end succeeds", &[FAILURE, TURNS_BACK]),
            ("no return", &[TURNS_BACK]),
        ],
    );
}

#[test]
fn a_slip_with_masks_gets_its_question_in_each_style_that_has_them() {
    assert_all_helped(
        &WITH_MASKS,
        &[
            ("set-up forgets row", &[SET_UP]),
            ("set-up forgets box", &[SET_UP]),
            ("write forgets row", &[UP_TO_DATE, MARKED]),
            ("write forgets box", &[UP_TO_DATE, MARKED]),
            ("write forgets all", &[UP_TO_DATE, MARKED]),
            ("undo forgets row", &[UNDONE]),
            ("undo forgets column", &[UNDONE]),
            ("undo forgets box", &[UNDONE]),
            ("undo forgets all", &[UNDONE]),
        ],
    );
}

/// The other styles never erase their cells, which is right for them.
#[test]
fn a_slip_that_needs_an_erase_gets_its_question_in_each_style_that_has_one() {
    assert_all_helped(&SCANNING, &[("keeps", &[ERASED])]);
}

#[test]
fn a_solver_that_really_writes_a_zero_keeps_its_question() {
    with_verdicts_of(STYLED, |verdict_on| {
        for style in ["scans", "masks", "masks,keeps"] {
            let verdict = verdict_on(&format!("from 0,{style}"));
            assert_mentions(&verdict, &format!("just before '1'.\nThings to check:\n- {RANGE}"));
        }
    });
    let untested = "for symbol in board.iter_mut().flatten() { *symbol = '0'.max(*symbol); }";
    quick_loop(&edited(BACKTRACKER, "fill_blanks(board);", untested), "")
        .fails_with(&[TRIMMED.text, RANGE.text]);
}

#[test]
fn zeros_on_a_board_with_no_solution_get_the_question_on_copying_back() {
    let copy_back = "fill_blanks(board);
        for symbol in board.iter_mut().flatten() { *symbol = '0'.max(*symbol); }";
    quick_loop(&edited(BACKTRACKER, "fill_blanks(board);", copy_back), "no-solution")
        .fails_with(&["taken for a blank that was left", COPIED_BACK.text])
        .and_not(RANGE.text);
}

#[test]
fn a_pattern_in_the_cells_comes_first_for_a_grid_of_numbers_that_is_unwrapped() {
    with_verdicts_of(STYLED, |verdict_on| {
        let verdict = verdict_on("no last row,scans,numbers,unwraps");
        assert_mentions(&verdict, "9 fail, all in row 9.");
        assert_mentions(&verdict, &format!("Things to check:\n- {EVERY_CELL}"));
    });
}
