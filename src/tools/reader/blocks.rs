//! Stacks rows into boards, and refuses rows that may belong to different boards. A block is a run
//! of rows with no title between them. Only its length shows that a row was lost or added, so its
//! boards wait until it ends.

use super::cells::{EMPTY, Refusal, is_cell, refusal};
use super::prose::Label;
use crate::tools::board::{BLANK, Board, first_clash, in_rows, is_full};

/// To bound memory, half of a block is let go once it has this many rows.
const MOST_ROWS: usize = 2 * 9000;

pub struct Puzzle {
    /// Where the board begins, from 1.
    pub line: usize,
    pub board: Board,
}

pub struct Row {
    pub line: usize,
    /// The start of its text, for a refusal to quote.
    pub text: String,
    pub cells: String,
    /// How many gaps lie below it.
    pub gaps: usize,
}

#[derive(Default)]
pub struct Blocks {
    pub ready: std::collections::VecDeque<Puzzle>,
    pub rows: Vec<Row>,
    /// What was said about the next board.
    pub label: Option<Label>,
    has_read_a_board: bool,
    /// Whether a board has been read since the last title.
    has_neighbour: bool,
}

impl Blocks {
    /// Takes a row, or all 81 cells of a board.
    pub fn push(&mut self, row: Row) -> Result<(), Refusal> {
        if row.cells.len() == 81 {
            self.cut(self.rows.len())?;
            return board_of(std::slice::from_ref(&row), &row.cells)
                .map(|b| self.accept(row.line, b));
        } else if is_empty(&row.cells) {
            self.cut_if_complete()?;
        }
        self.rows.push(row);
        if self.rows.len() == MOST_ROWS { self.cut(MOST_ROWS / 2) } else { Ok(()) }
    }

    /// An empty line, or part of a frame.
    pub fn gap(&mut self) -> Result<(), Refusal> {
        self.rows.last_mut().into_iter().for_each(|row| row.gaps += 1);
        self.cut_if_complete()
    }

    /// Ends the block at a title. An answer can come only after a puzzle.
    pub fn end(&mut self, label: Option<Label>) -> Result<(), Refusal> {
        self.cut(self.rows.len())?;
        (self.label, self.has_neighbour) = (label.filter(|_| self.has_read_a_board), false);
        Ok(())
    }

    /// Ends the block early if its last nine rows are a board, whatever may follow them. They are
    /// not if the first of them may turn out to be a spare row above the board.
    fn cut_if_complete(&mut self) -> Result<(), Refusal> {
        let Some(start) = self.rows.len().checked_sub(9) else { return Ok(()) };
        let nine = &self.rows[start..];
        let is_spare = is_empty(&nine[0].cells) && nine[8].gaps == 0 || only_counts(&nine[0].cells);
        let fits = || start % 9 == 0 || the_nine(&self.rows, |row| &row.cells) == Some(start);
        if !is_spare && fits() && stray_gap(nine).is_none() { self.cut(start + 9) } else { Ok(()) }
    }

    /// Makes boards of the first `count` rows.
    fn cut(&mut self, count: usize) -> Result<(), Refusal> {
        let block: Vec<Row> = self.rows.drain(..count).collect();
        if count != 9 && block.iter().all(|row| is_empty(&row.cells)) {
            return Ok(());
        }
        let rows = the_nine(&block, |row| &row.cells).map_or(&block[..], |at| &block[at..at + 9]);
        for nine in rows.chunks(9) {
            let board = board_of(nine, &without_margins(nine)?)?;
            // A stray gap may be the seam between two broken boards, and those mostly clash.
            let is_seam = || rows.len() != 9 || self.has_neighbour || first_clash(&board).is_some();
            let to_seam = stray_gap(nine).filter(|_| is_seam()).map(|last| &nine[..=last]);
            if let Some(rows) = to_seam.or((rows.len() % 9 != 0).then_some(rows)) {
                let count = if rows.len() == 1 { "1 row" } else { &format!("{} rows", rows.len()) };
                let found = format!("has the first row, but the board ends after {count}, not 9");
                return Err(refusal(rows[0].line, &found, &rows[0].text));
            }
            self.accept(nine[0].line, board);
        }
        Ok(())
    }

