//! Candidates kept the slow, obvious way, to check the solver's claims against.

use crate::tools::board::{BLANK, Board, CellName, Unit};

#[derive(Clone)]
pub struct Pencil {
    pub board: Board,
    marks: Vec<Vec<Vec<char>>>,
}

impl Pencil {
    pub fn new(puzzle: &Board) -> Pencil {
        let marks = vec![vec![('1'..='9').collect(); 9]; 9];
        let mut pencil = Pencil { board: puzzle.clone(), marks };
        for cell in CellName::all().filter(|cell| cell.on(puzzle) != BLANK) {
            pencil.place(cell.on(puzzle), cell);
        }
        pencil
    }

    pub fn candidates(&self, cell: CellName) -> &[char] {
        &self.marks[cell.row][cell.column]
    }

    pub fn places(&self, digit: char, unit: Unit) -> Vec<CellName> {
        unit.cells().into_iter().filter(|&cell| self.candidates(cell).contains(&digit)).collect()
    }

    pub fn strike(&mut self, digit: char, cell: CellName) {
        self.marks[cell.row][cell.column].retain(|&mark| mark != digit);
    }

    pub fn place(&mut self, digit: char, cell: CellName) {
        assert!(self.candidates(cell).contains(&digit), "{digit} is no candidate of {cell}");
        for unit in Unit::all().filter(|unit| unit.cells().contains(&cell)) {
            unit.cells().into_iter().for_each(|peer| self.strike(digit, peer));
        }
        self.marks[cell.row][cell.column] = vec![digit];
        self.board[cell.row][cell.column] = digit;
    }

    /// Some naked or hidden single that is not yet placed.
    pub fn single(&self) -> Option<(char, CellName)> {
        let naked = CellName::all().filter_map(|cell| match self.candidates(cell) {
            &[digit] => Some((digit, cell)),
            _ => None,
        });
        let hidden = Unit::all().flat_map(|unit| {
            ('1'..='9').filter_map(move |digit| match self.places(digit, unit)[..] {
                [cell] => Some((digit, cell)),
                _ => None,
            })
        });
        naked.chain(hidden).find(|(_, cell)| cell.on(&self.board) == BLANK)
    }
}
