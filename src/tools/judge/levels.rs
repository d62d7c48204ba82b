//! The boards that an attempt faces, in order.

use super::small_boards;
use super::trial::{Kind, Trial};
use crate::common::board::board_of;
use crate::common::known::{self, Known, Solutions, example_without};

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

/// A solver that misses a clash fills the one blank of these boards, and so is found out.
fn improper() -> [Known; 6] {
    let [mut all, mut rows, mut columns, mut boxes] = [(); 4].map(|()| example_without("r9c9"));
    all[0][0] = all[0][1];
    (rows[0][0], rows[1][0]) = (rows[1][0], rows[0][0]);
    columns[0].swap(0, 1);
    boxes.swap(0, 3);
    let hopeless = |name, puzzle| Known { name, puzzle, solutions: Solutions::None };
    [
        Known { name: "empty", puzzle: board_of(""), solutions: Solutions::Several },
        hopeless("no-solution", known::unsolvable()),
        hopeless("clashing-givens", all),
        hopeless("clash-in-rows", rows),
        hopeless("clash-in-columns", columns),
        hopeless("clash-in-boxes", boxes),
    ]
}
