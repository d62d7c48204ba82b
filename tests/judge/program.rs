//! Builds an attempt, and runs it on one board in a process of its own, so that a crash
//! or an endless loop cannot take the judge with it.

use crate::judge::scratch::Scratch;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, sync::mpsc, thread};
use sudoku_solver::command::board::Board;
use sudoku_solver::command::format;

/// How much of an attempt's printing is kept: this many bytes from each end.
const PRINTS_KEPT: usize = 1000;

pub struct Program(Scratch);

pub struct Run {
    pub ending: Ending,
    /// The call alone if it returned, or else the whole process.
    pub time: Duration,
    /// Standard output and standard error together, capped.
    pub prints: String,
}

pub enum Ending {
    Returned(Board),
    Panicked(String),
    TimedOut,
    Died(ExitStatus),
}

impl Program {
    /// Builds as LeetCode does, but with overflow checks. An error is ready to print.
    pub fn build(source: &Path) -> Result<Program, String> {
        let name = source.display();
        let path = source.canonicalize().map_err(|e| format!("Cannot read {name}: {e}"))?;
        let scratch = Scratch::new();
        let build = Command::new("rustc")
            .args(["--edition=2024", "-Copt-level=2", "-Coverflow-checks=on", "-Awarnings"])
            .arg(format!("--remap-path-prefix={}={name}", path.display()))
            .args(["tests/judge/driver.rs".into(), "-o".into(), scratch.path("program.exe")])
            .env("ATTEMPT", path)
            .output()
            .map_err(|error| format!("Cannot run rustc: {error}"))?;
        if !build.status.success() {
            let errors = super::printable(&String::from_utf8_lossy(&build.stderr));
            let hint = "\n\nAs on LeetCode, leave out `struct Solution` and `fn main`.";
            let hint = if errors.contains("E0428") { hint } else { "" }; // Defined twice.
            return Err(format!("{name} does not compile:\n\n{errors}{hint}"));
        }
        Ok(Program(scratch))
    }

    pub fn run(&self, puzzle: &Board, limit: Duration) -> Run {
        self.try_run(puzzle, limit).expect("a program that was just built can be run")
    }

    fn try_run(&self, puzzle: &Board, limit: Duration) -> io::Result<Run> {
        let result = self.0.write("result", "");
        let (from_child, to_judge) = io::pipe()?;
        let start = Instant::now();
        let mut child = Command::new(self.0.path("program.exe"))
            .arg(format::line(puzzle))
            .arg(&result)
            .stdin(Stdio::piped())
            .stdout(to_judge.try_clone()?)
            .stderr(to_judge)
            .spawn()?;
        let _lifeline = child.stdin.take(); // `wait` would close it, and so stop the driver.

        // The pipe closes when the child ends.
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(both_ends(from_child)));
        let in_time = receiver.recv_timeout(limit).ok();
        let timed_out = in_time.is_none();
        if timed_out {
            child.kill()?;
        }
        let (status, mut time) = (child.wait()?, start.elapsed());
        let prints = in_time.or_else(|| receiver.recv_timeout(limit).ok()).unwrap_or_default();

        let ending = match fs::read_to_string(result)?.split_once('\n') {
            _ if timed_out => Ending::TimedOut,
            Some(("panic", message)) => Ending::Panicked(message.into()),
            Some((nanos, rows)) => {
                time = Duration::from_nanos(nanos.parse().map_err(io::Error::other)?);
                Ending::Returned(rows.lines().map(row_of).collect())
            }
            None => Ending::Died(status),
        };
        Ok(Run { ending, time, prints })
    }
}

fn row_of(code_points: &str) -> Vec<char> {
    code_points.split_whitespace().filter_map(|n| char::from_u32(n.parse().ok()?)).collect()
}

/// Reads to the end, and keeps the start and the finish.
fn both_ends(mut pipe: impl Read) -> String {
    let (mut kept, mut dropped, mut chunk) = (Vec::new(), 0, [0; 8192]);
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        kept.extend(&chunk[..count]);
        if kept.len() > 2 * PRINTS_KEPT {
            dropped += kept.drain(PRINTS_KEPT..kept.len() - PRINTS_KEPT).len();
        }
    }
    if dropped > 0 {
        kept.splice(PRINTS_KEPT..PRINTS_KEPT, format!("\n[{dropped} bytes left out]\n").bytes());
    }
    String::from_utf8_lossy(&kept).into_owned()
}
