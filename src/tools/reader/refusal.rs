//! Why a text cannot be read, and how that is put to the user.

use crate::common::format::{escaped, joined};
use std::fmt::{self, Display};

pub const ACCEPTED: &str = "A board is 9 rows of 9 cells, or 81 cells on a line. A cell is 1 to 9 \
    or a blank: any of . 0 _ and an empty field, or else always the same one of - * x null. \
    A remark on the line of a row needs a space and # or // before it";

const HOW_TO_SETTLE: &str = "delete those that are not part of it, and write 0 in its blank cells";

/// How many characters of the user's text a refusal quotes: enough for a row with its frame.
const QUOTE_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The line that has the flaw, from 1.
    pub line: usize,
    flaw: Flaw,
    /// The start of the text that has the flaw. Some flaws have no text to show.
    quote: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// The input itself failed, with this message.
    Unreadable(String),
    NotUtf8,
    LineTooLong,
    /// The lines of one board are too long together, though this one alone may not be.
    BoardTooLong,
    /// A word or a number, such as `NaN` or `-1`, stands among the cells.
    ForeignWord(String),
    ForeignSymbol(char),
    /// A blank that must be the board's only kind, spelled like this, stands among other blanks.
    MixedBlanks(String),
    CellCount(usize),
    /// A row has this many digits, and only spaces where its other cells should be.
    SpacesForBlanks(usize),
    /// The number of cells is right, but they are grouped as in `53. .7 ....`.
    UnevenGroups(usize),
    /// The line has the last row of a board that has only this many.
    TooFewRows(usize),
    /// The line stands where a board needs its next row, after this many.
    BreaksOff(usize),
    /// The line has the first of this many rows, which do not divide into boards.
    TooManyRows(usize),
    /// Nine rows come after refused text, and may be the end of one board and the start of another.
    NotSetOff,
    /// Of this many rows, the empty ones may be a board's blank rows or only lie beside it.
    UnclearRows(usize),
    /// The board can be read in several ways, which differ in the rows of these lines.
    RowsInDoubt(Vec<usize>),
    /// The same for these columns, which count from 1.
    ColumnsInDoubt(Vec<usize>),
}

impl Refusal {
    pub(super) fn new(line: usize, flaw: Flaw) -> Refusal {
        Refusal { line, flaw, quote: None }
    }

    pub(super) fn quoting(line: usize, flaw: Flaw, text: &str) -> Refusal {
        Refusal { line, flaw, quote: Some(quote_of(text)) }
    }

    /// Whether the input as a whole cannot be read or is past a limit, whatever its text means.
    pub fn is_of_the_input(&self) -> bool {
        use Flaw::*;
        matches!(self.flaw, Unreadable(_) | NotUtf8 | LineTooLong | BoardTooLong)
    }

    /// The line, the flaw and the quote, without the advice on what is accepted.
    pub fn cause(&self) -> String {
        let quote = self.quote.as_ref().map(|quote| format!(": `{}`", escaped(quote)));
        format!("line {} {}{}", self.line, self.flaw, quote.unwrap_or_default())
    }
}

/// As much of a text as a refusal would show.
pub fn quote_of(text: &str) -> String {
    let text = text.trim();
    let end = text.char_indices().nth(QUOTE_LENGTH).map_or(text.len(), |(at, _)| at);
    text[..end].into()
}

impl std::error::Error for Refusal {}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.quote {
            Some(_) => write!(f, "{}. {ACCEPTED}", self.cause()),
            None => write!(f, "{}", self.cause()),
        }
    }
}

/// Each of these completes the sentence "line 4 ...".
impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Flaw::Unreadable(error) => write!(f, "cannot be read: {error}"),
            Flaw::NotUtf8 => write!(f, "is not UTF-8 text; save it as UTF-8"),
            Flaw::LineTooLong => {
                write!(f, "is longer than 1 MiB; put each board on a line of its own")
            }
            Flaw::BoardTooLong => write!(f, "is in a board that has not ended after 1 MiB of text"),
            Flaw::ForeignWord(word) => {
                write!(f, "holds {}, which is not a cell", escaped(&quote_of(word)))
            }
            Flaw::ForeignSymbol(letter) if letter.is_alphabetic() => {
                write!(f, "holds the letter {letter}")
            }
            Flaw::ForeignSymbol(symbol) => write!(f, "holds {symbol:?}"),
            Flaw::MixedBlanks(blank) => write!(f, "holds {blank} on a board with other blanks"),
            Flaw::CellCount(1) => write!(f, "has 1 cell"),
            Flaw::CellCount(count) => write!(f, "has {count} cells"),
            Flaw::SpacesForBlanks(digits) => {
                write!(f, "fills {digits} of 9 cells, and a blank cannot be only spaces")
            }
            Flaw::UnevenGroups(count) => write!(f, "has {count} cells in uneven groups"),
            Flaw::TooFewRows(count) => {
                write!(f, "has the last row, so the board ends after {}, not 9", rows(*count))
            }
            Flaw::BreaksOff(count) => {
                write!(f, "is no row, so the board ends after {}, not 9", rows(*count))
            }
            Flaw::TooManyRows(count) => {
                write!(f, "has the first row, but the board ends after {count} rows, not 9")
            }
            Flaw::NotSetOff => write!(
                f,
                "begins rows that may belong with the unreadable text above; if they do not, put \
                 an empty line above them and none among them"
            ),
            Flaw::UnclearRows(count) => write!(
                f,
                "begins {count} rows, and the empty ones make it unclear which nine are the \
                 board; {HOW_TO_SETTLE}"
            ),
            Flaw::RowsInDoubt(lines) => write!(
                f,
                "begins a board that can be read in more than one way, as the rows at lines {} \
                 may or may not belong to it; {HOW_TO_SETTLE}",
                joined(lines, ", ")
            ),
            Flaw::ColumnsInDoubt(columns) => write!(
                f,
                "begins a board that can be read in more than one way, as columns {} may or may \
                 not belong to it; {HOW_TO_SETTLE}",
                joined(columns, ", ")
            ),
        }
    }
}

fn rows(count: usize) -> String {
    if count == 1 { "1 row".into() } else { format!("{count} rows") }
}
