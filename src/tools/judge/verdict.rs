//! Tells the learner what an inquiry found.

use super::inquiry::Inquiry;
use super::questions::{Finding, list_of};
use super::run::{Failure, Run};
use super::trial::{Kind, Trial};
use super::{findings, ladder, trace};
use crate::common::board::{BLANK, Board, CellName};
use crate::common::checker::Fault;
use crate::common::format;
use crate::tools::runner::mishap::{Mishap, Panic};
use crate::tools::runner::{process::Process, warnings};

/// More of the expected digits would not fit on a line.
const MOST_EXPECTED: usize = 12;

pub fn of(inquiry: &Inquiry) -> String {
    let heading = format!("Failed on {}: {}.", inquiry.original.name, inquiry.failure().name());
    let first_panic = inquiry.run.prints.thread_panic.as_ref().map(|text| format!("{text}\n\n"));
    let first_panic = first_panic.unwrap_or_default();
    let mut paragraphs = vec![format!("{heading}\n{first_panic}{}", what_happened(inquiry))];
    paragraphs.push([about_the_board(inquiry), picture(inquiry)].concat().join("\n"));
    let finding = findings::of(inquiry).unwrap_or_default();
    paragraphs.push(with_questions(&finding, inquiry));
    let attempt = inquiry.judge.attempt;
    paragraphs
        .push(warnings::of(&attempt.program, 0, |line, _| attempt.scaffolding.contains(&line)));

    let mut ways_on = news_and_hints(inquiry.original, &finding);
    // Code that is not written yet has nothing to look into.
    if !matches!(inquiry.failure(), Failure::Mishap(Mishap::Panicked(panic)) if panic.is_todo()) {
        ways_on.push(ways_to_look_closer(inquiry));
    }
    paragraphs.push(ways_on.join("\n"));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// What has passed is evidence too, so the questions on steps that it has shown come last.
fn with_questions(finding: &Finding, inquiry: &Inquiry) -> String {
    let mut questions = finding.questions.clone();
    questions.sort_by_key(|question| question.step.is_some_and(|step| inquiry.has_shown(step)));
    format!("{}\n{}", finding.seen, list_of(&questions)).trim().into()
}

/// The hint follows the fault. Only if there is no question does the board's own step give it.
fn news_and_hints(trial: &Trial, finding: &Finding) -> Vec<String> {
    let rung = ladder::rung_named(&trial.name);
    let mut lines =
        Vec::from_iter(rung.map(|rung| format!("New in {}: {}.", rung.name, rung.news)));
    let has_a_step = rung.is_some() || matches!(trial.kind, Kind::Hard | Kind::Improper);
    if finding.questions.iter().any(|question| question.step.is_some()) {
        lines.push("The hints are in section 1 of NOTES.md.".into());
    } else if finding.questions.is_empty() && has_a_step {
        let hint = ladder::step_at(trial) as usize;
        lines.push(format!("For help, open hint {hint} in section 1 of NOTES.md."));
    }
    lines
}

fn ways_to_look_closer(inquiry: &Inquiry) -> String {
    let Inquiry { original, shown, judge, .. } = inquiry;
    // Underscores stand for the blanks, since a run of dots is hard to select and to count.
    let has_name = original.kind != Kind::Disguised && shown.puzzle == original.puzzle;
    let cells = format::line(&shown.puzzle).replace(BLANK, "_");
    let board = if has_name && !shown.name.contains(' ') { &shown.name } else { &cells };
    let spoiler = match trace::steps_of(&shown.puzzle) {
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
    let (left, all) = (inquiry.shown.blanks(), inquiry.original.blanks());
    let mut lines = Vec::from_iter(inquiry.shown.flaw());
    if left < all {
        lines.push(format!(
            "The judge filled in part of the board: it still fails with only {left} of its {all} \
             blanks."
        ));
    }
    lines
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
