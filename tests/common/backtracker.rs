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
    false
}

fn fits(board: &[Vec<char>], row: usize, column: usize, digit: char) -> bool {
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    (0..9).all(|i| {
        board[row][i] != digit
            && board[i][column] != digit
            && board[top + i / 3][left + i % 3] != digit
    })
}
