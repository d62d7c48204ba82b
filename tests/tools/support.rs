//! Ways to run the real binary and the commands of practice, and assertions about what they say.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;
use sudoku_solver::tools::flags::Arguments;
use sudoku_solver::tools::judge::{Judge, trial::Trial};
use sudoku_solver::tools::practice::{self, Practice};
use sudoku_solver::tools::runner::scratch::{self, Scratch};
use sudoku_solver::tools::runner::{attempt::Attempt, source::Source};

pub const BACKTRACKER: &str = include_str!("../../src/approaches/backtracking.rs");
pub const FEWEST: &str = include_str!("../../src/approaches/fewest_candidates.rs");
pub const SOLUTION: &str = include_str!("../../src/solution.rs");
pub const BLANK: &str = include_str!("../practice/attempt.blank");

/// A limit that code which ends never meets, however busy the machine is.
pub const AMPLE_TIME: Duration = Duration::from_secs(1000);

const MOST_LINES: usize = 50;

/// What the real binary printed, and how it ended.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub exit: i32,
    pub out: String,
    pub err: String,
}

pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { exit: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

#[track_caller]
pub fn assert_mentions(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{phrase:?} is missing from:\n{text}");
}

pub fn scratch() -> Scratch {
    Scratch::inside(&scratch::parent()).unwrap()
}

/// The text with one part of it replaced.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// Builds a text as the judge would build `attempt.rs`.
pub fn built(text: &str) -> Attempt {
    let (name, text) = ("attempt.rs".into(), text.into());
    let source = Source { name, text, markers: Vec::new() };
    Attempt::build(&source, &scratch::parent()).unwrap()
}

/// What the judge says of these trials.
pub fn judged(judge: &Judge, trials: &[Trial]) -> Told {
    let mut story = String::new();
    let times = judge.judge(trials, &mut |line| story += &format!("{line}\n")).unwrap();
    Told::of(times.is_some(), story)
}

/// The backtracker, with this code to run before it on each board. It may use `blanks`.
pub fn backtracker_after(code: &str) -> String {
    let count = "let blanks = board.concat().iter().filter(|&&symbol| symbol == '.').count();";
    edited(BACKTRACKER, "fill_blanks(board);", &format!("{count} {code} fill_blanks(board);"))
}

/// Whether a command of practice succeeded, and what it said.
#[derive(Debug, PartialEq)]
pub struct Told {
    pub succeeded: bool,
    pub story: String,
}

/// Runs a command on a folder that holds these files. The learner's own files are not used.
pub fn practise(command: practice::Command, files: &[(&str, &str)], arguments: &str) -> Told {
    practise_within(AMPLE_TIME, command, files, arguments)
}

/// A short limit is only for code that never ends, and so runs out of time on any machine.
pub fn practise_within(
    limit: Duration,
    command: practice::Command,
    files: &[(&str, &str)],
    arguments: &str,
) -> Told {
    let scratch = scratch();
    for (name, text) in files {
        scratch.write(name, text).unwrap();
    }
    let folder = scratch.folder().to_path_buf();
    let practice = Practice { folder, scratch: scratch::parent(), limit };
    let told = told_by(&practice, command, arguments);
    for (name, text) in files {
        assert_eq!(&std::fs::read_to_string(scratch.folder().join(name)).unwrap(), text);
    }
    told
}

pub fn told_by(practice: &Practice, command: practice::Command, arguments: &str) -> Told {
    let arguments = Arguments::parse(arguments.split_whitespace().map(String::from));
    let mut story = String::new();
    let succeeded = practice.run(command, &arguments, &mut |line| story += &format!("{line}\n"));
    Told::of(succeeded, story)
}

pub fn quick_loop(attempt: &str, arguments: &str) -> Told {
    practise(Practice::quick_loop, &[("attempt.rs", attempt)], arguments)
}

impl Told {
    /// Every report must fit a screen or so. What has passed may scroll away above it, and the
    /// learner decides how much they print. A trace that they ask for gets a screen of its own.
    fn of(succeeded: bool, story: String) -> Told {
        let has_passed = |line: &&str| line.starts_with("done ") || line.contains("  passed");
        for part in story.split("Plain backtracking does this.") {
            let report = part.split("It printed:\n").next().unwrap();
            let length = report.lines().filter(|line| !has_passed(line)).count();
            assert!(length <= MOST_LINES, "this report has {length} lines:\n{story}");
        }
        Told { succeeded, story }
    }

    #[track_caller]
    pub fn passes_with(&self, phrases: &[&str]) -> &Told {
        assert!(self.succeeded, "{}", self.story);
        self.mentions(phrases)
    }

    #[track_caller]
    pub fn fails_with(&self, phrases: &[&str]) -> &Told {
        assert!(!self.succeeded, "{}", self.story);
        self.mentions(phrases)
    }

    #[track_caller]
    pub fn and_not(&self, phrase: &str) {
        assert!(!self.story.contains(phrase), "{phrase:?} is in:\n{}", self.story);
    }

    #[track_caller]
    fn mentions(&self, phrases: &[&str]) -> &Told {
        for phrase in phrases {
            assert_mentions(&self.story, phrase);
        }
        self
    }
}
