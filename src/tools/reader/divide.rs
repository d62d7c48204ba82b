//! Turns each block that has ended into boards and refusals. It remembers what was refused, since
//! that bears on the rows below.

use super::assemble::Part;
use super::block::{are_empty, boards_of, why_no_boards};
use super::broken::{Broken, puzzles_among, stand_apart};
use super::grid::{Puzzle, is_proper};
use super::item::Row;
use super::refusal::{Flaw, Refusal};

/// What lies around a block.
#[derive(Default)]
pub struct Surroundings {
    /// Only gaps lie between the block and other rows.
    pub has_neighbours: bool,
    /// The line below may be a row of the block's board, so only a proper puzzle will do.
    pub may_be_broken_off: bool,
    /// If rows are left without a board, this is told in place of their own refusal.
    pub blame: Option<Refusal>,
}

#[derive(Default)]
pub struct Divider {
    /// The parts that have not been handed on yet.
    pub parts: Vec<Part>,
    /// What has been refused since the last board, if anything has.
    pub broken: Option<Broken>,
    pub has_found_a_board: bool,
}

impl Divider {
    pub fn divide(&mut self, block: &[Row], around: &mut Surroundings) {
        let rows = self.without_rows_owed(block);
        if are_empty(rows) {
            return;
        }
        for (result, rows) in boards_of(rows, around.has_neighbours || self.broken.is_some()) {
            let is_trusted =
                !around.may_be_broken_off && (self.broken.is_none() || stand_apart(rows));
            match result {
                Ok(found) if is_trusted || is_proper(&found.board) => self.accept(found),
                Ok(_) => {
                    let refusal = Refusal::new(rows[0].line, Flaw::NotSetOff);
                    self.refuse_rows(rows, refusal, around);
                }
                Err(refusal) => self.salvage(rows, refusal, around),
            }
        }
    }

    pub fn accept(&mut self, found: Puzzle) {
        self.parts.push(Part::Board(found));
        self.has_found_a_board = true;
        self.broken = None;
    }

    pub fn refuse(&mut self, refusal: Refusal) -> &mut Broken {
        self.parts.push(Part::Unreadable(refusal));
        self.broken.get_or_insert_default()
    }

    /// The rest of a broken board needs no refusal of its own, unless it seems to be a whole one.
    fn without_rows_owed<'a>(&mut self, block: &'a [Row]) -> &'a [Row] {
        let Some(broken) = self.broken.as_mut().filter(|_| !stand_apart(block)) else {
            return block;
        };
        let (owed, rows) = block.split_at(broken.claim(block));
        if !owed.is_empty() && block.len().is_multiple_of(9) {
            self.refuse(Refusal::new(block[0].line, Flaw::NotSetOff));
        }
        self.pass_over(owed);
        rows
    }

    /// A note in the shape of a row must not cost the board beside it.
    fn salvage(&mut self, rows: &[Row], refusal: Refusal, around: &mut Surroundings) {
        let puzzles = puzzles_among(rows, self.broken.is_some());
        if puzzles.is_empty() {
            return self.refuse_rows(rows, refusal, around);
        }
        let (first_part, mut done) = (self.parts.len(), 0);
        for (start, found) in puzzles {
            self.refuse_spare_rows(&rows[done..start], around);
            self.accept(found);
            done = start + 9;
        }
        self.refuse_spare_rows(&rows[done..], around);
        // The refusals go first, so whoever stops at a refusal takes no board from such a block.
        self.parts[first_part..].sort_by_key(|part| !matches!(part, Part::Unreadable(_)));
    }

    fn refuse_spare_rows(&mut self, rows: &[Row], around: &mut Surroundings) {
        if !rows.is_empty() {
            self.refuse_rows(rows, why_no_boards(rows), around);
        }
    }

    fn refuse_rows(&mut self, rows: &[Row], refusal: Refusal, around: &mut Surroundings) {
        self.refuse(around.blame.take().unwrap_or(refusal)).take_rows(rows);
        self.pass_over(rows);
    }

    fn pass_over(&mut self, rows: &[Row]) {
        self.parts.extend(rows.iter().map(|row| Part::PassedOver(row.passage)));
    }
}
