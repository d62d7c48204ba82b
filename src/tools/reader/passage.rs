//! A passage is a stretch of the text, of which we keep only what a message may need.

/// This is enough for a row with its frame.
const QUOTE_LENGTH: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub first_line: usize,
    pub last_line: usize,
    /// How many of its symbols could be givens: 1 to 9, and look-alikes such as `５`.
    pub digits: usize,
    pub quote: String,
}

impl Passage {
    pub fn of(first_line: usize, text: &str) -> Passage {
        let text = text.trim();
        let last_line = first_line + text.matches('\n').count();
        let digits = text.chars().filter(|&symbol| symbol.is_numeric() && symbol != '0').count();
        // UTF-16 has a NUL beside each letter, and a quote of that would be no help.
        let quote = if text.contains('\0') { String::new() } else { quote_of(text) };
        Passage { first_line, last_line, digits, quote }
    }

    pub fn take_in(&mut self, other: &Passage) {
        self.first_line = self.first_line.min(other.first_line);
        self.last_line = self.last_line.max(other.last_line);
        self.digits += other.digits;
    }
}

pub fn quote_of(text: &str) -> String {
    let end = text.char_indices().nth(QUOTE_LENGTH).map_or(text.len(), |(at, _)| at);
    text[..end].replace('\n', " ")
}
