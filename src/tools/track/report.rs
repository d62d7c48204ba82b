//! Tells the learner of the test that failed.

use super::harness::{FailedTest, Failure};
use super::outline;
use super::stages::{STAGE_OF_THE_COUNTS, Test, Way};
use crate::tools::judge::questions::list_of;
use crate::tools::runner::{mishap::Mishap, program::Program, warnings};

pub fn of(program: &Program, test: &Test, failed: &FailedTest) -> String {
    let (source, helper) = (&program.source, &test.helper);
    let panic = match &failed.failure {
        Failure::Mishap(Mishap::Panicked(panic)) => Some(panic),
        _ => None,
    };
    let line_of_panic = panic.and_then(|panic| source.line_named_in(&panic.place));
    let function = line_of_panic.and_then(|line| outline::function_at(line, source));
    let callee = function.filter(|name| name != helper);
    let is_todo = panic.is_some_and(|panic| panic.is_todo());

    // A panic in another function is often the fault of its caller, so the heading points there.
    let line_to_mend = line_of_panic.filter(|_| is_todo || callee.is_none());
    let line = line_to_mend.or(outline::line_of(helper, source));
    let heading = match callee {
        None if is_todo => format!("Next, write `{helper}`"),
        Some(callee) if is_todo => format!("`{helper}` calls `{callee}`, which is not written yet"),
        _ => format!("`{helper}` does not yet do what its comment asks"),
    };
    let place = line.map_or(source.name.clone(), |line| format!("{}:{line}", source.name));
    let mut paragraphs = vec![format!("{heading}, at {place}")];
    if is_todo {
        paragraphs.push(outline::promise_of(callee.unwrap_or(helper)));
    } else {
        let purpose = test.comment.purpose.join("\n");
        paragraphs.push(format!("It fails the test {}.\n{purpose}", test.path));
        paragraphs.extend(failed.prints.thread_panic.clone());
        match &failed.failure {
            Failure::Result(_, account) => paragraphs.push(account.clone()),
            Failure::Mishap(mishap) => {
                let quote = line_of_panic.map(|line| source.quote(line)).unwrap_or_default();
                paragraphs.push(failed.case.clone());
                paragraphs.push(format!("{}\n{quote}", mishap.describe()));
            }
        }
        paragraphs.extend(
            callee.map(|name| format!("That line is in `{name}`. What was `{name}` given?")),
        );
        paragraphs.push(questions(test, &failed.failure));
    }
    paragraphs.push(failed.prints.beginning());
    // Until their own stage, the outline says to ignore the counts.
    let is_as_told = |_, warning: &str| {
        test.stage < STAGE_OF_THE_COUNTS && warning.contains("unused variable: `dead_ends`")
    };
    paragraphs.push(warnings::of(program, line.unwrap_or(0), is_as_told));
    let paragraphs = paragraphs.iter().map(|text| text.trim_end()).filter(|text| !text.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

/// Those questions of the test's comment that fit the way in which it failed.
fn questions(test: &Test, failure: &Failure) -> String {
    let way = match failure {
        Failure::Result(way, _) => *way,
        Failure::Mishap(Mishap::Panicked(_)) => Way::Panic,
        Failure::Mishap(Mishap::Ended(_)) => return String::new(),
        Failure::Mishap(_) => Way::NoEnd,
    };
    let fitting = test.comment.questions.iter().filter(|(its_way, _)| *its_way == way);
    list_of(&Vec::from_iter(fitting.map(|(_, question)| question)))
}
