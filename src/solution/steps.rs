//! `--steps`: the search of `solution.rs`, told in words.
//!
//! This module sits beneath `solution`, and decides nothing itself. It calls the real `propagate`
//! and `choose_cell`, and then explains what they did. So the story stays true when a rule is
//! added or removed. Only the loop of `search` is repeated here, and a test holds the two together.

use super::{Cell, Contradiction, Digit, DigitSet, Position, cells_of, units_of};
use crate::tools::board::{Board, CellName, Unit, first_clash};
use crate::tools::format;

/// A walk through the whole search of one board.
#[derive(Default)]
pub struct Walk {
    /// What `solve_sudoku` makes of the board.
    pub answer: Board,
    pub guesses: usize,
    dead_ends: usize,
    singles: usize,
    lines: Vec<String>,
    /// The guesses in force, outermost first.
    trail: Vec<Guess>,
}

struct Guess {
    number: usize,
    cell: Cell,
    digit: Digit,
    /// How many lines had been told once this guess was.
    lines_told: usize,
}

/// Whether a position gives a reason to place a digit in a cell.
type Reason = fn(&Position, Cell, Digit) -> bool;

/// The simplest comes first. The last stands for any rule that has been added to the solver.
const REASONS: [(&str, Reason); 5] = [
    ("Naked singles", |position, cell, _| position.candidates[cell].len() == 1),
    ("Hidden singles in rows", |p, cell, digit| places(p, units_of(cell)[0], digit) == 1),
    ("Hidden singles in columns", |p, cell, digit| places(p, units_of(cell)[1], digit) == 1),
    ("Hidden singles in boxes", |p, cell, digit| places(p, units_of(cell)[2], digit) == 1),
    ("Other rules", |_, _, _| true),
];

impl Walk {
    pub fn of(puzzle: &Board) -> Walk {
        let mut walk = Walk { answer: puzzle.clone(), ..Walk::default() };
        walk.say(format::grid(puzzle) + "\n");
        let start = Position::from_givens(puzzle).filter(|_| first_clash(puzzle).is_none());
        let Some(start) = start else {
            walk.say("The givens clash, so there is nothing to search.".into());
            return walk;
        };
        let solution = walk.search(start);
        if let Some(solution) = solution {
            solution.write_to(&mut walk.answer);
        }
        let ending = if solution.is_some() { "Solved" } else { "No solution" };
        let Walk { singles, guesses, dead_ends, .. } = walk;
        walk.trail.clear();
        walk.say(format!(
            "{ending}. Singles: {singles}. Guesses: {guesses}. Dead ends: {dead_ends}."
        ));
        walk
    }

    pub fn story(&self) -> String {
        self.lines.join("\n") + "\n\n"
    }

    fn search(&mut self, start: Position) -> Option<Position> {
        let mut stack = vec![start];
        let mut dead_ends = [0; 27];
        while let Some(before) = stack.pop() {
            let mut position = before;
            let result = position.propagate();
            self.tell_singles(before, &position);
            if let Err(contradiction) = result {
                contradiction.units.iter().for_each(|&unit| dead_ends[unit] += 1);
                self.tell_dead_end(cause(&position, &contradiction));
                continue;
            }
            let Some(cell) = position.choose_cell(&dead_ends) else {
                return Some(position);
            };
            // The rules see to this, unless someone is trying the solver without them.
            let Some(digit) = candidates(&position, cell).next() else {
                self.tell_dead_end(format!("{} has no candidate", name(cell)));
                continue;
            };
            self.tell_guess(&position, cell, digit);
            let (mut guess, mut alternative) = (position, position);
            guess.place(cell, digit);
            alternative.candidates[cell].remove(digit);
            stack.extend([alternative, guess]);
        }
        None
    }

    fn say(&mut self, line: String) {
        self.lines.push("  ".repeat(self.trail.len()) + &line);
    }

