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
    let has_header = top + 9 < count && strip(top).only_counts();
    // A 1 to 9 may be the board's own first strip, if the tenth is empty and so may be a margin.
    if has_header && strip(top).has(RawCell::Given(9)) && strip(top + 9).is_empty() {
        return None;
    }
    let below_header = if has_header { top + 1 } else { 0 };
    let first = (below_header..count).find(is_filled)?;
    let last = (0..count).rfind(is_filled)?;

    // The nine must reach from the first filled strip to the last, and must not run off the end.
    let earliest = last.saturating_sub(8).max(below_header);
    let latest = first.min(count.checked_sub(9)?);
    (earliest == latest).then_some(earliest)
}
