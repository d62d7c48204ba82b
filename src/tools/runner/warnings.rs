//! Picks the few of the compiler's warnings that a report shows. It looks for `todo!()` in the
//! learner's code, so as to leave out the warnings on what is not written yet.

use super::diagnostics::Diagnostic;
use super::program::Program;
use super::source::{LONGEST_QUOTE, Source, code_of};

/// More warnings would push the failure itself off the screen.
const MOST_WARNINGS: usize = 3;

/// Those nearest to the line `near` come first. `is_expected` takes a warning's line and its text,
/// and says whether to leave it out.
pub fn of(program: &Program, near: usize, is_expected: impl Fn(usize, &str) -> bool) -> String {
    let source = &program.source;
    let mut warnings: Vec<(usize, String)> = Vec::new();
    for warning in program.warnings.iter().map(Diagnostic::headline) {
        if let Some(line) = source.line_named_in(&warning)
            && line <= source.text.lines().count()
            && !is_expected(line, &warning)
            && !is_due_to_a_todo(&warning, line, source)
        {
            warnings.push((line, warning));
        }
    }
    warnings.sort_by_key(|(line, _)| line.abs_diff(near));
    let mut text = String::new();
    for (line, warning) in warnings.iter().take(MOST_WARNINGS) {
        text += &format!("{warning}\n    {:.LONGEST_QUOTE$}\n", source.line(*line));
    }
    if warnings.len() > MOST_WARNINGS {
        text += &format!("and {} more warnings", warnings.len() - MOST_WARNINGS);
    }
    text.trim_end().into()
}

/// A function that is not written yet uses neither its arguments, nor what has been made for it.
fn is_due_to_a_todo(warning: &str, line: usize, source: &Source) -> bool {
    let says_any = |phrases: &[&str]| phrases.iter().any(|phrase| warning.contains(phrase));
    if says_any(&[" never used", " never constructed", "unused import"]) {
        return source.has_code("todo!");
    }
    !says_any(&["must be used"]) && is_unwritten_at(line, source)
}

/// Whether the function around this line has a `todo!()`.
fn is_unwritten_at(number: usize, source: &Source) -> bool {
    let code: Vec<&str> = source.text.lines().map(code_of).collect();
    let first = code.iter().take(number).rposition(|line| line.contains("fn ")).unwrap_or(0);
    let mut rest = code[first + 1..].iter().take_while(|line| !line.contains("fn "));
    code[first].contains("todo!") || rest.any(|line| line.contains("todo!"))
}
