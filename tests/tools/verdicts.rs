//! The judge's verdicts, proved on attempts written here. The learner's files are not used.

use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::bitboards::outcome::{self, Outcome};
use sudoku_solver::tools::board::board_of;
use sudoku_solver::tools::format;
use sudoku_solver::tools::judge::trials::{self, Level, TINY, Trial};
use sudoku_solver::tools::judge::{Prints, TIME_LIMIT, judge, program::Program, scratch::Scratch};
use sudoku_solver::tools::known::Solutions;

const BACKTRACKER: &str = include_str!("../../src/approaches/backtracking.rs");

fn build(attempt: &str) -> Result<Program, String> {
    Program::build(&Scratch::create().write("attempt.rs", attempt))
}

fn story_of_failure(attempt: &Program, trials: &[Trial], limit: Duration) -> String {
    let mut story = String::new();
    let mut say = |line: &str| story += &format!("{line}\n");
    assert!(!judge(attempt, trials, limit, Prints::OnFailure, &mut say).unwrap(), "{story}");
    story
}

/// A backtracker with every usual mistake in it. One build serves all, since a file says which
/// mistake is to be made.
const MISTAKEN: &str = r#"
    thread_local!(static DONE: std::cell::Cell<bool> = false.into());
    static MISTAKE: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| std::fs::read_to_string(FILE).unwrap());
    fn makes(mistake: &str) -> bool { MISTAKE.split(',').any(|made| made == mistake) }

    impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        if makes("stale state") && DONE.replace(true) { return; }
        if makes("clone") { fill(&mut board.clone()); } else { fill(board); }
    } }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            if board[r][c] != '.' { continue; }
            let mut digits: Vec<char> = ('1'..='9').collect();
            digits.retain(|&d| !(d == '9' && makes("no 9") || d == '1' && makes("no 1")));
            if makes("downwards") { digits.reverse(); }
            for digit in digits {
                if !fits(board, r, c, digit) { continue; }
                board[r][c] = digit;
                if fill(board) && !makes("no stop") { return true; }
                if !makes("no undo") { board[r][c] = '.'; }
            }
            if !makes("no return") { return false; }
        }
        true
    }

    fn fits(board: &Vec<Vec<char>>, r: usize, c: usize, digit: char) -> bool {
        let (top, left) = if makes("box index") { (r / 3, c / 3) }
            else if makes("box swapped") { (c / 3 * 3, r / 3 * 3) }
            else { (r / 3 * 3, c / 3 * 3) };
        (0..9).all(|i| (makes("no rows") || board[r][i] != digit)
            && (makes("no columns") || board[i][c] != digit)
            && (makes("no boxes") || board[top + i / 3][left + i % 3] != digit))
    }"#;

#[test]
fn each_usual_mistake_fails_on_the_board_that_points_at_it() {
    let scratch = Scratch::create();
    let file = scratch.path("mistake");
    let attempt = build(&MISTAKEN.replace("FILE", &format!("{file:?}"))).unwrap();
    let unchanged = "The board came back unchanged. This was expected:";
    for (mistake, board, phrases) in [
        ("no 9", "one-and-nine", ["need a 1 and a 9", "`1..9` stops at 8"]),
        ("no 1", "one-and-nine", ["need a 1 and a 9", unchanged]),
        ("no rows", "row-rule", ["stands twice in row", "Columns and boxes alone"]),
        ("no columns", "column-rule", ["stands twice in column", "Rows and boxes alone"]),
        ("no boxes", "box-rule", ["stands twice in box", "Rows and columns alone"]),
        ("no undo", "first-undo", ["a cell was left blank", "turns out wrong later"]),
        ("no return", "first-undo", ["a cell was left blank", "turns out wrong later"]),
        ("box index", "one-blank", [unchanged, "a box index is wrong"]),
        ("box swapped", "every-box", [unchanged, "a box index is wrong"]),
        ("clone", "one-blank", ["[5]", "A clone of the board"]),
        ("no stop", "one-blank", [unchanged, "does not stop at the first solution"]),
        ("stale state", "one-and-nine", ["passes alone, but not after others", "`static`"]),
    ] {
        for order in ["upwards", "downwards"] {
            scratch.write("mistake", format!("{mistake},{order}"));
            let story = story_of_failure(&attempt, &trials::of(Level::First), TIME_LIMIT);
            assert_mentions(&story, &format!("Failed on {board}: wrong answer"));
            phrases.iter().for_each(|phrase| assert_mentions(&story, phrase));
        }
    }

    // On a board that is meant for another mistake, the purpose is not told.
    scratch.write("mistake", "clone");
    let story = story_of_failure(&attempt, &trials::of(Level::First)[5..], TIME_LIMIT);
    assert_mentions(&story, "Failed on box-rule");
    assert_mentions(&story, "This is the board.\n");
}

