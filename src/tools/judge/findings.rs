//! What the evidence shows, and which questions fit it. A finding states only what was seen: in the
//! answer, on the board, or in an experiment. Without evidence there is none.

use super::inquiry::Inquiry;
use super::questions::*;
use super::{no_end, one_blank, run::Failure, several_blanks, zeros};
use crate::common::board::{BLANK, Board, CellName, first_clash};
use crate::common::known::Solutions;
use crate::tools::runner::mishap::{Mishap, Panic};

const WRAPPING: &str = "\
LeetCode is reported to build without this check, so there the number would wrap round.
If you mean it to, say so with `wrapping_sub` or the like.";

pub fn of(inquiry: &Inquiry) -> Option<Finding> {
    match inquiry.failure() {
        // Whatever followed may be due to that panic, which the verdict shows.
        _ if inquiry.run.prints.thread_panic.is_some() => None,
        _ if inquiry.retries.contains(&true) => Some(passes_alone(inquiry)),
        failure @ Failure::WrongAnswer(..) => on_a_wrong_answer(inquiry, failure.answer()?),
        Failure::Mishap(Mishap::Panicked(panic)) => on_a_panic(inquiry, panic),
        // A process that is ended by a signal has no code, and `exit` is not to blame.
        Failure::Mishap(Mishap::Ended(status)) => status.code().map(|_| asking("", &[EXIT])),
        Failure::Mishap(_) => Some(no_end::finding(inquiry)),
    }
}

fn passes_alone(inquiry: &Inquiry) -> Finding {
    let tries = inquiry.retries.len();
    let passes = inquiry.retries.iter().filter(|&&has_passed| has_passed).count();
    let seen = format!(
        "Tried again alone, each time in a new process, this board passed {passes} of {tries} tries."
    );
    match inquiry.run.is_out_of_time() {
        true => asking(&seen, &[MACHINE, STATIC, CHANCE]),
        false => asking(&seen, &[STATIC, CHANCE]),
    }
}

/// A board with one blank gives no cause to step back, so nothing is asked about that.
fn on_a_panic(inquiry: &Inquiry, panic: &Panic) -> Option<Finding> {
    let blanks = inquiry.shown.blanks();
    if panic.is_overflow() && blanks > 1 {
        Some(asking(WRAPPING, &[NO_DIGIT, INDEX, AFRESH, ERASED, UNDONE, BELOW_ZERO]))
    } else if panic.is_overflow() {
        Some(asking(WRAPPING, &[NO_DIGIT, INDEX, BELOW_ZERO]))
    } else if panic.message.starts_with("index out of bounds") {
        Some(asking("", &[ENDS, INDEX, OWN_BOX]))
    } else if blanks > 1 && inquiry.shown.solution().is_some() && !panic.is_todo() {
        // Many solvers unwrap the result of their search, where others leave the board as it was.
        let mut finding = several_blanks::finding(inquiry, &inquiry.shown.puzzle);
        finding.seen.insert_str(0, "If that panic means that your search gave up, read on.\n");
        Some(finding)
    } else {
        None
    }
}

fn on_a_wrong_answer(inquiry: &Inquiry, answer: &Board) -> Option<Finding> {
    let meant = inquiry.as_meant(answer);
    let mut finding = in_an_answer(inquiry, &meant)?;
    if meant != *answer {
        finding.seen = format!("{}\n{}", zeros::TAKEN_FOR_BLANKS, finding.seen).trim_end().into();
    }
    Some(finding)
}

/// The plainest evidence comes first: what the answer holds, and then what experiments show.
fn in_an_answer(inquiry: &Inquiry, answer: &Board) -> Option<Finding> {
    if let Some(finding) = no_digit(answer) {
        return Some(finding);
    }
    let puzzle = &inquiry.shown.puzzle;
    let is_a_changed_given = |cell: CellName| ![BLANK, cell.on(answer)].contains(&cell.on(puzzle));
    if CellName::all().any(is_a_changed_given) {
        return Some(asking("", &[ONLY_BLANKS, OVER_A_GIVEN, SWAPPED, COUNTING]));
    }
    match &inquiry.shown.solutions {
        // Only its zeros can have made this answer wrong.
        Solutions::None if answer == puzzle => Some(asking("", &[COPIED_BACK])),
        Solutions::None if first_clash(puzzle).is_some() => Some(asking("", &[CLASH])),
        Solutions::None => Some(asking("", &[ERASED, TURNS_BACK])),
        Solutions::One(solution) if inquiry.shown.blanks() == 1 => {
            one_blank::finding(inquiry, solution)
        }
        _ => Some(several_blanks::finding(inquiry, answer)),
    }
}

/// On the first cell that holds neither a digit nor a blank.
fn no_digit(answer: &Board) -> Option<Finding> {
    let cell = CellName::all().find(|cell| !matches!(cell.on(answer), BLANK | '1'..='9'))?;
    let (is_like, questions): (&str, &[Question]) = match cell.on(answer) {
        '\0'..='\x09' => ("a number that was not made a digit", &[NUMBERS, ERASED]),
        '0' => ("the character just before '1'", &[RANGE, COUNTING, TRIMMED, ERASED]),
        ':' => ("the character just after '9'", &[RANGE, COUNTING, TRIMMED]),
        _ => ("neither a digit nor a blank", &[NUMBERS, TRIMMED, ERASED]),
    };
    Some(asking(&format!("{cell} holds {:?}, {is_like}.", cell.on(answer)), questions))
}
