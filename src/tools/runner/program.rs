//! Builds a learner's file, and a small crate around it, into a program.

use super::diagnostics::{Diagnostic, Diagnostics};
use super::{scratch::Scratch, source::Source};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Program {
    pub source: Source,
    pub warnings: Vec<Diagnostic>,
    scratch: Scratch,
}

/// What goes around the learner's text.
pub struct Recipe<'a> {
    /// Whether the text is the module `your_file`. If not, it is in the root, as a paste is.
    pub is_module: bool,
    /// Items that stand beside the learner's, and so may use the private ones.
    pub beside: &'a str,
    /// Items for the root of the crate.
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
        let diagnostics = Diagnostics::of(&String::from_utf8_lossy(&output.stderr));
        if output.status.code().is_none() {
            let status = output.status;
            let said: String = diagnostics.errors.into_iter().map(|error| error.text).collect();
            return Err(BuildError::CannotBuild(format!(
                "The compiler was killed ({status}). Did the machine run out of memory?\n{said}"
            )));
        } else if !output.status.success() {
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
    let runner =
        format!("#[allow(unused)] mod practice_runner {{ pub mod driver; mod message; {memory} }}");
    let mut root = format!("pub struct Solution;\n#[path = \".\"] {runner}\n{}\n", recipe.root);

    let (text, beside) = (&source.text, recipe.beside);
    let file = if recipe.is_module {
        root += "mod your_file;\n";
        // A glob gives way to the learner's own `Solution`, if there is one.
        let added = format!("#[allow(unused_imports)] use crate::*; {beside}");
        scratch.write("your_file.rs", format!("{text}\n{added} // Added by practice."))?
    } else {
        let file = source.path.clone().map_or_else(|| scratch.write("paste.rs", text), Ok)?;
        root += &format!("{beside}\ninclude!({file:?});\n");
        file
    };
    Ok((scratch.write("main.rs", root)?, file))
}
