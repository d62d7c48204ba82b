//! Keeps count of what was left out as answers or prints, for the closing note.

/// How many boards the note gives the line of.
const LINES_SHOWN: usize = 5;

#[derive(Default)]
pub struct LeftOut {
    boards: usize,
    /// Where the first few of them began.
    first_lines: Vec<usize>,
    /// The first line where an answer or a print had cells that made no board.
    first_unreadable: Option<usize>,
}

impl LeftOut {
    pub fn add_board(&mut self, line: usize) {
        self.boards += 1;
        if self.first_lines.len() < LINES_SHOWN {
            self.first_lines.push(line);
        }
    }

    pub fn add_unreadable(&mut self, line: usize) {
        self.first_unreadable.get_or_insert(line);
    }

    /// Such as `left out 2 boards as answers or prints, at lines 9, 11`.
    pub fn note(&self) -> Option<String> {
        let unreadable = self
            .first_unreadable
            .map(|line| format!("unreadable cells in an answer or a print, first at line {line}"));
        let clauses: Vec<String> = self.boards_clause().into_iter().chain(unreadable).collect();
        (!clauses.is_empty()).then(|| format!("left out {}", clauses.join(", and ")))
    }

    fn boards_clause(&self) -> Option<String> {
        let mut lines: Vec<String> = self.first_lines.iter().map(usize::to_string).collect();
        // Boards that share a line need it said only once.
        lines.dedup();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        let place = format!("at {noun} {}", lines.join(", "));
        match self.boards {
            0 => None,
            1 => Some(format!("1 board as an answer or a print, {place}")),
            count @ ..=LINES_SHOWN => Some(format!("{count} boards as answers or prints, {place}")),
            count => Some(format!("{count} boards as answers or prints, the first {place}")),
        }
    }
}
