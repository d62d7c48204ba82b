//! What the tests of the two scans share. A right scan may place one single in a call, or many,
//! and in any order. So where there are several, it is called until it has no more to do.

use super::*;

pub struct Scan {
    pub call: &'static str,
    pub run: fn(&mut Position) -> Result<bool, Contradiction>,
}

pub const NAKED: Scan =
    Scan { call: "position.place_naked_singles()", run: |it| it.place_naked_singles() };
pub const HIDDEN: Scan =
    Scan { call: "position.place_hidden_singles()", run: |it| it.place_hidden_singles() };

impl Scan {
    fn case(&self, position: &Position, situation: &str) -> Case {
        Case::on(position, &format!("{}, where {situation}", self.call))
    }

    /// The position has just this one single.
    pub fn assert_places(&self, before: Position, situation: &str, cell: Cell, digit: Digit) {
        let case = self.case(&before, situation);
        let mut position = before;
        let result = with_blame((self.run)(&mut position));
        case.assert_position(&position, &filled(before, cell, digit));
        case.assert_eq(result, Ok(true));
    }

    pub fn assert_places_nothing(&self, before: Position, situation: &str) {
        let case = self.case(&before, situation);
        let mut position = before;
        case.assert_eq(with_blame((self.run)(&mut position)), Ok(false));
        case.assert_position(&position, &before);
    }

    pub fn assert_blames(&self, mut position: Position, situation: &str, units: &[Unit]) {
        let case = self.case(&position, situation);
        case.assert_eq(with_blame((self.run)(&mut position)), Err(Blames(units.to_vec())));
    }

    /// The position has two singles that cannot both be placed. One call may place each of them,
    /// so the third at the latest must see the contradiction.
    pub fn assert_ends_in_a_contradiction(&self, mut position: Position, situation: &str) {
        let case = self.case(&position, situation);
        for _ in 0..3 {
            match (self.run)(&mut position) {
                Err(_) => return,
                Ok(true) => {}
                Ok(false) => break,
            }
        }
        let afterwards = Picture::of_position("Afterwards", &position);
        case.fail("Err, from this call or from a later one", "no Err", &[afterwards]);
    }

    /// Scans a known puzzle until nothing more is placed, and returns how many cells that fills.
    pub fn count_filled(&self, puzzle: &str) -> usize {
        let start = position_of(&known::puzzle(puzzle));
        let mut position = start;
        loop {
            let case = self.case(&position, &format!("the puzzle is {puzzle}"));
            let open_before = count_open(&position);
            let result = with_blame((self.run)(&mut position));
            case.assert_sound(&position, &known::solution(puzzle));
            let has_filled = count_open(&position) < open_before;
            case.assert_eq(result, Ok(has_filled));
            if !has_filled {
                return count_open(&start) - count_open(&position);
            }
        }
    }
}
