//! The ways in which a call can fail to return, and how the learner is told.

use super::driver::{LONGEST_PANIC, MOST_MEBIBYTES};
use super::source::Source;
use std::process::ExitStatus;
use std::time::Duration;

/// Of a panic's message, and of the calls that led to it, this many lines are shown. That leaves
/// room for the board in a verdict of one screen.
const MOST_LINES: usize = 6;

pub enum Mishap {
    Panicked(Panic),
    TimedOut(Duration),
    OutOfMemory,
    StackOverflow,
    Ended(ExitStatus),
}

/// Tells a crash from a call of `exit`, by a process's exit code. After a signal there is none, and
/// on Windows it is that of an exception, such as 0xC0000409 for `abort`.
pub fn is_a_crash(code: Option<i32>) -> bool {
    code.is_none_or(|code| (0x8000_0000..0xE000_0000).contains(&code.cast_unsigned()))
}

pub struct Panic {
    /// Rust's own words, as in `panicked at attempt.rs:3:9:`.
    pub place: String,
    pub message: String,
    backtrace: String,
}

impl Panic {
    pub fn of(text: &str) -> Panic {
        let (text, backtrace) = text.rsplit_once('\0').unwrap_or((text, ""));
        let (place, message) = text.split_once('\n').unwrap_or((text, ""));
        Panic { place: place.into(), message: message.into(), backtrace: backtrace.into() }
    }

    pub fn is_todo(&self) -> bool {
        self.message.starts_with("not yet implemented")
    }

    pub fn is_overflow(&self) -> bool {
        self.message.starts_with("attempt to ") && self.message.ends_with(" with overflow")
    }

    /// The learner's lines that were being run, innermost first, if the backtrace has any.
    pub fn way_through(&self, source: &Source) -> Option<String> {
        let places = self.backtrace.lines().filter(|line| line.trim_start().starts_with("at "));
        let numbers: Vec<usize> = places.filter_map(|place| source.line_named_in(place)).collect();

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
}

impl Mishap {
    pub fn name(&self) -> &'static str {
        match self {
            Mishap::Panicked(panic) if panic.is_todo() => "not written yet",
            Mishap::Panicked(panic) if panic.is_overflow() => "arithmetic overflow",
            Mishap::Panicked(_) => "panic",
            Mishap::TimedOut(_) => "time limit",
            Mishap::OutOfMemory => "memory limit",
            Mishap::StackOverflow => "stack overflow",
            Mishap::Ended(_) => "crash",
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Mishap::Panicked(Panic { place, message, .. }) => {
                let lines: Vec<&str> = message.lines().take(MOST_LINES).collect();
                format!("It {place}\n{:.LONGEST_PANIC$}", lines.join("\n"))
            }
            Mishap::TimedOut(limit) => {
                format!("It had not returned after {limit:.0?}, and was stopped.")
            }
            Mishap::OutOfMemory => format!(
                "It asked to hold more than {MOST_MEBIBYTES} MiB of memory, and was stopped.\n\
                 The usual cause is a stack or a queue that is pushed to without end."
            ),
            Mishap::StackOverflow => {
                "It used up its stack, by calls that nest too deep or by a huge local value.".into()
            }
            Mishap::Ended(status) => format!("It ended without returning ({status})."),
        }
    }
}
