//! A block is a run of rows with no title between them. It holds one board, perhaps with a margin,
//! or several boards of exactly nine rows each. Only its length shows that a row was lost or added,
//! so its boards wait until it is known where the block ends.

use super::grid::{Found, Grid};
use super::item::Row;
use super::margins::{the_nine_rows, without_side_margins};
use super::refusal::{Flaw, Refusal};

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// For each row, how many empty lines and lines of a frame lie under it.
    gaps: Vec<usize>,
}

impl Block {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn push_row(&mut self, row: Row) {
        self.rows.push(row);
        self.gaps.push(0);
    }

    pub fn push_gap(&mut self) {
        if let Some(gaps) = self.gaps.last_mut() {
            *gaps += 1;
        }
    }

    /// Takes off the first `count` rows, as a block of their own.
    pub fn take_first(&mut self, count: usize) -> Block {
        Block { rows: self.rows.drain(..count).collect(), gaps: self.gaps.drain(..count).collect() }
    }

    /// Whether the block could end here with no row to spare.
    pub fn has_whole_boards(&self) -> bool {
        self.rows.len().is_multiple_of(9)
            || are_empty(&self.rows)
            || the_nine_rows(&self.rows).is_some()
    }

    /// Whether the last nine rows are a board, whatever may follow them.
    pub fn ends_in_a_board(&self) -> bool {
        let Some(start) = self.rows.len().checked_sub(9) else {
            return false;
        };
        // One more row could show that the first of the nine only lies above the board.
        let first = &self.rows[start].cells;
        let may_be_margin = first.only_counts() || (first.is_empty() && self.gaps[start + 8] == 0);
        // What lies above the nine must be whole boards, or only a margin.
        let is_aligned = start % 9 == 0 || the_nine_rows(&self.rows) == Some(start);
        !may_be_margin && is_aligned && stray_gap(&self.gaps[start..]).is_none()
    }

    /// The boards of a block that has ended. `follows_a_board` says that only gaps lie between it
    /// and the rows of an earlier board.
    pub fn boards(&self, follows_a_board: bool) -> Vec<Result<Found, Refusal>> {
        if are_empty(&self.rows) {
            return Vec::new();
        }
        let (rows, gaps) = match the_nine_rows(&self.rows) {
            Some(start) => (&self.rows[start..start + 9], &self.gaps[start..start + 9]),
            None => (&self.rows[..], &self.gaps[..]),
        };
        if !rows.len().is_multiple_of(9) || rows.chunks(9).any(are_empty) {
            // A stray gap shows where the first board broke off, so the refusal counts up to it.
            let count = stray_gap(&gaps[..gaps.len().min(9)]).unwrap_or(rows.len());
            return vec![Err(wrong_row_count(rows, count))];
        }
        let stands_alone = rows.len() == 9 && !follows_a_board;
        let nines = rows.chunks(9).zip(gaps.chunks(9));
        nines.map(|(rows, gaps)| board_without_seam(rows, gaps, stands_alone)).collect()
    }
}

pub fn are_empty(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.is_empty())
}

/// The board of exactly nine rows.
pub fn stack(rows: &[Row]) -> Result<Found, Refusal> {
    match Grid::from_cells(&without_side_margins(rows)?) {
        Ok(grid) => Ok(Found { line: rows[0].line, grid }),
        Err(bad_cell) => {
            let row = &rows[bad_cell.number / 9];
            Err(Refusal::quoting(row.line, bad_cell.flaw, &row.quote))
        }
    }
}

/// A stray gap may be the seam between two broken boards, such as one of five rows and one of four.
/// Their givens mostly clash. So the gap is forgiven only in a lone board that has no clash.
fn board_without_seam(rows: &[Row], gaps: &[usize], is_alone: bool) -> Result<Found, Refusal> {
    let board = stack(rows)?;
    match stray_gap(gaps) {
        Some(count) if !is_alone || board.grid.has_clash() => Err(wrong_row_count(rows, count)),
        _ => Ok(board),
    }
}

/// How many rows come before the first gap that breaks the pattern. Rows 3 and 6 end a band of
/// boxes, and must have equal gaps under them. So must the other rows, but for the last.
fn stray_gap(gaps: &[usize]) -> Option<usize> {
    let inner = &gaps[..gaps.len() - 1];
    let ends_a_band = |row: usize| row % 3 == 2;
    let has_more_than_its_like = |row: usize| {
        let mut like_rows =
            (0..inner.len()).filter(|&other| ends_a_band(other) == ends_a_band(row));
        like_rows.any(|other| inner[row] > inner[other])
    };
    (0..inner.len()).find(|&row| has_more_than_its_like(row)).map(|row| row + 1)
}

fn wrong_row_count(rows: &[Row], count: usize) -> Refusal {
    Refusal::quoting(rows[0].line, Flaw::RowCount(count), &rows[0].quote)
}
