//! The private helpers of `solution.rs`, each on a small position. This module sits beneath it.

use super::{Cell, Digit, DigitSet, Position, cells_of, units_of};
use crate::tools::board::{self, CellName};
use crate::tools::format;
use crate::tools::{board::board_of, known};
use pretty_assertions::assert_eq;

/// A position from its first cells in reading order. The rest are blank.
fn position(first_cells: &str) -> Position {
    Position::from_givens(&board_of(first_cells)).unwrap()
}

fn set_of(digits: &[Digit]) -> DigitSet {
    digits.iter().fold(DigitSet::EMPTY, |set, &digit| set.union(DigitSet::only(digit)))
}

fn members(set: DigitSet) -> Vec<Digit> {
    (0..16).filter(|digit| set.0 >> digit & 1 == 1).collect()
}

fn filled(position: &Position) -> Vec<(Cell, Digit)> {
    let cells = (0..81).filter(|&cell| !position.is_open[cell]);
    cells.map(|cell| (cell, position.candidates[cell].lowest())).collect()
}

fn number(cell: CellName) -> Cell {
    9 * cell.row + cell.column
}

#[test]
fn digit_sets_behave_as_sets() {
    let (mut first, second) = (set_of(&[2, 3, 7]), set_of(&[3, 9]));
    assert_eq!((first.0, first.len(), first.lowest()), (0b00_1000_1100, 3, 2));
    assert_eq!(members(first.union(second)), [2, 3, 7, 9]);
    assert_eq!(members(first.intersection(second)), [3]);
    assert_eq!(members(first.difference(second)), [2, 7]);
    first.remove(2);
    first.remove(5);
    assert_eq!(members(first), [3, 7]);
    assert_eq!(members(DigitSet::ALL), Vec::from_iter(1..=9));
}

#[test]
fn units_and_cells_agree_with_those_of_the_checker() {
    for (unit, named) in board::Unit::all().enumerate() {
        assert_eq!(cells_of(unit), named.cells().map(number));
        for cell in 0..81 {
            assert_eq!(units_of(cell).contains(&unit), cells_of(unit).contains(&cell));
        }
    }
}

#[test]
fn set_up_strikes_the_givens_from_their_peers() {
    let start = position(&format::line(&known::puzzle("leetcode-example")));
    assert_eq!(members(start.candidates[2]), [1, 2, 4]);
    assert_eq!(filled(&start).len(), 30);
}

#[test]
fn placing_a_digit_strikes_it_from_the_peers_and_from_nothing_else() {
    for cell in CellName::all() {
        let mut position = position("");
        position.place(number(cell), 5);
        assert_eq!(filled(&position), [(number(cell), 5)]);
        for other in CellName::all().filter(|&other| other != cell) {
            let is_peer = board::Unit::all()
                .any(|unit| unit.cells().contains(&cell) && unit.cells().contains(&other));
            let struck = DigitSet::ALL.difference(position.candidates[number(other)]);
            assert_eq!(members(struck), if is_peer { vec![5] } else { vec![] });
        }
    }
}

#[test]
fn propagation_places_a_naked_single() {
    let mut position = position("");
    position.candidates[41] = set_of(&[7]);
    assert!(position.propagate().is_ok());
    assert_eq!(filled(&position), [(41, 7)]);
}

#[test]
fn propagation_places_a_hidden_single_in_any_unit() {
    for unit in 0..27 {
        let [others @ .., last] = cells_of(unit);
        let mut position = position("");
        others.into_iter().for_each(|cell| position.candidates[cell].remove(7));
        assert!(position.propagate().is_ok());
        assert_eq!(filled(&position), [(last, 7)]);
    }
}

#[test]
fn a_cell_with_no_candidate_is_a_contradiction_in_its_three_units() {
    let mut position = position("");
    position.candidates[41] = DigitSet::EMPTY;
    assert_eq!(position.propagate().unwrap_err().units, [4, 9 + 5, 18 + 4]);
}

#[test]
fn a_digit_with_no_place_is_a_contradiction_in_that_unit() {
    for unit in 0..27 {
        let mut position = position("");
        cells_of(unit).into_iter().for_each(|cell| position.candidates[cell].remove(7));
        assert_eq!(position.propagate().unwrap_err().units, [unit]);
    }
}

#[test]
fn clashing_givens_are_a_contradiction_before_any_guess() {
    assert_eq!(position("7.......7").propagate().unwrap_err().units, units_of(0));
}

#[test]
fn two_digits_that_need_one_cell_are_a_contradiction() {
    let mut position = position("");
    position.candidates[1..9].fill(DigitSet::ALL.difference(set_of(&[3, 7])));
    assert_eq!(position.propagate().unwrap_err().units, [0]);
}

#[test]
fn the_guess_is_at_the_fewest_candidates_until_dead_ends_draw_it_away() {
    let mut position = position("9");
    position.candidates[40] = set_of(&[1, 2]);
    position.candidates[80] = set_of(&[1, 2, 3]);
    assert_eq!(position.choose_cell(&[0; 27]), Some(40));
    for unit in units_of(80) {
        let mut dead_ends = [0; 27];
        dead_ends[unit] = 1;
        assert_eq!(position.choose_cell(&dead_ends), Some(80));
    }
}

#[test]
fn a_full_board_has_no_cell_to_guess_at() {
    let full = position(&format::line(&known::solution("leetcode-example")));
    assert_eq!(full.choose_cell(&[0; 27]), None);
}
