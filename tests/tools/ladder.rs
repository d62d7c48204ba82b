//! The way from the blank page to a backtracker: the named small boards, their hints and `--trace`.

use crate::support::{BACKTRACKER, BLANK, edited, quick_loop};
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::is_full;
use sudoku_solver::common::pencil::{Pencil, Rules};
use sudoku_solver::tools::judge::ladder::{FOR_A_SEARCH, Rung, TINY};
use sudoku_solver::tools::judge::trace;

#[test]
fn the_first_run_says_what_to_write_and_where_the_hints_are() {
    let told = quick_loop(BLANK, "--color always --test-threads 1 -Z unstable-options -q");
    told.fails_with(&[
        "`todo!()` at ",
        "attempt.rs:6",
        "find the one blank",
        "hint 1 in section 1",
    ]);
    for too_much in ["panicked", "[[", "one-and-nine"] {
        told.and_not(too_much);
    }
}

#[test]
fn each_thing_that_a_learner_adds_takes_them_up_the_ladder() {
    let mut attempt = "impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let fits = |d: &char| (0..9).all(|i| board[r][i] != *d /* column */ /* box */);
            if board[r][c] == '.' { board[r][c] = ('1'..='9').find(fits).unwrap_or('.'); return; }
        } } }"
        .to_string();
    for (old, new, rung, title) in [
        ("return;", "{ return; }", "one-and-nine", "2: several blanks"),
        ("return;", "", "column-rule", "3: the three rules"),
        ("/* column */", "&& board[i][c] != *d", "box-rule", "3: the three rules"),
        (
            "/* box */",
            "&& board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != *d",
            "first-undo",
            "4: when",
        ),
    ] {
        attempt = edited(&attempt, old, new);
        let told = quick_loop(&attempt, "");
        told.fails_with(&[&format!("Failed on {rung}"), &format!("open hint {} in", &title[..1])]);
        assert!(include_str!("../../NOTES.md").contains(&format!("<summary>Hint {title}")));
        assert_eq!(told.story.contains("no digit works"), rung == "first-undo", "{}", told.story);
    }
}

#[test]
fn the_rungs_need_what_their_news_says() {
    let is_finished = |rung: Rung| {
        let pencil = Pencil::new(&(rung.puzzle)());
        [Rules::Naked, Rules::Both].map(|rules| is_full(&pencil.after(rules).board))
    };
    assert_eq!(TINY.map(is_finished), [[true, true]; 7]);
    assert_eq!(FOR_A_SEARCH.map(is_finished), [[false, true], [false, false], [false, false]]);
}

#[test]
fn a_trace_is_offered_but_comes_only_when_asked_for() {
    let no_erase = edited(BACKTRACKER, "board[row][column] = '.';", "");
    quick_loop(&no_erase, "").fails_with(&["add --trace"]).and_not("write 2 in");
    quick_loop(&no_erase, "first-undo --trace").fails_with(&["write 2 in", "in another order"]);
    quick_loop(&no_erase, "leetcode-example").fails_with(&[]).and_not("--trace");
    quick_loop(&no_erase, "leetcode-example --trace").fails_with(&["at most 100 steps"]);
    quick_loop(&no_erase, "hard --trace").fails_with(&["Name a board for --trace"]);
}

#[test]
fn the_prints_that_a_trace_advises_make_the_real_backtracker_print_that_trace() {
    let puzzle = (TINY[6].puzzle)();
    let advice = trace::with_advice(&puzzle);
    let function = &advice[advice.find("fn trace").unwrap()..advice.find("// Just").unwrap()];
    let calls = advice.lines().filter(|line| line.starts_with("trace("));
    let mut attempt = format!("{BACKTRACKER}{function}");
    let places = ["column, digit) {", "] = '.';", "was wrong.\n", "'.') else {"];
    for (place, call) in places.into_iter().zip(calls) {
        attempt = edited(&attempt, place, &format!("{place} {call}"));
    }
    let story = quick_loop(&attempt, TINY[6].name).story;
    let printed: Vec<&str> = story.split_once("It printed:\n").unwrap().1.lines().collect();
    let trace = trace::of(&puzzle).unwrap();
    let beside_the_board = trace.find("write").unwrap();
    assert_eq!(printed, Vec::from_iter(trace.lines().map(|line| &line[beside_the_board..])));
}
