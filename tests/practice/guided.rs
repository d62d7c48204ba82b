// The guided track. Replace each `todo!()`, from the top down, and after each one run
//
//     cargo test --test guided
//
// Keep the types and the signatures. You may add helpers of your own. When it is finished, this
// whole file can be pasted into LeetCode's Rust editor.
//
// THE IDEA
// Note in each cell the digits that it can still hold, and fill in whatever those notes force.
// When nothing is forced, make a guess on a copy, so that a wrong guess can be thrown away.
//
// THE WORDS
//   unit       A row, a column or a 3 by 3 box. Its nine cells need all nine digits.
//   peers      The 20 other cells that share a unit with a cell.
//   given      A digit that is on the board from the start.
//   open cell  A cell with no digit placed in it yet.
//   candidate  A digit that a cell can still hold. To strike a candidate is to rule it out.
//   position   The candidates of all the cells at one moment.
//   dead end   A position that is seen to have no solution. What shows it is a contradiction:
//              a cell with no candidate, or a digit with no place in some unit.
//
// The code counts from 0, and the names in messages from 1. So `r1c3`, the cell in row 1 and
// column 3, is cell 2, and "row 1" is unit 0.

#[cfg(test)]
use super::Solution; // This is for your editor. It does nothing on LeetCode, so leave it in.

/// A digit, from 1 to 9.
type Digit = u8;
/// A cell, numbered from 0 to 80 in reading order. Its number is `9 * row + column`.
type Cell = usize;
/// A unit. The rows are numbered 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
type Unit = usize;

// ---- Stage 1: digit sets -------------------------------------------------------------------

/// A set of digits in one integer: bit `d` is on when the digit `d` is in the set. Bit 0 is not
/// used. This is the set {2, 3, 7}:
///
/// ```text
/// digit  9 8 7 6 5 4 3 2 1 -
/// bit    0 0 1 0 0 0 1 1 0 0
/// ```
#[derive(Clone, Copy, PartialEq)]
struct DigitSet(u16);

impl DigitSet {
    const EMPTY: DigitSet = DigitSet(0);
    const ALL: DigitSet = DigitSet(0b11_1111_1110);

    /// The set that holds this digit and no other.
    fn only(digit: Digit) -> DigitSet {
        todo!()
    }

    /// The digits that are in either set.
    fn union(self, other: DigitSet) -> DigitSet {
        todo!()
    }

    /// The digits that are in both sets.
    fn intersection(self, other: DigitSet) -> DigitSet {
        todo!()
    }

    /// The digits of this set that are not in the other.
    fn difference(self, other: DigitSet) -> DigitSet {
        todo!()
    }

    /// Takes the digit out of the set. If it is not in the set, nothing changes.
    fn remove(&mut self, digit: Digit) {
        todo!()
    }

    /// How many digits the set holds.
    fn len(self) -> u32 {
        todo!()
    }

    /// The lowest digit of the set. It is never asked of an empty set.
    fn lowest(self) -> Digit {
        todo!()
    }
}

// ---- Stage 2: cells and units --------------------------------------------------------------

/// The row, the column and the box of a cell. The boxes are numbered in reading order, so
/// cell 15, which lies in the top right box, has the units 1, 15 and 20.
fn units_of(cell: Cell) -> [Unit; 3] {
    todo!()
}

/// The nine cells of a unit, in any order.
fn cells_of(unit: Unit) -> [Cell; 9] {
    todo!()
}

// ---- Stage 3: peer elimination -------------------------------------------------------------

/// A position is small and `Copy`, so a plain assignment takes a snapshot of it.
#[derive(Clone, Copy)]
struct Position {
    /// A set of digits for each cell. A filled cell keeps its own digit as its only candidate.
    candidates: [DigitSet; 81],
    /// True until `place` fills the cell. Having one candidate left is not yet being filled.
    is_open: [bool; 81],
}

/// The rules return this as an error when they find that a position is a dead end.
struct Contradiction {
    /// The units to blame: those of a cell with no candidate, or the one that lacks a digit.
    units: Vec<Unit>,
}

