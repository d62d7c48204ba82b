//! Builds a learner's file, and a small crate around it, into a program.

use super::diagnostics::{Diagnostic, Diagnostics};
use super::{mishap::is_a_crash, scratch::Scratch, source::Source};
use std::path::{Path, PathBuf};
use std::process::Command;

const SOLUTION: &str = "pub struct Solution; // LeetCode adds this line.";
/// The glob gives way to the learner's own `Solution`, if there is one.
const BELOW_A_MODULE: &str =
    "\n#[allow(unused_imports)] use crate::*;\npub fn judge_this_file() { include!(\"judge.rs\") }";

pub struct Program {
    pub source: Source,
    pub warnings: Vec<Diagnostic>,
    scratch: Scratch,
}

/// How the learner's text stands in the crate. Either way, all of our own code is inside one
/// function. So the compiler cannot offer it to the learner, and its errors are those of a paste.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The text is the root of the crate, with `Solution` and `main` below it, as on LeetCode.
    Paste,
    /// The text is the module `your_file`, and may have a `Solution` and a `main` of its own.
    Module,
    /// Nothing is added, since a bracket or a string that is left open would run on into that.
    Bare,
}

/// What goes around the learner's text.
pub struct Recipe<'a> {
    pub form: Form,
    /// What the program runs. It may use the learner's private items, and the module `runner`.
    pub main: &'a str,
    /// Further items for the root of the crate, if the text is a module.
    pub root: &'a str,
    /// The name and the text of each further file that those items need.
    pub files: &'a [(String, String)],
    pub flags: &'a [&'a str],
}

pub enum BuildError {
    DoesNotCompile(Diagnostics),
    /// Why the compiler was not started, or did not finish.
    CannotBuild(String),
}

/// The compiler that the variable `RUSTC` names, or else the `rustc` on the path.
pub fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

impl Program {
    /// The program is built in a new folder inside `parent`.
    pub fn build(source: &Source, recipe: &Recipe, parent: &Path) -> Result<Program, BuildError> {
        let scratch = Scratch::inside(parent).map_err(BuildError::CannotBuild)?;
        let (root, learners_file) =
            write_crate(source, recipe, &scratch).map_err(BuildError::CannotBuild)?;
        let mut rustc = rustc();
        rustc.args(["--edition=2024", "-Coverflow-checks=on"]).args(recipe.flags);
        // Messages name the learner's own file, even where a copy of it is compiled.
        rustc.arg(format!("--remap-path-prefix={}=practice", scratch.folder().display()));
        rustc.arg(format!("--remap-path-prefix={}={}", learners_file.display(), source.name));
        rustc.arg(root).arg("-o").arg(scratch.folder().join("program.exe"));
        let output = rustc.output().map_err(|error| {
            let compiler = rustc.get_program().display();
            BuildError::CannotBuild(format!("Cannot run the compiler {compiler}: {error}"))
        })?;
        // As a paste, the learner's items would have no module before their names.
        let said = String::from_utf8_lossy(&output.stderr).replace("your_file::", "");
        let diagnostics = Diagnostics::of(&said);
        let status = output.status;
        if is_a_crash(status.code()) || !status.success() && diagnostics.errors.is_empty() {
            let said: String = diagnostics.errors.into_iter().map(|error| error.text).collect();
            return Err(BuildError::CannotBuild(format!(
                "The compiler failed ({status}). Did the machine run out of memory?\n{said}"
            )));
        } else if !status.success() {
            return Err(BuildError::DoesNotCompile(diagnostics));
        }
        Ok(Program { source: source.clone(), warnings: diagnostics.warnings, scratch })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.folder()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(self.folder().join("program.exe"));
        command.env("RUST_LIB_BACKTRACE", "0");
        command
    }
}

/// Returns the root of the crate, and the file from which it takes the learner's code.
fn write_crate(
    source: &Source,
    recipe: &Recipe,
    scratch: &Scratch,
) -> Result<(PathBuf, PathBuf), String> {
    for (name, text) in recipe.files {
        scratch.write(name, text)?;
    }
    scratch.write("driver.rs", include_str!("driver.rs"))?;
    scratch.write("memory.rs", include_str!("memory.rs"))?;
    scratch.write("message.rs", include_str!("../../common/message.rs"))?;
    // A program can have only one allocator, so a file with its own gets no limit on memory.
    let memory = if source.has_code("global_allocator") { "" } else { "mod memory;" };
    let runner = format!("mod runner {{ pub mod driver; mod message; {memory} }}");
    let judge = format!("{{ #[allow(unused)] #[path = \".\"] {runner}\n{}\n}}", recipe.main);
    scratch.write("judge.rs", judge)?;

    let text = &source.text;
    let whole_text = match recipe.form {
        Form::Paste => format!("{text}\n{SOLUTION}\nfn main() {{ include!(\"judge.rs\") }}"),
        // The learner's own lints only warn, since they would object to our lines.
        Form::Module => text.replace("deny(", "warn(").replace("forbid(", "warn(") + BELOW_A_MODULE,
        Form::Bare => text.clone(),
    };
    let file = scratch.write("your_file.rs", whole_text)?;
    if recipe.form != Form::Module {
        return Ok((file.clone(), file));
    }
    let root = format!("{SOLUTION}\nmod your_file; fn main() {{ your_file::judge_this_file() }}");
    Ok((scratch.write("main.rs", root + recipe.root)?, file))
}
