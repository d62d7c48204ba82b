//! `cargo test --test guided` takes `guided.rs` through the stages of the guided track.

#![forbid(unsafe_code)]

use sudoku_solver::tools::practice::{self, Practice};

fn main() -> std::process::ExitCode {
    practice::main(Practice::guided)
}
