//! Each row of the contract in `README.md`.

use crate::common::board::Board;
use crate::common::{board_of, known, solved};
use crate::support::{assert_same_grid, assert_solves};
use pretty_assertions::assert_eq;

fn example() -> Board {
    known::puzzle("leetcode-example")
}

#[test]
fn one_solution_is_filled_in_place() {
    assert_solves(&example(), &solved(&example()));
}

#[test]
fn a_solved_board_stays_as_it_is() {
    let full = solved(&example());
    assert_same_grid(&solved(&full), &full);
}

#[test]
fn of_several_solutions_the_same_one_comes_every_time() {
    for puzzle in [board_of(&".".repeat(81)), known::puzzle("norvig-sparse")] {
        let first = solved(&puzzle);
        assert_solves(&puzzle, &first);
        assert_same_grid(&solved(&puzzle), &first);
    }
}

#[test]
fn no_solution_is_untouched() {
    assert_same_grid(&solved(&known::unsolvable()), &known::unsolvable());
}

#[test]
fn givens_that_clash_in_a_row_a_column_or_a_box_are_untouched() {
    for (row, column) in [(0, 8), (8, 0), (2, 2)] {
        let mut puzzle = board_of(&".".repeat(81));
        (puzzle[0][0], puzzle[row][column]) = ('7', '7');
        assert_same_grid(&solved(&puzzle), &puzzle);
    }
}

#[test]
fn a_clash_on_a_full_or_nearly_full_board_is_untouched() {
    let mut puzzle = solved(&example());
    puzzle[0][0] = puzzle[0][1];
    assert_same_grid(&solved(&puzzle), &puzzle);
    puzzle[8][8] = '.';
    assert_same_grid(&solved(&puzzle), &puzzle);
}

#[test]
fn any_other_shape_is_untouched() {
    let changes: [fn(&mut Board); 6] = [
        |board| board.clear(),
        |board| board.truncate(8),
        |board| board.push(vec!['.'; 9]),
        |board| board[8].clear(),
        |board| board[4].push('.'),
        |board| {
            board[3].push('.');
            board[4].pop();
        },
    ];
    for change in changes {
        let mut puzzle = example();
        change(&mut puzzle);
        assert_eq!(solved(&puzzle), puzzle);
    }
}

#[test]
fn any_other_character_is_untouched() {
    // A 4 belongs in r1c3. The last three end in the byte of '4', '4' and '.'.
    for symbol in ['0', ':', ' ', 'x', '\0', '４', '\u{134}', '\u{1F634}', '\u{12E}'] {
        let mut puzzle = example();
        puzzle[0][2] = symbol;
        assert_eq!(solved(&puzzle), puzzle);
    }
}
