//! The reader's rules, and its promise never to misread or drop a board in silence.

mod answers;
mod edges;
mod going_on;
mod layout;
mod passed_over;
mod properties;
mod prose;
mod refusals;

use pretty_assertions::assert_eq;
use sudoku_solver::common::board::Board;
use sudoku_solver::common::{format, known};
use sudoku_solver::tools::reader;

/// The puzzles of a text, and its closing notes if there are any.
fn read_with_note(text: &str) -> Result<(Vec<Board>, Option<String>), String> {
    let mut puzzles = reader::read(text.as_bytes());
    let mut boards = Vec::new();
    for puzzle in &mut puzzles {
        boards.push(puzzle.map_err(|refusal| refusal.to_string())?.board);
    }
    let notes = puzzles.closing_notes();
    Ok((boards, (!notes.is_empty()).then(|| notes.join("\n"))))
}

/// The puzzles of a text and the causes of its refusals, reading on as practice does.
fn read_on(text: &str) -> (Vec<Board>, Vec<String>) {
    let (mut boards, mut causes) = (Vec::new(), Vec::new());
    for found in reader::read(text.as_bytes()) {
        match found {
            Ok(puzzle) => boards.push(puzzle.board),
            Err(refusal) => causes.push(refusal.cause()),
        }
    }
    (boards, causes)
}

fn read(text: &str) -> Result<Vec<Board>, String> {
    read_with_note(text).map(|(boards, _)| boards)
}

#[track_caller]
fn refusal_of(text: &str) -> String {
    read(text).expect_err(text)
}

#[track_caller]
fn assert_reads(text: &str, expected: &[Board]) {
    let lines = |boards: &[Board]| boards.iter().map(format::line).collect::<Vec<_>>();
    assert_eq!(read(text).map(|boards| lines(&boards)), Ok(lines(expected)), "{text}");
}

fn example() -> Board {
    known::puzzle("leetcode-example")
}

/// A puzzle that has nothing to do with the example.
fn other() -> Board {
    known::puzzle("inkala-2012")
}

/// Each row is `before`, its cells joined by `between`, and `after`.
fn rows(board: &[Vec<char>], [before, between, after]: [&str; 3]) -> String {
    board.iter().map(|row| format!("{before}{}{after}", format::joined(row, between))).collect()
}

fn bare(board: &[Vec<char>]) -> String {
    rows(board, ["", "", "\n"])
}

fn sheet(board: &[Vec<char>]) -> String {
    rows(board, ["", ",", "\n"]).replace('.', "")
}

/// The board's first row is the table's header.
fn markdown_table(board: &[Vec<char>]) -> String {
    let [header, body] = [&board[..1], &board[1..]].map(|part| rows(part, ["| ", " | ", " |\n"]));
    format!("{header}{}|\n{body}", "|---".repeat(9))
}
