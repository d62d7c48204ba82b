//! Reads boards as people paste and save them, by the rules tabled in `NOTES.md`.
//!
//! The text flows one way, and each file imports only from those after it. This one cuts it into
//! lines, `pieces` cuts those at brackets, and `blocks` stacks the rows into boards. `prose` knows
//! the text around boards, and `cells` knows the cells.

mod blocks;
mod cells;
mod pieces;
mod prose;

pub use blocks::Puzzle;
use std::io::BufRead;
use {cells::Refusal, pieces::Pieces};

/// The most bytes that a line, or the text of one board, may have.
const LIMIT: usize = 1 << 20;

/// Yields each board of `input` as it arrives, and ends after the first refusal.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = Result<Puzzle, Refusal>> {
    let (mut pieces, mut spent, mut more) = (Pieces::default(), 0, Ok(true));
    std::iter::from_fn(move || {
        while pieces.blocks.ready.is_empty() && more == Ok(true) {
            more = read_line(&mut input, &mut pieces, &mut spent);
        }
        let puzzle = pieces.blocks.ready.pop_front();
        puzzle.map(Ok).or_else(|| std::mem::replace(&mut more, Ok(false)).err().map(Err))
    })
}

/// `spent` counts the bytes of the board in hand. Returns false at the end of the input.
fn read_line(input: impl BufRead, pieces: &mut Pieces, spent: &mut usize) -> Result<bool, Refusal> {
    let (mut bytes, line) = (Vec::new(), pieces.line + 1);
    let read = input.take(LIMIT as u64 + 1).read_until(b'\n', &mut bytes);
    if read.map_err(|error| format!("line {line} cannot be read: {error}"))? == 0 {
        return pieces.finish().map(|()| false);
    }
    let in_board = !pieces.blocks.rows.len().is_multiple_of(9) || pieces.wrapped.is_some();
    *spent = bytes.len() + if in_board { *spent } else { 0 };
    if *spent > LIMIT {
        return Err(format!("line {line} takes one line or one board's text past 1 MiB"));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| format!("line {line} is not UTF-8 text; save it as UTF-8"))?;
    for text in text.replace('\u{feff}', "").trim_end_matches(['\r', '\n']).split('\r') {
        pieces.take_line(text)?;
    }
    Ok(true)
}
