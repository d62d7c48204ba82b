//! A trial is a board that an attempt faces, with what is known of its solutions.

use crate::bitboards::outcome::{self, Outcome};
use crate::common::board::{Board, blanks_of, first_clash};
use crate::common::checker;
use crate::common::known::{Known, Solutions};

#[derive(Clone)]
pub struct Trial {
    pub name: String,
    pub kind: Kind,
    pub puzzle: Board,
    pub solutions: Solutions,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Tiny,
    Small,
    /// A tiny or small board in disguise. It cannot be asked for by name.
    Disguised,
    LeetCode,
    Hard,
    Improper,
    /// A known board that is in no level.
    Other,
    /// A board that the learner has typed or pasted.
    Own,
}

impl Trial {
    pub fn known(kind: Kind, Known { name, puzzle, solutions }: Known) -> Trial {
        Trial { name: name.into(), kind, puzzle, solutions }
    }

    /// Nobody has stored the answer to a learner's board, so the library finds it.
    pub fn own(name: String, puzzle: Board) -> Trial {
        let mut answer = puzzle.clone();
        let outcome = outcome::solve(&mut answer);
        if outcome != Outcome::NoSolution {
            checker::check_solved(&puzzle, &answer).expect("the library's answer is right");
        }
        let solutions = match outcome {
            Outcome::NoSolution => Solutions::None,
            Outcome::OneSolution => Solutions::One(answer),
            Outcome::SeveralSolutions => Solutions::Several,
        };
        Trial { name, kind: Kind::Own, puzzle, solutions }
    }

    /// Whether this is one of the many small boards that share a row of the judge's table.
    pub fn is_small(&self) -> bool {
        matches!(self.kind, Kind::Small | Kind::Disguised)
    }

    pub fn blanks(&self) -> usize {
        blanks_of(&self.puzzle).count()
    }

    /// What keeps the puzzle from being a proper one, if anything does.
    pub fn flaw(&self) -> Option<String> {
        let flaw = match (first_clash(&self.puzzle), &self.solutions) {
            (Some(clash), _) => format!("The givens clash: {clash}"),
            (_, Solutions::None) => "The board has no solution".into(),
            (_, Solutions::Several) => "The board has several solutions".into(),
            (_, Solutions::One(_)) => return None,
        };
        let doubt = if self.kind == Kind::Own { " Is it mistyped?" } else { "" };
        Some(format!("{flaw}, so LeetCode would not send it.{doubt}"))
    }

    /// The solution, if the puzzle is a proper one.
    pub fn solution(&self) -> Option<&Board> {
        match &self.solutions {
            Solutions::One(solution) => Some(solution),
            _ => None,
        }
    }
}
