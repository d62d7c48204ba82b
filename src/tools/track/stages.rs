//! The stages of the track, and the tests that each has.

use std::fs;
use std::time::Duration;

/// Cargo starts practice in the project's root.
pub const TESTS_FOLDER: &str = "src/solution/tests";

pub struct Stage {
    pub title: &'static str,
    /// The heading in section 4 of NOTES.md under which the idea is told.
    pub heading: &'static str,
}

pub const STAGES: [Stage; 9] = [
    Stage { title: "Digit sets", heading: "Sets and units" },
    Stage { title: "Cells and units", heading: "Sets and units" },
    Stage { title: "Peer elimination", heading: "Rule 1: peer elimination" },
    Stage { title: "The givens", heading: "Rule 1: peer elimination" },
    Stage { title: "Naked singles", heading: "Rules 2 and 3: singles" },
    Stage { title: "Hidden singles", heading: "Rules 2 and 3: singles" },
    Stage { title: "Propagation", heading: "Rules 2 and 3: singles" },
    Stage { title: "Guessing on a stack", heading: "When the rules stall" },
    Stage { title: "Counting dead ends", heading: "Counting dead ends" },
];

pub struct Test {
    pub helper: String,
    /// As in `stage_1::len::counts_the_digits`.
    pub path: String,
    /// The comment above it, which may be empty.
    pub comment: String,
}

impl Test {
    /// The time for one call, where `limit` is the judge's time for a board. Most calls get little,
    /// so that an endless loop is soon stopped. Three searches are long even for right code.
    pub fn time_for_a_call(&self, limit: Duration) -> Duration {
        match self.path.rsplit("::").next() {
            Some("solves_hard_puzzles" | "guesses_where_the_dead_ends_are") => limit,
            Some("ends_on_norvigs_impossible_board") => 4 * limit,
            _ => limit / 5,
        }
    }
}

/// The tests of a stage, from the top of its file down. Rust's harness would list them in
/// alphabetical order, and without their comments.
pub fn tests_of(stage: usize) -> Result<Vec<Test>, String> {
    let file = format!("{TESTS_FOLDER}/stage_{stage}.rs");
    let text = fs::read_to_string(&file).map_err(|error| format!("Cannot read {file}: {error}"))?;
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let (mut tests, mut helper, mut comment) = (Vec::new(), "", Vec::new());
    for pair in lines.windows(2) {
        if let Some(name) = pair[0].strip_prefix("mod ") {
            helper = name.trim_end_matches(" {");
        } else if let Some(sentence) = pair[0].strip_prefix("/// ") {
            comment.push(sentence);
        } else if pair[0] == "#[test]" {
            let name = pair[1].trim_start_matches("fn ").trim_end_matches("() {");
            let path = format!("stage_{stage}::{helper}::{name}");
            tests.push(Test { helper: helper.into(), path, comment: comment.join("\n") });
        } else {
            comment.clear();
        }
    }
    Ok(tests)
}
