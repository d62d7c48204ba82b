//! The judge's verdicts on usual mistakes: the board that it shows, and the hints that it gives.

use crate::support::{
    AMPLE_TIME, BACKTRACKER, SOLUTION, assert_mentions, edited, quick_loop, scratch,
};
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::bitboards::outcome::{self, Outcome};
use sudoku_solver::common::approach::Approach;
use sudoku_solver::common::known::Solutions;
use sudoku_solver::tools::judge::trials::{self, Level, Trial};
use sudoku_solver::tools::judge::{CALLS, Judge, need::Need, next_step, small_boards};
use sudoku_solver::tools::runner::{program::Program, source::Source};

/// A backtracker with every usual mistake in it. One build serves all, since a file says which
/// mistakes are to be made.
const MISTAKEN: &str = r#"
    thread_local!(static DONE: std::cell::Cell<bool> = false.into());
    static MISTAKES: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| std::fs::read_to_string(FILE).unwrap());
    fn makes(mistake: &str) -> bool { MISTAKES.split(',').any(|made| made == mistake) }

    impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        if makes("stale state") && DONE.replace(true) { return; }
        if makes("clone") { fill(&mut board.clone()); } else { fill(board); }
    } }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        let mut blanks: Vec<_> = (0..81).map(|cell| (cell / 9, cell % 9)).collect();
        blanks.retain(|&(r, c)| board[r][c] == '.' && !(r == 8 && makes("no last row")));
        let fitting = |board: &_, r, c| ('1'..='9').filter(|&d| fits(board, r, c, d)).count();
        if makes("fewest") { blanks.sort_by_key(|&(r, c)| fitting(board, r, c)); }
        for (r, c) in blanks {
            if makes("no guess") && fitting(board, r, c) > 1 { return true; }
            let mut digits: Vec<char> = ('1'..='9').collect();
            digits.retain(|&d| !(d == '9' && makes("no 9") || d == '1' && makes("no 1")));
            if makes("downwards") { digits.reverse(); }
            for digit in digits {
                if !fits(board, r, c, digit) { continue; }
                board[r][c] = digit;
                if fill(board) && !makes("no stop") { return true; }
                if !makes("no undo") { board[r][c] = '.'; }
                if makes("one digit") { break; }
            }
            if !makes("no return") { return false; }
        }
        true
    }

    fn fits(board: &Vec<Vec<char>>, r: usize, c: usize, digit: char) -> bool {
        let (top, left) = if makes("box swapped") { (c / 3 * 3, r / 3 * 3) }
            else { (r / 3 * 3, c / 3 * 3) };
        let scan = |kind: &str| if makes(&format!("no {kind}")) { 0..0 }
            else if makes(&format!("{kind} 0..8")) { 0..8 }
            else if makes(&format!("{kind} 1..9")) { 1..9 }
            else { 0..9 };
        scan("row").all(|i| board[r][i] != digit)
            && scan("column").all(|i| board[i][c] != digit)
            && scan("box").all(|i| board[top + i / 3][left + i % 3] != digit)
    }"#;

/// Hands the test a function that gives the verdict on some mistakes. Every verdict must fit a
/// screen, and show a board that can be checked by eye.
fn with_verdicts(test: impl FnOnce(&dyn Fn(&str) -> String)) {
    let scratch = scratch();
    let text = MISTAKEN.replace("FILE", &format!("{:?}", scratch.folder().join("mistakes")));
    let source = Source::read(&scratch.write("attempt.rs", text).unwrap()).unwrap();
    let attempt = &Program::build(&source, CALLS, scratch.folder()).ok().unwrap();
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, is_one_board: false };
    let trials = trials::of(Level::First);
    test(&|mistakes| {
        scratch.write("mistakes", mistakes).unwrap();
        let mut story = String::new();
        let times = judge.judge(&trials, &mut |line| story += &format!("{line}\n"));
        assert!(times.is_none(), "{mistakes} passes");
        let verdict = &story[story.find("Failed on").unwrap()..];
        assert!(verdict.lines().count() <= 45, "{verdict}");
        assert!((1..=14).contains(&verdict.matches("\".\"").count()), "{verdict}");
        assert_eq!(verdict.matches("-+-").count(), 4, "the board is drawn once:\n{verdict}");
        verdict.into()
    });
}

#[test]
fn each_usual_mistake_gets_the_hint_that_its_evidence_bears_out() {
    with_verdicts(|verdict_on| {
        for (mistake, hint) in [
            ("no 9", "Just those fail that need a 9."),
            ("no 1", "Just those fail that need a 1."),
            ("no last row", "Just those in row 9 fail."),
            ("no row", "Only the row rule is broken.\n\n"),
            ("no column", "Only the column rule is broken.\n\n"),
            ("no box", "Only the box rule is broken.\n\n"),
            ("no undo", "it was never taken back"),
            ("no return", "a cell was left blank"),
            ("box swapped", "but none in box 1 or box 5 or box 9."),
            ("clone", "Are you filling a copy of the board?"),
            ("no stop", "Is the digit erased again before you return?"),
            ("stale state", "passes alone, but not after others"),
            ("fewest,no guess", "it needs a guess, or a hidden single"),
            ("fewest,one digit", "is the next one tried?"),
        ] {
            for order in ["upwards", "downwards"] {
                assert_mentions(&verdict_on(&format!("{mistake},{order}")), hint);
            }
        }
    });
}

