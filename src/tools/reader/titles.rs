//! Tells a title from the cells of a board that cannot be read. A title is skipped and such cells
//! are refused, so a mistake here could drop a board in silence.
//!
//! Not every damaged row has to be caught. If one passes for a title, then its board is a row
//! short and is refused for that. What must be caught is a board that is unreadable all through.

use super::groups::{count_digits, has_no_given_twice, has_word, is_long};
use super::rows::DELIMITERS;
use crate::common::board::FEWEST_GIVENS;

/// Whether this text alone shows that it is meant as cells.
pub fn holds_cells(text: &str, groups: &[&str]) -> bool {
    groups.iter().any(|group| is_long(group) || is_packed_row(group))
        || is_mostly_single_cells(text, groups)
        || has_word_for_blanks(groups)
        || has_many_numbers(groups)
}

/// Such as `5.3E+80`. A spreadsheet takes a board of 81 digits for a number, and rounds it. Each
/// blank at the start of the board takes one off the exponent.
pub fn has_rounded_board(text: &str) -> bool {
    text.match_indices('+').any(|(at, _)| {
        let digits = text[at + 1..].split(|symbol: char| !symbol.is_ascii_digit()).next();
        let mantissa = text[..at].strip_suffix(['E', 'e']).unwrap_or("");
        mantissa.ends_with(char::is_numeric) && matches!(digits.map(str::parse), Some(Ok(40..=80)))
    })
}

/// Such as `53..7..O.`, but not `3...done`.
fn is_packed_row(group: &str) -> bool {
    let is_prose = has_word(group) && group.split('.').filter(|part| !part.is_empty()).count() <= 2;
    group.len() >= 8 && group.contains("..") && count_digits(group) > 0 && !is_prose
}

/// Such as `5 3 ? ? 7 ? ? ? ?` or `5,3,NaN,,7,,,,`, but not `Level 1 - 9 x 9`.
fn is_mostly_single_cells(text: &str, groups: &[&str]) -> bool {
    let fields: Vec<&str> =
        text.split(DELIMITERS).map(|field| field.trim_matches(['"', ' '])).collect();
    let parts = if fields.len() >= 9 { &fields } else { groups };
    let is_single = |part: &&str| {
        part.chars().count() <= 1 || *part == "-1" || (parts.len() >= 16 && part.len() == 2)
    };
    let singles: Vec<&str> = parts.iter().copied().filter(is_single).collect();

    let fewest = if has_word(text) { 7 } else { 5 };
    let are_most = 4 * singles.len() > 3 * parts.len();
    singles.len() >= fewest && are_most && singles.iter().any(|single| count_digits(single) > 0)
}

/// Such as `5 3 nan nan 7 nan nan nan nan`: digits, and one word over and over.
fn has_word_for_blanks(groups: &[&str]) -> bool {
    let is_digit = |group: &str| group.len() == 1 && count_digits(group) == 1;
    let others: Vec<&str> = groups.iter().copied().filter(|group| !is_digit(group)).collect();
    let is_one_word = others.windows(2).all(|pair| pair[0] == pair[1]);
    groups.len() >= 9 && others.len() < groups.len() && is_one_word
}

/// Whether the whole numbers have enough digits between them to be the givens of a puzzle. One
/// long number, such as an index in an error message, counts for no more than five.
fn has_many_numbers(groups: &[&str]) -> bool {
    let digits_of = |group: &&str| {
        let number = group.trim_start_matches('-').trim_end_matches(".0").trim_end_matches('.');
        if number.chars().all(char::is_numeric) { count_digits(number).min(5) } else { 0 }
    };
    groups.iter().map(digits_of).sum::<usize>() >= FEWEST_GIVENS
}

/// Whether a title could also be one row of an unreadable board, as `53  7` and `Row 1: 53` could.
/// It takes several such titles to be refused.
pub fn may_be_a_row(text: &str, groups: &[&str]) -> bool {
    if count_digits(text) == 0 || is_small_number(text) {
        return false;
    }
    let is_named_row = groups.first().is_some_and(|name| name.to_lowercase().starts_with("row"));
    let looks_like_a_row = !has_word(text)
        || text.matches('|').count() >= 8
        || groups.windows(2).any(|pair| pair[0] == pair[1] && has_word(pair[0]))
        || has_nine_in_even_groups(groups)
        || has_spaces_for_blanks(text);
    is_named_row
        || groups.iter().any(|group| is_packed_with_a_filler(group))
        || (looks_like_a_row && !has_date_or_amount(text))
}

/// Such as `53NANA7NANANANA`: nine cells, of which the blanks are all spelled alike.
fn is_packed_with_a_filler(group: &str) -> bool {
    let from_first_blank = group.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    // The filler may be the first two, three or four symbols from there.
    let mut fillers = (2..=4).filter_map(|length| from_first_blank.get(..length));
    fillers.any(|filler| {
        let row = group.replace(filler, "0");
        row.len() == 9 && count_digits(&row) == 9 && has_no_given_twice(&row)
    })
}

/// Such as `first: 53  7`.
fn has_spaces_for_blanks(text: &str) -> bool {
    // This is the run of digits and spaces with which the text ends.
    let row = text.rsplit(|symbol| !matches!(symbol, ' ' | '1'..='9')).next().unwrap_or("").trim();
    row.contains("  ") && has_no_given_twice(row)
}

/// Such as `first: 53??7????` or `first: 530 070 000`.
fn has_nine_in_even_groups(groups: &[&str]) -> bool {
    let is_row = |groups: &[&str], width: usize| {
        groups.iter().all(|group| group.chars().count() == width && !has_word(group))
            && has_no_given_twice(&groups.concat())
    };
    groups.windows(1).any(|one| is_row(one, 9)) || groups.windows(3).any(|three| is_row(three, 3))
}

/// Such as `2024` or `12.`, with nothing around it.
fn is_small_number(text: &str) -> bool {
    let number = text.trim_end_matches(['.', ')', ':']);
    number.len() <= 4 && number.chars().all(|symbol| symbol.is_ascii_digit())
}

/// Such as `6 / 7`, `15%`, `2024-01-03` or `1,234`. The last two have a mark between a digit and
/// two to four more.
fn has_date_or_amount(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', ':', '.', ',']).collect();
    let is_one_number = |pair: &[&str]| {
        let digits_after = pair[1].chars().take_while(char::is_ascii_digit).count();
        pair[0].ends_with(char::is_numeric) && (2..=4).contains(&digits_after)
    };
    text.contains(['/', '%']) || parts.windows(2).any(is_one_number)
}
