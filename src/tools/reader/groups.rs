//! A group is what stands between separators. The groups of `"53." | ".7."` are `53.` and `.7.`,
//! and those of `Puzzle 12: easy` are `Puzzle`, `12` and `easy`.

use super::cell::Cell;
use crate::common::board::FEWEST_GIVENS;

pub const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// The groups of a text. The name of a call such as `list(` or `vec!` is left out. An empty string
/// between commas is an empty group, but the one in `.split("")` is not.
pub fn groups_of(text: &str) -> Vec<&str> {
    let mut groups = Vec::new();
    let mut follows_a_method = false;
    for part in text.split_inclusive(['(', '!', ',']) {
        let argument = part.trim_matches([' ', '\t', '\n', ',', ')']);
        if matches!(argument, "\"\"" | "''") && !(follows_a_method && part.contains(')')) {
            groups.push("");
        }
        groups.extend(part.split(is_separator).filter(|group| !group.is_empty()));
        let call = part.strip_suffix(['(', '!']).unwrap_or("");
        let name = groups.pop_if(|last| call.ends_with(*last) && may_name_a_call(last));
        follows_a_method = name.is_some_and(|name| name.starts_with('.'));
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
pub fn cells_of(groups: &[&str]) -> Option<Vec<Cell>> {
    let mut cells = Vec::with_capacity(groups.iter().map(|group| group.len()).sum());
    for group in groups {
        if let Some(cell) = Cell::from_word(group) {
            cells.push(cell);
            continue;
        }
        for symbol in group.chars() {
            cells.push(Cell::from_symbol(symbol)?);
        }
    }
    Some(cells)
}

/// How many cells these groups stand for: three for `53.`, but only one for `null`.
pub fn width_of(groups: &[&str]) -> usize {
    let width = |group: &&str| match Cell::from_word(group) {
        Some(_) => 1,
        None => group.chars().count(),
    };
    groups.iter().map(width).sum()
}

/// Look-alikes such as `５` count too, so that a board of them is noticed.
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

/// Whether a text is as long as a board, if perhaps a damaged one.
pub fn is_long(text: &str) -> bool {
    // The second way finds a board whose blanks are of a kind that we do not know, as in
    // `53··7····6··...`, even if it has lost one of its 81 cells.
    let digits = count_digits(text);
    digits + text.matches('.').count() > 81 / 2 || (text.len() >= 80 && digits >= FEWEST_GIVENS)
}
