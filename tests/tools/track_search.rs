//! The track on searches: the questions that a wrong one is asked, and the time that each is given.

use crate::support::{SOLUTION, Told, edited, practise_within};
use crate::track::{guided, slip};
use std::time::Duration;
use sudoku_solver::tools::practice::Practice;

fn guided_within(limit: Duration, text: &str) -> Told {
    practise_within(limit, Practice::guided, &[("guided.rs", text)], "")
}

#[test]
fn a_wrong_result_gets_the_questions_that_fit_it() {
    for (old, new, question, misfit) in [
        ("stack.push(guess);", "stack.clear();", "Is a copy with the guess explored", "only after"),
        ("stack.push(guess);", "return Some(guess);", "returned only after", "Is a copy"),
        ("stack.push(alternative);", "", "Are both cases kept", "made again"),
        ("continue;", "break;", "does it end the whole search?", "made again"),
    ] {
        slip(old, new).fails_with(&["`search` does not yet", question]).and_not(misfit);
    }
}

#[test]
fn a_search_that_propagates_only_its_guesses_is_asked_about_the_alternative() {
    let file = edited(SOLUTION, "= position.propagate()", "= Ok::<(), Contradiction>(())");
    let file = edited(
        &file,
        "let mut stack",
        "let mut start = start; start.propagate().ok()?; let mut stack",
    );
    let file =
        edited(&file, "stack.push(guess);", "if guess.propagate().is_ok() { stack.push(guess) }");
    guided(&file)
        .fails_with(&["`search` does not yet", "Does the alternative go through `propagate` too"])
        .and_not("struck");
}

/// These searches would go on for years, or for ever. The calls before them take milliseconds.
#[test]
fn a_search_that_does_not_end_is_stopped_and_asked_about_its_own_fault() {
    for (old, new, question) in [
        ("alternative.candidates[cell].remove(digit);", "", "Is the guessed digit struck"),
        ("digit = position.candidates", "digit = start.candidates", "not from `start`?"),
        (
            "choose_cell(&dead_ends)",
            "choose_cell(&[0; 27])",
            "Is `choose_cell` given those counts?",
        ),
    ] {
        guided_within(Duration::from_secs(10), &edited(SOLUTION, old, new))
            .fails_with(&["Call:     search(start)", "Before", "had not returned after", question])
            .and_not("queue");
    }
}

/// A round sleeps for 3 ms, which is more than the 2 ms that this limit would count it as.
#[test]
fn slow_helpers_get_more_time() {
    let nap = "std::thread::sleep(std::time::Duration::from_millis(3)); let open_cells";
    let endless = edited(&edited(SOLUTION, "let open_cells", nap), "continue;", "loop {}");
    let story = guided_within(Duration::from_secs(10), &endless).story;
    let waited = story.split_once("had not returned after ").unwrap().1.split_once('s').unwrap().0;
    assert!(waited.parse::<u32>().unwrap() >= 3, "{story}");
}

#[test]
fn a_search_that_gives_up_after_a_thousand_rounds_does_not_finish_the_track() {
    let limited = "for _ in 0..1000 { let mut position = stack.pop()?;";
    slip("while let Some(mut position) = stack.pop() {", limited)
        .fails_with(&["`search` does not yet", "however many rounds that takes?"]);
}
