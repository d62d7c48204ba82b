//! Tells the learner why their file did not build: the compiler's errors, and what it cannot know
//! about them.

use super::diagnostics::{Diagnostic, Diagnostics};
use super::source::Source;

/// The crates that LeetCode is reported to offer.
const LEETCODES_CRATES: [&str; 3] = ["itertools", "rand", "regex"];

/// Errors are shown whole while they fit in this many lines, so that the first stays on the screen.
const MOST_LINES: usize = 30;

/// One wrong name can cause dozens of errors, and the first few tell enough.
const MOST_HEADLINES: usize = 5;

pub fn explain(source: &Source, diagnostics: &Diagnostics) -> String {
    let (name, errors) = (&source.name, &diagnostics.errors);
    let shown = format!("{}\n{}", within_a_screen(errors), diagnostics.further_reading);
    let shown = shown.trim_end();
    if errors.iter().any(is_about_the_machine) {
        return format!(
            "The compiler could not finish the build of {name}.\n\
             Is the disk full? Or has this machine no linker? A C compiler comes with one.\n\n\
             {shown}"
        );
    }
    let mut text = format!("{name} does not compile:\n\n{shown}\n");
    if !source.markers.is_empty() {
        text += "\nOnly the lines between the plugin's markers count, as only those are submitted.";
    }
    let mut places = errors.iter().filter_map(Diagnostic::place);
    if places.any(|place| place.replace('\\', "/").starts_with("practice/judge.rs:")) {
        text += "\n`judge.rs` is where the judge calls your code. It needs \
                 `impl Solution`, outside\nany `mod`, with \
                 `pub fn solve_sudoku(board: &mut Vec<Vec<char>>)`.";
    }
    for name in LEETCODES_CRATES {
        let ways_to_miss_it = [format!("crate `{name}`"), format!("crate for `{name}`")];
        if ways_to_miss_it.iter().any(|words| errors.iter().any(|error| error.says(words))) {
            text += &format!("\nLeetCode is reported to offer {name}, but practice is std only.");
        }
    }
    text
}

/// An error that points at some code is about that code, whatever words it has.
fn is_about_the_machine(error: &Diagnostic) -> bool {
    let complaints = ["error: link", "No space left", "no space on device", "not enough space"];
    error.place().is_none() && complaints.iter().any(|words| error.says(words))
}

/// The first error is always shown whole. Those for which there is no room get a line each.
fn within_a_screen(errors: &[Diagnostic]) -> String {
    let mut text = String::new();
    for (index, error) in errors.iter().enumerate() {
        if index > 0 && text.lines().count() + error.text.lines().count() > MOST_LINES {
            return text + &headlines(&errors[index..]);
        }
        text += &error.text;
    }
    text.trim_end().to_string() + "\n"
}

pub fn headlines(errors: &[Diagnostic]) -> String {
    let mut text = String::new();
    for error in errors.iter().take(MOST_HEADLINES) {
        text += &format!("{}\n", error.headline());
    }
    if errors.len() > MOST_HEADLINES {
        text += &format!("and {} more\n", errors.len() - MOST_HEADLINES);
    }
    text
}
