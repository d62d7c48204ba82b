//! A block is a run of rows with no title between them. It holds one board, perhaps with a margin,
//! or several boards of exactly nine rows each. Only its length shows that a row was lost or added,
//! so its boards wait until it is known where the block ends.

use super::grid::Puzzle;
use super::item::Row;
use super::readings::{board_in, proper_puzzle_in, ways_of};
use super::refusal::{Flaw, Refusal};
use crate::common::board::first_clash;

/// Whether the block could end here with no row to spare.
pub fn has_whole_boards(block: &[Row]) -> bool {
    block.len().is_multiple_of(9) || are_empty(block) || has_one_board(block)
}

fn has_one_board(block: &[Row]) -> bool {
    starts_of(block).next().is_some()
}

/// Where the block's one board may begin, if no empty row is taken for a rule.
fn starts_of(block: &[Row]) -> impl Iterator<Item = usize> {
    ways_of(block).into_iter().filter(|way| !way.has_rules).map(|way| way.indexes[0])
}

pub fn are_empty(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.is_empty())
}

/// Whether the last nine rows are a board, whatever may follow them. If there are empty lines among
/// them, the upper ones may be only notes, so their digits must show that they belong together.
pub fn ends_in_a_board(block: &[Row], may_join_paragraphs: bool) -> bool {
    let Some((above, nine @ [first, .., last])) = block.split_last_chunk::<9>() else {
        return false;
    };
    // One more row could show that the first of the nine only lies above the board.
    let may_be_margin =
        first.cells.only_counts() || (first.cells.is_empty() && last.gaps_below == 0);
    // What lies above the nine must be whole boards, or only a margin.
    let is_aligned = above.len().is_multiple_of(9) || starts_of(block).eq([above.len()]);
    if may_be_margin || !is_aligned || stray_gap(nine).is_some() {
        return false;
    }
    let set_off = Vec::from_iter((1..9).filter(|&index| nine[index].is_set_off));
    match set_off[..] {
        [] => true,
        [3, 6] => may_join_paragraphs && has_no_clash(nine),
        // A single line of notes has few digits to clash with the rows below.
        [1, 2, 3, 4, 5, 6, 7, 8] => may_join_paragraphs && proper_puzzle_in(nine).is_some(),
        _ => false,
    }
}

/// Whether these nine rows may be only the top of a board that has empty rows for its rules.
pub fn may_have_rules(nine: &[Row]) -> bool {
    has_room_for_rules(nine) && proper_puzzle_in(nine).is_none()
}

/// It takes two empty rows to part three bands.
pub fn has_room_for_rules(nine: &[Row]) -> bool {
    nine.iter().filter(|row| row.cells.is_empty()).count() >= 2
}

/// Where the rows since the last empty line begin, if they are whole boards by themselves.
pub fn whole_paragraph(block: &[Row]) -> Option<usize> {
    let start = block.iter().rposition(|row| row.is_set_off).unwrap_or(0);
    let rows = &block[start..];
    // A header and eight rows are no board, and their clashes show it.
    let lacks_a_row = rows.len() == 9 && rows[0].cells.only_counts() && !has_no_clash(rows);
    (has_whole_boards(rows) && !are_empty(rows) && !lacks_a_row).then_some(start)
}

fn has_no_clash(nine: &[Row]) -> bool {
    board_in(nine).is_ok_and(|(found, _)| first_clash(&found.board).is_none())
}

/// The boards of a block that has ended, each with its rows. `has_neighbours` says that only gaps
/// lie between the block and other rows.
pub fn boards_of(block: &[Row], has_neighbours: bool) -> Vec<(Result<Puzzle, Refusal>, &[Row])> {
    if has_one_board(block) {
        return vec![(board_without_seam(block, !has_neighbours), block)];
    }
    if !block.len().is_multiple_of(9) || block.chunks(9).any(may_have_rules) {
        return vec![(Err(why_no_boards(block)), block)];
    }
    block.chunks(9).map(|nine| (board_without_seam(nine, false), nine)).collect()
}

/// The refusal of rows that cannot be divided into boards.
pub fn why_no_boards(rows: &[Row]) -> Refusal {
    // A stray gap shows where the first board broke off, so the refusal counts up to it.
    let count = stray_gap(&rows[..rows.len().min(9)]).unwrap_or(rows.len());
    if count < 9 {
        return rows[count - 1].refused(Flaw::TooFewRows(count));
    }
    // The rows are too many. Unless filled rows alone make them so, the empty ones are to blame.
    let is_too_long = |filled: &&[Row]| filled.len() > 9 && !filled.len().is_multiple_of(9);
    match rows.split(|row| row.cells.is_empty()).find(is_too_long) {
        Some(filled) => filled[0].refused(Flaw::TooManyRows(filled.len())),
        None => Refusal::new(rows[0].line, Flaw::UnclearRows(count)),
    }
}

/// A stray gap may be the seam between two broken boards, such as one of five rows and one of four.
/// Their givens mostly clash. So the gap is forgiven only in a lone board that has no clash.
fn board_without_seam(rows: &[Row], is_alone: bool) -> Result<Puzzle, Refusal> {
    let (found, nine) = board_in(rows)?;
    match stray_gap(nine) {
        Some(count) if !is_alone || first_clash(&found.board).is_some() => {
            Err(nine[count - 1].refused(Flaw::TooFewRows(count)))
        }
        _ => Ok(found),
    }
}

/// How many rows come before the first gap that breaks the pattern. Rows 3 and 6 end a band of
/// boxes, and must have equal gaps under them. So must the other rows, but for the last.
pub fn stray_gap(rows: &[Row]) -> Option<usize> {
    let inner = 0..rows.len() - 1;
    let ends_a_band = |row: usize| row % 3 == 2;
    let has_more_than_its_like = |&row: &usize| {
        let mut like_rows = inner.clone().filter(|&other| ends_a_band(other) == ends_a_band(row));
        like_rows.any(|other| rows[row].gaps_below > rows[other].gaps_below)
    };
    inner.clone().find(has_more_than_its_like).map(|row| row + 1)
}
