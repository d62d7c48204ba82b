//! A block is a run of rows with no title between them. It holds one board, perhaps with a margin,
//! or several boards of exactly nine rows each. Only its length shows that a row was lost or added,
//! so its boards wait until it is known where the block ends.

use super::grid::{Puzzle, board_from};
use super::item::Row;
use super::margins::{the_nine_rows, without_side_margins};
use super::refusal::{Flaw, Refusal};
use crate::common::board::first_clash;

/// Whether the block could end here with no row to spare.
pub fn has_whole_boards(block: &[Row]) -> bool {
    block.len().is_multiple_of(9) || are_empty(block) || the_nine_rows(block).is_some()
}

/// Whether the last nine rows are a board, whatever may follow them.
pub fn ends_in_a_board(block: &[Row]) -> bool {
    let Some((above, nine @ [first, .., last])) = block.split_last_chunk::<9>() else {
        return false;
    };
    // One more row could show that the first of the nine only lies above the board.
    let may_be_margin =
        first.cells.only_counts() || (first.cells.is_empty() && last.gaps_below == 0);
    // What lies above the nine must be whole boards, or only a margin.
    let is_aligned = above.len().is_multiple_of(9) || the_nine_rows(block) == Some(above.len());
    !may_be_margin && is_aligned && stray_gap(nine).is_none()
}

/// The boards of a block that has ended, each with its rows. `follows_a_board` says that only gaps
/// lie between the block and the rows of an earlier board.
pub fn boards_of(block: &[Row], follows_a_board: bool) -> Vec<(Result<Puzzle, Refusal>, &[Row])> {
    if are_empty(block) {
        return Vec::new();
    }
    let rows = the_nine_rows(block).map_or(block, |start| &block[start..start + 9]);
    if !rows.len().is_multiple_of(9) || rows.chunks(9).any(are_empty) {
        return vec![(Err(why_no_boards(rows)), rows)];
    }
    let stands_alone = rows.len() == 9 && !follows_a_board;
    rows.chunks(9).map(|nine| (board_without_seam(nine, stands_alone), nine)).collect()
}

/// The refusal of rows that cannot be divided into boards.
fn why_no_boards(rows: &[Row]) -> Refusal {
    // A stray gap shows where the first board broke off, so the refusal counts up to it.
    let count = stray_gap(&rows[..rows.len().min(9)]).unwrap_or(rows.len());
    if count < 9 {
        return rows[0].refused(Flaw::RowCount(count));
    }
    // The rows are too many. Unless filled rows alone make them so, the empty ones are to blame.
    let is_too_long = |filled: &&[Row]| filled.len() > 9 && !filled.len().is_multiple_of(9);
    match rows.split(|row| row.cells.is_empty()).find(is_too_long) {
        Some(filled) => filled[0].refused(Flaw::RowCount(filled.len())),
        None => Refusal::new(rows[0].line, Flaw::UnclearRows(count)),
    }
}

pub fn are_empty(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.is_empty())
}

/// The board of exactly nine rows.
pub fn stack(rows: &[Row]) -> Result<Puzzle, Refusal> {
    match board_from(&without_side_margins(rows)?) {
        Ok(board) => Ok(Puzzle { line: rows[0].line, board }),
        Err(bad_cell) => Err(rows[bad_cell.number / 9].refused(bad_cell.flaw)),
    }
}

/// A stray gap may be the seam between two broken boards, such as one of five rows and one of four.
/// Their givens mostly clash. So the gap is forgiven only in a lone board that has no clash.
fn board_without_seam(rows: &[Row], is_alone: bool) -> Result<Puzzle, Refusal> {
    let found = stack(rows)?;
    match stray_gap(rows) {
        Some(count) if !is_alone || first_clash(&found.board).is_some() => {
            Err(rows[0].refused(Flaw::RowCount(count)))
        }
        _ => Ok(found),
    }
}

/// How many rows come before the first gap that breaks the pattern. Rows 3 and 6 end a band of
/// boxes, and must have equal gaps under them. So must the other rows, but for the last.
fn stray_gap(rows: &[Row]) -> Option<usize> {
    let inner = 0..rows.len() - 1;
    let ends_a_band = |row: usize| row % 3 == 2;
    let has_more_than_its_like = |&row: &usize| {
        let mut like_rows = inner.clone().filter(|&other| ends_a_band(other) == ends_a_band(row));
        like_rows.any(|other| rows[row].gaps_below > rows[other].gaps_below)
    };
    inner.clone().find(has_more_than_its_like).map(|row| row + 1)
}
