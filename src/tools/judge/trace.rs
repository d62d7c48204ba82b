//! `--trace`: what plain backtracking does on a small board, for a learner to hold their own run
//! against. It has the form of the trace in section 2 of NOTES.md.

use crate::common::board::{BLANK, Board, UnitName, blanks_of, first_clash};
use crate::common::format;
use crate::tools::runner::process::Prints;

/// A longer trace is of no use to compare by eye.
const MOST_STEPS: usize = 100;

/// This many steps are shown above the first that differs, so that its place can be seen.
const STEPS_BEFORE: usize = 4;

/// A printed line is taken for a step if it begins with one of these.
const STEPS: [&str; 4] = ["write ", "erase ", "no digit works", "no blank is left"];

const OTHER_ORDERS: &str = "A right solver may take the blanks or the digits in another order.";

/// The advice that follows a trace. `BLANKS` stands for the board's number of blanks.
const PRINTS: &str = r#"If yours takes this one, add this function and a call at each place.
Then --trace finds the first step that differs.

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

/// What there is to say of plain backtracking on this puzzle, given what the attempt printed.
pub fn beside(puzzle: &Board, prints: &Prints) -> String {
    let is_a_step = |line: &&str| STEPS.iter().any(|start| line.trim().starts_with(start));
    let yours: Vec<&str> = prints.text.lines().filter(is_a_step).collect();
    let text = match steps_of(puzzle) {
        Some(_) if prints.bytes_dropped > 0 => "That is too much to compare. Print less.".into(),
        Some(ours) if !yours.is_empty() => return compared(&ours, &yours),
        Some(ours) => format!(
            "Plain backtracking does this. Each step to the right is one call deeper:\n\n\
             {}\n\n{OTHER_ORDERS}\n{}",
            picture(puzzle, &ours),
            PRINTS.replace("BLANKS", &blanks_of(puzzle).count().to_string())
        ),
        None => format!(
            "There is a trace only where no givens clash, and plain backtracking takes at most \
             {MOST_STEPS} steps."
        ),
    };
    format!("{}\n\n{text}", prints.beginning()).trim_start().into()
}

/// The depth of a step is not compared, since it is counted from the blanks that are left.
fn compared(ours: &[String], yours: &[&str]) -> String {
    let same = ours.iter().zip(yours).take_while(|(our, your)| our.trim() == your.trim()).count();
    if same == ours.len() && same == yours.len() {
        return format!(
            "Your {same} printed steps do not differ from those of plain backtracking."
        );
    }
    let mut text =
        format!("Your prints first differ from plain backtracking at step {}:\n", same + 1);
    for (index, step) in ours.iter().enumerate().take(same).skip(same.saturating_sub(STEPS_BEFORE))
    {
        text += &format!("{:4}  both    {}\n", index + 1, step.trim());
    }
    for (who, step) in
        [("plain", ours.get(same).map(String::as_str)), ("yours", yours.get(same).copied())]
    {
        text += &format!("{:4}  {who}   {}\n", same + 1, step.unwrap_or("(no more steps)").trim());
    }
    text + "Is that step wrong, or is only its print missing or out of place?\n" + OTHER_ORDERS
}

/// The board with the steps beside it.
pub fn picture(puzzle: &Board, steps: &[String]) -> String {
    let grid = format::grid(puzzle);
    let mut rows = grid.lines();
    let mut lines: Vec<String> =
        steps.iter().map(|step| format!("{:27}{step}", rows.next().unwrap_or(""))).collect();
    lines.extend(rows.map(String::from));
    lines.join("\n")
}

/// There are none if the givens clash, or if they would be too many.
pub fn steps_of(puzzle: &Board) -> Option<Vec<String>> {
    if first_clash(puzzle).is_some() {
        return None;
    }
    let mut steps = Vec::new();
    fill_blanks(&mut puzzle.clone(), "", &mut steps)?;
    Some(steps)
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
