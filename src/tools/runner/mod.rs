//! Runs a learner's file. It is no part of any crate here: it is compiled when it is needed, into
//! a program of its own. So a compile error, a crash or an endless loop in it harms nothing else.
//!
//! A `Source` is built into a `Program`, and a `Session` calls the functions in that.

pub mod advice;
pub mod driver;
pub mod mishap;
pub mod program;
pub mod scratch;
pub mod session;
pub mod source;
