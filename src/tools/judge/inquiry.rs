//! After a failure: does it come again, and what is the smallest board that shows it?

use super::Judge;
use super::outcome::{Failure, Outcome};
use super::trials::Trial;
use crate::common::board::{BLANK, CellName};
use std::time::{Duration, Instant};

/// With no more blanks than this, even plain backtracking ends at once. So an attempt that runs
/// out of time there is stuck, and not slow.
pub const FEW_BLANKS: usize = 30;

pub struct Inquiry<'a> {
    pub judge: &'a Judge<'a>,
    /// The trials before the one that failed.
    pub passed: &'a [Trial],
    pub original: &'a Trial,
    pub recurrence: Recurrence,
    /// The board to show: the original, perhaps with some of its blanks filled in.
    pub shown: Trial,
    /// What the attempt did on the board to show.
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Recurrence {
    /// The board also fails in a process of its own.
    Alone,
    OnlyAfterOthers,
    NotEveryTime,
}

impl<'a> Inquiry<'a> {
    pub fn hold(
        judge: &'a Judge<'a>,
        passed: &'a [Trial],
        original: &'a Trial,
        outcome: Outcome,
    ) -> Inquiry<'a> {
        let (recurrence, shown) = (Recurrence::Alone, original.clone());
        let mut inquiry = Inquiry { judge, passed, original, recurrence, shown, outcome };
        if !judge.is_one_board {
            inquiry.recurrence = inquiry.find_recurrence();
            if inquiry.recurrence == Recurrence::Alone {
                inquiry.shrink();
            }
        }
        inquiry
    }

    pub fn failure(&self) -> &Failure {
        self.outcome.failure.as_ref().expect("an inquiry follows a failure")
    }

    /// Whether the attempt passes a board in a process of its own.
    pub fn passes(&self, trial: &Trial) -> bool {
        self.try_alone(trial).failure.is_none()
    }

    fn try_alone(&self, trial: &Trial) -> Outcome {
        Outcome::of(&mut self.judge.session(), trial, self.patience())
    }

    /// Experiments are many, so each gets less time than a trial, unless the attempt needs it.
    fn patience(&self) -> Duration {
        let short = self.judge.limit / 50;
        if self.failure().is_time_limit() { short } else { short + 2 * self.outcome.time }
    }

    /// An attempt that depends on chance, as the order of a `HashSet` does, may pass a board once
    /// by luck. So the boards before it are blamed only if it passes alone time after time, and
    /// then fails after them again.
    fn find_recurrence(&self) -> Recurrence {
        let start = Instant::now();
        let tries = (0..10).take_while(|&done| done == 0 || start.elapsed() < self.judge.limit / 5);
        let passes: Vec<bool> = tries.map(|_| self.passes(self.original)).collect();
        if !passes.contains(&true) {
            return Recurrence::Alone;
        }
        let mut session = self.judge.session();
        let mut passes_next =
            |trial| Outcome::of(&mut session, trial, self.judge.limit).failure.is_none();
        let is_steady = !passes.contains(&false) && self.passed.iter().all(&mut passes_next);
        if is_steady && !passes_next(self.original) {
            Recurrence::OnlyAfterOthers
        } else {
            Recurrence::NotEveryTime
        }
    }

    fn shrink(&mut self) {
        let is_time_limit = self.failure().is_time_limit();
        if is_time_limit && self.original.blanks() <= FEW_BLANKS {
            return;
        }
        let start = Instant::now();
        let smaller = with_blanks_filled(self.original, |trial| {
            start.elapsed() < self.judge.limit && self.fails_alike(&self.try_alone(trial))
        });
        // A slow attempt is best shown the board that it was too slow for.
        let is_only_slow = is_time_limit && smaller.blanks() > FEW_BLANKS;
        if smaller.blanks() < self.original.blanks() && !is_only_slow {
            // The experiments were cut short, so the result is put to a real trial.
            let outcome = Outcome::of(&mut self.judge.session(), &smaller, self.judge.limit);
            if self.fails_alike(&outcome) {
                (self.shown, self.outcome) = (smaller, outcome);
            }
        }
    }

    fn fails_alike(&self, outcome: &Outcome) -> bool {
        outcome.failure.as_ref().is_some_and(|failure| failure.is_like(self.failure()))
    }
}

/// Fills in blanks from the solution for as long as the board still fails, but leaves at least one.
fn with_blanks_filled(trial: &Trial, mut fails: impl FnMut(&Trial) -> bool) -> Trial {
    let mut smallest = trial.clone();
    let Some(solution) = trial.solution() else {
        return smallest;
    };
    loop {
        let blanks_before = smallest.blanks();
        for cell in CellName::all() {
            if cell.on(&smallest.puzzle) == BLANK && smallest.blanks() > 1 {
                let mut smaller = smallest.clone();
                smaller.puzzle[cell.row][cell.column] = cell.on(solution);
                if fails(&smaller) {
                    smallest = smaller;
                }
            }
        }
        if smallest.blanks() == blanks_before {
            return smallest;
        }
    }
}
