//! Findings on a wrong answer to a board with one blank. Each cell of its solution is tried as the
//! only blank, and the questions follow from what the failures have in common.

use super::inquiry::Inquiry;
use super::questions::*;
use super::{trial::Trial, zeros::ZERO};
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
    /// Whether that is a blank, in whichever way the attempt gives one back.
    stays_blank: bool,
}

pub fn finding(inquiry: &Inquiry, solution: &Board) -> Option<Finding> {
    let mut misses = Vec::new();
    for cell in CellName::all() {
        let mut trial = Trial { puzzle: solution.clone(), ..inquiry.shown.clone() };
        trial.puzzle[cell.row][cell.column] = BLANK;
        if let Some(failure) = inquiry.experiment(&trial)?.failure {
            let came = failure.answer().map(|answer| cell.on(answer));
            let meant = failure.answer().map(|answer| cell.on(&inquiry.as_meant(answer)));
            let stays_blank = meant == Some(BLANK);
            misses.push(Miss { cell, right: cell.on(solution), came, stays_blank });
        }
    }
    let mut finding = match in_what_was_written(&misses) {
        Some(pattern) => pattern,
        None if misses.len() == 81 && all_stay_blank(&misses) => {
            when_none_is_filled(inquiry, &misses)
        }
        None => in_which_fail(&misses, solution),
    };
    finding.seen.insert_str(0, "Each cell was tried as the only blank. ");
    Some(finding)
}

fn all_stay_blank(misses: &[Miss]) -> bool {
    misses.iter().all(|miss| miss.stays_blank)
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
    let mut questions = vec![TEST_FIRST, SUCCESS, ITSELF];
    // No experiment tells this from a solver that writes a 0 into every blank without a test.
    if misses.iter().all(|miss| miss.came == Some(ZERO)) {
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
    let questions = if !all_stay_blank(misses) {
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
