//! A way to run the real binary, and an assertion about what is printed.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

/// What the real binary printed, and how it ended.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub exit: i32,
    pub out: String,
    pub err: String,
}

pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { exit: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

#[track_caller]
pub fn assert_mentions(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{phrase:?} is missing from:\n{text}");
}
