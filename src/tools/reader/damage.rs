//! Tells damaged cells from a title, and says what is wrong with them. A refusal stops the command,
//! so only the very shape of a row or a board counts as damaged. In doubt a text is a title.

use super::cell::Cell;
use super::groups::{cells_of, count_digits, groups_of, has_no_given_twice, has_word};
use super::groups::{is_long, width_of};
use super::passage::quote_of;
use super::rows::{Certainty, DELIMITERS, SHORT_ROW, cell_in_field, cells_in};
use crate::common::format::escaped;

pub const NOT_UTF_8: &str = "is not UTF-8 text; save it as UTF-8";

/// The next larger Sudoku has rows of this length.
const LARGER_ROW: usize = 16;

/// Such as 80 cells without a break. Links and hashes can be as long, but they have words in them,
/// and the dotted line of `Chapter 3......45` has few digits.
pub fn is_damaged_board(group: &str) -> bool {
    is_long(group) && count_digits(group) >= 9 && !has_word(group)
}

/// How sure it is that a text is meant as a row. `None` says that it is a plain title.
pub fn certainty_of(text: &str, groups: &[&str]) -> Option<Certainty> {
    let single_cells = single_cells(text, groups);
    let has_dots = groups.iter().all(|group| group.len() >= SHORT_ROW)
        && groups.iter().any(|group| group.contains("..") && count_digits(group) > 0);
    // A list of small numbers mostly has some digit twice, which a row of nine never has.
    let may_be_givens = |count| count >= LARGER_ROW || has_no_given_twice(&text.replace("-1", ""));
    let is_wordless = !has_word(text) && count_digits(text) > 0;
    let is_packed = is_wordless && width_of(groups) >= SHORT_ROW && has_no_given_twice(text);

    if is_wordless
        && (has_dots
            || has_spaces_for_blanks(text, groups)
            || single_cells.is_some_and(may_be_givens))
    {
        Some(Certainty::Sure)
    } else if has_a_remark(text) {
        Some(Certainty::Likely)
    } else {
        (is_packed || single_cells.is_some()).then_some(Certainty::Possible)
    }
}

/// Such as `8...6...3 <- stuck`. The time `12.345678ms` has too few blanks for a puzzle's row.
fn has_a_remark(text: &str) -> bool {
    let begins_a_remark = |symbol: char| symbol.is_alphabetic() || "<(?".contains(symbol);
    let start = text
        .split(|it| begins_a_remark(it) && Cell::from_symbol(it).is_none())
        .next()
        .unwrap_or(text);
    let givens = start.matches(|symbol| matches!(symbol, '1'..='9')).count();
    (1..8).contains(&givens) && cells_in(start, &groups_of(start)).is_some()
}

/// How many fields or groups the text has, if they are enough for a row and most are one symbol.
fn single_cells(text: &str, groups: &[&str]) -> Option<usize> {
    let fields = Vec::from_iter(text.split(DELIMITERS).map(|field| field.trim().trim_matches('"')));
    let parts = if fields.len() >= SHORT_ROW { &fields } else { groups };
    // Some programs write `-1` for a blank.
    let singles = || parts.iter().filter(|part| part.chars().count() <= 1 || **part == "-1");
    let are_most = parts.len() >= SHORT_ROW && 4 * singles().count() >= 3 * parts.len();
    (are_most && singles().any(|single| count_digits(single) > 0)).then_some(parts.len())
}

/// Such as `53  7   9` or `| 5 3   |   7   |     9 |`. Numbers in aligned columns look much the
/// same, so the text must have just the nine places of a row, with or without a space after each.
fn has_spaces_for_blanks(text: &str, groups: &[&str]) -> bool {
    if !text.contains("  ") || groups.len() < 3 || !has_no_given_twice(text) {
        return false;
    }
    let row = text.replace(['│', '║', '┃'], "|").replace("| ", "").replace('|', "");
    let is_spaced = |row: &str| row.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    let has_nine_places =
        |row: &str| row.len() == 9 || (matches!(row.len(), 17 | 18) && is_spaced(row));
    row.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9'))
        && (has_nine_places(&row) || has_nine_places(row.trim()))
}

/// Why a text is neither a row nor a board.
pub fn flaw_of(text: &str) -> String {
    let groups = &groups_of(text);
    let foreign = || groups.iter().copied().filter(|group| cells_of(&[group]).is_none());
    let word = foreign().find(|group| has_word(group)).or_else(|| too_wide(text, groups));
    let symbol = foreign().flat_map(str::chars).find(|&it| Cell::from_symbol(it).is_none());
    let has_only_givens = groups.concat().chars().all(|symbol| matches!(symbol, '1'..='9'));
    let has_a_hole = ["  ", "| |", "||"].iter().any(|hole| text.trim().contains(hole));
    match (word, symbol, width_of(groups)) {
        (_, Some(char::REPLACEMENT_CHARACTER), _) => NOT_UTF_8.into(),
        (Some(word), ..) => format!("holds {}, which is not a cell", escaped(&quote_of(word))),
        (_, Some(letter), _) if letter.is_alphabetic() => format!("holds the letter {letter}"),
        (_, Some(symbol), _) => format!("holds {symbol:?}"),
        (.., count @ ..9) if has_only_givens && has_a_hole => {
            format!("fills {count} of 9 cells, and a blank cannot be only spaces")
        }
        (.., count @ (9 | 81)) => format!("has {count} cells in uneven groups"),
        (.., 1) => "has 1 cell".into(),
        (.., count) => format!("has {count} cells"),
    }
}

/// Where cells are written one by one, as in `0,2,11,0` or `5 3 -1`, a wider group is one wrong
/// cell, and must not be counted as several. They are written so if the text has an empty field,
/// or if most groups are narrower than the three cells of a box.
fn too_wide<'a>(text: &str, groups: &[&'a str]) -> Option<&'a str> {
    let narrow = groups.iter().filter(|group| width_of(&[group.trim_end_matches(".0")]) < 3);
    let has_empty_field = text.trim().split_terminator(DELIMITERS).any(str::is_empty);
    let are_one_by_one = has_empty_field || 2 * narrow.count() > groups.len();

    let wide = groups.iter().copied().filter(|group| are_one_by_one && width_of(&[group]) > 1);
    // A field may hold `5.0`, so such a group is blamed only if no other is.
    wide.min_by_key(|group| cell_in_field(group).is_some())
}
