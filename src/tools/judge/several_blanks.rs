//! Findings on a wrong answer to a board with several blanks, when it holds only digits and blanks.

use super::{inquiry::Inquiry, questions::*};
use crate::common::board::{BLANK, Board, CellName, UnitName, blanks_of, first_clash, is_full};
use crate::common::known::example_without;
use crate::common::pencil::{Pencil, Rules};

pub fn finding(inquiry: &Inquiry, answer: &Board) -> Finding {
    let puzzle = &inquiry.shown.puzzle;
    if let Some(clash) = first_clash(answer) {
        let mut finding = broken_rule(puzzle, answer);
        // The verdict has named this clash already, unless it has a blank to tell of.
        if !is_full(answer) {
            finding.seen.insert_str(0, &format!("Also, {clash}.\n"));
        }
        return finding;
    }
    let is_wrong = |solution: &Board, cell: &CellName| {
        cell.on(answer) != BLANK && cell.on(answer) != cell.on(solution)
    };
    let solution = inquiry.shown.solution();
    match solution.and_then(|solution| CellName::all().find(|cell| is_wrong(solution, cell))) {
        Some(cell) => wrong_digit_kept(inquiry, cell, cell.on(answer)),
        None => blanks_left(puzzle, answer),
    }
}

/// Says if digits are repeated in only one kind of unit. It also says if every repeat is of a given
/// in the unit's first or last cell, which points to a loop that stops short.
fn broken_rule(puzzle: &Board, answer: &Board) -> Finding {
    let mut repeats: Vec<(UnitName, char)> = Vec::new();
    for unit in UnitName::all() {
        let digits = unit.cells().map(|cell| cell.on(answer));
        let is_repeated = |digit: &char| digits.iter().filter(|&other| other == digit).count() > 1;
        repeats.extend(('1'..='9').filter(is_repeated).map(|digit| (unit, digit)));
    }
    // A repeat shows what the test of a digit has missed: a given, or a digit that was written.
    let is_given = |&(unit, digit): &(UnitName, char)| {
        unit.cells().iter().any(|cell| cell.on(puzzle) == digit)
    };
    let missed = if repeats.iter().all(is_given) { SET_UP } else { UP_TO_DATE };
    let kind = repeats[0].0.kind();
    if repeats.iter().any(|(unit, _)| unit.kind() != kind) {
        let mut questions = vec![REJECTS, WHOLE_UNITS, missed];
        // A solver that never erases a cell leaves such a mix if it searches on after success.
        if has_a_choice(&Pencil::new(puzzle)) {
            questions.extend([UNDONE, SUCCESS, ERASED, CHOSEN]);
        }
        return asking("More than one rule is broken.", &questions);
    }
    let mut seen = format!("Only the {kind} rule is broken.");
    for (place, edge) in [(0, "first"), (8, "last")] {
        let given_at_the_edge = |unit: UnitName| unit.cells()[place].on(puzzle);
        if repeats.iter().all(|&(unit, digit)| given_at_the_edge(unit) == digit) {
            seen += &format!(" Each repeat is of the given in the {edge} cell of its {kind}.");
        }
    }
    let own_unit = if kind == "box" { OWN_BOX } else { OWN_UNITS };
    asking(&seen, &[WHOLE_UNITS, own_unit, missed])
}

/// A digit that is not erased looks just like a dead end that is passed over. One board tells them
/// apart. Nothing fits in its first blank or its last, so a search that turns back writes no digit,
/// whichever end it starts from. Two digits fit in each of its other four, so none is a single.
fn wrong_digit_kept(inquiry: &Inquiry, cell: CellName, digit: char) -> Finding {
    let mut hopeless = example_without("r1c1 r4c6 r4c9 r5c6 r5c9 r9c3");
    hopeless[0][2] = '5';
    let seen = format!("The {digit} in {cell} is wrong, and was left in.");
    if inquiry.wrongly_changes(hopeless) {
        asking(&seen, &[TURNS_BACK, NO_CANDIDATE, GOES_BACK])
    } else {
        asking(&seen, &[ERASED, NEXT_DIGIT, FAILURE, UNDONE, LIST, CHOSEN])
    }
}

/// No wrong digit was written, but blanks are left. The questions go only as far as the board
/// needs: none is about going back unless a digit that fits can be wrong.
fn blanks_left(puzzle: &Board, answer: &Board) -> Finding {
    let pencil = Pencil::new(puzzle);
    let (left, filled): (Vec<CellName>, _) =
        blanks_of(puzzle).partition(|cell| cell.on(answer) == BLANK);

    if blanks_of(puzzle).all(|cell| pencil.candidates(cell).len() == 9) {
        asking("All nine digits fit in every blank of this board.", &[BEST_SO_FAR])
    } else if !is_full(&pencil.after(Rules::Naked).board) {
        let seen = "If you keep filling the blanks where only one digit fits, this board is not \
                    finished:\ntwo or more fit in every blank that is left.";
        asking(seen, &[GUESSES, NEXT_DIGIT, UNDONE, ERASED, LIST, BEST_SO_FAR, CHOSEN])
    } else if let Some(first) = filled.first() {
        let is_lower_left = left[0].row > first.row && left[0].column <= first.column;
        let mut questions = Vec::from_iter(is_lower_left.then_some(NEXT_ROW));
        // A solver with masks need not erase a cell. The last digit that it tried stays there, and
        // may be right by chance, so that digit is no evidence against a broken undo.
        if has_a_choice(&pencil) {
            questions.extend([UNDONE, LIST, ERASED, NEXT_DIGIT, FAILURE]);
        }
        questions.extend([GOES_ON, COPY, ENDS_EARLY, TEST_ONLY, MARKED]);
        asking(&format!("{first} was filled rightly, but {} was left.", left[0]), &questions)
    } else if has_a_choice(&pencil) {
        let seen = "More than one digit fits in some blank, so the first to be tried may be wrong.";
        asking(seen, &[NEXT_DIGIT, UNDONE, ERASED, MARKED, TEST_ONLY, LIST, CHOSEN, AFRESH])
    } else {
        asking("Just one digit fits in each blank.", &[TEST_ONLY, MARKED, GOES_ON, SUCCESS])
    }
}

/// Whether a digit that fits can be wrong, so that a search may have to go back.
fn has_a_choice(pencil: &Pencil) -> bool {
    blanks_of(&pencil.board).any(|cell| pencil.candidates(cell).len() > 1)
}
