// This is no module of the library: it is compiled beside the learner's code, whose traits the glob
// brings along.

use super::*;

pub fn solve(board: &mut Vec<Vec<char>>) {
    Solution::solve_sudoku(board);
}
