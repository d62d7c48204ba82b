//! What must hold of any puzzle, tried on many that are made at random. The seeds are fixed, so
//! every run sees the same ones.
//!
//! A twin of a puzzle has its digits, rows and columns shuffled in a way that keeps the rules
//! intact. It is the same puzzle to a person, but a search meets it in another order.

use crate::support::{THOROUGH, assert_answers, guesses_on};
use sudoku_solver::common::approach::{APPROACHES, second_opinion};
use sudoku_solver::common::board::{BLANK, Board, CellName, first_clash};
use sudoku_solver::common::known::{self, Solutions};
use sudoku_solver::common::{format, random::Random};

#[test]
fn a_twin_has_the_shuffled_solution() {
    let mut random = Random(1);
    for known in known::all() {
        for _ in 0..50 {
            let shuffle = random.shuffle();
            let solutions = match &known.solutions {
                Solutions::One(solution) => Solutions::One(shuffle(solution)),
                none_or_several => none_or_several.clone(),
            };
            assert_answers(THOROUGH, &shuffle(&known.puzzle), &solutions);
        }
    }
}

#[test]
fn all_four_approaches_solve_the_twins_of_easy_puzzles() {
    let mut random = Random(2);
    for name in ["leetcode-example", "leetcode-reported-2", "leetcode-reported-3"] {
        for _ in 0..20 {
            let shuffle = random.shuffle();
            let solution = Solutions::One(shuffle(&known::solution(name)));
            assert_answers(&APPROACHES, &shuffle(&known::puzzle(name)), &solution);
        }
    }
}

#[test]
fn no_twin_of_a_sparse_board_stalls_the_search() {
    let mut random = Random(5);
    for puzzle in known::sparse_boards() {
        for _ in 0..20 {
            let shuffle = random.shuffle();
            let twin = shuffle(&puzzle);
            assert!(guesses_on(&twin) < 20_000, "{}", format::line(&twin));
        }
    }
}

#[test]
fn a_solution_with_any_number_of_digits_erased_can_be_filled_again() {
    let mut random = Random(3);
    for _ in 0..2000 {
        assert_answers(THOROUGH, &random.puzzle(0..82), &Solutions::Several);
    }
}

/// Plain backtracking is too simple to miss a solution, so it says whether there still is one.
#[test]
fn a_puzzle_with_a_mistyped_given_is_solved_only_if_it_can_be() {
    let mut random = Random(4);
    let (mut solvable, mut clashing, mut hopeless) = (0, 0, 0);
    for _ in 0..1500 {
        let puzzle = mistyped_puzzle(&mut random);
        if second_opinion(&puzzle).is_some() {
            assert_answers(THOROUGH, &puzzle, &Solutions::Several);
            solvable += 1;
        } else if first_clash(&puzzle).is_some() {
            assert_answers(THOROUGH, &puzzle, &Solutions::None);
            clashing += 1;
        } else {
            assert_answers(THOROUGH, &puzzle, &Solutions::None);
            hopeless += 1;
        }
    }
    // The test proves little unless all three kinds came up often.
    assert!(solvable > 50 && clashing > 50 && hopeless > 50, "{solvable} {clashing} {hopeless}");
}

/// A puzzle in which one given has been replaced by a random digit.
fn mistyped_puzzle(random: &mut Random) -> Board {
    let mut puzzle = random.puzzle(28..40);
    let givens: Vec<CellName> = CellName::all().filter(|cell| cell.on(&puzzle) != BLANK).collect();
    let cell = random.pick(&givens);
    puzzle[cell.row][cell.column] = char::from(random.pick(b"123456789"));
    puzzle
}
