//! The outline with which the track begins, and where its helpers stand in a file.

use crate::tools::runner::source::{Source, code_of};

pub const OUTLINE: &str = include_str!("../../../tests/practice/guided.blank");

/// The comment and the signature of a helper, as the outline has them.
pub fn promise_of(helper: &str) -> String {
    let lines: Vec<&str> = OUTLINE.lines().map(str::trim).collect();
    let Some(last) = lines.iter().position(|line| declares(line, helper)) else {
        return String::new();
    };
    let comments = lines[..last].iter().rev().take_while(|line| line.starts_with("///")).count();
    let promise = lines[last - comments..=last].iter().map(|line| format!("    {line}"));
    promise.collect::<Vec<_>>().join("\n").trim_end_matches(" {").into()
}

/// The number of the line on which a helper begins.
pub fn line_of(helper: &str, source: &Source) -> Option<usize> {
    Some(source.text.lines().position(|line| declares(line, helper))? + 1)
}

/// The name of the last function that begins on this line or above it.
pub fn function_at(number: usize, source: &Source) -> Option<&str> {
    let mut above = (1..=number).rev().map(|number| code_of(source.line(number)));
    let (_, name_and_rest) = above.find_map(|code| code.split_once("fn "))?;
    name_and_rest.split(['(', '<', ' ']).next()
}

fn declares(line: &str, helper: &str) -> bool {
    let code = code_of(line).replace(" (", "(");
    code.contains(&format!("fn {helper}(")) || code.contains(&format!("const {helper}:"))
}

/// The lines of a text that declare a type, a field, a constant or a function.
pub fn declarations(text: &str) -> impl Iterator<Item = &str> {
    const STARTS: [&str; 8] =
        ["type ", "struct ", "const ", "fn ", "pub fn ", "candidates:", "is_open:", "units:"];
    let lines = text.lines().map(|line| line.trim().trim_end_matches(" {"));
    lines.filter(|line| STARTS.iter().any(|start| line.starts_with(start)))
}

/// The outline's declarations that the file lacks, however it is spaced.
pub fn missing_from(source: &Source) -> impl Iterator<Item = &'static str> {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let code = squeezed(&source.text);
    declarations(OUTLINE).filter(move |line| !code.contains(&squeezed(line)))
}
