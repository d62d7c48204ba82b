//! Stacks rows into boards, and refuses rows that may belong to different boards.

use super::{Puzzle, Unreadable};
use crate::command::board::{BLANK, Board, first_clash};
use std::collections::VecDeque;

/// Boards that touch wait until their run of rows ends, because only its length shows that
/// one of them has a row too many or too few. To bound memory, at most this many wait.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct Rows {
    pub ready: VecDeque<Puzzle>,
    waiting: VecDeque<Puzzle>,
    /// The board in hand.
    rows: Vec<Row>,
    /// Whether a board has been stacked since the last `end_board`.
    has_neighbour: bool,
    /// What to say of a board with a stray gap, should more rows follow it.
    doubt: Option<Unreadable>,
}

struct Row {
    line: usize,
    /// Nine, or ten from a spreadsheet.
    cells: Vec<char>,
    gaps_below: usize,
}

impl Rows {
    pub fn in_board(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn push_row(&mut self, line: usize, cells: Vec<char>) -> Result<(), Unreadable> {
        self.doubt.take().map_or(Ok(()), Err)?;
        self.rows.push(Row { line, cells, gaps_below: 0 });
        if self.rows.len() < 9 {
            return Ok(());
        }
        self.doubt = self.stray_gap().map(|row| self.ends_after(row + 1) + ", above a gap");
        let board = self.board()?;
        // A stray gap may be the seam between two broken boards, and those mostly clash.
        let is_seam = |_: &mut _| self.has_neighbour || first_clash(&board).is_some();
        self.doubt.take_if(is_seam).map_or(Ok(()), Err)?;
        self.waiting.push_back(Puzzle { line: self.rows[0].line, board });
        (self.rows, self.has_neighbour) = (Vec::new(), true);
        if self.waiting.len() > MOST_WAITING {
            self.ready.extend(self.waiting.pop_front());
        }
        Ok(())
    }

    pub fn gap(&mut self) {
        match self.rows.last_mut() {
            Some(row) => row.gaps_below += 1,
            None if self.doubt.is_none() => self.ready.append(&mut self.waiting),
            None => {}
        }
    }

    pub fn end_board(&mut self) -> Result<(), Unreadable> {
        if self.in_board() {
            return Err(self.ends_after(self.rows.len()));
        }
        self.ready.append(&mut self.waiting);
        (self.doubt, self.has_neighbour) = (None, false);
        Ok(())
    }

    /// The first row with more gaps below it than the other rows of its kind: the rows
    /// that end a band are one kind, and the rest another.
    fn stray_gap(&self) -> Option<usize> {
        let gaps = |row: usize| self.rows[row].gaps_below;
        let same_kind = |row: usize, other: usize| (row % 3 == 2) == (other % 3 == 2);
        (0..8).find(|&row| (0..8).any(|other| same_kind(row, other) && gaps(row) > gaps(other)))
    }

    /// A tenth column is a margin if it is the only empty one at either edge. After
    /// nine digits, an empty field is just a stray delimiter.
    fn board(&self) -> Result<Board, Unreadable> {
        let is_margin = |i| self.rows.iter().all(|r| r.cells.len() == 10 && r.cells[i] == BLANK);
        let is_full = |row: &Row| row.cells.iter().position(|&cell| cell == BLANK) == Some(9);
        let first = match self.rows.iter().find(|row| row.cells.len() == 10 && !is_full(row)) {
            Some(row) if is_margin(0) == is_margin(9) => {
                return Err(format!("line {} has 10 cells, not 9", row.line));
            }
            _ => usize::from(is_margin(0)),
        };
        Ok(self.rows.iter().map(|row| row.cells[first..first + 9].to_vec()).collect())
    }

    fn ends_after(&self, in_hand: usize) -> Unreadable {
        let first = self.waiting.front().map_or(self.rows[0].line, |puzzle| puzzle.line);
        let (count, last) = (in_hand + 9 * self.waiting.len(), self.rows[in_hand - 1].line);
        let rows = if count == 1 { "row" } else { "rows" };
        let hint = if count > 9 { " (a line of empty fields is a row too)" } else { "" };
        format!("line {first}: the board ends after {count} {rows}, not 9, on line {last}{hint}")
    }
}