#[test]
fn a_scan_that_skips_its_first_or_last_cell_fails_however_the_search_goes() {
    with_verdicts(|verdict_on| {
        for kind in ["row", "column", "box"] {
            for (range, other_edge) in [("0..8", "first cell"), ("1..9", "last cell")] {
                for search in ["upwards", "downwards", "fewest", "fewest,downwards"] {
                    let verdict = verdict_on(&format!("{kind} {range},{search}"));
                    assert_mentions(&verdict, &format!("Only the {kind} rule is broken."));
                    assert!(!verdict.contains(other_edge), "{verdict}");
                }
            }
        }
    });
}

#[test]
fn the_command_in_a_verdict_runs_the_same_board_alone() {
    let attempt = edited(SOLUTION, "stack.push(alternative);", "println!(\"guessed\");");
    let with_a_name = quick_loop(&attempt, "");
    with_a_name.fails_with(&["need no guess all pass.\nThis one needs a guess."]);
    let disguised = edited(BACKTRACKER, "(0..9)", "(1..9)");
    for (attempt, told) in [(&attempt, with_a_name), (&disguised, quick_loop(&disguised, ""))] {
        let mut lines = told.story.lines();
        let board = lines.find_map(|line| line.strip_prefix("cargo test --test practice -- "));
        let json = lines.find(|line| line.starts_with("[[")).unwrap();
        quick_loop(attempt, board.unwrap()).fails_with(&[json]).and_not("passed");
    }
}

#[test]
fn failures_on_the_third_level_say_that_leetcode_would_not_send_the_board() {
    let attempt = edited(BACKTRACKER, "fill_blanks(board);", "board[8][8] = '1';");
    for (board, flaw) in [
        ("empty", "It has several solutions"),
        ("no-solution", "It has no solution"),
        ("clashing-givens", "Its givens clash"),
    ] {
        quick_loop(&attempt, board).fails_with(&[flaw, "LeetCode would not send it"]);
    }
}

#[test]
fn the_first_two_levels_hold_only_proper_puzzles() {
    for Trial { name, mut puzzle, solutions, .. } in trials::of(Level::Hard) {
        assert!(outcome::solve(&mut puzzle) == Outcome::OneSolution, "{name}");
        assert!(matches!(solutions, Solutions::One(solution) if solution == puzzle), "{name}");
    }
}

#[test]
fn the_small_boards_need_what_their_names_say() {
    assert!(small_boards::tiny().iter().all(|trial| Need::of(trial) == Some(Need::NakedSingles)));
    let needs: Vec<Need> = small_boards::for_a_search().iter().filter_map(Need::of).collect();
    assert_eq!(needs, [Need::HiddenSingle, Need::Guess, Need::Guess]);
}

#[test]
fn the_remark_names_the_nearest_approach_and_the_simplest_that_is_far_quicker() {
    let time_of = |approach: Approach| {
        let names = ["bitboards", "solution", "fewest_candidates", "backtracking"];
        let rank = names.iter().position(|&name| name == approach.name).unwrap();
        Duration::from_micros(10 * 20u64.pow(rank as u32))
    };
    for (micros, nearest, next) in [
        (1, "bitboards", "section 7"),
        (100, "solution", "section 5"),
        (3_000, "fewest_candidates", "cargo test --test guided"),
        (900_000, "backtracking", "section 3"),
    ] {
        let yours = Duration::from_micros(micros);
        assert_eq!(next_step::nearest(yours, time_of), nearest);
        assert_mentions(&next_step::advice("Here", yours, time_of), next);
    }
}

#[test]
fn a_panic_is_shown_on_a_smaller_board_that_panics_in_the_same_place() {
    let fuss = "let blanks = board.concat().iter().filter(|&&symbol| symbol == '.').count();
                assert!(blanks < 5, \"too many\");
                assert!(blanks != 3, \"just three\");
                fill_blanks(board);";
    quick_loop(&edited(BACKTRACKER, "fill_blanks(board);", fuss), "").fails_with(&[
        "Failed on every-box: panic",
        "too many",
        "only 5 of its 9 blanks",
    ]);
}

#[test]
fn a_guess_is_not_blamed_once_many_boards_that_need_one_have_passed() {
    let fuss = "if board.concat().iter().filter(|&&symbol| symbol == '.').count() != 14 {
                    fill_blanks(board);
                }";
    quick_loop(&edited(BACKTRACKER, "fill_blanks(board);", fuss), "")
        .fails_with(&["Failed on late-dead-end"])
        .and_not("a guess");
}
