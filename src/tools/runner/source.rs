//! A learner's file, as it is to be compiled.

use crate::common::format;
use std::{env, fs, io, path::Path};

/// The comments between which the plugins of editors keep what they submit to LeetCode.
const FIRST_MARKERS: [&str; 4] =
    ["@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin"];
const LAST_MARKERS: [&str; 3] = ["@lc code=end", "@leet end", "leetcode submit region end"];

const WHERE_PATHS_START: &str =
    "Wherever you are, a path counts from the project's folder, as in tests/practice/attempt.rs.";

/// A line that a message quotes is cut to this many characters, so that it fits a screen.
pub const LONGEST_QUOTE: usize = 80;

#[derive(Clone)]
pub struct Source {
    /// The path as the learner gave it. Every message calls the file so.
    pub name: String,
    /// Each line keeps the number that it has in the file.
    pub text: String,
    /// The lines on which a plugin's marked regions begin and end.
    pub markers: Vec<usize>,
}

impl Source {
    /// Of a file with a plugin's markers, only the lines between them count.
    pub fn read(path: &Path) -> Result<Source, String> {
        let name = format::path(path);
        let explain = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => format!("Cannot read {name}: {error}\n{WHERE_PATHS_START}"),
            _ => format!("Cannot read {name}: {error}"),
        };
        let text = fs::read_to_string(path).map_err(explain)?;
        let (text, markers) = marked_regions(&text).unwrap_or((text, Vec::new()));
        Ok(Source { name, text, markers })
    }

    /// The text of a line. Lines count from 1, as in the compiler's messages.
    pub fn line(&self, number: usize) -> &str {
        let line = number.checked_sub(1).and_then(|index| self.text.lines().nth(index));
        line.unwrap_or("").trim_start_matches('\u{feff}').trim()
    }

    /// Whether these words stand anywhere but in a `//` comment.
    pub fn has_code(&self, words: &str) -> bool {
        self.text.lines().any(|line| code_of(line).contains(words))
    }

    /// A line as messages list it: indented, with its place, and cut short.
    pub fn quote(&self, number: usize) -> String {
        format!("  {}:{number}  {:.LONGEST_QUOTE$}", self.name, self.line(number))
    }

    /// The line of this file that a text such as `--> attempt.rs:12:5` points at. A backtrace puts
    /// the project's folder before the name. On Windows it may put `\` or `C:\` there instead.
    pub fn line_named_in(&self, text: &str) -> Option<usize> {
        let folder = env::current_dir().ok()?.join("").display().to_string();
        let [text, name, folder] = [text, &self.name, &folder].map(|it| it.replace('\\', "/"));
        let (before, line_and_column) = text.split_once(&format!("{name}:"))?;
        let before = before.strip_suffix(&folder).unwrap_or(before);
        let root = before.rsplit(' ').next()?;
        let is_whole_name = matches!(root.as_bytes(), [] | [b'/'] | [_, b':', b'/']);
        line_and_column.split(':').next()?.parse().ok().filter(|_| is_whole_name)
    }
}

pub fn code_of(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

/// If the text has a marked region: the text with all other lines emptied, and the markers' lines.
fn marked_regions(text: &str) -> Option<(String, Vec<usize>)> {
    let (mut kept, mut markers, mut is_inside) = (String::new(), Vec::new(), false);
    for (number, line) in (1..).zip(text.lines()) {
        let comment = line.split_once("//").map_or("", |(_, comment)| comment.trim());
        let awaited: &[&str] = if is_inside { &LAST_MARKERS } else { &FIRST_MARKERS };
        let is_marker = awaited.iter().any(|marker| comment.starts_with(marker));
        kept += if is_inside || is_marker { line } else { "" };
        kept += "\n";
        if is_marker {
            markers.push(number);
            is_inside = !is_inside;
        }
    }
    (markers.len() >= 2).then_some((kept, markers))
}
