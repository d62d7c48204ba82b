//! Makes the learner's `guided.rs` a module of a crate, so that editors, `cargo fmt` and clippy
//! see it, and `cargo test --test outline` runs any tests in it.

#[allow(clippy::ptr_arg)] // LeetCode sets the signature of `solve_sudoku`.
#[allow(dead_code, unused_variables)] // Much is unused until the last helper is written.
#[path = "../guided.rs"]
mod guided;

pub struct Solution;
