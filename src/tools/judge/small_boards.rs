//! Boards with so few blanks that a failure on them can be traced by eye.

use super::trials::{Kind, Trial};
use crate::common::board::{BLANK, Board, CellName, board_of, in_rows};
use crate::common::known::{self, Solutions};
use crate::common::{approach::second_opinion, random::Random};

/// The blanks that are cut out of the solution to LeetCode's example. Each mistake of a plain
/// backtracker first shows on its own board, whether the digits are tried upwards or downwards.
const TINY: [(&str, &str); 7] = [
    ("one-blank", "r5c5"),
    ("one-and-nine", "r4c6 r6c4"),
    ("every-box", "r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9"),
    // Each of these three cannot be settled by the other two kinds of unit alone.
    ("row-rule", "r1c1 r2c1 r1c6 r2c6"),
    ("column-rule", "r1c1 r1c2 r1c3"),
    ("box-rule", "r1c3 r1c7 r4c3 r4c7 r5c5 r5c9 r8c5 r8c9"),
    // In reading order, a digit that fits at first turns out wrong later.
    ("first-undo", "r1c3 r1c6 r1c9 r2c5 r2c9 r3c3 r3c6 r4c2"),
];

/// What a search needs, from the least to the most. The last has a guess that proves wrong only
/// after several singles.
const FOR_A_SEARCH: [(&str, &str); 3] = [
    (
        "hidden-single",
        ".41.82.362.6.438.1.837612.4479328615638415..2125697348864139527317256489..2874163",
    ),
    (
        "first-guess",
        "35968472148.2.5369.6.93.54891572648373485921682614397567.39.854.435.869.59846.13.",
    ),
    (
        "late-dead-end",
        "715..984.49218..7583654712994871.53.357.94.18261835497689471.5.123958764574...981",
    ),
];

/// The four blanks could swap their digits, but for the last cell of each of their boxes.
const LAST_OF_EACH_BOX: &str =
    ".34.56798578349162961782345.49.38576357964821682571934413827659825693417796415283";

/// A mistake may show only with some digits in some cells, so each board comes this many times
/// more, with its digits, rows and columns shuffled.
const DISGUISES: usize = 100;

pub fn tiny() -> Vec<Trial> {
    let trial = |(name, blanks)| proper(name, Kind::Tiny, example_without(blanks));
    TINY.map(trial).into()
}

pub fn for_a_search() -> Vec<Trial> {
    let trial = |(name, cells)| proper(name, Kind::Small, board_of(cells));
    FOR_A_SEARCH.map(trial).into()
}

/// Those that need no search come first, so that a failure on a later one tells something.
pub fn all() -> Vec<Trial> {
    let mut random = Random(37);
    let tiny = tiny();
    let mut trials = tiny.clone();
    for trial in &tiny {
        trials.extend(disguises(trial, &mut random));
    }
    trials.extend(box_scans());
    for trial in for_a_search() {
        let disguised = disguises(&trial, &mut random);
        trials.push(trial);
        trials.extend(disguised);
    }
    trials
}

fn disguises(trial: &Trial, random: &mut Random) -> Vec<Trial> {
    (0..DISGUISES).map(|_| unnamed(random.shuffle()(&trial.puzzle))).collect()
}

/// The solution to LeetCode's example, with the named cells blank.
pub fn example_without(blanks: &str) -> Board {
    let mut board = known::solution("leetcode-example");
    for cell in CellName::all().filter(|cell| blanks.contains(&cell.to_string())) {
        board[cell.row][cell.column] = BLANK;
    }
    board
}

/// Boards that catch a scan of a box which skips one cell. A random disguise would scatter the
/// four cells that matter. So every box is turned alike, until they have been in all nine places.
/// Each board also comes with its digits reversed, for a search that tries them downwards.
fn box_scans() -> Vec<Trial> {
    let board = board_of(LAST_OF_EACH_BOX);
    let turned = |index: usize, steps: usize| index / 3 * 3 + (index + steps) % 3;
    let reversed = |symbol: char| symbol.to_digit(10).and_then(|d| char::from_digit(10 - d, 10));
    let mut trials = Vec::new();
    for place in 0..9 {
        let symbol =
            |cell: CellName| board[turned(cell.row, place / 3)][turned(cell.column, place % 3)];
        let upwards: Vec<char> = CellName::all().map(symbol).collect();
        let downwards: Vec<char> = upwards.iter().map(|&s| reversed(s).unwrap_or(BLANK)).collect();
        trials.extend([unnamed(in_rows(&upwards)), unnamed(in_rows(&downwards))]);
    }
    trials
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
