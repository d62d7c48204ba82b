//! `cargo bench` times the paste beside a plain backtracker on the known boards.
//! `cargo bench -- FILE` times the paste alone on the boards of a file.

#[path = "../common/mod.rs"]
mod common;

use common::board::{Board, format, reader};
use common::known::{self, Solutions};
use common::{backtracker, has_solution};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs::File, io::BufReader, slice};

const PASTE: fn(&mut Board) = sudoku_solver::Solution::solve_sudoku;

fn main() -> ExitCode {
    let Some(path) = env::args().skip(1).find(|argument| argument != "--bench") else {
        time_known_boards();
        return ExitCode::SUCCESS;
    };
    match time_file(&path) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{}", format::escaped(&format!("{path}: {cause}")));
            ExitCode::from(2)
        }
    }
}

fn time_known_boards() {
    println!("{:24}{:>12}{:>18}", "board", "paste, µs", "backtracker, µs");
    for known in known::all() {
        let time = |solve| format!("{:.1}", mean_micros(solve, slice::from_ref(&known.puzzle)));
        let plain = match known.solutions {
            Solutions::None => "not run".into(), // It would have to try everything.
            _ => time(backtracker::Solution::solve_sudoku),
        };
        println!("{:24}{:>12}{plain:>18}", known.name, time(PASTE));
    }
}

fn time_file(path: &str) -> Result<(), String> {
    let file = BufReader::new(File::open(path).map_err(|error| error.to_string())?);
    let puzzles: Vec<Board> =
        reader::read(file).map(|p| Ok(p?.board)).collect::<Result<_, String>>()?;
    if puzzles.is_empty() {
        return Err("no board in the input".into());
    }
    let right = puzzles.iter().filter(|&p| has_solution(p)).count();
    println!("{right} of {} solved, {:.2} µs a board", puzzles.len(), mean_micros(PASTE, &puzzles));
    Ok(())
}

/// The best of as many passes as begin within 0.2 s. Copying the boards is not timed.
fn mean_micros(solve: fn(&mut Board), puzzles: &[Board]) -> f64 {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < Duration::from_millis(200) {
        let mut boards = puzzles.to_vec();
        let start = Instant::now();
        black_box(&mut boards).iter_mut().for_each(solve);
        best = best.min(start.elapsed());
    }
    best.as_secs_f64() * 1e6 / puzzles.len() as f64
}
