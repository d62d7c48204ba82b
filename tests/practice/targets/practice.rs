//! `cargo test --test practice` is the quick loop: it judges `attempt.rs` and does nothing else.

#![forbid(unsafe_code)]

use sudoku_solver::tools::practice::{self, Practice};

fn main() -> std::process::ExitCode {
    practice::main(Practice::quick_loop)
}
