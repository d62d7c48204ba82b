//! What serves the kata and is no part of it. No paste uses any of this, a learner can ignore it,
//! and it may change in any release.

// Boards, and boards as text.
pub mod board;
pub mod format;
pub mod known;
pub mod reader;

// What answers and claims are checked with.
pub mod approach;
pub mod checker;
pub mod pencil;
pub mod random;

// The `sudoku-solver` command.
pub mod command;
pub mod steps;

// Practice.
pub mod flags;
pub mod judge;
pub mod practice;
pub mod runner;
pub mod track;
