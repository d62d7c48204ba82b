//! Reads boards as people paste and save them, by the rules tabled in `src/tools/README.md`.
//!
//! The text runs one way through five stages, and none calls a later one.
//!
//! | Stage      | Hands on | Which is                       | Its helpers                |
//! |------------|----------|--------------------------------|----------------------------|
//! | `lines`    | `Line`   | a numbered line of text        |                            |
//! | `pieces`   | `Piece`  | a bracket, or the text between | `comments`                 |
//! | `classify` | `Item`   | a row, a board, a gap, a title | `rows`, `titles`, `labels` |
//! | `assemble` | `Part`   | a board, or what is around it  | `block`, `margins`         |
//! | `select`   | `Puzzle` | a board that is to be solved   | `left_out`                 |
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
mod cell;
mod classify;
mod comments;
mod grid;
mod groups;
mod item;
mod labels;
mod left_out;
mod lines;
mod margins;
mod passage;
mod pieces;
mod refusal;
mod rows;
mod select;
mod strip;
mod titles;

pub use grid::Puzzle;
pub use refusal::Refusal;

use assemble::Assembler;
use classify::classify;
use comments::split_off_comment;
use left_out::has_rounded_board;
use lines::Lines;
use pieces::Cutter;
use select::Selector;
use std::collections::VecDeque;
use std::io::BufRead;

/// Yields each puzzle of `input` as it arrives, and ends after the first refusal.
pub fn read<R: BufRead>(input: R) -> Puzzles<R> {
    Puzzles {
        lines: Lines::new(input),
        cutter: Cutter::default(),
        assembler: Assembler::default(),
        selector: Selector::default(),
        ready: VecDeque::new(),
        has_ended: false,
    }
}

/// The puzzles of a text. Loop over `&mut puzzles`, and then ask for the `closing_notes`.
pub struct Puzzles<R> {
    lines: Lines<R>,
    cutter: Cutter,
    assembler: Assembler,
    selector: Selector,
    /// One line can finish several boards, so they wait here until they are asked for.
    ready: VecDeque<Result<Puzzle, Refusal>>,
    has_ended: bool,
}

impl<R: BufRead> Puzzles<R> {
    /// Ends the reading, and says what it left out. Whoever reads a user's text must show these
    /// notes, or a board could be dropped in silence.
    pub fn closing_notes(mut self) -> Vec<String> {
        self.selector.left_out.end_passage();
        self.selector.left_out.notes()
    }

    /// Sends one line through all the stages.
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
            for part in self.assembler.take(item) {
                if let Some(puzzle) = self.selector.take(part)? {
                    self.ready.push_back(Ok(puzzle));
                }
            }
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(refusal) = self.read_line() {
                self.ready.push_back(Err(refusal));
                self.has_ended = true;
            }
        }
        self.ready.pop_front()
    }
}
