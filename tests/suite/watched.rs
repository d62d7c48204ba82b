//! A second build of `solution.rs`, in which the real `search` is watched as it guesses.

#![allow(clippy::ptr_arg)] // LeetCode sets the signature of `solve_sudoku`.

use std::cell::RefCell;

struct Solution;
include!("../../src/solution.rs");

thread_local!(static GUESSED: RefCell<Vec<Cell>> = RefCell::default());

/// Rust prefers a method that takes `self` to one that takes `&self`. So `search` calls this one,
/// which asks the real `choose_cell` and notes its answer.
trait Watched {
    fn choose_cell(self, dead_ends: &[u32; 27]) -> Option<Cell>;
}

impl Watched for Position {
    fn choose_cell(self, dead_ends: &[u32; 27]) -> Option<Cell> {
        let choice = Position::choose_cell(&self, dead_ends);
        GUESSED.with_borrow_mut(|cells| cells.extend(choice));
        choice
    }
}

/// The cell of each guess, in order.
pub fn guessed_cells(puzzle: &[Vec<char>]) -> Vec<Cell> {
    Solution::solve_sudoku(&mut puzzle.to_vec());
    GUESSED.take()
}
