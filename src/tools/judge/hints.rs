//! Hints. Each states what was seen: in the answer, on the board, or in an experiment. The judge
//! cannot see the code, so a cause is only ever offered as something to check. Where the evidence
//! is missing there is no hint, since none is better than a false one.

use super::inquiry::Inquiry;
use super::{no_end, run::Failure, trials::Trial};
use crate::common::board::{BLANK, Board, CellName, UnitName, is_full};
use crate::common::checker::check_shape;
use crate::common::format::joined;
use crate::common::pencil::{Pencil, Rules};
use crate::common::random::Random;
use crate::tools::runner::mishap::Mishap;

const ONE_BLANK: &str = "\
A board with one blank needs no search, so there are three things to check:
- Finding the blank. Is every cell reached? If a call passes over a given, is its result returned?
- Testing a digit. Is that done before it is written, and in this cell's own row, column and box?
  If one does not fit, are all the others still tried?
- Writing it. Is it one of '1' to '9'? Does it go into `board` itself, or a copy? Does it stay?";

const WRAPPING: &str = "\
LeetCode is reported to build without this check, so there the number would wrap round.
If you mean it to, say so with `wrapping_sub` or the like. If not, what took it that far?";

const LET_THROUGH: &str = "\
A digit was let through that breaks a rule. Things to check:
- Must its row, its column and its box all lack a digit, or is one of the three enough?
- When a digit is taken back, is it taken from the board and from each mask or set, and no other?";

const UNDOING: &str = "\
- When a digit proves wrong, is that reported back, and is the next one tried?
- Is all that it changed undone: on the board, and in each mask or set that you keep?";

pub fn of(inquiry: &Inquiry) -> Vec<String> {
    let hints = match inquiry.failure() {
        // Whatever followed may be due to that panic, which the verdict shows.
        _ if inquiry.run.prints.thread_panic.is_some() => Vec::new(),
        _ if inquiry.retries.contains(&true) => vec![Some(passes_alone(inquiry))],
        Failure::WrongAnswer(answer, _) => on_a_wrong_answer(inquiry, answer),
        Failure::Mishap(Mishap::Panicked(panic)) => {
            vec![panic.is_overflow().then(|| WRAPPING.into())]
        }
        Failure::Mishap(Mishap::Ended(_)) => Vec::new(),
        Failure::Mishap(_) => no_end::hints(inquiry),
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
    if let Some(hint) = number_for_a_character(answer) {
        vec![Some(hint)]
    } else if inquiry.shown.blanks() == 1 {
        vec![boards_with_one_blank(inquiry, solution), Some(ONE_BLANK.into())]
    } else if !answer.concat().into_iter().all(is_symbol) || !CellName::all().all(is_given_kept) {
        Vec::new()
    } else if is_full(answer) {
        vec![broken_units(puzzle, answer).or(Some(LET_THROUGH.into()))]
    } else {
        let hint = wrong_digit_kept(solution, answer).or_else(|| renamed_digits(inquiry));
        vec![hint.or_else(|| needs_a_choice(puzzle))]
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
    Some(format!(
        "The {digit} in {cell} is wrong, and was left in. Two mistakes look like this:\n\
         - When no digit works in a blank, does `return false` follow the loop over the digits?\n\
         - When a digit leads nowhere, is it erased again?"
    ))
}

fn needs_a_choice(puzzle: &Board) -> Option<String> {
    let hint = "If you keep filling the blanks where only one digit fits, this board is not \
                finished:\ntwo or more fit in every blank that is left. Things to check:\n\
                - Does your code try one of them then?";
    (!is_full(&Pencil::new(puzzle).after(Rules::Naked).board)).then(|| format!("{hint}\n{UNDOING}"))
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

fn passes_alone(inquiry: &Inquiry) -> String {
    let tries = inquiry.retries.len();
    let passes = inquiry.retries.iter().filter(|&&has_passed| has_passed).count();
    let machine = "- Was the machine busy, or paused? Then just run it again.\n";
    format!(
        "Tried again alone, each time in a new process, this board passed {passes} of {tries} \
         tries. Things to check:\n{}\
         - Is a `static` or a `thread_local!` never reset? It lasts from board to board.\n\
         - Does anything differ from run to run, as the order of a `HashSet` or a `HashMap` does?",
        if inquiry.run.is_out_of_time() { machine } else { "" }
    )
}

/// Blanks each cell of the solution in turn, and looks for a pattern in those that fail.
fn boards_with_one_blank(inquiry: &Inquiry, solution: &Board) -> Option<String> {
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

    let finding = if failing.len() == 81 {
        "Every one fails.".into()
    } else if let Some(digit) = by_digit {
        format!("Just those fail that need a {digit}.")
    } else if let Some(unit) = by_unit {
        format!("Just those in {unit} fail.")
    } else if are_just(&|cell| cell.row != cell.column) {
        "Just r1c1, r2c2 and so on pass.\nIs a row's number used for a column, or the other way?"
            .into()
    } else if (1..=4).contains(&spared.len()) {
        format!("{} fail, but none in {}.", failing.len(), joined(&spared, " or "))
    } else if (1..=4).contains(&failing.len()) {
        format!("It fails only at {}.", joined(&failing, " "))
    } else {
        return None;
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
    let finding = format!("With its digits renamed, this board passed {passes} of {TRIES} tries.");
    (1..=TRIES * 2 / 3).contains(&passes).then(|| format!("{finding} Things to check:\n{UNDOING}"))
}
