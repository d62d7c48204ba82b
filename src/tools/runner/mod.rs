//! Runs a learner's file. It is compiled when it is needed, into a program of its own. So a
//! compile error, a crash or an endless loop in it harms nothing else.
//!
//! A `Source` is built into a `Program`, which is started as a `Process`. An `Attempt` is a program
//! that solves boards. `driver.rs` and `memory.rs` are compiled into the programs, and so is
//! `common/message.rs`, which both ends use.

pub mod attempt;
pub mod diagnostics;
pub mod driver;
pub mod errors;
pub mod mishap;
pub mod process;
pub mod program;
pub mod scaffolding;
pub mod scratch;
pub mod source;
pub mod warnings;

// In a learner's program, `driver.rs` finds this module beside it. So it does here.
use crate::common::message;
