// LeetCode 37, Sudoku Solver, by plain backtracking. Paste this whole file into the Rust editor.
//
// THE IDEA
// Take the first blank, write a digit that fits there, and fill the rest by recursion. If the
// rest cannot be filled, erase the digit and try the next. This is the first of the four
// approaches, and the one that the others improve on.
//
// It needs 9 by 9 cells with at least one solution, which LeetCode promises.
// It does not check the givens, and a board with no solution can keep it busy for a long time.
//
// THE COST
// With n blanks the time is O(9^n) at worst, and the space is O(n) for the recursion.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill_blanks(board);
    }
}

/// Fills every blank and returns true, or leaves the board as it was and returns false.
fn fill_blanks(board: &mut [Vec<char>]) -> bool {
    let Some(cell) = (0..81).find(|cell| board[cell / 9][cell % 9] == '.') else {
        return true;
    };
    let (row, column) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if fits(board, row, column, digit) {
            board[row][column] = digit;
            if fill_blanks(board) {
                return true;
            }
            board[row][column] = '.';
        }
    }
    // No digit works here, so an earlier one was wrong.
    false
}

/// Whether the digit is missing from the cell's row, from its column and from its 3 by 3 box.
fn fits(board: &[Vec<char>], row: usize, column: usize, digit: char) -> bool {
    // Dividing by 3 rounds down, so this is the top left corner of the box.
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    (0..9).all(|i| {
        board[row][i] != digit
            && board[i][column] != digit
            && board[top + i / 3][left + i % 3] != digit
    })
}
