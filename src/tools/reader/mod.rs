//! Reads boards as people paste and save them. `src/tools/README.md` lists the forms.
//!
//! A line, or the text between two brackets, is a row if it has nine cells. **Rows are boards if
//! they come out even:** nine to a board, with only margins left over. Rows that do not are
//! refused, though a proper puzzle among them is still read. Other text is passed over, and gets a
//! closing note if it has enough digits for a puzzle.
//!
//! | Step       | Its job                          | Its helpers                                 |
//! |------------|----------------------------------|---------------------------------------------|
//! | 1 `lines`  | Turns bytes into numbered lines  |                                             |
//! | 2 `cutter` | Cuts those into pieces           | `comments`, `classify`, `rows`, `damage`    |
//! | 3 `block`  | Puts boards in the place of rows | `tiling`, `readings`, `rules`, `leftovers`  |
//! | 4 `select` | Leaves out answers and prints    | `labels`, `notes`                           |
//!
//! The steps share a few words: a `cell` as it was written, the `groups` between separators, a
//! `strip` with its margins, the `piece` that they hand on, and a `refusal` with its `passage`.

mod block;
mod cell;
mod classify;
mod comments;
mod cutter;
mod damage;
mod groups;
mod labels;
mod leftovers;
mod lines;
mod notes;
mod passage;
mod piece;
mod readings;
mod refusal;
mod rows;
mod rules;
mod select;
mod strip;
mod tiling;

pub use {cell::ACCEPTED, piece::Puzzle, refusal::Refusal};

use std::io::BufRead;

/// Yields each puzzle of `input` as it arrives, and a refusal for what cannot be read. The reading
/// goes on below that, unless the refusal `is_of_the_input`.
pub fn read<R: BufRead>(input: R) -> Puzzles<R> {
    let (cutter, block, selector) = Default::default();
    Puzzles { lines: lines::Lines::new(input), cutter, block, selector, has_ended: false }
}

/// The puzzles of a text. Loop over `&mut puzzles`, and then ask for the `closing_notes`.
pub struct Puzzles<R> {
    lines: lines::Lines<R>,
    cutter: cutter::Cutter,
    block: block::Block,
    selector: select::Selector,
    has_ended: bool,
}

impl<R: BufRead> Puzzles<R> {
    /// Ends the reading, and says what it left out. Whoever reads a user's text must show these
    /// notes, or a board could be dropped in silence.
    pub fn closing_notes(self) -> Vec<String> {
        self.selector.notes.told()
    }

    /// Sends one line through the first three steps.
    fn read_line(&mut self) -> Result<(), Refusal> {
        if !self.cutter.is_inside_a_row() && !self.block.is_inside_a_board() {
            self.lines.renew_limit();
        }
        let line = self.lines.next_line().inspect_err(|_| self.has_ended = true)?;
        match &line {
            Some((number, text)) => {
                if notes::has_rounded_board(text) {
                    self.selector.notes.rounded.add(*number, *number);
                }
                self.cutter.take(*number, text);
            }
            None => self.cutter.give_up_wrapped(),
        }
        self.cutter.ready.drain(..).for_each(|piece| self.block.take(piece));
        if line.is_none() {
            self.block.finish(self.selector.has_begun);
            self.has_ended = true;
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(piece) = self.block.ready.pop_front() {
                if let Some(found) = self.selector.take(piece) {
                    return Some(found);
                }
            }
            if self.has_ended {
                return None;
            }
            if let Err(refusal) = self.read_line() {
                return Some(Err(refusal));
            }
        }
    }
}
