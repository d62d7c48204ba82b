//! The boards that an attempt faces, in order.

use crate::bitboards::outcome::{self, Outcome};
use crate::tools::board::{BLANK, Board, CellName};
use crate::tools::known::{self, Solutions};
use crate::tools::reader;
use crate::tools::{board::board_of, checker};
use std::path::Path;
use std::{fs, io};

/// Each level includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    First,
    Hard,
    Improper,
}

pub struct Trial {
    pub name: String,
    pub puzzle: Board,
    pub solutions: Solutions,
}

/// A board with a few blanks, cut out of the solution to LeetCode's example.
pub struct Tiny {
    pub name: &'static str,
    blanks: &'static str,
    /// The purpose is told only if the fault has these words, so it blames no rule that is right.
    pub fault: &'static str,
    pub purpose: &'static str,
}

/// Each mistake first shows on its own board, whether the digits are tried upwards or downwards.
pub const TINY: [Tiny; 7] = [
    Tiny { name: "one-blank", blanks: "r5c5", fault: "", purpose: "One cell is blank." },
    Tiny {
        name: "one-and-nine",
        blanks: "r4c6 r6c4",
        fault: "",
        purpose: "Its blanks need a 1 and a 9.",
    },
    Tiny {
        name: "every-box",
        blanks: "r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9",
        fault: "",
        purpose: "It has one blank in each row, column and box.",
    },
    Tiny {
        name: "row-rule",
        blanks: "r1c1 r2c1 r1c6 r2c6",
        fault: "twice in row",
        purpose: "Columns and boxes alone cannot settle it.",
    },
    Tiny {
        name: "column-rule",
        blanks: "r1c1 r1c2 r1c3",
        fault: "twice in column",
        purpose: "Rows and boxes alone cannot settle it.",
    },
    Tiny {
        name: "box-rule",
        blanks: "r1c3 r1c7 r4c3 r4c7 r5c5 r5c9 r8c5 r8c9",
        fault: "twice in box",
        purpose: "Rows and columns alone cannot settle it.",
    },
    Tiny {
        name: "first-undo",
        blanks: "r1c3 r1c6 r1c9 r2c5 r2c9 r3c3 r3c6 r4c2",
        fault: "",
        purpose: "A digit that fits at first turns out wrong later.",
    },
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
    let trial = |name: &str, puzzle, solutions| Trial { name: name.into(), puzzle, solutions };
    let example = || Solutions::One(known::solution("leetcode-example"));
    let mut trials = Vec::from(TINY.map(|tiny| trial(tiny.name, cut(tiny.blanks), example())));
    let mut boards: Vec<_> = known::all().filter(|k| k.name.starts_with("leetcode")).collect();
    if level >= Level::Hard {
        boards.extend(HARD.map(known::named));
    }
    trials.extend(boards.into_iter().map(|k| trial(k.name, k.puzzle, k.solutions)));
    if level >= Level::Improper {
        let mut nearly_full = cut("r9c9");
        nearly_full[0][0] = nearly_full[0][1];
        trials.extend([
            trial("empty", board_of(""), Solutions::Several),
            trial("no-solution", known::unsolvable(), Solutions::None),
            trial("clashing-givens", nearly_full, Solutions::None),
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
    let explain = |cause: String| format!("{}: {cause}", path.display());
    let file = match fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        file => file.map_err(|error| explain(error.to_string()))?,
    };
    let trial = |reader::Puzzle { line, board }| Trial {
        name: format!("my-boards.txt:{line}"),
        solutions: solutions_of(&board),
        puzzle: board,
    };
    reader::read(io::BufReader::new(file)).map(|read| read.map(trial).map_err(explain)).collect()
}

/// Nobody has stored the answer to a learner's board, so the library finds it.
fn solutions_of(puzzle: &Board) -> Solutions {
    let mut answer = puzzle.clone();
    let solutions = match outcome::solve(&mut answer) {
        Outcome::NoSolution => return Solutions::None,
        Outcome::OneSolution => Solutions::One(answer.clone()),
        Outcome::SeveralSolutions => Solutions::Several,
    };
    checker::check_solved(puzzle, &answer).expect("the library's answer is right");
    solutions
}
