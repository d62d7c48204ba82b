//! The judge's inquiries: which board they come to show, and what they tell apart.

use crate::mistaken::with_verdicts;
use crate::support::{BACKTRACKER, FEWEST, SOLUTION, assert_mentions};
use crate::support::{backtracker_after, built, edited, quick_loop, scratch};
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::bitboards::outcome::{self, Outcome};
use sudoku_solver::common::known::{Solutions, example_without};
use sudoku_solver::common::{approach::Approach, checker};
use sudoku_solver::tools::judge::levels::{self, Level};
use sudoku_solver::tools::judge::run::{Failure, Run};
use sudoku_solver::tools::judge::trial::Trial;
use sudoku_solver::tools::judge::{Judge, Scope, findings, inquiry::Inquiry, next_step};

#[test]
fn a_dead_end_that_is_passed_over_is_told_from_a_digit_that_is_not_erased() {
    with_verdicts(|verdict_on| {
        for (mistake, is_passed_over) in [
            ("no return", true),
            ("fewest,pass over", true),
            ("no undo", false),
            ("fewest,no undo", false),
        ] {
            let verdict = verdict_on(mistake);
            assert_eq!(verdict.contains("fits passed over?"), is_passed_over, "{verdict}");
            assert_eq!(verdict.contains("set back to `'.'`"), !is_passed_over, "{verdict}");
        }
    });
}

#[test]
fn a_walk_that_goes_on_wrongly_is_asked_about_that_step() {
    let walk = "fn walk(board: &mut [Vec<char>], cell: usize) -> bool {
        if cell == 81 { return true; }
        let (row, column) = (cell / 9, cell % 9);
        if board[row][column] != '.' { return walk(board, cell + 1); }
        ('1'..='9').any(|digit| fits(board, row, column, digit) && {
            board[row][column] = digit;
            walk(board, cell) || { board[row][column] = '.'; false }
        }) }";
    let right = edited(BACKTRACKER, "fill_blanks(board);", "walk(board, 0);") + walk;
    let from_the_old_column =
        "(cell..81).all(|it| it % 9 < column || board[it / 9][it % 9] != '.')";
    for (old, new, question) in [
        ("return walk", "walk", "If a call passes over a given, is the result of the next call"),
        ("walk(board, cell)", from_the_old_column, "begin again at the very first column?"),
        ("== 81", "== 82", "Does the walk stop at the end"),
    ] {
        quick_loop(&edited(&right, old, new), "").fails_with(&[question]);
    }
}

#[test]
fn a_search_for_the_fewest_candidates_is_asked_about_its_masks_and_its_best_count() {
    let erase = "board[row][column] = '.';";
    for mask in ["rows[row]", "columns[column]", "boxes[box_of(row, column)]"] {
        let leave_marked = format!("used.{mask} |= 1 << digit; {erase}");
        quick_loop(&edited(FEWEST, erase, &leave_marked), "").fails_with(&["back from all three"]);
    }
    quick_loop(&edited(FEWEST, erase, ""), "").fails_with(&["is its cell set back to `'.'`"]);
    let under_nine = "== '.' && used.candidates(row, column) != ALL_DIGITS);";
    quick_loop(&edited(FEWEST, "== '.');", under_nine), "empty").fails_with(&["start above 9?"]);
}

#[test]
fn a_solver_that_checks_one_box_in_each_band_and_stack_breaks_the_box_rule_on_a_small_board() {
    with_verdicts(|verdict_on| {
        for kept in [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]] {
            let skipped = (0..9).filter(|number| !kept.contains(number));
            let mistakes: String = skipped.map(|number| format!("no box {number},")).collect();
            for search in ["upwards", "downwards", "fewest", "fewest,downwards"] {
                assert_mentions(&verdict_on(&(mistakes.clone() + search)), "Only the box rule is");
            }
        }
    });
}

#[test]
fn a_solver_that_leaves_out_a_single_unit_is_right() {
    let but_for_one_box = "&& ((top, left) == (3, 3) || board[top + i / 3][left + i % 3] != digit)";
    let attempt =
        edited(BACKTRACKER, "&& board[top + i / 3][left + i % 3] != digit", but_for_one_box);
    quick_loop(&attempt, "").passes_with(&["All 15 boards passed"]);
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
    for Trial { name, mut puzzle, solutions, .. } in levels::of(Level::Hard) {
        assert!(outcome::solve(&mut puzzle) == Outcome::OneSolution, "{name}");
        assert!(matches!(solutions, Solutions::One(solution) if solution == puzzle), "{name}");
    }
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
        .fails_with(&["Failed on every-box", "Just one digit fits in each blank."])
        .and_not("is the next one tried?");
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
    let judge =
        Judge { attempt, file: None, limit: Duration::from_secs(2), scope: Scope::OneBoard };
    let trial = Trial::own("nine".into(), example_without("r6c4"));
    let fault = checker::check_solved(&trial.puzzle, &trial.puzzle).unwrap_err();
    let failure = Some(Failure::WrongAnswer(trial.puzzle.clone(), fault));
    let run = Run { failure, time: Duration::ZERO, prints: Default::default() };
    assert!(findings::of(&Inquiry::hold(&judge, &trial, run)).is_none());
}

#[test]
fn an_answer_that_is_only_late_is_not_counted_as_a_failure() {
    let late =
        "if board[4][4] == '.' { std::thread::sleep(std::time::Duration::from_millis(400)); }";
    quick_loop(&edited(&backtracker_after(late), "..='9'", "..'9'"), "")
        .fails_with(&["Just those fail that need a 9."]);
}
