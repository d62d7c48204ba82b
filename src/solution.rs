// LeetCode 37, Sudoku Solver. Paste this whole file into the Rust editor.
//
// THE IDEA
// Solve the board as a person does on paper. Note in each cell the digits that it can still
// hold, and fill in whatever those notes force. When nothing is forced, make a guess on a copy
// of the board, so that a wrong guess can simply be thrown away.
//
// THE WORDS
//   unit         A row, a column or a 3 by 3 box. Its nine cells need all nine digits.
//   peers        The 20 other cells that share a unit with a cell.
//   given        A digit that is on the board from the start.
//   open cell    A cell with no digit placed in it yet.
//   candidate    A digit that a cell can still hold. To strike a candidate is to rule it out.
//   place        A digit's places in a unit are the cells there that can still hold it.
//   position     The candidates of all the cells at one moment.
//   dead end     A position that is seen to have no solution. What shows it is a contradiction:
//                a cell with no candidate, or a digit with no place in some unit.
//   alternative  What is left to try if a guess is wrong: the position with that candidate struck.
//
// THE RULES
//   1. Peer elimination  A digit that is placed in a cell is struck from the cell's peers.
//   2. Naked single      A cell with one candidate left takes that digit.
//   3. Hidden single     A digit with one place left in a unit goes there.
//
// WHAT THIS ADDS
// A simpler solver only guesses at the cell with the fewest candidates. This one also keeps its
// candidates up to date, finds hidden singles, and learns from its dead ends where to guess next.
//
// THE COST
// There are at most 9^n ways to fill n open cells. A guess and its alternative share those ways out
// between them, so the time is O(9^n) at worst. But the rules leave most puzzles only a few
// guesses. The space is O(n): one saved position for each guess in force.

impl Solution {
    /// Fills `board` with a solution. A board that has none, or that is not 9 by 9 cells of
    /// `1` to `9` and `.`, is left untouched.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let Some(start) = Position::from_givens(board) else {
            return;
        };
        if let Some(solution) = search(start) {
            solution.write_to(board);
        }
    }
}

/// A digit, from 1 to 9.
type Digit = u8;
/// A cell, numbered from 0 to 80 in reading order. Its number is `9 * row + column`.
type Cell = usize;
/// A unit. The rows are numbered 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
type Unit = usize;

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

// ---- Guess and backtrack -------------------------------------------------------------------

/// A depth-first search. The stack holds the positions that are still to be explored, and
/// every solution can be reached from one of them. So an empty stack proves that there is none.
fn search(start: Position) -> Option<Position> {
    let mut stack = vec![start];
    // How many dead ends each unit has been blamed for. These counts are no part of a position,
    // so they survive backtracking, and they steer later guesses to where the trouble is.
    let mut dead_ends = [0; 27];

    while let Some(mut position) = stack.pop() {
        if let Err(contradiction) = position.propagate() {
            for unit in contradiction.units {
                dead_ends[unit] += 1;
            }
            // To backtrack is just to drop this position. The next one to try is on the stack.
            continue;
        }
        let Some(cell) = position.choose_cell(&dead_ends) else {
            // No cell is open, so the board is solved.
            return Some(position);
        };

        // Either the cell holds this digit or it does not, so the two positions below lose no
        // solution. Each has fewer candidates than this one, so the search must come to an end.
        let digit = position.candidates[cell].lowest();
        let mut guess = position;
        guess.place(cell, digit);
        let mut alternative = position;
        alternative.candidates[cell].remove(digit);

        // The guess goes on top, so it is explored first. If nothing comes of it, the alternative
        // is popped like any other position: the rules run on it, and it chooses a cell afresh.
        stack.push(alternative);
        stack.push(guess);
    }
    None
}

impl Position {
    // ---- Propagation -----------------------------------------------------------------------

