//! Calls the functions in a learner's program. `driver.rs` is the other end.

use super::driver::{END_OF_PRINTS, Message};
use super::mishap::{Mishap, Panic};
use super::program::Program;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// The calls of a session share one process, until a mishap ends it. Then a new one is started.
pub struct Session<'a> {
    program: &'a Program,
    /// Of what is printed during a call, this much is kept from each end.
    bytes_kept: usize,
    process: Option<Process>,
}

pub struct Run {
    pub result: Result<Message, Mishap>,
    /// Standard output and standard error together.
    pub prints: String,
    /// How much more was printed than is kept.
    pub bytes_dropped: usize,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a Program, bytes_kept: usize) -> Session<'a> {
        Session { program, bytes_kept, process: None }
    }

    pub fn call(&mut self, name: &str, arguments: &Message, limit: Duration) -> Run {
        let start = || Process::start(self.program, self.bytes_kept);
        let mut process = match self.process.take().map_or_else(start, Ok) {
            Ok(process) => process,
            Err(error) => {
                return Output::default().into_run(Err(Mishap::NotStarted(error)));
            }
        };
        let run = process.call(&format!("{name} {}\n", arguments.to_text()), limit);
        if run.result.is_ok() {
            self.process = Some(process);
        }
        run
    }
}

struct Process {
    child: Child,
    outputs: Receiver<Output>,
}

/// What the program wrote during one call.
#[derive(Default)]
struct Output {
    prints: String,
    bytes_dropped: usize,
    /// There is none if the process ended first.
    reply: Option<String>,
}

impl Output {
    fn into_run(self, result: Result<Message, Mishap>) -> Run {
        Run { result, prints: self.prints, bytes_dropped: self.bytes_dropped }
    }
}

impl Process {
    fn start(program: &Program, bytes_kept: usize) -> io::Result<Process> {
        let (from_child, to_us) = io::pipe()?;
        let child = Command::new(program.path())
            .env("RUST_LIB_BACKTRACE", if program.keeps_backtraces() { "1" } else { "0" })
            .stdin(Stdio::piped())
            .stdout(to_us.try_clone()?)
            .stderr(to_us)
            .spawn()?;
        // With no buffer in the channel, the thread waits until its output is asked for.
        let (sender, outputs) = mpsc::sync_channel(0);
        let mut pipe = BufReader::new(from_child);
        thread::spawn(move || while sender.send(read_output(&mut pipe, bytes_kept)).is_ok() {});
        Ok(Process { child, outputs })
    }

    fn call(&mut self, line: &str, limit: Duration) -> Run {
        // If this fails, the process has died, and the missing reply will say so.
        let _ = self.child.stdin.as_ref().expect("it is piped").write_all(line.as_bytes());
        let Ok(output) = self.outputs.recv_timeout(limit) else {
            let _ = self.child.kill();
            let so_far = self.outputs.recv_timeout(limit).unwrap_or_default();
            return so_far.into_run(Err(Mishap::TimedOut(limit)));
        };
        let result = match output.reply.as_deref().and_then(|reply| reply.split_once(' ')) {
            Some(("returned", numbers)) => Ok(Message::from_text(numbers)),
            Some((_, details)) => Err(Mishap::Panicked(Panic::from_text(details))),
            None if output.prints.contains("has overflowed its stack") => {
                Err(Mishap::StackOverflow)
            }
            None => Err(self.stop().map_or_else(Mishap::NotStarted, Mishap::Died)),
        };
        output.into_run(result)
    }

    fn stop(&mut self) -> io::Result<std::process::ExitStatus> {
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

/// Reads to the end of a call or of the process. An endless loop may print without end, so only
/// the start and the finish of the prints are kept.
fn read_output(pipe: &mut impl BufRead, bytes_kept: usize) -> Output {
    let (mut kept, mut dropped, mut reply) = (Vec::new(), 0, None);
    let mut line = Vec::new();
    while let Ok(1..) = pipe.take(8192).read_until(b'\n', &mut line) {
        if let Some(length) = line.strip_prefix(END_OF_PRINTS.as_bytes()) {
            let length = String::from_utf8_lossy(length).trim().parse().unwrap_or(0);
            reply = io::read_to_string(pipe.take(length)).ok();
            kept.pop(); // The driver began a new line for its mark.
            break;
        }
        dropped += drop_the_middle(&mut kept, bytes_kept);
        kept.append(&mut line);
    }
    dropped += drop_the_middle(&mut kept, bytes_kept);
    if dropped > 0 {
        kept.splice(bytes_kept..bytes_kept, format!("\n[{dropped} bytes left out]\n").bytes());
    }
    Output { prints: String::from_utf8_lossy(&kept).into_owned(), bytes_dropped: dropped, reply }
}

/// Returns how many bytes were dropped.
fn drop_the_middle(bytes: &mut Vec<u8>, kept_at_each_end: usize) -> usize {
    let middle = bytes.len().saturating_sub(2 * kept_at_each_end);
    if middle > 0 {
        bytes.drain(kept_at_each_end..kept_at_each_end + middle);
    }
    middle
}
