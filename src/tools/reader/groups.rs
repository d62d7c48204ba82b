//! A group is what stands between separators. The groups of `"53." | ".7."` are `53.` and `.7.`,
//! and those of `Puzzle 12: easy` are `Puzzle`, `12` and `easy`.

use super::cell::RawCell;
use crate::common::board::FEWEST_GIVENS;

/// The digits of the largest `u64`, which a panic's message may show as an index.
const LONGEST_NUMBER: usize = 20;

/// The groups of a text. The name of a call such as `list(` or `vec!` is left out, and an empty
/// string between commas is an empty group.
pub fn groups_of(text: &str) -> Vec<&str> {
    let mut groups = Vec::new();
    for part in text.split_inclusive(['(', '!', ',']) {
        if matches!(part.trim_matches([' ', '\t', ',', ')']), "\"\"" | "''") {
            groups.push("");
        }
        groups.extend(part.split(is_separator).filter(|group| !group.is_empty()));
        if let Some(call) = part.strip_suffix(['(', '!']) {
            groups.pop_if(|last| call.ends_with(*last) && may_name_a_call(last));
        }
    }
    groups
}

fn is_separator(symbol: char) -> bool {
    match symbol {
        ',' | ';' | ':' | '|' | '!' | '<' | '>' | '=' | '(' | ')' | '\\' | '，' | '：' => true,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => true,
        // These are the characters that boxes are drawn with.
        '─'..='╿' => true,
        _ => symbol.is_whitespace(),
    }
}

/// The `53x` of `53x!x7x!xxx` is no name, and neither is a spreadsheet's error such as `#REF!`.
fn may_name_a_call(group: &str) -> bool {
    group.contains(char::is_alphabetic)
        && cells_of(&[group]).is_none()
        && !is_long(group)
        && !group.starts_with('#')
}

/// All the cells of these groups, or `None` if they hold anything else.
pub fn cells_of(groups: &[&str]) -> Option<Vec<RawCell>> {
    let mut cells = Vec::with_capacity(groups.iter().map(|group| group.len()).sum());
    for group in groups {
        if let Some(cell) = RawCell::from_word(group) {
            cells.push(cell);
            continue;
        }
        for symbol in group.chars() {
            cells.push(RawCell::from_symbol(symbol)?);
        }
    }
    Some(cells)
}

/// How many cells these groups stand for: three for `53.`, but only one for `null`.
pub fn width_of(groups: &[&str]) -> usize {
    let width = |group: &&str| match RawCell::from_word(group) {
        Some(_) => 1,
        None => group.chars().count(),
    };
    groups.iter().map(width).sum()
}

/// Look-alikes such as `５` count too, so that a board of them is refused and not skipped.
pub fn count_digits(text: &str) -> usize {
    text.chars().filter(|symbol| symbol.is_numeric()).count()
}

/// This is true of every row, and of few lines of totals.
pub fn has_no_given_twice(text: &str) -> bool {
    ('1'..='9').all(|digit| text.matches(digit).count() <= 1)
}

/// A word has two different letters side by side, so `53xx7xxxx` has none.
pub fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}

/// Whether a text has so many digits and dots that it must be meant as a board, if perhaps a
/// damaged one. An id such as `550e8400-e29b-41d4-a716-446655440000` is known by its four dashes.
pub fn is_long(text: &str) -> bool {
    let digits = count_digits(text);
    let is_id = text.matches('-').count() == 4;
    let outgrows_a_number = digits + text.matches('.').count() > LONGEST_NUMBER && !is_id;
    // This finds a board whose blanks are of a kind that we do not know, as in `53??7????6??...`,
    // even if it has lost one of its 81 cells.
    let has_the_size_of_a_board = text.len() >= 80 && digits >= FEWEST_GIVENS;
    outgrows_a_number || has_the_size_of_a_board
}
