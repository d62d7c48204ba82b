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

/// Programs may rely on which solution comes back. Each pair has the first cells of a board that is
/// otherwise blank, and the answer that every release has given.
#[test]
fn of_several_solutions_the_library_keeps_giving_the_same_one() {
    for (first_cells, released) in [
        ("", "123456798456798132798132465261943857584671329937285614345819276812567943679324581"),
        (
            "123456789",
            "123456789456798132798132465261943857375281946849675321517324698932867514684519273",
        ),
        (
            "53..7....6..195....98....6.8...6...3",
            "531876249642195837798243165814569723279318654356427981183952476927634518465781392",
        ),
        (
            "8..........36......7..9.2...5...7.......457.....1...3...1....68",
            "896721543213654897574893216159387624362945781487162935721539468938476152645218379",
        ),
    ] {
        let mut board = board_of(first_cells);
        sudoku_solver::Solution::solve_sudoku(&mut board);
        assert_same_grid(&board, &board_of(released));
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
        assert_untouched(&puzzle);
    }
}

#[test]
fn any_other_character_is_untouched() {
    // A 4 belongs in r1c3. The last three end in the byte of '4', '4' and '.'.
    for symbol in ['0', ':', ' ', 'x', '\0', '４', '\u{134}', '\u{1F634}', '\u{12E}'] {
        let mut puzzle = example();
        puzzle[0][2] = symbol;
        assert_untouched(&puzzle);
    }
}
