//! The boards of `my-boards.txt`. Learners keep their notes there too, so no text in it stops
//! practice: what cannot be read is only told.

use super::trial::Trial;
use crate::common::format;
use crate::tools::reader::{self, ACCEPTED, Refusal};
use std::{fs, io, path::Path};

/// So that the notes stay short, later refusals are only counted.
const REFUSALS_SHOWN: usize = 5;

/// The boards that can be read, and notes on what was left out. Without the file there are none.
pub fn read(path: &Path) -> Result<(Vec<Trial>, Vec<String>), String> {
    let explain = |cause: String| format!("{}: {cause}", format::path(path));
    let file = match fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
        file => file.map_err(|error| explain(error.to_string()))?,
    };
    let (mut trials, mut refusals) = (Vec::new(), Vec::new());
    let mut puzzles = reader::read(io::BufReader::new(file));
    let mut place = (0, 0);
    for found in &mut puzzles {
        match found {
            Ok(puzzle) => {
                // A name must lead to just one board, so the second of a line is `LINE.2`.
                place = (puzzle.line, if puzzle.line == place.0 { place.1 + 1 } else { 1 });
                let rank = if place.1 > 1 { format!(".{}", place.1) } else { String::new() };
                trials.push(Trial::own(format!("my-boards.txt:{}{rank}", place.0), puzzle.board));
            }
            Err(refusal) if refusal.is_of_the_input => return Err(explain(refusal.to_string())),
            Err(refusal) => refusals.push(refusal),
        }
    }
    let mut notes = told(&refusals);
    if refusals.iter().any(Refusal::needs_advice) {
        notes.push(format!("that text was left out, which is fine for a note. {ACCEPTED}"));
    }
    notes.extend(puzzles.closing_notes());
    Ok((trials, notes.into_iter().map(explain).collect()))
}

fn told(refusals: &[Refusal]) -> Vec<String> {
    let tell = |refusal: &Refusal| match (refusal.passage.first_line, refusal.passage.last_line) {
        (first, last) if first == last => refusal.cause(),
        (first, last) => format!("lines {first} to {last} are no board, as {}", refusal.cause()),
    };
    let (shown, rest) = refusals.split_at(refusals.len().min(REFUSALS_SHOWN));
    let mut notes: Vec<String> = shown.iter().map(tell).collect();
    match rest {
        [] => {}
        [only] => notes.push(tell(only)),
        [first, .., last] => {
            let lines = format!("{} to {}", first.passage.first_line, last.passage.last_line);
            notes.push(format!("{} more places cannot be read, within lines {lines}", rest.len()));
        }
    }
    notes
}
