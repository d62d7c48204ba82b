//! Candidates kept the slow, obvious way, to check a solver's claims against.

use super::board::{BLANK, Board, CellName, UnitName};
use std::fmt::{self, Display};

/// A position, as a person would note it.
#[derive(Clone, PartialEq)]
pub struct Pencil {
    /// An open cell is blank here.
    pub board: Board,
    /// The candidates of each cell, in reading order.
    pub marks: Vec<Vec<char>>,
}

/// Which singles are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Naked,
    Hidden,
    Both,
}

#[derive(Clone, Copy)]
pub enum Contradiction {
    NoCandidate(CellName),
    NoPlace(char, UnitName),
}

impl Pencil {
    /// The givens must not clash.
    pub fn new(puzzle: &Board) -> Pencil {
        let mut pencil = Pencil { board: puzzle.clone(), marks: vec![('1'..='9').collect(); 81] };
        for cell in CellName::all().filter(|cell| cell.on(puzzle) != BLANK) {
            pencil.place(cell.on(puzzle), cell);
        }
        pencil
    }

    pub fn is_open(&self, cell: CellName) -> bool {
        cell.on(&self.board) == BLANK
    }

    pub fn open_cells(&self) -> impl Iterator<Item = CellName> {
        CellName::all().filter(|&cell| self.is_open(cell))
    }

    pub fn candidates(&self, cell: CellName) -> &[char] {
        &self.marks[cell.number()]
    }

    pub fn places(&self, digit: char, unit: UnitName) -> impl Iterator<Item = CellName> {
        unit.cells().into_iter().filter(move |&cell| self.candidates(cell).contains(&digit))
    }

    pub fn strike(&mut self, digit: char, cell: CellName) {
        self.marks[cell.number()].retain(|&mark| mark != digit);
    }

    pub fn strike_from_peers(&mut self, digit: char, cell: CellName) {
        for other in cell.units().into_iter().flat_map(UnitName::cells) {
            if other != cell {
                self.strike(digit, other);
            }
        }
    }

    pub fn place(&mut self, digit: char, cell: CellName) {
        assert!(self.candidates(cell).contains(&digit), "{digit} is no candidate of {cell}");
        self.strike_from_peers(digit, cell);
        self.marks[cell.number()] = vec![digit];
        self.board[cell.row][cell.column] = digit;
    }

    /// Whether the rules force this candidate into this open cell.
    fn is_single(&self, digit: char, cell: CellName, rules: Rules) -> bool {
        let has_no_other_place = |unit| self.places(digit, unit).all(|place| place == cell);
        let is_hidden = || cell.units().into_iter().any(has_no_other_place);
        let is_naked = self.candidates(cell).len() == 1;
        match rules {
            Rules::Naked => is_naked,
            Rules::Hidden => is_hidden(),
            Rules::Both => is_naked || is_hidden(),
        }
    }

    /// In reading order.
    pub fn singles(&self, rules: Rules) -> impl Iterator<Item = (char, CellName)> {
        let choices_in = |cell| self.candidates(cell).iter().map(move |&digit| (digit, cell));
        let choices = self.open_cells().flat_map(choices_in);
        choices.filter(move |&(digit, cell)| self.is_single(digit, cell, rules))
    }

    pub fn single(&self, rules: Rules) -> Option<(char, CellName)> {
        self.singles(rules).next()
    }

    /// The position once the rules have stalled.
    pub fn after(&self, rules: Rules) -> Pencil {
        let mut pencil = self.clone();
        while let Some((digit, cell)) = pencil.single(rules) {
            pencil.place(digit, cell);
        }
        pencil
    }

    /// The scan for naked singles sees a cell with no candidate. The other sees a digit with no
    /// place.
    pub fn contradictions(&self, rules: Rules) -> Vec<Contradiction> {
        let mut found = Vec::new();
        if rules != Rules::Hidden {
            let empty = CellName::all().filter(|&cell| self.candidates(cell).is_empty());
            found.extend(empty.map(Contradiction::NoCandidate));
        }
        if rules != Rules::Naked {
            for unit in UnitName::all() {
                let missing =
                    ('1'..='9').filter(|&digit| self.places(digit, unit).next().is_none());
                found.extend(missing.map(|digit| Contradiction::NoPlace(digit, unit)));
            }
        }
        found
    }
}

impl Contradiction {
    /// The numbers of the units to blame, in rising order.
    pub fn units(self) -> Vec<usize> {
        match self {
            Contradiction::NoCandidate(cell) => cell.units().map(UnitName::number).to_vec(),
            Contradiction::NoPlace(_, unit) => vec![unit.number()],
        }
    }
}

impl Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contradiction::NoCandidate(cell) => write!(f, "{cell} has no candidate"),
            Contradiction::NoPlace(digit, unit) => write!(f, "{digit} has no place in {unit}"),
        }
    }
}
