//! Tells the learner of the test that failed.

use super::harness::FailedTest;
use super::outline;
use super::stages::Test;
use crate::tools::runner::{mishap::Mishap, program::Program, source::Source};

/// So that a report fits on a screen.
const MOST_PRINTED_LINES: usize = 8;
const MOST_WARNINGS: usize = 3;

pub fn of(program: &Program, test: &Test, failed: &FailedTest) -> String {
    let (source, helper) = (&program.source, &test.helper);
    let panic = match &failed.mishap {
        Mishap::Panicked(panic) => Some(panic),
        _ => None,
    };
    let line_of_panic = panic.and_then(|panic| source.line_named_in(&panic.place));
    let line = line_of_panic.or(outline::line_of(helper, source));
    let function = line_of_panic.and_then(|line| outline::function_at(line, source));
    let callee = function.filter(|name| name != helper);
    let is_todo = panic.is_some_and(|panic| panic.is_todo());

    let heading = match callee {
        None if is_todo => format!("Next, write `{helper}`"),
        None => format!("`{helper}` does not yet do what its comment asks"),
        Some(callee) if is_todo => format!("`{helper}` calls `{callee}`, which is not written yet"),
        Some(callee) => format!("A call of `{helper}` led to a panic in `{callee}`"),
    };
    let place = line.map_or(source.name.clone(), |line| format!("{}:{line}", source.name));
    let mut paragraphs = vec![format!("{heading}, at {place}")];
    if is_todo {
        paragraphs.push(outline::promise_of(callee.unwrap_or(helper)));
    } else {
        paragraphs.push(format!("It fails the test {}.\n{}", test.path, test.comment));
        match panic {
            // The message of one of our own assertions has the whole case in it.
            Some(panic) if panic.message.starts_with("Call: ") => {
                paragraphs.push(panic.message.clone());
            }
            _ => {
                let quote = line_of_panic.map(|line| source.quote(line)).unwrap_or_default();
                paragraphs.push(failed.case.clone());
                paragraphs.push(format!("{}\n{quote}", failed.mishap.describe()));
                paragraphs
                    .extend(callee.map(|name| format!("Check also what `{name}` was given.")));
            }
        }
    }
    paragraphs.push(prints(&failed.prints.text));
    paragraphs.push(warnings(program, line.unwrap_or(0)));
    let paragraphs = paragraphs.iter().map(|text| text.trim_end()).filter(|text| !text.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn prints(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    match lines.len() {
        0 => String::new(),
        1..=MOST_PRINTED_LINES => format!("It printed:\n{text}"),
        _ => format!("It began by printing:\n{}", lines[..MOST_PRINTED_LINES].join("\n")),
    }
}

/// The compiler's warnings about the learner's file. Those nearest to this line come first.
fn warnings(program: &Program, near: usize) -> String {
    let mut warnings: Vec<(usize, &str)> = Vec::new();
    for warning in program.warnings.lines() {
        if let Some(line) = program.source.line_named_in(warning)
            && !is_due_to_a_todo(warning, line, &program.source)
        {
            warnings.push((line, warning));
        }
    }
    warnings.sort_by_key(|(line, _)| line.abs_diff(near));
    let mut text = String::new();
    for (line, warning) in warnings.iter().take(MOST_WARNINGS) {
        text += &format!("{warning}\n    {:.90}\n", program.source.line(*line));
    }
    if warnings.len() > MOST_WARNINGS {
        text += &format!("and {} more warnings", warnings.len() - MOST_WARNINGS);
    }
    text
}

/// A helper that is not written yet uses neither its arguments, nor what has been made for it.
fn is_due_to_a_todo(warning: &str, line: usize, source: &Source) -> bool {
    let says_any = |phrases: &[&str]| phrases.iter().any(|phrase| warning.contains(phrase));
    if says_any(&[" never used", " never constructed", "unused import"]) {
        return source.has_code("todo!");
    }
    !says_any(&["must be used"]) && outline::is_unwritten_at(line, source)
}
