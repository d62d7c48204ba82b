#[cfg(test)]
use super::Solution; // This is for your editor. It does nothing on LeetCode, so leave it in.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        todo!()
    }
}
