//! Each finding of the judge, with a mistake that leads to it. Those on a crash or a limit are in
//! `runner.rs`.

use crate::mistaken::with_verdicts;
use crate::support::{BACKTRACKER, FEWEST, assert_mentions, backtracker_after, edited, quick_loop};
use sudoku_solver::tools::judge::levels::{self, Level};
use sudoku_solver::tools::judge::questions::*;

/// The verdict tells what was seen, and comes to the question within the first three.
#[track_caller]
fn assert_finds(verdict: &str, seen: &str, question: Question) {
    assert_mentions(verdict, seen);
    let mut first_three = verdict.lines().filter_map(|line| line.strip_prefix("- ")).take(3);
    assert!(first_three.any(|asked| asked == question.to_string()), "{question}\n{verdict}");
}

#[test]
fn each_usual_mistake_gets_the_question_that_its_evidence_bears_out() {
    with_verdicts(|verdict_on| {
        for (mistake, seen, question) in [
            ("no 9", "Just those fail that need a 9.", RANGE),
            ("no 9", "\nExpected: r6c4=9\n", RANGE),
            ("no 1", "Just those fail that need a 1.", RANGE),
            ("stops", "Just those pass that need a ", ALL_TRIED),
            ("no last row", "9 fail, all in row 9.", EVERY_CELL),
            ("first row", "72 fail, but none in row 1.", NEXT_ROW),
            ("skips cells", "78 of the 81 fail.", OVER_A_GIVEN),
            ("rows 1 to 4", "40 of the 81 fail.", REJECTS),
            ("early end", "a board with three blanks is changed", ENDS_EARLY),
            ("no success", "None was filled.", SUCCESS),
            ("no stop", "None was filled.", SUCCESS),
            ("clone", "None was filled.", ITSELF),
            ("write first", "None was filled.", TEST_FIRST),
            ("one less", "81 got one less than the right digit.", COUNTING),
            ("one more", "81 got one more than the right digit.", COUNTING),
            ("no test", "that does not fit.", REJECTS),
            ("past 9", "':', the character just after '9'", TRIMMED),
            ("letter", "'e', neither a digit nor a blank", NUMBERS),
            ("erases with 0", "'0', the character just before '1'", ERASED),
            ("converts", "the number would wrap round", NO_DIGIT),
            ("back from 0", "the number would wrap round", AFRESH),
            ("table of 9", "index out of bounds", INDEX),
            ("row for column", "Just r1c1, r2c2 and so on pass.", SWAPPED),
            ("box swapped", "but none in box 1 or box 5 or box 9.", OWN_BOX),
            ("no row", "Only the row rule is broken.\n", WHOLE_UNITS),
            ("no column", "Only the column rule is broken.\n", WHOLE_UNITS),
            ("no box", "Only the box rule is broken.\n", OWN_BOX),
            ("any rule", "More than one rule is broken.", REJECTS),
            ("calls a clone", "r4c6 was filled rightly, but r6c4 was left.", COPY),
            ("no undo", "is wrong, and was left in.", ERASED),
            ("no return", "is wrong, and was left in.", TURNS_BACK),
            ("one digit,unwraps", "means that your search gave up", NEXT_DIGIT),
            ("one digit", "the first to be tried may be wrong", NEXT_DIGIT),
            ("stale state", "this board passed 10 of 10 tries", STATIC),
            ("fewest,no guess", "two or more fit in every blank that is left", GUESSES),
            ("fewest,one digit", "two or more fit", NEXT_DIGIT),
        ] {
            for order in ["upwards", "downwards"] {
                assert_finds(&verdict_on(&format!("{mistake},{order}")), seen, question);
            }
        }
    });
}

#[test]
fn masks_that_go_wrong_get_the_question_on_them() {
    let write = "used.toggle(row, column, digit);\n            if";
    let test = "if candidates & (1 << digit) != 0 {";
    let test_that_marks = "let is_free = used.candidates(row, column) & (1 << digit) != 0;
        if !is_free { used.rows[row] |= 1 << digit; used.columns[column] |= 1 << digit; } else {";
    let in_order = edited(FEWEST, "used.candidates(row, column).count_ones()", "(row, column)");
    for (old, new, seen, question) in [
        (write, "if", "stands twice", UP_TO_DATE),
        (test, test_that_marks, "Just one digit fits in each blank.", TEST_ONLY),
    ] {
        assert_finds(&quick_loop(&edited(&in_order, old, new), "").story, seen, question);
    }
}

#[test]
fn a_board_with_no_solution_gets_the_question_on_its_kind() {
    let no_erase = edited(BACKTRACKER, "board[row][column] = '.';", "");
    assert_finds(&quick_loop(&no_erase, "no-solution").story, "has no solution", ERASED);
    assert_finds(&quick_loop(BACKTRACKER, "clashing-givens").story, "The givens clash", CLASH);
}

/// The backtracker after a check of the givens, each of which is blanked for its own test.
fn with_a_check(clashes: &str, before_return: &str) -> String {
    backtracker_after(&format!(
        "for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {{
            let given = std::mem::replace(&mut board[r][c], '.');
            let row = board[r].contains(&given);
            let column = (0..9).any(|i| board[i][c] == given);
            let square = (0..9).any(|i| board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == given);
            if given != '.' && ({clashes}) {{ {before_return} return; }}
            board[r][c] = given;
        }}"
    ))
}

#[test]
fn a_check_of_the_givens_must_take_in_each_of_the_three_rules() {
    let put_back = "board[r][c] = given;";
    for (clashes, board) in [
        ("column || square", "clash-in-rows"),
        ("row || square", "clash-in-columns"),
        ("row || column", "clash-in-boxes"),
    ] {
        assert!(levels::of(Level::Improper).iter().any(|trial| trial.name == board));
        assert_finds(&quick_loop(&with_a_check(clashes, put_back), board).story, "Failed", CLASH);
        quick_loop(&with_a_check("row || column || square", put_back), board).passes_with(&[]);
    }
}

#[test]
fn a_given_that_is_not_put_back_after_a_clash_gets_the_question_on_that() {
    let told = quick_loop(&with_a_check("row || column || square", ""), "clashing-givens");
    told.fails_with(&[&format!("Things to check:\n- {PUT_BACK}")]).and_not(SWAPPED.text);
}

#[test]
fn the_hint_follows_the_question_and_not_the_board() {
    with_verdicts(|verdict_on| {
        for (mistake, question) in [
            ("no test", "and only then? (hint 3)"),
            ("no success", "before any erase? (hint 4)"),
            ("no success", "can one clash with itself? (hint 6)"),
        ] {
            let verdict = verdict_on(mistake);
            assert_mentions(&verdict, "Failed on one-blank");
            assert_mentions(&verdict, question);
            assert!(!verdict.contains("open hint"), "{verdict}");
        }
    });
}

#[test]
fn the_steps_that_have_passed_are_asked_about_last() {
    let attempt = edited(BACKTRACKER, "board[row][column] = '.';", "board[row][column] = '0';");
    let first = |question: Question| format!("Things to check:\n- {question}");
    quick_loop(&attempt, "").fails_with(&["Failed on first-undo", &first(ERASED), RANGE.text]);
    // A board that is run alone has no others before it.
    quick_loop(&attempt, "first-undo").fails_with(&[&first(RANGE), ERASED.text]);
}
