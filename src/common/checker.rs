//! Holds an answer to the rules of Sudoku. It shares no code with the solver.

use super::board::{BLANK, Board, CellName, first_clash};

/// The first rule that an answer breaks, and the cells that break it.
#[derive(Debug, PartialEq)]
pub struct Fault {
    pub rule: String,
    pub cells: Vec<CellName>,
}

/// Accepts any valid completion of `puzzle`.
pub fn check_solved(puzzle: &Board, answer: &Board) -> Result<(), Fault> {
    check_shape(answer)?;
    check_cells(
        |cell| cell.on(puzzle) != BLANK && cell.on(answer) != cell.on(puzzle),
        |cell| format!("a given was changed: {cell} held {}", cell.on(puzzle)),
    )?;
    check_cells(|cell| cell.on(answer) == BLANK, |cell| format!("a cell was left blank: {cell}"))?;
    check_cells(
        |cell| !matches!(cell.on(answer), '1'..='9'),
        |cell| format!("{cell} holds {:?}, which is not a digit from '1' to '9'", cell.on(answer)),
    )?;
    match first_clash(answer) {
        Some(clash) => Err(Fault { rule: clash.to_string(), cells: clash.cells.to_vec() }),
        None => Ok(()),
    }
}

/// For a puzzle that has no solution.
pub fn check_untouched(puzzle: &Board, answer: &Board) -> Result<(), Fault> {
    check_shape(answer)?;
    check_cells(
        |cell| cell.on(answer) != cell.on(puzzle),
        |cell| format!("{cell} was changed, but a board with no solution must be left untouched"),
    )
}

pub fn check_shape(answer: &Board) -> Result<(), Fault> {
    let change = match answer.iter().position(|row| row.len() != 9) {
        _ if answer.len() != 9 => format!("the board has {} rows", answer.len()),
        Some(row) => format!("row {} has {} cells", row + 1, answer[row].len()),
        None => return Ok(()),
    };
    Err(Fault { rule: format!("the shape was changed: {change}, not 9"), cells: Vec::new() })
}

fn check_cells(
    offends: impl Fn(CellName) -> bool,
    describe: impl Fn(CellName) -> String,
) -> Result<(), Fault> {
    let cells: Vec<CellName> = CellName::all().filter(|&cell| offends(cell)).collect();
    match cells.first() {
        Some(&first) => Err(Fault { rule: describe(first), cells }),
        None => Ok(()),
    }
}
