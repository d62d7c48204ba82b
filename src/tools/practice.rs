//! The commands of practice. The thin programs in `tests/practice/targets` each call one of them.

use super::flags::Arguments;
use super::judge::levels::{self, Level};
use super::judge::trial::{Kind, Trial};
use super::judge::{Judge, Say, Scope, next_step, own_boards};
use super::runner::{attempt::Attempt, scaffolding, scratch, source::Source};
use super::{reader, track};
use crate::common::{format, format::escaped, known};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const USAGE: &str = "\
Usage: cargo test --test practice [-- [LEVEL | BOARD [--trace]] [FILE.rs]]

Judges tests/practice/attempt.rs on small boards, LeetCode's, and those in my-boards.txt.

  hard       adds hard puzzles
  improper   adds those, and boards that LeetCode would not send
  BOARD      runs only the board of that name or of those 81 cells, and shows what was printed.
             One of your own is named by its line, as in my-boards.txt:3, and a second
             on that line as my-boards.txt:3.2
  --trace    compares your steps on that board with plain backtracking, which is a spoiler
  FILE.rs    judges that file instead";

const GUIDED_USAGE: &str = "\
Usage: cargo test --test guided [-- FILE.rs]

Takes tests/practice/guided.rs, or FILE.rs, through the stages of the guided track.";

const INVITATION: &str = "\
No attempt yet. Write one in tests/practice/attempt.rs, or be guided: cargo test --test guided";

const BLANK_ATTEMPT: &str = include_str!("../../tests/practice/attempt.blank");

/// Where practice takes place.
pub struct Practice {
    /// The folder with the learner's files.
    pub folder: PathBuf,
    /// The folder in which they are built.
    pub scratch: PathBuf,
    /// The time for one board.
    pub limit: Duration,
}

/// Returns whether the run succeeded, or else why it could not take place.
pub type Command = fn(&Practice, &Arguments, Say) -> Result<bool, String>;

