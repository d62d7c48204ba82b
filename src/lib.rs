//! LeetCode 37, Sudoku Solver. The whole interface is [`Solution::solve_sudoku`].

/// The judge declares this type, so the paste cannot.
pub struct Solution;

include!("solution.rs");
