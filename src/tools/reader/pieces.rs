//! Cuts lines into pieces at brackets, and says what each is: a gap, boards, a row or a title.

use super::blocks::{Blocks, Row};
use super::cells::*;
use super::prose::{Label, Titles, has_text, holds_cells, label_of, without_comment};

const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

#[derive(Default)]
pub struct Pieces {
    pub blocks: Blocks,
    /// The number of the line in hand, from 1.
    pub line: usize,
    /// The start of a row or board that is wrapped over lines, and its first line.
    pub wrapped: Option<(usize, String)>,
    titles: Titles,
    /// How many brackets are open.
    depth: usize,
    /// If the last bracket was an opening one: how many rows were in hand then.
    rows_at_opening: Option<usize>,
    /// While the brackets of an answer are skipped: the depth outside them.
    answer_depth: Option<usize>,
    /// Under `Stdout`: whether an empty line has come, and what to say of any cells after it.
    is_past_gap: bool,
    doubt: Option<Refusal>,
}

impl Pieces {
    pub fn take_line(&mut self, text: &str) -> Result<(), Refusal> {
        self.line += 1;
        let code = without_comment(text);
        if self.blocks.label == Some(Label::Prints) && self.is_print(text)? {
            return Ok(());
        } else if self.depth == 0 && code.trim().is_empty() && code != text {
            return self.blocks.end(label_of(text));
        } else if self.depth == 0 && !code.contains(BRACKETS) {
            return self.piece(self.line, code, true);
        }
        code.split_inclusive(BRACKETS).try_for_each(|part| self.take_part(part))
    }

    pub fn finish(&mut self) -> Result<(), Refusal> {
        let cut_off = self.answer_depth.map(|_| format!("line {} ends in an answer", self.line));
        // As if they were closed here, the brackets give up whatever they hold.
        self.doubt.take().or(cut_off).map_or_else(|| self.take_part("]]"), Err)
    }

    /// Prints run to the next heading. If that is not an answer's, nothing shows where they ended,
    /// so cells that come after an empty line are refused.
    fn is_print(&mut self, text: &str) -> Result<bool, Refusal> {
        let heading = text.split_inclusive([':', '=', '：']).next().unwrap_or("").to_lowercase();
        let is_answer = label_of(&heading) == Some(Label::Answer);
        let is_input = ["input", "testcase", "输入", "用例"].iter().any(|n| heading.contains(n));
        if is_answer || is_input || self.is_past_gap && heading.ends_with("board =") {
            (self.blocks.label, self.is_past_gap) = (None, false);
            return self.doubt.take().filter(|_| !is_answer).map_or(Ok(false), Err);
        }
        self.is_past_gap |= text.trim().is_empty();
        if self.is_past_gap && holds_cells(text, &groups(text), &mut self.titles) {
            self.doubt.get_or_insert(refusal(self.line, "may be a board or part of Stdout", text));
        }
        Ok(true)
    }

    /// Takes the text up to a bracket or to the end of the line, and then that bracket.
    fn take_part(&mut self, part: &str) -> Result<(), Refusal> {
        let text = if self.answer_depth.is_some() { "" } else { part.trim_end_matches(BRACKETS) };
        let cells = groups(text).concat();
        // Inside brackets, lines of fewer than nine cells are the parts of one wrapped piece.
        let wraps = self.rows_at_opening.is_some() && cells.len() < 9 && cells.chars().all(is_cell);
        if wraps && !cells.is_empty() && self.rows_at_opening < Some(self.blocks.rows.len()) {
            // These brackets have held a whole row, so this is a short one, or a cell too many.
            return Err(refusal(self.line, &flaw(&[&cells]), text));
        } else if !cells.is_empty() {
            self.wrapped.get_or_insert((self.line, String::new())).1.extend([text.trim(), " "]);
        }
        if let Some((line, text)) = self.wrapped.take_if(|_| !wraps || part.ends_with(BRACKETS)) {
            self.piece(line, &text, false)?;
        }
        if part.ends_with(BRACKETS) { self.bracket(part.ends_with(['[', '{'])) } else { Ok(()) }
    }

    /// A pair of brackets around more than one row holds a whole block.
    fn bracket(&mut self, opens: bool) -> Result<(), Refusal> {
        let rows = self.blocks.rows.len();
        if opens && self.blocks.label >= Some(Label::Answer) {
            (self.answer_depth, self.blocks.label) = (Some(self.depth), None);
        } else if !opens && self.rows_at_opening.is_none_or(|before| rows > before + 1) {
            self.blocks.end(None)?;
        }
        self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        self.rows_at_opening = opens.then_some(rows);
        self.answer_depth.take_if(|outside| *outside == self.depth);
        Ok(())
    }

    /// `is_line` says that the piece is a whole line, outside all brackets.
    fn piece(&mut self, line: usize, text: &str, is_line: bool) -> Result<(), Refusal> {
        let groups = groups(text);
        let written = groups.concat();
        let refuse = |groups: &[&str]| refusal(line, &flaw(groups), text);
        let row = |cells: String| Row { line, text: format!("{text:.60}"), cells, gaps: 0 };
        // Dashes or stars alone are a ruled line, unless they can be a row of blanks.
        let has_dashes = |text: &str| text.contains(['-', '*']);
        let may_be_blanks = self.blocks.rows.last().is_none_or(|row| has_dashes(&row.cells));
        let is_ruled = has_dashes(text) && !(may_be_blanks && written.len() == 9);
        let cells = fields(text).filter(|_| is_line).or_else(|| in_even_groups(text, &groups));
        let is_board = |group: &str| group.len() == 81 && group.chars().all(is_cell);

        if !has_text(&written) && (is_ruled || cells.is_none() && !is_long(text)) {
            // An empty line or a frame. Between brackets it is only punctuation.
            return if is_line { self.blocks.gap() } else { Ok(()) };
        } else if groups.iter().any(|group| is_board(group)) {
            // Boards that are written without a break, each perhaps with a title before it.
            // A full board that follows another on its line is that one's answer.
            let (mut rest, mut least) = (text, None);
            for &group in groups.iter().filter(|group| is_long(group) || is_board(group)) {
                let split = rest.split_once(group).filter(|_| is_board(group));
                let (title, after) = split.ok_or_else(|| refuse(&[group]))?;
                if least.is_some() || title.contains(char::is_alphabetic) {
                    self.blocks.end(label_of(title).max(least))?;
                }
                self.blocks.push(row(group.into()))?;
                (rest, least) = (after, Some(Label::MentionsAnswer));
            }
        } else if let Some(cells) = cells {
            // A row may have one cell more than nine, in its margin.
            let fits = cells.len() == 81 || cells.len() >= 9 && cells.trim().len() <= 10;
            if fits { self.blocks.push(row(cells)) } else { Err(refuse(&[&cells])) }?;
        } else if holds_cells(text, &groups, &mut self.titles) {
            return Err(refuse(&groups));
        } else if is_line || count_digits(text) > 0 || self.blocks.rows.len().is_multiple_of(9) {
            // A title, though not a word such as `new` between two rows of an array.
            // If it cuts a board short, it may be a damaged row, and so be the real cause.
            let cause = |e| if written.len() < 5 || has_word(text) { e } else { refuse(&groups) };
            return self.blocks.end(label_of(text)).map_err(cause);
        }
        self.titles = Titles::default();
        Ok(())
    }
}
