//! What the tests of stages 8 and 9 share. A right search may return any solution, and may take
//! its guesses in any order.

use super::*;

/// A call of `search`, and how many rounds it may last.
pub struct Search {
    pub rounds: u32,
}

pub const SHORT: Search = Search { rounds: 1000 };
pub const LONG: Search = Search { rounds: 5000 };

pub fn one_round(mut position: Position) {
    let _ = position.propagate();
    position.choose_cell(&[0; 27]);
}

impl Search {
    fn case(&self, start: &Position, situation: &str) -> Case {
        allow_rounds(self.rounds, one_round);
        Case::on(start, &format!("search(start), where {situation}"))
    }

    pub fn assert_solves(&self, start: Position, situation: &str) {
        let case = self.case(&start, situation);
        let Some(came) = search(start) else {
            case.fail_with_none("Some(position), as there is a solution");
        };
        if let Some(defect) = defect_of(&came, &start) {
            let picture = Picture::of_position("Came", &came);
            case.fail("a solved position", &format!("one in which {defect}"), &[picture]);
        }
    }

    pub fn assert_finds_none(&self, start: Position, situation: &str) {
        let case = self.case(&start, situation);
        if let Some(came) = search(start) {
            let picture = Picture::of_position("Came", &came);
            case.fail("None, as there is no solution", "Some(position)", &[picture]);
        }
    }
}

/// What keeps a position from being a solution that can be reached from `start`.
fn defect_of(position: &Position, start: &Position) -> Option<String> {
    for cell in 0..81 {
        if position.is_open[cell] {
            return Some(format!("{} is still open", name(cell)));
        }
        if position.candidates[cell].intersection(start.candidates[cell]).len() != 1 {
            return Some(format!("{} is not filled with one of its candidates", name(cell)));
        }
    }
    let mut board = board_of("");
    position.write_to(&mut board);
    Some(checker::check_solved(&board_of(""), &board).err()?.rule)
}

/// A failure shows what `score` gives for both cells.
pub fn assert_chooses(
    position: &Position,
    counts: &[u32; 27],
    situation: &str,
    expected: Option<Cell>,
) {
    let case = Case::on(position, &format!("position.choose_cell(dead_ends), where {situation}"));
    let describe = |choice: Option<Cell>| match choice {
        Some(cell @ 0..81) if position.is_open[cell] => {
            let score = position.score(cell, counts);
            format!("Some({cell}), which is {}, with the score {score}", name(cell))
        }
        _ => format!("{choice:?}"),
    };
    match position.choose_cell(counts) {
        came if came == expected => {}
        None => case.fail_with_none(&describe(expected)),
        came => case.fail(&describe(expected), &describe(came), &[]),
    }
}
