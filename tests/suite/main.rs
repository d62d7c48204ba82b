//! Everything that `cargo test` checks, but for the doctests of `NOTES.md`.

#[path = "../common/mod.rs"]
mod common;
mod pencil;
mod random;
mod support;

mod command;
mod contract;
mod helpers;
mod known_boards;
mod paste;
mod properties;
mod reader;
