//! Keeps count of what was left out although it may be a board, for the closing note.

use crate::common::format::joined;
use std::ops::RangeInclusive;

/// How many boards of each kind the note gives the line of.
const LINES_SHOWN: usize = 5;

/// A number of 81 digits has the exponent 80. Each blank at the start of the board takes one off,
/// and a puzzle does not begin with half of its cells blank.
const EXPONENTS: RangeInclusive<u8> = 40..=80;

#[derive(Default)]
pub struct LeftOut {
    pub answers: Tally,
    pub in_comments: Tally,
    pub rounded: Tally,
    /// The first line where an answer or a print had cells that made no board.
    pub first_unreadable: Option<usize>,
}

#[derive(Default)]
pub struct Tally {
    count: usize,
    /// Where the first few began.
    first_lines: Vec<usize>,
}

impl LeftOut {
    /// Such as `left out 2 boards as answers or prints, at lines 9, 11`.
    pub fn note(&self) -> Option<String> {
        let rounded = "such as 5.3E+80, which is what a spreadsheet makes of 81 digits unless \
                       their column is formatted as text";
        let clauses = [
            self.answers.clause("board as an answer or a print", "boards as answers or prints"),
            self.in_comments.clause("board in a comment", "boards in comments"),
            self.rounded.clause(&format!("number {rounded}"), &format!("numbers {rounded}")),
            self.first_unreadable.map(|line| {
                format!("unreadable cells in an answer or a print, first at line {line}")
            }),
        ];
        let clauses: Vec<String> = clauses.into_iter().flatten().collect();
        (!clauses.is_empty()).then(|| format!("left out {}", clauses.join(", and ")))
    }
}

impl Tally {
    pub fn add(&mut self, line: usize) {
        self.count += 1;
        if self.first_lines.len() < LINES_SHOWN {
            self.first_lines.push(line);
        }
    }

    fn clause(&self, singular: &str, plural: &str) -> Option<String> {
        let mut lines = self.first_lines.clone();
        // Boards that share a line need it said only once.
        lines.dedup();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        let place = format!("at {noun} {}", joined(&lines, ", "));
        match self.count {
            0 => None,
            1 => Some(format!("1 {singular}, {place}")),
            count @ ..=LINES_SHOWN => Some(format!("{count} {plural}, {place}")),
            count => Some(format!("{count} {plural}, the first {place}")),
        }
    }
}

/// Such as `5.3E+80`. A spreadsheet takes a board of 81 digits for a number, and rounds it.
pub fn has_rounded_board(text: &str) -> bool {
    text.match_indices('+').any(|(at, _)| {
        let digits = text[at + 1..].split(|symbol: char| !symbol.is_ascii_digit()).next();
        let exponent = digits.and_then(|digits| digits.parse().ok());
        let mantissa = text[..at].strip_suffix(['E', 'e']).unwrap_or("");
        mantissa.ends_with(char::is_numeric) && exponent.is_some_and(|n| EXPONENTS.contains(&n))
    })
}
