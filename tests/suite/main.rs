//! The tests of the kata: known puzzles, the contract and seeded properties. The tests of the
//! private helpers are in `src/solution/tests`.

#![forbid(unsafe_code)]

mod support;
mod watched;

mod contract;
mod known_boards;
mod properties;
