//! How many guesses `solution.rs` takes.

use pretty_assertions::assert_eq;
use sudoku_solver::common::{board::Board, format, known, random::Random};
use sudoku_solver::solution::trace::Trace;

fn guesses_on(puzzle: &Board) -> usize {
    Trace::of(puzzle).guessed_cells().len()
}

/// A solver that loses a rule is still right, only slower. This is where the loss shows.
#[test]
fn each_rule_keeps_the_guesses_on_the_known_boards_down() {
    let guesses: Vec<usize> = known::all().map(|known| guesses_on(&known.puzzle)).collect();
    assert_eq!(guesses, [0, 2, 0, 2, 1, 2, 17, 23, 108, 9, 76, 0, 0, 47, 1327, 160]);
}

#[test]
fn sparse_boards_do_not_stall_the_search() {
    let mut random = Random(5);
    for puzzle in known::sparse_boards() {
        for twin in (0..20).map(|_| random.shuffle()(&puzzle)) {
            assert!(guesses_on(&twin) < 20_000, "{}", format::line(&twin));
        }
    }
}