    /// Applies the rules until they place nothing more, because one digit often forces the
    /// next. Textbooks call this constraint propagation.
    fn propagate(&mut self) -> Result<(), Contradiction> {
        let mut placed_any = true;
        while placed_any {
            // Each call scans the whole board once, and `?` passes a contradiction up. Hidden
            // singles cost more to find, so `||` looks for them only if there was no naked one.
            placed_any = self.place_naked_singles()? || self.place_hidden_singles()?;
        }
        Ok(())
    }

    // ---- Candidate set-up, and the way back to a board -------------------------------------

    /// Starts with every digit possible in every cell, then places the givens one by one.
    /// Returns `None` if the board is malformed.
    ///
    /// Two equal givens in one unit need no check of their own. Placing the second strikes the
    /// only candidate of the first, and `propagate` reports a cell with no candidate.
    fn from_givens(board: &[Vec<char>]) -> Option<Position> {
        if board.len() != 9 || board.iter().any(|row| row.len() != 9) {
            return None;
        }
        let mut position = Position { candidates: [DigitSet::ALL; 81], is_open: [true; 81] };
        for cell in 0..81 {
            let symbol = board[cell / 9][cell % 9];
            match symbol {
                // `b'0'` is the character code of 0, so this turns '7' into 7.
                '1'..='9' => position.place(cell, symbol as u8 - b'0'),
                '.' => {}
                _ => return None,
            }
        }
        Some(position)
    }

    /// Copies a solved position to the board. Each cell's only candidate is its digit.
    fn write_to(&self, board: &mut [Vec<char>]) {
        for cell in 0..81 {
            let digit = self.candidates[cell].lowest();
            board[cell / 9][cell % 9] = char::from(b'0' + digit);
        }
    }

    // ---- Rule 1: peer elimination ----------------------------------------------------------

    /// Fills an open cell. Givens, singles and guesses all come through here, so a placed digit is
    /// never a candidate of a peer. That is why a full board with no contradiction is right.
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.eliminate_from_peers(cell, digit);
        self.candidates[cell] = DigitSet::only(digit);
        self.is_open[cell] = false;
    }

    /// Strikes the digit from the cell's three units: from its peers, and from the cell itself,
    /// which `place` fills straight afterwards. Any single that this leaves waits for a scan.
    fn eliminate_from_peers(&mut self, cell: Cell, digit: Digit) {
        for unit in units_of(cell) {
            for other in cells_of(unit) {
                self.candidates[other].remove(digit);
            }
        }
    }

    // ---- Rule 2: naked singles -------------------------------------------------------------

    /// Every cell needs a digit. So a cell with one candidate must take it, and a cell with
    /// none is a contradiction, even a filled one. Returns whether a digit was placed.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed_any = false;
        for cell in 0..81 {
            let candidates = self.candidates[cell];
            if candidates == DigitSet::EMPTY {
                return Err(Contradiction { units: units_of(cell).to_vec() });
            }
            if self.is_open[cell] && candidates.len() == 1 {
                self.place(cell, candidates.lowest());
                placed_any = true;
            }
        }
        Ok(placed_any)
    }

    // ---- Rule 3: hidden singles ------------------------------------------------------------

    /// Every unit needs every digit, so a digit with one place in a unit must go there. Say the
    /// open cells of a row have the candidates {1, 2}, {1, 2} and {1, 2, 7}. Only the third can
    /// hold the 7, which was hidden among its other candidates. Returns whether a digit was placed.
    fn place_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed_any = false;
        for unit in 0..27 {
            let with_one_place = self.digits_with_one_place(unit)?;
            for cell in cells_of(unit) {
                let singles = self.candidates[cell].intersection(with_one_place);
                // A filled cell is the one place of its own digit, but needs no filling again.
                if self.is_open[cell] && singles != DigitSet::EMPTY {
                    // If two digits both need this cell, only one can have it. The other is
                    // then left with no place, and the next scan reports that.
                    self.place(cell, singles.lowest());
                    placed_any = true;
                }
            }
        }
        Ok(placed_any)
    }

    /// The digits that are a candidate in exactly one cell of the unit. A filled cell counts as
    /// the place of its digit, so a digit that is not seen at all is a contradiction.
    fn digits_with_one_place(&self, unit: Unit) -> Result<DigitSet, Contradiction> {
        let mut at_least_once = DigitSet::EMPTY;
        let mut at_least_twice = DigitSet::EMPTY;
        for cell in cells_of(unit) {
            // A candidate of this cell that an earlier cell has too is now seen for a second time.
            let seen_before = at_least_once.intersection(self.candidates[cell]);
            at_least_twice = at_least_twice.union(seen_before);
            at_least_once = at_least_once.union(self.candidates[cell]);
        }
        if at_least_once != DigitSet::ALL {
            return Err(Contradiction { units: vec![unit] });
        }
        Ok(at_least_once.difference(at_least_twice))
    }

    // ---- Where to guess --------------------------------------------------------------------

    /// The open cell with the lowest score, or `None` if the board is full.
    fn choose_cell(&self, dead_ends: &[u32; 27]) -> Option<Cell> {
        let open_cells = (0..81).filter(|&cell| self.is_open[cell]);
        open_cells.min_by_key(|&cell| self.score(cell, dead_ends))
    }

    /// A cell's score is its number of candidates, divided by 1 + its units' dead-end counts.
    ///
    /// Few candidates make a good guess, since one of two is right half the time. Textbooks call
    /// this minimum remaining values. Until the first dead end, it is all that the score says.
    ///
    /// The dead ends matter when the rules miss a contradiction. Say seven cells of a column have
    /// only six digits between them. No single shows that. It shows when we try to fill those
    /// cells, for one is always left with no candidate.
    ///
    /// By then, the alternatives of earlier guesses wait on the stack, all just as hopeless. Going
    /// by candidates alone, they would make more guesses elsewhere before failing in the column.
    /// But every failure there lowers the scores of the column's cells, so they go there first.
    fn score(&self, cell: Cell, dead_ends: &[u32; 27]) -> u32 {
        let nearby: u32 = units_of(cell).iter().map(|&unit| dead_ends[unit]).sum();
        // Whole numbers drop the fraction when they are divided, so we count in millionths.
        1_000_000 * self.candidates[cell].len() / (1 + nearby)
    }
}

