//! Builds a learner's file into a program.
//!
//! The file is first built as LeetCode would build it. A file that is kept in a project of its own
//! has scaffolding which fails there: its own `Solution` or an import of one, `main`, `//!` or
//! `#![...]`. Such a file is built again as a module, where all of that is harmless. So it is
//! judged as it is kept, and the first build has shown which lines LeetCode would not take.

use super::{scratch::Scratch, source::Source};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// This stands beside the learner's items, so that the calls may use the private ones.
const CALLS_MODULE: &str = r#"pub mod practice_calls { include!("practice_calls.rs"); }"#;

pub struct Program {
    pub source: Source,
    /// The lines that LeetCode would not take. With none, the file can be pasted as it stands.
    pub lines_to_leave_out: Vec<usize>,
    calls: &'static str,
    purpose: Purpose,
    scratch: Scratch,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Judging,
    Backtrace,
}

pub enum BuildError {
    /// What the compiler said.
    DoesNotCompile(String),
    CannotBuild(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::CannotBuild(error)
    }
}

/// The compiler that Cargo would use.
pub fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

impl Program {
    /// `calls` is the text of a function `answer`, through which the driver calls the learner's
    /// code. The program is built in a new folder inside `parent`.
    pub fn build(source: &Source, calls: &'static str, parent: &Path) -> Result<Self, BuildError> {
        let mut program = Program {
            source: source.clone(),
            lines_to_leave_out: Vec::new(),
            calls,
            purpose: Purpose::Judging,
            scratch: Scratch::inside(parent)?,
        };
        let mut result = program.compile();
        if let Err(BuildError::DoesNotCompile(errors)) = &result {
            program.lines_to_leave_out = scaffolding_named_in(errors, source);
            if !program.lines_to_leave_out.is_empty() {
                result = program.compile();
            }
        }
        result.map(|()| program)
    }

    /// The same program, but slow, and able to tell which calls led to a panic.
    pub fn for_a_backtrace(&self) -> Result<Program, BuildError> {
        let program = Program {
            source: self.source.clone(),
            lines_to_leave_out: self.lines_to_leave_out.clone(),
            calls: self.calls,
            purpose: Purpose::Backtrace,
            scratch: Scratch::inside(self.scratch.folder())?,
        };
        program.compile().map(|()| program)
    }

    pub fn keeps_backtraces(&self) -> bool {
        self.purpose == Purpose::Backtrace
    }

    pub fn path(&self) -> PathBuf {
        self.scratch.folder().join("program.exe")
    }

    fn compile(&self) -> Result<(), BuildError> {
        let (root, learners_file) = self.write_crate()?;
        let settings = match self.purpose {
            Purpose::Judging => ["-Copt-level=2", "-Cstrip=debuginfo"],
            // Optimising would drop some of the calls.
            Purpose::Backtrace => ["-Copt-level=0", "-Cdebuginfo=line-tables-only"],
        };
        let mut rustc = rustc();
        rustc.args(["--edition=2024", "-Coverflow-checks=on", "-Awarnings"]).args(settings);
        if !self.lines_to_leave_out.is_empty() {
            // A file's `#![deny(...)]` would object to our added lines, or to its idle `main`.
            rustc.arg("--cap-lints=allow");
        }
        // Messages name the learner's own file, even where a copy of it is compiled.
        rustc.arg(format!("--remap-path-prefix={}=practice", self.scratch.folder().display()));
        rustc.arg(format!("--remap-path-prefix={}={}", learners_file.display(), self.source.name));
        let output = rustc.arg(root).arg("-o").arg(self.path()).output().map_err(|error| {
            io::Error::other(format!("Cannot run {}: {error}", rustc.get_program().display()))
        })?;
        if !output.status.success() {
            return Err(BuildError::DoesNotCompile(String::from_utf8_lossy(&output.stderr).into()));
        }
        Ok(())
    }

    /// Returns the root of the crate, and the file from which it takes the learner's code.
    fn write_crate(&self) -> io::Result<(PathBuf, PathBuf)> {
        self.scratch.write("practice_driver.rs", include_str!("driver.rs"))?;
        self.scratch.write("practice_calls.rs", self.calls)?;
        let Source { text, path, .. } = &self.source;
        // A paste is included in the root, as on LeetCode. A file with scaffolding is a module.
        let (file, calls, items) = if self.lines_to_leave_out.is_empty() {
            let file = path.clone().map_or_else(|| self.scratch.write("paste.rs", text), Ok)?;
            let items = format!("{CALLS_MODULE}\ninclude!({file:?});");
            (file, "practice_calls", items)
        } else {
            // A glob gives way to the learner's own `Solution`, if there is one.
            let module = format!("{text}\nuse crate::*; {CALLS_MODULE} // Added by the judge.");
            let file = self.scratch.write("your_file.rs", module)?;
            (file, "your_file::practice_calls", "mod your_file;".into())
        };
        let main = format!("fn main() {{ practice_driver::serve({calls}::answer) }}");
        let root = format!("pub struct Solution;\n{main}\nmod practice_driver;\n{items}\n");
        Ok((self.scratch.write("main.rs", root)?, file))
    }
}

/// Of the learner's lines that the compiler points at, those that are scaffolding.
fn scaffolding_named_in(errors: &str, source: &Source) -> Vec<usize> {
    let pointers = errors.lines().filter(|line| line.trim_start().starts_with("-->"));
    let mut numbers: Vec<usize> = pointers.filter_map(|at| source.line_named_in(at)).collect();
    numbers.retain(|&number| is_scaffolding(source.line(number)));
    numbers.sort();
    numbers.dedup();
    numbers
}

/// Whether a line looks like what a solution needs in a project of its own, and not on LeetCode.
fn is_scaffolding(line: &str) -> bool {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let has = |word| words.contains(&word);
    let declares =
        |kinds: &[&str], name| has(name) && kinds.iter().any(|kind| words.contains(kind));
    is_about_the_whole_file(line)
        || declares(&["struct", "enum", "type", "use"], "Solution")
        || declares(&["fn"], "main")
        || has("Solution") && line.ends_with(',') // One name of an import that has several lines.
        || has("super")
        || has("crate") && line.contains('*')
}

/// Such a line must come first, and whether LeetCode puts anything above a paste is not known.
pub fn is_about_the_whole_file(line: &str) -> bool {
    ["//!", "/*!", "#!"].iter().any(|start| line.starts_with(start))
}
