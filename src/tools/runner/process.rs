//! A learner's program while it runs, and what comes out of it. `driver.rs` is the other end.

use super::driver::THREAD_PANIC;
use super::message::{self, FRAME, Subject};
use super::mishap::{Mishap, Panic};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A print may never end its line, so a line is read in parts of at most this many bytes. The first
/// part must hold all that a thread tells of its panic.
const LONGEST_READ: u64 = 8192;

/// There is room for two positions, each with a title and an empty line.
const FIRST_LINES: usize = 30;

/// A virus scan can hold a new program for seconds, and that must not count against the learner.
const TIME_TO_START: Duration = Duration::from_secs(60);

type Message = (Subject, String);

pub struct Process {
    child: Child,
    /// What was printed before each message, and that message. None comes if the process has ended.
    outputs: Receiver<(Prints, Option<Message>)>,
}

/// Standard output and standard error together.
#[derive(Default)]
pub struct Prints {
    pub text: String,
    /// How much more was printed than is kept.
    pub bytes_dropped: usize,
    /// Tells of the first panic in a thread that the learner has started.
    pub thread_panic: Option<String>,
}

impl Prints {
    /// The first lines under a heading, or nothing if nothing was printed.
    pub fn beginning(&self) -> String {
        let lines: Vec<&str> = self.text.lines().collect();
        match lines.len() {
            0 => String::new(),
            1..=FIRST_LINES => format!("It printed:\n{}", self.text),
            _ => format!("It began by printing:\n{}", lines[..FIRST_LINES].join("\n")),
        }
    }
}

impl Process {
    /// Returns once the program is ready. Of what is printed between two messages, `bytes_kept` are
    /// kept from each end.
    pub fn start(mut command: Command, bytes_kept: usize) -> Result<Process, String> {
        let program = command.get_program().display().to_string();
        let explain = |error| format!("Cannot start the program {program}: {error}");
        let (from_child, to_us) = io::pipe().map_err(explain)?;
        command.stdin(Stdio::piped()).stdout(to_us.try_clone().map_err(explain)?).stderr(to_us);
        let child = command.spawn().map_err(explain)?;

        // With no buffer in the channel, the thread waits until its output is asked for.
        let (sender, outputs) = mpsc::sync_channel(0);
        let mut pipe = BufReader::new(from_child);
        let mut next_output = move || (read_prints(&mut pipe, bytes_kept), read_message(&mut pipe));
        thread::spawn(move || while sender.send(next_output()).is_ok() {});
        let mut process = Process { child, outputs };
        match process.receive(TIME_TO_START).1 {
            Err(Mishap::TimedOut(limit)) => Err(format!(
                "The program {program} had not started after {limit:?}. Is a virus scan holding it?"
            )),
            _ => Ok(process),
        }
    }

    pub fn send_line(&mut self, line: &str) {
        // If this fails, the process has died, and the missing reply will say so.
        if let Some(stdin) = &mut self.child.stdin {
            let _ = stdin.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Waits for the next message. After a mishap, the process is of no further use.
    pub fn receive(&mut self, limit: Duration) -> (Prints, Result<Message, Mishap>) {
        let output = self.outputs.recv_timeout(limit);
        let is_late = output.is_err();
        let (mut prints, message) = output.unwrap_or_else(|_| {
            let _ = self.child.kill();
            (self.outputs.recv_timeout(limit).unwrap_or_default().0, None)
        });
        let result = match message {
            Some((Subject::OutOfMemory, _)) => Err(Mishap::OutOfMemory),
            Some((Subject::Panic, text)) => Err(Mishap::Panicked(Panic::of(&text))),
            Some(message) => Ok(message),
            // This comes before the time limit, as Windows may hold a crashed process for seconds.
            None if prints.text.contains("has overflowed its stack") => {
                // That notice is Rust's own, and no print of the learner's.
                prints.text.truncate(prints.text.rfind("thread '").unwrap_or(0));
                Err(Mishap::StackOverflow)
            }
            None if is_late => Err(Mishap::TimedOut(limit)),
            None => Err(Mishap::Ended(self.child.wait().expect("it is our own child"))),
        };
        (prints, result)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads up to the next frame, or to the end of the process. An endless loop may print without end,
/// so only the start and the finish are kept.
fn read_prints(pipe: &mut impl BufRead, bytes_kept: usize) -> Prints {
    let (mut kept, mut bytes_dropped, mut line) = (Vec::new(), 0, Vec::new());
    let mut thread_panic = None;
    while let Ok(1..) = pipe.take(LONGEST_READ).read_until(b'\n', &mut line) {
        if is_frame(&line) {
            break;
        }
        if let Some(panic) = line.strip_prefix(THREAD_PANIC.as_bytes()) {
            let panic = String::from_utf8_lossy(panic).replace('\0', "\n");
            thread_panic.get_or_insert(format!("First, a thread of yours {}", panic.trim_end()));
            line.clear();
        }
        kept.append(&mut line);
        let excess = kept.len().saturating_sub(2 * bytes_kept);
        if excess > 0 {
            kept.drain(bytes_kept..bytes_kept + excess);
            bytes_dropped += excess;
        }
    }
    if bytes_dropped > 0 {
        let note = format!("\n[{bytes_dropped} bytes left out]\n");
        kept.splice(bytes_kept..bytes_kept, note.bytes());
    }
    let text = String::from_utf8_lossy(&kept).trim_matches('\n').into();
    Prints { text, bytes_dropped, thread_panic }
}

fn read_message(pipe: &mut impl BufRead) -> Option<Message> {
    let mut message = Vec::new();
    for line in pipe.split(b'\n') {
        let line = line.ok()?;
        if is_frame(&line) {
            return message::parse(&String::from_utf8_lossy(&message));
        }
        message.extend(line);
        message.push(b'\n');
    }
    None
}

fn is_frame(line: &[u8]) -> bool {
    line.trim_ascii_end() == FRAME.as_bytes()
}
