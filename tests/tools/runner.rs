//! What happens around a learner's code: its stack, its prints, its crashes and its folder.

use crate::support::{AMPLE_TIME, assert_mentions, scratch};
use pretty_assertions::assert_eq;
use std::time::{Duration, SystemTime};
use sudoku_solver::common::board::board_of;
use sudoku_solver::common::known::Solutions;
use sudoku_solver::common::{format, known};
use sudoku_solver::tools::judge::outcome::{Failure, Outcome};
use sudoku_solver::tools::judge::trials::{Kind, Trial};
use sudoku_solver::tools::judge::{CALLS, Judge, hints, inquiry::Inquiry};
use sudoku_solver::tools::runner::scratch::{Scratch, clear_abandoned};
use sudoku_solver::tools::runner::{mishap::Mishap, program::Program, source::Source};

/// One build serves all: the board's first two cells pick what it does.
const MISBEHAVES: &str = r#"impl Solution { pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    match (board[0][0], board[0][1]) {
        ('1', _) => board[0][0] = '2',
        ('2', _) => { board.pop(); }
        ('3', _) => board.iter_mut().flatten().for_each(|c| if *c == '.' { *c = '\x04' }),
        ('4', _) => poke(board, 3),
        ('5', '.') => board[0][0] = (board[0][1] as u8 - b'0') as char,
        ('6', '7') => dive(7),
        ('6', '9') => dive(9),
        ('7', _) => std::process::exit(0),
        ('8', _) => print!("{}{}", "a".repeat(60_000), "z".repeat(60_000)),
        ('9', '9') => board[8][8] = '1',
        ('.', _) => { std::io::stdin().read_line(&mut String::new()); }
        _ => loop { println!("again") },
    }
} }
fn poke(board: &mut Vec<Vec<char>>, depth: usize) {
    if depth > 0 { poke(board, depth - 1) }
    board[0][9] = '1';
}
/// Uses this many MiB of the stack.
fn dive(mebibytes: usize) { sink(256 * mebibytes) }
#[inline(never)]
fn sink(pages: usize) {
    let mut page = [0u8; 4096];
    std::hint::black_box(&mut page);
    if pages > 0 { sink(pages - 1) }
    std::hint::black_box(&mut page);
}"#;

fn with_the_attempt(test: impl FnOnce(&Program)) {
    let (name, text) = ("attempt.rs".into(), MISBEHAVES.into());
    let source = Source { name, text, path: None, has_markers: false };
    test(&Program::build(&source, CALLS, scratch().folder()).ok().unwrap());
}

fn trial(first_cells: &str) -> Trial {
    let solutions = if first_cells == "99" { Solutions::None } else { Solutions::Several };
    Trial { name: "this".into(), kind: Kind::Own, puzzle: board_of(first_cells), solutions }
}

fn story(judge: &Judge, trial: Trial) -> String {
    let mut story = String::new();
    assert!(judge.judge(&[trial], &mut |line| story += &format!("{line}\n")).is_none());
    story
}

#[test]
fn each_kind_of_failure_gets_its_own_verdict() {
    let way = "attempt.rs:19  board[0][9] = '1';\n  attempt.rs:18  if depth > 0 { poke(board, depth \
               - 1) }  (3 times)\n  attempt.rs:6  ('4', _) => poke(board, 3),\n";
    with_the_attempt(|attempt| {
        let judge = Judge { attempt, file: None, limit: AMPLE_TIME, is_one_board: false };
        for (first_cells, verdict, detail) in [
            ("1", "wrong answer", "a given was changed: r1c1 held 1."),
            ("2", "wrong answer", "the shape was changed: the board has 8 rows"),
            ("3", "wrong answer", "r1c2 holds '\\u{4}', which is not a digit"),
            ("4", "panic", way),
            ("5", "arithmetic overflow", "attempt to subtract with overflow"),
            ("67", "wrong answer", "The board came back unchanged."),
            ("69", "stack overflow", "It used up its stack"),
            ("7", "crash", "ended without returning (exit "),
            ("99", "wrong answer", "must be left untouched, but r9c9 was changed"),
        ] {
            let story = story(&judge, trial(first_cells));
            let json = format::json(&board_of(first_cells));
            for phrase in [&format!("Failed on this: {verdict}."), detail, &json] {
                assert_mentions(&story, phrase);
            }
            assert!(story.lines().count() <= 45, "{story}");
        }
    });
}

#[test]
fn the_start_and_the_end_of_long_prints_are_kept() {
    with_the_attempt(|attempt| {
        for (is_one_board, kept) in [(false, 1000), (true, 50_000)] {
            let story =
                story(&Judge { attempt, file: None, limit: AMPLE_TIME, is_one_board }, trial("8"));
            let lines: Vec<&str> = story.split("It printed:\n").nth(1).unwrap().lines().collect();
            let left_out = format!("[{} bytes left out]", 120_000 - 2 * kept);
            assert_eq!(lines, ["a".repeat(kept), left_out, "z".repeat(kept)]);
        }
    });
}

/// These calls never end, so they run out of time on any machine.
#[test]
fn running_out_of_time_is_told_as_stuck_on_few_blanks_and_as_slow_on_many() {
    with_the_attempt(|attempt| {
        let limit = Duration::from_millis(200);
        let judge = Judge { attempt, file: None, limit, is_one_board: true };
        let mut easy = known::solution("leetcode-example");
        easy[4][4] = '.';
        let stuck = story(&judge, Trial::own("easy".into(), easy));
        assert_mentions(&stuck, "time limit.\nIt had not returned after 200ms, and was stopped.");
        assert_mentions(&stuck, "It is stuck, not slow");
        assert!(!stuck.contains("NOTES.md"), "{stuck}");

        let hard = Trial::own("hard".into(), known::puzzle("against-brute-force"));
        let slow = story(&judge, Trial { kind: Kind::Hard, ..hard });
        assert_mentions(&slow, "fewest candidates");
        assert_mentions(&slow, "NOTES.md, section 3");
        assert!(!slow.contains("stuck"), "{slow}");
    });
}

#[test]
fn a_flood_of_prints_is_named_in_place_of_a_better_idea() {
    with_the_attempt(|attempt| {
        let judge = Judge { attempt, file: None, limit: AMPLE_TIME, is_one_board: true };
        let trial = Trial::own("hard".into(), known::puzzle("inkala-2012"));
        let failure = Some(Failure::Mishap(Mishap::TimedOut(AMPLE_TIME)));
        let outcome =
            Outcome { failure, time: AMPLE_TIME, prints: String::new(), bytes_dropped: 7_000_000 };
        let hints = hints::of(&Inquiry::hold(&judge, &[], &trial, outcome));
        assert_eq!(
            hints,
            ["It had printed 7 MB by then, which takes time. Try it without the prints."]
        );
    });
}

#[test]
fn only_the_scratch_folder_of_a_long_interrupted_run_is_cleared_away() {
    let parent = scratch();
    let in_use = Scratch::inside(parent.folder()).unwrap();
    let [abandoned, foreign] = ["scratch-1-0", "kept"].map(|name| parent.folder().join(name));
    for folder in [&abandoned, &foreign] {
        std::fs::create_dir(folder).unwrap();
        std::fs::File::open(folder).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    clear_abandoned(parent.folder());
    assert!(!abandoned.exists() && foreign.exists() && in_use.folder().exists());
}
