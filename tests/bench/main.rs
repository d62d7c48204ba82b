//! `cargo bench` times the four approaches side by side.
//!
//! A thread that is stuck on a board cannot be stopped, and would slow down every later timing.
//! So each timing runs in a worker process: this same program, which ends when its time is up.

#![forbid(unsafe_code)]

use std::io::{self, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs::File, slice, thread};
use sudoku_solver::common::{
    approach::APPROACHES, approach::Approach, board::board_of, checker, known,
};
use sudoku_solver::common::{board::Board, format};
use sudoku_solver::tools::flags::Arguments;
use sudoku_solver::tools::reader;

const USAGE: &str = "\
cargo bench           times the four approaches on each known board
cargo bench -- FILE   times them on the boards of a file";

/// How long one approach gets for one known board, and for all the boards of a file.
const SECONDS_FOR_A_BOARD: u64 = 1;
const SECONDS_FOR_A_FILE: u64 = 5;

/// Quick work is repeated for this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    let arguments = Arguments::parse(env::args().skip(1));
    let result = match &arguments.words[..] {
        [approach, seconds] if arguments.has("--worker") => work(approach, seconds),
        _ if arguments.asks_for_help() => writeln!(io::stdout(), "{USAGE}"),
        _ if arguments.has("--list") || !arguments.has("--bench") => Ok(()),
        [] => time_known_boards(),
        [path] => time_file(path).map_err(|error| io::Error::other(format!("{path}: {error}"))),
        _ => Err(io::Error::other("name one file of boards, or none")),
    };
    if let Err(error) = result {
        eprintln!("{}", format::escaped(&error.to_string()));
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn time_known_boards() -> io::Result<()> {
    let row = |name: &str, cells: &[&str]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>18}")).collect();
        writeln!(io::stdout(), "{name:22}{cells}")
    };
    row("µs for a board", &APPROACHES.map(|approach| approach.name))?;
    for known in known::all() {
        let mut cells = Vec::new();
        for approach in APPROACHES {
            let timing = Timing::of(approach, slice::from_ref(&known.puzzle), SECONDS_FOR_A_BOARD)?;
            cells.push(match timing.finished {
                0 => format!("gave up at {SECONDS_FOR_A_BOARD} s"),
                _ => format!("{:.1}", timing.mean_micros()),
            });
        }
        row(known.name, &cells.iter().map(String::as_str).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn time_file(path: &str) -> io::Result<()> {
    let (mut lines, mut puzzles) = (Vec::new(), Vec::new());
    let mut file = reader::read(BufReader::new(File::open(path)?));
    for puzzle in &mut file {
        let puzzle = puzzle.map_err(io::Error::other)?;
        lines.push(puzzle.line);
        puzzles.push(puzzle.board);
    }
    if let Some(note) = file.closing_note() {
        writeln!(io::stderr(), "{note}")?;
    }
    if puzzles.is_empty() {
        return Err(io::Error::other("no board in the input"));
    }
    for approach in APPROACHES {
        let timing = Timing::of(approach, &puzzles, SECONDS_FOR_A_FILE)?;
        let mut report = format!("{} of {} solved", timing.solved, puzzles.len());
        if timing.finished > 0 {
            report += &format!(", {:.2} µs a board", timing.mean_micros());
        }
        if let Some(line) = lines.get(timing.finished) {
            report += &format!("; gave up at {SECONDS_FOR_A_FILE} s, on the board of line {line}");
        }
        writeln!(io::stdout(), "{:19}{report}", approach.name)?;
    }
    Ok(())
}

/// One pass through some boards, as far as it came.
#[derive(Clone, Copy, Default)]
struct Timing {
    finished: usize,
    /// How many of the answers the checker accepted.
    solved: usize,
    nanos: usize,
}

impl Timing {
    fn of(approach: Approach, puzzles: &[Board], seconds: u64) -> io::Result<Timing> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["--worker", approach.name, &seconds.to_string()]);
        let mut worker = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let lines: String = puzzles.iter().map(|puzzle| format::line(puzzle) + "\n").collect();
        worker.stdin.take().expect("it is piped").write_all(lines.as_bytes())?;
        let report = String::from_utf8_lossy(&worker.wait_with_output()?.stdout).into_owned();
        match report.split_whitespace().flat_map(str::parse).collect::<Vec<usize>>()[..] {
            [finished, solved, nanos] => Ok(Timing { finished, solved, nanos }),
            _ => Err(io::Error::other(format!("{} crashed", approach.name))),
        }
    }

    fn mean_micros(self) -> f64 {
        self.nanos as f64 / 1000.0 / self.finished as f64
    }
}

/// The worker takes one board a line, and prints the numbers of its best `Timing`.
fn work(name: &str, seconds: &str) -> io::Result<()> {
    let approach = APPROACHES.into_iter().find(|approach| approach.name == name);
    let approach = approach.ok_or(io::ErrorKind::InvalidInput)?;
    let limit = Duration::from_secs(seconds.parse().map_err(io::Error::other)?);
    let puzzles: Vec<Board> = io::read_to_string(io::stdin())?.lines().map(board_of).collect();

    let best = Arc::new(Mutex::new(Timing::default()));
    let (done, wait) = mpsc::channel();
    let shared = Arc::clone(&best);
    thread::spawn(move || {
        let began = Instant::now();
        while began.elapsed() < REPEAT_FOR {
            time_one_pass(approach, &puzzles, &shared);
        }
        done.send(())
    });
    if wait.recv_timeout(limit) == Err(RecvTimeoutError::Disconnected) {
        return Err(io::Error::other("the solver panicked"));
    }
    let Timing { finished, solved, nanos } = *best.lock().unwrap();
    writeln!(io::stdout(), "{finished} {solved} {nanos}")
}

/// Keeps `best` up to date after every board, since the next one may never end.
fn time_one_pass(approach: Approach, puzzles: &[Board], best: &Mutex<Timing>) {
    let mut pass = Timing::default();
    for puzzle in puzzles {
        let (board, time) = approach.timed(puzzle);
        pass.nanos += time.as_nanos() as usize;
        pass.finished += 1;
        pass.solved += usize::from(checker::check_solved(puzzle, &board).is_ok());

        let mut best = best.lock().unwrap();
        let is_quicker = pass.finished == best.finished && pass.nanos < best.nanos;
        if pass.finished > best.finished || is_quicker {
            *best = pass;
        }
    }
}
