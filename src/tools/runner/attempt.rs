//! Builds a learner's file into a program that solves boards.
//!
//! The file is first built as LeetCode would build it. If that fails on its scaffolding, it is
//! built again as a module, where scaffolding is harmless. So it is judged as it is kept, and the
//! first build has shown which lines LeetCode would not take.

use super::program::{BuildError, Form, Program, Recipe};
use super::{errors, scaffolding, source::Source};
use std::path::Path;

const FOR_JUDGING: &[&str] = &["-Copt-level=2", "-Cstrip=debuginfo"];
/// Optimising would drop some of the calls.
const FOR_A_BACKTRACE: &[&str] = &["-Copt-level=0", "-Cdebuginfo=line-tables-only"];

const CALL: &str = "runner::driver::serve(|board| { Solution::solve_sudoku(board); })";

pub struct Attempt {
    pub program: Program,
    /// The lines that LeetCode would not take. With none, the file can be pasted as it stands.
    pub scaffolding: Vec<usize>,
    form: Form,
}

impl Attempt {
    /// The error is a whole message for the learner.
    pub fn build(source: &Source, parent: &Path) -> Result<Attempt, String> {
        let mut form = Form::Paste;
        let mut result = compile(source, form, FOR_JUDGING, parent);
        let errors = match &result {
            Err(BuildError::DoesNotCompile(said)) => &said.errors[..],
            _ => &[],
        };
        let scaffolding = scaffolding::lines_of(source, errors);
        if errors.iter().any(|it| it.says("unclosed delimiter") || it.says("unterminated")) {
            form = Form::Bare;
        } else if !errors.is_empty() && !scaffolding.is_empty() {
            form = Form::Module;
        }
        if form != Form::Paste {
            result = compile(source, form, FOR_JUDGING, parent);
        }
        match result {
            Ok(program) => Ok(Attempt { program, scaffolding, form }),
            Err(BuildError::CannotBuild(error)) => Err(error),
            Err(BuildError::DoesNotCompile(said)) => Err(errors::explain(source, &said)),
        }
    }

    /// The same program, but slow, and able to tell which calls led to a panic.
    pub fn for_a_backtrace(&self) -> Option<Program> {
        compile(&self.program.source, self.form, FOR_A_BACKTRACE, self.program.folder()).ok()
    }
}

fn compile(source: &Source, form: Form, flags: &[&str], at: &Path) -> Result<Program, BuildError> {
    // Warnings on style never point to a fault, and would crowd out those that do.
    let flags = &[flags, &["-Anonstandard-style", "-Aunused-parens"]].concat();
    Program::build(source, &Recipe { form, main: CALL, root: "", files: &[], flags }, at)
}
