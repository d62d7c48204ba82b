//! Assertions that draw the case. `assert_eq!` could not even print a position, and would not say
//! what the helper had been given.

use super::picture::{self, Picture};
use super::{Board, Cell, Contradiction, Digit, DigitSet, Position, Unit};
use super::{digits, empty, filled, name, position_of, set};
use crate::common::format;
use crate::common::message::{self, Subject};
use std::fmt::{self, Debug};
use std::time::Instant;

/// One call of a helper, and a picture of what it is given.
pub struct Case {
    call: String,
    before: Vec<Picture>,
}

impl Case {
    pub fn of(call: &str) -> Case {
        Case::announced(call, Vec::new())
    }

    pub fn on(position: &Position, call: &str) -> Case {
        Case::announced(call, vec![Picture::of_position("Before", position)])
    }

    pub fn on_board(board: &Board, call: &str) -> Case {
        Case::announced(call, vec![Picture::of_board("Before", board)])
    }

    fn announced(call: &str, before: Vec<Picture>) -> Case {
        tell_the_track(Subject::Call, &format!("Call:     {call}\n\n{}", picture::draw(&before)));
        Case { call: call.into(), before }
    }

    #[track_caller]
    pub fn fail(&self, expected: &str, came: &str, pictures: &[Picture]) -> ! {
        self.fail_as(Subject::CameWrong, expected, came, pictures)
    }

    /// For `None` where there should be something. The track then asks other questions.
    #[track_caller]
    pub fn fail_with_none(&self, expected: &str) -> ! {
        self.fail_as(Subject::CameNone, expected, "None", &[])
    }

    #[track_caller]
    fn fail_as(&self, subject: Subject, expected: &str, came: &str, pictures: &[Picture]) -> ! {
        let (call, pictures) = (&self.call, picture::draw(&[&self.before, pictures].concat()));
        let text =
            format!("Call:     {call}\nExpected: {expected}\nCame:     {came}\n\n{pictures}");
        tell_the_track(subject, &text);
        panic!("{text}");
    }

    #[track_caller]
    pub fn assert_eq<T: PartialEq + Debug>(&self, came: T, expected: T) {
        if came != expected {
            self.fail(&format!("{expected:?}"), &format!("{came:?}"), &[]);
        }
    }

    #[track_caller]
    pub fn assert_set(&self, came: DigitSet, expected: &[Digit]) {
        let describe =
            |set: DigitSet| format!("{}, which has the bits {:010b}", listed(set), set.0);
        if digits(came) != expected {
            self.fail(&describe(set(expected)), &describe(came), &[]);
        }
    }

    #[track_caller]
    pub fn assert_position(&self, came: &Position, expected: &Position) {
        let differs = |&cell: &Cell| {
            came.candidates[cell].0 != expected.candidates[cell].0
                || came.is_open[cell] != expected.is_open[cell]
        };
        // A cell that should have been filled is named first, since its peers differ because of it.
        if let Some(cell) = (0..81).filter(differs).min_by_key(|&cell| expected.is_open[cell]) {
            let pictures =
                [Picture::of_position("Expected", expected), Picture::of_position("Came", came)];
            self.fail(&state(expected, cell), &state(came, cell), &pictures);
        }
    }

    #[track_caller]
    pub fn assert_board(&self, came: &Board, expected: &Board, description: &str) {
        if came != expected {
            let pictures =
                [Picture::of_board("Expected", expected), Picture::of_board("Came", came)];
            self.fail(description, "the board on the right", &pictures);
        }
    }

    /// However far the rules have got, every cell still has the solution's digit, and each digit
    /// that is placed has been struck from its peers.
    #[track_caller]
    pub fn assert_sound(&self, came: &Position, solution: &Board) {
        let solved = position_of(solution);
        let mut expected = *came;
        for cell in 0..81 {
            let digit = digits(solved.candidates[cell])[0];
            if !digits(came.candidates[cell]).contains(&digit) {
                let expected = format!("{} keeps the {digit}, which the solution has", name(cell));
                self.fail(&expected, &state(came, cell), &[Picture::of_position("Came", came)]);
            }
            if !came.is_open[cell] {
                expected = filled(expected, cell, digit);
            }
        }
        self.assert_position(came, &expected);
    }
}

/// The units of a `Contradiction`, sorted, in a form that can be compared and printed.
#[derive(PartialEq)]
pub struct Blames(pub Vec<Unit>);

impl Debug for Blames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Contradiction {{ units: {:?} }}", self.0)
    }
}

pub fn with_blame<T>(result: Result<T, Contradiction>) -> Result<T, Blames> {
    result.map_err(|contradiction| {
        let mut units = contradiction.units.clone();
        units.sort();
        Blames(units)
    })
}

/// Says what the code can now do. The track shows this beside the stage.
pub fn reward(sentence: &str) {
    tell_the_track(Subject::Reward, sentence);
}

/// On the track, each later call of the test may last this many rounds. A round is timed here with
/// the learner's own helpers, so slow helpers and a slow machine get more time. The track counts
/// a round as 1 ms at least.
pub fn allow_rounds(rounds: u32, one_round: fn(Position)) {
    const SAMPLES: u32 = 10;
    let start = Instant::now();
    for _ in 0..SAMPLES {
        one_round(empty());
    }
    let microseconds = (start.elapsed() / SAMPLES).as_micros();
    tell_the_track(Subject::Rounds, &format!("{rounds} {microseconds}"));
}

/// The track builds these files without `cfg(test)`. Under `cargo test --lib`, nobody is listening.
fn tell_the_track(subject: Subject, text: &str) {
    if !cfg!(test) {
        print!("{}", message::framed(subject, text));
    }
}

fn listed(set: DigitSet) -> String {
    format!("{{{}}}", format::joined(&digits(set), ", "))
}

fn state(position: &Position, cell: Cell) -> String {
    let state = if position.is_open[cell] { "open" } else { "filled" };
    format!("{} is {state}, with the candidates {}", name(cell), listed(position.candidates[cell]))
}
