//! Stage 4: the givens, and the way back to a board.

use crate::common::board::{Board, CellName, board_of};
use crate::common::pencil::{Pencil, Rules};
use crate::common::{checker, known};
use crate::tools::track::cases::digit_for;
use crate::tools::track::flaw::{Flaw, compare};
use crate::tools::track::learner::{Call, Learner, take_position};
use crate::tools::track::picture::Picture;

pub fn from_givens(learner: &mut Learner) -> Result<(), Flaw> {
    let one_given = |cell: CellName| board_with(cell, digit_for(cell.row + cell.column));
    let mut boards = vec![board_of("")];
    boards.extend(CellName::all().map(one_given));
    boards.extend([board_of("12"), board_of("12345678"), known::puzzle("leetcode-example")]);
    for board in boards {
        start_of(learner, &board)?;
    }

    for (board, flaw) in malformed() {
        if let (call, Some(_)) = set_up(learner, &board)? {
            return Err(learner.wrong(&call, format!("None, because {flaw}"), "Some(position)"));
        }
    }

    match set_up(learner, &board_of("5...5"))? {
        (call, Some(came)) if came.contradictions(Rules::Naked).is_empty() => {
            let expected = "one of the two 5s is left with no candidate, or else None";
            let flaw = learner.wrong(&call, expected, "every cell has a candidate");
            Err(flaw.showing(Picture::of_position("Came", &came)))
        }
        _ => Ok(()),
    }
}

pub fn write_to(learner: &mut Learner) -> Result<(), Flaw> {
    let solution = known::solution("leetcode-example");
    for board in [board_of(""), known::puzzle("leetcode-example")] {
        let call = Call::on(&Pencil::new(&solution), "write_to", "(board)").with_board(&board);
        let came = learner.make(&call)?.take_board();
        if let Err(fault) = checker::check_solved(&solution, &came) {
            let cell = fault.cells.first();
            let holds = |board, cell: &CellName| format!("{cell} holds {:?}", cell.on(board));
            let expected = cell.map_or("9 rows of 9 cells".into(), |cell| holds(&solution, cell));
            return Err(learner
                .wrong(&call, expected, cell.map_or(fault.rule.clone(), |cell| holds(&came, cell)))
                .showing(Picture::of_board("Expected", &solution))
                .showing(Picture::of_board("Came", &came)));
        }
    }
    Ok(())
}

/// The position that the learner's code makes of a board whose givens do not clash.
pub fn start_of(learner: &mut Learner, board: &Board) -> Result<Pencil, Flaw> {
    let (call, came) = set_up(learner, board)?;
    let came = came.ok_or_else(|| learner.wrong(&call, "Some(position)", "None"))?;
    compare(learner, &call, &Pencil::new(board), &came)?;
    Ok(came)
}

fn set_up(learner: &mut Learner, board: &Board) -> Result<(Call, Option<Pencil>), Flaw> {
    let call = Call::new("from_givens", "Position::from_givens(board)".into()).with_board(board);
    let mut reply = learner.make(&call)?;
    let position = (!reply.is_used_up()).then(|| take_position(&mut reply));
    Ok((call, position))
}

/// Boards that are not 9 by 9 cells of `1` to `9` and `.`, and what is wrong with each.
pub fn malformed() -> Vec<(Board, String)> {
    let mut boards = Vec::new();
    for length in [8, 10, 0] {
        boards.push((vec![vec!['.'; 9]; length], format!("the board has {length} rows")));
        for row in [0, 8] {
            let mut board = board_of("");
            board[row] = vec!['.'; length];
            boards.push((board, format!("row {} has {length} cells", row + 1)));
        }
    }
    let cell = CellName::numbered(80);
    for symbol in ['0', ':', 'x'] {
        boards.push((board_with(cell, symbol), format!("{cell} holds {symbol:?}")));
    }
    let flaw = format!("{cell} holds 'Ĵ', which `as u8` would cut down to the code of '4'");
    boards.push((board_with(cell, 'Ĵ'), flaw));
    boards
}

fn board_with(cell: CellName, symbol: char) -> Board {
    let mut board = board_of("");
    board[cell.row][cell.column] = symbol;
    board
}
