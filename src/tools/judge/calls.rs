// How the driver calls an attempt. This is no module of the library: it is compiled beside the
// learner's code, whose traits the glob brings along.

use super::*;
use crate::practice_driver::Message;

pub fn answer(_name: &str, arguments: &mut Message) -> Message {
    crate::practice_driver::solve(arguments, |board| {
        Solution::solve_sudoku(board);
    })
}
