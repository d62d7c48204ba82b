//! Runs an attempt on one board, and decides whether it passed.

use super::trial::Trial;
use crate::common::board::Board;
use crate::common::checker::{self, Fault};
use crate::common::known::Solutions;
use crate::tools::runner::process::{Prints, Process};
use crate::tools::runner::{driver, mishap::Mishap};
use std::time::{Duration, Instant};

pub struct Run {
    pub failure: Option<Failure>,
    /// The call alone if it returned, or else the whole wait.
    pub time: Duration,
    pub prints: Prints,
}

pub enum Failure {
    WrongAnswer(Board, Fault),
    Mishap(Mishap),
}

impl Run {
    pub fn of(process: &mut Process, trial: &Trial, limit: Duration) -> Run {
        let start = Instant::now();
        process.send_line(&driver::encode(&trial.puzzle));
        let (prints, reply) = process.receive(limit);
        let (failure, time) = match reply {
            Err(mishap) => (Some(Failure::Mishap(mishap)), start.elapsed().min(limit)),
            Ok((_, reply)) => {
                let (nanoseconds, answer) = reply.split_once(' ').unwrap_or((&reply, ""));
                let answer = driver::decode(answer);
                let check = match trial.solutions {
                    Solutions::None => checker::check_untouched(&trial.puzzle, &answer),
                    _ => checker::check_solved(&trial.puzzle, &answer),
                };
                let failure = check.err().map(|fault| Failure::WrongAnswer(answer, fault));
                (failure, Duration::from_nanos(nanoseconds.parse().expect("the driver sent it")))
            }
        };
        Run { failure, time, prints }
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self.failure, Some(Failure::Mishap(Mishap::TimedOut(_))))
    }
}

impl Failure {
    pub fn name(&self) -> &'static str {
        match self {
            Failure::WrongAnswer(..) => "wrong answer",
            Failure::Mishap(mishap) => mishap.name(),
        }
    }

    /// The board that came back, if it has nine rows of nine cells.
    pub fn answer(&self) -> Option<&Board> {
        match self {
            Failure::WrongAnswer(answer, _) if checker::check_shape(answer).is_ok() => Some(answer),
            _ => None,
        }
    }

    /// Two failures are alike if they have one name and, for panics, one place.
    pub fn is_like(&self, other: &Failure) -> bool {
        match (self, other) {
            (Failure::Mishap(Mishap::Panicked(a)), Failure::Mishap(Mishap::Panicked(b))) => {
                a.place == b.place
            }
            _ => self.name() == other.name(),
        }
    }
}
