//! What happens around a learner's code: its stack, its prints and its crashes.

use crate::support::{AMPLE_TIME, BACKTRACKER, assert_mentions, backtracker_after, built};
use crate::support::{judged, quick_loop};
use pretty_assertions::assert_eq;
use std::time::Duration;
use sudoku_solver::common::known::{self, Solutions, example_without};
use sudoku_solver::common::{board::board_of, format};
use sudoku_solver::tools::judge::run::{Failure, Run};
use sudoku_solver::tools::judge::trial::{Kind, Trial};
use sudoku_solver::tools::judge::{Judge, Scope, findings, inquiry::Inquiry, questions};
use sudoku_solver::tools::runner::mishap::{Mishap, is_a_crash};
use sudoku_solver::tools::runner::process::Prints;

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
        ('9', '8') => { let mut stack = vec![]; loop { stack.push([1u8; 250]); std::hint::black_box(&stack); } }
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

fn trial(first_cells: &str) -> Trial {
    let solutions = if first_cells == "99" { Solutions::None } else { Solutions::Several };
    Trial { name: "this".into(), kind: Kind::Own, puzzle: board_of(first_cells), solutions }
}

#[test]
fn each_kind_of_failure_gets_its_own_verdict() {
    let way = "attempt.rs:20  board[0][9] = '1';\n  attempt.rs:19  if depth > 0 { poke(board, depth \
               - 1) }  (3 times)\n  attempt.rs:6  ('4', _) => poke(board, 3),\n";
    let attempt = &built(MISBEHAVES);
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope: Scope::Level };
    for (first_cells, verdict, detail) in [
        ("1", "wrong answer", "a given was changed: r1c1 held 1."),
        ("1", "wrong answer", "is only a blank written or erased?"),
        ("2", "wrong answer", "the shape was changed: the board has 8 rows"),
        ("3", "wrong answer", "r1c2 holds '\\u{4}', which is not a digit"),
        ("3", "wrong answer", "not made a digit.\nThings to check:\n- Is a number taken for"),
        ("4", "panic", way),
        (
            "5",
            "arithmetic overflow",
            "would wrap round.\nIf you mean it to, say so with `wrapping_sub`",
        ),
        ("67", "wrong answer", "The board came back unchanged."),
        ("69", "stack overflow", "It used up its stack"),
        ("69", "stack overflow", "Can a loop or a call come back to the same board"),
        ("7", "crash", "ended without returning (exit "),
        ("7", "crash", "Does it call `process::exit`?"),
        ("98", "memory limit", "512 MiB of memory, and was stopped.\nThe usual cause is a stack"),
        ("99", "wrong answer", "r9c9 was changed, but a board with no solution must be left"),
    ] {
        let told = judged(&judge, &[trial(first_cells)]);
        let json = format::json(&board_of(first_cells));
        told.fails_with(&[&format!("Failed on this: {verdict}."), detail, &json]);
        assert!(told.story.lines().count() <= 45, "{}", told.story);
    }
}

#[test]
fn the_limit_on_memory_is_on_what_is_held_at_one_time() {
    let holding = |mebibytes: usize| {
        let block = format!("let mut block = Vec::<u8>::with_capacity({mebibytes} << 19);");
        let grown = format!("{block} block.reserve_exact({mebibytes} << 20);");
        let code = format!("for _ in 0..3 {{ {grown} std::hint::black_box(block); }}");
        quick_loop(&backtracker_after(&code), "one-blank")
    };
    holding(510).passes_with(&[]);
    holding(514).fails_with(&["memory limit"]);
}

#[test]
fn a_file_may_have_its_own_allocator() {
    let allocator = "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;";
    quick_loop(&format!("{allocator}\n{BACKTRACKER}"), "one-blank").passes_with(&[]);
}

#[test]
fn the_start_and_the_end_of_long_prints_are_kept() {
    let attempt = &built(MISBEHAVES);
    for (scope, kept) in [(Scope::Level, 1000), (Scope::OneBoard, 50_000)] {
        let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope };
        let story = judged(&judge, &[trial("8")]).story;
        let lines: Vec<&str> = story.split("It printed:\n").nth(1).unwrap().lines().collect();
        // The line end that comes before the driver's message counts as one of the bytes.
        let left_out = format!("[{} bytes left out]", 120_001 - 2 * kept);
        assert_eq!(lines, ["a".repeat(kept), left_out, "z".repeat(kept - 1)]);
    }
}

/// These calls never end, so they run out of time on any machine.
#[test]
fn running_out_of_time_gets_the_questions_that_fit_the_board() {
    let attempt = &built(MISBEHAVES);
    let judge =
        Judge { attempt, file: None, limit: Duration::from_millis(200), scope: Scope::Level };
    let [example, hard, sparse] =
        ["leetcode-example", "against-brute-force", "norvig-sparse"].map(known::puzzle);
    for (puzzle, kind, comparison, first_question) in [
        (example_without("r5c5"), Kind::Tiny, "needs no search", "If a call passes over a given"),
        (example_without("r1c1 r5c5"), Kind::Disguised, "backtracking.rs takes", "Can a loop or"),
        (example, Kind::LeetCode, "backtracking.rs takes", "Does each step copy or check"),
        (hard, Kind::Hard, "fewest_candidates.rs takes", "Does it fill first the blank where"),
        (board_of("9.9"), Kind::Own, "very long to find a clash", "Before you search, do you"),
        (sparse, Kind::Own, "solution.rs takes", "Does it fill first the blank where"),
    ] {
        judged(&judge, &[Trial { kind, ..Trial::own("this".into(), puzzle) }])
            .fails_with(&["time limit.\nIt had not returned after 200ms, and was stopped."])
            .fails_with(&[comparison, &format!("Things to check:\n- {first_question}")]);
    }
}

