//! What the evidence shows, and which questions fit it. A finding states only what was seen: in the
//! answer, on the board, or in an experiment. Without evidence there is none.

use super::{inquiry::Inquiry, no_end, one_blank, questions::*, run::Failure, several_blanks};
use crate::common::board::{BLANK, Board, CellName, first_clash};
use crate::common::known::Solutions;
use crate::tools::runner::mishap::{Mishap, Panic, is_a_crash};

const WRAPPING: &str = "\
LeetCode is reported to build without this check, so there the number would wrap round.
If you mean it to, say so with `wrapping_sub` or the like.";

const TAKEN_FOR_BLANKS: &str = "\
Your code also gives '0' where no digit fits, so each '0' is taken for a blank that was left.\n";

pub fn of(inquiry: &Inquiry) -> Option<Finding> {
    let mut remark = "";
    let plain = match inquiry.failure() {
        // Whatever followed may be due to that panic, which the verdict shows.
        _ if inquiry.run.prints.thread_panic.is_some() => return None,
        _ if inquiry.retries.contains(&true) => return Some(passes_alone(inquiry)),
        failure @ Failure::WrongAnswer(answer, _) => {
            let meant = inquiry.as_meant(failure.answer()?);
            remark = if meant == *answer { "" } else { TAKEN_FOR_BLANKS };
            in_an_answer(inquiry, &meant)
        }
        Failure::Mishap(Mishap::Panicked(panic)) if panic.is_todo() => return None,
        Failure::Mishap(Mishap::Panicked(panic)) => on_a_panic(inquiry, panic).or_else(|| {
            // Many solvers unwrap the result of their search, where others leave the board alone.
            remark = "If that panic means that your search gave up, read on.\n";
            let is_for_a_search = inquiry.shown.solution().is_some() && inquiry.shown.blanks() > 1;
            is_for_a_search.then(|| several_blanks::finding(inquiry, &inquiry.shown.puzzle))
        }),
        Failure::Mishap(Mishap::Ended(status)) if is_a_crash(status.code()) => return None,
        Failure::Mishap(Mishap::Ended(_)) => Some(asking("", &[EXIT])),
        Failure::Mishap(_) => return Some(no_end::finding(inquiry)),
    };
    let mut finding = one_blank::finding(inquiry, &plain).or(plain)?;
    finding.seen.insert_str(0, remark);
    Some(finding)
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
    if panic.is_overflow() && inquiry.shown.blanks() > 1 {
        Some(asking(WRAPPING, &[NO_DIGIT, INDEX, AFRESH, ERASED, UNDONE, BELOW_ZERO]))
    } else if panic.is_overflow() {
        Some(asking(WRAPPING, &[NO_DIGIT, INDEX, BELOW_ZERO]))
    } else {
        let is_of_an_index = panic.message.starts_with("index out of bounds");
        is_of_an_index.then(|| asking("", &[ENDS, INDEX, OWN_BOX]))
    }
}

fn in_an_answer(inquiry: &Inquiry, answer: &Board) -> Option<Finding> {
    if let Some(finding) = no_digit(answer) {
        return Some(finding);
    }
    let puzzle = &inquiry.shown.puzzle;
    let is_a_changed_given = |cell: CellName| ![BLANK, cell.on(answer)].contains(&cell.on(puzzle));
    let has_changed_a_given = CellName::all().any(is_a_changed_given);
    let questions: &[Question] = match (&inquiry.shown.solutions, first_clash(puzzle)) {
        (_, Some(_)) if has_changed_a_given => &[PUT_BACK, CLASH, ONLY_BLANKS],
        _ if has_changed_a_given => &[ONLY_BLANKS, OVER_A_GIVEN, SWAPPED, COUNTING],
        // Only its zeros can have made this answer wrong.
        (Solutions::None, _) if answer == puzzle => &[COPIED_BACK],
        (_, Some(_)) => &[CLASH],
        (Solutions::None, _) => &[ERASED, TURNS_BACK],
        (Solutions::One(_), _) if inquiry.shown.blanks() == 1 => return None,
        _ => return Some(several_blanks::finding(inquiry, answer)),
    };
    Some(asking("", questions))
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
