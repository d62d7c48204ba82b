//! The boards that an attempt faces, in order.

use super::small_boards;
use super::trial::{Kind, Trial};
use crate::common::board::board_of;
use crate::common::known::{self, Known, Solutions};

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
