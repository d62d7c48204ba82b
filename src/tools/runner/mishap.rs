//! The ways in which a call can fail to return, and how the learner is told.

use super::driver::Message;
use super::program::Program;
use super::session::Session;
use super::source::Source;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// Of a panic's message, and of the calls that led to it, this many lines are shown.
const MOST_LINES: usize = 6;

pub enum Mishap {
    Panicked(Panic),
    TimedOut(Duration),
    StackOverflow,
    Died(ExitStatus),
    NotStarted(io::Error),
}

pub struct Panic {
    /// Rust's own words, as in `panicked at attempt.rs:3:9:` and then the message.
    text: String,
    backtrace: String,
}

impl Panic {
    pub fn from_text(details: &str) -> Panic {
        let (backtrace, text) = details.split_once('\0').unwrap_or(("", details));
        Panic { text: text.trim_end().into(), backtrace: backtrace.into() }
    }

    /// The first line, which says where it happened.
    pub fn place(&self) -> &str {
        self.text.lines().next().unwrap_or("")
    }

    fn message(&self) -> &str {
        self.text.split_once('\n').unwrap_or_default().1
    }

    pub fn is_todo(&self) -> bool {
        self.message().starts_with("not yet implemented")
    }

    fn is_overflow(&self) -> bool {
        self.message().starts_with("attempt to ") && self.message().ends_with(" with overflow")
    }

    /// The learner's lines that were being run, innermost first.
    fn lines_of(&self, source: &Source) -> Vec<usize> {
        let places = self.backtrace.lines().filter(|line| line.trim_start().starts_with("at "));
        places.filter_map(|place| source.line_named_in(place)).collect()
    }
}

impl Mishap {
    pub fn name(&self) -> &'static str {
        match self {
            Mishap::Panicked(panic) if panic.is_todo() => "not written yet",
            Mishap::Panicked(panic) if panic.is_overflow() => "arithmetic overflow",
            Mishap::Panicked(_) => "panic",
            Mishap::TimedOut(_) => "time limit",
            Mishap::StackOverflow => "stack overflow",
            Mishap::Died(_) | Mishap::NotStarted(_) => "crash",
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Mishap::Panicked(panic) => {
                let lines: Vec<&str> = panic.text.lines().take(MOST_LINES).collect();
                format!("It {:.1000}", lines.join("\n"))
            }
            Mishap::TimedOut(limit) => {
                format!("It had not returned after {limit:.0?}, and was stopped.")
            }
            Mishap::StackOverflow => {
                "It used up its stack, by calls that nest too deep or by a huge local value.".into()
            }
            Mishap::Died(status) => format!("It ended without returning ({status})."),
            Mishap::NotStarted(error) => format!("The program could not be run: {error}."),
        }
    }

    /// The same, but a panic of this call is followed by the calls that led to it.
    pub fn describe_in_full(
        &self,
        program: &Program,
        name: &str,
        arguments: &Message,
        limit: Duration,
    ) -> String {
        let mut text = self.describe();
        if matches!(self, Mishap::Panicked(panic) if !panic.is_todo())
            && let Some(way) = way_to_the_panic(program, name, arguments, limit)
        {
            text += &format!("\n{way}");
        }
        text
    }
}

/// Makes a call that has panicked once more, in a build that keeps track of its calls, and shows
/// the learner's lines that led to the panic. There is nothing to show if it does not come again.
fn way_to_the_panic(
    program: &Program,
    name: &str,
    arguments: &Message,
    limit: Duration,
) -> Option<String> {
    let slow_program = program.for_a_backtrace().ok()?;
    let run = Session::new(&slow_program, 0).call(name, arguments, limit);
    let Err(Mishap::Panicked(panic)) = run.result else {
        return None;
    };
    let source = &program.source;
    let numbers = panic.lines_of(source);

    // A recursion comes back to the same lines, so each is shown once, with a count.
    let mut distinct = Vec::new();
    for &number in &numbers {
        if !distinct.contains(&number) {
            distinct.push(number);
        }
    }
    let mut lines = vec!["Your line, and then the calls that led to it:".to_string()];
    for &number in distinct.iter().take(MOST_LINES) {
        let times = numbers.iter().filter(|&&other| other == number).count();
        let count = if times > 1 { format!("  ({times} times)") } else { String::new() };
        lines.push(source.quote(number) + &count);
    }
    if distinct.len() > MOST_LINES {
        lines.push(format!("  and {} more", distinct.len() - MOST_LINES));
    }
    (!distinct.is_empty()).then(|| lines.join("\n"))
}
