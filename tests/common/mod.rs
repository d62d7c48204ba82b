//! What the suite, the practice runner and the benchmark share.

#![allow(dead_code)] // Each of the three uses a part.

#[path = "../../src/board/mod.rs"]
pub mod board;
pub mod checker;
pub mod known;
pub mod scratch;

#[allow(clippy::ptr_arg)] // The judge dictates the signature.
pub mod backtracker {
    pub struct Solution;
    include!("backtracker.rs");
}

use board::Board;

/// Splits a line of cells into rows of nine, without judging it.
pub fn board_of(line: &str) -> Board {
    board::in_rows(&line.chars().collect::<Vec<_>>())
}

/// What the paste makes of a board.
pub fn solved(puzzle: &Board) -> Board {
    let mut board = puzzle.clone();
    sudoku_solver::Solution::solve_sudoku(&mut board);
    board
}

/// Whether the paste finds an answer that the checker accepts.
pub fn has_solution(puzzle: &Board) -> bool {
    checker::check_solved(puzzle, &solved(puzzle)).is_ok()
}
