//! Stage 5 picks the puzzles. A pasted page also has answers and a program's prints, which look
//! just like puzzles. Two rules keep a puzzle from being lost among them:
//!
//! 1. A label alone is not enough. A board with blanks is an answer only if it also agrees with
//!    the puzzle before it.
//! 2. Whatever is left out is counted, so that the user can be told.

use super::assemble::Part;
use super::grid::{Puzzle, agrees};
use super::labels::Label;
use super::left_out::LeftOut;
use super::pieces::Bracket;
use super::refusal::Refusal;
use crate::common::board::{Board, first_clash, is_full};

/// What the labels so far say about the text in hand.
#[derive(Clone, Copy, Default)]
enum Section {
    #[default]
    Puzzles,
    /// The last title mentioned an answer.
    Mention,
    /// The last title was a plain label, which speaks of the next board.
    Answer,
    /// A bracket followed such a label, which then speaks of all that is inside.
    AnswerInBrackets { depth: usize },
    /// Under `Stdout`.
    Prints { has_had_empty_line: bool },
}

#[derive(Default)]
pub struct Selector {
    last_puzzle: Option<Board>,
    section: Section,
    /// How many of the open brackets were opened after the last puzzle.
    new_brackets: usize,
    pub left_out: LeftOut,
}

impl Selector {
    pub fn take(&mut self, part: Part) -> Result<Option<Puzzle>, Refusal> {
        match part {
            Part::Board(board) => return Ok(self.take_board(board)),
            Part::Unreadable(refusal) => self.forgive(refusal)?,
            Part::Title(label) => self.take_label(label),
            Part::PassedOver(passage) => self.left_out.passed_over.add(passage),
            Part::Bracket(Bracket::Opening) => self.open_bracket(),
            Part::Bracket(Bracket::Closing) => self.close_bracket(),
            Part::EmptyLine => {
                if let Section::Prints { has_had_empty_line } = &mut self.section {
                    *has_had_empty_line = true;
                }
            }
        }
        Ok(None)
    }

    // ---- What is left out ------------------------------------------------------------------

    fn take_board(&mut self, found: Puzzle) -> Option<Puzzle> {
        self.left_out.end_passage();
        if self.is_answer_or_print(&found.board) {
            self.left_out.answers.add(found.line, found.line);
            if matches!(self.section, Section::Mention | Section::Answer) {
                self.section = Section::Puzzles;
            }
            return None;
        }
        self.last_puzzle.get_or_insert_default().clone_from(&found.board);
        self.section = Section::Puzzles;
        self.new_brackets = 0;
        Some(found)
    }

    fn is_answer_or_print(&self, board: &Board) -> bool {
        let Some(puzzle) = &self.last_puzzle else {
            return false;
        };
        match self.section {
            Section::Puzzles => false,
            Section::Mention => is_full(board) && agrees(board, puzzle),
            Section::Answer | Section::AnswerInBrackets { .. } => {
                is_full(board) || (agrees(board, puzzle) && !self.is_in_a_new_record())
            }
            // A program may also print a table of counts or flags. That is known by its clashes.
            Section::Prints { .. } => {
                is_full(board) || agrees(board, puzzle) || first_clash(board).is_some()
            }
        }
    }

    /// Whether the label stands in brackets that do not hold the puzzle. In a file of records such
    /// as `{"output": "53..7..."}`, one record is no answer to another, however alike they are.
    fn is_in_a_new_record(&self) -> bool {
        match self.section {
            Section::AnswerInBrackets { depth } => self.new_brackets > depth,
            _ => self.new_brackets > 0,
        }
    }

    /// A faulty program can print or return anything, and that must not stop the reading.
    fn forgive(&self, refusal: Refusal) -> Result<(), Refusal> {
        match self.section {
            Section::Prints { .. } | Section::AnswerInBrackets { .. } => Ok(()),
            _ => Err(refusal),
        }
    }

    // ---- Where the sections begin and end --------------------------------------------------

    fn take_label(&mut self, label: Label) {
        match self.section {
            // Before the first puzzle, there is nothing to be an answer to.
            _ if self.last_puzzle.is_none() => return,
            Section::AnswerInBrackets { .. } => return,
            // A program can print titles too, even `Input:`. So its prints go on until the page's
            // next result, or until a new input that is set off by an empty line.
            Section::Prints { has_had_empty_line } => {
                let is_new_input = label == Label::Input && has_had_empty_line;
                if label != Label::Result && !is_new_input {
                    return;
                }
                // Prints may be cut off with their brackets still open.
                self.new_brackets = 0;
            }
            _ => {}
        }
        self.section = match label {
            Label::None | Label::Input => Section::Puzzles,
            Label::Mention => Section::Mention,
            Label::Answer | Label::Result => Section::Answer,
            Label::Prints => Section::Prints { has_had_empty_line: false },
        };
    }

    fn open_bracket(&mut self) {
        self.new_brackets += 1;
        match &mut self.section {
            Section::Answer => self.section = Section::AnswerInBrackets { depth: 1 },
            Section::AnswerInBrackets { depth } => *depth += 1,
            _ => {}
        }
    }

    fn close_bracket(&mut self) {
        self.new_brackets = self.new_brackets.saturating_sub(1);
        match &mut self.section {
            Section::AnswerInBrackets { depth: 1 } => self.section = Section::Puzzles,
            Section::AnswerInBrackets { depth } => *depth -= 1,
            _ => {}
        }
    }
}
