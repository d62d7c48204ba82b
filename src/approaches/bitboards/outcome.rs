//! Solves a board for the command, which also wants to know whether there is a second solution.
//! This module sits beneath `bitboards`, whose private search can be asked for one.

use super::{Position, Search};
use crate::common::board::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    NoSolution,
    OneSolution,
    SeveralSolutions,
}

/// Does to `board` just what `solve_sudoku` would.
pub fn solve(board: &mut Board) -> Outcome {
    let Some(mut search) = Position::from_givens(board).map(Search::new) else {
        return Outcome::NoSolution;
    };
    let Some(solution) = search.next_solution() else {
        return Outcome::NoSolution;
    };
    solution.write_to(board);
    match second_solution(&mut search, &solution) {
        Some(_) => Outcome::SeveralSolutions,
        None => Outcome::OneSolution,
    }
}

/// Resumes the search that gave `first`. A restart can lead it there again, so that is passed over.
pub(super) fn second_solution(search: &mut Search, first: &Position) -> Option<Position> {
    std::iter::from_fn(|| search.next_solution()).find(|other| other.places != first.places)
}