    fn accept(&mut self, line: usize, board: Board) {
        let is_answer = |label| label >= Label::Answer || is_full(&board);
        if !self.label.take().is_some_and(is_answer) {
            self.ready.push_back(Puzzle { line, board });
        }
        (self.has_read_a_board, self.has_neighbour) = (true, true);
    }
}

/// Like an empty row, nine dashes or stars may be a row of the board or may only lie beside it.
fn is_empty(cells: &str) -> bool {
    cells.trim_matches([' ', '-', '*']).is_empty()
}

fn only_counts(cells: &str) -> bool {
    matches!(cells.trim(), "123456789" | "012345678" | "ABCDEFGHI" | "abcdefghi")
}

/// The first row with more gaps below it than the other rows of its kind: the rows
/// that end a band are one kind, and the rest another.
fn stray_gap(rows: &[Row]) -> Option<usize> {
    let has_more = |a: usize, b: usize| (a % 3 == 2) == (b % 3 == 2) && rows[a].gaps > rows[b].gaps;
    (0..rows.len() - 1).find(|&row| (0..rows.len() - 1).any(|other| has_more(row, other)))
}

/// Of some rows or some columns, where the board's nine begin. The others must be empty, but for
/// a first one that only counts. `None` unless there is exactly one way to choose.
fn the_nine<T>(lines: &[T], cells: fn(&T) -> &str) -> Option<usize> {
    let mut used = (0..lines.len()).filter(|&index| !is_empty(cells(&lines[index])));
    let (first, last) = (used.clone().next()?, used.clone().next_back()?);
    let has_header = lines.len() > first + 9 && only_counts(cells(&lines[first]));
    let earliest = last.saturating_sub(8).max(if has_header { first + 1 } else { 0 });
    (earliest == used.nth(has_header.into())?.min(lines.len().checked_sub(9)?)).then_some(earliest)
}

/// The cells of some rows, nine from each. If every row has nine written out, then any empty field
/// is only a stray delimiter.
fn without_margins(rows: &[Row]) -> Result<String, Refusal> {
    let written: Vec<String> = rows.iter().map(|row| row.cells.replace(EMPTY, "")).collect();
    if written.iter().all(|cells| cells.len() == 9) {
        return Ok(written.concat());
    }
    let width = rows[0].cells.len();
    let column = |i: usize| rows.iter().filter_map(|row| row.cells.get(i..=i)).collect();
    let columns: Vec<String> = (0..width).map(column).collect();
    let start = if width == 9 { Some(0) } else { the_nine(&columns, String::as_str) };
    let nine = |row: &Row| match start.filter(|_| row.cells.len() == width) {
        Some(start) => Ok(row.cells[start..start + 9].to_string()),
        None => Err(refusal(row.line, &format!("has {} cells", row.cells.len()), &row.text)),
    };
    rows.iter().map(nine).collect()
}

/// An unusual blank must be the board's only kind, or else it may be a slip of the finger.
fn board_of(rows: &[Row], cells: &str) -> Result<Board, Refusal> {
    let is_given = |c: char| matches!(c, '1'..='9');
    let is_only = |odd| is_cell(odd) && cells.chars().all(|c| is_given(c) || c == odd);
    let odd = cells.char_indices().find(|&(_, c)| !is_given(c) && !". 0_".contains(c));
    if let Some((index, odd)) = odd.filter(|&(_, odd)| !is_only(odd)) {
        let row = &rows[index * rows.len() / cells.len()];
        let found = format!("holds {odd:?} on a board with other blanks").replace("'\\0'", "null");
        return Err(refusal(row.line, &found, &row.text));
    }
    Ok(in_rows(&cells.chars().map(|c| if is_given(c) { c } else { BLANK }).collect::<Vec<_>>()))
}