#[test]
fn the_first_two_levels_hold_only_proper_puzzles() {
    let trials = trials::of(Level::Hard);
    assert_eq!(trials.len(), TINY.len() + 8 + 6);
    for Trial { name, mut puzzle, solutions } in trials {
        assert!(outcome::solve(&mut puzzle) == Outcome::OneSolution, "{name}");
        assert!(matches!(solutions, Solutions::One(solution) if solution == puzzle), "{name}");
    }
}

#[test]
fn failures_on_the_third_level_say_that_leetcode_would_not_send_the_board() {
    let attempt = build(&BACKTRACKER.replace("fill_blanks(board);", "board[8][8] = '1';")).unwrap();
    let trials = trials::of(Level::Improper);
    let flaws = ["It has several solutions", "It has no solution", "Its givens clash"];
    for (trial, flaw) in trials[trials.len() - 3..].chunks(1).zip(flaws) {
        let story = story_of_failure(&attempt, trial, TIME_LIMIT);
        assert_mentions(&story, flaw);
        assert_mentions(&story, "LeetCode would not send it");
    }
}

#[test]
fn a_compile_error_is_reported_with_its_line_and_with_advice_that_fits() {
    let report = |attempt: &str| build(attempt).err().unwrap();
    assert_mentions(&report("\nimpl Solution { oops }"), "attempt.rs:2:");
    assert_mentions(&report("struct Solution;"), "leave out `struct Solution`");
    assert!(!report("fn twice() {} fn twice() {}").contains("leave out"));
    for import in ["use itertools::Itertools;", "use rand::Rng;"] {
        assert_mentions(&report(&format!("{import}\n{BACKTRACKER}")), "practice is std only");
    }
}

#[test]
fn each_kind_of_failure_gets_its_own_verdict() {
    // One build serves all: the board's first cell picks the mistake.
    let attempt = build(
        r#"impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
            fn dive(n: u64) -> u64 { std::hint::black_box(dive(std::hint::black_box(n))) + 1 }
            eprintln!("hello \x1b[2J");
            match board[0][0] {
                '1' => board[0][0] = '2',
                '2' => { board.pop(); }
                '3' => board.iter_mut().flatten().for_each(|c| if *c == '.' { *c = '\x04' }),
                '4' => board[0][9] = '1',
                '5' => board[0][0] = (board[0][1] as u8 - b'0') as char,
                '6' => { dive(0); }
                '7' => std::process::exit(0),
                '8' => loop { println!("again") },
                '.' => { std::io::stdin().read_line(&mut String::new()); }
                _ => board[8][8] = '1',
            }
        } }"#,
    );
    let attempt = attempt.unwrap();
    for (first_cells, verdict, detail) in [
        ("1", "wrong answer", "a given was changed: r1c1 held 1.\n\n[2]  .   .  |"),
        ("2", "wrong answer", "the shape was changed: the board has 8 rows"),
        ("3", "wrong answer", "r1c2 holds '\\u{4}', which is not a digit"),
        ("4", "panic", "attempt.rs:8:"),
        ("5", "arithmetic overflow", "attempt to subtract with overflow"),
        ("6", "stack overflow", "recursive call"),
        ("7", "crash", "ended without returning (exit "),
        ("8", "time limit", "bytes left out]"),
        (".", "time limit", "It had not returned after 700ms, and was stopped.\n\n"),
        ("99", "wrong answer", "must be left untouched, but r9c9 was changed"),
    ] {
        let puzzle = board_of(first_cells);
        let json = format::json(&puzzle);
        let limit = if verdict == "time limit" { Duration::from_millis(700) } else { TIME_LIMIT };
        let solutions = if first_cells == "99" { Solutions::None } else { Solutions::Several };
        let trial = Trial { name: "this".into(), puzzle, solutions };
        let story = story_of_failure(&attempt, &[trial], limit);
        for phrase in [&format!("Failed on this: {verdict}."), detail, &json, "hello \\u{1b}[2J"] {
            assert_mentions(&story, phrase);
        }
        assert!(story.len() < 4000 && !story.contains("endless"), "{story}");
    }
}
