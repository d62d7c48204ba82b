//! A strip is a row or a column, together with whatever margin it has.

use super::cell::RawCell;

/// A spreadsheet can have thousands of empty fields beside a board. They are only counted, so that
/// a look at a wide strip takes no longer than a look at a narrow one.
#[derive(Clone)]
pub struct Strip {
    empty_before: usize,
    /// From the first cell that is no empty field to the last.
    middle: Vec<RawCell>,
    empty_after: usize,
}

impl Strip {
    pub fn new(cells: &[RawCell]) -> Strip {
        let is_empty = |cell: &&RawCell| **cell == RawCell::EmptyField;
        let empty_before = cells.iter().take_while(is_empty).count();
        let empty_after = cells[empty_before..].iter().rev().take_while(is_empty).count();
        let middle = cells[empty_before..cells.len() - empty_after].to_vec();
        Strip { empty_before, middle, empty_after }
    }

    pub fn length(&self) -> usize {
        self.empty_before + self.middle.len() + self.empty_after
    }

    /// Whatever lies beyond the strip's end counts as an empty field.
    pub fn cell(&self, index: usize) -> RawCell {
        let in_middle = index.checked_sub(self.empty_before).and_then(|at| self.middle.get(at));
        in_middle.copied().unwrap_or(RawCell::EmptyField)
    }

    /// The cells that are no empty fields, each with its index.
    pub fn written(&self) -> impl Iterator<Item = (usize, RawCell)> {
        let cells = (self.empty_before..).zip(self.middle.iter().copied());
        cells.filter(|&(_, cell)| cell != RawCell::EmptyField)
    }

    /// A row has nine cells, perhaps a tenth that numbers it, and any margin of empty fields.
    pub fn fits_a_row(&self) -> bool {
        self.length() >= 9 && self.middle.len() <= 10
    }

    /// A strip of empty fields, dashes or stars may belong to the board, or only lie beside it.
    pub fn is_empty(&self) -> bool {
        self.written().all(|(_, cell)| cell.is_stroke())
    }

    /// Such as the header `1 2 3 4 5 6 7 8 9`, or an empty row of a spreadsheet.
    pub fn may_be_a_margin(&self) -> bool {
        self.is_empty() || self.only_counts()
    }

    pub fn is_full(&self) -> bool {
        self.middle.len() >= 9 && self.middle.iter().all(|cell| cell.is_given())
    }

    pub fn has_strokes(&self) -> bool {
        self.middle.iter().any(|cell| cell.is_stroke())
    }

    pub fn has(&self, cell: RawCell) -> bool {
        self.middle.contains(&cell)
    }

    /// Whether the strip reads 1 to 9, 0 to 8, or A to I.
    pub fn only_counts(&self) -> bool {
        let cells = || self.middle.iter().copied();
        cells().eq((1..=9).map(RawCell::Given))
            || cells().eq([RawCell::Zero].into_iter().chain((1..=8).map(RawCell::Given)))
            || cells().eq(('A'..='I').map(RawCell::Letter))
            || cells().eq(('a'..='i').map(RawCell::Letter))
    }
}
