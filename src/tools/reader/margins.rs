//! Finds a board among the empty rows and columns around it, and under a header that only counts.

use super::cell::RawCell;
use super::item::Row;
use super::refusal::{Flaw, Refusal};
use super::strip::Strip;

/// Where the board's nine rows begin, if that is clear.
pub fn the_nine_rows(rows: &[Row]) -> Option<usize> {
    the_nine(rows.len(), |index| &rows[index].cells)
}

/// The 81 cells of nine rows, without the columns that lie beside the board.
pub fn without_side_margins(rows: &[Row]) -> Result<Vec<RawCell>, Refusal> {
    // If each row has nine cells written out, then any empty field is only a stray delimiter.
    if rows.iter().all(|row| row.cells.written().count() == 9) {
        return Ok(rows.iter().flat_map(|row| row.cells.written()).map(|(_, cell)| cell).collect());
    }
    let width = rows[0].cells.length();
    let start = if width == 9 { Some(0) } else { the_nine_columns(rows, width) };

    let mut cells = Vec::new();
    for row in rows {
        let Some(start) = start.filter(|_| row.cells.length() == width) else {
            return Err(row.refused(Flaw::CellCount(row.cells.length())));
        };
        cells.extend((start..start + 9).map(|index| row.cells.cell(index)));
    }
    Ok(cells)
}

fn the_nine_columns(rows: &[Row], width: usize) -> Option<usize> {
    let column = |index| Strip::new(&Vec::from_iter(rows.iter().map(|row| row.cells.cell(index))));
    let columns: Vec<Strip> = (0..width).map(column).collect();
    the_nine(width, |index| &columns[index])
}

/// Of `count` rows or columns, where the board's nine begin. All others must be empty, but for a
/// header. There must be just one way to choose: eight filled rows between empty ones leave two.
fn the_nine<'a>(count: usize, strip: impl Fn(usize) -> &'a Strip) -> Option<usize> {
    let is_filled = |&index: &usize| !strip(index).is_empty();
    let top = (0..count).find(is_filled)?;
    let has_header =
        top + 9 < count && is_header(strip(top), std::array::from_fn(|i| strip(top + 1 + i)));
    let below_header = if has_header { top + 1 } else { 0 };
    let first = (below_header..count).find(is_filled)?;
    let last = (0..count).rfind(is_filled)?;

    // The nine must reach from the first filled strip to the last, and must not run off the end.
    let earliest = last.saturating_sub(8).max(below_header);
    let latest = first.min(count.checked_sub(9)?);
    (earliest == latest).then_some(earliest)
}

/// A strip that only counts is a header over the next nine. One case is in doubt:
///
/// ```text
/// 1,2,3,4,5,6,7,8,9    This is either a header, or the board's first row.
/// (eight rows)
/// ,,,,,,,,             So this is either the board's blank last row, or a margin.
/// ```
///
/// There we take 1 to 9 for givens, unless they would clash with the rows below.
fn is_header(strip: &Strip, next: [&Strip; 9]) -> bool {
    if !strip.only_counts() {
        return false;
    }
    let may_be_givens = strip.has(RawCell::Given(9)) && next[8].is_empty();
    !may_be_givens || clashes_with_count(strip, &next)
}

/// Whether a first row of 1 to 9 would clash with the rows below it. Columns work the same way.
///
/// ```text
/// 1 2 3 | 4 5 6 | 7 8 9
/// . . 1 | . . . | . . .    In the next two rows, a 1, a 2 or a 3 clashes all over the first box.
/// . . . | . . . | . . .
/// . 2 . | . . . | . . .    Further down, a digit clashes only under itself.
/// ```
fn clashes_with_count(count: &Strip, next: &[&Strip]) -> bool {
    let box_of = |digit: u8| (digit - 1) / 3;
    next.iter().enumerate().any(|(distance, strip)| {
        let shares_the_boxes = distance < 2;
        count.written().any(|(index, cell)| match (cell, strip.cell(index)) {
            (RawCell::Given(above), RawCell::Given(below)) => {
                above == below || shares_the_boxes && box_of(above) == box_of(below)
            }
            _ => false,
        })
    })
}
