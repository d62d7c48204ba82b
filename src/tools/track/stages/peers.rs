//! Stage 3: peer elimination.

use crate::common::board::CellName;
use crate::common::pencil::Pencil;
use crate::tools::track::cases::{self, Case, Note, another, digit_for, narrowed};
use crate::tools::track::flaw::{Flaw, compare};
use crate::tools::track::learner::{Call, Learner, take_position, value_of};

pub fn eliminate_from_peers(learner: &mut Learner) -> Result<(), Flaw> {
    try_every_cell(learner, "eliminate_from_peers", |expected, came, digit, cell| {
        // The helper may strike the digit from the cell itself, or leave it. Both pass.
        if !came.candidates(cell).contains(&digit) {
            expected.strike(digit, cell);
        }
    })
}

pub fn place(learner: &mut Learner) -> Result<(), Flaw> {
    try_every_cell(learner, "place", |expected, _, digit, cell| {
        expected.marks[cell.number()] = vec![digit];
        expected.board[cell.row][cell.column] = digit;
    })
}

/// Both helpers strike the digit from the peers. `expect_of_the_cell` adds what each must do to
/// the cell itself.
fn try_every_cell(
    learner: &mut Learner,
    helper: &'static str,
    expect_of_the_cell: fn(&mut Pencil, &Pencil, char, CellName),
) -> Result<(), Flaw> {
    for cell in CellName::all() {
        let (number, digit) = (cell.number(), digit_for(cell.row + cell.column + 4));
        cases::try_all(cases_around(cell, digit), |before| {
            let rest = format!("({number}, {digit}), where cell {number} is {cell}");
            let call = Call::on(before, helper, &rest).with(&[number as u64, value_of(digit)]);
            let came = take_position(&mut learner.make(&call)?);
            let mut expected = before.clone();
            expected.strike_from_peers(digit, cell);
            expect_of_the_cell(&mut expected, &came, digit, cell);
            compare(learner, &call, &expected, &came)
        })?;
    }
    Ok(())
}

/// An empty board. And then a peer that lacks the digit already, one that is left with a single,
/// and one that is filled with the same digit, as when two givens clash.
fn cases_around(cell: CellName, digit: char) -> Vec<Case> {
    let peer = CellName { column: (cell.column + 4) % 9, ..cell };
    let mut cases = vec![Vec::new()];
    if cell.row == cell.column {
        cases.push(vec![Note::Struck(digit, peer)]);
        cases.push(narrowed(peer, &[digit, another(digit)]));
        cases.push(vec![Note::Placed(digit, peer)]);
    }
    cases
}
