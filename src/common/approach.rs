//! The four approaches as values, so that tests and timings can go through them all.

use super::board::{self, Board};
use crate::{backtracking, bitboards, fewest_candidates, solution};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Approach {
    pub name: &'static str,
    pub solve_sudoku: fn(&mut Board),
}

pub const BACKTRACKING: Approach =
    Approach { name: "backtracking", solve_sudoku: backtracking::Solution::solve_sudoku };
pub const FEWEST_CANDIDATES: Approach =
    Approach { name: "fewest_candidates", solve_sudoku: fewest_candidates::Solution::solve_sudoku };
pub const SOLUTION: Approach =
    Approach { name: "solution", solve_sudoku: solution::Solution::solve_sudoku };
pub const BITBOARDS: Approach =
    Approach { name: "bitboards", solve_sudoku: bitboards::Solution::solve_sudoku };

pub const APPROACHES: [Approach; 4] = [BACKTRACKING, FEWEST_CANDIDATES, SOLUTION, BITBOARDS];

impl Approach {
    /// What the approach makes of a board.
    pub fn answer(self, puzzle: &Board) -> Board {
        let mut board = puzzle.clone();
        (self.solve_sudoku)(&mut board);
        board
    }

    /// The answer, and how long the call took. Copying the board is not timed.
    pub fn timed(self, puzzle: &Board) -> (Board, Duration) {
        let mut board = puzzle.clone();
        let start = Instant::now();
        (self.solve_sudoku)(std::hint::black_box(&mut board));
        let time = start.elapsed();
        (board, time)
    }
}

/// A solution by plain backtracking, to hold the other approaches to. The backtracker trusts its
/// givens, so they are checked first.
pub fn second_opinion(puzzle: &Board) -> Option<Board> {
    if board::first_clash(puzzle).is_some() {
        return None;
    }
    Some(BACKTRACKING.answer(puzzle)).filter(board::is_full)
}
