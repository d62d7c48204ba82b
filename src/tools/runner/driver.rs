//! The program around a learner's file, like the driver that LeetCode appends. This text is
//! compiled into each such program, so it uses nothing but std. `session.rs` is the other end.
//!
//! A call comes as one line of standard input: a name, and then numbers. The reply goes to standard
//! output, behind whatever the learner printed: first `END_OF_PRINTS` and the reply's length, and
//! then the reply.

use std::backtrace::Backtrace;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::Mutex;
use std::time::Instant;
use std::{panic, process, thread};

/// Begins a line that no ordinary program prints.
pub const END_OF_PRINTS: &str = "\0end of prints\0";

/// What the main thread of a program gets on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Arguments or results, as numbers. They are taken out in the order in which they were put in.
#[derive(Clone, Default)]
pub struct Message {
    numbers: Vec<u64>,
    taken: usize,
}

impl Message {
    pub fn put(&mut self, number: u64) {
        self.numbers.push(number);
    }

    pub fn take(&mut self) -> u64 {
        self.taken += 1;
        self.numbers[self.taken - 1]
    }

    pub fn is_used_up(&self) -> bool {
        self.taken == self.numbers.len()
    }

    /// The lengths go along, since a board may have the wrong shape.
    pub fn put_board(&mut self, board: &[Vec<char>]) {
        self.put(board.len() as u64);
        for row in board {
            self.put(row.len() as u64);
            for &symbol in row {
                self.put(symbol.into());
            }
        }
    }

    pub fn take_board(&mut self) -> Vec<Vec<char>> {
        let mut board = Vec::new();
        for _ in 0..self.take() {
            let mut row = Vec::new();
            for _ in 0..self.take() {
                row.push(char::from_u32(self.take() as u32).expect("a char was put in"));
            }
            board.push(row);
        }
        board
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for number in &self.numbers {
            text += &number.to_string();
            text += " ";
        }
        text
    }

    pub fn from_text(text: &str) -> Message {
        let mut message = Message::default();
        for word in text.split_ascii_whitespace() {
            message.put(word.parse().expect("a message is all numbers"));
        }
        message
    }
}

/// Answers call after call on one thread of one process, as LeetCode does.
pub fn serve(answer: fn(&str, &mut Message) -> Message) {
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| {
        *LAST_PANIC.lock().unwrap() = format!("{:#}\0{panic}", Backtrace::capture());
    }));

    // Standard input closes when the judge dies. A thread of its own reads it, so that this is
    // noticed even during an endless loop, which must not outlive the judge.
    let (calls, mut passed_on) = io::pipe().unwrap();
    thread::spawn(move || {
        for line in io::stdin().lines() {
            passed_on.write_all((line.unwrap() + "\n").as_bytes()).unwrap();
        }
        process::exit(1);
    });

    let learner = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        for line in BufReader::new(calls).lines() {
            let line = line.unwrap();
            let (name, arguments) = line.split_once(' ').unwrap();
            reply("returned", &answer(name, &mut Message::from_text(arguments)).to_text());
        }
    });
    if learner.unwrap().join().is_err() {
        reply("panicked", &LAST_PANIC.lock().unwrap());
    }
}

/// Answers a call of `solve_sudoku`: with what became of the board, and how many nanoseconds that
/// took.
pub fn solve(arguments: &mut Message, solve_sudoku: impl FnOnce(&mut Vec<Vec<char>>)) -> Message {
    let mut board = arguments.take_board();
    let start = Instant::now();
    solve_sudoku(std::hint::black_box(&mut board));
    let time = start.elapsed();

    let mut reply = Message::default();
    reply.put_board(&board);
    reply.put(time.as_nanos() as u64);
    reply
}

fn reply(ending: &str, details: &str) {
    let text = format!("{ending} {details}");
    let mut out = io::stdout().lock();
    out.write_all(format!("\n{END_OF_PRINTS}{}\n{text}\n", text.len() + 1).as_bytes()).unwrap();
    out.flush().unwrap();
}
