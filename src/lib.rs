//! LeetCode 37, Sudoku Solver. The whole interface is [`Solution::solve_sudoku`].

/// The judge declares this type, so the paste cannot.
pub struct Solution;

include!("solution.rs");

/// Runs the Rust blocks of the study guide as doctests.
#[cfg(doctest)]
#[doc = include_str!("../NOTES.md")]
struct Notes;
