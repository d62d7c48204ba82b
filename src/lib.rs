//! LeetCode 37, Sudoku Solver, in four approaches. Each is a module with a `Solution` of its own,
//! and [`Solution`] here is the fastest of them.

// Each approach is a file that can be pasted into LeetCode. The site declares `struct Solution`,
// so each module here declares it too, and then includes its file. What needs the private helpers
// of such a file lies in the folder of the same name.

#![forbid(unsafe_code)]
#![allow(clippy::ptr_arg)] // LeetCode sets the signature of `solve_sudoku`.

pub use approaches::{backtracking, bitboards, fewest_candidates};
pub use bitboards::Solution;

/// The kata's solution, written for the reader: candidates, singles and a stack of guesses.
pub mod solution {
    pub struct Solution;
    include!("solution.rs");

    #[cfg(test)]
    mod tests;
    #[doc(hidden)]
    pub mod trace;
}

mod approaches {
    /// Plain backtracking: the first answer in an interview. It needs a solvable puzzle.
    pub mod backtracking {
        pub struct Solution;
        include!("approaches/backtracking.rs");
    }

    /// Backtracking at the cell with the fewest candidates. It needs a solvable puzzle.
    pub mod fewest_candidates {
        pub struct Solution;
        include!("approaches/fewest_candidates.rs");
    }

    /// Bitboards, written for speed, with a search that changes its pace and restarts if it stalls.
    pub mod bitboards {
        pub struct Solution;
        include!("approaches/bitboards.rs");

        #[doc(hidden)]
        pub mod outcome;
        #[cfg(test)]
        mod tests;
    }
}

#[doc(hidden)]
pub mod common;
#[doc(hidden)]
pub mod tools;
