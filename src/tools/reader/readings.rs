//! Makes the one board of some rows. With margins there may be several readings, and those are
//! never settled by a guess: one is taken only if it alone is a proper puzzle.

use super::cell::RawCell;
use super::grid::{Puzzle, board_from, is_proper};
use super::item::Row;
use super::margins::{Way, ways_among};
use super::refusal::{Flaw, Refusal};
use super::strip::Strip;
use crate::common::board::Board;

struct Reading {
    rows: Way,
    columns: Way,
    board: Board,
}

pub fn ways_of(rows: &[Row]) -> Vec<Way> {
    ways_among(rows.len(), |index| &rows[index].cells)
}

/// The board, and the nine rows that it was made of. The rows must have a way without rules.
pub fn board_in(rows: &[Row]) -> Result<(Puzzle, &[Row]), Refusal> {
    let (mut readings, mut refusals) = (Vec::new(), Vec::new());
    for way in ways_of(rows) {
        match readings_by(way, rows) {
            Ok(more) => readings.extend(more),
            Err(refusal) => refusals.push(refusal),
        }
    }
    if readings.is_empty() {
        return Err(refusals.swap_remove(0));
    }
    let has_rivals = readings.len() > 1;
    let mut fitting =
        (0..readings.len()).filter(|&at| !has_rivals || is_proper(&readings[at].board));
    match (fitting.next(), fitting.next()) {
        (Some(at), None) if !readings[at].rows.has_rules && !readings[at].columns.has_rules => {
            let Reading { rows: way, board, .. } = readings.swap_remove(at);
            let nine = &rows[way.indexes[0]..][..9];
            Ok((Puzzle { line: nine[0].line, board }, nine))
        }
        _ => Err(Refusal::new(rows[0].line, what_is_in_doubt(&readings, rows))),
    }
}

pub fn proper_puzzle_in(nine: &[Row]) -> Option<Puzzle> {
    let (found, _) = board_in(nine).ok()?;
    is_proper(&found.board).then_some(found)
}

/// The readings that take these nine of the rows. They differ in their columns.
fn readings_by(way: Way, rows: &[Row]) -> Result<Vec<Reading>, Refusal> {
    let nine = way.indexes.map(|index| &rows[index]);
    let reading = |columns: Way, cells: Vec<RawCell>| match board_from(&cells) {
        Ok(board) => Ok(Reading { rows: way, columns, board }),
        Err(bad_cell) => Err(nine[bad_cell.number / 9].refused(bad_cell.flaw)),
    };
    // If each row has nine cells written out, then any empty field is only a stray delimiter.
    if nine.iter().all(|row| row.cells.written().count() == 9) {
        let cells = nine.iter().flat_map(|row| row.cells.written()).map(|(_, cell)| cell);
        return Ok(vec![reading(Way::ALL_NINE, cells.collect())?]);
    }
    let width = nine[0].cells.length();
    let has_wrong_width = |row: &Row| row.refused(Flaw::CellCount(row.cells.length()));
    let column = |index| Strip::new(&nine.map(|row| row.cells.cell(index)));
    let columns: Vec<Strip> = (0..width).map(column).collect();
    let ways = ways_among(width, |index| &columns[index]);
    if ways.iter().all(|way| way.has_rules) {
        return Err(has_wrong_width(nine[0]));
    } else if let Some(row) = nine.iter().find(|row| row.cells.length() != width) {
        return Err(has_wrong_width(row));
    }
    let results = ways.into_iter().map(|columns| {
        let cells = nine.iter().flat_map(|row| columns.indexes.map(|index| row.cells.cell(index)));
        reading(columns, cells.collect())
    });
    // A column that names the rows makes no board if it is taken for cells, and so is no rival.
    let (readings, refusals): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    if readings.is_empty() { refusals } else { readings }.into_iter().collect()
}

fn what_is_in_doubt(readings: &[Reading], rows: &[Row]) -> Flaw {
    let in_doubt = |way_of: fn(&Reading) -> Way| {
        let takers = |index: &usize| {
            readings.iter().filter(|reading| way_of(reading).indexes.contains(index)).count()
        };
        let mut indexes = Vec::from_iter(readings.iter().flat_map(|it| way_of(it).indexes));
        indexes.retain(|index| takers(index) < readings.len());
        indexes.sort();
        indexes.dedup();
        indexes.into_iter()
    };
    let lines: Vec<usize> = in_doubt(|reading| reading.rows).map(|at| rows[at].line).collect();
    let columns: Vec<usize> = in_doubt(|reading| reading.columns).map(|at| at + 1).collect();
    match (lines.is_empty(), columns.is_empty()) {
        (false, _) => Flaw::RowsInDoubt(lines),
        (true, false) => Flaw::ColumnsInDoubt(columns),
        (true, true) => Flaw::UnclearRows(rows.len()),
    }
}
