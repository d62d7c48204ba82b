//! The boards that an attempt faces, in order.

use crate::common::{BITBOARDS, board_of, checker, known};
use std::path::Path;
use std::{fs, io};
use sudoku_solver::command::board::{BLANK, Board, CellName};
use sudoku_solver::command::{format, reader};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    First,
    Hard,
}

pub struct Trial {
    pub name: String,
    pub puzzle: Board,
    pub is_solvable: bool,
    /// What the board is for, said when an attempt fails on it.
    pub purpose: Option<&'static str>,
}

/// Blanks cut out of the solution to LeetCode's example. A forgotten rule first shows on its
/// own board, whether the digits are tried upwards or downwards.
const TINY: [(&str, &str, &str); 5] = [
    ("one-blank", "r5c5", "One cell is blank."),
    ("row-rule", "r1c1 r2c1 r1c6 r2c6", "Columns and boxes alone cannot settle it."),
    ("column-rule", "r1c1 r1c2 r1c3", "Rows and boxes alone cannot settle it."),
    (
        "box-rule",
        "r1c3 r1c7 r4c3 r4c7 r5c5 r5c9 r8c5 r8c9",
        "Rows and columns alone cannot settle it.",
    ),
    (
        "first-undo",
        "r1c3 r1c6 r1c9 r2c5 r2c9 r3c3 r3c6 r4c2",
        "A digit that fits at first turns out wrong later.",
    ),
];

const HARD: [&str; 6] = [
    "ai-escargot",
    "inkala-2012",
    "easter-monster",
    "past-a-thousand-rounds",
    "seventeen-givens",
    "against-brute-force",
];

pub fn of(level: Level) -> Vec<Trial> {
    let trial = |name: &str, puzzle, purpose| Trial {
        name: name.into(),
        is_solvable: !["no-solution", "clashing-givens"].contains(&name),
        puzzle,
        purpose,
    };
    let mut trials = Vec::from(TINY.map(|(name, blanks, why)| trial(name, cut(blanks), Some(why))));
    let from_leetcode = known::all().filter(|known| known.name.starts_with("leetcode"));
    trials.extend(from_leetcode.map(|known| trial(known.name, known.puzzle, None)));
    if level == Level::Hard {
        let mut nearly_full = cut("r9c9");
        nearly_full[0][0] = nearly_full[0][1];
        trials.extend(HARD.map(|name| trial(name, known::puzzle(name), None)));
        trials.extend([
            trial("empty", board_of(""), Some("Any full, valid board will do.")),
            trial("no-solution", known::unsolvable(), None),
            trial("clashing-givens", nearly_full, None),
        ]);
    }
    trials
}

fn cut(blanks: &str) -> Board {
    let mut board = known::solution("leetcode-example");
    for cell in CellName::all().filter(|cell| blanks.contains(&cell.to_string())) {
        board[cell.row][cell.column] = BLANK;
    }
    board
}

/// The learner's own boards. Without the file there are none.
pub fn own(path: &Path) -> Result<Vec<Trial>, String> {
    let explain = |cause: String| format::escaped(&format!("{}: {cause}", path.display()));
    let file = match fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        file => file.map_err(|error| explain(error.to_string()))?,
    };
    let trial = |reader::Puzzle { line, board }| Trial {
        name: format!("my-boards.txt:{line}"),
        is_solvable: checker::check_solved(&board, &BITBOARDS.answer(&board)).is_ok(),
        puzzle: board,
        purpose: None,
    };
    reader::read(io::BufReader::new(file)).map(|read| read.map(trial).map_err(explain)).collect()
}
