//! The last part of plain `cargo test`: it judges `attempt.rs` once that is no longer blank.

#[path = "../common/mod.rs"]
pub mod common;
#[path = "../judge/mod.rs"]
pub mod judge;

use common::flags::Arguments;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Arguments::parse(std::env::args().skip(1));
    let say = &mut |line: &str| println!("{line}");
    let succeeded = judge::commands::whole_run("tests/practice".as_ref(), &arguments, say);
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
