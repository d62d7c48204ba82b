//! Makes a board of 81 cells, and compares two such boards.

use super::cell::RawCell;
use super::refusal::Flaw;
use crate::bitboards::outcome::{self, Outcome};
use crate::common::board::{BLANK, Board, FEWEST_GIVENS, in_rows};

/// Published puzzles seldom have more givens than this.
const MOST_GIVENS: usize = 40;

/// Two unrelated puzzles hardly ever have this many givens in common.
const BEYOND_CHANCE: usize = 5;

/// A board of the text. Until the last stage has passed it, it may yet turn out to be an answer.
pub struct Puzzle {
    /// Where the board begins, from 1.
    pub line: usize,
    pub board: Board,
}

/// A cell that keeps 81 cells from being a board.
pub struct BadCell {
    /// From 0 to 80.
    pub number: usize,
    pub flaw: Flaw,
}

/// Takes 81 cells. An odd blank must be the board's only kind of blank. The dashes of `53--7----`
/// are blanks, but the one in `53.-7....` may be a slip of the finger.
pub fn board_from(cells: &[RawCell]) -> Result<Board, BadCell> {
    let is_the_only_kind = |blank| cells.iter().all(|&cell| cell.is_given() || cell == blank);
    let mut symbols = [BLANK; 81];
    for (number, &cell) in cells.iter().enumerate() {
        let bad = |flaw| Err(BadCell { number, flaw });
        match cell {
            RawCell::Given(digit) => symbols[number] = char::from(b'0' + digit),
            RawCell::Letter(letter) => return bad(Flaw::ForeignSymbol(letter)),
            RawCell::Odd(symbol) if !is_the_only_kind(cell) => {
                return bad(Flaw::MixedBlanks(format!("'{symbol}'")));
            }
            RawCell::Null if !is_the_only_kind(cell) => {
                return bad(Flaw::MixedBlanks("null or None".into()));
            }
            _ => {}
        }
    }
    Ok(in_rows(&symbols))
}

/// Whether the board has just one solution. Rows that are taken wrongly seldom give that.
pub fn is_proper(board: &Board) -> bool {
    outcome::solve(&mut board.clone()) == Outcome::OneSolution
}

/// Whether a board may be an answer to the puzzle. A wrong answer can erase or overwrite some
/// givens, so the two agree unless most of the cells that both fill differ. In unrelated boards,
/// about eight in nine of those cells do.
pub fn agrees(board: &Board, puzzle: &Board) -> bool {
    let (mut same, mut different) = (0, 0);
    for pair in board.concat().into_iter().zip(puzzle.concat()) {
        match pair {
            (BLANK, _) | (_, BLANK) => {}
            (digit, given) if digit == given => same += 1,
            _ => different += 1,
        }
    }
    // Two sparse puzzles may overlap in only a cell or two, and then agree by chance.
    let may_be_a_puzzle = (FEWEST_GIVENS..=MOST_GIVENS).contains(&digit_count(board));
    let may_be_chance = may_be_a_puzzle && same < BEYOND_CHANCE.min(digit_count(puzzle));
    same >= different && !may_be_chance
}

fn digit_count(board: &Board) -> usize {
    board.iter().flatten().filter(|&&cell| cell != BLANK).count()
}
