//! How a program that runs a learner's code tells the kata what happens. A message is printed
//! between two `FRAME` lines, so whatever stands outside the frames was printed by the learner.
//!
//! Both ends use this file. It is compiled into each such program, so it needs nothing but std.

pub const FRAME: &str = "~~~~~~~~ to the kata ~~~~~~~~";

/// What a message is about. Its first line has this name, and its text follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// The program has started, and no code of the learner's has been called yet.
    Ready,
    /// `solve_sudoku` has returned. The text has its time in nanoseconds, and the board.
    Answer,
    /// The text has the place of the panic, its message and its backtrace.
    Panic,
    OutOfMemory,
    /// A test is about to call a helper. The text draws the case.
    Call,
    /// The text has the number of rounds that each later call may last, and a round's microseconds.
    Rounds,
    /// The text says what the learner's code can now do.
    Reward,
    Passed,
    /// A helper gave `None` where there should be something. The text draws the case.
    CameNone,
    /// A helper gave any other wrong result. The text draws the case.
    CameWrong,
}

pub fn framed(subject: Subject, text: &str) -> String {
    format!("\n{FRAME}\n{subject:?}\n{text}\n{FRAME}\n")
}

/// The subject and the text of what stood between two frames.
pub fn parse(message: &str) -> Option<(Subject, String)> {
    use Subject::*;
    let all =
        [Ready, Answer, Panic, OutOfMemory, Call, Rounds, Reward, Passed, CameNone, CameWrong];
    let (name, text) = message.split_once('\n')?;
    let subject = all.into_iter().find(|subject| format!("{subject:?}") == name)?;
    Some((subject, text.trim_end().into()))
}
