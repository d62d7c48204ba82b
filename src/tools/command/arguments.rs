//! The command line.

use crate::common::board::FEWEST_GIVENS;
use std::ffi::OsString;

/// A damaged board still has this many of its 81 cells, and few file names are as long.
const MOST_OF_A_BOARD: usize = 60;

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

Exit status: 0 all boards that were read are solved, 1 a board has no solution,
2 refused input, wrong usage or a failed write.";

pub enum Request {
    Print(&'static str),
    Solve(Options),
}

pub struct Options {
    pub format: Format,
    pub steps: bool,
    /// A board, or the name of one. Without it, standard input is read.
    pub input: Option<OsString>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Grid,
    Line,
    Json,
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
    let input = inputs.pop().filter(|input| input != "-");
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

/// Damaged boards should count, and file names with a date in them should not.
pub fn looks_like_a_board(text: &str) -> bool {
    let cells = text.matches(|c: char| c.is_numeric() || c == '.' || c == '_').count();
    // With other blanks than these, only a board's givens have been counted.
    let has_other_blanks =
        text.len() >= MOST_OF_A_BOARD && cells >= FEWEST_GIVENS && !text.contains(['/', '\\']);
    cells >= MOST_OF_A_BOARD || has_other_blanks || text.contains('\n')
}
