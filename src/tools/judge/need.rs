//! What it takes to solve a proper puzzle.

use super::trials::Trial;
use crate::common::board::is_full;
use crate::common::pencil::{Pencil, Rules};

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Need {
    /// There is always a blank in which just one digit fits.
    NakedSingles,
    HiddenSingle,
    Guess,
    /// Filling the first blank with the fewest candidates each time, one comes to a point where
    /// every blank has three or more.
    GuessAmongThree,
}

impl Need {
    pub fn of(trial: &Trial) -> Option<Need> {
        let solution = trial.solution()?;
        let start = Pencil::new(&trial.puzzle);
        let mut pencil = start.clone();
        let mut widest_choice = 1;
        while let Some(cell) = pencil.open_cells().min_by_key(|&c| pencil.candidates(c).len()) {
            widest_choice = widest_choice.max(pencil.candidates(cell).len());
            pencil.place(cell.on(solution), cell);
        }
        Some(match widest_choice {
            1 => Need::NakedSingles,
            2 if is_full(&start.after(Rules::Both).board) => Need::HiddenSingle,
            2 => Need::Guess,
            _ => Need::GuessAmongThree,
        })
    }
}
