//! Decides whether a run passed and, if not, tells the learner what happened.

use super::process::{Ending, Run};
use super::trials::{TINY, Trial};
use crate::tools::board::{BLANK, Board, CellName, first_clash};
use crate::tools::checker::{self, Fault};
use crate::tools::format;
use crate::tools::known::Solutions;

const CAUSES_OF_NO_CHANGE: &str = "\
The usual causes:
- No digit seems to fit, because a box index is wrong, or one is never tried: `1..9` stops at 8.
- A clone of the board is solved, and is not copied back.
- The search does not stop at the first solution, and so erases it again.";

const FAILS_AFTER_OTHERS: &str = "\
This board passes alone, but not after others. LeetCode also runs all its boards in one process,
so a `static` or a `thread_local!` keeps its value from one to the next. Is one never reset?";

pub struct Failure {
    pub verdict: &'static str,
    cause: String,
}

pub fn failure(trial: &Trial, run: &Run) -> Option<Failure> {
    let (verdict, cause) = match &run.ending {
        Ending::Returned(answer) => ("wrong answer", what_is_wrong(trial, answer)?),
        Ending::Panicked(message) => {
            let verdict = if message.ends_with("\nnot yet implemented") {
                "not written yet"
            } else if message.contains("\nattempt to ") && message.ends_with(" with overflow") {
                "arithmetic overflow"
            } else {
                "panic"
            };
            (verdict, format!("It {message:.1000}"))
        }
        Ending::TimedOut => {
            ("time limit", format!("It had not returned after {:.0?}, and was stopped.", run.time))
        }
        Ending::Died(_) if run.prints.contains("has overflowed its stack") => {
            ("stack overflow", "Does every recursive call get nearer to an end?".into())
        }
        Ending::Died(status) => ("crash", format!("It ended without returning ({status}).")),
    };
    Some(Failure { verdict, cause })
}

impl Failure {
    /// If the board passes alone, what the answer looks like says nothing about the mistake.
    pub fn report(&self, trial: &Trial, passes_alone: bool) -> String {
        let cause = if passes_alone { FAILS_AFTER_OTHERS } else { &self.cause };
        let tiny = TINY.iter().find(|tiny| tiny.name == trial.name && cause.contains(tiny.fault));
        let not_sent = |flaw: &str| format!(" {flaw}, so LeetCode would not send it.");
        let about = match (&trial.solutions, first_clash(&trial.puzzle), tiny) {
            (_, Some(clash), _) => not_sent(&format!("Its givens clash: {clash}")),
            (Solutions::None, ..) => not_sent("It has no solution"),
            (Solutions::Several, ..) => not_sent("It has several solutions"),
            (.., Some(tiny)) if !passes_alone => format!(" {}", tiny.purpose),
            _ => String::new(),
        };
        [
            format!("Failed on {}: {}.\n{cause}", trial.name, self.verdict),
            format!("This is the board.{about}\n{}", format::grid(&trial.puzzle)),
            format!("For LeetCode's test-case box:\n{}", format::json(&trial.puzzle)),
        ]
        .join("\n\n")
    }
}

fn what_is_wrong(trial: &Trial, answer: &Board) -> Option<String> {
    let Fault { rule, cells } = match trial.solutions {
        Solutions::None => checker::check_untouched(&trial.puzzle, answer).err()?,
        _ => checker::check_solved(&trial.puzzle, answer).err()?,
    };
    if *answer == trial.puzzle {
        let expected = match &trial.solutions {
            Solutions::One(solution) => {
                let grid = marked(solution, |cell| cell.on(answer) == BLANK);
                format!("This was expected:\n\n{grid}")
            }
            _ => "Any full, valid board was expected.".into(),
        };
        Some(format!("The board came back unchanged. {expected}\n\n{CAUSES_OF_NO_CHANGE}"))
    } else if cells.is_empty() {
        Some(format!("In your answer, {rule}.")) // A changed shape fits no grid.
    } else {
        Some(format!("In your answer, {rule}.\n\n{}", marked(answer, |cell| cells.contains(&cell))))
    }
}

fn marked(board: &Board, is_marked: impl Fn(CellName) -> bool) -> String {
    format::grid_of(|cell| {
        let symbol = format::escaped(&cell.on(board).to_string());
        if is_marked(cell) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    })
}
