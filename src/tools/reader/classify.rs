//! Stage 3 says what each piece is. It looks at one piece at a time, and remembers nothing.

use super::cell::RawCell;
use super::grid::{Puzzle, board_from};
use super::groups::{cells_of, count_digits, groups_of, has_word, width_of};
use super::item::{Gap, Item, Row, Title};
use super::labels::{Label, label_of, label_of_comment};
use super::passage::Passage;
use super::pieces::{Piece, Place, Text};
use super::refusal::{Flaw, Refusal, quote_of};
use super::rows::{flaw_of, in_fields, in_groups};
use super::strip::Strip;
use super::titles::{begins_with_a_row, is_damaged_board, is_damaged_row, may_be_a_row};

/// Most pieces are one item, but a line may hold several boards with their titles.
pub fn classify(piece: Piece) -> Vec<Item> {
    match piece {
        Piece::Text(text) => items_in(&text),
        // A few dashes between the rows of an array are a ruled line, and no lost cells.
        Piece::Leftover(text) if text.content.starts_with("--") => {
            accounted_for(Item::Gap(Gap::Ornament), text.passage)
        }
        Piece::Leftover(text) => {
            accounted_for(damaged(&text, flaw_of(&text.content)), text.passage)
        }
        Piece::Comment(line, comment) => {
            let (label, place) = (label_of_comment(&comment), Some((line, quote_of(&comment))));
            vec![Item::Title(Title { label, place, ..Title::default() })]
        }
        Piece::EmptyLineAmongBrackets => vec![Item::Gap(Gap::EmptyLineAmongBrackets)],
        Piece::PassedOver(passage) => vec![Item::PassedOver(passage)],
        Piece::Bracket(bracket) => vec![Item::Bracket(bracket)],
        Piece::End => vec![Item::End],
    }
}

fn items_in(text: &Text) -> Vec<Item> {
    // Long lists have nothing but a board on each line, so that case is tried first.
    if let Some(cells) = packed_board(&text.content) {
        return accounted_for(board(text, &cells), text.passage);
    }
    let groups = groups_of(&text.content);
    boards_with_titles(text, &groups)
        .unwrap_or_else(|| accounted_for(single_item(text, &groups), text.passage))
}

/// Unless the item is a row or a board, the passage that it was made from is passed over.
fn accounted_for(item: Item, passage: Passage) -> Vec<Item> {
    match item {
        Item::Row(_) | Item::Board(_) => vec![item],
        _ => vec![item, Item::PassedOver(passage)],
    }
}

// ---- Boards that are written without a break -----------------------------------------------

/// The cells of a group that is a whole board. Without any digit it must be all dots, because the
/// 81 dashes of `Puzzles ------...` are only a ruled line.
fn packed_board(group: &str) -> Option<Vec<RawCell>> {
    if group.len() != 81 {
        return None;
    }
    let is_ruled = !group.contains(char::is_numeric) && group.contains(|symbol| symbol != '.');
    if is_ruled { None } else { cells_of(&[group]) }
}

/// The items of a text such as `Hard: 53..7... ED=7.2`, or `None` if no group in it is meant as a
/// board. What comes before a board is its title, and what follows the last one is passed over.
fn boards_with_titles(text: &Text, groups: &[&str]) -> Option<Vec<Item>> {
    let is_link = text.content.contains('/');
    let groups = if is_link { &parts_of_links(groups) } else { groups };
    let mut has_a_board = false;
    let mut items = Vec::new();
    let mut rest = text.content.as_str();
    for group in groups {
        if let Some(cells) = packed_board(group) {
            let (title, after) = rest.split_once(group)?;
            // In a list of `puzzle,solution`, the answer has no label but its place on the line.
            if has_a_board && cells.iter().all(|cell| cell.is_given()) {
                items.push(bare_title(Label::Answer));
            } else if title.contains(char::is_alphabetic) {
                items.push(bare_title(label_of(title)));
            }
            items.push(Item::PassedOver(text.passage.part(title)));
            items.extend(accounted_for(board(text, &cells), text.passage.part(group)));
            has_a_board = true;
            rest = after;
        } else if is_damaged_board(group) {
            items.push(damaged(text, flaw_of(group)));
        }
    }
    let has_cells = !items.is_empty();
    items.push(Item::PassedOver(text.passage.part(rest)));
    has_cells.then_some(items)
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

// ---- Rows, gaps and titles -----------------------------------------------------------------

/// A text is read as cells if it can be. If not, it is a gap, damaged cells or a title.
fn single_item(text: &Text, groups: &[&str]) -> Item {
    let content = &text.content;
    let fields = if text.place == Place::OwnLine { in_fields(content) } else { None };
    let cells = fields.or_else(|| in_groups(content, groups));
    let has_text = groups.iter().any(|group| group.contains(char::is_alphanumeric));
    // Such as `------+------`. It has dashes or stars, but no letter and no digit.
    let is_ruled = !has_text && content.contains(['-', '*']);

    match cells {
        Some(cells) if is_ruled && width_of(groups) == 9 => {
            Item::Strokes(row(text, &cells), gap(text))
        }
        _ if is_ruled => Item::Gap(gap(text)),
        // A spreadsheet's empty row is no board, even if it happens to have 81 fields.
        Some(cells) if cells.len() == 81 && width_of(groups) > 0 => board(text, &cells),
        Some(cells) if Strip::new(&cells).fits_a_row() => Item::Row(row(text, &cells)),
        Some(cells) => damaged(text, Flaw::CellCount(cells.len())),
        None if !has_text => Item::Gap(gap(text)),
        None if is_damaged_row(content, groups) => damaged(text, flaw_of(content)),
        None => title(text, groups),
    }
}

fn gap(text: &Text) -> Gap {
    let content = text.content.trim();
    // Nine columns have eight bars between them.
    let is_table_rule = content.matches('|').count() >= 8
        && content.contains('-')
        && content.chars().all(|symbol| matches!(symbol, '|' | '-' | ':' | ' '));
    if text.place == Place::AmongBrackets || is_table_rule {
        Gap::Ornament
    } else if content.is_empty() {
        Gap::EmptyLine
    } else {
        Gap::Frame
    }
}

fn title(text: &Text, groups: &[&str]) -> Item {
    let content = &text.content;
    let begins_with_a_row = begins_with_a_row(content);
    let as_row = || Refusal::quoting(text.line, flaw_of(content), content);
    Item::Title(Title {
        label: label_of(content),
        may_be_code: text.place == Place::AmongBrackets && count_digits(content) == 0,
        as_row: (begins_with_a_row || may_be_a_row(content, groups)).then(as_row),
        begins_with_a_row,
        place: Some((text.line, quote_of(content))),
    })
}

/// A title that cannot be anything else.
fn bare_title(label: Label) -> Item {
    Item::Title(Title { label, ..Title::default() })
}

fn row(text: &Text, cells: &[RawCell]) -> Row {
    let Text { line, place, passage, .. } = *text;
    let (quote, cells) = (quote_of(&text.content), Strip::new(cells));
    Row { line, quote, cells, place, passage, gaps_below: 0, is_set_off: false }
}

fn board(text: &Text, cells: &[RawCell]) -> Item {
    match board_from(cells) {
        Ok(board) => Item::Board(Puzzle { line: text.line, board }),
        Err(bad_cell) => damaged(text, bad_cell.flaw),
    }
}

fn damaged(text: &Text, flaw: Flaw) -> Item {
    Item::Damaged(Refusal::quoting(text.line, flaw, &text.content))
}
