//! The boards that an attempt faces, in order.

use super::small_boards;
use super::trial::{Kind, Trial};
use crate::common::board::board_of;
use crate::common::known::{self, Known, Solutions};
use crate::tools::reader;
use std::path::Path;
use std::{fs, io};

/// Each level includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    First,
    Hard,
    Improper,
}

const HARD: [&str; 6] = [
    "ai-escargot",
    "inkala-2012",
    "easter-monster",
    "past-a-thousand-rounds",
    "seventeen-givens",
    "against-brute-force",
];

pub fn of(level: Level) -> Vec<Trial> {
    let mut trials = small_boards::all();
    trials.extend(known::leetcodes().map(|known| Trial::known(Kind::LeetCode, known)));
    if level >= Level::Hard {
        trials.extend(HARD.map(|name| Trial::known(Kind::Hard, known::named(name))));
    }
    if level >= Level::Improper {
        trials.extend(improper().map(|known| Trial::known(Kind::Improper, known)));
    }
    trials
}

fn improper() -> [Known; 3] {
    let mut nearly_full = known::example_without("r9c9");
    nearly_full[0][0] = nearly_full[0][1];
    [
        Known { name: "empty", puzzle: board_of(""), solutions: Solutions::Several },
        Known { name: "no-solution", puzzle: known::unsolvable(), solutions: Solutions::None },
        Known { name: "clashing-givens", puzzle: nearly_full, solutions: Solutions::None },
    ]
}

/// The learner's own boards, and the reader's closing notes. Without the file there are none.
pub fn own(path: &Path) -> Result<(Vec<Trial>, Vec<String>), String> {
    let explain = |cause: String| format!("{}: {cause}", path.display());
    let file = match fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
        file => file.map_err(|error| explain(error.to_string()))?,
    };
    let mut trials = Vec::new();
    let mut puzzles = reader::read(io::BufReader::new(file));
    for puzzle in &mut puzzles {
        let puzzle = puzzle.map_err(|refusal| explain(refusal.to_string()))?;
        trials.push(Trial::own(format!("my-boards.txt:{}", puzzle.line), puzzle.board));
    }
    Ok((trials, puzzles.closing_notes().into_iter().map(explain).collect()))
}
