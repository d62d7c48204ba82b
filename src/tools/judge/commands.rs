//! The two ways to call the judge: the quick loop, and as the last part of `cargo test`. Each takes
//! the folder with the learner's files, and returns whether the run succeeded.

use super::trials::{self, Level};
use super::{Prints, Say, TIME_LIMIT, judge, printable, program::Program, scratch};
use crate::tools::flags::Arguments;
use std::path::Path;

const USAGE: &str = "\
Usage: cargo test --test practice [-- [LEVEL | BOARD] [FILE.rs]]

Judges tests/practice/attempt.rs on tiny boards, LeetCode's, and those in my-boards.txt.

  hard       adds hard puzzles
  improper   adds those, and boards that LeetCode would not send
  BOARD      runs only the board of that name, and shows what the attempt printed
  FILE.rs    judges that file instead";

/// The name that a filter, as in `cargo test practice`, is held against.
const TEST_NAME: &str = "your_practice_attempt";

/// `cargo test --test practice`
pub fn quick_loop(folder: &Path, arguments: &Arguments, say: Say) -> bool {
    if arguments.asks_for_help() {
        say(USAGE);
    } else if !arguments.has("--list") {
        return practise(folder, &arguments.words, say).unwrap_or_else(|error| {
            say(&printable(&error));
            false
        });
    }
    true
}

/// Plain `cargo test`, where the attempt is one test among others, and words are filters.
pub fn whole_run(folder: &Path, arguments: &Arguments, say: Say) -> bool {
    let matches = |filter: &str| {
        if arguments.has("--exact") { filter == TEST_NAME } else { TEST_NAME.contains(filter) }
    };
    let is_named = arguments.words.is_empty() || arguments.words.iter().any(|word| matches(word));
    let is_left_out = arguments.has("--ignored") || arguments.values("--skip").any(matches);
    if !is_named || is_left_out || arguments.asks_for_help() {
        return true;
    }
    match (is_blank(&folder.join("attempt.rs")), arguments.has("--list")) {
        (true, true) => {}
        (true, false) => {
            say("No attempt yet. To practise, write one in tests/practice/attempt.rs.")
        }
        (false, true) => say(&format!("{TEST_NAME}: test")),
        (false, false) => return quick_loop(folder, &Arguments::default(), say),
    }
    true
}

/// The blank counts with or without the lines above its `impl`, which serve only the editor.
fn is_blank(attempt: &Path) -> bool {
    let squeezed = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\u{feff}', "");
    let blank = include_str!("../../../tests/practice/attempt.blank");
    let bare = &blank[blank.find("impl Solution").expect("the blank has one")..];
    let text = std::fs::read_to_string(attempt);
    text.is_ok_and(|text| [squeezed(blank), squeezed(bare)].contains(&squeezed(&text)))
}

/// An error says why the attempt could not be judged at all. It is not yet escaped.
fn practise(folder: &Path, words: &[String], say: Say) -> Result<bool, String> {
    let (files, names): (Vec<&str>, Vec<&str>) =
        words.iter().map(String::as_str).partition(|word| word.ends_with(".rs"));
    if files.len() > 1 || names.len() > 1 {
        return Err(format!("Name at most one file, and one level or board.\n\n{USAGE}"));
    }
    let (level, only) = match names.first().copied() {
        None => (Level::First, None),
        Some("hard") => (Level::Hard, None),
        Some("improper") => (Level::Improper, None),
        board => (Level::Improper, board),
    };
    let mut trials = trials::of(level);
    trials.extend(trials::own(&folder.join("my-boards.txt"))?);
    if let Some(name) = only {
        let all: Vec<String> = trials.iter().take(40).map(|trial| trial.name.clone()).collect();
        trials.retain(|trial| trial.name == name);
        if trials.is_empty() {
            let all = all.join(", ");
            return Err(format!("No level or board is named {name:?}. Boards: {all}.\n\n{USAGE}"));
        }
    }

    scratch::clear_abandoned();
    let attempt = Program::build(&files.first().map_or(folder.join("attempt.rs"), Into::into))?;
    let prints = if only.is_some() { Prints::Always } else { Prints::OnFailure };
    let passed = judge(&attempt, &trials, TIME_LIMIT, prints, say)
        .map_err(|error| format!("Cannot run the attempt: {error}"))?;
    if passed && only.is_none() {
        let command = [&["cargo test --test practice --"], &files[..]].concat().join(" ");
        let next = match level {
            Level::First => format!("For the second level: {command} hard"),
            Level::Hard => format!("For the third level: {command} improper"),
            Level::Improper => "That is all three levels.".into(),
        };
        say(&printable(&format!("\nAll {} boards passed. {next}", trials.len())));
    }
    Ok(passed)
}
