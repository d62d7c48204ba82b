//! Boards as text. No result ends in a newline.

use super::board::{Board, CellName};
use std::path::{MAIN_SEPARATOR, Path};

pub fn line(board: &Board) -> String {
    written(board, "", |_| "")
}

/// As LeetCode shows a board, and as its test-case box takes one.
pub fn json(board: &Board) -> String {
    let before = |cell: CellName| if cell.column == 0 { "\"],[\"" } else { "\",\"" };
    written(board, "[[\"", before) + "\"]]"
}

/// The same picture as `grid_of` draws. It is the command's default, so it is spared the cost of
/// making and measuring a text for each cell.
pub fn grid(board: &Board) -> String {
    written(board, "", |cell| match (cell.row, cell.column) {
        (3 | 6, 0) => "\n------+-------+------\n",
        (_, 0) => "\n",
        (_, 3 | 6) => " | ",
        _ => " ",
    })
}

/// The cells in reading order, with `start` before the first and `before(cell)` before each other.
fn written(board: &Board, start: &str, before: impl Fn(CellName) -> &'static str) -> String {
    // This is room for any of the three forms, and saves growing the text several times.
    let mut text = String::with_capacity(400);
    for (row, symbols) in board.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate() {
            text += if text.is_empty() { start } else { before(CellName { row, column }) };
            text.push(symbol);
        }
    }
    text
}

/// A grid with any text in its cells, each column as wide as its widest.
pub fn grid_of(text_of: impl Fn(CellName) -> String) -> String {
    let texts: Vec<String> = CellName::all().map(text_of).collect();
    let widths: [usize; 9] = std::array::from_fn(|column| {
        texts[column..].iter().step_by(9).map(|text| text.chars().count()).max().unwrap_or(0)
    });
    let boxes = widths.chunks(3).map(|widths| "-".repeat(widths.iter().sum::<usize>() + 2));
    let rule = boxes.collect::<Vec<_>>().join("-+-");

    let mut lines = Vec::new();
    for (row, texts) in texts.chunks(9).enumerate() {
        if row == 3 || row == 6 {
            lines.push(rule.clone());
        }
        let mut line = String::new();
        for (column, (text, width)) in texts.iter().zip(widths).enumerate() {
            line += text;
            line.extend(std::iter::repeat_n(' ', width - text.chars().count()));
            line += if column == 2 || column == 5 { " | " } else { " " };
        }
        lines.push(line.trim_end().to_string());
    }
    lines.join("\n")
}

pub fn joined(items: &[impl ToString], between: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

/// A path with forward slashes, as the docs write it and as every platform takes it.
pub fn path(path: &Path) -> String {
    path.display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// Someone else's text, made safe to print: control characters become escapes.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}
