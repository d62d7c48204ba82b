//! What the kata's tests and the tools both build on: boards, the known puzzles, and ways to check
//! an answer. No paste uses any of this, and it may change in any release.

pub mod approach;
pub mod board;
pub mod checker;
pub mod format;
pub mod known;
pub mod message;
pub mod pencil;
pub mod random;
