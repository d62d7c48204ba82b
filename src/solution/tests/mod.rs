//! The tests of the solution's helpers, in the order in which a learner writes them.
//!
//! `cargo test --lib` runs them on `solution.rs`. The guided track builds the same files beside a
//! learner's `guided.rs`, and runs the tests from the top down until one fails. So they keep to
//! these rules:
//!
//! 1. A test is named `stage_N::HELPER::promise`. The track names that helper when the test fails.
//! 2. A test calls no helper that comes later than its own. What it expects follows from the rules
//!    of Sudoku, and allows any code that keeps the promise in `guided.blank`.
//! 3. A test makes a `Case` before each call, so that even a call which never returns can be shown.
//!    One whose calls are long asks for their time with `allow_rounds`.
//! 4. A test's comment says what it checks, and the track shows that. Causes follow as questions,
//!    one to a line. Each is shown only for its own way of failing: `None` where there should be
//!    something, any other `Wrong` result, a `Panic`, or `No end`.

mod case;
mod picture;
mod positions;
mod scans;
mod searches;

mod stage_1;
mod stage_2;
mod stage_3;
mod stage_4;
mod stage_5;
mod stage_6;
mod stage_7;
mod stage_8;
mod stage_9;

// These are named one by one, since a learner's own names could clash with ours.
use super::{Cell, Contradiction, Digit, DigitSet, Position, Solution, Unit};
use super::{cells_of, search, units_of};
use crate::common::board::{Board, CellName, UnitName, board_of};
use crate::common::{checker, known};
use case::{Blames, Case, allow_rounds, reward, with_blame};
use picture::Picture;
use positions::*;
use scans::{HIDDEN, NAKED};
use searches::{LONG, SHORT, Search, assert_chooses, one_round};
