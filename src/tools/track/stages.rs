//! The stages of the track, and the tests that each has.

use std::{fs, mem};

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

/// From this stage on, the search is asked to use the counts of dead ends.
pub const STAGE_OF_THE_COUNTS: usize = 9;

/// The ways in which a test can fail. Each has questions of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    None,
    Wrong,
    Panic,
    NoEnd,
}

/// How a line of a test's comment begins if it is a question for that way.
const LABELS: [(&str, Way); 4] =
    [("None", Way::None), ("Wrong", Way::Wrong), ("Panic", Way::Panic), ("No end", Way::NoEnd)];

#[derive(Default)]
pub struct Comment {
    /// The lines that say what the test checks.
    pub purpose: Vec<String>,
    pub questions: Vec<(Way, String)>,
}

pub struct Test {
    /// From 1.
    pub stage: usize,
    pub helper: String,
    /// As in `stage_1::len::counts_the_digits`.
    pub path: String,
    pub comment: Comment,
}

/// The tests of all the stages, each from the top of its file down.
pub fn tests() -> Result<Vec<Test>, String> {
    let mut tests = Vec::new();
    for stage in 1..=STAGES.len() {
        let file = format!("{TESTS_FOLDER}/stage_{stage}.rs");
        let text =
            fs::read_to_string(&file).map_err(|error| format!("Cannot read {file}: {error}"))?;
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let (mut helper, mut comment) = ("", Comment::default());
        for pair in lines.windows(2) {
            if let Some(name) = pair[0].strip_prefix("mod ") {
                helper = name.trim_end_matches(" {");
            } else if let Some(item) = pair[0].strip_prefix("/// - ") {
                let question = question_in(item).ok_or(format!("{file} has no label on {item}"))?;
                comment.questions.push(question);
            } else if let Some(sentence) = pair[0].strip_prefix("/// ") {
                comment.purpose.push(sentence.into());
            } else if pair[0] == "#[test]" {
                let name = pair[1].trim_start_matches("fn ").trim_end_matches("() {");
                let path = format!("stage_{stage}::{helper}::{name}");
                let comment = mem::take(&mut comment);
                tests.push(Test { stage, helper: helper.into(), path, comment });
            } else {
                comment = Comment::default();
            }
        }
    }
    Ok(tests)
}

fn question_in(item: &str) -> Option<(Way, String)> {
    let (label, question) = item.split_once(": ")?;
    let (_, way) = LABELS.into_iter().find(|&(known, _)| known == label)?;
    Some((way, question.into()))
}
