//! Step 4 picks the puzzles. A pasted page also has answers and a program's prints, which look
//! just like puzzles. A label alone does not make a board one of those: unless the board is full,
//! it must also agree with the puzzle before it. Whatever is left out goes into the notes.

use super::labels::Label;
use super::notes::Notes;
use super::piece::{Bracket, Piece, Puzzle};
use super::refusal::Refusal;
use crate::common::board::{BLANK, Board, FEWEST_GIVENS, blanks_of, first_clash, is_full};

/// Published puzzles seldom have more givens than this.
const MOST_GIVENS: usize = 40;

/// Two unrelated puzzles hardly ever have this many givens in common.
const BEYOND_CHANCE: usize = 5;

#[derive(Default)]
pub struct Selector {
    /// Before the first puzzle or refusal, there is nothing to be an answer to.
    pub has_begun: bool,
    last_puzzle: Option<Board>,
    /// The label that speaks of the text in hand. That of an answer speaks of the next board, or of
    /// all that is in the brackets after it.
    label: Option<Label>,
    has_had_empty_line: bool,
    /// How many of the open brackets were opened after the last puzzle, and after the label.
    brackets_since_puzzle: usize,
    brackets_since_label: usize,
    pub notes: Notes,
}

impl Selector {
    pub fn take(&mut self, piece: Piece) -> Option<Result<Puzzle, Refusal>> {
        match piece {
            Piece::Board(found) => return self.take_board(found).map(Ok),
            // A faulty program can print or return anything, and that must not stop the reading.
            Piece::Refused(refusal)
                if self.label == Some(Label::Prints) || self.is_inside_an_answer() =>
            {
                self.notes.pass_over(refusal.passage);
            }
            Piece::Refused(refusal) => {
                self.has_begun = true;
                return Some(Err(refusal));
            }
            Piece::Title(passage, label) => {
                self.take_label(label);
                self.notes.pass_over(passage);
            }
            Piece::Code(passage) => return self.take(Piece::Title(passage, None)),
            Piece::Aside(passage) => self.notes.pass_over(passage),
            Piece::Bracket { kind, .. } => self.take_bracket(kind),
            Piece::EmptyLine => self.has_had_empty_line = true,
            Piece::Row(_) | Piece::Frame => {}
        }
        None
    }

    fn take_board(&mut self, found: Puzzle) -> Option<Puzzle> {
        self.notes.end_passage();
        let board = &found.board;
        let agrees = || self.last_puzzle.as_ref().is_some_and(|puzzle| agrees(board, puzzle));
        // In a file of records such as `{"output": "53..7..."}`, one is no answer to another.
        let is_in_a_new_record = self.brackets_since_puzzle > self.brackets_since_label;
        let is_left_out = match self.label {
            None | Some(Label::Input) => false,
            Some(Label::Mention) => is_full(board) && agrees(),
            Some(Label::Answer | Label::Result) => {
                is_full(board) || (agrees() && !is_in_a_new_record)
            }
            // A program may also print a table of counts or flags. That is known by its clashes.
            Some(Label::Prints) => is_full(board) || agrees() || first_clash(board).is_some(),
        };
        if is_left_out {
            self.notes.answers.add(found.line, found.line);
            if self.label != Some(Label::Prints) && !self.is_inside_an_answer() {
                self.label = None;
            }
            return None;
        }
        self.last_puzzle.get_or_insert_default().clone_from(board);
        (self.has_begun, self.label, self.brackets_since_puzzle) = (true, None, 0);
        Some(found)
    }

    fn take_label(&mut self, label: Option<Label>) {
        if self.label == Some(Label::Prints) {
            // A program can print titles too, even `Input:`. So its prints go on until the page's
            // next result, or until a new input that is set off by an empty line.
            if label != Some(Label::Result)
                && !(label == Some(Label::Input) && self.has_had_empty_line)
            {
                return;
            }
            // Prints may be cut off with their brackets still open.
            self.brackets_since_puzzle = 0;
        }
        if self.has_begun && !self.is_inside_an_answer() {
            (self.label, self.brackets_since_label, self.has_had_empty_line) = (label, 0, false);
        }
    }

    fn take_bracket(&mut self, bracket: Bracket) {
        if bracket == Bracket::Closing
            && self.is_inside_an_answer()
            && self.brackets_since_label == 1
        {
            self.label = None;
        }
        for count in [&mut self.brackets_since_puzzle, &mut self.brackets_since_label] {
            *count = count.saturating_add_signed(bracket.step());
        }
    }

    fn is_inside_an_answer(&self) -> bool {
        matches!(self.label, Some(Label::Answer | Label::Result)) && self.brackets_since_label > 0
    }
}

/// A wrong answer can erase or overwrite some givens, so it agrees with its puzzle unless most of
/// the cells that both fill differ. In unrelated boards, about eight in nine of those cells do.
fn agrees(board: &Board, puzzle: &Board) -> bool {
    let pairs = board.concat().into_iter().zip(puzzle.concat());
    let both_filled = pairs.filter(|&(digit, given)| digit != BLANK && given != BLANK);
    let (same, different): (Vec<_>, Vec<_>) =
        both_filled.partition(|(digit, given)| digit == given);
    // Two sparse puzzles may overlap in only a cell or two, and then agree by chance.
    let digits = |board: &Board| 81 - blanks_of(board).count();
    let may_be_a_puzzle = (FEWEST_GIVENS..=MOST_GIVENS).contains(&digits(board));
    let may_be_chance = may_be_a_puzzle && same.len() < BEYOND_CHANCE.min(digits(puzzle));
    same.len() >= different.len() && !may_be_chance
}
