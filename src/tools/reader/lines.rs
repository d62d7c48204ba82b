//! Step 1 turns bytes into numbered lines. It knows line ends and the limit on size.

use super::passage::Passage;
use super::refusal::Refusal;
use std::collections::VecDeque;
use std::io::{BufRead, Read};

/// The most bytes that a line, or all the lines of one board, may have. It keeps an endless input
/// from filling the memory.
const LIMIT: usize = 1 << 20;

/// Windows programs put this invisible character at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Lines<R> {
    input: R,
    /// One read can find several lines, since old Macs end each with a carriage return alone.
    waiting: VecDeque<String>,
    count: usize,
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

    /// The next line's number, from 1, and its text. At the end of the input there is none.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>, Refusal> {
        self.count += 1;
        if self.waiting.is_empty() {
            self.read_to_line_feed().map_err(|flaw| Refusal {
                is_of_the_input: true,
                ..Refusal::new(&Passage::of(self.count, ""), flaw)
            })?;
        }
        Ok(self.waiting.pop_front().map(|text| (self.count, text)))
    }

    fn read_to_line_feed(&mut self) -> Result<(), String> {
        // One byte past the limit is enough to know that the limit is broken.
        let mut input = self.input.by_ref().take(self.bytes_left as u64 + 1);
        let mut bytes = Vec::new();
        input.read_until(b'\n', &mut bytes).map_err(|error| format!("cannot be read: {error}"))?;
        let excess = match self.bytes_left {
            LIMIT => "is longer than 1 MiB; put each board on a line of its own",
            _ => "is in a board that has not ended after 1 MiB of text",
        };
        self.bytes_left = self.bytes_left.checked_sub(bytes.len()).ok_or(excess)?;
        if !bytes.is_empty() {
            let text = String::from_utf8_lossy(&bytes);
            // In UTF-16 a NUL stands between the two halves of a line end.
            let lines = text.trim_end_matches(['\r', '\n']).trim_end_matches("\r\0").split('\r');
            self.waiting.extend(lines.map(|line| line.replace(BYTE_ORDER_MARK, "")));
        }
        Ok(())
    }
}
