//! The program around a learner's file, like the driver that LeetCode appends. This text is
//! compiled into each such program, so it uses nothing but std. `process.rs` is the other end.
//!
//! Boards come on standard input, one to a line, and messages go back on standard output.

use super::message::{self, Subject};
use std::backtrace::Backtrace;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::Mutex;
use std::time::Instant;
use std::{env, panic, process, thread};

/// A thread that the learner has started tells of its panic at once, on one line that begins so.
pub const THREAD_PANIC: &str = "~~~~~~~~ a thread ";

/// A panic's message is cut to this many characters, which is about half a screen.
pub const LONGEST_PANIC: usize = 1000;

/// The limit of `memory.rs`. It is far more than a solver needs, and far less than a laptop has.
pub const MOST_MEBIBYTES: usize = 512;

/// What the main thread of a program gets on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Solves board after board on one thread of one process, as LeetCode does.
pub fn serve(solve: fn(&mut Vec<Vec<char>>)) {
    let (boards, passed_on) = io::pipe().unwrap();
    end_when_input_ends(passed_on);
    watch(move || {
        for line in BufReader::new(boards).lines() {
            let mut board = decode(&line.unwrap());
            let start = Instant::now();
            solve(std::hint::black_box(&mut board));
            let nanoseconds = start.elapsed().as_nanos();
            send(Subject::Answer, &format!("{nanoseconds} {}", encode(&board)));
        }
    });
}

/// Runs the test of the guided track whose index is the program's argument.
pub fn run_one_of(tests: &[fn()]) {
    let test = tests[env::args().nth(1).unwrap().parse::<usize>().unwrap()];
    end_when_input_ends(io::sink());
    watch(move || {
        test();
        send(Subject::Passed, "");
    });
}

/// Runs the learner's code on a thread with a stack of a known size, and tells of its panics.
fn watch(work: impl FnOnce() + Send + 'static) {
    // A panic of that thread is sent only once it has ended it, since the learner may catch it.
    static LAST_PANIC: Mutex<Option<String>> = Mutex::new(None);
    panic::set_hook(Box::new(|panic| {
        if thread::current().name() == Some("solver") {
            *LAST_PANIC.lock().unwrap() = Some(format!("{panic}\0{:#}", Backtrace::capture()));
        } else {
            let on_one_line = panic.to_string().replace('\n', "\0");
            let line = format!("\n{THREAD_PANIC}{on_one_line:.LONGEST_PANIC$}\n");
            let _ = io::stderr().write_all(line.as_bytes());
        }
    }));

    send(Subject::Ready, "");
    let solver = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES).spawn(work);
    if let Err(payload) = solver.unwrap().join() {
        // The hook sees nothing if the learner has set their own, or has resumed a panic.
        let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
        let message = literal.or(payload.downcast_ref().cloned()).unwrap_or_default();
        let unseen = format!("panicked at a place that could not be seen:\n{message}\0");
        send(Subject::Panic, LAST_PANIC.lock().unwrap().as_ref().unwrap_or(&unseen));
    }
}

/// Standard input closes when the judge dies. A thread of its own reads it, so that this is noticed
/// even during an endless loop, which must not outlive the judge.
fn end_when_input_ends(mut passed_on: impl Write + Send + 'static) {
    thread::spawn(move || {
        for line in io::stdin().lines() {
            passed_on.write_all((line.unwrap() + "\n").as_bytes()).unwrap();
        }
        process::exit(1);
    });
}

fn send(subject: Subject, text: &str) {
    io::stdout().write_all(message::framed(subject, text).as_bytes()).unwrap();
}

/// An answer may have any shape and any characters. So each cell is sent as its character's code
/// and a comma, and each row ends in a semicolon.
pub fn encode(board: &[Vec<char>]) -> String {
    let mut text = String::new();
    for row in board {
        for &symbol in row {
            text += &format!("{},", u32::from(symbol));
        }
        text.push(';');
    }
    text
}

pub fn decode(text: &str) -> Vec<Vec<char>> {
    let symbol = |code: &str| char::from_u32(code.parse().unwrap()).unwrap();
    let row = |codes: &str| codes.split_terminator(',').map(symbol).collect();
    text.split_terminator(';').map(row).collect()
}