/// What follows a time limit, which is not waited for here.
fn finding_on_a_time_limit(scope: Scope, prints: Prints) -> String {
    let attempt = &built(BACKTRACKER);
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope };
    let trial = Trial::own("this".into(), known::puzzle("leetcode-example"));
    let failure = Some(Failure::Mishap(Mishap::TimedOut(AMPLE_TIME)));
    let run = Run { failure, time: AMPLE_TIME, prints };
    let finding = findings::of(&Inquiry::hold(&judge, &trial, run)).unwrap();
    format!("{}\n{}", finding.seen, questions::list_of(&finding.questions))
}

#[test]
fn a_flood_of_prints_is_named() {
    let prints = Prints { bytes_dropped: 7_000_000, ..Prints::default() };
    assert_mentions(
        &finding_on_a_time_limit(Scope::OneBoard, prints),
        "It had printed 7 MB by then",
    );
}

#[test]
fn a_time_limit_that_does_not_come_again_may_be_due_to_the_machine() {
    let finding = finding_on_a_time_limit(Scope::Level, Prints::default());
    assert_mentions(&finding, "10 of 10 tries.\nThings to check:\n- Was the machine busy");
}

#[test]
fn the_first_panic_of_a_thread_comes_before_whatever_it_leads_to() {
    let thread = "let _ = std::thread::spawn(|| panic!(\"one\")).join();
                  let ended = std::thread::spawn(|| panic!(\"two\")).join();";
    for sequel in ["ended.unwrap();", "std::panic::resume_unwind(ended.unwrap_err());", "return;"] {
        quick_loop(&backtracker_after(&format!("{thread} {sequel}")), "")
            .fails_with(&[".\nFirst, a thread of yours panicked at ", "attempt.rs:16:", ":\none\n"])
            .and_not("to check");
    }
    quick_loop(&backtracker_after(thread), "one-blank").passes_with(&[]);
}

#[test]
fn a_file_may_set_its_own_panic_hook() {
    for (panic, message) in [("panic!(\"oops\")", "oops"), ("board[9].pop()", "index out of")] {
        let code = format!("std::panic::set_hook(Box::new(|_| ())); {panic};");
        quick_loop(&backtracker_after(&code), "").fails_with(&["one-blank: panic", message]);
    }
}

/// The code before `main` stands for a virus scan. Only the order of events is tested, not a time.
#[test]
#[cfg(target_os = "linux")]
fn the_clock_starts_only_when_the_program_is_ready() {
    use sudoku_solver::tools::runner::process::Process;

    let scratch = crate::support::scratch();
    let sign = scratch.folder().join("has-started");
    let attempt = built(&format!(
        r#"{BACKTRACKER}
        #[used] #[unsafe(link_section = ".init_array")] static BEFORE: extern "C" fn() = scan;
        extern "C" fn scan() {{
            std::thread::sleep(std::time::Duration::from_millis(500));
            std::fs::write({sign:?}, "").unwrap();
        }}"#
    ));
    let mut process = Process::start(attempt.program.command(), 0).unwrap();
    assert!(sign.exists());
    let trial = Trial::own(String::new(), example_without("r5c5"));
    assert!(Run::of(&mut process, &trial, AMPLE_TIME).failure.is_none());
}

#[test]
fn a_crash_is_told_from_an_exit_on_any_platform() {
    let abort_on_windows = 0xC000_0409_u32.cast_signed();
    assert_eq!([None, Some(abort_on_windows)].map(is_a_crash), [true; 2]);
    assert_eq!([Some(0), Some(1), Some(1000), Some(-1)].map(is_a_crash), [false; 4]);
    quick_loop(&backtracker_after("std::process::abort();"), "")
        .fails_with(&["one-blank: crash"])
        .and_not("process::exit");
}

/// The shell stands for a process that error reporting holds, once Rust has told of the overflow.
#[test]
#[cfg(unix)]
fn a_stack_overflow_is_named_even_if_the_process_does_not_end() {
    use sudoku_solver::common::message::{Subject, framed};
    use sudoku_solver::tools::runner::process::Process;

    let output = framed(Subject::Ready, "") + "thread 'solver' has overflowed its stack\n";
    let scratch = crate::support::scratch();
    let mut held = std::process::Command::new("sh");
    // One write puts the notice in the pipe together with the message that the start waits for.
    held.args(["-c", "cat \"$0\" && read never"]).arg(scratch.write("output", output).unwrap());
    let mut process = Process::start(held, 100).unwrap();
    assert!(matches!(process.receive(Duration::from_secs(1)).1, Err(Mishap::StackOverflow)));
}
