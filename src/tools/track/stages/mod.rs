//! The stages of the track. Each check holds one helper to what its comment in the outline
//! promises, and to nothing more. What is right is worked out with `Pencil`, never with a solver.

mod choice;
mod givens;
mod peers;
mod rewards;
pub mod search;
mod sets;
mod singles;
mod units;

use super::flaw::Flaw;
use super::learner::Learner;

pub type Check = fn(&mut Learner) -> Result<(), Flaw>;

/// Measures what the learner's code can now do, and says it in a sentence.
pub type Reward = fn(&mut Learner) -> Result<String, Flaw>;

pub struct Stage {
    pub title: &'static str,
    /// The heading in section 4 of NOTES.md under which the idea is told.
    pub heading: &'static str,
    pub checks: &'static [Check],
    pub reward: Option<Reward>,
}

pub const STAGES: [Stage; 9] = [
    Stage {
        title: "Digit sets",
        heading: "Sets and units",
        checks: &[sets::constants, sets::only, sets::pairs, sets::remove, sets::len, sets::lowest],
        reward: None,
    },
    Stage {
        title: "Cells and units",
        heading: "Sets and units",
        checks: &[units::units_of, units::cells_of],
        reward: None,
    },
    Stage {
        title: "Peer elimination",
        heading: "Rule 1: peer elimination",
        checks: &[peers::eliminate_from_peers, peers::place],
        reward: None,
    },
    Stage {
        title: "The givens",
        heading: "Rule 1: peer elimination",
        checks: &[givens::from_givens, givens::write_to],
        reward: Some(rewards::fewer_candidates),
    },
    Stage {
        title: "Naked singles",
        heading: "Rules 2 and 3: singles",
        checks: &[singles::place_naked_singles],
        reward: Some(rewards::the_example_falls),
    },
    Stage {
        title: "Hidden singles",
        heading: "Rules 2 and 3: singles",
        checks: &[singles::digits_with_one_place, singles::place_hidden_singles],
        reward: Some(rewards::hidden_singles_get_further),
    },
    Stage {
        title: "Propagation",
        heading: "Rules 2 and 3: singles",
        checks: &[singles::propagate],
        reward: Some(rewards::no_guess_is_needed),
    },
    Stage {
        title: "Guessing on a stack",
        heading: "When the rules stall",
        checks: &[choice::score, choice::choose_cell, search::search, search::solve_sudoku],
        reward: Some(rewards::a_hard_board_falls),
    },
    Stage {
        title: "Counting dead ends",
        heading: "Counting dead ends",
        checks: &[choice::score_with_counts, choice::choose_cell_with_counts, search::counts],
        reward: Some(rewards::the_impossible_board_ends),
    },
];
