// How the driver calls an attempt. This is no module of the library: it is compiled beside the
// learner's code, whose traits the glob brings along.

use super::*;
use crate::practice_driver::Message;

/// Takes a board. Gives back what became of it, and how many nanoseconds that took.
pub fn answer(_name: &str, arguments: &mut Message) -> Message {
    let mut board = arguments.take_board();
    let start = std::time::Instant::now();
    Solution::solve_sudoku(std::hint::black_box(&mut board));
    let time = start.elapsed();

    let mut reply = Message::default();
    reply.put_board(&board);
    reply.put(time.as_nanos() as u64);
    reply
}
