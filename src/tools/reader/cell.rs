//! A cell as it was written, and the board that 81 of them make. A new kind of blank goes into
//! `from_symbol` or `from_word`, and into `ACCEPTED`.

use crate::common::board::{BLANK, Board, in_rows};

/// What a refusal tells the user.
pub const ACCEPTED: &str = "A board is 9 rows of 9 cells, or 81 cells on a line. A cell is 1 to 9 \
    or a blank: any of . 0 _ and an empty field, or else always the same one of - * x null. \
    A remark on the line of a row needs a space and # or // before it";

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// A `0` is a blank, unless it numbers a row or a column.
    Digit(char),
    Blank,
    /// An empty field of a spreadsheet is a blank, unless it lies beside the board.
    EmptyField,
    /// This must be the board's only kind of blank. The dashes of `53--7----` are blanks, but the
    /// one in `53.-7....` may be a slip of the finger.
    OddBlank(char),
    /// A `null` or a `None`, which must be the only kind too.
    Null,
}

impl Cell {
    pub fn from_symbol(symbol: char) -> Option<Cell> {
        match symbol {
            '0'..='9' => Some(Cell::Digit(symbol)),
            '.' | '_' => Some(Cell::Blank),
            '-' | '*' | 'x' | 'X' => Some(Cell::OddBlank(symbol)),
            _ => None,
        }
    }

    pub fn from_word(word: &str) -> Option<Cell> {
        match word {
            "" => Some(Cell::Blank),
            "null" | "None" => Some(Cell::Null),
            _ => None,
        }
    }

    pub fn is_given(self) -> bool {
        matches!(self, Cell::Digit('1'..='9'))
    }

    pub fn is_written(self) -> bool {
        self != Cell::EmptyField
    }

    /// Dashes and stars are also what rules are drawn with.
    pub fn is_stroke(self) -> bool {
        matches!(self, Cell::OddBlank('-' | '*'))
    }
}

/// Takes 81 cells. If they make no board, gives the number of the cell to blame, and its flaw.
pub fn board_from(cells: &[Cell]) -> Result<Board, (usize, String)> {
    let is_the_only_kind = |blank| cells.iter().all(|&cell| cell.is_given() || cell == blank);
    let mut symbols = [BLANK; 81];
    for (number, &cell) in cells.iter().enumerate() {
        let mixed = |blank| Err((number, format!("holds {blank} on a board with other blanks")));
        match cell {
            Cell::Digit(digit @ '1'..='9') => symbols[number] = digit,
            Cell::OddBlank(blank) if !is_the_only_kind(cell) => return mixed(format!("'{blank}'")),
            Cell::Null if !is_the_only_kind(cell) => return mixed("null or None".into()),
            _ => {}
        }
    }
    Ok(in_rows(&symbols))
}
