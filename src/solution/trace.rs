//! What the search of `solution.rs` does on a board, as a list of events.
//!
//! This module decides nothing itself. It calls the real `propagate` and `choose_cell`, and then
//! explains what they did, so the trace stays true when a rule is removed. Only the loop
//! of `search` is repeated here, and the suite holds the two together guess by guess.

use super::{Cell, Contradiction, Digit, DigitSet, Position, Unit, cells_of, units_of};
use crate::common::board::{Board, CellName, UnitName};

pub struct Trace {
    pub events: Vec<Event>,
    /// What `solve_sudoku` makes of the board.
    pub answer: Board,
}

pub enum Event {
    /// Digits that the rules placed, all for the same reason.
    Singles(Reason, Vec<(CellName, Digit)>),
    /// The rules stall for the first time. These are the cells' candidates, in reading order.
    FirstStall(Vec<Vec<Digit>>),
    /// The digit is tried, and the cell's other candidates wait on the stack.
    Guess { cell: CellName, digit: Digit, others: Vec<Digit> },
    /// The position is dropped, and with it the latest guess that is still in force.
    DeadEnd(Cause),
}

#[derive(Clone, Copy)]
pub enum Reason {
    Naked,
    HiddenInRow,
    HiddenInColumn,
    HiddenInBox,
}

pub enum Cause {
    NoCandidate(CellName),
    NoPlace(Digit, UnitName),
}

impl Trace {
    pub fn of(puzzle: &Board) -> Trace {
        let mut trace = Trace { events: Vec::new(), answer: puzzle.clone() };
        if let Some(solution) = Position::from_givens(puzzle).and_then(|start| trace.search(start))
        {
            solution.write_to(&mut trace.answer);
        }
        trace
    }

    /// The cell of each guess, in order.
    pub fn guessed_cells(&self) -> Vec<CellName> {
        let cell_of = |event: &Event| match event {
            Event::Guess { cell, .. } => Some(*cell),
            _ => None,
        };
        self.events.iter().filter_map(cell_of).collect()
    }

    fn search(&mut self, start: Position) -> Option<Position> {
        let mut stack = vec![start];
        let mut dead_ends = [0; 27];
        let mut has_stalled = false;
        while let Some(before) = stack.pop() {
            let mut position = before;
            let result = position.propagate();
            self.record_singles(before, &position);
            if let Err(contradiction) = result {
                self.events.push(Event::DeadEnd(cause(&position, &contradiction)));
                for unit in contradiction.units {
                    dead_ends[unit] += 1;
                }
                continue;
            }
            let Some(cell) = position.choose_cell(&dead_ends) else {
                return Some(position);
            };
            // The rules see to this, unless someone is trying the solver without them.
            let [digit, ref others @ ..] = candidates(&position, cell)[..] else {
                self.events.push(Event::DeadEnd(Cause::NoCandidate(CellName::numbered(cell))));
                continue;
            };
            if !has_stalled {
                let all = (0..81).map(|cell| candidates(&position, cell));
                self.events.push(Event::FirstStall(all.collect()));
                has_stalled = true;
            }
            let others = others.to_vec();
            self.events.push(Event::Guess { cell: CellName::numbered(cell), digit, others });

            let (mut guess, mut alternative) = (position, position);
            guess.place(cell, digit);
            alternative.candidates[cell].remove(digit);
            stack.extend([alternative, guess]);
        }
        None
    }

    /// Replays the digits that were placed between two positions, in an order that a person can
    /// follow: each event has those that the simplest reason explains at that point.
    fn record_singles(&mut self, mut replayed: Position, after: &Position) {
        while let Some((reason, singles)) = simplest_singles(&replayed, after) {
            let mut named = Vec::new();
            for (cell, digit) in singles {
                replayed.place(cell, digit);
                named.push((CellName::numbered(cell), digit));
            }
            self.events.push(Event::Singles(reason, named));
        }
    }
}

/// Of the digits that `after` has placed and `before` has not, those with the simplest reason.
fn simplest_singles(before: &Position, after: &Position) -> Option<(Reason, Vec<(Cell, Digit)>)> {
    use Reason::*;
    let filled = (0..81).filter(|&cell| before.is_open[cell] && !after.is_open[cell]);
    let placed: Vec<(Cell, Digit)> =
        filled.filter_map(|cell| Some((cell, *candidates(after, cell).first()?))).collect();
    [Naked, HiddenInRow, HiddenInColumn, HiddenInBox].into_iter().find_map(|reason| {
        let mut singles = placed.clone();
        singles.retain(|&(cell, digit)| explains(reason, before, cell, digit));
        (!singles.is_empty()).then_some((reason, singles))
    })
}

fn explains(reason: Reason, position: &Position, cell: Cell, digit: Digit) -> bool {
    let [row, column, square] = units_of(cell);
    match reason {
        Reason::Naked => position.candidates[cell].len() == 1,
        Reason::HiddenInRow => count_places(position, row, digit) == 1,
        Reason::HiddenInColumn => count_places(position, column, digit) == 1,
        Reason::HiddenInBox => count_places(position, square, digit) == 1,
    }
}

/// What is to be seen in the units where the solver met its contradiction.
fn cause(position: &Position, contradiction: &Contradiction) -> Cause {
    for cell in 0..81 {
        let is_blamed = contradiction.units.iter().all(|unit| units_of(cell).contains(unit));
        if is_blamed && position.candidates[cell] == DigitSet::EMPTY {
            return Cause::NoCandidate(CellName::numbered(cell));
        }
    }
    for &unit in &contradiction.units {
        if let Some(digit) = (1..=9).find(|&digit| count_places(position, unit, digit) == 0) {
            return Cause::NoPlace(digit, UnitName::numbered(unit));
        }
    }
    unreachable!("a contradiction is a cell with no candidate, or a digit with no place")
}

fn holds(position: &Position, cell: Cell, digit: Digit) -> bool {
    position.candidates[cell].intersection(DigitSet::only(digit)) != DigitSet::EMPTY
}

fn candidates(position: &Position, cell: Cell) -> Vec<Digit> {
    (1..=9).filter(|&digit| holds(position, cell, digit)).collect()
}

fn count_places(position: &Position, unit: Unit, digit: Digit) -> usize {
    cells_of(unit).into_iter().filter(|&cell| holds(position, cell, digit)).count()
}
