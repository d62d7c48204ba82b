//! Tells the learner what an inquiry found.

use super::hints;
use super::inquiry::Inquiry;
use super::run::{Failure, Run};
use super::trials::{Kind, Trial};
use crate::common::board::{BLANK, Board, CellName, first_clash};
use crate::common::checker::Fault;
use crate::common::format;
use crate::common::known::Solutions;
use crate::tools::runner::mishap::{Mishap, Panic};
use crate::tools::runner::process::Process;

pub fn of(inquiry: &Inquiry) -> String {
    let Inquiry { original, shown, judge, .. } = inquiry;
    let heading = format!("Failed on {}: {}.", original.name, inquiry.failure().name());
    let first_panic = inquiry.run.prints.thread_panic.as_ref().map(|text| format!("{text}\n\n"));
    let first_panic = first_panic.unwrap_or_default();
    let mut paragraphs = vec![format!("{heading}\n{first_panic}{}", what_happened(inquiry))];
    paragraphs.push([about_the_board(inquiry), picture(inquiry)].concat().join("\n"));
    paragraphs.extend(hints::of(inquiry));

    // Underscores stand for the blanks, since a run of dots is hard to select and to count.
    let has_name = original.kind != Kind::Disguised && shown.puzzle == original.puzzle;
    let cells = format::line(&shown.puzzle).replace(BLANK, "_");
    let board = if has_name && !shown.name.contains(' ') { &shown.name } else { &cells };
    paragraphs.push(format!(
        "To run this board alone, and see what you print:\n{}\nFor LeetCode's test-case box:\n{}",
        judge.command(board),
        format::json(&shown.puzzle)
    ));
    paragraphs.join("\n\n")
}

fn what_happened(inquiry: &Inquiry) -> String {
    let puzzle = &inquiry.shown.puzzle;
    match inquiry.failure() {
        Failure::WrongAnswer(answer, _) if answer == puzzle => {
            "The board came back unchanged.".into()
        }
        Failure::WrongAnswer(_, fault) => format!("In your answer, {}.", fault.rule),
        Failure::Mishap(mishap @ Mishap::Panicked(panic)) if !panic.is_todo() => {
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
        _ => return vec!["This is the board:\n".into(), format::grid(&shown.puzzle)],
    };
    let mut legend = "This is your answer. Each [ ] was a blank".to_string();
    if fault.cells.iter().any(|cell| cell.on(&shown.puzzle) != BLANK) {
        legend += ", and each < > was a given that the fault concerns";
    }
    let mut lines = vec![legend + ":\n", answer_grid(&shown.puzzle, answer, fault)];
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
    const MOST: usize = 12;
    let solution = trial.solution()?;
    let wrong = CellName::all().filter(|cell| cell.on(answer) != cell.on(solution));
    let digits: Vec<String> = wrong.map(|cell| format!("{cell}={}", cell.on(solution))).collect();
    let mut text = format!("\nExpected: {}", digits[..digits.len().min(MOST)].join(" "));
    if digits.len() > MOST {
        text += &format!(" and {} more", digits.len() - MOST);
    }
    Some(text)
}
