//! The command line.

use crate::common::board::FEWEST_GIVENS;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const HELP: &str = "\
Solves 9 by 9 Sudoku boards.

Usage: sudoku-solver [--format grid|line|json] [--steps] [BOARD | FILE | -]

Takes LeetCode's JSON or result panel, array literals, one board a line, nine-row
grids and spreadsheet rows. A blank is '.', '0' or '_', or all through a board
one of '-', '*', 'x', null and None. With '-' or no argument, reads standard input.

  --format grid   a framed grid (the default)
  --format line   81 characters
  --format json   as LeetCode shows it
  --steps         first tell how each digit is found; in place of FILE, this also
                  takes the name of a known board, such as norvig-impossible
  -h, --help      this text
  -V, --version   the version

Exit status: 0 solved, 1 a board has no solution, 2 unreadable input or wrong usage.";

pub enum Request {
    Print(&'static str),
    Solve(Options),
}

pub struct Options {
    pub format: Format,
    pub steps: bool,
    pub input: Input,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Grid,
    Line,
    Json,
}

pub enum Input {
    Standard,
    Text(OsString),
    File(PathBuf),
    /// A file if there is one of this name, and otherwise a known board.
    FileOrKnownBoard(PathBuf),
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let (mut format, mut steps, mut inputs) = (Format::Grid, false, Vec::new());
    while let Some(argument) = arguments.next() {
        match &*argument.to_string_lossy() {
            "-h" | "--help" => return Ok(Request::Print(HELP)),
            "-V" | "--version" => {
                return Ok(Request::Print(concat!("sudoku-solver ", env!("CARGO_PKG_VERSION"))));
            }
            "--steps" => steps = true,
            "--format" => {
                format = format_named(&arguments.next().unwrap_or_default().to_string_lossy())?;
            }
            text if text.starts_with("--format=") => {
                format = format_named(&text["--format=".len()..])?;
            }
            "--" => inputs.extend(arguments.by_ref()),
            text if text.starts_with('-') && text != "-" && !looks_like_a_board(text) => {
                return Err(format!("unknown option {text}; see --help"));
            }
            _ => inputs.push(argument),
        }
    }
    if inputs.len() > 1 {
        return Err("give one board or one file, and quote a board that has spaces".into());
    }
    let input = match inputs.pop().map_or(Input::Standard, input_named) {
        Input::File(name) if steps => Input::FileOrKnownBoard(name),
        input => input,
    };
    Ok(Request::Solve(Options { format, steps, input }))
}

fn format_named(name: &str) -> Result<Format, String> {
    match name {
        "grid" => Ok(Format::Grid),
        "line" => Ok(Format::Line),
        "json" => Ok(Format::Json),
        _ => Err(format!("--format takes grid, line or json, not '{name}'")),
    }
}

fn input_named(argument: OsString) -> Input {
    // A folder is no rival to a board. Windows takes even 81 dots for the name of one.
    let is_a_file = |path: &Path| path.exists() && !path.is_dir();
    if argument == "-" {
        Input::Standard
    } else if looks_like_a_board(&argument.to_string_lossy()) && !is_a_file(argument.as_ref()) {
        Input::Text(argument)
    } else {
        Input::File(argument.into())
    }
}

/// Damaged boards should count, and file names with a date in them should not.
fn looks_like_a_board(text: &str) -> bool {
    let cells = text.matches(|c: char| c.is_numeric() || c == '.' || c == '_').count();
    let all_cells = cells >= 9 && cells == text.len();
    let long_and_no_path =
        text.len() >= 60 && cells >= FEWEST_GIVENS && !text.contains(['/', '\\']);
    all_cells || long_and_no_path || cells >= 60 || text.contains('\n')
}
