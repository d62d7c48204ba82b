//! Step 2 cuts lines into pieces at their comments and brackets. After it a row is one piece,
//! whether it had a line to itself, shared one, or was wrapped over several.

use super::classify::{classify, damaged};
use super::comments::split_off_comment;
use super::damage::{NOT_UTF_8, flaw_of};
use super::groups::{BRACKETS, cells_of, groups_of, has_word, width_of};
use super::labels::label_of_comment;
use super::passage::Passage;
use super::piece::{Bracket, Piece};
use super::rows::{Certainty, Row, has_a_hole, in_fields};

#[derive(Default)]
pub struct Cutter {
    /// How many brackets are open. A note such as `:-[` may leave one so, and little rests on this.
    depth: usize,
    last_bracket: Option<Bracket>,
    rows_since_bracket: usize,
    /// Whether anything, if only an empty line, has been handed on since that bracket.
    follows_a_piece: bool,
    /// Some cells that may go on in the next line, and the line where they begin.
    wrapped: Option<(usize, String)>,
    /// The pieces for the next step.
    pub ready: Vec<Piece>,
}

impl Cutter {
    pub fn take(&mut self, line: usize, whole_line: &str) {
        if let Some((_, start)) = &mut self.wrapped {
            start.push('\n');
        }
        if whole_line.contains('\0') {
            return self.hand_on(damaged(line, whole_line, NOT_UTF_8.into()));
        }
        let (text, comment) = split_off_comment(whole_line);
        if text.trim().is_empty() && !comment.is_empty() && self.wrapped.is_none() {
            let label = label_of_comment(comment);
            return self.hand_on(Piece::Title(Passage::of(line, comment), label));
        }
        let has_brackets = text.contains(BRACKETS);
        for part in text.split_inclusive(BRACKETS).chain(text.is_empty().then_some("")) {
            self.take_text(line, part.trim_end_matches(BRACKETS), has_brackets);
            if part.ends_with(['[', '{']) {
                self.take_bracket(Bracket::Opening);
            } else if part.ends_with([']', '}']) {
                self.take_bracket(Bracket::Closing);
            }
        }
        self.hand_on(Piece::Aside(Passage::of(line, comment)));
    }

    pub fn is_inside_a_row(&self) -> bool {
        self.wrapped.is_some()
    }

    /// Cells that wait for a closing bracket and get none may be only a note.
    pub fn give_up_wrapped(&mut self) {
        if let Some((line, text)) = self.wrapped.take() {
            let row = Row::damaged(Passage::of(line, &text), Certainty::Possible, flaw_of(&text));
            self.ready.push(Piece::Row(row));
            // An empty line under them has gone ahead, so it is repeated.
            self.ready.extend(text.ends_with("\n\n").then_some(Piece::EmptyLine));
        }
    }

    fn take_text(&mut self, line: usize, text: &str, touches_a_bracket: bool) {
        if self.is_wrapped(text, touches_a_bracket) {
            self.wrapped.get_or_insert((line, String::new())).1.push_str(text);
        } else {
            classify(line, text, touches_a_bracket).into_iter().for_each(|it| self.hand_on(it));
        }
    }

    /// Under an opening bracket, a text with fewer than nine cells is wrapped. So the three lines
    /// `[5, 3, 0,` and `0, 7, 0,` and `0, 0, 0]` give one row. But `---` is only a rule.
    fn is_wrapped(&self, text: &str, touches_a_bracket: bool) -> bool {
        if self.last_bracket != Some(Bracket::Opening) || text.contains("---") {
            return false;
        }
        let groups = groups_of(text);
        // A damaged cell stays with the others, so that its row is refused.
        let is_cells = cells_of(&groups).is_some() || self.wrapped.is_some() && !has_word(text);
        // A spreadsheet's row may have as few, but it has empty fields or stands apart.
        let is_from_a_spreadsheet = || {
            let cells = in_fields(text).filter(|_| !touches_a_bracket);
            cells.is_some_and(|cells| has_a_hole(&cells) || self.follows_a_piece)
        };
        is_cells && (1..9).contains(&width_of(&groups)) && !is_from_a_spreadsheet()
    }

    fn take_bracket(&mut self, bracket: Bracket) {
        if let Some((line, text)) = self.wrapped.take_if(|_| bracket == Bracket::Closing) {
            match self.rows_since_bracket {
                0 => classify(line, &text, true).into_iter().for_each(|it| self.hand_on(it)),
                // These cells follow a whole row inside its brackets, and so belong to none.
                _ => self.hand_on(damaged(line, &text, flaw_of(&text))),
            }
        }
        // The edges of an array are `[[` and `]]`, or single brackets around several rows.
        let is_edge = self.last_bracket == Some(bracket) || self.rows_since_bracket > 1;
        self.hand_on(Piece::Bracket { kind: bracket, is_edge });
        self.last_bracket = Some(bracket);
        (self.rows_since_bracket, self.follows_a_piece) = (0, false);
        self.depth = self.depth.saturating_add_signed(bracket.step());
    }

    fn hand_on(&mut self, mut piece: Piece) {
        match piece {
            Piece::Aside(passage) if passage.digits == 0 => return,
            Piece::Aside(_) | Piece::EmptyLine => {}
            _ => self.give_up_wrapped(),
        }
        piece = match piece {
            Piece::Title(title, None) if self.depth > 0 && may_be_code(&title) => {
                Piece::Code(title)
            }
            piece => piece,
        };
        self.rows_since_bracket += usize::from(matches!(piece, Piece::Row(_)));
        self.follows_a_piece = true;
        self.ready.push(piece);
    }
}

/// A title with a number, such as `Grid 02`, is none, unless it is a comment.
fn may_be_code(title: &Passage) -> bool {
    title.digits == 0 || title.quote.starts_with(['/', '#'])
}
