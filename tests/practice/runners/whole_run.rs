//! The last part of plain `cargo test`: it judges `attempt.rs` once that is no longer blank.

#![forbid(unsafe_code)]

use std::process::ExitCode;
use sudoku_solver::tools::{flags::Arguments, judge};

fn main() -> ExitCode {
    let arguments = Arguments::parse(std::env::args().skip(1));
    let say = &mut |line: &str| println!("{line}");
    let succeeded = judge::commands::whole_run("tests/practice".as_ref(), &arguments, say);
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
