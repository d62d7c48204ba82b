//! Builds an attempt into a program of its own.

use super::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Phrases in the compiler's errors, and the advice that any of them calls for.
const ADVICE: [(&[&str], &str); 2] = [
    (
        &["`Solution` is defined multiple times", "`main` is defined multiple times"],
        "As on LeetCode, leave out `struct Solution` and `fn main`.",
    ),
    (
        &["`itertools`", "`rand`", "`regex`"],
        "LeetCode offers the crates itertools, rand and regex, but practice is std only.",
    ),
];

pub struct Program(Scratch);

/// The compiler that Cargo would use.
pub fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

impl Program {
    /// Builds as LeetCode does, but with overflow checks. An error is for the learner.
    pub fn build(source: &Path) -> Result<Program, String> {
        let name = source.display();
        let path = source.canonicalize().map_err(|error| format!("Cannot read {name}: {error}"))?;
        let program = Program(Scratch::create());
        let build = rustc()
            .args(["--edition=2024", "-Copt-level=2", "-Coverflow-checks=on", "-Awarnings"])
            .arg("-Cstrip=debuginfo")
            .arg(format!("--remap-path-prefix={}={name}", path.display()))
            .args(["src/tools/judge/driver.rs".into(), "-o".into(), program.path()])
            .env("ATTEMPT", path)
            .output()
            .map_err(|error| format!("Cannot run {}: {error}", rustc().get_program().display()))?;
        if build.status.success() {
            return Ok(program);
        }
        let errors = String::from_utf8_lossy(&build.stderr);
        let mut report = format!("{name} does not compile:\n\n{errors}");
        for (phrases, advice) in ADVICE {
            if phrases.iter().any(|phrase| errors.contains(phrase)) {
                report += &format!("\n{advice}");
            }
        }
        Err(report)
    }

    pub fn path(&self) -> PathBuf {
        self.0.path("program.exe")
    }
}
