//! The private helpers of `solution.rs`. Their tests are the stages of the guided track, which
//! lie in `src/tools/track/stages`.

use std::path::Path;
use std::time::Duration;
use sudoku_solver::tools::{runner::source::Source, track};

#[test]
fn the_solution_passes_every_stage_of_the_guided_track() {
    let source = Source::read(Path::new("src/solution.rs")).unwrap();
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Code that ends never meets this limit, however busy the machine is.
    let limit = Duration::from_secs(300);
    let passed = track::follow(&source, scratch, limit, &mut |line| println!("{line}"));
    assert!(passed.unwrap_or_else(|error| panic!("{error}")), "a stage failed");
}
