//! Reads boards as people paste and save them, by the rules tabled in `src/tools/README.md`.
//!
//! The text runs one way through five stages, and none calls a later one.
//!
//! | Stage      | Hands on | Which is                       | Its helpers                |
//! |------------|----------|--------------------------------|----------------------------|
//! | `lines`    | `Line`   | a numbered line of text        |                            |
//! | `pieces`   | `Piece`  | a bracket, or the text between | `comments`                 |
//! | `classify` | `Item`   | a row, a board, a gap, a title | `rows`, `titles`, `labels` |
//! | `assemble` | `Part`   | a board, or what is around it  | `block`, `divide`          |
//! | `select`   | `Puzzle` | a board that is to be solved   | `left_out`                 |
//!
//! In stage 4, `strokes` tells a row of dashes from a rule, `block` finds a board among `margins`
//! by its `readings`, and `divide` keeps the rows of `broken` boards apart.
//!
//! Here is a pasted page on its way through the last three:
//!
//! ```text
//! Text             Items       Parts     What becomes of it
//! Input            a title     a title
//! 53..7.... (x9)   nine rows   a board   It is a puzzle.
//! Output           a title     a title
//! 534678912 (x9)   nine rows   a board   It is left out, and a closing note says so.
//! ```
//!
//! The stages share a few words, so read their files first: a `cell` as it was written, the `groups`
//! between separators, a `strip` of cells with its margin, the `grid` of all 81, an `item`, a
//! `passage` that is passed over, and the `refusal` that says why a text cannot be read.

mod assemble;
mod block;
mod broken;
mod cell;
mod classify;
mod comments;
mod divide;
mod grid;
mod groups;
mod item;
mod labels;
mod left_out;
mod lines;
mod margins;
mod passage;
mod pieces;
mod readings;
mod refusal;
mod rows;
mod select;
mod strip;
mod strokes;
mod titles;

pub use grid::Puzzle;
pub use refusal::{ACCEPTED, Refusal};

use assemble::{Assembler, Part};
use classify::classify;
use comments::split_off_comment;
use left_out::has_rounded_board;
use lines::Lines;
use pieces::Cutter;
use select::Selector;
use std::collections::VecDeque;
use std::io::BufRead;

/// Yields each puzzle of `input` as it arrives, and a refusal for what cannot be read. The reading
/// goes on below that, unless the refusal `is_of_the_input`.
pub fn read<R: BufRead>(input: R) -> Puzzles<R> {
    Puzzles {
        lines: Lines::new(input),
        cutter: Cutter::default(),
        assembler: Assembler::default(),
        selector: Selector::default(),
        parts: VecDeque::new(),
        has_ended: false,
    }
}

/// The puzzles of a text. Loop over `&mut puzzles`, and then ask for the `closing_notes`.
pub struct Puzzles<R> {
    lines: Lines<R>,
    cutter: Cutter,
    assembler: Assembler,
    selector: Selector,
    /// One line can finish several parts. They wait here, so that the closing notes of a reading
    /// that stops at a refusal say nothing of what lies below it.
    parts: VecDeque<Part>,
    has_ended: bool,
}

impl<R: BufRead> Puzzles<R> {
    /// Ends the reading, and says what it left out. Whoever reads a user's text must show these
    /// notes, or a board could be dropped in silence.
    pub fn closing_notes(mut self) -> Vec<String> {
        self.selector.left_out.end_passage();
        self.selector.left_out.notes()
    }

    /// Sends one line through the first four stages.
    fn read_line(&mut self) -> Result<(), Refusal> {
        if !self.cutter.is_inside_a_piece() && !self.assembler.is_inside_a_board() {
            self.lines.renew_limit();
        }
        let pieces = match self.lines.next_line()? {
            Some(line) => {
                let (text, comment) = split_off_comment(&line.text);
                if has_rounded_board(text) {
                    self.selector.left_out.rounded.add(line.number, line.number);
                }
                self.cutter.cut(line.number, text, comment)
            }
            None => {
                self.has_ended = true;
                self.cutter.finish()
            }
        };
        for item in pieces.into_iter().flat_map(classify) {
            self.parts.extend(self.assembler.take(item));
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(part) = self.parts.pop_front() {
                if let Some(found) = self.selector.take(part).transpose() {
                    return Some(found);
                }
            }
            if self.has_ended {
                return None;
            }
            if let Err(refusal) = self.read_line() {
                self.has_ended = true;
                return Some(Err(refusal));
            }
        }
    }
}
