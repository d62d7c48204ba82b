//! Standard output, written in large pieces without ever keeping the user waiting.
//!
//! A write for each board would add a third to the time. So the answers gather in a buffer, which
//! is emptied whenever the command is about to wait for input or to say something.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Stdout, Write};

/// Both the loop that prints and the input that it reads need this, so it is in a `RefCell`.
pub struct Output(RefCell<BufWriter<Stdout>>);

impl Output {
    pub fn new() -> Output {
        Output(RefCell::new(BufWriter::new(io::stdout())))
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        self.0.borrow_mut().write_all(text.as_bytes())
    }

    pub fn flush(&self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }

    /// The same input, but the answers so far are sent before each read from it.
    pub fn flushed_before(&self, input: impl Read) -> impl Read {
        FlushingInput { output: self, input }
    }
}

struct FlushingInput<'a, R> {
    output: &'a Output,
    input: R,
}

impl<R: Read> Read for FlushingInput<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // If this fails, the answers stay in the buffer, so the last flush meets the same error.
        self.output.flush()?;
        self.input.read(bytes)
    }
}
