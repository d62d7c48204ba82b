//! Seeded boards, with the plain backtracker as the second opinion.

use crate::support::{answers, assert_same_grid, assert_solves};
use sudoku_solver::common::board::{BLANK, first_clash};
use sudoku_solver::common::known::{self, Solutions};
use sudoku_solver::common::random::Random;
use sudoku_solver::common::{approach::FEWEST_CANDIDATES, approach::second_opinion};

#[test]
fn a_shuffled_twin_has_the_shuffled_solution() {
    let mut random = Random(1);
    for known in known::all() {
        for shuffle in (0..50).map(|_| random.shuffle()) {
            let twin = shuffle(&known.puzzle);
            for answer in answers(&twin) {
                match &known.solutions {
                    Solutions::None => assert_same_grid(&answer, &twin),
                    Solutions::One(solution) => assert_same_grid(&answer, &shuffle(solution)),
                    Solutions::Several => assert_solves(&twin, &answer),
                }
            }
        }
    }
}

#[test]
fn the_backtracker_agrees_on_shuffled_twins() {
    let mut random = Random(2);
    for name in ["leetcode-example", "leetcode-reported-2", "leetcode-reported-3"].repeat(20) {
        let twin = random.shuffle()(&known::puzzle(name));
        let expected = second_opinion(&twin).unwrap();
        answers(&twin).iter().for_each(|answer| assert_same_grid(answer, &expected));
        assert_same_grid(&FEWEST_CANDIDATES.answer(&twin), &expected);
    }
}

#[test]
fn removing_givens_leaves_a_board_solvable() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let puzzle = random.puzzle(0..82);
        answers(&puzzle).iter().for_each(|answer| assert_solves(&puzzle, answer));
    }
}

#[test]
fn with_one_given_mistyped_it_solves_just_what_the_backtracker_solves() {
    let mut random = Random(4);
    let (mut solvable, mut clashing, mut hopeless) = (0, 0, 0);
    for _ in 0..1500 {
        let mut puzzle = random.puzzle(28..40);
        let mut givens = puzzle.iter_mut().flatten().filter(|symbol| **symbol != BLANK);
        *givens.nth(random.below(28)).unwrap() = char::from(random.pick(b"123456789"));
        if second_opinion(&puzzle).is_some() {
            answers(&puzzle).iter().for_each(|answer| assert_solves(&puzzle, answer));
            solvable += 1;
        } else {
            answers(&puzzle).iter().for_each(|answer| assert_same_grid(answer, &puzzle));
            *if first_clash(&puzzle).is_some() { &mut clashing } else { &mut hopeless } += 1;
        }
    }
    assert!(solvable > 50 && clashing > 50 && hopeless > 50, "{solvable} {clashing} {hopeless}");
}
