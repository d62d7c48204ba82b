//! Tells the learner what an inquiry found.

use super::inquiry::Inquiry;
use super::run::{Failure, Run};
use super::trials::{Kind, Trial};
use super::{findings, ladder, trace};
use crate::common::board::{BLANK, Board, CellName, first_clash};
use crate::common::checker::Fault;
use crate::common::format;
use crate::common::known::Solutions;
use crate::tools::runner::mishap::{Mishap, Panic};
use crate::tools::runner::process::Process;

/// More of the expected digits would not fit on a line.
const MOST_EXPECTED: usize = 12;

pub fn of(inquiry: &Inquiry) -> String {
    let heading = format!("Failed on {}: {}.", inquiry.original.name, inquiry.failure().name());
    let first_panic = inquiry.run.prints.thread_panic.as_ref().map(|text| format!("{text}\n\n"));
    let first_panic = first_panic.unwrap_or_default();
    let mut paragraphs = vec![format!("{heading}\n{first_panic}{}", what_happened(inquiry))];
    paragraphs.push([about_the_board(inquiry), picture(inquiry)].concat().join("\n"));
    paragraphs.extend(findings::of(inquiry));

    let mut ways_on = Vec::from_iter(step_and_hint(inquiry.original));
    // Code that is not written yet has nothing to look into.
    if !matches!(inquiry.failure(), Failure::Mishap(Mishap::Panicked(panic)) if panic.is_todo()) {
        ways_on.push(ways_to_look_closer(inquiry));
    }
    paragraphs.push(ways_on.join("\n"));
    paragraphs.join("\n\n").trim_end().into()
}

/// The hints on the two later levels follow those of the ladder.
fn step_and_hint(trial: &Trial) -> Option<String> {
    let (step, hint) = match (ladder::rung_named(&trial.name), trial.kind) {
        (Some(rung), _) => (format!("New in {}: {}.\n", rung.name, rung.news), rung.hint),
        (None, Kind::Hard) => (String::new(), 5),
        (None, Kind::Improper) => (String::new(), 6),
        _ => return None,
    };
    Some(format!("{step}For help, open hint {hint} in section 1 of NOTES.md."))
}

fn ways_to_look_closer(inquiry: &Inquiry) -> String {
    let Inquiry { original, shown, judge, .. } = inquiry;
    // Underscores stand for the blanks, since a run of dots is hard to select and to count.
    let has_name = original.kind != Kind::Disguised && shown.puzzle == original.puzzle;
    let cells = format::line(&shown.puzzle).replace(BLANK, "_");
    let board = if has_name && !shown.name.contains(' ') { &shown.name } else { &cells };
    let spoiler = match trace::of(&shown.puzzle) {
        Some(_) => " (add --trace to compare with plain backtracking)",
        None => "",
    };
    format!(
        "To run it alone, and see what you print{spoiler}:\n{}\nFor LeetCode's test-case box:\n{}",
        judge.command(board),
        format::json(&shown.puzzle)
    )
}

fn what_happened(inquiry: &Inquiry) -> String {
    let source = &inquiry.judge.attempt.program.source;
    match inquiry.failure() {
        Failure::WrongAnswer(answer, _) if *answer == inquiry.shown.puzzle => {
            "The board came back unchanged.".into()
        }
        Failure::WrongAnswer(_, fault) => format!("In your answer, {}.", fault.rule),
        Failure::Mishap(Mishap::Panicked(panic)) if panic.is_todo() => {
            let line = source.line_named_in(&panic.place).map(|line| format!(":{line}"));
            let place = source.name.clone() + &line.unwrap_or_default();
            format!("Write your code in place of the `todo!()` at {place}. A blank is '.'.")
        }
        Failure::Mishap(mishap @ Mishap::Panicked(panic)) => {
            let way = way_to(panic, inquiry).map(|way| format!("\n{way}"));
            mishap.describe() + &way.unwrap_or_default()
        }
        Failure::Mishap(mishap) => mishap.describe(),
    }
}

/// Runs the board once more, in a build that keeps track of its calls. There is nothing to show
/// unless the same panic comes again.
fn way_to(panic: &Panic, inquiry: &Inquiry) -> Option<String> {
    let program = inquiry.judge.attempt.for_a_backtrace()?;
    let mut command = program.command();
    command.env("RUST_LIB_BACKTRACE", "1");
    let run = Run::of(&mut Process::start(command, 0).ok()?, &inquiry.shown, inquiry.judge.limit);
    match run.failure? {
        Failure::Mishap(Mishap::Panicked(again)) if again.place == panic.place => {
            again.way_through(&program.source)
        }
        _ => None,
    }
}

fn about_the_board(inquiry: &Inquiry) -> Vec<String> {
    let Inquiry { original, shown, .. } = inquiry;
    let not_sent = |reason: &str| vec![format!("{reason}, so LeetCode would not send it.")];
    match (first_clash(&shown.puzzle), &shown.solutions) {
        (Some(clash), _) => not_sent(&format!("The givens clash: {clash}")),
        (_, Solutions::None) => not_sent("The board has no solution"),
        (_, Solutions::Several) => not_sent("The board has several solutions"),
        _ if shown.blanks() < original.blanks() => vec![format!(
            "The judge filled in part of the board: it still fails with only {} of its {} blanks.",
            shown.blanks(),
            original.blanks()
        )],
        _ => Vec::new(),
    }
}

/// The board is drawn once: with the answer written into it, if there is one that fits a grid.
fn picture(inquiry: &Inquiry) -> Vec<String> {
    let shown = &inquiry.shown;
    let (answer, fault) = match inquiry.failure() {
        Failure::WrongAnswer(answer, fault) if !fault.cells.is_empty() => (answer, fault),
        _ => return vec!["This is the board:".into(), format::grid(&shown.puzzle)],
    };
    let mut legend = "This is your answer. Each [ ] was a blank".to_string();
    if fault.cells.iter().any(|cell| cell.on(&shown.puzzle) != BLANK) {
        legend += ", and each < > was a given that the fault concerns";
    }
    let mut lines = vec![legend + ":", answer_grid(&shown.puzzle, answer, fault)];
    lines.extend(expected_digits(shown, answer));
    lines
}

fn answer_grid(puzzle: &Board, answer: &Board, fault: &Fault) -> String {
    format::grid_of(|cell| {
        let symbol = format::escaped(&cell.on(answer).to_string());
        if cell.on(puzzle) == BLANK {
            format!("[{symbol}]")
        } else if fault.cells.contains(&cell) {
            format!("<{symbol}>")
        } else {
            format!(" {symbol} ")
        }
    })
}

/// The solution's digits, wherever the answer has others.
fn expected_digits(trial: &Trial, answer: &Board) -> Option<String> {
    let solution = trial.solution()?;
    let wrong = CellName::all().filter(|cell| cell.on(answer) != cell.on(solution));
    let digits: Vec<String> = wrong.map(|cell| format!("{cell}={}", cell.on(solution))).collect();
    let mut text = format!("Expected: {}", digits[..digits.len().min(MOST_EXPECTED)].join(" "));
    if digits.len() > MOST_EXPECTED {
        text += &format!(" and {} more", digits.len() - MOST_EXPECTED);
    }
    Some(text)
}
