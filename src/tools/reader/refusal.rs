//! Says which lines cannot be read, and why.

use super::cell::ACCEPTED;
use super::passage::Passage;
use crate::common::format::escaped;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The line that has the flaw, from 1.
    pub line: usize,
    /// Completes the sentence "line 4 ...".
    pub(super) flaw: String,
    /// All that is left out. Its quote is of the line with the flaw, or empty if that is no help.
    pub passage: Passage,
    /// Whether the input has failed or is past a limit, so that the reading ends here.
    pub is_of_the_input: bool,
}

impl Refusal {
    pub(super) fn new(passage: &Passage, flaw: String) -> Refusal {
        Refusal { line: passage.first_line, flaw, passage: passage.clone(), is_of_the_input: false }
    }

    /// The message, without the advice on what is accepted.
    pub fn cause(&self) -> String {
        match self.passage.quote.as_str() {
            "" => format!("line {} {}", self.line, self.flaw),
            quote => format!("line {} {}: `{}`", self.line, self.flaw, escaped(quote)),
        }
    }

    /// Whether the flaw is in how cells are written, so that `ACCEPTED` may help.
    pub fn needs_advice(&self) -> bool {
        !self.passage.quote.is_empty()
    }
}

impl std::error::Error for Refusal {}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.needs_advice() {
            true => write!(f, "{}. {ACCEPTED}", self.cause()),
            false => write!(f, "{}", self.cause()),
        }
    }
}
