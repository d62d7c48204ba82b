//! After a pass: how the attempt's time compares, and what to try next. This decides nothing.

use super::Judge;
use super::outcome::Outcome;
use super::trials::{Kind, Trial};
use crate::common::approach::{APPROACHES, Approach, BITBOARDS, FEWEST_CANDIDATES, SOLUTION};
use std::time::Duration;

/// An approach is worth pointing to if it is this many times quicker. Less may be noise.
const CLEARLY_QUICKER: u32 = 4;

/// The steps of the climb, and where each is taught.
const STEPS: [(Approach, &str); 3] = [
    (
        FEWEST_CANDIDATES,
        "It fills the blank with the fewest candidates, and has bit masks: see NOTES.md, section 3.",
    ),
    (
        SOLUTION,
        "Read it in NOTES.md, section 4, or build it on the guided track: cargo test --test guided",
    ),
    (BITBOARDS, "It keeps the places of each digit as bits: see NOTES.md, section 5."),
];

/// `times` are those that the attempt took on the `trials`.
pub fn remark(judge: &Judge, trials: &[Trial], times: &[Duration]) -> String {
    let mut session = judge.session();
    let mut yours_on = |kinds: &[Kind]| -> Duration {
        let timed = trials.iter().zip(times).filter(|(trial, _)| kinds.contains(&trial.kind));
        let best =
            |(trial, &time)| best_time(time, || Outcome::of(&mut session, trial, judge.limit).time);
        timed.map(best).sum()
    };
    let ours_on = |kinds: &[Kind], approach: Approach| -> Duration {
        let puzzles = trials.iter().filter(|trial| kinds.contains(&trial.kind));
        let best = |trial: &Trial| {
            let again = || approach.timed(&trial.puzzle).1;
            best_time(again(), again)
        };
        puzzles.map(best).sum()
    };

    // Plain backtracking would take too long on the hard boards, so LeetCode's are the yardstick.
    let yours = yours_on(&[Kind::LeetCode]);
    let name = nearest(yours, |approach| ours_on(&[Kind::LeetCode], approach));
    let comparison = format!(
        "Your {yours:.1?} for LeetCode's boards is nearest, by ratio, to the time of {name}.rs."
    );

    let all = [Kind::LeetCode, Kind::Hard];
    let has_hard = trials.iter().any(|trial| trial.kind == Kind::Hard);
    let boards = if has_hard { "With the hard boards" } else { "On those boards" };
    let yours = if has_hard { yours_on(&all) } else { yours };
    let next = advice(boards, yours, |approach| ours_on(&all, approach));
    format!("{comparison}\n{next}")
}

/// A short time is mostly noise, so it is taken several times, and the best counts.
fn best_time(first: Duration, mut again: impl FnMut() -> Duration) -> Duration {
    let repeats = if first < Duration::from_millis(2) { 3 } else { 0 };
    (0..repeats).map(|_| again()).fold(first, Duration::min)
}

/// Nearness is a ratio: 10 ms is as near to 1 ms as to 100 ms.
pub fn nearest(yours: Duration, time_of: impl Fn(Approach) -> Duration) -> &'static str {
    let distance = |time: Duration| time.div_duration_f64(yours).ln().abs();
    let mut best = ("", Duration::MAX);
    for approach in APPROACHES.into_iter().rev() {
        let time = time_of(approach);
        if best.0.is_empty() || distance(time) < distance(best.1) {
            best = (approach.name, time);
        }
        if time > yours {
            break; // The rest are slower still, and timing them would make the learner wait.
        }
    }
    best.0
}

/// Points to the simplest approach that is clearly quicker.
pub fn advice(boards: &str, yours: Duration, time_of: impl Fn(Approach) -> Duration) -> String {
    for (approach, lesson) in STEPS {
        let (name, time) = (approach.name, time_of(approach));
        if time * CLEARLY_QUICKER < yours {
            return format!(
                "{boards}, {name}.rs takes {time:.1?} to your {yours:.1?}, so that is the next \
                 step.\n{lesson}"
            );
        }
    }
    "No approach here is far quicker. The exercises are in NOTES.md, section 7.".into()
}
