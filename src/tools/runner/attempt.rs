//! Builds a learner's file into a program that solves boards.
//!
//! The file is first built as LeetCode would build it. If that fails on its scaffolding, it is
//! built again as a module, where scaffolding is harmless. So it is judged as it is kept, and the
//! first build has shown which lines LeetCode would not take.

use super::program::{BuildError, Program, Recipe};
use super::{errors, scaffolding, source::Source};
use std::path::Path;

const FOR_JUDGING: [&str; 2] = ["-Copt-level=2", "-Cstrip=debuginfo"];
/// Optimising would drop some of the calls.
const FOR_A_BACKTRACE: [&str; 2] = ["-Copt-level=0", "-Cdebuginfo=line-tables-only"];

pub struct Attempt {
    pub program: Program,
    /// The lines that LeetCode would not take. With none, the file can be pasted as it stands.
    pub scaffolding: Vec<usize>,
}

impl Attempt {
    /// The error is a whole message for the learner.
    pub fn build(source: &Source, parent: &Path) -> Result<Attempt, String> {
        let mut scaffolding = Vec::new();
        let mut result = compile(source, false, FOR_JUDGING, parent);
        if let Err(BuildError::DoesNotCompile(diagnostics)) = &result {
            scaffolding = scaffolding::lines_named_in(&diagnostics.errors, source);
            if !scaffolding.is_empty() {
                result = compile(source, true, FOR_JUDGING, parent);
            }
        }
        match result {
            Ok(program) => Ok(Attempt { program, scaffolding }),
            Err(BuildError::CannotBuild(error)) => Err(error),
            Err(BuildError::DoesNotCompile(diagnostics)) => {
                Err(errors::explain(source, &diagnostics))
            }
        }
    }

    /// The same program, but slow, and able to tell which calls led to a panic.
    pub fn for_a_backtrace(&self) -> Option<Program> {
        let is_module = !self.scaffolding.is_empty();
        compile(&self.program.source, is_module, FOR_A_BACKTRACE, self.program.folder()).ok()
    }
}

fn compile(
    source: &Source,
    is_module: bool,
    settings: [&str; 2],
    parent: &Path,
) -> Result<Program, BuildError> {
    let beside = r#"pub mod practice_calls { include!("practice_calls.rs"); }"#;
    let files = &[("practice_calls.rs".into(), include_str!("calls.rs").into())];
    let module = if is_module { "your_file" } else { "crate" };
    let solve = format!("{module}::practice_calls::solve");
    let root = &format!("fn main() {{ practice_runner::driver::serve({solve}) }}");
    // A module's `#![deny(...)]` would object to our added lines, or to its idle `main`.
    let lints = if is_module { "--cap-lints=warn" } else { "--cap-lints=forbid" };
    // Warnings on style never point to a fault, and would crowd out those that do.
    let flags = &[settings[0], settings[1], lints, "-Anonstandard-style", "-Aunused-parens"];
    Program::build(source, &Recipe { is_module, beside, root, files, flags }, parent)
}
