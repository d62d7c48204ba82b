//! Findings on a call that ran out of time, of stack or of memory.

use super::trial::{Kind, Trial};
use super::{inquiry::Inquiry, questions::*};
use crate::common::approach::{BACKTRACKING, FEWEST_CANDIDATES, SOLUTION};
use crate::common::board::first_clash;

pub fn finding(inquiry: &Inquiry) -> Finding {
    let trial = &inquiry.shown;
    let mut finding = if first_clash(&trial.puzzle).is_some() {
        asking("A search can take very long to find a clash.", &[CLASH])
    } else if trial.blanks() == 1 {
        asking("A board with one blank needs no search.", &[OVER_A_GIVEN, MOVES_ON, ENDS, ITSELF])
    } else if inquiry.run.is_out_of_time() {
        on_the_time_limit(trial)
    } else {
        asking("", &[SAME_BOARD, MOVES_ON])
    };
    let megabytes = inquiry.run.prints.bytes_dropped / 1_000_000;
    if megabytes > 0 && inquiry.run.is_out_of_time() {
        let flood = format!("It had printed {megabytes} MB by then, which takes time.");
        finding.seen = format!("{flood} Try it without the prints.\n{}", finding.seen);
    }
    finding
}

/// Gives the time of the simplest approach that is sure to be quick on a board of this kind.
fn on_the_time_limit(trial: &Trial) -> Finding {
    let (approach, section, questions): (_, _, &[Question]) = match trial.kind {
        Kind::Tiny | Kind::Small | Kind::Disguised => (BACKTRACKING, 2, &[SAME_BOARD, TURNS_BACK]),
        Kind::LeetCode => (BACKTRACKING, 2, &[TURNS_BACK, WASTE, FEWEST, SAME_BOARD]),
        Kind::Hard => (FEWEST_CANDIDATES, 3, &[FEWEST, TURNS_BACK, SAME_BOARD]),
        _ => (SOLUTION, 4, &[FEWEST, TURNS_BACK, SAME_BOARD]),
    };
    let (name, time) = (approach.name, approach.timed(&trial.puzzle).1);
    let seen = format!(
        "{name}.rs takes {time:.0?} for this board: see NOTES.md, section {section}.\n\
         The judge cannot tell whether yours would have ended."
    );
    asking(&seen, questions)
}
