//! Boards as people see them. The tools and the tests share this; the pastes use none of it.

use std::fmt::{self, Display};

/// LeetCode's form: nine rows of nine cells, each `'1'` to `'9'` or [`BLANK`].
pub type Board = Vec<Vec<char>>;

pub const BLANK: char = '.';

/// No board with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;

pub fn in_rows(cells: &[char]) -> Board {
    cells.chunks(9).map(<[char]>::to_vec).collect()
}

/// Splits a line of cells into rows of nine, and makes up 81 cells with blanks.
pub fn board_of(first_cells: &str) -> Board {
    in_rows(&format!("{first_cells:.<81}").chars().collect::<Vec<_>>())
}

pub fn is_full(board: &Board) -> bool {
    board.iter().flatten().all(|&cell| cell != BLANK)
}

/// The blank cells, in reading order.
pub fn blanks_of(board: &Board) -> impl Iterator<Item = CellName> {
    CellName::all().filter(|cell| cell.on(board) == BLANK)
}

/// A cell's row and column, from 0. Shown from 1, as in `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellName {
    pub row: usize,
    pub column: usize,
}

impl CellName {
    /// In reading order.
    pub fn all() -> impl Iterator<Item = CellName> {
        (0..9).flat_map(|row| UnitName::Row(row).cells())
    }

    /// The cell of this number, from 0 to 80 in reading order.
    pub fn numbered(number: usize) -> CellName {
        CellName { row: number / 9, column: number % 9 }
    }

    pub fn number(self) -> usize {
        9 * self.row + self.column
    }

    /// The cell's row, its column and its box.
    pub fn units(self) -> [UnitName; 3] {
        let CellName { row, column } = self;
        [UnitName::Row(row), UnitName::Column(column), UnitName::Box(row / 3 * 3 + column / 3)]
    }

    pub fn on(self, board: &Board) -> char {
        board[self.row][self.column]
    }
}

impl Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// Numbered from 0, boxes in reading order. Shown from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitName {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl UnitName {
    pub fn all() -> impl Iterator<Item = UnitName> {
        [UnitName::Row, UnitName::Column, UnitName::Box]
            .into_iter()
            .flat_map(|kind| (0..9).map(kind))
    }

    /// The unit of this number, from 0 to 26: first the rows, then the columns, then the boxes.
    pub fn numbered(number: usize) -> UnitName {
        [UnitName::Row, UnitName::Column, UnitName::Box][number / 9](number % 9)
    }

    pub fn number(self) -> usize {
        match self {
            UnitName::Row(n) => n,
            UnitName::Column(n) => 9 + n,
            UnitName::Box(n) => 18 + n,
        }
    }

    pub fn kind(self) -> &'static str {
        ["row", "column", "box"][self.number() / 9]
    }

    pub fn cells(self) -> [CellName; 9] {
        std::array::from_fn(|i| match self {
            UnitName::Row(row) => CellName { row, column: i },
            UnitName::Column(column) => CellName { row: i, column },
            UnitName::Box(n) => CellName { row: n / 3 * 3 + i / 3, column: n % 3 * 3 + i % 3 },
        })
    }
}

impl Display for UnitName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number() % 9 + 1)
    }
}

/// A digit that stands twice in a unit.
pub struct Clash {
    digit: char,
    unit: UnitName,
    pub cells: [CellName; 2],
}

pub fn first_clash(board: &Board) -> Option<Clash> {
    UnitName::all().find_map(|unit| {
        let cells = unit.cells();
        cells.iter().enumerate().find_map(|(i, &cell)| {
            let digit = cell.on(board);
            let twin = cells[i + 1..].iter().find(|twin| digit != BLANK && twin.on(board) == digit);
            Some(Clash { digit, unit, cells: [cell, *twin?] })
        })
    })
}

impl Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Clash { digit, unit, cells: [first, second] } = self;
        write!(f, "{digit} stands twice in {unit}, at {first} and {second}")
    }
}