    /// Replays the digits that were placed between two positions, in an order that a person can
    /// follow: each line has those that the simplest reason explains at that point.
    fn tell_singles(&mut self, mut told: Position, after: &Position) {
        loop {
            let untold = (0..81).filter(|&cell| told.is_open[cell] && !after.is_open[cell]);
            let untold = untold.filter_map(|cell| Some((cell, candidates(after, cell).next()?)));
            let explained = REASONS.iter().find_map(|(heading, reason)| {
                let singles: Vec<(Cell, Digit)> =
                    untold.clone().filter(|&(cell, digit)| reason(&told, cell, digit)).collect();
                (!singles.is_empty()).then_some((heading, singles))
            });
            let Some((heading, singles)) = explained else {
                return;
            };
            let mut words = Vec::new();
            for (cell, digit) in singles {
                told.place(cell, digit);
                words.push(format!("{}={digit}", name(cell)));
            }
            self.singles += words.len();
            words.chunks(8).for_each(|some| self.say(format!("{heading}: {}", some.join(" "))));
        }
    }

    fn tell_guess(&mut self, position: &Position, cell: Cell, digit: Digit) {
        let written = |cell| candidates(position, cell).map(|digit| digit.to_string());
        self.guesses += 1;
        let number = self.guesses;
        if number == 1 {
            let grid = format::grid_of(|cell| written(9 * cell.row + cell.column).collect());
            self.say(format!("The rules stall. These candidates are left:\n\n{grid}\n"));
        }
        let others = match written(cell).skip(1).collect::<Vec<_>>().join(" or ") {
            others if others.is_empty() => "its only candidate".into(),
            others => format!("otherwise {others}"),
        };
        self.say(format!("Guess {number}: {}={digit} ({others})", name(cell)));
        self.trail.push(Guess { number, cell, digit, lines_told: self.lines.len() });
    }

    /// If the guess that has now failed needed guesses of its own, one line replaces their story.
    fn tell_dead_end(&mut self, mut cause: String) {
        self.dead_ends += 1;
        if let Some(guess) = self.trail.last().filter(|guess| guess.number < self.guesses) {
            self.lines.truncate(guess.lines_told);
            cause = match self.guesses - guess.number {
                1 => "every way on fails, after 1 more guess".into(),
                more => format!("every way on fails, after {more} more guesses"),
            };
        }
        self.say(format!("Dead end: {cause}"));
        if let Some(Guess { number, cell, digit, .. }) = self.trail.pop() {
            self.say(format!("Undo guess {number}: strike {digit} from {}", name(cell)));
        }
    }
}

/// What is to be seen in the units where the solver met its contradiction.
fn cause(position: &Position, contradiction: &Contradiction) -> String {
    let in_all_units =
        |&cell: &Cell| contradiction.units.iter().all(|u| units_of(cell).contains(u));
    let empty = (0..81).filter(in_all_units).find(|&c| position.candidates[c] == DigitSet::EMPTY);
    let homeless = contradiction.units.iter().find_map(|&unit| {
        let digit = (1..=9).find(|&digit| places(position, unit, digit) == 0)?;
        Some(format!("{digit} has no place in {}", Unit::all().nth(unit)?))
    });
    let empty = empty.map(|cell| format!("{} has no candidate", name(cell)));
    empty.or(homeless).unwrap_or_else(|| "another rule finds a contradiction".into())
}

fn name(cell: Cell) -> CellName {
    CellName { row: cell / 9, column: cell % 9 }
}

fn holds(position: &Position, cell: Cell, digit: Digit) -> bool {
    position.candidates[cell].intersection(DigitSet::only(digit)) != DigitSet::EMPTY
}

fn candidates(position: &Position, cell: Cell) -> impl Iterator<Item = Digit> {
    (1..=9).filter(move |&digit| holds(position, cell, digit))
}

/// How many places a digit has in a unit.
fn places(position: &Position, unit: usize, digit: Digit) -> usize {
    cells_of(unit).into_iter().filter(|&cell| holds(position, cell, digit)).count()
}
