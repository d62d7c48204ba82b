//! After a pass: how the attempt's time compares, and what to try next. A time says little about
//! what someone wrote, so the next step does not depend on it.

use super::trial::{Kind, Trial};
use crate::common::approach::{APPROACHES, Approach};
use std::time::Duration;

const NEXT_STEP: &str = "\
NOTES.md teaches the four approaches in sections 2 to 5. Read on from the last whose ideas you have
used, or rehearse for an interview with section 8, \"The interview\".";

/// `times` are those that the attempt took on the `trials`.
pub fn remark(trials: &[Trial], times: &[Duration]) -> String {
    let leetcodes = || trials.iter().zip(times).filter(|(trial, _)| trial.kind == Kind::LeetCode);
    let yours = leetcodes().map(|(_, time)| time).sum();
    let time_of =
        |approach: Approach| leetcodes().map(|(trial, _)| approach.timed(&trial.puzzle).1).sum();
    format!("{}\n\n{NEXT_STEP}", comparison(yours, time_of))
}

pub fn comparison(yours: Duration, time_of: impl Fn(Approach) -> Duration) -> String {
    let mut text = format!("On LeetCode's boards you took {yours:.1?}, and");
    for approach in APPROACHES.into_iter().rev() {
        let time = time_of(approach);
        text += &format!("\n  {}.rs took {time:.1?}", approach.name);
        if time > yours {
            break; // The rest are slower still, and timing them would make the learner wait.
        }
    }
    text
}
