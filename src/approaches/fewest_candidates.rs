// LeetCode 37, Sudoku Solver, by fewest candidates. Paste this whole file into the Rust editor.
//
// THE IDEA
// A candidate of a blank cell is a digit that its row, its column and its box have not used.
// Plain backtracking fills the blanks in reading order. This file always fills the blank with
// the fewest candidates instead, which textbooks call minimum remaining values. A blank with one
// candidate then costs no guess, and a blank with none exposes a wrong guess at once. To make
// the counting cheap, each row, column and box keeps the set of digits that it has used.
//
// It needs 9 by 9 cells with at least one solution, which LeetCode promises.
// It does not check the givens, and a board with no solution can keep it busy for a long time.
//
// THE COST
// With n blanks the time is still O(9^n) at worst, and the space is O(n) for the recursion.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used = UsedDigits::default();
        for (row, symbols) in board.iter().enumerate() {
            for (column, &symbol) in symbols.iter().enumerate() {
                if symbol != '.' {
                    used.toggle(row, column, symbol as u8 - b'0');
                }
            }
        }
        fill_blanks(board, &mut used);
    }
}

/// Fills every blank and returns true, or leaves everything as it was and returns false.
fn fill_blanks(board: &mut [Vec<char>], used: &mut UsedDigits) -> bool {
    let cells = (0..81).map(|cell| (cell / 9, cell % 9));
    let blanks = cells.filter(|&(row, column)| board[row][column] == '.');
    let fewest = blanks.min_by_key(|&(row, column)| used.candidates(row, column).count_ones());
    let Some((row, column)) = fewest else {
        return true;
    };
    let candidates = used.candidates(row, column);
    for digit in 1..=9 {
        if candidates & (1 << digit) != 0 {
            board[row][column] = char::from(b'0' + digit);
            used.toggle(row, column, digit);
            if fill_blanks(board, used) {
                return true;
            }
            used.toggle(row, column, digit);
            board[row][column] = '.';
        }
    }
    false
}

/// A set of digits in one integer: bit `d` is on when the digit `d` is in the set. So `0b1100`
/// is {2, 3}, and `1 << d` is the set of `d` alone.
type DigitSet = u16;

const ALL_DIGITS: DigitSet = 0b11_1111_1110;

#[derive(Default)]
struct UsedDigits {
    rows: [DigitSet; 9],
    columns: [DigitSet; 9],
    boxes: [DigitSet; 9],
}

impl UsedDigits {
    fn candidates(&self, row: usize, column: usize) -> DigitSet {
        let taken = self.rows[row] | self.columns[column] | self.boxes[box_of(row, column)];
        ALL_DIGITS & !taken
    }

    /// Exclusive or flips a bit, so one call marks the digit as used and a second takes that back.
    fn toggle(&mut self, row: usize, column: usize, digit: u8) {
        self.rows[row] ^= 1 << digit;
        self.columns[column] ^= 1 << digit;
        self.boxes[box_of(row, column)] ^= 1 << digit;
    }
}

/// The boxes are numbered from 0 to 8 in reading order.
fn box_of(row: usize, column: usize) -> usize {
    row / 3 * 3 + column / 3
}
