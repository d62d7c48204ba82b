//! `cargo test --test practice` judges `attempt.rs`; `-- hard` adds the second level.
//!
//! The attempt is no part of this crate. The judge compiles it at run time, so nothing
//! else breaks while it is unfinished.

#[path = "../common/mod.rs"]
pub mod common;
#[path = "../judge/mod.rs"]
pub mod judge;

use judge::trials::Level;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Flags such as `--nocapture` are meant for Rust's own test harness, so they pass.
    let words: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let level = match &words[..] {
        [] => Level::First,
        [word] if word == "hard" => Level::Hard,
        _ => {
            eprintln!("The only word that practice takes is `hard`, not {:?}.", words.join(" "));
            return ExitCode::FAILURE;
        }
    };
    match judge::practise(Path::new("tests/practice"), level, |line| println!("{line}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => {
            println!("\n{report}\n");
            ExitCode::FAILURE
        }
    }
}
