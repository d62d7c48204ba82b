//! What the tests, the practice judge and the benchmark share.
//!
//! The suite uses all of it, so the compiler reports there whatever falls out of use. The other
//! targets each use a part, and declare this module `pub` to say so.

pub mod checker;
pub mod flags;
pub mod known;
pub mod pencil;
pub mod random;

use std::time::{Duration, Instant};
use sudoku_solver::command::board::{self, Board};
use sudoku_solver::{backtracking, bitboards, fewest_candidates, solution};

#[derive(Clone, Copy)]
pub struct Approach {
    pub name: &'static str,
    solve_sudoku: fn(&mut Board),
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

/// Splits a line of cells into rows of nine, and makes up 81 cells with blanks.
pub fn board_of(first_cells: &str) -> Board {
    board::in_rows(&format!("{first_cells:.<81}").chars().collect::<Vec<_>>())
}

/// A solution by plain backtracking, to hold the other approaches to. The backtracker trusts its
/// givens, so they are checked first.
pub fn second_opinion(puzzle: &Board) -> Option<Board> {
    if board::first_clash(puzzle).is_some() {
        return None;
    }
    Some(BACKTRACKING.answer(puzzle)).filter(board::is_full)
}
