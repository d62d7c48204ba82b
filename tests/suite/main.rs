//! Everything that `cargo test` checks, but for the doctests of `NOTES.md`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../judge/mod.rs"]
mod judge;
mod pencil;
mod random;
mod support;

mod command;
mod contract;
mod helpers;
mod known_boards;
mod notes;
mod paste;
mod practice;
mod properties;
mod reader;
mod steps;
