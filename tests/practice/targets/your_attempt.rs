//! The last part of plain `cargo test`: it reports on those of the learner's files that are begun.

#![forbid(unsafe_code)]

use sudoku_solver::tools::practice::{self, Practice};

fn main() -> std::process::ExitCode {
    practice::main(Practice::whole_run)
}
