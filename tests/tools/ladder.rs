//! The way from the blank page to a backtracker: the named small boards, their hints and `--trace`.

use crate::support::{AMPLE_TIME, BACKTRACKER, BLANK, assert_mentions};
use crate::support::{built, edited, judged, quick_loop};
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::{CellName, UnitName, blanks_of, is_full};
use sudoku_solver::common::pencil::{Pencil, Rules};
use sudoku_solver::common::{format, known::example_without};
use sudoku_solver::tools::judge::ladder::{FOR_A_SEARCH, Rung, Step, TINY};
use sudoku_solver::tools::judge::levels::{self, Level};
use sudoku_solver::tools::judge::{Judge, Scope, trace};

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
    for (old, new, rung, hint) in [
        ("return;", "{ return; }", "one-and-nine", 2),
        ("return;", "", "column-rule", 3),
        ("/* column */", "&& board[i][c] != *d", "box-rule", 3),
        ("/* box */", "&& board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != *d", "first-undo", 4),
    ] {
        attempt = edited(&attempt, old, new);
        let told = quick_loop(&attempt, "");
        told.fails_with(&[&format!("Failed on {rung}"), "The hints are in section 1"]);
        let first_question = told.story.lines().find(|line| line.starts_with("- ")).unwrap();
        assert!(first_question.ends_with(&format!("(hint {hint})")), "{}", told.story);
        assert_eq!(told.story.contains("no digit works"), rung == "first-undo", "{}", told.story);
    }
}

#[test]
fn each_step_has_its_hint_in_the_guide() {
    for (step, title) in [
        (Step::OneBlank, "one blank"),
        (Step::SeveralBlanks, "several blanks"),
        (Step::Rules, "the three rules"),
        (Step::Undo, "when a digit that fits is wrong"),
        (Step::Fewest, "<code>hard</code>"),
        (Step::Improper, "<code>improper</code>"),
    ] {
        let summary = format!("<summary>Hint {}: {title}</summary>", step as usize);
        assert_mentions(include_str!("../../NOTES.md"), &summary);
    }
}

/// Code that is not written yet gives the judge nothing to ask about.
#[test]
fn a_report_with_no_question_names_the_hint_of_its_board() {
    let attempt = &built(BLANK);
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope: Scope::OneBoard };
    let trials = levels::of(Level::Improper);
    for (hint, names) in [
        (1, "one-blank"),
        (2, "one-and-nine every-box"),
        (3, "row-rule column-rule box-rule"),
        (4, "first-undo hidden-single first-guess late-dead-end"),
        (5, "inkala-2012"),
        (6, "empty"),
    ] {
        for name in names.split(' ') {
            let trial = trials.iter().find(|trial| trial.name == name).unwrap().clone();
            judged(&judge, &[trial]).fails_with(&[&format!("open hint {hint} in section 1")]);
        }
    }
}

/// The digits that fit in each blank of a rung, if only some kinds of unit are looked at.
fn fitting(rung: &Rung, kinds: &[&str]) -> Vec<String> {
    let puzzle = (rung.puzzle)();
    let digits_for = |cell: CellName| {
        let units = cell.units().into_iter().filter(|unit| kinds.contains(&unit.kind()));
        let taken: Vec<char> = units.flat_map(UnitName::cells).map(|it| it.on(&puzzle)).collect();
        ('1'..='9').filter(|digit| !taken.contains(digit)).collect()
    };
    blanks_of(&puzzle).map(digits_for).collect()
}

