//! `cargo bench` times the four approaches side by side.
//!
//! A thread that is stuck on a board cannot be stopped, and would slow down every later timing.
//! So each timing runs in a worker process, as a learner's attempt does. The worker is this same
//! program. It times each call itself, so the passing of the boards is not counted.

#![forbid(unsafe_code)]

use std::io::{self, BufReader, Write};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs::File, slice};
use sudoku_solver::common::approach::{APPROACHES, Approach};
use sudoku_solver::common::{format, known};
use sudoku_solver::tools::judge::{run::Run, trial::Kind, trial::Trial};
use sudoku_solver::tools::runner::{driver, process::Process};
use sudoku_solver::tools::{flags::Arguments, reader};

const USAGE: &str = "\
cargo bench           times the four approaches on each known board
cargo bench -- FILE   times them on the boards of a file";

/// How long one approach gets for one known board, and for all the boards of a file.
const TIME_FOR_A_BOARD: Duration = Duration::from_secs(1);
const TIME_FOR_A_FILE: Duration = Duration::from_secs(5);

/// Quick work is repeated for this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    let arguments = Arguments::parse(env::args().skip(1));
    let result = match &arguments.words[..] {
        [name] if arguments.has("--worker") => work(name),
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
        let trial = Trial::known(Kind::Own, known);
        let mut cells = Vec::new();
        for approach in APPROACHES {
            let timing = Timing::of(approach, slice::from_ref(&trial), TIME_FOR_A_BOARD)?;
            cells.push(match timing.finished {
                0 => format!("gave up at {TIME_FOR_A_BOARD:?}"),
                _ if timing.right == 0 => "failed".into(),
                _ => format!("{:.1}", timing.mean_micros()),
            });
        }
        row(&trial.name, &cells.iter().map(String::as_str).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn time_file(path: &str) -> io::Result<()> {
    let mut trials = Vec::new();
    let mut file = reader::read(BufReader::new(File::open(path)?));
    for puzzle in &mut file {
        let puzzle = puzzle.map_err(io::Error::other)?;
        trials.push(Trial::own(format!("line {}", puzzle.line), puzzle.board));
    }
    for note in file.closing_notes() {
        writeln!(io::stderr(), "{note}")?;
    }
    if trials.is_empty() {
        return Err(io::Error::other("no board in the input"));
    }
    for approach in APPROACHES {
        let timing = Timing::of(approach, &trials, TIME_FOR_A_FILE)?;
        let mut report = format!("{} of {} right", timing.right, trials.len());
        if timing.finished > 0 {
            report += &format!(", {:.2} µs a board", timing.mean_micros());
        }
        if let Some(Trial { name, .. }) = trials.get(timing.finished) {
            report += &format!("; gave up at {TIME_FOR_A_FILE:?}, on the board of {name}");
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
    right: usize,
    time: Duration,
}

impl Timing {
    /// The best pass, or else the first as far as it came in the time.
    fn of(approach: Approach, trials: &[Trial], limit: Duration) -> io::Result<Timing> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["--worker", approach.name]);
        let mut worker = Process::start(command, 0).map_err(io::Error::other)?;
        let start = Instant::now();
        let mut best = Timing::of_one_pass(&mut worker, trials, start + limit);
        while start.elapsed() < REPEAT_FOR {
            let pass = Timing::of_one_pass(&mut worker, trials, start + limit);
            if pass.finished == best.finished && pass.time < best.time {
                best = pass;
            }
        }
        Ok(best)
    }

    fn of_one_pass(worker: &mut Process, trials: &[Trial], deadline: Instant) -> Timing {
        let mut pass = Timing::default();
        for trial in trials {
            let run = Run::of(worker, trial, deadline.duration_since(Instant::now()));
            if run.is_out_of_time() {
                break;
            }
            pass.finished += 1;
            pass.right += usize::from(run.failure.is_none());
            pass.time += run.time;
        }
        pass
    }

    fn mean_micros(self) -> f64 {
        self.time.as_secs_f64() * 1e6 / self.finished as f64
    }
}

fn work(name: &str) -> io::Result<()> {
    let approach = APPROACHES.into_iter().find(|approach| approach.name == name);
    driver::serve(approach.ok_or(io::ErrorKind::InvalidInput)?.solve_sudoku);
    Ok(())
}
