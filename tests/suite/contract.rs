//! The contract in `README.md`, for the two approaches that keep it.

use crate::support::{THOROUGH, assert_answers, assert_same_grid};
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::{Board, board_of};
use sudoku_solver::common::known::{self, Solutions};

fn example() -> Board {
    known::puzzle("leetcode-example")
}

#[track_caller]
fn assert_untouched(puzzle: &Board) {
    for approach in THOROUGH {
        assert_eq!(&approach.answer(puzzle), puzzle, "{}", approach.name);
    }
}

#[test]
fn one_solution_is_filled_in_place() {
    assert_answers(THOROUGH, &example(), &Solutions::One(known::solution("leetcode-example")));
}

#[test]
fn a_solved_board_stays_as_it_is() {
    assert_untouched(&known::solution("leetcode-example"));
}

#[test]
fn of_several_solutions_the_same_one_comes_every_time() {
    for puzzle in [board_of(""), known::puzzle("norvig-sparse")] {
        assert_answers(THOROUGH, &puzzle, &Solutions::Several);
        for approach in THOROUGH {
            assert_same_grid(&approach.answer(&puzzle), &approach.answer(&puzzle));
        }
    }
}

#[test]
fn no_solution_is_untouched() {
    assert_untouched(&known::unsolvable());
}

#[test]
fn givens_that_clash_in_a_row_a_column_or_a_box_are_untouched() {
    for (row, column) in [(0, 8), (8, 0), (2, 2)] {
        let mut puzzle = board_of("");
        (puzzle[0][0], puzzle[row][column]) = ('7', '7');
        assert_untouched(&puzzle);
    }
}

#[test]
fn a_clash_on_a_full_or_nearly_full_board_is_untouched() {
    let mut puzzle = known::solution("leetcode-example");
    puzzle[0][0] = puzzle[0][1];
    assert_untouched(&puzzle);
    puzzle[8][8] = '.';
    assert_untouched(&puzzle);
}

#[test]
fn any_other_shape_or_character_is_untouched() {
    for (puzzle, _) in known::malformed() {
        assert_untouched(&puzzle);
    }
}
