//! `--steps`: the search, told in words.
//!
//! Before each step of the real search, this applies the paste's rules to a copy of the top
//! snapshot, one rule at a time and the simplest first. The rules only ever strike
//! candidates, so in any order they stall at the same position, or all meet a contradiction.

use super::{BOXES, CellSet, Digit, Position, ROWS, Search, Step};
use super::{alone_in, can_be_matched, cell_at, members};
use crate::board::{Board, CellName, Unit, format};

/// Where a rule puts a digit in a band, if anywhere.
type Rule = fn(&Position, Digit, usize) -> Option<CellSet>;

const SINGLES: [(&str, Rule); 4] = [
    ("Naked singles", |position, _, band| position.naked_singles(band).ok()),
    ("Hidden singles in rows", |p, digit, band| alone_in(ROWS, p.places[band][digit]).ok()),
    ("Hidden singles in columns", |position, digit, _| position.columns_with_one_place(digit).ok()),
    ("Hidden singles in boxes", |p, digit, band| alone_in(BOXES, p.places[band][digit]).ok()),
];

#[derive(Default)]
struct Story {
    text: String,
    /// The guesses in force, outermost first: each one's number, digit and cell.
    trail: Vec<(u64, Digit, CellName)>,
    singles: usize,
    dead_ends: usize,
}

pub fn narrate(puzzle: &Board) -> String {
    let mut story = Story { text: format::grid(puzzle) + "\n\n", ..Story::default() };
    let Some(mut search) = Position::from_givens(puzzle).map(Search::new) else {
        return story.text + "The givens clash, so there is nothing to search.\n\n";
    };
    while let Some(mut position) = search.stack.last().copied() {
        let contradiction = story.apply_rules(&mut position);
        match search.step() {
            Step::Guessed => story.guess(&position, &search),
            Step::DeadEnd => story.dead_end(contradiction.or_else(|| pigeonhole(&position))),
            Step::Solved | Step::Exhausted => break,
        }
    }
    let ending = if search.stack.is_empty() { "No solution" } else { "Solved" };
    let Story { text, singles, dead_ends, .. } = story;
    let guesses = search.guesses;
    format!("{text}{ending}. Singles: {singles}. Guesses: {guesses}. Dead ends: {dead_ends}.\n\n")
}

impl Story {
    fn say(&mut self, line: String) {
        self.text += &format!("{}{line}\n", "  ".repeat(self.trail.len()));
    }

    /// Goes on until the rules stall, or returns the contradiction that they meet.
    fn apply_rules(&mut self, position: &mut Position) -> Option<String> {
        loop {
            if let Some(contradiction) = contradiction(position) {
                return Some(contradiction);
            }
            let placed =
                SINGLES.iter().any(|&(name, rule)| self.place_singles(position, name, rule));
            if !placed && !self.strike_locked(position) {
                return None;
            }
        }
    }

    fn place_singles(&mut self, position: &mut Position, name: &str, rule: Rule) -> bool {
        let (before, mut placed) = (*position, Vec::new());
        for cell in CellName::all() {
            let (band, bit) = cell_at(cell.row, cell.column);
            for digit in candidates(&before, cell) {
                let singles = rule(&before, digit, band).unwrap_or(0) & before.open[band];
                // If `place` refuses, the next round names the contradiction.
                if singles & 1 << bit != 0 && position.place(digit, (band, bit)).is_ok() {
                    placed.push(format!("{cell}={}", digit + 1));
                }
            }
        }
        placed.chunks(8).for_each(|some| self.say(format!("{name}: {}", some.join(" "))));
        self.singles += placed.len();
        !placed.is_empty()
    }

    /// Stops at the first strike, since singles may follow from it.
    fn strike_locked(&mut self, position: &mut Position) -> bool {
        let before = *position;
        (0..3).flat_map(|band| (0..9).map(move |digit| (band, digit))).any(|(band, digit)| {
            position.strike_locked_candidates(digit, band);
            let lost =
                |&cell: &CellName| holds(&before, digit, cell) && !holds(position, digit, cell);
            let struck: Vec<String> = CellName::all().filter(lost).map(|c| c.to_string()).collect();
            if !struck.is_empty() {
                let (digit, top, bottom) = (digit + 1, band * 3 + 1, band * 3 + 3);
                let rule = format!("Locked candidates in rows {top}-{bottom}");
                self.say(format!("{rule}: strike {digit} from {}", struck.join(" ")));
            }
            !struck.is_empty()
        })
    }

    fn guess(&mut self, stalled: &Position, search: &Search) {
        let written = |cell| candidates(stalled, cell).map(|digit| (digit + 1).to_string());
        if search.guesses == 1 {
            let grid = format::grid_of(|cell| written(cell).collect());
            self.say(format!("The rules stall. These candidates are left:\n\n{grid}\n"));
        }
        let cell = CellName::all().find(|c| search.last_guessed == Some(cell_at(c.row, c.column)));
        let cell = cell.expect("the search has just guessed");
        let digit = candidates(stalled, cell).next().expect("a guess is a candidate");
        let others = written(cell).skip(1).collect::<Vec<_>>().join(" or ");
        self.say(format!("Guess {}: {cell}={} (otherwise {others})", search.guesses, digit + 1));
        self.trail.push((search.guesses, digit, cell));
    }

    fn dead_end(&mut self, cause: Option<String>) {
        self.say(format!("Dead end: {}", cause.expect("the rules here are those of the search")));
        self.dead_ends += 1;
        if let Some((number, digit, cell)) = self.trail.pop() {
            self.say(format!("Undo guess {number}: strike {} from {cell}", digit + 1));
        }
    }
}

fn candidates(position: &Position, cell: CellName) -> impl Iterator<Item = Digit> + use<> {
    members(position.candidates(cell_at(cell.row, cell.column)))
}

fn holds(position: &Position, digit: Digit, cell: CellName) -> bool {
    candidates(position, cell).any(|candidate| candidate == digit)
}

fn contradiction(position: &Position) -> Option<String> {
    let empty = CellName::all().find(|&cell| candidates(position, cell).next().is_none());
    empty.map(|cell| format!("{cell} has no candidate")).or_else(|| {
        Unit::all().find_map(|unit| {
            let homeless = (0..9).find(|&d| !unit.cells().iter().any(|&c| holds(position, d, c)));
            Some(format!("{} has no place in {unit}", homeless? + 1))
        })
    })
}

fn pigeonhole(position: &Position) -> Option<String> {
    let digits = |cell: CellName| position.candidates(cell_at(cell.row, cell.column));
    let unit = Unit::all().find(|unit| !can_be_matched(unit.cells().map(digits)))?;
    Some(format!("a pigeonhole, as the cells of {unit} cannot take nine different digits"))
}
