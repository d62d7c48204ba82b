//! What serves the kata and is no part of it. The kata imports none of this, a learner can ignore
//! it, and it may change in any release. `README.md` in this folder has a map.

// The `sudoku-solver` command.
pub mod command;
pub mod reader;
pub mod steps;

// Practice.
pub mod flags;
pub mod judge;
pub mod practice;
pub mod runner;
pub mod track;
