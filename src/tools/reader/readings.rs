//! A reading is one way to see a board in some rows. With margins there may be several, and then
//! `choose` says which one is meant, if the text shows that.

use super::cell::{Cell, board_from};
use super::refusal::Refusal;
use super::rows::Row;
use super::strip::{Kind, Strip, Way, ways_through};
use crate::bitboards::outcome::{self, Outcome};
use crate::common::board::Board;

pub struct Reading {
    pub rows: Way,
    pub columns: Way,
    pub board: Board,
    /// Whether it takes a row or a column that reads 1 to 9 for part of the board.
    pub takes_a_header: bool,
}

impl Reading {
    pub fn is(&self, kind: Kind) -> bool {
        self.rows.kind == kind || self.columns.kind == kind
    }

    /// Whether the board has just one solution. Rows that are taken wrongly seldom give that.
    pub fn is_proper(&self) -> bool {
        outcome::solve(&mut self.board.clone()) == Outcome::OneSolution
    }
}

/// The readings that take the rows in this way. They differ in their columns.
pub fn readings_by(way: &Way, rows: &[Row]) -> Result<Vec<Reading>, Refusal> {
    let nine: Vec<&Row> = way.places.iter().filter_map(|&place| rows.get(place)).collect();
    let columns = columns_of(&nine)?;
    let strips: Vec<Strip> = columns.iter().map(|column| Strip::of(column)).collect();
    let first = strips.iter().position(|&strip| strip == Strip::Filled).unwrap_or(0);
    let last = strips.iter().rposition(|&strip| strip == Strip::Filled).unwrap_or(0);

    let mut readings = Vec::new();
    let mut refusal = None;
    for across in ways_through(first, &strips).into_iter().filter(|across| across.span.end > last) {
        let column = |at: usize| columns.get(across.places[at]).unwrap_or(&[Cell::EmptyField; 9]);
        let cells: [Cell; 81] = std::array::from_fn(|at| column(at % 9)[at / 9]);
        let takes_a_header = nine.iter().any(|row| row.strip == Strip::Header)
            || across.places.iter().any(|&place| strips.get(place) == Some(&Strip::Header));
        match board_from(&cells) {
            Ok(board) => {
                readings.push(Reading { rows: way.clone(), columns: across, board, takes_a_header })
            }
            Err((at, flaw)) => {
                refusal = refusal.or(Some(Refusal::new(&nine[at / 9].passage, flaw)))
            }
        }
    }
    readings.retain(|reading| !reading.is(Kind::CutShort) || reading.is_proper());
    if readings.is_empty() {
        return Err(refusal.unwrap_or_else(|| has_wrong_width(nine[0])));
    }
    Ok(readings)
}

/// The columns of these rows, margins and all. A ninth row that is missing is blank.
fn columns_of(nine: &[&Row]) -> Result<Vec<[Cell; 9]>, Refusal> {
    if let Some(refusal) = nine.iter().find_map(|row| row.refusal()) {
        return Err(refusal);
    }
    // If each row has nine cells written out, then any empty field is only a stray delimiter.
    let written = |row: &Row| row.cells.iter().filter(|cell| cell.is_written()).count();
    let is_written_out = nine.iter().all(|row| written(row) == 9);
    // Otherwise they must be equally wide, and the row that differs from most is to blame.
    let is_usual = |row: &&&Row| nine.iter().filter(|it| it.width == row.width).count() > 4;
    let width =
        if is_written_out { 9 } else { nine.iter().find(is_usual).unwrap_or(&nine[0]).width };

    let mut columns = vec![[Cell::EmptyField; 9]; width];
    for (index, row) in nine.iter().enumerate() {
        if !is_written_out && row.width != width {
            return Err(has_wrong_width(row));
        }
        let cells = row.cells.iter().filter(|cell| !is_written_out || cell.is_written());
        for (column, &cell) in columns.iter_mut().zip(cells) {
            column[index] = cell;
        }
    }
    Ok(columns)
}

fn has_wrong_width(row: &Row) -> Refusal {
    Refusal::new(&row.passage, format!("has {} cells", row.width))
}

/// Takes the rival readings of one board, and gives the index of the one that is meant. That is
/// the only proper puzzle among them. If none is proper, it is the one that has the least `doubt`.
pub fn choose<D: Ord>(rivals: &[Reading], doubt: impl Fn(&Reading) -> D) -> Option<usize> {
    let all = || 0..rivals.len();
    let least = rivals.iter().map(&doubt).min()?;
    let mut best: Vec<usize> = all().filter(|&at| doubt(&rivals[at]) == least).collect();
    // A lone favourite wins unless a rival is proper, so mostly it need not be solved.
    if all().any(|at| best != [at] && rivals[at].is_proper()) {
        best = all().filter(|&at| rivals[at].is_proper()).collect();
    }
    if best.len() > 1 {
        best.retain(|&at| !rivals[at].is(Kind::CutShort));
    }
    match best[..] {
        [only] if !rivals[only].is(Kind::Ruled) => Some(only),
        _ => None,
    }
}
