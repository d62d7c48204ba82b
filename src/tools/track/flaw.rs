//! A call in which a helper broke its promise, and how the learner is told.

use super::learner::{Call, Learner};
use super::picture::{self, Picture};
use crate::common::board::CellName;
use crate::common::pencil::Pencil;
use crate::tools::runner::mishap::{Mishap, Panic};
use crate::tools::runner::program::Program;
use std::time::Duration;

/// Of what the helper printed, this many lines are shown.
const MOST_PRINTED_LINES: usize = 20;

pub struct Flaw {
    pub call: Box<Call>,
    pub fault: Box<Fault>,
    /// They follow the picture of what the helper was given.
    pub pictures: Vec<Picture>,
    pub prints: String,
}

pub enum Fault {
    Wrong { expected: String, came: String },
    Mishap(Mishap),
}

impl Flaw {
    pub fn showing(mut self, picture: Picture) -> Flaw {
        self.pictures.push(picture);
        self
    }

    /// As the judge would name it.
    pub fn name(&self) -> &'static str {
        match &*self.fault {
            Fault::Wrong { .. } => "wrong result",
            Fault::Mishap(mishap) => mishap.name(),
        }
    }

    pub fn is_time_limit(&self) -> bool {
        matches!(*self.fault, Fault::Mishap(Mishap::TimedOut(_)))
    }

    pub fn panic(&self) -> Option<&Panic> {
        match &*self.fault {
            Fault::Mishap(Mishap::Panicked(panic)) => Some(panic),
            _ => None,
        }
    }

    pub fn describe(&self, program: &Program, limit: Duration) -> String {
        let Call { helper, text, arguments, .. } = &*self.call;
        let ending = match &*self.fault {
            Fault::Wrong { expected, came } => {
                labelled("Expected:", expected) + "\n" + &labelled("Came:", came)
            }
            Fault::Mishap(mishap @ Mishap::TimedOut(_)) => {
                mishap.describe() + "\nLook for a loop, or a recursion, that gets nowhere."
            }
            Fault::Mishap(mishap) => mishap.describe_in_full(program, helper, arguments, limit),
        };
        let mut paragraphs = vec![labelled("Call:", text) + "\n" + &ending];
        let before = self.call.picture();
        let pictures: Vec<&Picture> = before.iter().chain(&self.pictures).collect();
        if !pictures.is_empty() {
            paragraphs.push(picture::draw(&pictures));
        }
        if !self.prints.trim().is_empty() {
            let lines: Vec<&str> = self.prints.lines().take(MOST_PRINTED_LINES).collect();
            paragraphs.push(format!("It began by printing:\n{}", lines.join("\n")));
        }
        paragraphs.join("\n\n")
    }
}

fn labelled(label: &str, text: &str) -> String {
    format!("{label:10}{}", text.replace('\n', &format!("\n{:10}", "")))
}

/// The first cell in which two positions differ.
pub fn difference(expected: &Pencil, came: &Pencil) -> Option<CellName> {
    CellName::all().find(|&cell| {
        expected.is_open(cell) != came.is_open(cell)
            || expected.candidates(cell) != came.candidates(cell)
    })
}

pub fn compare(
    learner: &Learner,
    call: &Call,
    expected: &Pencil,
    came: &Pencil,
) -> Result<(), Flaw> {
    let Some(cell) = difference(expected, came) else {
        return Ok(());
    };
    Err(learner
        .wrong(call, picture::state(expected, cell), picture::state(came, cell))
        .showing(Picture::of_position("Expected", expected))
        .showing(Picture::of_position("Came", came)))
}
