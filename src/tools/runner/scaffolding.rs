//! Scaffolding is what a solution needs in a project of its own, and what LeetCode would not take:
//! its own `Solution` or an import of one, `main`, `//!` or `#![...]`.

use super::diagnostics::Diagnostic;
use super::source::{Source, code_of};

const PLUGINS: &str = "\
Your plugin may submit less than was judged here. leetcode-cli and leetgo take only the first marked
region, and leetcode.nvim only the last, without the lines of the markers. So keep all your code in
one region, and each marker on a line of its own.";

const INNER: [&str; 3] = ["//!", "/*!", "#!"];

/// The lines that are scaffolding: those that speak of the whole file, and those that look like
/// scaffolding and that these errors quote. The `//!` of a function or a module is indented.
pub fn lines_of(source: &Source, errors: &[Diagnostic]) -> Vec<usize> {
    let quoted: Vec<usize> = errors.iter().flat_map(Diagnostic::lines_quoted).collect();
    let is_scaffolding = |&(number, line): &(usize, &str)| {
        INNER.iter().any(|start| line.starts_with(start))
            || quoted.contains(&number) && objection_to(line.trim()).is_some()
    };
    let lines = (1..).zip(source.text.trim_start_matches('\u{feff}').lines());
    lines.filter(is_scaffolding).map(|(number, _)| number).collect()
}

/// What must change before a file that builds here can be submitted.
pub fn advice(source: &Source, numbers: &[usize]) -> Option<String> {
    let mut lines = Vec::new();
    let has_code = |&number: &usize| !code_of(source.line(number)).is_empty();
    if source.markers.len() > 2 || source.markers.iter().any(has_code) {
        lines.push(PLUGINS.to_string());
    }
    if !numbers.is_empty() {
        lines.push("When you paste it into LeetCode, leave out what begins here:".into());
        for &number in numbers {
            let objection = objection_to(source.line(number))?;
            lines.push(format!("{}\n    {objection}", source.quote(number)));
        }
        let rest = "The rest has not been built as a paste.";
        lines.push(format!("{rest} To check it, judge a copy without those parts."));
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// Why LeetCode would not take a line, if it looks like scaffolding.
fn objection_to(line: &str) -> Option<&'static str> {
    let code = code_of(line).trim_end();
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let has = |word| words.contains(&word);
    let declares_a_type = ["struct", "enum", "type", "use"].into_iter().any(has);
    // The arm of a `match` and the argument of a call can end in a comma too.
    let is_one_name_of_an_import =
        code.ends_with(',') && !code.contains(['(', '=']) && !has("super");

    if INNER.iter().any(|start| line.starts_with(start)) {
        Some("This must come first in its file, and LeetCode may put code above yours.")
    } else if has("Solution") && (declares_a_type || is_one_name_of_an_import) {
        Some("LeetCode declares `Solution` itself, in the same file as your code.")
    } else if has("fn") && has("main") {
        Some("LeetCode has its own `main`, in the same file as your code.")
    } else if has("super") && !has("use") {
        Some("Only the `super::` must go: on LeetCode, no module lies above your code.")
    } else if has("super") || has("crate") && code.contains('*') {
        Some("On LeetCode your code is at the top of the crate, so there is nothing to import.")
    } else {
        None
    }
}
