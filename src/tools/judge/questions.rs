//! All that the judge asks. It does not study the code, so a cause is only ever a question, and no
//! list of them is called complete. Each is worded for any style: loops, tables or masks.

use super::ladder::Step::{self, *};
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    /// The step of the ladder whose hint helps with this fault, if any does.
    pub step: Option<Step>,
    pub text: &'static str,
}

/// What the judge has seen, and the questions that fit it, the likeliest first.
#[derive(Clone, Default)]
pub struct Finding {
    pub seen: String,
    pub questions: Vec<Question>,
}

pub fn asking(seen: &str, questions: &[Question]) -> Finding {
    Finding { seen: seen.into(), questions: questions.to_vec() }
}

pub fn list_of(questions: &[impl Display]) -> String {
    let list: String = questions.iter().map(|question| format!("\n- {question}")).collect();
    if list.is_empty() { list } else { format!("Things to check:{list}") }
}

impl Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.step {
            Some(step) => write!(f, "{} (hint {})", self.text, step as usize),
            None => write!(f, "{}", self.text),
        }
    }
}

const fn on(step: Step, text: &'static str) -> Question {
    Question { step: Some(step), text }
}

const fn on_no_step(text: &'static str) -> Question {
    Question { step: None, text }
}

pub const EVERY_CELL: Question =
    on(OneBlank, "Does the search for a blank reach every cell, the first and the last too?");
pub const ONLY_BLANKS: Question =
    on(OneBlank, "Is just `'.'` taken for a blank, and is only a blank written or erased?");
pub const RANGE: Question =
    on(OneBlank, "Do loops, masks and tables cover just the nine digits? `1..9` leaves out 9.");
pub const ALL_TRIED: Question =
    on(OneBlank, "If one digit does not fit, are all the others still tried?");
pub const TRIMMED: Question =
    on(OneBlank, "If you use a mask, are the bits that are no digits cleared after `!`?");
pub const COUNTING: Question =
    on(OneBlank, "Do bits, indexes and digits all count from one start? Is it `b'0'` or `b'1'`?");
pub const NUMBERS: Question =
    on(OneBlank, "Is a number taken for a character, or the other way? '1' is `b'0' + 1`.");
pub const INDEX: Question =
    on(OneBlank, "Is a digit, or a character's code, too large for an index or a shift?");
pub const NO_DIGIT: Question =
    on(OneBlank, "Is a cell that holds no digit converted as if it did?");
pub const TEST_FIRST: Question =
    on(OneBlank, "Is a digit tested before it is written, and taken if missing, not if found?");
pub const ITSELF: Question =
    on(OneBlank, "Does the digit go into `board` itself, and not only into a copy?");

pub const ENDS: Question =
    on(SeveralBlanks, "Does the walk stop at the end of each row, and of the board or list?");
pub const ENDS_EARLY: Question =
    on(SeveralBlanks, "Does the search end only after the last cell or blank, not one too early?");
pub const GOES_ON: Question =
    on(SeveralBlanks, "Once a blank is filled, does the search go on to the very next one?");
pub const NEXT_ROW: Question =
    on(SeveralBlanks, "In each later row, does the search begin again at the very first column?");
pub const MOVES_ON: Question =
    on(SeveralBlanks, "Does each turn of a loop, and each call, move on to another cell or digit?");

pub const REJECTS: Question =
    on(Rules, "Is a digit refused if any one of its row, column and box has it, and only then?");
pub const OWN_UNITS: Question =
    on(Rules, "Are this cell's own row, column and box looked at, and no others?");
pub const WHOLE_UNITS: Question =
    on(Rules, "Does the test of a digit take in all nine cells of its row, column and box?");
pub const OWN_BOX: Question =
    on(Rules, "Is the box worked out rightly? That of r5c8 is the sixth, and starts at r4c7.");
pub const SWAPPED: Question =
    on(Rules, "Is a row's number used for a column somewhere, or the other way?");
pub const SET_UP: Question =
    on(Rules, "If you keep masks or tables, does every given get into its own three, and stay?");
pub const TEST_ONLY: Question =
    on(Rules, "Does the test of a digit change a table, as `insert` does, even if it fails?");

pub const SUCCESS: Question =
    on(Undo, "Does a call that finds no blank succeed, and is that passed up before any erase?");
pub const OVER_A_GIVEN: Question =
    on(Undo, "If a call passes over a given, is the result of the next call returned at once?");
pub const COPY: Question =
    on(Undo, "If you use recursion, does each call get `board` itself, and not a copy or clone?");
pub const GOES_BACK: Question =
    on(Undo, "Can your code take back a digit that fitted, and try another?");
pub const GUESSES: Question =
    on(Undo, "Does your code take one of those blanks then, and try its digits?");
pub const NEXT_DIGIT: Question = on(Undo, "When a digit proves wrong, is the next one tried?");
pub const ERASED: Question =
    on(Undo, "If a digit fails, is its cell set back to `'.'`, and each one filled after it?");
pub const UP_TO_DATE: Question =
    on(Undo, "Does the test of a digit see all digits written so far, in each table or copy?");
pub const MARKED: Question =
    on(Undo, "If you keep masks or tables, does a digit that you write get into its own three?");
pub const UNDONE: Question =
    on(Undo, "If you keep masks or tables, is an erased digit taken back from all three, alone?");
pub const TURNS_BACK: Question =
    on(Undo, "When no digit works in a blank, is failure returned before another blank is tried?");
pub const FAILURE: Question =
    on(Undo, "When no digit works in a blank, is that a failure, and does the caller look?");
pub const LIST: Question =
    on(Undo, "If you keep a list of blanks, is it left as it was when a call fails?");
pub const AFRESH: Question =
    on(Undo, "If you step back in a loop, does the blank that you leave start its digits afresh?");
pub const BELOW_ZERO: Question = on(Undo, "Can an index step back below 0?");
pub const SAME_BOARD: Question =
    on(Undo, "Can a loop or a call come back to the same board, or try the same digit again?");

pub const FEWEST: Question =
    on(Fewest, "Does it fill first the blank where the fewest digits fit?");
pub const NO_CANDIDATE: Question =
    on(Fewest, "If you choose among the blanks, is one where no digit fits passed over?");
pub const CHOSEN: Question =
    on(Fewest, "If you choose among the blanks, are cell and digits both those of that blank?");
pub const BEST_SO_FAR: Question =
    on(Fewest, "If you look for the fewest candidates, does the best count so far start above 9?");
pub const WASTE: Question =
    on(Fewest, "Does each step copy or check the whole board, where three units would do?");

pub const CLASH: Question = on(
    Improper,
    "Before you search, do you check the givens for a clash in rows, columns and boxes?",
);
pub const PUT_BACK: Question =
    on(Improper, "If you blank a given to test it, is it put back before you return?");
pub const COPIED_BACK: Question =
    on(Improper, "Is a grid of numbers copied into `board` even when the search has failed?");
pub const SELF_CLASH: Question =
    on(Improper, "If you check the givens first, can one clash with itself?");

pub const EXIT: Question =
    on_no_step("Does it call `process::exit`? `solve_sudoku` must fill the board and return.");
pub const STATIC: Question =
    on_no_step("Is a `static` or a `thread_local!` never reset? It lasts from board to board.");
pub const CHANCE: Question =
    on_no_step("Does anything differ from run to run, as the order of a `HashSet` does?");
pub const MACHINE: Question = on_no_step("Was the machine busy, or paused? Then run it again.");
