//! The `sudoku-solver` command.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    sudoku_solver::tools::command::main()
}
