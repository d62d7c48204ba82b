//! One test for each board of `known-boards.txt`, over all four approaches.

use crate::support::{assert_same_grid, assert_solves};
use sudoku_solver::common::approach::APPROACHES;
use sudoku_solver::common::known::{self, Solutions};

/// The short approaches take half a second or more on these.
const TOO_SLOW: [(&str, &str); 6] = [
    ("backtracking", "against-brute-force"),
    ("backtracking", "seventeen-givens"),
    ("backtracking", "past-a-thousand-rounds"),
    ("backtracking", "norvig-impossible"),
    ("fewest_candidates", "norvig-impossible"),
    ("fewest_candidates", "norvig-sparse"),
];

fn check(test_name: &str) {
    let known = known::named(&test_name.replace('_', "-"));
    for approach in APPROACHES.iter().filter(|a| !TOO_SLOW.contains(&(a.name, known.name))) {
        println!("{}", approach.name);
        let answer = approach.answer(&known.puzzle);
        match &known.solutions {
            Solutions::None => assert_same_grid(&answer, &known.puzzle),
            Solutions::One(solution) => assert_same_grid(&answer, solution),
            Solutions::Several => assert_solves(&known.puzzle, &answer),
        }
    }
}

macro_rules! a_test_each {
    ($($name:ident)*) => {
        $(#[test] fn $name() { check(stringify!($name)) })*

        #[test]
        fn none_is_left_out() {
            let names: Vec<String> = known::all().map(|known| known.name.replace('-', "_")).collect();
            pretty_assertions::assert_eq!(names, [$(stringify!($name)),*]);
        }
    };
}

a_test_each! {
    leetcode_example leetcode_reported_2 leetcode_reported_3 leetcode_reported_4
    leetcode_reported_5 leetcode_reported_6 leetcode_reported_7 leetcode_reported_8
    inkala_2012 ai_escargot easter_monster against_brute_force seventeen_givens
    past_a_thousand_rounds norvig_impossible norvig_sparse
}
