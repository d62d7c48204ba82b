//! Stage 2 cuts lines into pieces at their brackets, once their comments are off. After it, a
//! row is one piece, whether it had a line to itself, shared one, or was wrapped over several.

use super::groups::{cells_of, groups_of, is_long};
use super::passage::Passage;
use super::rows::has_empty_fields;

pub const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// Empty lines among brackets are held back, and a longer run of them counts as this many. That
/// bounds the memory, and is far more than lie between the rows of any board.
const MOST_EMPTY_LINES: usize = 1000;

pub enum Piece {
    Text(Text),
    /// A few cells that follow a whole row inside its brackets, and so belong to no row.
    Leftover(Text),
    /// A line that has nothing but a comment, and its number.
    Comment(usize, String),
    EmptyLineAmongBrackets,
    PassedOver(Passage),
    Bracket(Bracket),
    End,
}

pub struct Text {
    /// Where the text begins.
    pub line: usize,
    pub content: String,
    pub place: Place,
    /// What is passed over if the text becomes no board.
    pub passage: Passage,
}

impl Text {
    fn new(line: usize, content: &str, place: Place) -> Text {
        Text { line, content: content.into(), place, passage: Passage::of(line, content) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The text is a whole line, outside all brackets.
    OwnLine,
    AmongBrackets,
}

#[derive(Clone, Copy)]
pub enum Bracket {
    Opening,
    Closing,
}

/// What has come since the last bracket.
#[derive(Clone, Copy, Default, PartialEq)]
enum Inside {
    /// That bracket was a closing one, or there has been none.
    #[default]
    Nothing,
    /// It was an opening one, so a row may be wrapped here.
    OpenBracket,
    /// It was an opening one, and a line has held a whole row since.
    BracketWithRows,
}

#[derive(Default)]
pub struct Cutter {
    /// How many brackets are open.
    depth: usize,
    inside: Inside,
    /// The start of a piece that goes on in the next line.
    wrapped: Option<Text>,
    /// How many empty lines have come among brackets since the last text.
    empty_lines: usize,
    /// The pieces of the line in hand.
    pieces: Vec<Piece>,
}

impl Cutter {
    pub fn cut(&mut self, line: usize, text: &str, comment: &str) -> Vec<Piece> {
        if self.depth > 0 {
            self.see_if_an_array_goes_on(line, text, comment);
        }
        if self.depth > 0 || text.contains(BRACKETS) {
            self.cut_at_brackets(line, text);
        } else if text.trim().is_empty() && !comment.is_empty() {
            self.pieces.push(Piece::Comment(line, comment.into()));
        } else {
            self.pieces.push(Piece::Text(Text::new(line, text, Place::OwnLine)));
        }
        if !comment.is_empty() {
            self.pieces.push(Piece::PassedOver(Passage::of(line, comment)));
        }
        std::mem::take(&mut self.pieces)
    }

    pub fn finish(&mut self) -> Vec<Piece> {
        self.end_piece();
        self.pieces.push(Piece::End);
        std::mem::take(&mut self.pieces)
    }

    pub fn is_inside_a_piece(&self) -> bool {
        self.wrapped.is_some()
    }

    /// A note such as `:-[` may leave a bracket open, and that must not spoil the boards below it.
    /// So the brackets close at a line that is plainly no part of an array.
    fn see_if_an_array_goes_on(&mut self, number: usize, text: &str, comment: &str) {
        let line = text.trim();
        let is_from_a_spreadsheet = has_empty_fields(text);
        if line.is_empty() && !is_from_a_spreadsheet {
            self.empty_lines += usize::from(comment.is_empty());
            return;
        }
        let empty_lines = std::mem::take(&mut self.empty_lines).min(MOST_EMPTY_LINES);
        if is_from_a_spreadsheet || (empty_lines > 0 && !self.is_code(line)) {
            self.end_piece();
            (self.depth, self.inside) = (0, Inside::Nothing);
            let empty_line = || Piece::Text(Text::new(number, "", Place::OwnLine));
            self.pieces.extend(std::iter::repeat_with(empty_line).take(empty_lines));
        } else if empty_lines > 0 && !(1..9).contains(&self.cells_to_wrap(line)) {
            self.end_piece();
            self.pieces.push(Piece::EmptyLineAmongBrackets);
        }
    }

    fn is_code(&self, line: &str) -> bool {
        // With just eight commas, the last one comes before a spreadsheet's empty ninth field.
        let has_closing_comma = line.ends_with(',') && line.matches(',').count() != 8;
        let is_a_last_cell = self.cells_to_wrap(line) == 1;
        line.contains(BRACKETS)
            || line.starts_with(['"', '\''])
            || has_closing_comma
            || is_a_last_cell
    }

    /// How many cells the start of the line would add to the piece that is wrapped, if one is.
    fn cells_to_wrap(&self, line: &str) -> usize {
        let start = line.split(BRACKETS).next().filter(|_| self.wrapped.is_some());
        start.and_then(|text| cells_of(&groups_of(text))).map_or(0, |cells| cells.len())
    }

    fn cut_at_brackets(&mut self, line: usize, text: &str) {
        for part in text.split_inclusive(BRACKETS) {
            self.take_text(line, part.trim_end_matches(BRACKETS));
            if part.ends_with(['[', '{']) {
                self.take_bracket(Bracket::Opening);
            } else if part.ends_with([']', '}']) {
                self.take_bracket(Bracket::Closing);
            }
        }
    }

    /// Inside brackets, a line with fewer than nine cells is part of a wrapped piece. So the three
    /// lines `[5, 3, 0,` and `0, 7, 0,` and `0, 0, 0]` give one piece of nine cells.
    fn take_text(&mut self, line: usize, text: &str) {
        let groups = groups_of(text);
        if groups.is_empty() {
            // This is only punctuation or the name of a call, like the `, vec!` between two rows.
            self.pieces.push(Piece::PassedOver(Passage::of(line, text)));
            return;
        }
        if groups.iter().any(|group| is_long(group)) {
            // A whole board is no part of a wrapped row.
            self.end_piece();
        }
        let cell_count = cells_of(&groups).map(|cells| cells.len());
        let is_short = cell_count.is_some_and(|count| count < 9);
        let text = Text::new(line, text.trim(), Place::AmongBrackets);

        match self.inside {
            Inside::OpenBracket if is_short => self.add_to_piece(text),
            Inside::BracketWithRows if is_short => self.pieces.push(Piece::Leftover(text)),
            _ => {
                self.add_to_piece(text);
                self.end_piece();
                if self.inside == Inside::OpenBracket && cell_count == Some(9) {
                    self.inside = Inside::BracketWithRows;
                }
            }
        }
    }

    fn take_bracket(&mut self, bracket: Bracket) {
        self.end_piece();
        self.pieces.push(Piece::Bracket(bracket));
        (self.depth, self.inside) = match bracket {
            Bracket::Opening => (self.depth + 1, Inside::OpenBracket),
            Bracket::Closing => (self.depth.saturating_sub(1), Inside::Nothing),
        };
    }

    fn add_to_piece(&mut self, text: Text) {
        match &mut self.wrapped {
            Some(start) => {
                start.content.extend([" ", &text.content]);
                start.passage.add(text.passage);
            }
            None => self.wrapped = Some(text),
        }
    }

    fn end_piece(&mut self) {
        if let Some(text) = self.wrapped.take() {
            self.pieces.push(Piece::Text(text));
        }
    }
}
