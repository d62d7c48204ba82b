//! Stage 7: propagation. It may have sound rules of its own besides the two scans.

use super::*;

mod propagate {
    use super::*;

    #[test]
    fn places_a_naked_single() {
        propagated(with_candidates(&[0], &[4]), "r1c1 can only be 4");
    }

    #[test]
    fn places_a_hidden_single() {
        propagated(with_places(7, 0, &[3]), "7 has one place in row 1");
    }

    /// A digit that is placed can make a single in a cell which the scan has already passed.
    #[test]
    fn goes_on_while_one_single_leads_to_another() {
        let mut position = with_candidates(&[8], &[1]);
        position.candidates[4] = set(&[1, 2]);
        position.candidates[0] = set(&[2, 3]);
        propagated(position, "r1c9 forces r1c5, which forces r1c1");
    }

    #[test]
    fn passes_on_the_contradiction_of_either_scan() {
        assert_blames(with_candidates(&[0], &[]), "r1c1 has no candidate", &[0, 9, 18]);
        assert_blames(with_places(7, 0, &[]), "7 has no place in row 1", &[0]);
    }

    /// A full board may still have two equal givens in a unit, so it needs its scans too.
    #[test]
    fn sees_a_contradiction_even_if_no_cell_is_open() {
        let mut position = position_of(&known::solution("leetcode-example"));
        position.candidates[0] = set(&[]);
        let case = Case::on(&position, "position.propagate(), where r1c1 has lost its digit");
        if position.propagate().is_ok() {
            case.fail("Err", "Ok(())", &[]);
        }
    }

    #[test]
    fn leaves_no_single_and_loses_no_solution() {
        for puzzle in ["leetcode-example", "leetcode-reported-5", "leetcode-reported-7"] {
            propagated_puzzle(puzzle);
        }
    }

    #[test]
    fn solves_against_brute_force() {
        let left = count_open(&propagated_puzzle("against-brute-force"));
        Case::of("counting the cells that propagate() leaves open").assert_eq(left, 0);
        reward("against-brute-force needs no guess: all its blanks are forced.");
    }

    fn propagated_puzzle(puzzle: &str) -> Position {
        // `choose_cell` comes later, so a round is only `propagate` here.
        allow_rounds(1000, |mut position| drop(position.propagate()));
        let start = position_of(&known::puzzle(puzzle));
        let (case, position) = propagated(start, &format!("the puzzle is {puzzle}"));
        case.assert_sound(&position, &known::solution(puzzle));
        position
    }

    /// Asserts that `propagate` succeeds, and leaves nothing for either scan to do.
    fn propagated(mut position: Position, situation: &str) -> (Case, Position) {
        let case = Case::on(&position, &format!("position.propagate(), where {situation}"));
        case.assert_eq(with_blame(position.propagate()), Ok(()));
        for scan in [NAKED, HIDDEN] {
            let mut copy = position;
            if with_blame((scan.run)(&mut copy)) != Ok(false) {
                let came = format!("Ok(()), but {} still finds work", scan.call);
                let afterwards = Picture::of_position("Afterwards", &position);
                case.fail("no single is left", &came, &[afterwards]);
            }
        }
        (case, position)
    }

    fn assert_blames(mut position: Position, situation: &str, units: &[Unit]) {
        let case = Case::on(&position, &format!("position.propagate(), where {situation}"));
        case.assert_eq(with_blame(position.propagate()), Err(Blames(units.to_vec())));
    }
}
