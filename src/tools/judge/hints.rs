//! Hints. Each states what was seen: in the answer, on the board, or in an experiment. The judge
//! cannot see the code, so a cause is only ever offered as something to check. Where the evidence
//! is missing there is no hint, since none is better than a false one.

use super::inquiry::Inquiry;
use super::run::Failure;
use super::trials::{Kind, Trial};
use crate::common::approach::{BACKTRACKING, FEWEST_CANDIDATES, SOLUTION};
use crate::common::board::{BLANK, Board, CellName, UnitName, first_clash, is_full};
use crate::common::checker::check_shape;
use crate::common::format::joined;
use crate::common::pencil::{Pencil, Rules};
use crate::common::random::Random;

const WHERE_TIME_GOES: &str = "\
The judge cannot tell whether yours would have ended. Things to check:
- Can a loop or a recursion come back to the same board, for example when no single is left?
- Does it turn back as soon as a digit breaks a rule, and as soon as some blank has no digit left?
- If it chooses the next blank by its candidates, does it take the fewest?";

pub fn of(inquiry: &Inquiry) -> Vec<String> {
    let hints = match inquiry.failure() {
        _ if inquiry.retries.contains(&true) => vec![Some(passes_alone(&inquiry.retries))],
        Failure::WrongAnswer(answer, _) => on_a_wrong_answer(inquiry, answer),
        _ if inquiry.run.is_out_of_time() => {
            vec![heavy_printing(inquiry), Some(on_the_time_limit(&inquiry.shown))]
        }
        Failure::Mishap(_) => Vec::new(),
    };
    hints.into_iter().flatten().collect()
}

fn on_a_wrong_answer(inquiry: &Inquiry, answer: &Board) -> Vec<Option<String>> {
    let puzzle = &inquiry.shown.puzzle;
    let (Some(solution), Ok(())) = (inquiry.shown.solution(), check_shape(answer)) else {
        return Vec::new();
    };
    let is_symbol = |symbol: char| symbol == BLANK || matches!(symbol, '1'..='9');
    let is_given_kept = |cell: CellName| [BLANK, cell.on(answer)].contains(&cell.on(puzzle));
    if !answer.concat().into_iter().all(is_symbol) {
        vec![number_for_a_character(answer)]
    } else if inquiry.shown.blanks() == 1 {
        vec![boards_with_one_blank(inquiry, solution, answer)]
    } else if !CellName::all().all(is_given_kept) {
        Vec::new()
    } else if is_full(answer) {
        vec![broken_units(puzzle, answer)]
    } else {
        vec![wrong_digit_kept(solution, answer), needs_a_choice(puzzle), renamed_digits(inquiry)]
    }
}

// ---- From the answer and the board ---------------------------------------------------------

fn number_for_a_character(answer: &Board) -> Option<String> {
    let cell = CellName::all().find(|cell| (1..=9).contains(&u32::from(cell.on(answer))))?;
    let code = u32::from(cell.on(answer));
    Some(format!(
        "{cell} holds the character with the code {code}. To turn {code} into '{code}', add `b'0'`."
    ))
}

fn wrong_digit_kept(solution: &Board, answer: &Board) -> Option<String> {
    let cell =
        CellName::all().find(|cell| ![BLANK, cell.on(solution)].contains(&cell.on(answer)))?;
    let digit = cell.on(answer);
    Some(format!("The {digit} in {cell} is wrong. Is a digit that leads nowhere erased again?"))
}

fn needs_a_choice(puzzle: &Board) -> Option<String> {
    let hint = "If you keep filling the blanks where only one digit fits, this board is not \
                finished:\ntwo or more fit in every blank that is left. What does your code do \
                then?";
    (!is_full(&Pencil::new(puzzle).after(Rules::Naked).board)).then(|| hint.into())
}

/// A hint if a full answer repeats digits in only one kind of unit. It also says if every repeat
/// is of a given in the unit's first or last cell, which points to a loop that stops short.
fn broken_units(puzzle: &Board, answer: &Board) -> Option<String> {
    let mut repeats: Vec<(UnitName, char)> = Vec::new();
    for unit in UnitName::all() {
        let digits = unit.cells().map(|cell| cell.on(answer));
        let is_repeated = |digit: &char| digits.iter().filter(|&other| other == digit).count() > 1;
        repeats.extend(('1'..='9').filter(is_repeated).map(|digit| (unit, digit)));
    }
    let kind = repeats.first()?.0.kind();
    if repeats.iter().any(|(unit, _)| unit.kind() != kind) {
        return None;
    }
    let mut hint = format!("Only the {kind} rule is broken.");
    for (place, edge) in [(0, "first"), (8, "last")] {
        let given_at_the_edge = |unit: UnitName| unit.cells()[place].on(puzzle);
        if repeats.iter().all(|&(unit, digit)| given_at_the_edge(unit) == digit) {
            hint += &format!("\nEach repeat is of the given in the {edge} cell of its {kind}.");
        }
    }
    Some(hint)
}

