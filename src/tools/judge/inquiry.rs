//! After a failure: does it come again, and what is the smallest board that shows it?
//!
//! An experiment passes, fails, or gives no evidence. One that runs out of time gives none, since
//! it gets less time than a trial, and the machine may only be busy.

use super::ladder::{self, Step};
use super::run::{Failure, Run};
use super::trial::Trial;
use super::{Judge, Scope};
use crate::common::board::{BLANK, Board, CellName};
use crate::common::known::example_without;
use std::cell::OnceCell;
use std::time::{Duration, Instant};

/// How often a board that has failed is tried alone, if there is time.
const RETRIES: usize = 10;

pub struct Inquiry<'a> {
    pub judge: &'a Judge<'a>,
    pub original: &'a Trial,
    /// For each time that the original was tried again alone, whether it passed.
    pub retries: Vec<bool>,
    /// The board to show: the original, perhaps with some of its blanks filled in.
    pub shown: Trial,
    /// What the attempt did on the board to show.
    pub run: Run,
    /// This takes an experiment, which is made when a `'0'` first comes back.
    zeros_are_blanks: OnceCell<bool>,
}

impl<'a> Inquiry<'a> {
    pub fn hold(judge: &'a Judge, original: &'a Trial, run: Run) -> Self {
        let (retries, shown) = (Vec::new(), original.clone());
        let zeros_are_blanks = OnceCell::new();
        let mut inquiry = Inquiry { judge, original, retries, shown, run, zeros_are_blanks };
        if judge.scope == Scope::Level {
            inquiry.retry();
            if !inquiry.retries.contains(&true) && !inquiry.run.is_out_of_time() {
                inquiry.shrink();
            }
        }
        inquiry
    }

    pub fn failure(&self) -> &Failure {
        self.run.failure.as_ref().expect("an inquiry follows a failure")
    }

    /// Whether the boards that have passed show that the attempt can take this step. They show
    /// nothing if it still fails on a single blank.
    pub fn has_shown(&self, step: Step) -> bool {
        let is_further = self.judge.scope == Scope::Level && step < ladder::step_at(self.original);
        is_further && (self.shown.blanks() > 1 || self.shown.solution().is_none())
    }

    /// Runs the attempt on a board in a process of its own, if that gives evidence.
    pub fn experiment(&self, trial: &Trial) -> Option<Run> {
        let mut patience = self.patience();
        if !self.run.is_out_of_time() {
            patience += self.run.time;
        }
        let run = Run::of(&mut self.judge.start().ok()?, trial, patience);
        (!run.is_out_of_time()).then_some(run)
    }

    /// Whether an experiment on this board has a wrong answer in which something was written.
    pub fn wrongly_changes(&self, puzzle: Board) -> bool {
        self.wrong_answer_to(&puzzle).is_some_and(|answer| self.as_meant(&answer) != puzzle)
    }

    fn wrong_answer_to(&self, puzzle: &Board) -> Option<Board> {
        self.experiment(&Trial::own(String::new(), puzzle.clone()))?.failure?.answer().cloned()
    }

    /// Many solvers search in a grid of numbers, and give back `'0'` for a blank that they leave.
    /// If the attempt is one of those, this is its answer with a blank for each `'0'`.
    pub fn as_meant(&self, answer: &Board) -> Board {
        let are_blanks = || *self.zeros_are_blanks.get_or_init(|| self.leaves_zeros());
        let meant = |&symbol: &char| if symbol == '0' && are_blanks() { BLANK } else { symbol };
        answer.iter().map(|row| row.iter().map(meant).collect()).collect()
    }

    /// No digit fits in any blank of this board, and its first two are peers. So a solver that
    /// takes 0 for a digit, and tests it, writes it in at most one of those.
    fn leaves_zeros(&self) -> bool {
        let mut hopeless = example_without("r1c1 r1c2 r2c7 r4c9 r9c3");
        (hopeless[0][2], hopeless[0][8]) = ('5', '3');
        self.wrong_answer_to(&hopeless).is_some_and(|answer| answer[0][..2] == ['0'; 2])
    }

    /// A fifth of the time for a board, so that the learner does not wait long for the verdict.
    fn patience(&self) -> Duration {
        self.judge.limit / 5
    }

    fn retry(&mut self) {
        let start = Instant::now();
        while self.retries.len() < RETRIES
            && start.elapsed() < self.patience()
            && let Some(run) = self.experiment(self.original)
        {
            self.retries.push(run.failure.is_none());
        }
    }

    /// Fills in blanks from the solution for as long as the board still fails in the same way, but
    /// leaves at least one.
    fn shrink(&mut self) {
        let Some(solution) = self.original.solution() else {
            return;
        };
        let start = Instant::now();
        let mut has_shrunk = true;
        while has_shrunk {
            has_shrunk = false;
            for cell in CellName::all() {
                if self.shown.blanks() <= 1 || start.elapsed() > self.judge.limit {
                    return;
                }
                let mut smaller = self.shown.clone();
                smaller.puzzle[cell.row][cell.column] = cell.on(solution);
                if cell.on(&self.shown.puzzle) == BLANK
                    && let Some(run) = self.experiment(&smaller)
                    && run.failure.as_ref().is_some_and(|failure| failure.is_like(self.failure()))
                {
                    (self.shown, self.run, has_shrunk) = (smaller, run, true);
                }
            }
        }
    }
}
