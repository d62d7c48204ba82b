//! A row, and the two ways to write its cells or all 81 of a board: in fields, or in groups.

use super::cell::Cell;
use super::groups::{cells_of, count_digits, groups_of, has_no_given_twice, width_of};
use super::passage::Passage;
use super::refusal::Refusal;
use super::strip::Strip;

/// The length of a row that has lost a cell.
pub const SHORT_ROW: usize = 8;

/// What spreadsheets put between fields.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Default)]
pub struct Row {
    pub passage: Passage,
    /// A spreadsheet can have thousands of empty fields after a board. Those are left off here.
    pub cells: Vec<Cell>,
    /// How many cells it had with them: nine, or more if the board has a margin.
    pub width: usize,
    pub strip: Strip,
    /// How many empty lines and lines of a frame lie right above it.
    pub gap: usize,
    /// If it is damaged, how sure it is to be meant as a row, and what is wrong with it.
    pub damage: Option<(Certainty, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// Such as `80006003`. It is only a title, unless a board beside it lacks a row.
    Possible,
    /// Such as `8...6...3 <- stuck`. The same holds, and no margin may stand in for it.
    Likely,
    /// Such as `53..7..O.`. It is refused wherever it stands.
    Sure,
}

impl Row {
    /// A row has nine cells, perhaps a tenth that numbers it, and any margin of empty fields.
    pub fn new(passage: Passage, cells: &[Cell]) -> Row {
        let start = cells.iter().position(|cell| cell.is_written()).unwrap_or(0);
        let end = cells.iter().rposition(|cell| cell.is_written()).map_or(0, |last| last + 1);
        let (width, cells) = (cells.len(), cells[..end].to_vec());
        if width < 9 || end - start > 10 {
            return Row::damaged(passage, Certainty::Sure, format!("has {width} cells"));
        }
        Row { passage, strip: Strip::of(&cells), cells, width, ..Row::default() }
    }

    pub fn damaged(passage: Passage, certainty: Certainty, flaw: String) -> Row {
        Row { passage, damage: Some((certainty, flaw)), ..Row::default() }
    }

    pub fn is(&self, certainty: Certainty) -> bool {
        self.damage.as_ref().is_some_and(|damage| damage.0 == certainty)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.damage.clone().map(|(_, flaw)| Refusal::new(&self.passage, flaw))
    }
}

pub fn cells_in(text: &str, groups: &[&str]) -> Option<Vec<Cell>> {
    in_fields(text).or_else(|| in_groups(text, groups))
}

/// The cells of a line from a spreadsheet, such as `5,3,,,7,,,,`, which has one cell or nothing
/// in each field. A row's name is dropped.
pub fn in_fields(text: &str) -> Option<Vec<Cell>> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
    let fields = text.split(delimiter).map(|field| field.trim().trim_matches(['"', ' ']));
    let first_written = fields.clone().enumerate().find(|(_, field)| !field.is_empty());
    let name = first_written.filter(|(_, field)| is_row_name(field));
    let own_fields = fields.skip(name.map_or(0, |(at, _)| at + 1));
    let cells: Vec<Cell> = own_fields.map(cell_in_field).collect::<Option<_>>()?;
    let is_from_a_spreadsheet = match cells.len() {
        ..SHORT_ROW => false,
        // `A,,,,,,,,` is a title, but `5,3,,,7,,,` is a row that has lost a cell.
        SHORT_ROW => name.is_none() && first_written.is_some() && has_a_hole(&cells),
        9..=11 => true,
        // With no empty field inside, this may be a list of numbers, or a board in groups.
        _ => has_a_hole(&cells),
    };
    is_from_a_spreadsheet.then_some(cells)
}

/// Whether there is an empty field, other than the one after a closing comma.
pub fn has_a_hole(cells: &[Cell]) -> bool {
    cells[..cells.len() - 1].contains(&Cell::EmptyField)
}

/// A program that keeps its digits as fractions writes `5.0` for 5.
pub fn cell_in_field(field: &str) -> Option<Cell> {
    if field.is_empty() {
        return Some(Cell::EmptyField);
    }
    Cell::from_symbol(field.strip_suffix(".0").unwrap_or(field).parse().ok()?)
}

/// The 9 or 81 cells of a text such as `53. .7. ...` or `5 3 . | . 7 . | . . .`. The groups must
/// be even, and so must the parts between bars, because an uneven one shows that a cell has
/// slipped. A row may have its name in front, which is dropped, or its number, which is kept.
pub fn in_groups(text: &str, groups: &[&str]) -> Option<Vec<Cell>> {
    let has_margin = width_of(groups) == 10 && width_of(&groups[..1]) == 1;
    let (margin, own) = groups.split_at(usize::from(has_margin));
    let is_named = margin.iter().any(|name| is_row_name(name));
    let cells = cells_of(if is_named { own } else { groups })?;

    let group_widths = own.iter().map(|group| width_of(&[group]));
    let part_widths = text.split(['|', ';']).map(|part| width_of(&groups_of(part)));
    // The part that holds a row's name need not be as wide as the others.
    let is_even = matches!(width_of(own), 9 | 81)
        && are_equal(group_widths)
        && (!text.contains(['|', ';'])
            || are_equal(part_widths.filter(|&width| width > 0).skip(margin.len())));
    // `5.0,3.0,,,70.,,,,` is a damaged row of a spreadsheet, and not three groups of three.
    let is_from_a_spreadsheet = own.len() == 3 && text.split(DELIMITERS).count() >= 9;
    (is_even && !is_from_a_spreadsheet && !is_date(text)).then_some(cells)
}

/// Like the `B` of `B 6 . . 1 9 5 . . .`.
fn is_row_name(text: &str) -> bool {
    matches!(text.parse(), Ok('A'..='I' | 'a'..='i'))
}

/// Such as `3.01.2024` or `2024-1-15`, which are as long as a row. But a row has no digit twice.
fn is_date(text: &str) -> bool {
    let parts = || text.trim().split(['.', '-']);
    parts().count() == 3
        && parts().all(|part| !part.is_empty() && count_digits(part) == part.len())
        && parts().any(|part| part.len() == 4 && part.starts_with("20"))
        && !has_no_given_twice(text)
}

fn are_equal(mut widths: impl Iterator<Item = usize>) -> bool {
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}
