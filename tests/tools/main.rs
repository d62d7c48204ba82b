//! The tests of the tools and of the guide. `cargo test --all-features` runs them.

#![forbid(unsafe_code)]

mod support;

mod command;
mod compiler;
mod editor;
mod findings;
mod kept_files;
mod ladder;
mod mistaken;
mod notes;
mod paste;
mod pattern;
mod practice;
mod programs;
mod reader;
mod runner;
mod steps;
mod styles;
mod track;
mod track_search;
mod verdicts;
