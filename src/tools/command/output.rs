//! Standard output, written in large pieces without ever keeping the user waiting.
//!
//! A write for each board would take about as long as solving it. So the answers gather in a
//! buffer, which is emptied whenever the command is about to wait for input or to say something.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, StdoutLock, Write};

/// This is what a pipe holds on Linux.
const BUFFER_BYTES: usize = 1 << 16;

/// Both the loop that prints and the input that it reads need this, so it is in a `RefCell`.
pub struct Output(RefCell<BufWriter<StdoutLock<'static>>>);

impl Output {
    pub fn new() -> Output {
        Output(RefCell::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock())))
    }

    pub fn print_line(&self, text: &str) -> io::Result<()> {
        let mut buffer = self.0.borrow_mut();
        buffer.write_all(text.as_bytes())?;
        buffer.write_all(b"\n")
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
        self.output.flush()?;
        self.input.read(bytes)
    }
}
