//! Stage 1 turns bytes into numbered lines. It knows UTF-8, line ends and the limit on size.

use super::refusal::{Flaw, Refusal};
use std::collections::VecDeque;
use std::io::{BufRead, Read};

/// The most bytes that a line, or all the lines of one board, may have. This 1 MiB is far more than
/// any board needs, and keeps an endless input from filling the memory.
const LIMIT: usize = 1 << 20;

/// Windows programs put this invisible character at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Line {
    /// From 1.
    pub number: usize,
    /// Without the line end.
    pub text: String,
}

pub struct Lines<R> {
    input: R,
    /// Lines that have been read but not yet handed on.
    waiting: VecDeque<String>,
    /// How many lines have been handed on.
    count: usize,
    /// How many more bytes may be read before the limit is renewed.
    bytes_left: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input, waiting: VecDeque::new(), count: 0, bytes_left: LIMIT }
    }

    /// Is called between boards, so that a list of them may have any length.
    pub fn renew_limit(&mut self) {
        self.bytes_left = LIMIT;
    }

    /// Returns `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<Line>, Refusal> {
        let number = self.count + 1;
        if self.waiting.is_empty() {
            self.read_to_line_feed().map_err(|flaw| Refusal::new(number, flaw))?;
        }
        self.count = number;
        Ok(self.waiting.pop_front().map(|text| Line { number, text }))
    }

    /// This can find several lines, since old Macs end each with a carriage return alone. Such a
    /// file comes in one read, so the limit is on the whole of it.
    fn read_to_line_feed(&mut self) -> Result<(), Flaw> {
        // One byte past the limit is enough to know that the limit is broken.
        let mut input = self.input.by_ref().take(self.bytes_left as u64 + 1);
        let mut bytes = Vec::new();
        input.read_until(b'\n', &mut bytes).map_err(|error| Flaw::Unreadable(error.to_string()))?;
        if bytes.is_empty() {
            return Ok(());
        }
        let excess = if self.bytes_left == LIMIT { Flaw::LineTooLong } else { Flaw::BoardTooLong };
        self.bytes_left = self.bytes_left.checked_sub(bytes.len()).ok_or(excess)?;

        let text = String::from_utf8(bytes).map_err(|_| Flaw::NotUtf8)?;
        let lines = text.trim_end_matches(['\r', '\n']).split('\r');
        self.waiting.extend(lines.map(|line| line.replace(BYTE_ORDER_MARK, "")));
        Ok(())
    }
}
