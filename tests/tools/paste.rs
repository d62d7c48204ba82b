//! Each paste stands alone: it builds as the judge builds it, with a driver appended.

use crate::support::scratch;
use pretty_assertions::assert_eq;
use std::process::Command;
use sudoku_solver::common::format;
use sudoku_solver::common::known;
use sudoku_solver::tools::runner::program::rustc;

const DRIVER: &str = r#"
struct Solution;

fn main() {
    let cells: Vec<char> = std::env::args().nth(1).unwrap().chars().collect();
    let mut board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();
    Solution::solve_sudoku(&mut board);
    print!("{}", board.concat().iter().collect::<String>());
}
"#;

fn builds_without_warnings_and_solves(path: &str) {
    let scratch = scratch();
    let paste = std::fs::read_to_string(path).unwrap();
    let source = scratch.write("judge.rs", paste + DRIVER).unwrap();
    let program = scratch.folder().join("judge.exe");
    for edition in ["2021", "2024"] {
        let mut rustc = rustc();
        rustc.args(["--edition", edition, "-D", "warnings", "-o"]).arg(&program).arg(&source);
        let build = rustc.output().unwrap();
        assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));

        let [puzzle, solution] = [known::puzzle, known::solution].map(|of| of("inkala-2012"));
        let run = Command::new(&program).arg(format::line(&puzzle)).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stdout), format::line(&solution));
    }
}

#[test]
fn backtracking() {
    builds_without_warnings_and_solves("src/approaches/backtracking.rs");
}

#[test]
fn fewest_candidates() {
    builds_without_warnings_and_solves("src/approaches/fewest_candidates.rs");
}

#[test]
fn solution() {
    builds_without_warnings_and_solves("src/solution.rs");
}

#[test]
fn bitboards() {
    builds_without_warnings_and_solves("src/approaches/bitboards.rs");
}
