//! The 81 cells of a board that has been read, and how two such boards compare.

use super::cell::RawCell;
use super::refusal::Flaw;
use crate::common::board::{self, Board, FEWEST_GIVENS, first_clash, in_rows};

/// Published puzzles seldom have more givens than this.
const MOST_GIVENS: usize = 40;

/// Two unrelated puzzles hardly ever have this many givens in common.
const BEYOND_CHANCE: usize = 5;

/// A grid has this for every blank, however it was spelled.
const BLANK: u8 = board::BLANK as u8;

/// The symbols of the cells in reading order, such as `b'5'`.
#[derive(Clone, Copy)]
pub struct Grid([u8; 81]);

/// A board that was found in the text. It may yet turn out to be an answer, and no puzzle.
pub struct Found {
    /// Where the board begins.
    pub line: usize,
    pub grid: Grid,
}

/// A cell that keeps 81 cells from being a board.
pub struct BadCell {
    /// From 0 to 80.
    pub number: usize,
    pub flaw: Flaw,
}

impl Grid {
    /// Takes 81 cells.
    pub fn from_cells(cells: &[RawCell]) -> Result<Grid, BadCell> {
        if let Some(bad_cell) = first_bad_cell(cells) {
            return Err(bad_cell);
        }
        Ok(Grid(std::array::from_fn(|number| match cells[number] {
            RawCell::Given(digit) => b'0' + digit,
            _ => BLANK,
        })))
    }

    pub fn to_board(self) -> Board {
        in_rows(&self.0.map(char::from))
    }

    pub fn is_full(&self) -> bool {
        self.digit_count() == 81
    }

    pub fn has_clash(&self) -> bool {
        first_clash(&self.to_board()).is_some()
    }

    /// Whether this may be an answer to the puzzle. A wrong answer can erase or overwrite some
    /// givens, so the two agree unless most of the cells that both fill differ. In unrelated
    /// boards, about eight in nine of those cells do.
    pub fn agrees_with(&self, puzzle: &Grid) -> bool {
        let (mut same, mut different) = (0, 0);
        for pair in self.0.into_iter().zip(puzzle.0) {
            match pair {
                (BLANK, _) | (_, BLANK) => {}
                (digit, given) if digit == given => same += 1,
                _ => different += 1,
            }
        }
        // Two sparse puzzles may overlap in only a cell or two, and then agree by chance.
        let may_be_a_puzzle = (FEWEST_GIVENS..=MOST_GIVENS).contains(&self.digit_count());
        let may_be_chance = may_be_a_puzzle && same < BEYOND_CHANCE.min(puzzle.digit_count());
        same >= different && !may_be_chance
    }

    fn digit_count(&self) -> usize {
        self.0.iter().filter(|&&cell| cell != BLANK).count()
    }
}

/// An odd blank must be the board's only kind of blank. The dashes of `53--7----` are blanks, but
/// the one in `53.-7....` may be a slip of the finger.
fn first_bad_cell(cells: &[RawCell]) -> Option<BadCell> {
    let is_the_only_kind = |blank| cells.iter().all(|&cell| cell.is_given() || cell == blank);
    for (number, &cell) in cells.iter().enumerate() {
        let flaw = match cell {
            RawCell::Letter(letter) => Flaw::ForeignSymbol(letter),
            RawCell::Odd(_) | RawCell::Null if is_the_only_kind(cell) => return None,
            RawCell::Odd(symbol) => Flaw::MixedBlanks(format!("'{symbol}'")),
            RawCell::Null => Flaw::MixedBlanks("null or None".into()),
            _ => continue,
        };
        return Some(BadCell { number, flaw });
    }
    None
}