#[test]
fn each_rung_up_to_the_first_undo_is_as_its_news_says() {
    let all = ["row", "column", "box"];
    let [one_blank, one_and_nine, every_box, row_rule, column_rule, box_rule, first_undo] = &TINY;
    assert_eq!(fitting(one_blank, &all), ["5"]);
    assert_eq!(fitting(one_and_nine, &all), ["1", "9"]);

    let blanks: Vec<CellName> = blanks_of(&(every_box.puzzle)()).collect();
    assert!(UnitName::all().all(|unit| unit.cells().iter().any(|cell| blanks.contains(cell))));
    assert!(blanks.contains(&CellName::numbered(0)) && blanks.contains(&CellName::numbered(80)));

    for (rung, other_rules, blanks, digits) in [
        (row_rule, ["column", "box"], 3, 3),
        (column_rule, ["row", "box"], 3, 3),
        (box_rule, ["row", "column"], 8, 2),
    ] {
        let counts = |kinds| Vec::from_iter(fitting(rung, kinds).iter().map(String::len));
        assert_eq!(counts(&other_rules), vec![digits; blanks], "{}", rung.name);
        assert_eq!(counts(&all), vec![1; blanks], "{}", rung.name);
    }

    for digits in ["'1'..='9'", "('1'..='9').rev()"] {
        let no_erase = edited(BACKTRACKER, "board[row][column] = '.';", "");
        let attempt = edited(&no_erase, "in '1'..='9'", &format!("in {digits}"));
        quick_loop(&attempt, "").fails_with(&[&format!("Failed on {}", first_undo.name)]);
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

/// The backtracker, with the prints that a trace advises.
fn with_the_advised_prints() -> String {
    let advice = quick_loop(BACKTRACKER, "first-undo --trace").story;
    let function = &advice[advice.find("fn trace").unwrap()..advice.find("// Just").unwrap()];
    let calls = advice.lines().filter(|line| line.starts_with("trace("));
    let mut attempt = format!("{BACKTRACKER}{function}");
    let places = ["column, digit) {", "] = '.';", "was wrong.\n", "'.') else {"];
    for (place, call) in places.into_iter().zip(calls) {
        attempt = edited(&attempt, place, &format!("{place} {call}"));
    }
    attempt
}

#[test]
fn the_prints_that_a_trace_advises_make_the_real_backtracker_print_that_trace() {
    let attempt = with_the_advised_prints();
    let story = quick_loop(&attempt, "first-undo").story;
    let printed: Vec<&str> = story.split_once("It printed:\n").unwrap().1.lines().collect();
    assert_eq!(printed, trace::steps_of(&(TINY[6].puzzle)()).unwrap());

    let same = format!("Your {} printed steps do not differ", printed.len());
    quick_loop(&attempt, "first-undo --trace").passes_with(&[&same]).and_not("write ");
}

#[test]
fn a_trace_shows_where_the_prints_first_differ_and_little_else() {
    let attempt = with_the_advised_prints();
    let board = format::line(&example_without("r1c6 r1c9 r2c9 r3c6"));
    let flood = "for _ in 0..5000 { println!(\"erase r9c9\"); } fill_blanks(board);";
    for (old, new, step, plain, yours) in [
        ("board[row][column] = '.';", "", 7, "write 8 in r1c6", "no digit works in r1c6"),
        ("    false", "std::process::exit(0)", 4, "erase r1c9", "(no more steps)"),
        ("fill_blanks(board);", flood, 1, "write 2 in r1c6", "erase r9c9"),
    ] {
        let story = quick_loop(&edited(&attempt, old, new), &format!("{board} --trace")).story;
        assert_mentions(&story, &format!("first differ from plain backtracking at step {step}:"));
        assert_mentions(&story, &format!("{step}  plain   {plain}\n   {step}  yours   {yours}"));
        assert!(story.lines().count() <= 50, "{story}");
    }
    // The middle of such a flood is not kept, so a step could only seem to be missing.
    let too_much = edited(&attempt, "fill_blanks(board);", &flood.replace("5000", "20000"));
    quick_loop(&too_much, "first-undo --trace").passes_with(&["too much"]).and_not("differ");
}

#[test]
fn steps_after_the_last_of_plain_backtracking_differ_and_other_prints_do_not() {
    let attempt = with_the_advised_prints();
    let steps = trace::steps_of(&(TINY[6].puzzle)()).unwrap().len();
    let printing = |line: &str| {
        let around = format!("println!(\"start\"); fill_blanks(board); println!({line:?});");
        quick_loop(&edited(&attempt, "fill_blanks(board);", &around), "first-undo --trace")
    };
    printing("finish").passes_with(&[&format!("Your {steps} printed steps do not differ")]);
    let difference = format!("{}  plain   (no more steps)", steps + 1);
    printing("erase r4c2").passes_with(&[&difference, "yours   erase r4c2"]);
}
