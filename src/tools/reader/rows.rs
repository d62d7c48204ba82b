//! The two ways to write the cells of a row, or all 81 of a board: in fields, or in groups.

use super::cell::RawCell;
use super::groups::{cells_of, count_digits, groups_of, has_no_given_twice, has_word, width_of};
use super::refusal::Flaw;
use super::strip::Strip;

/// The length of a row that has lost a cell.
pub const SHORT_ROW: usize = 8;

/// What spreadsheets put between fields.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The cells of a line from a spreadsheet, such as `5,3,,,7,,,,`, which has one cell or nothing
/// in each field. The empty fields at its ends may be a margin, so there can be more than nine.
pub fn in_fields(text: &str) -> Option<Vec<RawCell>> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
    let mut cells = Vec::new();
    let mut are_all_empty_so_far = true;
    for field in text.split(delimiter) {
        let field = field.trim().trim_matches(['"', ' ']);
        let row_name = RawCell::from_row_name(field).filter(|_| are_all_empty_so_far);
        cells.push(row_name.or_else(|| cell_in_field(field))?);
        are_all_empty_so_far &= field.is_empty();
    }
    if cells.len() <= 9 && cells.iter().any(|cell| matches!(cell, RawCell::Letter(_))) {
        // There is no room for a row's name here, so this is a title such as `A,,,,,,,,`.
        return None;
    }
    // Without an empty field inside it, a line like `1,2,3` may be a title, or a board in groups.
    let has_hole = cells.len() >= SHORT_ROW
        && !are_all_empty_so_far
        && cells[1..cells.len() - 1].contains(&RawCell::EmptyField);
    (has_hole || Strip::new(&cells).fits_a_row()).then_some(cells)
}

/// Whether this is a row with an empty field, other than the one after a closing comma.
pub fn has_empty_fields(text: &str) -> bool {
    // Most lines of an array have one cell, and counting is quicker than reading them.
    let delimiters = text.bytes().filter(|&byte| DELIMITERS.contains(&char::from(byte)));
    delimiters.count() >= SHORT_ROW
        && in_fields(text)
            .is_some_and(|cells| cells[..cells.len() - 1].contains(&RawCell::EmptyField))
}

/// A program that keeps its digits as fractions writes `5.0` for 5.
fn cell_in_field(field: &str) -> Option<RawCell> {
    if field.is_empty() {
        return Some(RawCell::EmptyField);
    }
    let symbol = field.strip_suffix(".0").unwrap_or(field).parse().ok()?;
    RawCell::from_symbol(symbol)
}

/// The 9 or 81 cells of a text such as `53. .7. ...` or `5 3 . | . 7 . | . . .`. The groups must
/// be even, and so must the parts between bars, because an uneven one shows that a cell has
/// slipped. A row may have a tenth cell in front, which numbers or names it.
pub fn in_groups(text: &str, groups: &[&str]) -> Option<Vec<RawCell>> {
    let has_margin = width_of(groups) == 10 && width_of(&groups[..1]) == 1;
    let (margin, groups) = groups.split_at(usize::from(has_margin));
    let mut cells = cells_of(groups).filter(|cells| matches!(cells.len(), 9 | 81))?;

    let group_widths = groups.iter().map(|group| width_of(&[group]));
    let part_widths = text.split(['|', ';']).map(|part| width_of(&groups_of(part)));
    // The part that holds a row's name need not be as wide as the others.
    let is_even = are_equal(group_widths)
        && (!text.contains(['|', ';'])
            || are_equal(part_widths.filter(|&width| width > 0).skip(margin.len())));
    // `5.0,3.0,,,70.,,,,` is a damaged row of a spreadsheet, and not three groups of three.
    let is_from_a_spreadsheet = groups.len() == 3 && text.split(DELIMITERS).count() >= 9;
    if !is_even || is_from_a_spreadsheet || is_date(text) {
        return None;
    }
    if let [name] = margin {
        cells.insert(0, RawCell::from_row_name(name).or_else(|| cells_of(margin)?.pop())?);
    }
    Some(cells)
}

/// Whether the text is cells in either of the two ways.
pub fn is_cells(text: &str, groups: &[&str]) -> bool {
    in_fields(text).is_some() || in_groups(text, groups).is_some()
}

/// Such as `3.01.2024` or `2024-1-15`, which are as long as a row. But a row has no digit twice.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.trim().split(['.', '-']).collect();
    let is_year = |part: &&str| part.len() == 4 && part.starts_with("20");
    let is_number = |part: &&str| !part.is_empty() && count_digits(part) == part.len();
    parts.len() == 3
        && parts.iter().all(is_number)
        && parts.iter().any(is_year)
        && !has_no_given_twice(text)
}

fn are_equal(mut widths: impl Iterator<Item = usize>) -> bool {
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}

/// Why a text is neither a row nor a board.
pub fn flaw_of(text: &str) -> Flaw {
    let groups = &groups_of(text);
    let spelled_in_symbols = || groups.iter().filter(|group| RawCell::from_word(group).is_none());
    let word = spelled_in_symbols().find(|group| has_word(group)).copied();
    if let Some(word) = word.or_else(|| too_wide_for_a_cell(text, groups)) {
        return Flaw::ForeignWord(word.to_string());
    }
    let mut symbols = spelled_in_symbols().flat_map(|group| group.chars());
    if let Some(symbol) = symbols.find(|&symbol| RawCell::from_symbol(symbol).is_none()) {
        return Flaw::ForeignSymbol(symbol);
    }
    // In `| 5 | 3 |   |   | 7 |`, the cells are not what is missing.
    let has_only_givens = groups.concat().chars().all(|symbol| matches!(symbol, '1'..='9'));
    let has_a_hole = ["  ", "| |", "||"].iter().any(|hole| text.trim().contains(hole));
    match width_of(groups) {
        count @ ..9 if has_only_givens && has_a_hole => Flaw::SpacesForBlanks(count),
        count @ (9 | 81) => Flaw::UnevenGroups(count),
        count => Flaw::CellCount(count),
    }
}

/// Where cells are written one by one, as in `0,2,11,0` or `5 3 -1`, a wider group is one wrong
/// cell, and must not be counted as several. They are written so if the text has an empty field,
/// or if most groups are narrower than the three cells of a box.
fn too_wide_for_a_cell<'a>(text: &str, groups: &[&'a str]) -> Option<&'a str> {
    let narrow = groups.iter().filter(|group| width_of(&[group.trim_end_matches(".0")]) < 3);
    let has_empty_field = text.trim().split_terminator(DELIMITERS).any(str::is_empty);
    let are_one_by_one = has_empty_field || 2 * narrow.count() > groups.len();

    let wide = groups.iter().copied().filter(|group| are_one_by_one && width_of(&[group]) > 1);
    // A field may hold `5.0`, so such a group is blamed only if no other is.
    wide.min_by_key(|group| cell_in_field(group).is_some())
}
