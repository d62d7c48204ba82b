//! Runs an attempt in a process of its own, so that a crash or an endless loop cannot take the
//! judge with it. `driver.rs` is the other end.

use super::{program::Program, scratch::Scratch};
use crate::tools::{board::Board, format};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// The driver prints this byte after each board.
const END_OF_BOARD: u8 = 0xFF;

pub struct Process {
    child: Child,
    /// What the attempt printed on each board.
    prints: Receiver<String>,
    scratch: Scratch,
}

pub struct Run {
    pub ending: Ending,
    /// The call alone if it returned, or else the whole wait.
    pub time: Duration,
    /// Standard output and standard error together.
    pub prints: String,
}

pub enum Ending {
    Returned(Board),
    Panicked(String),
    TimedOut,
    Died(ExitStatus),
}

impl Process {
    /// Of what the attempt prints on a board, `bytes_kept` are kept from each end.
    pub fn start(program: &Program, bytes_kept: usize) -> io::Result<Process> {
        let scratch = Scratch::create();
        let (from_child, to_judge) = io::pipe()?;
        let child = Command::new(program.path())
            .arg(scratch.path("result"))
            .stdin(Stdio::piped())
            .stdout(to_judge.try_clone()?)
            .stderr(to_judge)
            .spawn()?;
        // With no buffer in the channel, the thread waits until its text is asked for.
        let (sender, prints) = mpsc::sync_channel(0);
        let mut pipe = BufReader::new(from_child);
        thread::spawn(move || while sender.send(both_ends(&mut pipe, bytes_kept)).is_ok() {});
        Ok(Process { child, prints, scratch })
    }

    pub fn run(&mut self, puzzle: &Board, limit: Duration) -> io::Result<Run> {
        let result = self.scratch.write("result", "");
        let start = Instant::now();
        // If this fails, the process has died, and the missing result will say so.
        let _ =
            writeln!(self.child.stdin.as_ref().expect("it is piped"), "{}", format::line(puzzle));
        let Ok(prints) = self.prints.recv_timeout(limit) else {
            self.stop()?;
            let prints = self.prints.recv_timeout(limit).unwrap_or_default();
            return Ok(Run { ending: Ending::TimedOut, time: limit, prints });
        };
        let mut time = start.elapsed();
        let ending = match fs::read_to_string(result)?.split_once('\n') {
            Some(("panic", message)) => Ending::Panicked(message.into()),
            Some((nanos, rows)) => {
                time = Duration::from_nanos(nanos.parse().map_err(io::Error::other)?);
                Ending::Returned(rows.lines().map(row_of).collect())
            }
            None => Ending::Died(self.stop()?),
        };
        Ok(Run { ending, time, prints })
    }

    fn stop(&mut self) -> io::Result<ExitStatus> {
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

fn row_of(code_points: &str) -> Vec<char> {
    code_points.split_whitespace().filter_map(|n| char::from_u32(n.parse().ok()?)).collect()
}

/// Reads to the end of the board or of the process, and keeps the start and the finish.
fn both_ends(pipe: &mut impl BufRead, bytes_kept: usize) -> String {
    let (mut kept, mut dropped) = (Vec::new(), 0);
    while let Ok(1..) = pipe.take(8192).read_until(END_OF_BOARD, &mut kept) {
        let is_last = kept.pop_if(|byte| *byte == END_OF_BOARD).is_some();
        if kept.len() > 2 * bytes_kept {
            dropped += kept.drain(bytes_kept..kept.len() - bytes_kept).len();
        }
        if is_last {
            break;
        }
    }
    if dropped > 0 {
        kept.splice(bytes_kept..bytes_kept, format!("\n[{dropped} bytes left out]\n").bytes());
    }
    String::from_utf8_lossy(&kept).into_owned()
}
