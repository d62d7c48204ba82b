//! The project's own tests, but for those of private helpers, which are in `tests/helpers`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../judge/mod.rs"]
mod judge;
mod support;

mod command;
mod contract;
mod judge_commands;
mod known_boards;
mod notes;
mod paste;
mod properties;
mod reader;
mod steps;
mod verdicts;
