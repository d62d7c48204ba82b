//! One test for each known puzzle. `src/common/known-boards.txt` has their solutions and credits.
//!
//! A solver that loses a rule is still right, only slower. So each test also says how many guesses
//! `solution.rs` takes, which is where such a loss shows.

use crate::support::{assert_answers, guesses_on};
use pretty_assertions::assert_eq;
use std::{env, process::Command};
use sudoku_solver::common::approach::*;
use sudoku_solver::common::{board::board_of, known};

// An approach sits a puzzle out if it would take seconds.
const ALL: &[Approach] = &APPROACHES;
const ALL_BUT_BACKTRACKING: &[Approach] = &[FEWEST_CANDIDATES, SOLUTION, BITBOARDS];

struct Guesses(usize);

#[track_caller]
fn check(name: &str, drawing: &str, approaches: &[Approach], Guesses(expected): Guesses) {
    let puzzle = board_of(&drawing.replace(char::is_whitespace, ""));
    let known = known::named(name);
    assert_eq!(puzzle, known.puzzle, "the drawing is not the board of known-boards.txt");
    assert_answers(approaches, &puzzle, &known.solutions);
    assert_eq!(guesses_on(&puzzle), expected, "the guesses of solution.rs");
}

/// Naked singles alone solve it.
#[test]
fn leetcode_example() {
    let board = "
        53. .7. ...
        6.. 195 ...
        .98 ... .6.
        8.. .6. ..3
        4.. 8.3 ..1
        7.. .2. ..6
        .6. ... 28.
        ... 419 ..5
        ... .8. .79";
    check("leetcode-example", board, ALL, Guesses(0));
}

#[test]
fn leetcode_reported_2() {
    let board = "
        ..9 748 ...
        7.. ... ...
        .2. 1.9 ...
        ..7 ... 24.
        .64 .1. 59.
        .98 ... 3..
        ... 8.3 .2.
        ... ... ..6
        ... 275 9..";
    check("leetcode-reported-2", board, ALL, Guesses(2));
}

#[test]
fn leetcode_reported_3() {
    let board = "
        .26 5.. .9.
        5.. .79 ..4
        3.. .1. ...
        6.. ... 8.7
        .75 .2. .1.
        .1. ... 4..
        ... 3.8 9.2
        7.. .6. .4.
        .3. 2.. 1..";
    check("leetcode-reported-3", board, ALL, Guesses(0));
}

#[test]
fn leetcode_reported_4() {
    let board = "
        ... 2.. .63
        3.. ..5 4.1
        ..1 ..3 98.
        ... ... .9.
        ... 538 ...
        .3. ... ...
        .26 3.. 5..
        5.3 7.. ..8
        47. ..1 ...";
    check("leetcode-reported-4", board, ALL, Guesses(2));
}

#[test]
fn leetcode_reported_5() {
    let board = "
        1.. .7. .3.
        83. 6.. ...
        ..2 9.. 6.8
        6.. ..4 9.7
        .9. ... .5.
        3.7 5.. ..4
        2.3 ..9 1..
        ... ..2 .43
        .4. .8. ..9";
    check("leetcode-reported-5", board, ALL, Guesses(1));
}

#[test]
fn leetcode_reported_6() {
    let board = "
        ... ..7 ..9
        .4. .81 2..
        ... 9.. .1.
        ..5 3.. .72
        293 ... .5.
        ... ..5 3..
        8.. .23 ...
        7.. .5. .4.
        531 .7. ...";
    check("leetcode-reported-6", board, ALL, Guesses(2));
}

/// Of LeetCode's boards, this one takes plain backtracking the longest.
#[test]
fn leetcode_reported_7() {
    let board = "
        ... ... ...
        .9. .1. .3.
        ..6 .2. 7..
        ... 3.4 ...
        21. ... .98
        ... ... ...
        ..2 5.6 4..
        .8. ... .1.
        ... ... ...";
    check("leetcode-reported-7", board, ALL, Guesses(17));
}