// ---- From experiments ----------------------------------------------------------------------

fn passes_alone(retries: &[bool]) -> String {
    let (passes, tries) = (retries.iter().filter(|&&has_passed| has_passed).count(), retries.len());
    format!(
        "Tried again alone, each time in a new process, this board passed {passes} of {tries} \
         tries. Things to check:\n\
         - Is a `static` or a `thread_local!` never reset? It lasts from board to board.\n\
         - Does anything differ from run to run, as the order of a `HashSet` or a `HashMap` does?"
    )
}

/// Blanks each cell of the solution in turn, and looks for a pattern in those that fail.
fn boards_with_one_blank(inquiry: &Inquiry, solution: &Board, answer: &Board) -> Option<String> {
    let mut failing = Vec::new();
    for cell in CellName::all() {
        let mut trial = Trial { puzzle: solution.clone(), ..inquiry.shown.clone() };
        trial.puzzle[cell.row][cell.column] = BLANK;
        if !inquiry.passes(&trial)? {
            failing.push(cell);
        }
    }
    let are_just = |belongs: &dyn Fn(CellName) -> bool| {
        CellName::all().all(|cell| belongs(cell) == failing.contains(&cell))
    };
    let by_digit = ('1'..='9').find(|&digit| are_just(&|cell| cell.on(solution) == digit));
    let by_unit = UnitName::all().find(|unit| are_just(&|cell| cell.units().contains(unit)));
    let is_spared = |unit: &UnitName| unit.cells().iter().all(|cell| !failing.contains(cell));
    let spared: Vec<UnitName> = UnitName::all().filter(is_spared).collect();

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
        format!("{} fail, but none in {}.", failing.len(), joined(&spared, " or "))
    } else if (1..=4).contains(&failing.len()) {
        format!("It fails only at {}.", joined(&failing, " "))
    } else {
        format!("Of the 81, {} fail.", failing.len())
    };
    Some(format!("Each cell was tried as the only blank. {finding}"))
}

/// Renaming the digits leaves the same puzzle, but changes the order in which they are tried.
fn renamed_digits(inquiry: &Inquiry) -> Option<String> {
    const TRIES: usize = 20;
    let mut random = Random(9);
    let mut passes = 0;
    for _ in 0..TRIES {
        let renamed = Trial::own(String::new(), random.renaming()(&inquiry.shown.puzzle));
        passes += usize::from(inquiry.passes(&renamed)?);
    }
    // A mistake that concerns one digit alone would let nearly all of them pass.
    (1..=TRIES * 2 / 3).contains(&passes).then(|| {
        format!(
            "With its digits renamed, the same board passed {passes} of {TRIES} tries. When a \
             digit proves wrong,\nis that reported back? Is all that it changed undone, and is \
             the next one tried?"
        )
    })
}

// ---- Out of time ---------------------------------------------------------------------------

fn heavy_printing(inquiry: &Inquiry) -> Option<String> {
    let megabytes = inquiry.run.prints.bytes_dropped / 1_000_000;
    (megabytes > 0).then(|| {
        format!(
            "It had printed {megabytes} MB by then, which takes time. Try it without the prints."
        )
    })
}

/// Gives the time of the simplest approach that is sure to be quick on a board of this kind.
fn on_the_time_limit(trial: &Trial) -> String {
    if first_clash(&trial.puzzle).is_some() {
        return "A search can take very long to find a clash. Do you check the givens first?"
            .into();
    }
    let (approach, section) = match trial.kind {
        Kind::Tiny | Kind::Small | Kind::Disguised | Kind::LeetCode => (BACKTRACKING, 2),
        Kind::Hard => (FEWEST_CANDIDATES, 3),
        Kind::Improper | Kind::Own => (SOLUTION, 4),
    };
    let (name, time) = (approach.name, approach.timed(&trial.puzzle).1);
    format!(
        "{name}.rs takes {time:.0?} for this board: see NOTES.md, section {section}.\n\
         {WHERE_TIME_GOES}"
    )
}
