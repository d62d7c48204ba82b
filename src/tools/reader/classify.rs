//! Says what a text is: a row, a board, a gap, damaged cells or a title. It remembers nothing.

use super::cell::{Cell, board_from};
use super::damage::{certainty_of, flaw_of, is_damaged_board};
use super::groups::{cells_of, count_digits, groups_of, has_word, width_of};
use super::labels::{Label, label_of};
use super::passage::Passage;
use super::piece::{Piece, Puzzle};
use super::rows::{Certainty, Row, cells_in, in_groups};

/// Most texts are one piece, but a line may hold several boards with their titles. A text that
/// `touches_a_bracket` is code, where an empty field is no cell and punctuation is no gap.
pub fn classify(line: usize, text: &str, touches_a_bracket: bool) -> Vec<Piece> {
    // Long lists have nothing but a board on each line, so that case is tried first.
    if let Some(cells) = unbroken_board(text) {
        return vec![board(line, text, &cells)];
    }
    let groups = &groups_of(text);
    boards_with_titles(line, text, groups).unwrap_or_else(|| {
        let has_text = groups.iter().any(|group| group.contains(char::is_alphanumeric));
        let cells =
            if touches_a_bracket { in_groups(text, groups) } else { cells_in(text, groups) };
        // Dashes and stars alone are a rule, unless they are just the nine of a row.
        let is_a_rule = !has_text && text.contains(['-', '*']) && width_of(groups) != 9;
        vec![match cells.filter(|_| !is_a_rule) {
            // A spreadsheet's empty row is no board, even if it happens to have 81 fields.
            Some(cells) if cells.len() == 81 && !groups.is_empty() => board(line, text, &cells),
            Some(cells) => Piece::Row(Row::new(Passage::of(line, text), &cells)),
            None if has_text => title_or_damaged_row(line, text, groups),
            None => punctuation(line, text, touches_a_bracket),
        }]
    })
}

fn title_or_damaged_row(line: usize, text: &str, groups: &[&str]) -> Piece {
    let passage = Passage::of(line, text);
    match (certainty_of(text, groups), label_of(text)) {
        (Some(certainty), None | Some(Label::Mention)) => {
            Piece::Row(Row::damaged(passage, certainty, flaw_of(text)))
        }
        (_, label) => Piece::Title(passage, label),
    }
}

/// The name of a call counts as punctuation, and may have digits.
fn punctuation(line: usize, text: &str, touches_a_bracket: bool) -> Piece {
    // Markdown needs this under a table's first row. Nine columns have eight bars between them.
    let is_table_rule = text.contains('-') && text.matches('|').count() >= 8 && !text.contains('+');
    if touches_a_bracket || is_table_rule || count_digits(text) > 0 {
        Piece::Aside(Passage::of(line, text))
    } else if text.trim().is_empty() {
        Piece::EmptyLine
    } else {
        Piece::Frame
    }
}

/// The cells of a group that is a whole board. Without any digit it must be all dots, because the
/// 81 dashes of `Puzzles ------...` are only a ruled line.
fn unbroken_board(group: &str) -> Option<Vec<Cell>> {
    let is_ruled = || !group.contains(char::is_numeric) && group.contains(|symbol| symbol != '.');
    if group.len() != 81 || is_ruled() { None } else { cells_of(&[group]) }
}

/// The pieces of a text such as `Hard: 53..7... ED=7.2`, or `None` if no group in it is meant as a
/// board. What comes before a board is its title, and what follows the last one is an aside.
fn boards_with_titles(line: usize, text: &str, groups: &[&str]) -> Option<Vec<Piece>> {
    let groups = if text.contains('/') { &parts_of_links(groups) } else { groups };
    let (mut pieces, mut rest) = (Vec::new(), text);
    for group in groups {
        let cells = unbroken_board(group);
        if cells.is_none() && !is_damaged_board(group) {
            continue;
        }
        let (title, after) = rest.split_once(group)?;
        // In a list of `puzzle,solution`, the answer has no label but its place on the line.
        pieces.push(if !pieces.is_empty() && group.chars().all(|it| matches!(it, '1'..='9')) {
            Piece::Title(Passage::of(line, title), Some(Label::Answer))
        } else if title.contains(char::is_alphabetic) {
            Piece::Title(Passage::of(line, title), label_of(title))
        } else {
            Piece::Aside(Passage::of(line, title))
        });
        pieces.push(match cells {
            Some(cells) => board(line, group, &cells),
            None => damaged(line, group, flaw_of(group)),
        });
        rest = after;
    }
    if pieces.is_empty() {
        return None;
    }
    pieces.push(Piece::Aside(Passage::of(line, rest)));
    Some(pieces)
}

/// Cuts groups such as `//example.org/53..7....html?level` at the marks that a link is made with.
fn parts_of_links<'a>(groups: &[&'a str]) -> Vec<&'a str> {
    let without_extension = |part: &'a str| match part.rsplit_once('.') {
        Some((name, extension)) if name.len() == 81 && has_word(extension) => name,
        _ => part,
    };
    let parts = groups.iter().flat_map(|group| group.split(['/', '?', '&', '#']));
    parts.map(without_extension).collect()
}

fn board(line: usize, text: &str, cells: &[Cell]) -> Piece {
    match board_from(cells) {
        Ok(board) => Piece::Board(Puzzle { line, board }),
        Err((_, flaw)) => damaged(line, text, flaw),
    }
}

pub fn damaged(line: usize, text: &str, flaw: String) -> Piece {
    Piece::Row(Row::damaged(Passage::of(line, text), Certainty::Sure, flaw))
}
