//! A cell as it was written. How a blank is spelled matters until the board is complete, because
//! the same symbol can also be part of a margin, a frame or a slip of the finger.

#[derive(Clone, Copy, PartialEq)]
pub enum RawCell {
    /// A digit from 1 to 9.
    Given(u8),
    /// A `.`, a `_` or an empty string.
    Blank,
    /// A `0` is a blank too, unless it numbers a row or a column.
    Zero,
    /// An empty field of a spreadsheet is a blank, unless it lies beside the board.
    EmptyField,
    /// One of `-`, `*`, `x` and `X`. It is a blank only if the board has no other kind.
    Odd(char),
    /// A `null` or a `None`, which must be the only kind too.
    Null,
    /// One of `A` to `I`, which may name a row but may not stand on the board.
    Letter(char),
}

impl RawCell {
    pub fn from_symbol(symbol: char) -> Option<RawCell> {
        match symbol {
            '1'..='9' => Some(RawCell::Given(symbol as u8 - b'0')),
            '.' | '_' => Some(RawCell::Blank),
            '0' => Some(RawCell::Zero),
            '-' | '*' | 'x' | 'X' => Some(RawCell::Odd(symbol)),
            _ => None,
        }
    }

    /// The blanks that are not written as one symbol.
    pub fn from_word(word: &str) -> Option<RawCell> {
        match word {
            "" => Some(RawCell::Blank),
            "null" | "None" => Some(RawCell::Null),
            _ => None,
        }
    }

    /// The letter that names a row, like the `B` of `B 6 . . 1 9 5 . . .`.
    pub fn from_row_name(name: &str) -> Option<RawCell> {
        match name.parse() {
            Ok(letter @ ('A'..='I' | 'a'..='i')) => Some(RawCell::Letter(letter)),
            _ => None,
        }
    }

    pub fn is_given(self) -> bool {
        matches!(self, RawCell::Given(_))
    }

    /// Dashes and stars are also what ruled lines are drawn with.
    pub fn is_stroke(self) -> bool {
        matches!(self, RawCell::Odd('-' | '*'))
    }
}
