//! The judge's verdicts on usual mistakes: the board that it shows, and the hints that it gives.

use crate::support::{AMPLE_TIME, BACKTRACKER, SOLUTION, assert_mentions, backtracker_after};
use crate::support::{built, edited, judged, quick_loop, scratch};
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::bitboards::outcome::{self, Outcome};
use sudoku_solver::common::pencil::{Pencil, Rules};
use sudoku_solver::common::{approach::Approach, board::is_full, checker, known::Solutions};
use sudoku_solver::tools::judge::run::{Failure, Run};
use sudoku_solver::tools::judge::trials::{self, Level, Trial};
use sudoku_solver::tools::judge::{Judge, hints, inquiry::Inquiry, next_step, small_boards};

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
    let attempt = &built(&text);
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, is_one_board: false };
    let trials = trials::of(Level::First);
    test(&|mistakes| {
        scratch.write("mistakes", mistakes).unwrap();
        let story = judged(&judge, &trials).story;
        let verdict = &story[story.find("Failed on").expect(mistakes)..];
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
            ("no 9", "\nExpected: r6c4=9\n"),
            ("no 1", "Just those fail that need a 1."),
            ("no last row", "Just those in row 9 fail."),
            ("no row", "Only the row rule is broken.\n\n"),
            ("no column", "Only the column rule is broken.\n\n"),
            ("no box", "Only the box rule is broken.\n\n"),
            ("no undo", "- When a digit leads nowhere, is it erased again?"),
            ("no return", "Two mistakes look like this:\n- When no digit works in a blank, does"),
            ("box swapped", "but none in box 1 or box 5 or box 9."),
            ("clone", "Does it go into `board` itself, or a copy?"),
            ("no stop", "Does it stay?"),
            ("stale state", "this board passed 10 of 10 tries"),
            ("fewest,no guess", "two or more fit in every blank that is left"),
            ("fewest,one digit", "is the next one tried?"),
        ] {
            for order in ["upwards", "downwards"] {
                assert_mentions(&verdict_on(&format!("{mistake},{order}")), hint);
            }
        }
    });
}

#[test]
fn a_slip_that_shows_on_one_blank_is_asked_about_finding_testing_and_writing() {
    let test = "if fits(board, row, column, digit) {";
    let write = "board[row][column] = digit;";
    for (old, new, question) in [
        ("board[i][column]", "board[i][row]", "Is a row's number used for a column"),
        (test, &format!("{write} {test}"), "Is that done before it is written"),
        (write, "board[row][column] = (digit as u8 - b'1' + b'0') as char;", "Writing it."),
    ] {
        quick_loop(&edited(BACKTRACKER, old, new), "")
            .fails_with(&["one blank needs no search", question])
            .and_not("Of the 81");
    }
}

#[test]
fn a_walk_with_no_return_at_a_given_is_asked_about_it() {
    let walk = "fn walk(board: &mut [Vec<char>], cell: usize) -> bool {
        if cell == 81 { return true; }
        let (row, column) = (cell / 9, cell % 9);
        if board[row][column] != '.' { walk(board, cell + 1); }
        ('1'..='9').any(|digit| fits(board, row, column, digit) && {
            board[row][column] = digit;
            walk(board, cell + 1) || { board[row][column] = '.'; false }
        }) }";
    quick_loop(&(edited(BACKTRACKER, "fill_blanks(board);", "walk(board, 0);") + walk), "")
        .fails_with(&["If a call passes over a given, is its result returned?"]);
}

#[test]
fn an_undo_that_forgets_a_mask_is_asked_about_its_masks() {
    let fewest = include_str!("../../src/approaches/fewest_candidates.rs");
    let erase = "board[row][column] = '.';";
    for mask in ["rows[row]", "columns[column]", "boxes[box_of(row, column)]"] {
        let leave_marked = format!("used.{mask} |= 1 << digit; {erase}");
        quick_loop(&edited(fewest, erase, &leave_marked), "").fails_with(&["in each mask or set"]);
    }
    quick_loop(&edited(fewest, erase, ""), "").fails_with(&["is it taken from the board and from"]);
}

#[test]
fn a_scan_that_skips_its_first_or_last_cell_fails_however_the_search_goes() {
    with_verdicts(|verdict_on| {
        for kind in ["row", "column", "box"] {
            for (range, edge, other_edge) in [("0..8", "last", "first"), ("1..9", "first", "last")]
            {
                let mut has_named_the_edge = false;
                for search in ["upwards", "downwards", "fewest", "fewest,downwards"] {
                    let verdict = verdict_on(&format!("{kind} {range},{search}"));
                    assert_mentions(&verdict, &format!("Only the {kind} rule is broken."));
                    assert!(!verdict.contains(&format!("{other_edge} cell")), "{verdict}");
                    has_named_the_edge |= verdict.contains(&format!("given in the {edge} cell"));
                }
                assert!(has_named_the_edge, "{kind} {range}");
            }
        }
    });
}

