//! Findings on any failure on a board with one blank. Each cell of its solution is tried as the
//! only blank, and the questions follow from what the failures have in common.

use super::{inquiry::Inquiry, questions::*, trial::Trial};
use crate::common::board::{BLANK, Board, CellName, UnitName};
use crate::common::format::joined;
use crate::common::known::example_without;

/// A pattern is told if it holds for this many of the 81 boards. That leaves room for one digit
/// to be an exception, as the 9 is to "one more".
const NEARLY_ALL: usize = 72;

/// A list of cells or units is told if it is no longer than this.
const FEW: usize = 4;

/// A board on which the one blank was not filled rightly.
struct Miss {
    cell: CellName,
    right: char,
    /// What the cell held afterwards, unless the call did not return a board.
    came: Option<char>,
}

/// `plain` is what the failure shows by itself. A pattern comes before that, whatever came back.
pub fn finding(inquiry: &Inquiry, plain: &Option<Finding>) -> Option<Finding> {
    let solution = inquiry.shown.solution().filter(|_| inquiry.shown.blanks() == 1)?;
    let mut misses = Vec::new();
    for cell in CellName::all() {
        let mut trial = Trial { puzzle: solution.clone(), ..inquiry.shown.clone() };
        trial.puzzle[cell.row][cell.column] = BLANK;
        if let Some(failure) = inquiry.experiment(&trial)?.failure {
            let came = failure.answer().map(|answer| cell.on(answer));
            misses.push(Miss { cell, right: cell.on(solution), came });
        }
    }
    let mut finding = match in_what_was_written(&misses) {
        Some(pattern) => pattern,
        None if misses.len() < 81 => in_which_fail(&misses, solution),
        None if plain.is_some() => return None,
        None if always_gives_up(&misses) => when_none_is_filled(inquiry, &misses),
        None => in_which_fail(&misses, solution),
    };
    finding.seen.insert_str(0, "Each cell was tried as the only blank. ");
    if let Some(Finding { seen, mut questions }) = plain.clone() {
        finding.seen = format!("{}\n{seen}", finding.seen).trim_end().into();
        questions.retain(|question| !finding.questions.contains(question));
        finding.questions.splice(1..1, questions);
    }
    Some(finding)
}

/// A solver that finds no digit may leave the blank, give back `'0'`, or panic at an `unwrap`.
fn always_gives_up(misses: &[Miss]) -> bool {
    misses.iter().all(|miss| matches!(miss.came, None | Some(BLANK | '0')))
}

fn in_what_was_written(misses: &[Miss]) -> Option<Finding> {
    let count = |written_for: &dyn Fn(char) -> u32| {
        let fits = |miss: &&Miss| miss.came.map(u32::from) == Some(written_for(miss.right));
        Some(misses.iter().filter(fits).count()).filter(|&count| count >= NEARLY_ALL)
    };
    for (step, than) in [(-1, "one less than"), (1, "one more than")] {
        if let Some(count) = count(&|right| u32::from(right).wrapping_add_signed(step)) {
            return Some(asking(&format!("{count} got {than} the right digit."), &[COUNTING]));
        }
    }
    ('1'..='9').find_map(|digit| {
        let count = count(&|_| digit.into())?;
        let seen = format!("{count} got a {digit} that does not fit.");
        Some(asking(&seen, &[REJECTS, SET_UP, NUMBERS, TEST_FIRST, COUNTING]))
    })
}

/// A search that ends one blank too early fills nothing here, but all but one of several blanks.
fn when_none_is_filled(inquiry: &Inquiry, misses: &[Miss]) -> Finding {
    if inquiry.wrongly_changes(example_without("r2c4 r5c5 r8c6")) {
        let seen = "None was filled, yet a board with three blanks is changed.";
        return asking(seen, &[ENDS_EARLY]);
    }
    let mut questions = Vec::from_iter(misses[0].came.is_none().then_some(NO_DIGIT));
    questions.extend([TEST_FIRST, SUCCESS, ITSELF]);
    // No experiment tells this from a solver that writes a 0 into every blank without a test.
    if misses[0].came == Some('0') {
        questions.extend([TRIMMED, RANGE, COUNTING]);
    }
    questions.extend([OWN_UNITS, OVER_A_GIVEN, ONLY_BLANKS, SELF_CLASH]);
    asking("None was filled.", &questions)
}

fn in_which_fail(misses: &[Miss], solution: &Board) -> Finding {
    let failing: Vec<CellName> = misses.iter().map(|miss| miss.cell).collect();
    let are_just = |belongs: &dyn Fn(CellName) -> bool| {
        CellName::all().all(|cell| belongs(cell) == failing.contains(&cell))
    };
    for digit in '1'..='9' {
        if are_just(&|cell| cell.on(solution) == digit) {
            return asking(&format!("Just those fail that need a {digit}."), &[RANGE, COUNTING]);
        }
        if are_just(&|cell| cell.on(solution) != digit) {
            return asking(
                &format!("Just those pass that need a {digit}."),
                &[ALL_TRIED, COUNTING],
            );
        }
    }
    if are_just(&|cell| cell.row != cell.column) {
        return asking("Just r1c1, r2c2 and so on pass.", &[SWAPPED]);
    }
    // A blank that stays was not reached, or its digit was refused. Else a wrong one got through.
    let is_on_the_rim = |cell: &CellName| [cell.row, cell.column].iter().any(|&i| i == 0 || i == 8);
    let questions = if !always_gives_up(misses) {
        vec![WHOLE_UNITS, REJECTS, SET_UP, COUNTING]
    } else if failing.iter().all(is_on_the_rim) {
        vec![EVERY_CELL, ENDS_EARLY]
    } else if are_just(&|cell| cell.row > 0) {
        vec![NEXT_ROW, EVERY_CELL]
    } else if failing.len() > NEARLY_ALL {
        vec![OVER_A_GIVEN, EVERY_CELL, OWN_UNITS, OWN_BOX]
    } else {
        vec![OWN_BOX, OWN_UNITS, SET_UP, EVERY_CELL]
    };
    asking(&whereabouts(&failing), &questions)
}

fn whereabouts(failing: &[CellName]) -> String {
    let count_in = |unit: UnitName| unit.cells().iter().filter(|c| failing.contains(c)).count();
    let spared: Vec<UnitName> = UnitName::all().filter(|&unit| count_in(unit) == 0).collect();
    let count = failing.len();
    if (1..=FEW).contains(&count) {
        format!("It fails only at {}.", joined(failing, " "))
    } else if let Some(unit) = UnitName::all().find(|&unit| count > 0 && count_in(unit) == count) {
        format!("{count} fail, all in {unit}.")
    } else if (1..=FEW).contains(&spared.len()) {
        format!("{count} fail, but none in {}.", joined(&spared, " or "))
    } else {
        format!("{count} of the 81 fail.")
    }
}
