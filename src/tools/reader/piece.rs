//! What the steps hand on to each other. The text becomes pieces, and rows then become boards.

use super::labels::Label;
use super::passage::Passage;
use super::refusal::Refusal;
use super::rows::Row;
use crate::common::board::Board;

pub enum Piece {
    /// It may be a damaged one. Step 3 makes boards and refusals of these.
    Row(Row),
    Board(Puzzle),
    Refused(Refusal),
    /// Other text, such as `Grid 01` or `"solution":`, and what it says of the boards under it.
    Title(Passage, Option<Label>),
    /// A title that may stand between two rows of an array, like the `new` of `new int[] {`.
    Code(Passage),
    /// Text that parts nothing, such as a comment after a row. Only its digits are counted.
    Aside(Passage),
    EmptyLine,
    /// Such as `------+-------+------`.
    Frame,
    /// It `is_edge` if it begins or ends a whole array, and not just one of its rows.
    Bracket {
        kind: Bracket,
        is_edge: bool,
    },
}

/// A board of the text. Until the last step has passed it, it may yet turn out to be an answer.
pub struct Puzzle {
    /// Where the board begins, from 1.
    pub line: usize,
    pub board: Board,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Opening,
    Closing,
}

impl Bracket {
    /// What it adds to a count of open brackets.
    pub fn step(self) -> isize {
        if self == Bracket::Opening { 1 } else { -1 }
    }
}
