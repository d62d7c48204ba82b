//! Stage 4 stacks rows into boards. It gathers them in a block, and decides where each block ends.
//!
//! What cannot be read is handed on like anything else, and the work goes on after it. Only the
//! next stage knows whether it matters, since a program's prints may hold anything.

use super::block::{are_empty, ends_in_a_board, has_whole_boards, may_have_rules, whole_paragraph};
use super::broken::Broken;
use super::divide::{Divider, Surroundings};
use super::grid::Puzzle;
use super::item::{Gap, Item, Row, Title};
use super::labels::Label;
use super::passage::Passage;
use super::pieces::{Bracket, Place};
use super::readings::{board_in, ways_of};
use super::refusal::{Flaw, Refusal};
use super::strokes;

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
    around: Surroundings,
    /// Whether an empty line has come since the last row or damaged text.
    is_set_off: bool,
    /// If the last bracket was an opening one, how many rows the block had then.
    rows_at_opening: Option<usize>,
    /// The refusal of the title above the block, if that title may be a damaged row.
    row_above: Option<Refusal>,
    /// Nine dashes under an empty line, which were taken for a rule but may begin a board.
    rule_above: Option<Row>,
    divider: Divider,
}

impl Assembler {
    pub fn take(&mut self, item: Item) -> Vec<Part> {
        match item {
            Item::Row(row) => self.take_row(row),
            Item::Strokes(row, _) if strokes::may_be_a_row_under(&self.block) => self.take_row(row),
            Item::Strokes(row, gap) => {
                self.take_gap(gap);
                self.rule_above = Some(row).filter(|_| self.is_set_off);
            }
            Item::Gap(gap) => self.take_gap(gap),
            Item::Title(title) => self.take_title(title),
            Item::Bracket(bracket) => self.take_bracket(bracket),
            Item::Board(board) => {
                self.end_block();
                self.row_above = None;
                self.divider.accept(board);
            }
            Item::Damaged(refusal) => self.take_damaged(refusal),
            Item::PassedOver(passage) => self.divider.parts.push(Part::PassedOver(passage)),
            Item::End => self.finish(),
        }
        std::mem::take(&mut self.divider.parts)
    }

    pub fn is_inside_a_board(&self) -> bool {
        !has_whole_boards(&self.block)
    }

    // ---- Rows and gaps ---------------------------------------------------------------------

    fn take_row(&mut self, mut row: Row) {
        if let Some(rule) = self.rule_above.take()
            && rule.line + 1 == row.line
            && row.cells.has_strokes()
        {
            self.take_row(rule);
        }
        row.is_set_off = std::mem::take(&mut self.is_set_off);
        strokes::drop_rules_above(&mut row, &mut self.block);
        let may_part_two_boards = row.cells.is_empty()
            && self.ends_in_a_board()
            && !may_have_rules(&self.block[self.block.len() - 9..]);
        self.block.push(row);
        if may_part_two_boards {
            // The empty row goes with the board if it could be the last of one that has rules.
            let is_in_doubt = ways_of(&self.block).iter().any(|way| way.has_rules);
            self.cut(self.block.len() - usize::from(!is_in_doubt));
        }

        // Without these two cuts, a block could grow for ever, and be searched again and again.
        let rows = &self.block;
        if rows.len() >= 2 * WIDE_MARGIN && are_empty(&rows[rows.len() - 2 * WIDE_MARGIN..]) {
            // Half of the empty rows stay, as the next board may begin with blank rows.
            self.cut(rows.len() - WIDE_MARGIN);
        } else if rows.len() == MOST_ROWS {
            self.cut(MOST_ROWS / 2);
        }
    }

    /// The cuts here are what lets a board be answered before the next one has been typed.
    fn take_gap(&mut self, gap: Gap) {
        if matches!(gap, Gap::EmptyLine | Gap::EmptyLineAmongBrackets) && !self.is_set_off {
            if self.cut_above_whole_paragraph() {
                self.cut(self.block.len());
            }
            self.is_set_off = true;
        }
        if matches!(gap, Gap::EmptyLine | Gap::Frame)
            && let Some(row) = self.block.last_mut()
        {
            row.gaps_below += 1;
            if self.ends_in_a_board() {
                self.cut_above_whole_paragraph();
                self.cut(self.block.len());
            }
        }
        if gap == Gap::EmptyLine {
            self.divider.parts.push(Part::EmptyLine);
        }
    }

    // ---- Titles, damaged text and brackets -------------------------------------------------

