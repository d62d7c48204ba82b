//! Finds the way back to whole boards after a refusal. The rows that follow may be the end of one
//! broken board and the start of another, and no board must be made of those.
//!
//! Nine rows that stand between empty lines are a board, as they would be in a text of their own.
//! Any others must be a proper puzzle. Even that is not enough, as the bands of two copies of a
//! puzzle are proper in any order. So the rows that a broken board lacks are counted off first.

use super::block::{has_room_for_rules, stray_gap};
use super::grid::Puzzle;
use super::item::Row;
use super::readings::proper_puzzle_in;

/// A damaged line may be a note, or the first or second row of a board. That board then has at
/// least this many rows to come.
const REST_OF_A_BOARD: usize = 7;

/// What is known of the text that has been refused since the last board.
#[derive(Default)]
pub struct Broken {
    /// The last rows that made no board, which may be the top of one.
    top: Vec<Row>,
    /// How many of the rows to come are the rest of a board with a damaged row.
    rows_owed: usize,
}

impl Broken {
    pub fn take_rows(&mut self, rows: &[Row]) {
        self.top = rows[rows.len() / 9 * 9..].to_vec();
    }

    /// A single row may be only a note. But after two or more, a damaged row is one of their nine.
    pub fn take_damaged_row(&mut self) {
        self.rows_owed = match std::mem::take(&mut self.top).len() {
            0 | 1 => self.rows_owed.saturating_sub(1),
            count => 8 - count,
        };
    }

    pub fn take_title(&mut self) {
        self.rows_owed = 0;
    }

    /// How many of these rows are the rest of the broken board. If only a title has come between,
    /// they are so if they make a proper puzzle with its top.
    pub fn claim(&mut self, rows: &[Row]) -> usize {
        let top = std::mem::take(&mut self.top);
        if top.len() >= 2
            && let Some(rest) = rows.get(..9 - top.len())
            && proper_puzzle_in(&[&top, rest].concat()).is_some()
        {
            return rest.len();
        }
        let owed = self.rows_owed.min(rows.len());
        self.rows_owed -= owed;
        owed
    }
}

/// Whether an empty line lies above these rows, and none among them.
pub fn stand_apart(rows: &[Row]) -> bool {
    rows.len() >= 9 && rows[0].is_set_off && !rows[1..].iter().any(|row| row.is_set_off)
}

/// The proper puzzles among rows that do not divide into boards, each with the index of its first
/// row. Two that overlap are two readings of one text, so neither is taken.
pub fn puzzles_among(rows: &[Row], follow_a_refusal: bool) -> Vec<(usize, Puzzle)> {
    let mut found: Vec<(usize, Puzzle)> = Vec::new();
    for (start, nine) in rows.windows(9).enumerate() {
        // An empty line parts the rows from the refused text, unless every row has one above it.
        let go_on_from_it = follow_a_refusal && (!rows[0].is_set_off || nine[1].is_set_off);
        let may_be_its_rest = go_on_from_it && (1..REST_OF_A_BOARD).contains(&start);
        if !may_be_its_rest && !has_room_for_rules(nine) && stray_gap(nine).is_none() {
            found.extend(proper_puzzle_in(nine).map(|puzzle| (start, puzzle)));
        }
    }
    let starts: Vec<usize> = found.iter().map(|(start, _)| *start).collect();
    let overlaps =
        |start: usize| starts.iter().any(|other| (1..9).contains(&other.abs_diff(start)));
    found.retain(|(start, _)| !overlaps(*start));
    found
}
