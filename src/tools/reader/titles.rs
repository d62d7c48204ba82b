//! Tells a title from damaged cells. A refusal says more than a closing note can, but it also stops
//! the command. So only what has the very shape of a row or a board is refused here. In doubt a
//! text is a title, and `left_out` still counts its digits.

use super::groups::{count_digits, groups_of, has_no_given_twice, has_word, is_long, width_of};
use super::rows::{DELIMITERS, SHORT_ROW, is_cells};

/// The next larger Sudoku has rows of this length.
const LARGER_ROW: usize = 16;

/// Whether this text alone shows that it is meant as a row.
pub fn is_damaged_row(text: &str, groups: &[&str]) -> bool {
    if has_word(text) {
        return false;
    }
    let parts = parts_of(text, groups);
    // A list of small numbers mostly has some digit twice, which a row of nine never has.
    let may_be_givens = parts.len() >= LARGER_ROW || has_no_given_twice(&text.replace("-1", ""));
    is_packed_row(groups)
        || has_spaces_for_blanks(text, groups)
        || (are_mostly_single_cells(&parts) && may_be_givens)
}

/// Whether a title, such as `80006003` or `5,3,NaN,,7,,,,`, is to blame for a board beside it
/// that is too short. That board is refused either way.
pub fn may_be_a_row(text: &str, groups: &[&str]) -> bool {
    let is_packed = width_of(groups) >= SHORT_ROW && !has_word(text) && has_no_given_twice(text);
    count_digits(text) > 0 && (is_packed || are_mostly_single_cells(&parts_of(text, groups)))
}

/// Such as `8...6...3 <- stuck`, where the remark lacks its `#`.
pub fn begins_with_a_row(text: &str) -> bool {
    let begins_a_remark = |symbol: char| symbol.is_alphabetic() || "<(?".contains(symbol);
    let cells = text.split(begins_a_remark).next().unwrap_or(text);
    count_digits(cells) > 0 && has_no_given_twice(cells) && is_cells(cells, &groups_of(cells))
}

/// Such as 80 cells without a break. Links and hashes can be as long, but they have words in them,
/// and the dotted line of `Chapter 3......45` has few digits.
pub fn is_damaged_board(group: &str) -> bool {
    is_long(group) && count_digits(group) >= 9 && !has_word(group)
}

/// Such as `53..7..O.`, alone on its line or among other rows.
fn is_packed_row(groups: &[&str]) -> bool {
    groups.iter().all(|group| group.len() >= SHORT_ROW)
        && groups.iter().any(|group| group.contains("..") && count_digits(group) > 0)
}

/// What may stand for the cells: a spreadsheet's fields if there are enough, or else the groups.
fn parts_of<'a>(text: &'a str, groups: &[&'a str]) -> Vec<&'a str> {
    let fields: Vec<&str> =
        text.split(DELIMITERS).map(|field| field.trim_matches(['"', ' '])).collect();
    if fields.len() >= SHORT_ROW { fields } else { groups.to_vec() }
}

/// Such as `5 3 ? ? 7 ? ? ? ?` or `5,3,,,7,,,`.
fn are_mostly_single_cells(parts: &[&str]) -> bool {
    // Some programs write `-1` for a blank.
    let is_single = |part: &&str| part.chars().count() <= 1 || *part == "-1";
    let singles: Vec<&str> = parts.iter().copied().filter(is_single).collect();

    let are_most = 4 * singles.len() >= 3 * parts.len();
    parts.len() >= SHORT_ROW && are_most && singles.iter().any(|single| count_digits(single) > 0)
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
