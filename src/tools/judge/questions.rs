//! All that the judge asks. It cannot see the code, so a cause is only ever a question, and no
//! list of them is called complete. Each is worded for any style: loops, tables or masks.

pub type Question = &'static str;

/// What the judge has seen, and the questions that fit it.
pub fn asking(seen: &str, questions: &[&str]) -> String {
    let list: String = questions.iter().map(|question| format!("\n- {question}")).collect();
    format!("{seen}\nThings to check:{list}").trim_start().into()
}

// Going from blank to blank.
pub const EVERY_CELL: Question =
    "Does the search for a blank reach every row and every column, the first and the last too?";
pub const ENDS_EARLY: Question =
    "Does the search end only after the last cell or blank is dealt with, and not one too early?";
pub const ENDS: Question = "Does the walk stop at the end of each row, and of the board or list?";
pub const GOES_ON: Question =
    "Once a blank is filled, does the search go on to the very next one, and skip none?";
pub const NEXT_ROW: Question = "In each later row, does it begin again at the very first column?";
pub const MOVES_ON: Question =
    "Does each turn of a loop, and each call, move on to another cell or another digit?";
pub const GIVENS: Question =
    "Is just `'.'` taken for a blank? If a call passes over a given, is its result returned?";
pub const SWAPPED: Question = "Is a row's number used for a column somewhere, or the other way?";

// Testing a digit.
pub const RANGE: Question =
    "Do the loops, masks and tables cover all nine digits and no more? `1..9` leaves out the 9.";
pub const TRIMMED: Question =
    "If you use a mask, are the bits that are no digits cleared after `!`?";
pub const COUNTING: Question =
    "Do bits, indexes and digits count from the same start everywhere? Is it `b'0'` or `b'1'`?";
pub const NUMBERS: Question =
    "Is a number taken for a character, or the other way? '1' is `b'0' + 1`.";
pub const REJECTS: Question =
    "Is a digit refused if any one of its row, its column and its box has it, and only then?";
pub const TEST_FIRST: Question =
    "Is a digit tested before it is written, and taken if it is missing, not if it is found?";
pub const ALL_TRIED: Question = "If one digit does not fit, are all the others still tried?";
pub const OWN_UNITS: Question = "Are this cell's own row, column and box looked at, and no others?";
pub const WHOLE_UNITS: Question =
    "Does the test of a digit take in all nine cells of the row, of the column and of the box?";
pub const OWN_BOX: Question =
    "Is the box worked out rightly? That of r5c8 is the sixth, and starts at r4c7.";
pub const SELF_CLASH: Question = "If you check the givens first, can one clash with itself?";
pub const SET_UP: Question =
    "If you keep masks or tables, does every given get into its own three, and stay there?";

// Writing a digit.
pub const ITSELF: Question =
    "Does the digit go into `board` itself, not only into a copy, before you go on?";
pub const ONLY_BLANKS: Question = "Is a cell written or erased only if it was a blank?";
pub const MARKED: Question =
    "If you keep masks or tables, is a digit that you write added to its own three, and no other?";

// Success, failure and going back.
pub const SUCCESS: Question =
    "If you use recursion, does a call that finds no blank left return success?";
pub const PASSED_UP: Question =
    "When a recursive call succeeds, is that passed up at once, before the digit is erased?";
pub const TURNS_BACK: Question =
    "When no digit works in a blank, is failure returned at once, before any other blank is tried?";
pub const NO_CANDIDATE: Question =
    "If you choose among the blanks, does one where no digit fits win, or is it passed over?";
pub const FAILURE: Question =
    "When no digit works in a blank, is that reported as a failure, and does the caller look?";
pub const GOES_BACK: Question = "Can your code take back a digit that fitted, and try another?";
pub const NEXT_DIGIT: Question = "When a digit proves wrong, is the next one tried?";
pub const ERASED: Question = "When a digit leads nowhere, is its cell set back to `'.'`?";
pub const UNDONE: Question =
    "If you keep masks or tables, is that digit taken back from all three, and no other digit?";
pub const LIST: Question = "If you keep a list of blanks, is it left as it was when a call fails?";
pub const GUESSES: Question = "Does your code take one of those blanks then, and try its digits?";
pub const CHOSEN: Question =
    "If you choose among the blanks, are the cell and the digits both those of the one chosen?";
pub const AFRESH: Question =
    "If you step back in a loop, does the blank that you leave start from its first digit again?";
pub const BEST_SO_FAR: Question =
    "If you look for the fewest candidates, does the best count so far start above 9?";

// Running out of time, and boards that LeetCode would not send.
pub const SAME_BOARD: Question =
    "Can a loop or a call come back to the same board, or try the same digit again?";
pub const FEWEST: Question = "Does it fill first the blank where the fewest digits fit?";
pub const WASTE: Question =
    "Does each step copy or check the whole board, where a row, a column and a box would do?";
pub const CLASH: Question = "Do you check the givens for a clash before you search?";

// Panics, and failures that come and go.
pub const INDEX: Question =
    "Is a digit from 1 to 9, or a character's code, used as an index or a shift that is too large?";
pub const BELOW_ZERO: Question =
    "Is a cell that holds no digit converted as if it did, or does an index step back below 0?";
pub const STATIC: Question =
    "Is a `static` or a `thread_local!` never reset? It lasts from board to board.";
pub const CHANCE: Question =
    "Does anything differ from run to run, as the order of a `HashSet` or a `HashMap` does?";
pub const MACHINE: Question = "Was the machine busy, or paused? Then just run it again.";
