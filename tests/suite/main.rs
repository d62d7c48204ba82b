//! The tests of the kata: known puzzles, the contract, seeded properties and the private helpers.

#![forbid(unsafe_code)]

mod support;

mod contract;
mod guesses;
mod helpers;
mod known_boards;
mod properties;
