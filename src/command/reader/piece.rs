//! Says what one piece of text is: a line, or what stands between two brackets.

use super::prose::{has_word, is_frame, is_title};
use crate::command::board::{BLANK, Board, FEWEST_GIVENS, in_rows};

pub enum Piece {
    /// An empty line, or part of a frame.
    Gap,
    Title,
    Row(Vec<char>),
    Boards(Vec<Board>),
}

impl Piece {
    /// An error completes the sentence "line 4 ...".
    pub fn of(text: &str, whole_line: bool) -> Result<Piece, String> {
        let tokens = tokens(text);
        let is_labelled = tokens.iter().any(|token| has_word(token) && count_cells(token) == 0);
        if tokens.iter().any(|token| count_cells(token) == 81 || is_labelled && is_long(token)) {
            return boards_among(&tokens);
        }
        let fields = if whole_line { spreadsheet_fields(text) } else { None };
        let cells = match &fields {
            Some(fields) => cells_of(fields)?,
            None if is_frame(text) => return Ok(Piece::Gap),
            None if is_title(text) => return Ok(Piece::Title),
            None => cells_of(&tokens)?,
        };
        let even = fields.is_some() || is_even(tokens) && is_even(text.split(['|', ';']));
        match cells.len() {
            9 if even => Ok(Piece::Row(cells)),
            10 if fields.is_some() => Ok(Piece::Row(cells)),
            81 if even => Ok(Piece::Boards(vec![in_rows(&cells)])),
            count @ (9 | 81) => Err(format!("has {count} cells, but in uneven groups")),
            count @ ..9 if text.contains(' ') => {
                Err(format!("has {count} cells, not 9; write each blank as '.', not as a space"))
            }
            count => Err(format!("has {count} cells; a 9 by 9 board has 9 in a row and 81 in all")),
        }
    }
}

/// Counts look-alikes such as `５` too, so that a board of them is refused, not skipped.
pub fn count_cells(text: &str) -> usize {
    text.chars().filter(|&c| c.is_numeric() || c == '.' || c == '_').count()
}

pub fn has_rows_on_lines(text: &str) -> bool {
    text.lines().filter(|line| count_cells(line) > 1).count() > 1 && count_cells(text) > 10
}

pub fn tokens(text: &str) -> Vec<&str> {
    let separates =
        |c: char| c.is_whitespace() || is_drawing(c) || ",;:|!>=()\"'`\\“”‘’，：".contains(c);
    text.split(separates).filter(|token| !token.is_empty()).collect()
}

fn is_drawing(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

/// A token with this many cells is meant as a board.
pub fn is_long(token: &str) -> bool {
    count_cells(token) >= FEWEST_GIVENS
}

fn is_even<'a>(groups: impl IntoIterator<Item = &'a str>) -> bool {
    let sizes: Vec<usize> = groups.into_iter().map(count_cells).filter(|&size| size > 0).collect();
    sizes.windows(2).all(|pair| pair[0] == pair[1])
}

/// The fields of a line that has one cell, or nothing, in each. Where blanks are written
/// out, an empty field at either end is only a stray delimiter.
fn spreadsheet_fields(text: &str) -> Option<Vec<&str>> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&c| text.contains(c))?;
    let fields = text.split(delimiter).map(|field| field.trim().trim_matches(['"', ' ']));
    let fields: Vec<&str> = fields
        .map(|field| field.strip_suffix(".0").filter(|f| f.len() == 1).unwrap_or(field))
        .collect();
    let has_both_blanks =
        fields.contains(&"") && fields.iter().any(|f| [".", "0", "_"].contains(f));
    let has_hole = fields[1..fields.len() - 1].contains(&"") && count_cells(text) > 0;
    let is_row = matches!(fields.len(), 9 | 10) && !has_both_blanks;
    let one_cell_each = fields.iter().all(|field| field.len() == count_cells(field).min(1));
    (one_cell_each && (is_row || has_hole)).then_some(fields)
}

/// Short tokens are labels and ratings, and a full board after another is its answer.
fn boards_among(tokens: &[&str]) -> Result<Piece, String> {
    let mut boards = Vec::new();
    for token in tokens.iter().filter(|token| is_long(token)) {
        match cells_of(&[token])? {
            cells if cells.len() != 81 => {
                return Err(format!("has {} cells in a board, not 81", cells.len()));
            }
            cells if boards.is_empty() || cells.contains(&BLANK) => boards.push(in_rows(&cells)),
            _ => {}
        }
    }
    Ok(Piece::Boards(boards))
}

/// An empty token is a blank.
fn cells_of(tokens: &[&str]) -> Result<Vec<char>, String> {
    let sixteen_short_tokens = tokens.len() == 16 && tokens.iter().all(|token| token.len() <= 2);
    if sixteen_short_tokens || matches!(tokens, [row] if row.len() == 16) {
        return Err("has 16 cells; only 9 by 9 boards are solved, not 16 by 16".into());
    }
    let symbols = tokens.iter().flat_map(|&token| {
        (if token.is_empty() { "." } else { token }).chars().map(move |symbol| (token, symbol))
    });
    let cell = |(token, symbol): (&str, char)| {
        let culprit = match symbol {
            '1'..='9' => return Ok(symbol),
            '.' | '0' | '_' => return Ok(BLANK),
            _ if symbol.is_alphabetic() => format!("the letter {symbol}"),
            '-' if token.parse::<i8>().is_ok() => token.to_string(),
            _ => format!("{symbol:?}"),
        };
        Err(format!("holds {culprit}; a cell is 1 to 9, or '.', '0' or '_' for a blank"))
    };
    symbols.map(cell).collect()
}