#[test]
fn the_command_in_a_verdict_runs_the_same_board_alone() {
    let attempt = edited(SOLUTION, "stack.push(alternative);", "println!(\"guessed\");");
    let with_a_name = quick_loop(&attempt, "");
    with_a_name.fails_with(&["is the next one tried?"]);
    let disguised = edited(BACKTRACKER, "(0..9)", "(1..9)");
    for (attempt, told) in [(&attempt, with_a_name), (&disguised, quick_loop(&disguised, ""))] {
        let mut lines = told.story.lines();
        let board = lines.find_map(|line| line.strip_prefix("cargo test --test practice -- "));
        let json = lines.find(|line| line.starts_with("[[")).unwrap();
        quick_loop(attempt, board.unwrap()).fails_with(&[json]).and_not("  passed");
    }
}

#[test]
fn failures_on_the_third_level_say_that_leetcode_would_not_send_the_board() {
    let attempt = edited(BACKTRACKER, "fill_blanks(board);", "board[8][8] = '1';");
    for (board, reason) in [
        ("empty", "The board has several solutions"),
        ("no-solution", "The board has no solution"),
        ("clashing-givens", "The givens clash"),
    ] {
        quick_loop(&attempt, board).fails_with(&[reason, "LeetCode would not send it"]);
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
    let finish = |trial: &Trial| {
        [Rules::Naked, Rules::Both]
            .map(|rules| is_full(&Pencil::new(&trial.puzzle).after(rules).board))
    };
    assert!(small_boards::tiny().iter().all(|trial| finish(trial) == [true, true]));
    let finished: Vec<[bool; 2]> = small_boards::for_a_search().iter().map(finish).collect();
    assert_eq!(finished, [[false, true], [false, false], [false, false]]);
}

#[test]
fn the_remark_lists_the_approaches_up_to_the_first_that_is_slower() {
    let time_of = |approach: Approach| Duration::from_millis(approach.name.len() as u64 - 7);
    assert_eq!(
        next_step::comparison(Duration::from_millis(3), time_of),
        "On LeetCode's boards you took 3.0ms, and\n  bitboards.rs took 2.0ms\n  \
         solution.rs took 1.0ms\n  fewest_candidates.rs took 10.0ms"
    );
}

#[test]
fn a_panic_is_shown_on_a_smaller_board_that_panics_in_the_same_place() {
    let fuss = "assert!(blanks < 5, \"too many\"); assert!(blanks != 3, \"just three\");";
    quick_loop(&backtracker_after(fuss), "").fails_with(&[
        "Failed on every-box: panic",
        "too many",
        "only 5 of its 9 blanks",
    ]);
}

#[test]
fn a_choice_is_not_brought_up_on_a_board_that_needs_none() {
    quick_loop(&backtracker_after("if blanks == 9 { return; }"), "")
        .fails_with(&["Failed on every-box"])
        .and_not("two or more fit");
}

#[test]
fn a_board_that_fails_only_now_and_then_is_told_as_such() {
    let scratch = scratch();
    let log = scratch.write("log", "").unwrap();
    let every_other_time = format!(
        "let log = std::fs::read_to_string({log:?}).unwrap() + \"x\";
         std::fs::write({log:?}, &log).unwrap();
         if log.len() % 2 == 1 {{ return; }}"
    );
    quick_loop(&backtracker_after(&every_other_time), "")
        .fails_with(&["this board passed 5 of 10 tries"])
        .and_not("only blank");
}

/// The attempt never ends if r5c5 is blank, so that experiment runs out of time on any machine.
#[test]
fn an_experiment_that_runs_out_of_time_is_no_evidence() {
    let no_nine = edited(&backtracker_after("while board[4][4] == '.' {}"), "..='9'", "..'9'");
    let attempt = &built(&no_nine);
    let judge = Judge { attempt, file: None, limit: Duration::from_secs(2), is_one_board: true };
    let trial = Trial::own("nine".into(), small_boards::example_without("r6c4"));
    let fault = checker::check_solved(&trial.puzzle, &trial.puzzle).unwrap_err();
    let failure = Some(Failure::WrongAnswer(trial.puzzle.clone(), fault));
    let run = Run { failure, time: Duration::ZERO, prints: Default::default() };
    let hints = hints::of(&Inquiry::hold(&judge, &trial, run));
    assert!(hints.len() == 1 && hints[0].starts_with("A board with one blank needs no search"));
}

#[test]
fn an_answer_that_is_only_late_is_not_counted_as_a_failure() {
    let late =
        "if board[4][4] == '.' { std::thread::sleep(std::time::Duration::from_millis(400)); }";
    quick_loop(&edited(&backtracker_after(late), "..='9'", "..'9'"), "")
        .fails_with(&["Just those fail that need a 9."]);
}