impl Position {
    /// Strikes the digit from all the peers of the cell, even from those that are filled. It may
    /// strike it from the cell itself too. It changes nothing else, and fills no cell.
    fn eliminate_from_peers(&mut self, cell: Cell, digit: Digit) {
        todo!()
    }

    /// Fills an open cell. Afterwards the digit is its only candidate, and no peer has that
    /// candidate. Every given, single and guess will be placed through here.
    fn place(&mut self, cell: Cell, digit: Digit) {
        todo!()
    }

    // ---- Stage 4: the givens, and the way back to a board ----------------------------------

    /// The position in which the givens are placed, and nothing else is struck. Returns `None` if
    /// the board is not 9 by 9 cells of `1` to `9` and `.`.
    ///
    /// Two equal givens in one unit need no check. It is enough that one of them is left with no
    /// candidate, because the next stage reports that.
    fn from_givens(board: &[Vec<char>]) -> Option<Position> {
        todo!()
    }

    /// Writes the digits of a solved position to the board, as the characters `1` to `9`.
    fn write_to(&self, board: &mut [Vec<char>]) {
        todo!()
    }

    // ---- Stage 5: naked singles ------------------------------------------------------------

    /// A naked single is an open cell with one candidate, which it must therefore take. Places
    /// at least one if there are any, and returns whether it did. Mind that to place one may
    /// strike the last candidate of another.
    ///
    /// A cell with no candidate is a contradiction, even if it is filled. Its three units are to
    /// blame. So `Ok(false)` says that there is no naked single, and no such cell.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        todo!()
    }

    // ---- Stage 6: hidden singles -----------------------------------------------------------

    /// The digits that are a candidate in exactly one cell of the unit, be it open or filled.
    /// A digit that is a candidate in none is a contradiction, for which this unit is to blame.
    fn digits_with_one_place(&self, unit: Unit) -> Result<DigitSet, Contradiction> {
        todo!()
    }

    /// A hidden single is a digit whose one place in some unit is an open cell, where it must
    /// therefore go. Places at least one if there are any, and returns whether it did.
    ///
    /// `Ok(false)` says that no unit has a hidden single, or a digit with no place. If two digits
    /// both need one cell, place either: the other then has no place, and a later call says so.
    fn place_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        todo!()
    }

    // ---- Stage 7: propagation --------------------------------------------------------------

    /// Places singles of both kinds until none is left, or until a contradiction shows.
    fn propagate(&mut self) -> Result<(), Contradiction> {
        todo!()
    }

    // ---- Stage 8: guessing on a stack, and stage 9: counting dead ends ---------------------

    /// How good a place to guess the cell is. Lower is better, and any scale will do.
    ///
    /// Stage 8: fewer candidates give a lower score. Ignore `dead_ends` for now.
    ///
    /// Stage 9: `dead_ends` has a count for each unit. The scores must rank the cells as this
    /// fraction does: the number of candidates, over 1 + the counts of the cell's three units.
    /// So 2/3 must score lower than 3/3, and higher than 2/9. Whole numbers drop the fraction when
    /// they are divided, and the counts can run into the thousands, so choose a large scale.
    fn score(&self, cell: Cell, dead_ends: &[u32; 27]) -> u32 {
        todo!()
    }

    /// An open cell with the lowest score, or `None` if no cell is open.
    fn choose_cell(&self, dead_ends: &[u32; 27]) -> Option<Cell> {
        todo!()
    }
}

/// A solved position that can be reached from `start`, or `None` if there is none.
///
/// Stage 8: every position goes through `propagate`. Where that stalls, the search guesses at the
/// cell that `choose_cell` names. Either the cell holds the guessed digit or it does not, and the
/// case that is not tried at once waits on a stack. All the counts can be 0 for now.
///
/// Stage 9: `choose_cell` is told how often each unit has been blamed for a contradiction since
/// the search began. Backtracking takes nothing off these counts.
fn search(start: Position) -> Option<Position> {
    todo!()
}

impl Solution {
    /// Fills `board` with a solution. A board that has none, or that is not 9 by 9 cells of
    /// `1` to `9` and `.`, is left untouched.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        todo!()
    }
}
