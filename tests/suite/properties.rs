//! Seeded boards, with the plain backtracker as the second opinion.

use crate::common::board::{BLANK, Board, first_clash};
use crate::common::known::{self, Solutions};
use crate::common::{backtracker, solved};
use crate::random::Random;
use crate::support::{assert_same_grid, assert_solves};

/// The backtracker trusts its givens, so they are checked first.
pub fn second_opinion(puzzle: &Board) -> Option<Board> {
    if first_clash(puzzle).is_some() {
        return None;
    }
    let mut board = puzzle.clone();
    backtracker::Solution::solve_sudoku(&mut board);
    (!board.concat().contains(&BLANK)).then_some(board)
}

#[test]
fn a_shuffled_twin_has_the_shuffled_solution() {
    let mut random = Random(1);
    for known in known::all() {
        for shuffle in (0..50).map(|_| random.shuffle()) {
            let twin = shuffle(&known.puzzle);
            match &known.solutions {
                Solutions::None => assert_same_grid(&solved(&twin), &twin),
                Solutions::One(solution) => assert_same_grid(&solved(&twin), &shuffle(solution)),
                Solutions::Several => assert_solves(&twin, &solved(&twin)),
            }
        }
    }
}

#[test]
fn the_backtracker_agrees_on_shuffled_twins() {
    let mut random = Random(2);
    for name in ["leetcode-example", "leetcode-reported-2", "leetcode-reported-3"].repeat(20) {
        let twin = random.shuffle()(&known::puzzle(name));
        assert_same_grid(&solved(&twin), &second_opinion(&twin).unwrap());
    }
}

#[test]
fn removing_givens_leaves_a_board_solvable() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let puzzle = random.puzzle(0..82);
        assert_solves(&puzzle, &solved(&puzzle));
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
            assert_solves(&puzzle, &solved(&puzzle));
            solvable += 1;
        } else {
            assert_same_grid(&solved(&puzzle), &puzzle);
            *if first_clash(&puzzle).is_some() { &mut clashing } else { &mut hopeless } += 1;
        }
    }
    assert!(solvable > 50 && clashing > 50 && hopeless > 50, "{solvable} {clashing} {hopeless}");
}
