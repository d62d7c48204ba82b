//! The paste stands alone: it builds as the judge builds it, with a driver appended.

use crate::common::board::format;
use crate::common::scratch::Scratch;
use crate::common::{known, solved};
use pretty_assertions::assert_eq;
use std::process::Command;

const DRIVER: &str = r#"
struct Solution;

fn main() {
    let cells: Vec<char> = std::env::args().nth(1).unwrap().chars().collect();
    let mut board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();
    Solution::solve_sudoku(&mut board);
    print!("{}", board.concat().iter().collect::<String>());
}
"#;

fn builds_without_warnings_and_solves(edition: &str) {
    let scratch = Scratch::new();
    let source =
        scratch.write("judge.rs", [include_str!("../../src/solution.rs"), DRIVER].concat());
    let program = scratch.path("judge.exe");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", edition, "-D", "warnings", "-o"]).arg(&program).arg(source);
    let build = rustc.output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));

    let puzzle = known::puzzle("inkala-2012");
    let run = Command::new(program).arg(format::line(&puzzle)).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&run.stdout), format::line(&solved(&puzzle)));
}

#[test]
fn in_edition_2021() {
    builds_without_warnings_and_solves("2021");
}

#[test]
fn in_edition_2024() {
    builds_without_warnings_and_solves("2024");
}
