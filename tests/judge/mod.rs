//! The practice judge: runs an attempt on boards from easy to hard, beside the reference.

pub mod program;
pub mod scratch;
pub mod trials;
pub mod verdict;

use program::Program;
use std::path::Path;
use std::time::Duration;
use sudoku_solver::command::format::escaped;
use trials::Level;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Judges `attempt.rs` in `folder`, and passes each line of progress to `say`.
/// An error is the report of the first failure.
pub fn practise(folder: &Path, level: Level, mut say: impl FnMut(String)) -> Result<(), String> {
    let mut trials = trials::of(level);
    trials.extend(trials::own(&folder.join("my-boards.txt"))?);
    let attempt = Program::build(&folder.join("attempt.rs"))?;
    let reference = Program::build(Path::new("src/solution.rs"))?;

    let row = |name: &str, verdict: &str, [yours, ours]: [String; 2]| {
        format!("{name:26}{verdict:20}{yours:>10}{ours:>11}")
    };
    say(row("board", "verdict", ["yours".into(), "reference".into()]));
    for trial in &trials {
        let runs = [&attempt, &reference].map(|program| program.run(&trial.puzzle, TIME_LIMIT));
        let times = runs.each_ref().map(|run| format!("{:.1?}", run.time));
        let failure = verdict::failure(trial, &runs[0]);
        let passed = if trial.is_solvable { "passed" } else { "passed (unsolvable)" };
        say(row(&trial.name, failure.as_ref().map_or(passed, |failure| failure.verdict), times));
        if let Some(failure) = failure {
            return Err(failure.report);
        }
    }
    let next = match level {
        Level::First => " For the second level: cargo test --test practice -- hard",
        Level::Hard => " That is both levels.",
    };
    say(format!("\nAll {} boards passed.{next}", trials.len()));
    Ok(())
}

/// Escapes control characters, but keeps the lines.
fn printable(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("\n")
}
