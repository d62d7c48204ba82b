//! Reads boards as people paste and save them, by the rules tabled in `NOTES.md`.
//!
//! This file cuts the text into pieces at line ends and brackets, `piece` and `prose` say
//! what each piece is, and `rows` stacks the rows into boards.

mod piece;
mod prose;
mod rows;

use super::board::Board;
use piece::Piece;
use prose::Section;
use rows::Rows;
use std::io::{BufRead, Read};

pub use piece::count_cells;

/// The most bytes that a line, or the text of one board, may have.
const LIMIT: usize = 1 << 20;

pub struct Puzzle {
    /// Where the board begins, from 1.
    pub line: usize,
    pub board: Board,
}

/// A message that names the line and the cause.
pub type Unreadable = String;

/// Yields each board of `input` as it arrives, and ends after the first error.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = Result<Puzzle, Unreadable>> {
    let (mut reader, mut more) = (Reader::default(), Ok(true));
    std::iter::from_fn(move || {
        while reader.rows.ready.is_empty() && more == Ok(true) {
            more = reader.read_line(&mut input);
        }
        let puzzle = reader.rows.ready.pop_front();
        puzzle.map(Ok).or_else(|| std::mem::replace(&mut more, Ok(false)).err().map(Err))
    })
}

#[derive(Default)]
struct Reader {
    rows: Rows,
    line: usize,
    /// Bytes read since the board in hand began.
    spent: usize,
    /// How many brackets are open.
    depth: usize,
    /// After an opening bracket: its line, and the text up to the next bracket.
    opened: Option<(usize, String)>,
    /// Whether a row or board has been read, so that an answer to it may follow.
    seen_cells: bool,
    in_answer: bool,
    in_prints: bool,
}

impl Reader {
    /// `Ok(false)` at the end of the input.
    fn read_line(&mut self, input: &mut impl BufRead) -> Result<bool, Unreadable> {
        let (mut bytes, line) = (Vec::new(), self.line + 1);
        let read = input.take(LIMIT as u64 + 1).read_until(b'\n', &mut bytes);
        if read.map_err(|error| format!("line {line} cannot be read: {error}"))? == 0 {
            return self.finish().map(|()| false);
        }
        let in_board = self.depth > 0 || self.rows.in_board();
        self.spent = bytes.len() + if in_board { self.spent } else { 0 };
        if self.spent > LIMIT {
            return Err(format!("line {line} takes one line or one board's text past 1 MiB"));
        }
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let text =
            text.ok_or_else(|| format!("line {line} is not UTF-8 text; save it as UTF-8"))?;
        for text in text.replace('\u{feff}', "").trim_end_matches(['\r', '\n']).split('\r') {
            self.line += 1;
            self.take_line(text)?;
        }
        if !self.rows.ready.is_empty() {
            self.spent = 0;
        }
        Ok(true)
    }

    fn take_line(&mut self, text: &str) -> Result<(), Unreadable> {
        if let Some(section) = prose::section(text) {
            self.in_prints = self.seen_cells && section == Section::Prints;
        }
        if !self.in_prints && !prose::is_comment(text) {
            return self.cut(&prose::without_code(text));
        }
        if self.depth == 0 {
            self.rows.end_board()?;
        }
        self.cut("")
    }

    fn cut(&mut self, mut text: &str) -> Result<(), Unreadable> {
        let whole_line = self.depth == 0 && !text.contains(['[', ']', '{', '}']);
        while let Some(at) = text.find(['[', ']', '{', '}']) {
            self.take(&text[..at], false)?;
            self.bracket(text[at..].starts_with(['[', '{']))?;
            text = &text[at + 1..];
        }
        self.take(text, whole_line)?;
        self.opened.iter_mut().for_each(|(_, inside)| inside.push('\n'));
        // A bracketed list of one board a line streams, instead of waiting for its end.
        match self.opened.take_if(|_| count_cells(text) >= 81) {
            Some((line, inside)) => self.lines_as_pieces(line, &inside),
            None => Ok(()),
        }
    }

    fn take(&mut self, text: &str, whole_line: bool) -> Result<(), Unreadable> {
        if self.depth == 0 && !text.trim().is_empty() {
            self.in_answer = self.seen_cells && prose::section(text) == Some(Section::Answer);
        }
        match &mut self.opened {
            Some((_, inside)) => inside.push_str(text),
            None => self.piece(self.line, text, whole_line)?,
        }
        Ok(())
    }

    /// An innermost pair of brackets is one row, however it is wrapped, unless its lines
    /// are rows themselves. Any other pair begins and ends a board.
    fn bracket(&mut self, opens: bool) -> Result<(), Unreadable> {
        match self.opened.take() {
            Some((line, inside)) if !opens && !piece::has_rows_on_lines(&inside) => {
                self.piece(line, &inside, false)?;
            }
            Some((line, inside)) => self.lines_as_pieces(line, &inside)?,
            None if !opens => self.rows.end_board()?,
            None => {}
        }
        self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        self.opened = opens.then(|| (self.line, String::new()));
        self.in_answer &= self.depth > 0;
        Ok(())
    }

    fn lines_as_pieces(&mut self, first: usize, text: &str) -> Result<(), Unreadable> {
        self.rows.end_board()?;
        (first..).zip(text.lines()).try_for_each(|(line, text)| self.piece(line, text, false))?;
        self.rows.end_board()
    }

    fn piece(&mut self, line: usize, text: &str, whole_line: bool) -> Result<(), Unreadable> {
        let litter = !whole_line && count_cells(text) == 0; // Such as `vec!` between two rows.
        if litter || self.in_answer {
            return Ok(());
        }
        let piece = Piece::of(text, whole_line).map_err(|cause| format!("line {line} {cause}"))?;
        self.seen_cells |= matches!(piece, Piece::Row(_) | Piece::Boards(_));
        match piece {
            Piece::Gap => self.rows.gap(),
            Piece::Title => self.rows.end_board()?,
            Piece::Row(row) => self.rows.push_row(line, row)?,
            Piece::Boards(boards) => {
                self.rows.end_board()?;
                self.rows.ready.extend(boards.into_iter().map(|board| Puzzle { line, board }));
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Unreadable> {
        if self.in_answer && self.depth > 0 {
            return Err(format!("line {} ends the input inside a bracket", self.line));
        }
        let (line, inside) = self.opened.take().unwrap_or_default();
        self.lines_as_pieces(line, &inside)
    }
}
