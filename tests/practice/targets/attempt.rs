//! Makes the learner's `attempt.rs` a module of a crate, so that editors, `cargo fmt` and clippy
//! see it, and `cargo test --test attempt` runs any tests in it.

#[allow(clippy::ptr_arg)] // LeetCode sets the signature of `solve_sudoku`.
#[path = "../attempt.rs"]
mod attempt;

pub struct Solution;