    fn take_title(&mut self, title: Title) {
        if title.may_be_code && !self.block.len().is_multiple_of(9) {
            return;
        }
        if let Some(refusal) = title.as_row {
            self.row_above = self.end_block_above(refusal, title.begins_with_a_row);
            if title.begins_with_a_row {
                self.divider.broken.get_or_insert_default();
                self.is_set_off = false;
            }
            self.divider.broken.iter_mut().for_each(Broken::take_damaged_row);
        } else {
            let count = self.block.len();
            if let Some((line, quote)) = title.place.filter(|_| count < 9 && !self.is_set_off) {
                self.around.blame = Some(Refusal::quoting(line, Flaw::BreaksOff(count), &quote));
            }
            self.end_block();
            self.row_above = None;
            self.divider.broken.iter_mut().for_each(Broken::take_title);
            // These labels end a program's prints, which must have no bearing on what follows.
            if matches!(title.label, Label::Result | Label::Input) {
                self.divider.broken = None;
            }
        }
        self.divider.parts.push(Part::Title(title.label));
    }

    fn take_damaged(&mut self, refusal: Refusal) {
        self.around.has_neighbours = true;
        if let Some(refusal) = self.end_block_above(refusal, true) {
            self.divider.refuse(refusal);
        }
        self.divider.broken.iter_mut().for_each(Broken::take_damaged_row);
        (self.row_above, self.is_set_off) = (None, false);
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
            Bracket::Closing if closes_several => {
                self.end_block();
                self.divider.broken = None;
            }
            _ => {}
        }
        self.rows_at_opening = match bracket {
            Bracket::Opening => Some(self.block.len()),
            Bracket::Closing => None,
        };
        self.divider.parts.push(Part::Bracket(bracket));
    }

    // ---- Where a block ends ----------------------------------------------------------------

    /// Below a refusal, rows with empty lines among them wait for the end of their block.
    fn ends_in_a_board(&self) -> bool {
        ends_in_a_board(&self.block, self.divider.broken.is_none())
    }

    /// Empty rows are only a margin, unless the text has nine of them and nothing else to solve.
    fn finish(&mut self) {
        let rows = &self.block;
        if !self.divider.has_found_a_board && rows.len() == 9 && are_empty(rows) {
            match board_in(rows) {
                Ok((found, _)) => self.divider.accept(found),
                Err(refusal) => _ = self.divider.refuse(refusal),
            }
        }
        self.end_block();
    }

    /// Ends the block above a line that may be one of its rows, or only a note under it. The line's
    /// refusal comes back, unless it was needed to say why the block makes no board. `has_cells`
    /// says that the line is meant as cells, and does not just look a little like a row.
    fn end_block_above(&mut self, refusal: Refusal, has_cells: bool) -> Option<Refusal> {
        self.cut_above_whole_paragraph();
        // Even nine rows may be short of one, if the first is only a margin.
        let rows = &self.block;
        let may_lack_a_row = has_cells
            && ways_of(rows).iter().any(|way| rows[way.indexes[0]].cells.may_be_a_margin());
        if has_whole_boards(rows) && !may_lack_a_row {
            self.end_block();
            return Some(refusal);
        }
        (self.around.may_be_broken_off, self.around.blame) = (true, Some(refusal));
        self.row_above = None;
        self.cut(self.block.len());
        std::mem::take(&mut self.around).blame
    }

    fn end_block(&mut self) {
        self.cut_above_whole_paragraph();
        self.cut(self.block.len());
        self.around = Surroundings::default();
    }

    /// Returns whether the rows since the last empty line are whole boards. If so, no row above
    /// belongs with them.
    fn cut_above_whole_paragraph(&mut self) -> bool {
        let start = whole_paragraph(&self.block);
        if let Some(start @ 1..) = start {
            let mut filled = self.block[..start].iter().filter(|row| !row.cells.is_empty());
            if filled.next().is_some_and(|row| row.cells.only_counts()) && filled.next().is_none() {
                self.block.drain(..start); // That was only a header.
            } else {
                self.around.has_neighbours = true;
                self.cut(start);
            }
        }
        start.is_some()
    }

    /// Makes boards of the first `count` rows.
    fn cut(&mut self, count: usize) {
        let rows: Vec<Row> = self.block.drain(..count).collect();
        if are_empty(&rows) {
            return;
        }
        if let Some(row_above) = self.row_above.take().filter(|_| count < 9) {
            self.around.blame = Some(row_above);
        }
        self.divider.divide(&rows, &mut self.around);
        if !self.around.may_be_broken_off {
            self.around = Surroundings { has_neighbours: true, ..Surroundings::default() };
        }
    }
}
