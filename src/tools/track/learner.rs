//! Calls the helpers in the learner's file. `calls.rs` is the other end.

use super::flaw::{Fault, Flaw};
use super::picture::Picture;
use crate::common::board::{BLANK, Board, CellName, in_rows};
use crate::common::pencil::Pencil;
use crate::tools::runner::program::{BuildError, Program};
use crate::tools::runner::{driver::Message, session::Session, source::Source};
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

/// A helper gets this part of the judge's time for a board, so an endless loop is soon stopped.
const SHARE_OF_A_HELPER: u32 = 5;

/// A count of dead ends for each unit.
pub type Counts = [u64; 27];

/// Builds a copy of the file in which `calls.rs` can watch `propagate` and `choose_cell`. The new
/// names are as long as the old, so a panic still points at the right column.
pub fn build(source: &Source, scratch: &Path) -> Result<Program, BuildError> {
    let mut text = source.text.clone();
    for (name, new_name) in [("propagate", "propagat_"), ("choose_cell", "choose_cel_")] {
        for next in ["(", " "] {
            text = text.replace(&format!("fn {name}{next}"), &format!("fn {new_name}{next}"));
        }
    }
    Program::build(&source.with_text(text), include_str!("calls.rs"), scratch)
}

pub struct Learner<'a> {
    session: Session<'a>,
    /// The time for one call.
    limit: Duration,
    /// What the latest call printed.
    prints: String,
}

impl<'a> Learner<'a> {
    /// `limit` is the judge's time for a board.
    pub fn new(program: &'a Program, limit: Duration) -> Learner<'a> {
        let mut session = Session::new(program, 500);
        // A new program can be slow to start, and that must not count against the first helper.
        session.call("EMPTY", &Message::default(), limit);
        Learner { session, limit: limit / SHARE_OF_A_HELPER, prints: String::new() }
    }

    /// From now on a call gets the judge's whole time for a board.
    pub fn be_patient(&mut self) {
        self.limit *= SHARE_OF_A_HELPER;
    }

    pub fn make(&mut self, call: &Call) -> Result<Message, Flaw> {
        let run = self.session.call(call.helper, &call.arguments, self.limit);
        self.prints = run.prints;
        run.result.map_err(|mishap| self.flaw(call, Fault::Mishap(mishap)))
    }

    /// The flaw of the call that has just returned the wrong thing.
    pub fn wrong(&self, call: &Call, expected: impl Display, came: impl Display) -> Flaw {
        self.flaw(call, Fault::Wrong { expected: expected.to_string(), came: came.to_string() })
    }

    fn flaw(&self, call: &Call, fault: Fault) -> Flaw {
        let (pictures, prints) = (Vec::new(), self.prints.clone());
        Flaw { call: Box::new(call.clone()), fault: Box::new(fault), pictures, prints }
    }
}

#[derive(Clone)]
pub struct Call {
    pub helper: &'static str,
    /// The call as it is shown to the learner.
    pub text: String,
    pub arguments: Message,
    pub before: Option<Before>,
}

/// What a helper is given to work on.
#[derive(Clone)]
pub enum Before {
    Position(Pencil),
    Board(Board),
}

impl Call {
    pub fn new(helper: &'static str, text: String) -> Call {
        Call { helper, text, arguments: Message::default(), before: None }
    }

    /// A method of a position. `rest` is what is shown after its name.
    pub fn on(position: &Pencil, helper: &'static str, rest: &str) -> Call {
        Call::new(helper, format!("position.{helper}{rest}")).with_position(position)
    }

    pub fn with(mut self, numbers: &[u64]) -> Call {
        for &number in numbers {
            self.arguments.put(number);
        }
        self
    }

    pub fn with_position(mut self, position: &Pencil) -> Call {
        for cell in CellName::all() {
            self.arguments.put(bits_of(position.candidates(cell)));
            self.arguments.put(position.is_open(cell).into());
        }
        Call { before: Some(Before::Position(position.clone())), ..self }
    }

    pub fn with_board(mut self, board: &Board) -> Call {
        self.arguments.put_board(board);
        self.before.get_or_insert(Before::Board(board.clone()));
        self
    }

    pub fn picture(&self) -> Option<Picture> {
        Some(match self.before.as_ref()? {
            Before::Position(position) => Picture::of_position("Before", position),
            Before::Board(board) => Picture::of_board("Before", board),
        })
    }
}

/// What a helper that can meet a contradiction gave back: a number, or the units to blame.
pub type Returned = Result<u64, Vec<usize>>;

pub fn take_returned(reply: &mut Message) -> Returned {
    if reply.take() == 1 { Ok(reply.take()) } else { Err(take_list(reply)) }
}

pub fn take_list(reply: &mut Message) -> Vec<usize> {
    (0..reply.take()).map(|_| reply.take() as usize).collect()
}

pub fn take_position(reply: &mut Message) -> Pencil {
    let (mut marks, mut symbols) = (Vec::new(), Vec::new());
    for _ in 0..81 {
        let candidates = digits_of(reply.take());
        let is_open = reply.take() == 1;
        symbols.push(match candidates[..] {
            _ if is_open => BLANK,
            [digit] => digit,
            _ => '?',
        });
        marks.push(candidates);
    }
    Pencil { board: in_rows(&symbols), marks }
}

/// A wrong set may have any of its 16 bits on, so these are hexadecimal digits.
pub fn digits_of(bits: u64) -> Vec<char> {
    (0..16).filter(|bit| bits >> bit & 1 == 1).filter_map(|bit| char::from_digit(bit, 16)).collect()
}

pub fn bits_of(digits: &[char]) -> u64 {
    digits.iter().map(|&digit| 1 << value_of(digit)).sum()
}

pub fn value_of(digit: char) -> u64 {
    digit.to_digit(16).expect("a candidate is a digit").into()
}
