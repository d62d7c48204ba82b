//! What the learner is told about a build.

use super::program::{BuildError, Program, is_about_the_whole_file};
use super::source::Source;

/// The crates that LeetCode is reported to offer.
const LEETCODES_CRATES: [&str; 3] = ["itertools", "rand", "regex"];

/// The compiler's errors, and what it cannot know about them.
pub fn on_errors(source: &Source, error: &BuildError) -> String {
    let errors = match error {
        BuildError::CannotBuild(error) => return error.to_string(),
        BuildError::DoesNotCompile(errors) => errors,
    };
    let mut text = format!("{} does not compile:\n\n{errors}", source.name);
    if source.has_markers {
        text += "\nOnly the lines between the plugin's markers count, as only those are submitted.";
    }
    if errors.contains("--> practice/practice_calls.rs") {
        text += "\n`practice_calls.rs` is where the judge calls your code. It needs \
                 `impl Solution`, outside\nany `mod`, with \
                 `pub fn solve_sudoku(board: &mut Vec<Vec<char>>)`.";
    }
    for name in LEETCODES_CRATES {
        let ways_to_miss_it = [format!("crate `{name}`"), format!("crate for `{name}`")];
        if ways_to_miss_it.iter().any(|words| errors.contains(words)) {
            text += &format!("\nLeetCode offers the crate {name}, but practice is std only.");
        }
    }
    text
}

/// What must go before a file that builds here can be pasted.
pub fn on_pasting(program: &Program) -> Option<String> {
    let Program { source, lines_to_leave_out: numbers, .. } = program;
    if numbers.is_empty() {
        return None;
    }
    let may_build = numbers.iter().all(|&number| is_about_the_whole_file(source.line(number)));
    let mut text = String::from(if may_build {
        "As it stands, it may not build on LeetCode, which may put code of its own above yours."
    } else {
        "As it stands, it would not build on LeetCode, which has its own `Solution` and `main`."
    });
    text += "\nWhen you paste it, leave out what begins on these lines:";
    for &number in numbers {
        text += &format!("\n{}", source.quote(number));
        let line = source.line(number);
        if line.contains("super::") && !line.contains("use ") {
            text += "  (only the `super::`)";
        }
    }
    Some(text)
}
