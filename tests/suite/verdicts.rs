//! The practice judge, proved on attempts written here. The learner's files are not used.

use crate::common::{board_of, known};
use crate::judge::program::Program;
use crate::judge::scratch::Scratch;
use crate::judge::trials::{self, Level, Trial};
use crate::judge::{TIME_LIMIT, practise, verdict};
use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::command::format;

const BACKTRACKER: &str = include_str!("../../src/approaches/backtracking.rs");
const REFERENCE: &str = include_str!("../../src/solution.rs");

/// The progress lines, and the report of a failure.
fn practise_with(attempt: &str, own_boards: &str, level: Level) -> (Vec<String>, Option<String>) {
    let (scratch, mut lines) = (Scratch::new(), Vec::new());
    scratch.write("attempt.rs", attempt);
    scratch.write("my-boards.txt", own_boards);
    let report = practise(&scratch.path(""), level, |line| lines.push(line)).err();
    (lines, report)
}

fn build(attempt: &str) -> Program {
    Program::build(&Scratch::new().write("attempt.rs", attempt)).unwrap()
}

fn first_report(attempt: &Program, trials: &[Trial], limit: Duration) -> String {
    let failure = |trial| verdict::failure(trial, &attempt.run(&trial.puzzle, limit));
    trials.iter().find_map(failure).expect("the attempt fails").report
}

#[test]
fn the_reference_passes_both_levels() {
    let (lines, report) = practise_with(REFERENCE, "", Level::Hard);
    assert_eq!(report, None);
    assert_mentions(&lines.join("\n"), "clashing-givens           passed");
}

#[test]
fn a_plain_backtracker_passes_the_first_level_and_the_learners_boards() {
    let several = format::json(&board_of(""));
    let own = format!("# Mine\n{several}\n{}\n", format::grid(&known::unsolvable()));
    let with_a_warning = format!("use std::io;\n{BACKTRACKER}");
    let (lines, report) = practise_with(&with_a_warning, &own, Level::First);
    assert_eq!(report, None);
    assert_mentions(&lines.join("\n"), "my-boards.txt:2           passed");
    assert_mentions(&lines.join("\n"), "my-boards.txt:3           passed (unsolvable)");
    assert!(lines.last().unwrap().ends_with("cargo test --test practice -- hard"));
}

#[test]
fn the_blank_attempt_stops_at_the_first_board() {
    let (lines, report) =
        practise_with(include_str!("../practice/attempt.blank"), "", Level::First);
    assert_eq!(lines.len(), 2);
    assert_mentions(&report.unwrap(), "Failed on one-blank: not written yet");
}

#[test]
fn a_compile_error_or_an_unreadable_board_is_reported_with_its_line() {
    let report = practise_with("\nimpl Solution { oops }", "", Level::First).1.unwrap();
    assert_mentions(&report, "does not compile");
    assert_mentions(&report, "attempt.rs:2:");
    let report = practise_with("struct Solution;", "", Level::First).1.unwrap();
    assert_mentions(&report, "leave out `struct Solution`");
    let report = practise_with(BACKTRACKER, "\n53..7...", Level::First).1.unwrap();
    assert_mentions(&report, "my-boards.txt: line 2 has 8 cells");
}

#[test]
fn each_forgotten_rule_fails_on_its_own_tiny_board() {
    // One build serves all: a file names the rule that the backtracker forgets.
    let scratch = Scratch::new();
    let file = scratch.path("forgotten");
    let source = BACKTRACKER
        .replace("board[row][i]", r#"unless("row-rule", board[row][i])"#)
        .replace("board[i][column]", r#"unless("column-rule", board[i][column])"#)
        .replace(
            "board[top + i / 3][left + i % 3]",
            r#"unless("box-rule", board[top + i / 3][left + i % 3])"#,
        )
        .replace("= '.';", r#"= if forgets("first-undo") { digit } else { '.' };"#);
    let attempt = build(&format!(
        "{source}
        fn forgets(rule: &str) -> bool {{ std::fs::read_to_string({file:?}).unwrap() == rule }}
        fn unless(rule: &str, cell: char) -> char {{ if forgets(rule) {{ '.' }} else {{ cell }} }}"
    ));
    for (board, rule) in [
        ("row-rule", "stands twice in row"),
        ("column-rule", "stands twice in column"),
        ("box-rule", "stands twice in box"),
        ("first-undo", "a cell was left blank"),
    ] {
        scratch.write("forgotten", board);
        let report = first_report(&attempt, &trials::of(Level::First), TIME_LIMIT);
        assert_mentions(&report, &format!("Failed on {board}: wrong answer"));
        assert_mentions(&report, rule);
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
                _ => board[8][8] = '1',
            }
        } }"#,
    );
    for (first_cells, verdict, detail) in [
        ("1", "wrong answer", "a given was changed: r1c1 held 1.\n\n[2]  .   .  |"),
        ("2", "wrong answer", "the shape was changed: the board has 8 rows"),
        ("3", "wrong answer", "r1c2 holds '\\u{4}', which is not a digit"),
        ("4", "panic", "attempt.rs:8:"),
        ("5", "arithmetic overflow", "attempt to subtract with overflow"),
        ("6", "stack overflow", "recursive call"),
        ("7", "crash", "ended without returning"),
        ("8", "time limit", "bytes left out]"),
        ("99", "wrong answer", "must be left untouched, but r9c9 was changed"),
    ] {
        let puzzle = board_of(&format!("{first_cells:.<81}"));
        let json = format::json(&puzzle);
        let limit = if verdict == "time limit" { Duration::from_millis(700) } else { TIME_LIMIT };
        let trial =
            Trial { name: "this".into(), puzzle, is_solvable: first_cells != "99", purpose: None };
        let report = first_report(&attempt, &[trial], limit);
        for phrase in [&format!("Failed on this: {verdict}."), detail, &json, "hello \\u{1b}[2J"] {
            assert_mentions(&report, phrase);
        }
        assert!(report.len() < 4000, "{report}");
    }
}
