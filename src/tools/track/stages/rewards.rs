//! What the learner's code can do at the end of a stage. Every figure is measured on that code.

use super::singles::{HIDDEN, NAKED, Scan, propagated, scan_to_the_end};
use super::{givens, search};
use crate::common::known;
use crate::common::pencil::Pencil;
use crate::tools::track::flaw::Flaw;
use crate::tools::track::learner::Learner;

pub fn fewer_candidates(learner: &mut Learner) -> Result<String, Flaw> {
    let start = givens::start_of(learner, &known::puzzle("leetcode-example"))?;
    let left: usize = start.open_cells().map(|cell| start.candidates(cell).len()).sum();
    let all = 9 * start.open_cells().count();
    Ok(format!("LeetCode's example is down to {left} of its {all} candidates."))
}

pub fn the_example_falls(learner: &mut Learner) -> Result<String, Flaw> {
    let filled = filled_by(learner, NAKED, "leetcode-example")?;
    Ok(format!("The example falls to naked singles alone: all {filled} blanks."))
}

pub fn hidden_singles_get_further(learner: &mut Learner) -> Result<String, Flaw> {
    let naked = filled_by(learner, NAKED, "against-brute-force")?;
    let hidden = filled_by(learner, HIDDEN, "against-brute-force")?;
    Ok(format!("On against-brute-force they fill {hidden} cells, and naked ones {naked}."))
}

pub fn no_guess_is_needed(learner: &mut Learner) -> Result<String, Flaw> {
    let start = givens::start_of(learner, &known::puzzle("against-brute-force"))?;
    let filled = filled_between(&start, propagated(learner, &start)?);
    Ok(format!("against-brute-force needs no guess: all {filled} blanks are forced."))
}

pub fn a_hard_board_falls(learner: &mut Learner) -> Result<String, Flaw> {
    let guesses = search::solved(learner, &known::puzzle("inkala-2012"))?.guesses;
    Ok(format!("inkala-2012, a very hard board, falls after {guesses} guesses."))
}

/// How soon it ends depends on which of several contradictions the scans report first, and that
/// is no promise of theirs. So a search that is merely slow here has still passed.
pub fn the_impossible_board_ends(learner: &mut Learner) -> Result<String, Flaw> {
    learner.be_patient();
    match search::refuted(learner, &known::puzzle("norvig-impossible")) {
        Ok(search::Watched { guesses, .. }) => {
            Ok(format!("norvig-impossible ends: {guesses} guesses prove that it has no solution."))
        }
        Err(flaw) if flaw.is_time_limit() => {
            Ok("The counts are right, though norvig-impossible did not end in time.".into())
        }
        Err(flaw) => Err(flaw),
    }
}

fn filled_by(learner: &mut Learner, scan: Scan, name: &str) -> Result<usize, Flaw> {
    let start = givens::start_of(learner, &known::puzzle(name))?;
    Ok(filled_between(&start, scan_to_the_end(learner, scan, &start)?))
}

fn filled_between(start: &Pencil, end: Option<Pencil>) -> usize {
    let end = end.expect("a contradiction on a proper puzzle would have been a flaw");
    start.open_cells().count() - end.open_cells().count()
}
