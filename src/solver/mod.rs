//! The command's hold on the paste. Including it here puts its private helpers in reach
//! of this module, so the library need not make them public.

#![allow(dead_code)] // `solve` stands in for the entry point, to ask for a second solution.

pub mod steps;

use crate::board::Board;

struct Solution;
include!("../solution.rs");

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    NoSolution,
    OneSolution,
    SeveralSolutions,
}

/// Does to `board` just what LeetCode's call would.
pub fn solve(board: &mut Board) -> Outcome {
    let Some(mut search) = Position::from_givens(board).map(Search::new) else {
        return Outcome::NoSolution;
    };
    let Some(solution) = search.next_solution() else {
        return Outcome::NoSolution;
    };
    solution.write_to(board);
    if search.next_solution().is_some() { Outcome::SeveralSolutions } else { Outcome::OneSolution }
}
