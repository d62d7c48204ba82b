//! Decides whether a run passed and, if not, tells the learner what happened.

use super::program::{Ending, Run};
use super::trials::Trial;
use crate::common::checker::{self, Fault};
use sudoku_solver::command::board::{Board, first_clash};
use sudoku_solver::command::format;

pub struct Failure {
    pub verdict: &'static str,
    pub report: String,
}

pub fn failure(trial: &Trial, run: &Run) -> Option<Failure> {
    let (verdict, cause) = diagnose(trial, run)?;
    let purpose = match first_clash(&trial.puzzle) {
        Some(clash) => format!(" Its givens clash: {clash}."),
        None if !trial.is_solvable => " It has no solution.".into(),
        None => trial.purpose.map(|purpose| format!(" {purpose}")).unwrap_or_default(),
    };
    let mut parts = vec![
        format!("Failed on {}: {verdict}.\n{cause}", trial.name),
        format!("This is the board.{purpose}\n{}", format::grid(&trial.puzzle)),
        format!("For LeetCode's test-case box:\n{}", format::json(&trial.puzzle)),
    ];
    if !run.prints.trim().is_empty() {
        parts.push(format!("It printed:\n{}", run.prints.trim_matches('\n')));
    }
    Some(Failure { verdict, report: super::printable(&parts.join("\n\n")) })
}

/// The verdict and its cause.
fn diagnose(trial: &Trial, run: &Run) -> Option<(&'static str, String)> {
    Some(match &run.ending {
        Ending::Returned(answer) => ("wrong answer", show(&check(trial, answer).err()?, answer)),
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
            let cause = "an endless loop, or a search too slow for this board";
            ("time limit", format!("It was stopped after {:.0?}: {cause}.", run.time))
        }
        Ending::Died(_) if run.prints.contains("has overflowed its stack") => {
            ("stack overflow", "Does every recursive call get nearer to an end?".into())
        }
        Ending::Died(status) => ("crash", format!("It ended without returning ({status}).")),
    })
}

fn check(trial: &Trial, answer: &Board) -> Result<(), Fault> {
    let puzzle = &trial.puzzle;
    if trial.is_solvable {
        checker::check_solved(puzzle, answer)
    } else {
        checker::check_untouched(puzzle, answer)
    }
}

fn show(fault: &Fault, answer: &Board) -> String {
    if fault.cells.is_empty() {
        return format!("In your answer, {}.", fault.rule); // A changed shape fits no grid.
    }
    let grid = format::grid_of(|cell| {
        let symbol = format::escaped(&cell.on(answer).to_string());
        if fault.cells.contains(&cell) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    });
    format!("In your answer, {}.\n\n{grid}", fault.rule)
}
