//! What a piece of text can turn out to be. `classify` makes these, and `assemble` takes them.

use super::grid::Puzzle;
use super::labels::Label;
use super::passage::Passage;
use super::pieces::{Bracket, Place};
use super::refusal::{Flaw, Refusal};
use super::strip::Strip;

pub enum Item {
    /// Such as `53..7....`.
    Row(Row),
    /// All 81 cells, in one piece.
    Board(Puzzle),
    /// An empty line, or a line of a frame.
    Gap(Gap),
    /// Nine dashes or stars. Only the rows around them show if they are a row of blanks or a gap.
    Strokes(Row, Gap),
    /// Any other text, such as `Grid 01` or `"solution":`.
    Title(Title),
    /// Text that is meant as cells, but is neither a row nor a board.
    Damaged(Refusal),
    /// This follows each item whose text has not become cells.
    PassedOver(Passage),
    Bracket(Bracket),
    End,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The start of its text, in case it is refused later.
    pub quote: String,
    /// Nine cells, or more if the row has a margin.
    pub cells: Strip,
    pub place: Place,
    pub passage: Passage,
    /// How many empty lines and lines of a frame have come under it so far.
    pub gaps_below: usize,
    /// Whether an empty line has come since the row or the damaged text before it.
    pub is_set_off: bool,
}

impl Row {
    pub fn refused(&self, flaw: Flaw) -> Refusal {
        Refusal::quoting(self.line, flaw, &self.quote)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    EmptyLine,
    /// Such as `------+-------+------`.
    Frame,
    /// This separates nothing. It is a frame among brackets, or the `|---|---|...` that Markdown
    /// needs under the first row of a table.
    Ornament,
    /// The brackets show where an array's boards end, so this is no seam between two of its rows.
    /// But a bracket may also be a note's, and then this still sets off what follows.
    EmptyLineAmongBrackets,
}

#[derive(Default)]
pub struct Title {
    pub label: Label,
    /// Whether it may be only a word of code between two rows, like the `new` of `new int[] {`.
    pub may_be_code: bool,
    /// If the title could also be a damaged row, the refusal that it would get as one.
    pub as_row: Option<Refusal>,
    /// Whether it is a whole row with a remark, such as `8...6...3 <- stuck`.
    pub begins_with_a_row: bool,
    /// Its line and the start of its text, in case it breaks off a board.
    pub place: Option<(usize, String)>,
}
