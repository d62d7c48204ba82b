//! Sets and positions to try the helpers on. They are built here without any of the helpers, so a
//! wrong helper cannot make a wrong expectation.

use super::{Board, Cell, CellName, Digit, DigitSet, Position, Unit, UnitName};

pub const ALL_NINE: [Digit; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// Two cells that share no unit.
pub const R1C2: Cell = 1;
pub const R9C6: Cell = 77;

pub fn set(digits: &[Digit]) -> DigitSet {
    DigitSet(digits.iter().map(|digit| 1 << digit).sum())
}

/// A wrong set may have any of its 16 bits on.
pub fn digits(set: DigitSet) -> Vec<Digit> {
    (0..16).filter(|bit| (set.0 >> bit) & 1 == 1).collect()
}

/// Some digit to try in a cell. Every unit gets all nine.
pub fn digit_for(cell: Cell) -> Digit {
    let (row, column) = (cell / 9, cell % 9);
    ALL_NINE[(3 * row + row / 3 + column + 4) % 9]
}

pub fn name(cell: Cell) -> CellName {
    CellName::numbered(cell)
}

pub fn cells_in(unit: Unit) -> [Cell; 9] {
    UnitName::numbered(unit).cells().map(CellName::number)
}

pub fn units_around(cell: Cell) -> [Unit; 3] {
    name(cell).units().map(UnitName::number)
}

pub fn peers_of(cell: Cell) -> impl Iterator<Item = Cell> {
    units_around(cell).into_iter().flat_map(cells_in).filter(move |&other| other != cell)
}

pub fn count_open(position: &Position) -> usize {
    (0..81).filter(|&cell| position.is_open[cell]).count()
}

/// Every cell is open, and has all nine candidates.
pub fn empty() -> Position {
    Position { candidates: [set(&ALL_NINE); 81], is_open: [true; 81] }
}

/// The empty position, but these cells have only these candidates.
pub fn with_candidates(cells: &[Cell], candidates: &[Digit]) -> Position {
    let mut position = empty();
    for &cell in cells {
        position.candidates[cell] = set(candidates);
    }
    position
}

/// The empty position, but in this unit the digit has only these places.
pub fn with_places(digit: Digit, unit: Unit, places: &[Cell]) -> Position {
    struck(empty(), digit, cells_in(unit).into_iter().filter(|cell| !places.contains(cell)))
}

pub fn struck(mut position: Position, digit: Digit, cells: impl Iterator<Item = Cell>) -> Position {
    for cell in cells {
        position.candidates[cell].0 &= !(1 << digit);
    }
    position
}

pub fn filled(mut position: Position, cell: Cell, digit: Digit) -> Position {
    position.candidates[cell] = set(&[digit]);
    position.is_open[cell] = false;
    struck(position, digit, peers_of(cell))
}

/// The position in which the board's digits are placed.
pub fn position_of(board: &Board) -> Position {
    let mut position = empty();
    for cell in 0..81 {
        if let Some(digit) = name(cell).on(board).to_digit(10) {
            position = filled(position, cell, digit as Digit);
        }
    }
    position
}
