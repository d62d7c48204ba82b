//! Hints for a call that ran out of time, of stack or of memory. They keep to the words of the
//! guide's section that deals with such a board.

use super::inquiry::Inquiry;
use super::trials::{Kind, Trial};
use crate::common::approach::{BACKTRACKING, FEWEST_CANDIDATES, SOLUTION};
use crate::common::board::first_clash;

const THE_WALK: &str = "\
A board with one blank needs no search. Things to check:
- Does the walk over the cells reach the end of the board, and stop there?
- Does each turn of a loop, and each call, move on to another cell or another digit?";

const CLASH: &str = "A search can take very long to find a clash. Do you check the givens first?";

const SAME_BOARD: &str =
    "- Can a loop or a call come back to the same board, as when two digits fit in every blank?";
const TURNING_BACK: &str =
    "- Does it turn back as soon as a digit breaks a rule, or no digit works in a blank?";
const FEWEST: &str = "- Does it fill first the blank where the fewest digits fit?";
const WASTE: &str = "- Does each step copy or check the whole board, where three units would do?";

pub fn hints(inquiry: &Inquiry) -> Vec<Option<String>> {
    let trial = &inquiry.shown;
    let questions = if first_clash(&trial.puzzle).is_some() {
        CLASH.into()
    } else if trial.blanks() == 1 {
        THE_WALK.into()
    } else if inquiry.run.is_out_of_time() {
        on_the_time_limit(trial)
    } else {
        format!("One thing to check:\n{SAME_BOARD}")
    };
    vec![heavy_printing(inquiry), Some(questions)]
}

fn heavy_printing(inquiry: &Inquiry) -> Option<String> {
    let megabytes = inquiry.run.prints.bytes_dropped / 1_000_000;
    let hint = format!("It had printed {megabytes} MB by then, which takes time.");
    (megabytes > 0 && inquiry.run.is_out_of_time()).then(|| hint + " Try it without the prints.")
}

/// Gives the time of the simplest approach that is sure to be quick on a board of this kind.
fn on_the_time_limit(trial: &Trial) -> String {
    let (approach, section, questions): (_, _, &[&str]) = match trial.kind {
        Kind::Tiny | Kind::Small | Kind::Disguised => {
            (BACKTRACKING, 2, &[SAME_BOARD, TURNING_BACK])
        }
        Kind::LeetCode => (BACKTRACKING, 2, &[TURNING_BACK, WASTE, FEWEST, SAME_BOARD]),
        Kind::Hard => (FEWEST_CANDIDATES, 3, &[FEWEST, TURNING_BACK, SAME_BOARD]),
        Kind::Improper | Kind::Own => (SOLUTION, 4, &[FEWEST, TURNING_BACK, SAME_BOARD]),
    };
    let (name, time) = (approach.name, approach.timed(&trial.puzzle).1);
    format!(
        "{name}.rs takes {time:.0?} for this board: see NOTES.md, section {section}.\n\
         The judge cannot tell whether yours would have ended. Things to check:\n{}",
        questions.join("\n")
    )
}