// ---- Cells and units -----------------------------------------------------------------------

/// The row, the column and the box of a cell. The boxes are numbered in reading order.
fn units_of(cell: Cell) -> [Unit; 3] {
    let (row, column) = (cell / 9, cell % 9);
    let (boxes_down, boxes_across) = (row / 3, column / 3);
    [row, 9 + column, 18 + 3 * boxes_down + boxes_across]
}

/// The nine cells of a unit. `from_fn` builds an array by calling a closure with `i` from 0 to 8.
fn cells_of(unit: Unit) -> [Cell; 9] {
    let number = unit % 9;
    match unit {
        0..=8 => std::array::from_fn(|i| 9 * number + i),
        9..=17 => std::array::from_fn(|i| 9 * i + number),
        _ => {
            // Number 5 is one box down and two across, so its corner is at row 3 and column 6.
            let (top, left) = (3 * (number / 3), 3 * (number % 3));
            std::array::from_fn(|i| 9 * (top + i / 3) + (left + i % 3))
        }
    }
}

// ---- Sets of digits ------------------------------------------------------------------------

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

    /// A 1 shifted left by `digit` places turns on just that bit.
    fn only(digit: Digit) -> DigitSet {
        DigitSet(1 << digit)
    }

    /// The digits that are in either set.
    fn union(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 | other.0)
    }

    /// The digits that are in both sets.
    fn intersection(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & other.0)
    }

    /// The digits of this set that are not in the other. `!` flips every bit.
    fn difference(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & !other.0)
    }

    fn remove(&mut self, digit: Digit) {
        *self = self.difference(DigitSet::only(digit));
    }

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The set must not be empty. The bits of {2, 3, 7} end in `1100`: two zeros, so this is 2.
    fn lowest(self) -> Digit {
        self.0.trailing_zeros() as Digit
    }
}
