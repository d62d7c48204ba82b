//! The tests of the kata: known puzzles, the contract and seeded properties.

#![forbid(unsafe_code)]

mod support;

mod contract;
mod guesses;
mod known_boards;
mod properties;
