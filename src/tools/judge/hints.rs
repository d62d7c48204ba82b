//! Hints. Each states what was seen: in the answer, in the boards that passed, or in an experiment.
//! Where the evidence is missing there is no hint, since none is better than a false one.

use super::inquiry::{FEW_BLANKS, Inquiry, Recurrence};
use super::need::Need;
use super::outcome::Failure;
use super::trials::{Kind, Trial};
use crate::common::approach::{BACKTRACKING, FEWEST_CANDIDATES, SOLUTION};
use crate::common::board::{BLANK, Board, CellName, UnitName, first_clash, is_full};
use crate::common::checker::check_shape;
use crate::common::known::Solutions;
use crate::common::random::Random;

const AFTER_OTHERS: &str = "\
This board passes alone, but not after others. LeetCode also runs all its boards in one process,
so a `static` or a `thread_local!` keeps its value from one to the next. Is one never reset?";

const NOT_EVERY_TIME: &str = "\
This board does not fail every time. So something differs from run to run, as the order of a
`HashSet` or a `HashMap` does, and your code is right only in some of those runs.";

pub fn of(inquiry: &Inquiry) -> Vec<String> {
    let hints = match (inquiry.recurrence, inquiry.failure()) {
        (Recurrence::OnlyAfterOthers, _) => vec![Some(AFTER_OTHERS.into())],
        (Recurrence::NotEveryTime, _) => vec![Some(NOT_EVERY_TIME.into())],
        (_, Failure::WrongAnswer(answer, _)) => on_a_wrong_answer(inquiry, answer),
        (_, failure) if failure.is_time_limit() => on_the_time_limit(inquiry),
        _ => Vec::new(),
    };
    hints.into_iter().flatten().collect()
}

fn on_a_wrong_answer(inquiry: &Inquiry, answer: &Board) -> Vec<Option<String>> {
    let Trial { puzzle, solutions: Solutions::One(solution), .. } = &inquiry.shown else {
        return Vec::new();
    };
    if check_shape(answer).is_err() {
        return Vec::new();
    }
    let is_symbol = |symbol: char| symbol == BLANK || matches!(symbol, '1'..='9');
    let is_given_kept = |cell: CellName| [BLANK, cell.on(answer)].contains(&cell.on(puzzle));
    if !answer.concat().into_iter().all(is_symbol) {
        vec![number_for_a_character(answer)]
    } else if inquiry.shown.blanks() == 1 {
        vec![boards_with_one_blank(inquiry, solution, answer)]
    } else if !CellName::all().all(is_given_kept) {
        Vec::new()
    } else if is_full(answer) {
        vec![broken_units(inquiry, answer), new_need(inquiry)]
    } else {
        vec![wrong_digit_kept(solution, answer), new_need(inquiry), renamed_digits(inquiry)]
    }
}

// ---- From the answer -----------------------------------------------------------------------

fn number_for_a_character(answer: &Board) -> Option<String> {
    let code =
        answer.iter().flatten().map(|&symbol| symbol as u32).find(|n| (1..=9).contains(n))?;
    Some(format!("That is the character with the code {code}. For '{code}', add `b'0'` first."))
}

fn wrong_digit_kept(solution: &Board, answer: &Board) -> Option<String> {
    let cell =
        CellName::all().find(|cell| ![BLANK, cell.on(solution)].contains(&cell.on(answer)))?;
    Some(format!("The {} in {cell} is wrong, and it was never taken back.", cell.on(answer)))
}

/// A hint if a full answer repeats digits in only one kind of unit. It also says if every repeat
/// is of a given in the unit's first or last cell, which points to a loop that stops short.
fn broken_units(inquiry: &Inquiry, answer: &Board) -> Option<String> {
    // For each unit with a repeat: its kind, and the places in it of the cells that repeat.
    let mut repeats: Vec<(usize, Vec<usize>)> = Vec::new();
    for unit in UnitName::all() {
        let digits = unit.cells().map(|cell| cell.on(answer));
        let is_repeated = |&i: &usize| digits.iter().filter(|&&d| d == digits[i]).count() > 1;
        let places: Vec<usize> = (0..9).filter(is_repeated).collect();
        if !places.is_empty() {
            repeats.push((unit.number() / 9, places));
        }
    }
    let kind = repeats.first()?.0;
    if repeats.iter().any(|(other, _)| *other != kind) {
        return None;
    }
    let (name, others) =
        [("row", "column and box"), ("column", "row and box"), ("box", "row and column")][kind];
    let mut hint =
        format!("Every {others} of your answer is right. Only the {name} rule is broken.");

    // An attempt that has no such check at all would have failed the board that is made for it.
    let has_check = inquiry.passed.iter().any(|trial| trial.name == format!("{name}-rule"));
    let is_always = |place: usize| repeats.iter().all(|(_, places)| places.contains(&place));
    let is_a_given = |place: usize| {
        let units = (9 * kind..9 * kind + 9).map(UnitName::numbered);
        units.map(|unit| unit.cells()[place]).all(|cell| cell.on(&inquiry.shown.puzzle) != BLANK)
    };
    for (place, edge) in [(0, "first"), (8, "last")] {
        if has_check && is_always(place) && is_a_given(place) {
            hint += &format!("\nEach repeat is of the given in the {edge} cell of its {name}.");
        }
    }
    Some(hint)
}

// ---- From the boards that passed -----------------------------------------------------------

