//! Recognises the text around boards. In doubt, text is not prose: it is then read as cells
//! and refused, which is better than skipping a damaged board.

use super::piece::{count_cells, is_long, tokens};
use crate::command::board::FEWEST_GIVENS;

/// What LeetCode's pages put under a heading.
#[derive(PartialEq)]
pub enum Section {
    Input,
    Prints,
    Answer,
}

pub fn section(heading: &str) -> Option<Section> {
    match heading.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase().as_str() {
        "input" | "board" | "输入" => Some(Section::Input),
        "stdout" | "标准输出" => Some(Section::Prints),
        "output" | "your answer" | "expected" | "expected answer" => Some(Section::Answer),
        "输出" | "预期" | "预期结果" => Some(Section::Answer),
        _ => None,
    }
}

/// `#2` before a board numbers it, and `##3#2` is a board with odd blanks: no comments.
pub fn is_comment(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or("");
    let marks_a_board =
        (1..80).contains(&count_cells(first)) && line.split_whitespace().any(is_long);
    first.starts_with("//") || first.starts_with('#') && !marks_a_board
}

/// Drops a trailing comment, unless it holds a board, and calls such as `.toCharArray(`.
pub fn without_code(line: &str) -> String {
    let comment = ["//", " #", "\t#"].into_iter().filter_map(|marker| line.find(marker)).min();
    let comment = comment.filter(|&at| !tokens(&line[at..]).into_iter().any(is_long));
    let parts = line[..comment.unwrap_or(line.len())].split_inclusive('(');
    let without_call = |part: &str| {
        let Some(call) = part.strip_suffix('(') else { return part.to_owned() };
        let before = call.trim_end_matches(char::is_alphabetic);
        let receiver = before.strip_suffix('.').filter(|rest| rest.ends_with(['"', ')']));
        format!("{}(", receiver.unwrap_or(before))
    };
    parts.map(without_call).collect()
}

pub fn is_frame(text: &str) -> bool {
    let has_stroke = text.contains(['-', '=', '─', '━', '═']);
    let underlines =
        text.matches('_').count() > 10 && !text.contains('.') && count_cells(text) < 80;
    !text.contains(char::is_alphanumeric) && (has_stroke || underlines || count_cells(text) == 0)
}

pub fn is_title(text: &str) -> bool {
    (has_word(text) || is_label(text) || count_cells(text) == 0) && !may_be_cells(text)
}

/// One letter over and over is no word, as in `53xx7xxxx`. One Chinese character is.
pub fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
        || text.contains(|c| ('一'..='鿿').contains(&c))
}

/// Such as `12.`, `u8; 9`, `6 / 7` or `2026-12-25`.
fn is_label(text: &str) -> bool {
    let is_short = match tokens(text)[..] {
        [number] => number.len() < 5,
        [name, number] => name.starts_with(char::is_alphabetic) && name.len() + number.len() < 6,
        _ => false,
    };
    let lengths: Vec<usize> = text.trim().split(['-', '.', '/']).map(str::len).collect();
    let is_date = matches!(lengths[..], [4, 2, 2] | [2, 2, 4]);
    is_short || is_date || text.contains(['/', ':', '%']) && count_cells(text) < 8
}

/// The signs of a damaged board or row.
fn may_be_cells(text: &str) -> bool {
    let (tokens, fields) = (tokens(text), text.split([',', ';', '\t']));
    let is_number = |token: &&str| token.chars().all(char::is_numeric);
    let is_one_cell = |field: &str| count_cells(field) == 1 && !field.contains(char::is_alphabetic);
    let is_row_with_letters =
        |t: &str| t.len() >= 9 && t.contains("..") && t.contains(char::is_numeric);
    let has_row_in_groups_of = |size: usize| {
        let is_group = |token: &&str| token.len() == size && count_cells(token) == size;
        tokens.windows(9 / size).any(|row| row.iter().all(is_group))
    };
    tokens.iter().any(|token| is_long(token) || is_row_with_letters(token))
        || tokens.iter().copied().filter(is_number).map(str::len).sum::<usize>() >= FEWEST_GIVENS
        || [1, 3, 9].into_iter().any(has_row_in_groups_of)
        || fields.clone().count() >= 9 && fields.clone().any(is_one_cell)
}
