//! Stage 4 stacks rows into boards. It gathers them in a block, and decides where each block ends.
//!
//! What cannot be read is handed on like anything else, and the work goes on after it. Only the
//! next stage knows whether it matters, since a program's prints may hold anything.

use super::block::{are_empty, boards_of, ends_in_a_board, has_whole_boards, stack};
use super::cell::RawCell;
use super::grid::Puzzle;
use super::item::{Gap, Item, Row, Title};
use super::labels::Label;
use super::passage::Passage;
use super::pieces::{Bracket, Place};
use super::refusal::Refusal;

/// To bound memory, half of a block is let go once it has this many rows. The half is a
/// thousand boards, which is more than people paste, and the cut falls between two of them.
const MOST_ROWS: usize = 2 * 9000;

/// These are more empty rows than a board can have, so they can end a block.
const WIDE_MARGIN: usize = 10;

/// The parts of a text, in their order.
pub enum Part {
    Board(Puzzle),
    Unreadable(Refusal),
    Title(Label),
    PassedOver(Passage),
    EmptyLine,
    Bracket(Bracket),
}

#[derive(Default)]
pub struct Assembler {
    block: Vec<Row>,
    /// Whether the rows of a board have come since the last title.
    follows_a_board: bool,
    has_found_a_board: bool,
    /// If the last bracket was an opening one, how many rows the block had then.
    rows_at_opening: Option<usize>,
    /// The refusal of the title above the block, if that title may be a damaged row.
    row_above: Option<Refusal>,
    /// The parts that the item in hand has finished.
    parts: Vec<Part>,
}

impl Assembler {
    pub fn take(&mut self, item: Item) -> Vec<Part> {
        match item {
            Item::Row(row) => self.take_row(row),
            Item::Strokes(row, _) if self.may_have_strokes_for_blanks() => self.take_row(row),
            Item::Strokes(_, gap) | Item::Gap(gap) => self.take_gap(gap),
            Item::Title(title) => self.take_title(title),
            Item::Bracket(bracket) => self.take_bracket(bracket),
            Item::Board(board) => {
                self.end_block();
                self.row_above = None;
                self.hand_on(Ok(board), &[]);
            }
            Item::Damaged(refusal) => self.give_up_block(refusal),
            Item::PassedOver(passage) => self.parts.push(Part::PassedOver(passage)),
            Item::End => self.finish(),
        }
        std::mem::take(&mut self.parts)
    }

    pub fn is_inside_a_board(&self) -> bool {
        !has_whole_boards(&self.block)
    }

    // ---- Rows and gaps ---------------------------------------------------------------------

    fn take_row(&mut self, row: Row) {
        if row.cells.is_empty() {
            self.cut_if_complete();
        }
        if self.has_only_rules_above(&row) {
            self.block.clear();
        }
        self.block.push(row);

        // Without these two cuts, a block could grow for ever, and be searched again and again.
        let rows = &self.block;
        if rows.len() >= 2 * WIDE_MARGIN && are_empty(&rows[rows.len() - 2 * WIDE_MARGIN..]) {
            // Half of the empty rows stay, as the next board may begin with blank rows.
            self.cut(rows.len() - WIDE_MARGIN);
        } else if rows.len() == MOST_ROWS {
            self.cut(MOST_ROWS / 2);
        }
    }

    /// Under `53--7----`, nine dashes are a row. Under `53..7....` they are a ruled line.
    fn may_have_strokes_for_blanks(&self) -> bool {
        self.block.last().is_none_or(|row| row.cells.has_strokes())
    }

    /// At the top of a block, nine dashes are kept as a row. A row with other blanks settles that
    /// they were only a ruled line.
    fn has_only_rules_above(&self, row: &Row) -> bool {
        let is_rule = |above: &Row| above.cells.is_empty() && above.cells.has_strokes();
        let has_other_blanks = row.cells.has(RawCell::Blank) || row.cells.has(RawCell::Zero);
        has_other_blanks && self.block.iter().all(is_rule)
    }

    fn take_gap(&mut self, gap: Gap) {
        if gap != Gap::Ornament
            && let Some(row) = self.block.last_mut()
        {
            row.gaps_below += 1;
            self.cut_if_complete();
        }
        if gap == Gap::EmptyLine {
            self.parts.push(Part::EmptyLine);
        }
    }

    // ---- Titles and brackets ---------------------------------------------------------------

    fn take_title(&mut self, title: Title) {
        if title.may_be_code && !self.block.len().is_multiple_of(9) {
            return;
        }
        match title.as_row {
            Some(refusal) if self.is_inside_a_board() => self.give_up_block(refusal),
            as_row => {
                self.end_block();
                self.row_above = as_row;
            }
        }
        self.parts.push(Part::Title(title.label));
    }

    /// A bracket ends the block in two cases:
    ///
    /// - It closes around several rows. In `[[5,3,...],[6,...]]` only the very last one does.
    /// - It opens under bare rows that make whole boards, as `[Puzzle 2]` may under nine lines like
    ///   `53..7....`. Those boards lie outside the bracket, so they are handed on first.
    fn take_bracket(&mut self, bracket: Bracket) {
        let rows = &self.block;
        let follows_bare_row = rows.last().is_some_and(|row| row.place == Place::OwnLine);
        // With no opening bracket since the last closing one, this closes an outer array.
        let closes_several = self.rows_at_opening.is_none_or(|before| rows.len() > before + 1);
        match bracket {
            Bracket::Opening if follows_bare_row && has_whole_boards(&self.block) => {
                self.end_block();
            }
            Bracket::Closing if closes_several => self.end_block(),
            _ => {}
        }
        self.rows_at_opening = match bracket {
            Bracket::Opening => Some(self.block.len()),
            Bracket::Closing => None,
        };
        self.parts.push(Part::Bracket(bracket));
    }

    // ---- Where a block ends ----------------------------------------------------------------

    /// Empty rows are only a margin, unless the text has nine of them and nothing else to solve.
    fn finish(&mut self) {
        let rows = &self.block;
        if !self.has_found_a_board && rows.len() == 9 && are_empty(rows) {
            self.hand_on(stack(rows), &[]);
        }
        self.end_block();
    }

    /// This is what lets a board be answered before the next one has been typed.
    fn cut_if_complete(&mut self) {
        if ends_in_a_board(&self.block) {
            self.cut(self.block.len());
        }
    }

    fn end_block(&mut self) {
        self.cut(self.block.len());
        self.follows_a_board = false;
    }

    /// Makes boards of the first `count` rows.
    fn cut(&mut self, count: usize) {
        let rows: Vec<Row> = self.block.drain(..count).collect();
        for (board, its_rows) in boards_of(&rows, self.follows_a_board) {
            let row_above = self.row_above.take().filter(|_| its_rows.len() < 9);
            self.hand_on(board.map_err(|refusal| row_above.unwrap_or(refusal)), its_rows);
            self.follows_a_board = true;
        }
    }

    /// The rows in hand may belong with the unreadable text, so no board is made of them.
    fn give_up_block(&mut self, refusal: Refusal) {
        let rows = std::mem::take(&mut self.block);
        self.hand_on(Err(refusal), &rows);
    }

    /// If the rows have made no board, they are passed over.
    fn hand_on(&mut self, board: Result<Puzzle, Refusal>, rows: &[Row]) {
        match board {
            Ok(board) => {
                self.has_found_a_board = true;
                self.parts.push(Part::Board(board));
            }
            Err(refusal) => {
                self.parts.push(Part::Unreadable(refusal));
                self.parts.extend(rows.iter().map(|row| Part::PassedOver(row.passage)));
            }
        }
    }
}
