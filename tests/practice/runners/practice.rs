//! `cargo test --test practice` is the quick loop: it judges `attempt.rs` and does nothing else.
//!
//! The attempt is no part of this crate. The judge compiles it at run time, so nothing
//! else breaks while it is unfinished.

#![forbid(unsafe_code)]

use std::process::ExitCode;
use sudoku_solver::tools::{flags::Arguments, judge};

fn main() -> ExitCode {
    let arguments = Arguments::parse(std::env::args().skip(1));
    let say = &mut |line: &str| println!("{line}");
    let succeeded = judge::commands::quick_loop("tests/practice".as_ref(), &arguments, say);
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