/// Runs a command on the learner's files.
pub fn main(command: Command) -> ExitCode {
    let limit = Duration::from_secs(5);
    let practice = Practice { folder: "tests/practice".into(), scratch: scratch::parent(), limit };
    let arguments = Arguments::parse(std::env::args().skip(1));
    let say = &mut |line: &str| drop(writeln!(io::stdout(), "{line}"));
    if practice.run(command, &arguments, say) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Practice {
    /// All that is said passes through here, so this is where control characters are escaped.
    pub fn run(&self, command: Command, arguments: &Arguments, say: Say) -> bool {
        let say = &mut |text: &str| say(&text.lines().map(escaped).collect::<Vec<_>>().join("\n"));
        command(self, arguments, say).unwrap_or_else(|error| {
            say(&error);
            false
        })
    }

    /// `cargo test --test practice`
    pub fn quick_loop(&self, arguments: &Arguments, say: Say) -> Result<bool, String> {
        if only_asks(arguments, USAGE, say) {
            return Ok(true);
        }
        let (files, names): (Vec<&str>, Vec<&str>) =
            arguments.words.iter().map(String::as_str).partition(|word| word.ends_with(".rs"));
        if files.len() > 1 || names.len() > 1 {
            return Err(format!("Name at most one file, and one level or board.\n\n{USAGE}"));
        }
        let (level, board) = match names.first().copied() {
            None => (Level::First, None),
            Some("hard") => (Level::Hard, None),
            Some("improper") => (Level::Improper, None),
            board => (Level::Improper, board),
        };
        let mut trials = levels::of(level);
        // The learner's file, and the notes on it, have no bearing on a board that is not theirs.
        let (own_trials, notes) = match board {
            Some(name) if !name.starts_with("my-boards.txt") => Default::default(),
            _ => own_boards::read(&self.folder.join("my-boards.txt"))?,
        };
        trials.extend(own_trials);
        if let Some(board) = board {
            notes.iter().for_each(|note| say(note));
            trials = vec![trial_named(board, trials)?];
        }
        let scope = match (board, arguments.has("--trace")) {
            (None, false) => Scope::Level,
            (None, true) => return Err(format!("Name a board for --trace.\n\n{USAGE}")),
            (Some(_), false) => Scope::OneBoard,
            (Some(_), true) => Scope::Trace,
        };

        let file = files.first().copied();
        let source = match file {
            Some(file) => Source::read(Path::new(file))?,
            None => self.learners_file("attempt")?,
        };
        let attempt = &Attempt::build(&source, &self.scratch)?;
        let judge = Judge { attempt, file, limit: self.limit, scope };
        let Some(times) = judge.judge(&trials, say)? else {
            return Ok(false);
        };
        if board.is_none() {
            let count = trials.iter().filter(|trial| !trial.is_small()).count();
            say(&format!("\nAll {count} boards passed. {}", next_level(&judge, level)));
            notes.iter().for_each(|note| say(note));
            say(&next_step::remark(&trials, &times));
        }
        if let Some(advice) = scaffolding::advice(&source, &attempt.scaffolding) {
            say(&format!("\n{advice}"));
        }
        Ok(true)
    }

    /// `cargo test --test guided`
    pub fn guided(&self, arguments: &Arguments, say: Say) -> Result<bool, String> {
        if only_asks(arguments, GUIDED_USAGE, say) {
            return Ok(true);
        }
        let source = match &arguments.words[..] {
            [] => self.learners_file("guided")?,
            [file] if file.ends_with(".rs") => Source::read(Path::new(file))?,
            _ => return Err(format!("Name one file that ends in .rs, or none.\n\n{GUIDED_USAGE}")),
        };
        track::follow(&source, &self.scratch, self.limit, say)
    }

    /// The end of plain `cargo test`. Each of the learner's files that is begun counts as one test
    /// among others, and the words are filters.
    pub fn whole_run(&self, arguments: &Arguments, say: Say) -> Result<bool, String> {
        let has_attempt = !is_blank(&self.folder.join("attempt.rs"), BLANK_ATTEMPT);
        let guided = self.folder.join("guided.rs");
        let has_track = guided.exists() && !is_blank(&guided, track::outline::OUTLINE);
        let tests: [(&str, bool, Command); 2] = [
            ("your_practice_attempt", has_attempt, Practice::quick_loop),
            ("your_guided_track", has_track, Practice::guided),
        ];
        let mut all_passed = true;
        for (name, is_begun, command) in tests {
            if is_begun && arguments.selects(name) {
                if arguments.has("--list") {
                    say(&format!("{name}: test"));
                } else {
                    all_passed &= self.run(command, &Arguments::default(), say);
                    say("");
                }
            }
        }
        if !arguments.has("--list") && tests.iter().any(|(name, ..)| arguments.selects(name)) {
            // Someone who has no use for the track may delete its file, so this is no failure.
            if !guided.exists() {
                self.run(Practice::guided, &Arguments::default(), say);
            }
            if !has_attempt && !has_track {
                say(INVITATION);
            }
        }
        Ok(all_passed)
    }

    fn learners_file(&self, stem: &str) -> Result<Source, String> {
        let [file, blank] = ["rs", "blank"].map(|end| self.folder.join(format!("{stem}.{end}")));
        if !file.exists() {
            let (file, blank) = (format::path(&file), format::path(&blank));
            return Err(format!("{file} is missing. To start afresh, copy {blank} to that name."));
        }
        Source::read(&file)
    }
}

/// Answers `--help`, and a test runner's `--list`, for which there is nothing to list.
fn only_asks(arguments: &Arguments, usage: &str, say: Say) -> bool {
    if arguments.asks_for_help() {
        say(usage);
    }
    arguments.asks_for_help() || arguments.has("--list")
}

/// The trial of this name, or the board that the word spells out.
fn trial_named(word: &str, mut trials: Vec<Trial>) -> Result<Trial, String> {
    trials.retain(|trial| trial.kind != Kind::Disguised);
    // A known board can be named even if it is in no level.
    for known in known::all() {
        if !trials.iter().any(|trial| trial.name == known.name) {
            trials.push(Trial::known(Kind::Other, known));
        }
    }
    if let Some(index) = trials.iter().position(|trial| trial.name == word) {
        return Ok(trials.swap_remove(index));
    }
    if let Some(puzzle) = reader::read(word.as_bytes()).next() {
        let puzzle = puzzle.map_err(|refusal| format!("Cannot read that board: {refusal}"))?;
        return Ok(Trial::own("that board".into(), puzzle.board));
    }
    trials.retain(|trial| !trial.name.starts_with("my-boards.txt"));
    let names: Vec<&str> = trials.iter().map(|trial| trial.name.as_str()).collect();
    Err(format!("No level or board is named {word:?}. Boards: {}.\n\n{USAGE}", names.join(", ")))
}

fn next_level(judge: &Judge, level: Level) -> String {
    match level {
        Level::First => format!("For the second level: {}", judge.command("hard")),
        Level::Hard => format!("For the third level: {}", judge.command("improper")),
        Level::Improper => "That is all three levels.".into(),
    }
}

/// Spacing does not count, and nor do the lines that serve only the editor.
fn is_blank(file: &Path, blank: &str) -> bool {
    let squeezed = |text: &str| {
        let is_for_the_editor =
            |line: &str| line.contains("#[cfg(test)]") || line.contains("This is for your editor");
        let code: String = text.lines().filter(|line| !is_for_the_editor(line)).collect();
        code.replace(|c: char| c.is_whitespace() || c == '\u{feff}', "")
    };
    std::fs::read_to_string(file).is_ok_and(|text| squeezed(&text) == squeezed(blank))
}
