//! `--steps`: the trace of a search, put into words.

use crate::common::board::{Board, CellName, first_clash, is_full};
use crate::common::format::{self, joined};
use crate::solution::trace::{Cause, Event, Reason, Trace};

/// The board, how the search went, and an empty line.
pub fn story(puzzle: &Board, trace: &Trace) -> String {
    let mut story = Story::default();
    story.say(format::grid(puzzle) + "\n");
    if first_clash(puzzle).is_some() {
        story.say("The givens clash, so there is nothing to search.".into());
    } else {
        trace.events.iter().for_each(|event| story.tell(event));
        story.end(if is_full(&trace.answer) { "Solved" } else { "No solution" });
    }
    story.lines.join("\n") + "\n\n"
}

#[derive(Default)]
struct Story {
    lines: Vec<String>,
    singles: usize,
    guesses: usize,
    dead_ends: usize,
    /// The guesses in force, outermost first. Each indents what follows it.
    in_force: Vec<Guess>,
}

struct Guess {
    number: usize,
    cell: CellName,
    digit: u8,
    /// How many lines had been told once this guess was.
    lines_told: usize,
}

impl Story {
    fn say(&mut self, line: String) {
        self.lines.push("  ".repeat(self.in_force.len()) + &line);
    }

    fn tell(&mut self, event: &Event) {
        match event {
            Event::Singles(reason, singles) => self.tell_singles(*reason, singles),
            Event::FirstStall(candidates) => {
                let grid = format::grid_of(|cell| joined(&candidates[cell.number()], ""));
                self.say(format!("The rules stall. These candidates are left:\n\n{grid}\n"));
            }
            Event::Guess { cell, digit, others } => self.tell_guess(*cell, *digit, others),
            Event::DeadEnd(cause) => self.tell_dead_end(cause),
        }
    }

    fn tell_singles(&mut self, reason: Reason, singles: &[(CellName, u8)]) {
        let heading = match reason {
            Reason::Naked => "Naked singles",
            Reason::HiddenInRow => "Hidden singles in rows",
            Reason::HiddenInColumn => "Hidden singles in columns",
            Reason::HiddenInBox => "Hidden singles in boxes",
        };
        self.singles += singles.len();
        for some in singles.chunks(8) {
            let words: Vec<String> =
                some.iter().map(|(cell, digit)| format!("{cell}={digit}")).collect();
            self.say(format!("{heading}: {}", words.join(" ")));
        }
    }

    fn tell_guess(&mut self, cell: CellName, digit: u8, others: &[u8]) {
        self.guesses += 1;
        let number = self.guesses;
        let others = match others {
            [] => "its only candidate".into(),
            _ => format!("otherwise {}", joined(others, " or ")),
        };
        self.say(format!("Guess {number}: {cell}={digit} ({others})"));
        self.in_force.push(Guess { number, cell, digit, lines_told: self.lines.len() });
    }

    /// If the guess that has now failed needed guesses of its own, one line replaces their story.
    fn tell_dead_end(&mut self, cause: &Cause) {
        self.dead_ends += 1;
        let mut cause = match cause {
            Cause::NoCandidate(cell) => format!("{cell} has no candidate"),
            Cause::NoPlace(digit, unit) => format!("{digit} has no place in {unit}"),
        };
        if let Some(guess) = self.in_force.last().filter(|guess| guess.number < self.guesses) {
            self.lines.truncate(guess.lines_told);
            cause = match self.guesses - guess.number {
                1 => "every way on fails, after 1 more guess".into(),
                more => format!("every way on fails, after {more} more guesses"),
            };
        }
        self.say(format!("Dead end: {cause}"));
        if let Some(Guess { number, cell, digit, .. }) = self.in_force.pop() {
            self.say(format!("Undo guess {number}: strike {digit} from {cell}"));
        }
    }

    fn end(&mut self, ending: &str) {
        let Story { singles, guesses, dead_ends, .. } = self;
        self.lines.push(format!(
            "{ending}. Singles: {singles}. Guesses: {guesses}. Dead ends: {dead_ends}."
        ));
    }
}
