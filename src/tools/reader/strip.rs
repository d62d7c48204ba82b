//! A strip is a row or a column. Both may have margins beside them, so the ways to take a board's
//! nine strips from among more are the same for both.

use super::cell::Cell;
use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Strip {
    /// This must be part of a board. The others may be, or may only be a *margin* beside it.
    Filled,
    /// It has only empty fields.
    Empty,
    /// It has only dashes or stars.
    Strokes,
    /// It reads 1 to 9, or 0 to 8.
    Header,
    /// It may be a row that cannot be read, or only a note.
    #[default]
    Damaged,
}

impl Strip {
    pub fn of(cells: &[Cell]) -> Strip {
        let written = || cells.iter().copied().filter(|cell| cell.is_written());
        let counts_from = |first: char, last: char| written().eq((first..=last).map(Cell::Digit));
        if written().next().is_none() {
            Strip::Empty
        } else if written().all(Cell::is_stroke) {
            Strip::Strokes
        } else if counts_from('1', '9') || counts_from('0', '8') {
            Strip::Header
        } else {
            Strip::Filled
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Strip::Empty | Strip::Strokes)
    }
}

/// One way to take nine strips.
#[derive(Clone)]
pub struct Way {
    pub places: [usize; 9],
    /// The strips that it uses up.
    pub span: Range<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    AsWritten,
    /// It takes some blank strips among the nine for rules. A board is never read so. But a text
    /// that may be meant so must not be read in another way without good reason.
    Ruled,
    /// It takes the first of the last nine strips for a margin, and supplies a blank one at the
    /// end. A spreadsheet does not save a last row or column that is blank.
    CutShort,
}

/// No way spans more strips than the one with a rule under each.
pub const WIDEST: usize = 17;

/// All the ways whose span holds the strip at `place`.
pub fn ways_through(place: usize, strips: &[Strip]) -> Vec<Way> {
    let mut ways = Vec::new();
    for start in (0..=place).rev().take(WIDEST) {
        ways.extend(ways_from(start, strips));
    }
    ways.retain(|way| way.span.end > place);
    ways
}

/// All the ways whose span begins at `start`.
pub fn ways_from(start: usize, strips: &[Strip]) -> Vec<Way> {
    let is_blank = |offset: usize| strips.get(start + offset).is_some_and(|it| it.is_blank());
    let mut ways = Vec::new();
    // `offset` says how far from the start each of the nine lies.
    let mut add = |kind: Kind, length: usize, offset: fn(usize) -> usize| {
        if start + length <= strips.len() {
            let places = std::array::from_fn(|index| start + offset(index));
            ways.push(Way { places, span: start..start + length, kind });
        }
    };
    add(Kind::AsWritten, 9, |index| index);
    if start + 9 == strips.len() && strips[start] != Strip::Filled {
        add(Kind::CutShort, 9, |index| index + 1);
    }
    // Rules may lie under the bands, singly or in pairs, or under each strip.
    if [3, 7].into_iter().all(is_blank) {
        add(Kind::Ruled, 11, |index| index + index / 3);
    }
    if [3, 4, 8, 9].into_iter().all(is_blank) {
        add(Kind::Ruled, 13, |index| index + index / 3 * 2);
    }
    if (1..WIDEST).step_by(2).all(is_blank) {
        add(Kind::Ruled, WIDEST, |index| 2 * index);
    }
    // Markdown has a rule under the first row of a table.
    if strips[start..].starts_with(&[Strip::Filled, Strip::Strokes]) {
        add(Kind::Ruled, 10, |index| index + index.min(1));
    }
    ways
}
