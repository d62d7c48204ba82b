//! Opens what the command line names: a board, a file, a known board or standard input.

use super::arguments::{Options, looks_like_a_board};
use super::say;
use crate::common::{format, known};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

pub fn open(options: &Options) -> io::Result<Box<dyn Read + '_>> {
    let Some(argument) = &options.input else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(&format!("reading standard input: paste a board, then press Enter and {end}"));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let path = Path::new(argument);
    // A folder is no rival to a board. Windows takes even 81 dots for the name of one.
    if looks_like_a_board(&argument.to_string_lossy()) && (path.is_dir() || !path.exists()) {
        Ok(Box::new(argument.as_encoded_bytes()))
    } else if options.steps && matches!(path.try_exists(), Ok(false)) {
        Ok(Box::new(Cursor::new(known_board(path)?)))
    } else {
        Ok(Box::new(open_file(path)?))
    }
}

fn open_file(path: &Path) -> io::Result<File> {
    let name = path.display();
    let explain = |error| io::Error::other(format!("cannot open the file {name}: {error}"));
    if path.is_dir() {
        return Err(explain(io::ErrorKind::IsADirectory.into()));
    }
    File::open(path).map_err(explain)
}

/// The board of this name, as a line of text.
fn known_board(name: &Path) -> io::Result<String> {
    if let Some(known) = known::all().find(|known| name.as_os_str() == known.name) {
        return Ok(format::line(&known.puzzle));
    }
    let names: Vec<&str> = known::all().map(|known| known.name).collect();
    let (name, names) = (name.display(), names.join(", "));
    Err(io::Error::other(format!(
        "there is no file and no known board named {name}; the known boards are {names}"
    )))
}
