//! An attempt that makes mistakes on demand, for the tests of the judge.

use crate::support::{AMPLE_TIME, built, judged, scratch};
use pretty_assertions::assert_eq;
use sudoku_solver::tools::judge::levels::{self, Level};
use sudoku_solver::tools::judge::{Judge, Scope};

/// One build serves all mistakes, since a file says which are to be made.
const MAKES: &str = r#"
    static MISTAKES: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| std::fs::read_to_string(FILE).unwrap());
    fn makes(mistake: &str) -> bool { MISTAKES.split(',').any(|made| made == mistake) }"#;

/// A backtracker with every usual mistake in it.
const MISTAKEN: &str = r#"
    use std::hint::black_box;
    thread_local!(static DONE: std::cell::Cell<bool> = false.into());

    impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        if makes("stale state") && DONE.replace(true) { return; }
        if makes("converts") { for it in board.concat() { black_box(it as u8 - b'0'); } }
        if makes("unwraps") { assert!(fill(board)); }
        if makes("clone") { fill(&mut board.clone()); } else { fill(board); }
    } }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        let mut blanks: Vec<_> = (0..81).map(|cell| (cell / 9, cell % 9)).collect();
        blanks.retain(|&(r, c)| board[r][c] == '.' && !(r == 8 && makes("no last row")));
        if makes("first row") { blanks.retain(|&(r, _)| r == 0); }
        if makes("skips cells") { blanks.retain(|&(r, c)| r * 9 + c < 3); }
        let fitting = |board: &_, r, c| ('1'..='9').filter(|&d| fits(board, r, c, d)).count();
        if makes("fewest") { blanks.sort_by_key(|&(r, c)| fitting(board, r, c)); }
        if makes("pass over") { blanks.retain(|&(r, c)| fitting(board, r, c) > 0); }
        if makes("early end") && blanks.len() == 1 { return true; }
        for (r, c) in blanks {
            if makes("no guess") && fitting(board, r, c) > 1 { return true; }
            let mut digits: Vec<char> = ('1'..='9').collect();
            digits.retain(|&d| !(d == '9' && makes("no 9") || d == '1' && makes("no 1")));
            if makes("past 9") { digits.push(':'); }
            if makes("downwards") { digits.reverse(); }
            for digit in digits {
                if makes("write first") { board[r][c] = digit; }
                if !fits(board, r, c, digit) && !makes("no test") {
                    board[r][c] = '.';
                    if makes("stops") { break; } else { continue; }
                }
                board[r][c] = digit;
                if makes("one less") { board[r][c] = (digit as u8 - 1) as char; }
                if makes("one more") { board[r][c] = (digit as u8 + 1) as char; }
                if makes("letter") { board[r][c] = (digit as u8 + b'0') as char; }
                if makes("table of 9") { black_box([0; 9][digit as usize - '0' as usize]); }
                if makes("calls a clone") && fill(&mut board.clone()) { return true; }
                if fill(board) && !makes("no stop") { return true; }
                if !makes("no undo") { board[r][c] = '.'; }
                if makes("erases with 0") { board[r][c] = '0'; }
                if makes("back from 0") { black_box(black_box(0_usize) - 1); }
                if makes("one digit") { break; }
            }
            if !makes("no return") { return false; }
        }
        !makes("no success")
    }

    fn fits(board: &Vec<Vec<char>>, r: usize, c: usize, digit: char) -> bool {
        let (top, left) = if makes("box swapped") { (c / 3 * 3, r / 3 * 3) }
            else { (r / 3 * 3, c / 3 * 3) };
        let scan = |kind: &str| if makes(&format!("no {kind}")) { 0..0 }
            else if makes(&format!("{kind} 0..8")) { 0..8 }
            else if makes(&format!("{kind} 1..9")) { 1..9 }
            else { 0..9 };
        let column = if makes("row for column") { r } else { c };
        if makes("any rule") && !board[r].contains(&digit) { return true; }
        if makes("any rule") { return board.iter().all(|row| row[c] != digit); }
        if makes("rows 1 to 4") && r > 3 { return true; }
        scan("row").all(|i| board[r][i] != digit)
            && scan("column").all(|i| board[i][column] != digit)
            && (makes(&format!("no box {}", r / 3 * 3 + c / 3))
                || scan("box").all(|i| board[top + i / 3][left + i % 3] != digit))
    }"#;

/// The verdicts on `MISTAKEN`. Each must show a board that can be checked by eye.
pub fn with_verdicts(test: impl FnOnce(&dyn Fn(&str) -> String)) {
    with_verdicts_of(MISTAKEN, |verdict_on| {
        test(&|mistakes| {
            let verdict = verdict_on(mistakes);
            assert!((1..=14).contains(&verdict.matches("\".\"").count()), "{verdict}");
            verdict
        })
    });
}

/// Hands the test a function that gives the verdict on some mistakes of this attempt.
pub fn with_verdicts_of(attempt: &str, test: impl FnOnce(&dyn Fn(&str) -> String)) {
    let scratch = scratch();
    let text = attempt.to_string()
        + &MAKES.replace("FILE", &format!("{:?}", scratch.folder().join("mistakes")));
    let attempt = &built(&text);
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope: Scope::Level };
    let trials = levels::of(Level::First);
    test(&|mistakes| {
        scratch.write("mistakes", mistakes).unwrap();
        let story = judged(&judge, &trials).story;
        let verdict = &story[story.find("Failed on").expect(mistakes)..];
        assert!(verdict.lines().count() <= 45, "{verdict}");
        assert_eq!(verdict.matches("-+-").count(), 4, "the board is drawn once:\n{verdict}");
        verdict.into()
    });
}
