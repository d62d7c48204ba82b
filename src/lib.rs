//! LeetCode 37, Sudoku Solver, in four approaches. Each is a module with a `Solution` of its own,
//! and [`Solution`] here is the fastest of them.

// Each approach is a file that can be pasted into LeetCode. The site declares `struct Solution`,
// so each module here declares it too, and then includes its file. A module beneath one of them
// can use that file's private helpers. `#[path = "."]` makes their paths start in this folder.
#![allow(clippy::ptr_arg)] // LeetCode sets the signature of `solve_sudoku`.

pub use bitboards::Solution;

/// Plain backtracking: the first answer in an interview. It needs a proper puzzle.
pub mod backtracking {
    pub struct Solution;
    include!("approaches/backtracking.rs");
}

/// Backtracking at the cell with the fewest candidates. It needs a proper puzzle.
pub mod fewest_candidates {
    pub struct Solution;
    include!("approaches/fewest_candidates.rs");
}

/// The kata's solution, written for the reader: candidates, singles and a stack of guesses.
#[path = "."]
pub mod solution {
    pub struct Solution;
    include!("solution.rs");

    #[doc(hidden)]
    #[path = "command/steps.rs"]
    pub mod steps;

    #[cfg(test)]
    #[path = "../tests/helpers/solution.rs"]
    mod helpers;
}

/// The same search on bitboards, written for speed.
#[path = "."]
pub mod bitboards {
    pub struct Solution;
    include!("approaches/bitboards.rs");

    #[doc(hidden)]
    #[path = "command/outcome.rs"]
    pub mod outcome;

    #[cfg(test)]
    #[path = "../tests/helpers/bitboards.rs"]
    mod helpers;
}

/// What the command shares with the tests. It may change in any release.
#[doc(hidden)]
pub mod command {
    pub mod board;
    pub mod format;
    pub mod reader;
}

// The tests of the private helpers share some code with the other tests, which know this crate
// by its name.
#[cfg(test)]
extern crate self as sudoku_solver;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
pub mod common;
