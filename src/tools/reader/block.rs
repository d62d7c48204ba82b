//! Step 3 holds rows back until it is clear which of them belong together, since only their number
//! shows that one was lost or added. Every other piece goes straight on.
//!
//! A *block* is a run of rows with only gaps between them, and empty lines part it into
//! *paragraphs*. A paragraph that comes out even stands for itself. The others are tried together,
//! since a board may have empty lines inside it.

use super::leftovers::ends_after;
use super::piece::{Bracket, Piece, Puzzle};
use super::rows::{Certainty, Row};
use super::rules::without_rules;
use super::strip::Strip;
use super::tiling::{come_out_even, is_surely_a_board, pieces_of, pieces_so_far};
use crate::common::board::board_of;
use std::collections::VecDeque;

/// To bound the memory, a block is cut between two boards once it has the rows of 2,000.
const MOST_ROWS: usize = 2000 * 9;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// At which of the rows the last paragraph begins.
    paragraph: usize,
    /// How many empty lines and lines of a frame have come since the last row.
    gap: usize,
    /// The pieces for the next step.
    pub ready: VecDeque<Piece>,
}

impl Block {
    pub fn take(&mut self, piece: Piece) {
        let count = self.rows.len();
        let breaks_off_a_board = count < 9 && self.gap == 0 && self.is_inside_a_board();
        match piece {
            Piece::Row(row) => return self.take_row(row),
            // This title stays with the rows, so that their refusal can name it.
            Piece::Title(passage, None) if breaks_off_a_board => {
                let flaw = format!("is no row, so {}", ends_after(count));
                return self.take_row(Row::damaged(passage, Certainty::Possible, flaw));
            }
            Piece::Code(passage) if !count.is_multiple_of(9) => {
                self.gap += 1;
                return self.ready.push_back(Piece::Aside(passage));
            }
            Piece::Title(..) | Piece::Code(_) | Piece::Board(_) => self.end(),
            Piece::EmptyLine => {
                self.gap += 1;
                self.end_paragraph();
            }
            Piece::Frame => {
                self.gap += 1;
                if self.gap == 1 && self.paragraph == 0 && is_surely_a_board(&self.rows) {
                    self.end();
                }
            }
            Piece::Bracket { kind, is_edge: true } => {
                if kind == Bracket::Closing {
                    // The brackets show which rows belong together, so no gap among them is stray.
                    self.rows.iter_mut().for_each(|row| row.gap = 0);
                }
                self.end();
            }
            Piece::Bracket { .. } | Piece::Aside(_) | Piece::Refused(_) => {}
        }
        self.ready.push_back(piece);
    }

    /// Blank rows are only a margin, unless the text has nine of them and no other board.
    pub fn finish(&mut self, has_had_a_board: bool) {
        let rows = &self.rows;
        if !has_had_a_board && rows.len() == 9 && rows.iter().all(|row| row.strip.is_blank()) {
            let line = rows[0].passage.first_line;
            self.ready.push_back(Piece::Board(Puzzle { line, board: board_of("") }));
        }
        self.end();
    }

    pub fn is_inside_a_board(&self) -> bool {
        let ends_filled = self.rows.last().is_some_and(|row| row.strip == Strip::Filled);
        ends_filled && !self.rows.len().is_multiple_of(9)
    }

    fn take_row(&mut self, row: Row) {
        self.rows.push(Row { gap: std::mem::take(&mut self.gap), ..row });
        if self.rows.len() == MOST_ROWS {
            self.rows = without_rules(&self.rows);
            let (pieces, count) = pieces_so_far(&self.rows);
            self.ready.extend(pieces);
            self.rows.drain(..count);
            self.paragraph = 0;
        }
    }

    /// Rows are settled as soon as they can be, so a board is answered before the next is typed.
    fn end_paragraph(&mut self) {
        let (start, end) = (self.paragraph, self.rows.len());
        if start == end {
            return;
        }
        if come_out_even(&without_rules(&self.rows[start..])) {
            let (earlier_rows, paragraph) = (start, end - start);
            self.settle(earlier_rows);
            self.settle(paragraph);
        } else if self.rows.iter().all(|row| row.damage.is_some()) || is_surely_a_board(&self.rows)
        {
            self.settle(end);
        }
        self.paragraph = self.rows.len();
    }

    fn end(&mut self) {
        self.end_paragraph();
        self.settle(self.rows.len());
    }

    /// Hands on what can be made of the first `count` rows.
    fn settle(&mut self, count: usize) {
        let rows = without_rules(self.rows.drain(..count).as_slice());
        self.ready.extend(pieces_of(&rows));
        self.paragraph = 0;
    }
}