/// Whether this is the first board, or nearly, that needs so much. A few may have passed by luck.
fn new_need(inquiry: &Inquiry) -> Option<String> {
    let need = Need::of(&inquiry.shown)?;
    let needs: Vec<Need> = inquiry.passed.iter().filter_map(Need::of).collect();
    let simpler = needs.iter().filter(|&&other| other < need).count();
    if simpler == 0 || needs.len() - simpler > 8 {
        return None;
    }
    let (those, this) = match need {
        Need::NakedSingles => return None,
        Need::HiddenSingle => (
            "always have a blank where just one digit fits",
            "This one runs out of such blanks: it needs a guess, or a hidden single.",
        ),
        Need::Guess => ("need no guess", "This one needs a guess."),
        Need::GuessAmongThree => (
            "always have a blank with one or two candidates",
            "On this one there comes a point where every blank has three or more.",
        ),
    };
    Some(format!("The {simpler} boards so far that {those} all pass.\n{this}"))
}

// ---- From experiments ----------------------------------------------------------------------

/// Blanks each cell of the solution in turn, and looks for a pattern in those that fail.
fn boards_with_one_blank(inquiry: &Inquiry, solution: &Board, answer: &Board) -> Option<String> {
    let fails = |cell: &CellName| {
        let mut trial = Trial { puzzle: solution.clone(), ..inquiry.shown.clone() };
        trial.puzzle[cell.row][cell.column] = BLANK;
        !inquiry.passes(&trial)
    };
    let (failing, passing): (Vec<CellName>, Vec<CellName>) = CellName::all().partition(fails);
    let names =
        |cells: &[CellName]| Vec::from_iter(cells.iter().map(CellName::to_string)).join(" ");
    let are_just = |belongs: &dyn Fn(CellName) -> bool| {
        CellName::all().all(|cell| belongs(cell) == failing.contains(&cell))
    };
    let by_digit = ('1'..='9').find(|&digit| are_just(&|cell| cell.on(solution) == digit));
    let by_unit = UnitName::all().find(|unit| are_just(&|cell| cell.units().contains(unit)));
    let is_spared = |unit: &UnitName| unit.cells().iter().all(|cell| !failing.contains(cell));
    let spared: Vec<String> =
        UnitName::all().filter(is_spared).map(|unit| unit.to_string()).collect();

    let finding = if failing.len() == 81 && *answer == inquiry.shown.puzzle {
        "Every one fails.\nAre you filling a copy of the board? Is the digit erased again before \
         you return?\nOr does no digit ever seem to fit?"
            .into()
    } else if failing.len() == 81 {
        "Every one fails.".into()
    } else if let Some(digit) = by_digit {
        format!("Just those fail that need a {digit}.")
    } else if let Some(unit) = by_unit {
        format!("Just those in {unit} fail.")
    } else if (1..=4).contains(&spared.len()) {
        format!("{} fail, but none in {}.", failing.len(), spared.join(" or "))
    } else if (1..=4).contains(&failing.len()) {
        format!("It fails only at {}.", names(&failing))
    } else if passing.len() <= 9 {
        format!("It passes only at {}.", names(&passing))
    } else {
        format!("Of the 81, {} fail.", failing.len())
    };
    Some(format!("Each cell was tried as the only blank. {finding}"))
}

/// Renaming the digits leaves the same puzzle, but changes the order in which they are tried.
fn renamed_digits(inquiry: &Inquiry) -> Option<String> {
    const TRIES: usize = 20;
    let mut random = Random(9);
    let renamed = (0..TRIES).map(|_| random.renaming()(&inquiry.shown.puzzle));
    let passes = renamed.filter(|board| inquiry.passes(&Trial::own("".into(), board.clone())));
    let count = passes.count();
    // A mistake that concerns one digit alone would let nearly all of them pass.
    (1..=TRIES * 2 / 3).contains(&count).then(|| {
        format!(
            "With its digits renamed, the same board passes in {count} of {TRIES} tries.\n\
             So it matters which digit comes first. When a digit proves wrong, is that reported \
             back?\nIs all that it changed undone, and is the next one tried?"
        )
    })
}

// ---- Slow or stuck -------------------------------------------------------------------------

fn on_the_time_limit(inquiry: &Inquiry) -> Vec<Option<String>> {
    let trial = &inquiry.shown;
    if trial.blanks() > FEW_BLANKS {
        return vec![heavy_printing(inquiry).or_else(|| Some(better_idea(trial)))];
    }
    let (_, time) = BACKTRACKING.timed(&trial.puzzle);
    let stuck = format!(
        "It is stuck, not slow: with so few blanks, plain backtracking takes {time:.0?}.\n\
         Look for a loop, or a recursion, that gets nowhere."
    );
    vec![Some(stuck), new_need(inquiry)]
}

/// With so much printing, the time says little about the search.
fn heavy_printing(inquiry: &Inquiry) -> Option<String> {
    let megabytes = inquiry.outcome.bytes_dropped / 1_000_000;
    (megabytes > 0).then(|| {
        format!(
            "It had printed {megabytes} MB by then, which takes time. Try it without the prints."
        )
    })
}

fn better_idea(trial: &Trial) -> String {
    if first_clash(&trial.puzzle).is_some() {
        return "A search can take very long to find that out. Check the givens first.".into();
    }
    if matches!(trial.kind, Kind::LeetCode | Kind::Hard) {
        let (_, time) = FEWEST_CANDIDATES.timed(&trial.puzzle);
        return format!(
            "This board makes a search work hard, so it may take a better idea to pass it.\n\
             Always filling the blank with the fewest candidates solves it in {time:.0?}: see \
             NOTES.md, section 3.\nIf you do that already, section 4 adds hidden singles."
        );
    }
    let (_, time) = SOLUTION.timed(&trial.puzzle);
    format!(
        "With singles and counts of dead ends, this board takes {time:.0?}: see NOTES.md, \
         section 4."
    )
}
