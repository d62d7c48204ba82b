//! Tells a title from the cells of a board that cannot be read. A title is skipped and such cells
//! are refused, so a mistake here could drop a board in silence.
//!
//! Some texts give themselves away, and `holds_cells` finds those. Others may be a title or a row,
//! and are only suspects. If one of them is a row, its board is a row short and is refused for
//! that. If all nine are, then `suspects` sees them mount up.

use super::groups::{count_digits, has_no_given_twice, has_word, is_long};
use super::rows::DELIMITERS;
use crate::common::board::FEWEST_GIVENS;

/// The length of a row that has lost a cell.
const SHORT_ROW: usize = 8;

/// A damaged row still shows this many of its nine cells. `Level 1 - 9 x 9` has only five.
const NEARLY_A_ROW: usize = 7;

/// So many cells are more than half of a row, which is enough if no word stands beside them.
const MOST_OF_A_ROW: usize = 5;

/// The next larger Sudoku has rows of this length, and numbers of two digits in them.
const LARGER_ROW: usize = 16;

/// Whether this text alone shows that it is meant as cells.
pub fn holds_cells(text: &str, groups: &[&str]) -> bool {
    groups.iter().any(|group| is_long(group) || is_packed_row(group))
        || is_mostly_single_cells(text, groups)
        || has_word_for_blanks(groups)
        || has_many_numbers(groups)
}

/// Such as `53..7..O.`. The dots of `3...done` and `Wait...12` only stand between two words.
fn is_packed_row(group: &str) -> bool {
    let is_prose = has_word(group) && group.split('.').filter(|part| !part.is_empty()).count() <= 2;
    group.len() >= SHORT_ROW && group.contains("..") && count_digits(group) > 0 && !is_prose
}

/// Such as `5 3 ? ? 7 ? ? ? ?` or `5,3,NaN,,7,,,,`. Some programs write `-1` for a blank.
fn is_mostly_single_cells(text: &str, groups: &[&str]) -> bool {
    let fields: Vec<&str> =
        text.split(DELIMITERS).map(|field| field.trim_matches(['"', ' '])).collect();
    let parts = if fields.len() >= 9 { &fields } else { groups };
    let widest = if parts.len() >= LARGER_ROW { 2 } else { 1 };
    let is_single = |part: &&str| part.chars().count() <= widest || *part == "-1";
    let singles: Vec<&str> = parts.iter().copied().filter(is_single).collect();

    let fewest = if has_word(text) { NEARLY_A_ROW } else { MOST_OF_A_ROW };
    // A longer text must have as large a share of single cells, or it is prose.
    let is_dense = 9 * singles.len() >= NEARLY_A_ROW * parts.len();
    singles.len() >= fewest && is_dense && singles.iter().any(|single| count_digits(single) > 0)
}

/// Such as `5 3 nan nan 7 nan nan nan nan`: digits, and one word over and over.
fn has_word_for_blanks(groups: &[&str]) -> bool {
    let is_digit = |group: &str| group.len() == 1 && count_digits(group) == 1;
    let others: Vec<&str> = groups.iter().copied().filter(|group| !is_digit(group)).collect();
    let is_one_word = others.windows(2).all(|pair| pair[0] == pair[1]);
    groups.len() >= 9 && others.len() < groups.len() && is_one_word
}

/// Whether the whole numbers have enough digits between them to be the givens of a puzzle, as when
/// 81 cells with a word for each blank are on one line.
fn has_many_numbers(groups: &[&str]) -> bool {
    let digits_of = |group: &&str| {
        let number = group.trim_start_matches('-').trim_end_matches(".0").trim_end_matches('.');
        // One long number, such as an index in an error message, must not be enough alone.
        // So it counts for no more than the givens of a well filled row.
        let digits = count_digits(number).min(MOST_OF_A_ROW);
        if number.chars().all(char::is_numeric) { digits } else { 0 }
    };
    groups.iter().map(digits_of).sum::<usize>() >= FEWEST_GIVENS
}

/// Whether a title could also be a row of an unreadable board. A row may follow a name of one or
/// two words, such as `r1` or `Row 1:`.
pub fn is_suspect(text: &str) -> bool {
    let after_names = text.match_indices(' ').take(2).map(|(at, _)| &text[at + 1..]);
    after_names.chain([text]).any(|row| {
        // The 1 of a blank that is written `-1` is no given.
        let row = &row.replace("-1", "0");
        // Such as `53  7`.
        let has_spaces_for_blanks = row.contains("  ") && !has_word(row);
        // Dates and totals mostly have some digit twice, which a row never has.
        let has_givens = count_digits(row) > 0 && has_no_given_twice(row);
        has_givens && (has_spaces_for_blanks || has_filler_for_blanks(row))
    })
}

/// Such as `53??7????` or `5 3 NA NA 7 NA NA NA NA`. However a blank is spelled, some symbol comes
/// once for each. A sentence repeats its letters too, but it has several different words.
fn has_filler_for_blanks(row: &str) -> bool {
    let mut words: Vec<&str> = row.split(|symbol: char| !symbol.is_alphabetic()).collect();
    words.retain(|word| has_word(word));
    // Blanks that touch, as in `53nannan7nan`, are still the same word.
    words.dedup_by(|word, other| word.starts_with(*other) || other.starts_with(*word));

    let is_given = |symbol: &char| symbol.is_numeric() && *symbol != '0';
    let (givens, mut others): (Vec<char>, Vec<char>) = row.chars().partition(is_given);
    others.retain(|symbol| !symbol.is_whitespace());
    others.sort();
    let blanks = others.chunk_by(char::eq).map(<[char]>::len).max().unwrap_or(0);
    words.len() <= 1 && givens.len() + blanks >= SHORT_ROW
}
