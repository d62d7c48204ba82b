//! The small boards that have names. They form a ladder: each asks one thing more of a solver than
//! those before it, so a learner can write a backtracker by passing them one at a time.

use super::trial::{Kind, Trial};
use crate::common::board::{Board, board_of};
use crate::common::known::example_without;

/// What a solver comes to do, in order. Each has the number of its hint in section 1 of NOTES.md.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    OneBlank = 1,
    SeveralBlanks = 2,
    Rules = 3,
    Undo = 4,
    Fewest = 5,
    Improper = 6,
}

pub struct Rung {
    pub name: &'static str,
    pub puzzle: fn() -> Board,
    /// What is true of this board, and of none before it. It must give away no later step.
    pub news: &'static str,
    pub step: Step,
}

/// Each mistake of a plain backtracker first shows on its own board, whether the digits are tried
/// upwards or downwards. Up to the last, it is enough to write the first digit that fits.
pub const TINY: [Rung; 7] = [
    Rung {
        name: "one-blank",
        puzzle: || example_without("r5c5"),
        news: "find the one blank, and write the digit that is missing there",
        step: Step::OneBlank,
    },
    Rung {
        name: "one-and-nine",
        puzzle: || example_without("r4c6 r6c4"),
        news: "fill more than one blank, with the lowest digit and the highest",
        step: Step::SeveralBlanks,
    },
    Rung {
        name: "every-box",
        puzzle: || example_without("r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9"),
        news: "fill a blank in every row, column and box, from the first cell to the last",
        step: Step::SeveralBlanks,
    },
    Rung {
        name: "row-rule",
        puzzle: || example_without("r1c1 r2c1 r3c1"),
        news: "fill three blanks of one column, where only their rows tell which digit goes where",
        step: Step::Rules,
    },
    Rung {
        name: "column-rule",
        puzzle: || example_without("r1c1 r1c2 r1c3"),
        news: "fill three blanks of one row, where only their columns tell which digit goes where",
        step: Step::Rules,
    },
    Rung {
        name: "box-rule",
        puzzle: || example_without("r1c3 r1c7 r4c3 r4c7 r5c5 r5c9 r8c5 r8c9"),
        news: "fill blanks where the row and the column allow two digits, and the box decides",
        step: Step::Rules,
    },
    Rung {
        name: "first-undo",
        puzzle: || example_without("r1c3 r1c6 r1c9 r2c5 r2c9 r3c3 r3c6 r4c2"),
        news: "cope with a digit that fits when you come to it, but turns out wrong later",
        step: Step::Undo,
    },
];

/// What a search needs if it fills the blanks with one candidate first.
pub const FOR_A_SEARCH: [Rung; 3] = [
    Rung {
        name: "hidden-single",
        puzzle: || {
            board_of(
                ".41.82.362.6.438.1.837612.4479328615638415..2125697348864139527317256489..2874163",
            )
        },
        news: "go on when two or more digits fit in every blank that is left",
        step: Step::Undo,
    },
    Rung {
        name: "first-guess",
        puzzle: || {
            board_of(
                "35968472148.2.5369.6.93.54891572648373485921682614397567.39.854.435.869.59846.13.",
            )
        },
        news: "go on when no blank is down to one digit, and no digit to one place in a unit",
        step: Step::Undo,
    },
    Rung {
        name: "late-dead-end",
        puzzle: || {
            board_of(
                "715..984.49218..7583654712994871.53.357.94.18261835497689471.5.123958764574...981",
            )
        },
        news: "cope with a guess that turns out wrong only after several more blanks are filled",
        step: Step::Undo,
    },
];

/// The step that a level has come to at this trial. The trials before it show all earlier steps.
pub fn step_at(trial: &Trial) -> Step {
    match (rung_named(&trial.name), trial.kind) {
        (Some(rung), _) => rung.step,
        (None, Kind::Disguised) => Step::Undo,
        (None, Kind::Improper) => Step::Improper,
        (None, _) => Step::Fewest,
    }
}

pub fn rung_named(name: &str) -> Option<&'static Rung> {
    TINY.iter().chain(&FOR_A_SEARCH).find(|rung| rung.name == name)
}
