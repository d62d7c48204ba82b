//! The tests of the tools and of the guide. `cargo test --all-features` runs them.

#![forbid(unsafe_code)]

mod support;

mod command;
mod judge_commands;
mod notes;
mod paste;
mod reader;
mod steps;
mod verdicts;
