//! `--trace`: what plain backtracking does on a small board, for a learner to hold their own run
//! against. It has the form of the trace in section 2 of NOTES.md.

use crate::common::board::{BLANK, Board, UnitName, blanks_of, first_clash};
use crate::common::format;

/// A longer trace is of no use to compare by eye.
const MOST_STEPS: usize = 100;

/// The advice that follows a trace. `BLANKS` stands for the board's number of blanks.
const PRINTS: &str = r#"A right solver may take the blanks or the digits in another order. If yours takes this one, look for
the first step that differs. To print your own steps, add this function, and a call at each place:

fn trace(board: &[Vec<char>], step: String) {
    let blanks = board.concat().iter().filter(|&&symbol| symbol == '.').count();
    println!("{}{step}", "  ".repeat(BLANKS_usize.saturating_sub(blanks)));
}

// Just before you write a digit:
trace(board, format!("write {digit} in r{}c{}", row + 1, column + 1));
// Just after you erase it:
trace(board, format!("erase r{}c{}", row + 1, column + 1));
// Just before you give up on a blank:
trace(board, format!("no digit works in r{}c{}: return false", row + 1, column + 1));
// When you find no blank:
trace(board, "no blank is left: return true".to_string());

Take the calls out afterwards, since printing makes a big board slow."#;

/// The board with the steps beside it, if there are few enough.
pub fn of(puzzle: &Board) -> Option<String> {
    if first_clash(puzzle).is_some() {
        return None;
    }
    let mut steps = Vec::new();
    fill_blanks(&mut puzzle.clone(), "", &mut steps)?;
    let grid = format::grid(puzzle);
    let mut rows = grid.lines();
    let mut lines: Vec<String> =
        steps.iter().map(|step| format!("{:27}{step}", rows.next().unwrap_or(""))).collect();
    lines.extend(rows.map(String::from));
    Some(lines.join("\n"))
}

pub fn with_advice(puzzle: &Board) -> String {
    let Some(trace) = of(puzzle) else {
        return format!(
            "There is a trace only where no givens clash, and plain backtracking takes at most \
             {MOST_STEPS} steps."
        );
    };
    let blanks = blanks_of(puzzle).count();
    let heading = "Plain backtracking does this. Each step to the right is one call deeper:";
    format!("{heading}\n\n{trace}\n\n{}", PRINTS.replace("BLANKS", &blanks.to_string()))
}

/// The search of `backtracking.rs`. It gives up with `None` when there are too many steps.
fn fill_blanks(board: &mut Board, indent: &str, steps: &mut Vec<String>) -> Option<bool> {
    let say = |steps: &mut Vec<String>, step: String| {
        steps.push(format!("{indent}{step}"));
        (steps.len() <= MOST_STEPS).then_some(())
    };
    let Some(cell) = blanks_of(board).next() else {
        say(steps, "no blank is left: return true".into())?;
        return Some(true);
    };
    for digit in '1'..='9' {
        if cell.units().into_iter().flat_map(UnitName::cells).all(|peer| peer.on(board) != digit) {
            say(steps, format!("write {digit} in {cell}"))?;
            board[cell.row][cell.column] = digit;
            if fill_blanks(board, &format!("{indent}  "), steps)? {
                return Some(true);
            }
            board[cell.row][cell.column] = BLANK;
            say(steps, format!("erase {cell}"))?;
        }
    }
    say(steps, format!("no digit works in {cell}: return false"))?;
    Some(false)
}
