//! Boards with so few blanks that a failure on them can be traced by eye: those of the ladder, the
//! same in disguise, and some that catch a box rule which is nearly right.

use super::ladder::{FOR_A_SEARCH, Rung, TINY};
use super::trial::{Kind, Trial};
use crate::common::board::{BLANK, Board, CellName, board_of, in_rows};
use crate::common::known::{Solutions, example_without};
use crate::common::{approach::second_opinion, random::Random};

/// A mistake may show only with some digits in some cells, so each board comes this many times
/// more, with its digits, rows and columns shuffled.
const DISGUISES: usize = 100;

/// Those that need no search come first, so that a failure on a later one tells something.
pub fn all() -> Vec<Trial> {
    let mut random = Random(37);
    let mut disguises = |rung: &Rung| -> Vec<Trial> {
        let puzzle = (rung.puzzle)();
        (0..DISGUISES).map(|_| unnamed(random.shuffle()(&puzzle))).collect()
    };
    let mut trials = Vec::from(TINY.map(|rung| proper(rung.name, Kind::Tiny, (rung.puzzle)())));
    trials.extend(TINY.iter().flat_map(&mut disguises));
    for puzzle in for_a_skipped_cell().chain(for_skipped_boxes()) {
        // Of the two digits that could swap, a search takes the wrong one first on one of these.
        trials.extend([unnamed(with_digits_reversed(&puzzle)), unnamed(puzzle)]);
    }
    for rung in &FOR_A_SEARCH {
        trials.push(proper(rung.name, Kind::Small, (rung.puzzle)()));
        trials.extend(disguises(rung));
    }
    trials
}

/// Catches a scan of a box that skips one cell. The four blanks could swap their digits, but for
/// the last cell of each of their boxes. A random disguise would scatter those cells, so every box
/// is turned alike, until they have been in all nine places.
fn for_a_skipped_cell() -> impl Iterator<Item = Board> {
    let board = board_of(
        ".34.56798578349162961782345.49.38576357964821682571934413827659825693417796415283",
    );
    let turned = |index: usize, steps: usize| index / 3 * 3 + (index + steps) % 3;
    (0..9).map(move |place| {
        drawn(|cell| board[turned(cell.row, place / 3)][turned(cell.column, place % 3)])
    })
}

/// Catches a solver that checks only three boxes, one in each band and stack. The six blanks lie
/// in the other six boxes, and could swap their digits but for those. There are six ways to pick
/// the three boxes, one for each order of the bands.
fn for_skipped_boxes() -> impl Iterator<Item = Board> {
    let board = example_without("r2c3 r2c7 r6c3 r6c5 r7c5 r7c7");
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    orders
        .into_iter()
        .map(move |bands| drawn(|cell| board[3 * bands[cell.row / 3] + cell.row % 3][cell.column]))
}

fn with_digits_reversed(board: &Board) -> Board {
    let reversed = |digit: u32| char::from_digit(10 - digit, 10);
    drawn(|cell| cell.on(board).to_digit(10).and_then(reversed).unwrap_or(BLANK))
}

fn drawn(symbol_at: impl Fn(CellName) -> char) -> Board {
    in_rows(&CellName::all().map(symbol_at).collect::<Vec<char>>())
}

/// A disguised board can fail for another reason than the one that it was made for, so it does
/// not bear that board's name.
fn unnamed(puzzle: Board) -> Trial {
    proper("a small board", Kind::Disguised, puzzle)
}

fn proper(name: &str, kind: Kind, puzzle: Board) -> Trial {
    let solution = second_opinion(&puzzle).expect("every small board has a solution");
    Trial { name: name.into(), kind, puzzle, solutions: Solutions::One(solution) }
}
