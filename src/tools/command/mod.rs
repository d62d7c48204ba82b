//! The `sudoku-solver` command: reads boards, and prints their solutions.

mod arguments;
mod input;
mod output;

use crate::bitboards::outcome::{self, Outcome};
use crate::common::board::{self, Board};
use crate::common::format::{self, escaped};
use crate::solution::trace::Trace;
use crate::tools::reader::{self, ACCEPTED, Puzzle, Refusal};
use crate::tools::steps;
use arguments::{Format, Options, Request};
use output::Output;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

/// The exit code.
enum Status {
    Solved = 0,
    NoSolution = 1,
    Refused = 2,
}

pub fn main() -> ExitCode {
    let mut status = Status::Solved;
    match run(&mut status) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say(&error.to_string());
            status = Status::Refused;
        }
        _ => {}
    }
    ExitCode::from(status as u8)
}

/// `status` is kept up to date, because a closed pipe can end the run at any board.
fn run(status: &mut Status) -> io::Result<()> {
    let options = match arguments::parse(std::env::args_os().skip(1)).map_err(io::Error::other)? {
        Request::Print(text) => return writeln!(io::stdout(), "{text}"),
        Request::Solve(options) => options,
    };
    let output = Output::new();
    let input = output.flushed_before(input::open(&options)?);
    let mut puzzles = reader::read(BufReader::new(input));
    let answered = answer_all(&mut puzzles, &options, &output, status);
    // A failed write also ends the reading, so it comes first: it is the true cause.
    let result = output.flush().and(answered);
    for note in puzzles.closing_notes() {
        say(&note);
    }
    result
}

fn answer_all(
    puzzles: impl Iterator<Item = Result<Puzzle, Refusal>>,
    options: &Options,
    output: &Output,
    status: &mut Status,
) -> io::Result<()> {
    let mut puzzles = puzzles.enumerate().peekable();
    puzzles.peek().ok_or_else(|| io::Error::other(format!("no board in the input. {ACCEPTED}")))?;
    for (index, puzzle) in puzzles {
        let Puzzle { line, mut board } = puzzle.map_err(io::Error::other)?;
        let mut text = String::new();
        if index > 0 && (options.steps || options.format == Format::Grid) {
            text += "\n";
        }
        let was_full = board::is_full(&board);
        let walk = options.steps.then(|| (board.clone(), Trace::of(&board)));
        let outcome = outcome::solve(&mut board);
        if let Some((puzzle, trace)) = walk {
            // Of several solutions, the walk may reach another one.
            text += &steps::story(&puzzle, &trace);
            board = trace.answer;
        }
        if outcome == Outcome::NoSolution {
            *status = Status::NoSolution;
        }
        output.print(&text)?;
        output.print(&(render(&board, options.format) + "\n"))?;
        if let Some(remark) = remark(outcome, was_full, &board) {
            // On a terminal, the remark must come after the board that it is about.
            output.flush()?;
            say(&format!("line {line}: {remark}"));
        }
    }
    Ok(())
}

fn render(board: &Board, format: Format) -> String {
    match format {
        Format::Grid => format::grid(board),
        Format::Line => format::line(board),
        Format::Json => format::json(board),
    }
}

fn remark(outcome: Outcome, was_full: bool, board: &Board) -> Option<String> {
    match outcome {
        Outcome::OneSolution => was_full.then(|| "the board is already full".into()),
        Outcome::SeveralSolutions => {
            Some("the board has several solutions, and this is one; is a given missing?".into())
        }
        Outcome::NoSolution => Some(match board::first_clash(board) {
            Some(clash) => format!("the givens clash: {clash}"),
            None => "the board has no solution".into(),
        }),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(message: &str) {
    let _ = io::stderr().write_all(format!("sudoku-solver: {}\n", escaped(message)).as_bytes());
}
