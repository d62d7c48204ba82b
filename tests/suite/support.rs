//! Assertions about answers.

use sudoku_solver::common::board::Board;
use sudoku_solver::common::format;
use sudoku_solver::common::{approach::BITBOARDS, approach::SOLUTION, checker};

/// The answers of the two approaches that keep the whole contract.
pub fn answers(puzzle: &Board) -> [Board; 2] {
    [SOLUTION, BITBOARDS].map(|approach| approach.answer(puzzle))
}

#[track_caller]
pub fn assert_same_grid(actual: &Board, expected: &Board) {
    pretty_assertions::assert_eq!(format::grid(actual), format::grid(expected));
}

#[track_caller]
pub fn assert_solves(puzzle: &Board, answer: &Board) {
    if let Err(fault) = checker::check_solved(puzzle, answer) {
        panic!("{}\n{}\nfrom {}", fault.rule, format::grid(answer), format::line(puzzle));
    }
}
