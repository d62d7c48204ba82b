//! Assertions about answers.

use crate::watched;
use sudoku_solver::common::approach::{Approach, BITBOARDS, SOLUTION};
use sudoku_solver::common::{board::Board, board::CellName, checker, format, known::Solutions};
use sudoku_solver::solution::trace::Trace;

/// The two approaches that take any board, and so keep the whole contract.
pub const THOROUGH: &[Approach] = &[SOLUTION, BITBOARDS];

/// Each approach must fill in a solution, or leave the board untouched if there is none. With
/// `Solutions::Several`, any valid completion will do.
#[track_caller]
pub fn assert_answers(approaches: &[Approach], puzzle: &Board, solutions: &Solutions) {
    for approach in approaches {
        let answer = approach.answer(puzzle);
        let verdict = match solutions {
            Solutions::None => checker::check_untouched(puzzle, &answer),
            Solutions::One(solution) => checker::check_solved(solution, &answer),
            Solutions::Several => checker::check_solved(puzzle, &answer),
        };
        if let Err(fault) = verdict {
            let (puzzle, answer) = (format::line(puzzle), format::grid(&answer));
            panic!("{} on {puzzle}: {}\n{answer}", approach.name, fault.rule);
        }
    }
}

#[track_caller]
pub fn assert_same_grid(actual: &Board, expected: &Board) {
    pretty_assertions::assert_eq!(format::grid(actual), format::grid(expected));
}

/// How many guesses `solution.rs` takes. The trace repeats the loop of its search, so this is also
/// where the two are held together.
pub fn guesses_on(puzzle: &Board) -> usize {
    let guessed = watched::guessed_cells(puzzle);
    let traced = Trace::of(puzzle).guessed_cells().into_iter().map(CellName::number);
    assert!(traced.eq(guessed.clone()), "trace.rs does not guess where the search does");
    guessed.len()
}
