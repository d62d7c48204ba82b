//! Runs an attempt on one board, and decides whether it passed.

use super::trials::Trial;
use crate::common::board::Board;
use crate::common::checker::{self, Fault};
use crate::common::known::Solutions;
use crate::tools::runner::{driver::Message, mishap::Mishap, session::Session};
use std::time::{Duration, Instant};

pub struct Outcome {
    pub failure: Option<Failure>,
    /// The call alone if it returned, or else the whole wait.
    pub time: Duration,
    pub prints: String,
    /// How much more was printed than is kept.
    pub bytes_dropped: usize,
}

pub enum Failure {
    WrongAnswer(Board, Fault),
    Mishap(Mishap),
}

/// The name and the arguments of the call that solves a board.
pub fn call_for(puzzle: &Board) -> (&'static str, Message) {
    let mut arguments = Message::default();
    arguments.put_board(puzzle);
    ("solve_sudoku", arguments)
}

impl Outcome {
    pub fn of(session: &mut Session, trial: &Trial, limit: Duration) -> Outcome {
        let (name, arguments) = call_for(&trial.puzzle);
        let start = Instant::now();
        let run = session.call(name, &arguments, limit);
        let (failure, time) = match run.result {
            Err(mishap) => (Some(Failure::Mishap(mishap)), start.elapsed().min(limit)),
            Ok(mut reply) => {
                let answer = reply.take_board();
                let check = match trial.solutions {
                    Solutions::None => checker::check_untouched(&trial.puzzle, &answer),
                    _ => checker::check_solved(&trial.puzzle, &answer),
                };
                let failure = check.err().map(|fault| Failure::WrongAnswer(answer, fault));
                (failure, Duration::from_nanos(reply.take()))
            }
        };
        Outcome { failure, time, prints: run.prints, bytes_dropped: run.bytes_dropped }
    }
}

impl Failure {
    pub fn name(&self) -> &'static str {
        match self {
            Failure::WrongAnswer(..) => "wrong answer",
            Failure::Mishap(mishap) => mishap.name(),
        }
    }

    pub fn is_time_limit(&self) -> bool {
        matches!(self, Failure::Mishap(Mishap::TimedOut(_)))
    }

    /// Two failures are alike if they have one name and, for panics, one place.
    pub fn is_like(&self, other: &Failure) -> bool {
        match (self, other) {
            (Failure::Mishap(Mishap::Panicked(a)), Failure::Mishap(Mishap::Panicked(b))) => {
                a.place() == b.place()
            }
            _ => self.name() == other.name(),
        }
    }
}
