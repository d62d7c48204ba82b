//! Holds `NOTES.md` to the code, so that neither can drift.

use crate::common::known;
use crate::support::{assert_mentions, run};
use sudoku_solver::command::format;

const NOTES: &str = include_str!("../../NOTES.md");

/// Each picture under a comment `<!-- kind: board -->`, with the name of its board.
fn pictures(kind: &str) -> Vec<(&'static str, &'static str)> {
    let picture = |after: &'static str| {
        let (name, rest) = after.split_once(" -->\n```text\n").unwrap();
        (name, rest.split_once("```").unwrap().0)
    };
    let pictures: Vec<_> = NOTES.split(&format!("<!-- {kind}: ")).skip(1).map(picture).collect();
    assert!(!pictures.is_empty());
    pictures
}

#[test]
fn its_traces_are_the_real_output() {
    for (name, trace) in pictures("steps") {
        assert_mentions(&run(&["--steps"], format::line(&known::puzzle(name))).out, trace);
    }
}
