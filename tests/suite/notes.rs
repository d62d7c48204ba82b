//! Holds `NOTES.md` to the code, so that neither can drift.

use crate::common::board::format;
use crate::common::known;
use crate::support::{assert_mentions, run};
use pretty_assertions::assert_eq;

const NOTES: &str = include_str!("../../NOTES.md");
const PASTE: &str = include_str!("../../src/solution.rs");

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

#[test]
fn its_backtracker_is_the_one_that_the_tests_run() {
    assert_mentions(NOTES, include_str!("../common/backtracker.rs"));
}

#[test]
fn it_names_every_helper() {
    let names = PASTE.split("fn ").skip(1).map(|rest| rest.split('(').next().unwrap());
    for name in names.filter(|name| !["solve_sudoku", "new"].contains(name)) {
        assert!(NOTES.contains(&format!("`{name}`")), "{name} is not in NOTES.md");
    }
}

/// A second inclusion of the paste, to compute the guide's numbers with its private helpers.
#[allow(dead_code)]
mod worked_examples {
    use super::{NOTES, assert_eq, assert_mentions, format, known, pictures};

    struct Solution;
    include!("../../src/solution.rs");

    fn start(name: &str) -> Position {
        Position::from_givens(&known::puzzle(name)).unwrap()
    }

    #[test]
    fn its_candidates_are_those_after_set_up() {
        for (name, picture) in pictures("candidates") {
            let candidates = format::grid_of(|cell| {
                let digits = members(start(name).candidates(cell_at(cell.row, cell.column)));
                digits.map(|digit| (digit + 1).to_string()).collect()
            });
            let givens = format::grid(&known::puzzle(name));
            let lines = givens.lines().zip(candidates.lines());
            let both: Vec<String> =
                lines.map(|(left, right)| format!("{left}      {right}")).collect();
            assert_eq!(picture.trim_end(), both.join("\n"));
        }
    }

    #[test]
    fn its_bit_patterns_are_the_real_ones() {
        let mut position = start("leetcode-reported-5");
        let nines = position.places[0][8];
        for _ in 0..20 {
            position.place_naked_singles().unwrap();
            position.place_hidden_singles().unwrap();
        }
        let twos = position.places[1][1];
        let struck = position.strike_locked_candidates(1, 1);
        let locked = LOCKED_COLUMNS[((struck | struck >> 9 | struck >> 18) & FIRST_ROW) as usize];
        for set in [nines, PEERS[0][2][0], twos, USABLE_TRIADS[triads(twos)], struck, locked] {
            let [top, middle, bottom] = [0, 9, 18].map(|shift| set >> shift & FIRST_ROW);
            assert_mentions(NOTES, &format!("0o{bottom:03o}_{middle:03o}_{top:03o}"));
        }
        assert_mentions(NOTES, &format!("snapshots of {} bytes", size_of::<Position>()));
    }
}
