//! Many solvers search in a grid of numbers, and copy it back whether or not the search succeeded.
//! A blank that they leave comes back as `'0'`. Others really write a 0, as if it were a digit.

use super::inquiry::Inquiry;
use crate::common::board::{BLANK, Board};
use crate::common::known::example_without;

pub const ZERO: char = '0';

pub const TAKEN_FOR_BLANKS: &str =
    "Your code also gives '0' where no digit fits, so each '0' is taken for a blank that was left.";

/// One board tells the two kinds apart. No digit fits in any of its blanks, and its first two are
/// peers. So a solver that takes 0 for a digit, and tests it, writes it in at most one of those.
pub fn are_blanks(inquiry: &Inquiry) -> bool {
    let mut hopeless = example_without("r1c1 r1c2 r2c7 r4c9 r9c3");
    (hopeless[0][2], hopeless[0][8]) = ('5', '3');
    inquiry.wrong_answer_to(hopeless).is_some_and(|answer| answer[0][..2] == [ZERO; 2])
}

pub fn as_blanks(answer: &Board) -> Board {
    let blanked = |&symbol: &char| if symbol == ZERO { BLANK } else { symbol };
    answer.iter().map(|row| row.iter().map(blanked).collect()).collect()
}
