//! A learner's file, as it is to be compiled.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The comments between which the plugins of editors keep what they submit to LeetCode.
const FIRST_MARKERS: [&str; 3] =
    ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const LAST_MARKERS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

#[derive(Clone)]
pub struct Source {
    /// The path as the learner gave it. Every message calls the file so.
    pub name: String,
    /// Each line keeps the number that it has in the file.
    pub text: String,
    /// Where the file lies, as long as `text` is just what it holds.
    pub path: Option<PathBuf>,
    pub has_markers: bool,
}

impl Source {
    /// Of a file with a plugin's markers, only the lines between them count.
    pub fn read(path: &Path) -> Result<Source, String> {
        let name = path.display().to_string();
        let explain = |error| format!("Cannot read {name}: {error}");
        let text = fs::read_to_string(path).map_err(explain)?;
        let path = Some(path.canonicalize().map_err(explain)?);
        let whole = Source { name, text, path, has_markers: false };
        let Some(marked) = marked_lines(&whole.text) else {
            return Ok(whole);
        };
        let kept = |(index, line)| if marked.contains(&index) { line } else { "" };
        let lines: Vec<&str> = whole.text.lines().enumerate().map(kept).collect();
        Ok(Source { has_markers: true, ..whole.with_text(lines.join("\n")) })
    }

    /// The same file with some change. The learner's own copy is never written to.
    pub fn with_text(&self, text: String) -> Source {
        Source { name: self.name.clone(), text, path: None, has_markers: self.has_markers }
    }

    /// The code on a line. Lines count from 1, as in the compiler's messages.
    pub fn line(&self, number: usize) -> &str {
        let line = number.checked_sub(1).and_then(|index| self.text.lines().nth(index));
        line.unwrap_or("").trim_start_matches('\u{feff}').trim()
    }

    /// A line as messages list it: indented, with its place, and cut short.
    pub fn quote(&self, number: usize) -> String {
        format!("  {}:{number}  {:.80}", self.name, self.line(number))
    }

    /// The line of this file that a text such as `--> attempt.rs:12:5` points at.
    pub fn line_named_in(&self, text: &str) -> Option<usize> {
        let (_, line_and_column) = text.split_once(&format!("{}:", self.name))?;
        line_and_column.split(':').next()?.parse().ok()
    }
}

fn marked_lines(text: &str) -> Option<Range<usize>> {
    let is_one_of = |markers: &[&str], line: &str| {
        let comment = line.split_once("//").map_or("", |(_, comment)| comment.trim());
        markers.iter().any(|marker| comment.starts_with(marker))
    };
    let first = text.lines().position(|line| is_one_of(&FIRST_MARKERS, line))?;
    let length = text.lines().skip(first).position(|line| is_one_of(&LAST_MARKERS, line))?;
    Some(first..first + length)
}
