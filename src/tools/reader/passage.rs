//! A passage is some text of which only the lines and the number of digits are kept. Every stage
//! hands on a passage for the text that it makes nothing of, so that none is dropped unseen.

#[derive(Clone, Copy, Default)]
pub struct Passage {
    pub first_line: usize,
    pub last_line: usize,
    /// How many of its symbols could be givens: 1 to 9, and look-alikes such as `５`.
    pub digits: usize,
}

impl Passage {
    pub fn of(line: usize, text: &str) -> Passage {
        let digits = text.chars().filter(|&symbol| symbol.is_numeric() && symbol != '0').count();
        Passage { first_line: line, last_line: line, digits }
    }

    /// A part of this passage's text, which may lie on any of its lines.
    pub fn part(self, text: &str) -> Passage {
        Passage { digits: Passage::of(self.first_line, text).digits, ..self }
    }

    /// A passage with no digit adds no line.
    pub fn add(&mut self, other: Passage) {
        if self.digits == 0 {
            *self = other;
        } else if other.digits > 0 {
            self.first_line = self.first_line.min(other.first_line);
            self.last_line = self.last_line.max(other.last_line);
            self.digits += other.digits;
        }
    }
}