#[test]
fn leetcode_reported_8() {
    let board = "
        ..3 ... ...
        4.. .8. .36
        ..8 3.. 1..
        .4. .6. .73
        ... 9.. .1.
        ... ..2 ...
        ..4 .7. .68
        6.. ... ...
        7.. ... 5..";
    check("leetcode-reported-8", board, ALL, Guesses(23));
}

#[test]
fn inkala_2012() {
    let board = "
        8.. ... ...
        ..3 6.. ...
        .7. .9. 2..
        .5. ..7 ...
        ... .45 7..
        ... 1.. .3.
        ..1 ... .68
        ..8 5.. .1.
        .9. ... 4..";
    check("inkala-2012", board, ALL, Guesses(108));
}

#[test]
fn ai_escargot() {
    let board = "
        1.. ..7 .9.
        .3. .2. ..8
        ..9 6.. 5..
        ..5 3.. 9..
        .1. .8. ..2
        6.. ..4 ...
        3.. ... .1.
        .4. ... ..7
        ..7 ... 3..";
    check("ai-escargot", board, ALL, Guesses(9));
}

#[test]
fn easter_monster() {
    let board = "
        1.. ... ..2
        .9. 4.. .5.
        ..6 ... 7..
        .5. 9.3 ...
        ... .7. ...
        ... 85. .4.
        7.. ... 6..
        .3. ..9 .8.
        ..2 ... ..1";
    check("easter-monster", board, ALL, Guesses(76));
}

/// The top row of its solution is 987654321, the last that a search upwards comes to.
#[test]
fn against_brute_force() {
    let board = "
        ... ... ...
        ... ..3 .85
        ..1 .2. ...
        ... 5.7 ...
        ..4 ... 1..
        .9. ... ...
        5.. ... .73
        ..2 .1. ...
        ... .4. ..9";
    check("against-brute-force", board, ALL_BUT_BACKTRACKING, Guesses(0));
}

/// No proper puzzle has fewer.
#[test]
fn seventeen_givens() {
    let board = "
        ... ... .1.
        4.. ... ...
        .2. ... ...
        ... .5. 4.7
        ..8 ... 3..
        ..1 .9. ...
        3.. 4.. 2..
        .5. 1.. ...
        ... 8.6 ...";
    check("seventeen-givens", board, ALL_BUT_BACKTRACKING, Guesses(0));
}

#[test]
fn past_a_thousand_rounds() {
    let board = "
        .98 .1. ...
        2.. ... .6.
        ... ... ...
        ... 3.2 .5.
        .84 ... ...
        ... 6.. ...
        ... .4. 8.9
        3.. 5.. ...
        ... ... 1..";
    check("past-a-thousand-rounds", board, ALL_BUT_BACKTRACKING, Guesses(47));
}

/// It has no solution, so it must be left untouched.
#[test]
fn norvig_impossible() {
    let board = "
        ... ..5 .8.
        ... 6.1 .43
        ... ... ...
        .1. 5.. ...
        ... 1.6 ...
        3.. ... ..5
        53. ... .61
        ... ... ..4
        ... ... ...";
    check("norvig-impossible", board, &[SOLUTION, BITBOARDS], Guesses(1327));
}

/// It has many solutions, and any will do.
#[test]
fn norvig_sparse() {
    let board = "
        ... ..6 ...
        .59 ... ..8
        2.. ..8 ...
        .45 ... ...
        ..3 ... ...
        ..6 ..3 .54
        ... 325 ..6
        ... ... ...
        ... ... ...";
    check("norvig-sparse", board, &[BACKTRACKING, SOLUTION, BITBOARDS], Guesses(160));
}

/// The test program is asked for its own tests, so one that is commented out does not count.
#[test]
fn no_known_board_is_left_out() {
    let list = |flags: &[&str]| {
        let output = Command::new(env::current_exe().unwrap()).args(flags).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let (all, ignored) = (list(&["--list"]), list(&["--list", "--ignored"]));
    for known in known::all() {
        let test = format!("known_boards::{}: test", known.name.replace('-', "_"));
        assert!(all.contains(&test) && !ignored.contains(&test), "{} has no test", known.name);
    }
}
