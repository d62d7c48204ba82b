//! Candidates kept the slow, obvious way, to check a solver's claims against.

use super::board::{BLANK, Board, CellName, UnitName, blanks_of};

/// A position, as a person would note it.
#[derive(Clone)]
pub struct Pencil {
    /// An open cell is blank here.
    pub board: Board,
    /// The candidates of each cell, in reading order.
    marks: Vec<Vec<char>>,
}

/// Which singles are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Naked,
    Both,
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

    pub fn candidates(&self, cell: CellName) -> &[char] {
        &self.marks[cell.number()]
    }

    pub fn places(&self, digit: char, unit: UnitName) -> impl Iterator<Item = CellName> {
        unit.cells().into_iter().filter(move |&cell| self.candidates(cell).contains(&digit))
    }

    pub fn strike(&mut self, digit: char, cell: CellName) {
        self.marks[cell.number()].retain(|&mark| mark != digit);
    }

    pub fn place(&mut self, digit: char, cell: CellName) {
        assert!(self.candidates(cell).contains(&digit), "{digit} is no candidate of {cell}");
        for other in cell.units().into_iter().flat_map(UnitName::cells) {
            self.strike(digit, other);
        }
        self.marks[cell.number()] = vec![digit];
        self.board[cell.row][cell.column] = digit;
    }

    /// Whether the rules force this candidate into this open cell.
    fn is_single(&self, digit: char, cell: CellName, rules: Rules) -> bool {
        let has_no_other_place = |unit| self.places(digit, unit).all(|place| place == cell);
        let is_hidden = || cell.units().into_iter().any(has_no_other_place);
        self.candidates(cell).len() == 1 || rules == Rules::Both && is_hidden()
    }

    /// The first in reading order.
    pub fn single(&self, rules: Rules) -> Option<(char, CellName)> {
        let open_cells = blanks_of(&self.board);
        let choices_in = |cell| self.candidates(cell).iter().map(move |&digit| (digit, cell));
        open_cells.flat_map(choices_in).find(|&(digit, cell)| self.is_single(digit, cell, rules))
    }

    /// The position once the rules have stalled.
    pub fn after(&self, rules: Rules) -> Pencil {
        let mut pencil = self.clone();
        while let Some((digit, cell)) = pencil.single(rules) {
            pencil.place(digit, cell);
        }
        pencil
    }

    /// A count that shares nothing with any solver.
    pub fn count_solutions(&self) -> usize {
        let Some(cell) = blanks_of(&self.board).min_by_key(|&cell| self.candidates(cell).len())
        else {
            return 1;
        };
        let count_with = |&digit: &char| {
            let mut next = self.clone();
            next.place(digit, cell);
            next.count_solutions()
        };
        self.candidates(cell).iter().map(count_with).sum()
    }
}
