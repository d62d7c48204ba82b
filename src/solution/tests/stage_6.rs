//! Stage 6: hidden singles.

use super::*;

/// A cell of the unit and a digit. From unit to unit, they go through all nine places and digits.
fn single_for(unit: Unit) -> (Cell, Digit) {
    (cells_in(unit)[unit % 9], digit_for(unit))
}

mod digits_with_one_place {
    use super::*;

    #[test]
    fn finds_the_7_of_unit_0_if_only_cell_3_can_hold_it() {
        assert_finds(&with_places(7, 0, &[3]), 0, Ok(vec![7]));
    }

    #[test]
    fn finds_a_digit_with_one_place_in_any_unit() {
        for unit in 0..27 {
            let (cell, digit) = single_for(unit);
            assert_finds(&with_places(digit, unit, &[cell]), unit, Ok(vec![digit]));
        }
    }

    #[test]
    fn leaves_out_a_digit_with_two_or_three_places() {
        assert_finds(&with_places(7, 0, &[0, 4]), 0, Ok(vec![]));
        assert_finds(&with_places(7, 0, &[0, 4, 8]), 0, Ok(vec![]));
    }

    /// The 1, the 3 and the 7 are givens of this row, and the 9 is a hidden single.
    #[test]
    fn counts_a_filled_cell_as_the_place_of_its_digit() {
        let position = position_of(&known::puzzle("leetcode-reported-5"));
        assert_finds(&position, 0, Ok(vec![1, 3, 7, 9]));
    }

    #[test]
    fn blames_a_unit_in_which_a_digit_has_no_place() {
        for unit in 0..27 {
            assert_finds(&with_places(digit_for(unit), unit, &[]), unit, Err(Blames(vec![unit])));
        }
    }

    fn assert_finds(position: &Position, unit: Unit, expected: Result<Vec<Digit>, Blames>) {
        let unit_name = UnitName::numbered(unit);
        let call = format!("position.digits_with_one_place({unit}), where the unit is {unit_name}");
        let case = Case::on(position, &call);
        case.assert_eq(with_blame(position.digits_with_one_place(unit)).map(digits), expected);
    }
}

mod place_hidden_singles {
    use super::*;

    #[test]
    fn fills_cell_3_if_it_is_the_one_place_of_7_in_unit_0() {
        HIDDEN.assert_places(with_places(7, 0, &[3]), "7 has one place in row 1", 3, 7);
    }

    #[test]
    fn fills_the_one_place_of_a_digit_in_any_unit() {
        for unit in 0..27 {
            let (cell, digit) = single_for(unit);
            let situation = format!("{digit} has one place in {}", UnitName::numbered(unit));
            HIDDEN.assert_places(with_places(digit, unit, &[cell]), &situation, cell, digit);
        }
    }

    #[test]
    fn leaves_a_digit_with_two_places_alone() {
        HIDDEN.assert_places_nothing(with_places(7, 0, &[0, 4]), "7 has two places in row 1");
    }

    /// A filled cell is the one place of its digit, but that is no single.
    #[test]
    fn does_not_fill_a_cell_again() {
        HIDDEN.assert_places_nothing(filled(empty(), 0, 4), "r1c1 is filled already");
    }

    #[test]
    fn blames_a_unit_in_which_a_digit_has_no_place() {
        for unit in 0..27 {
            let situation = format!("7 has no place in {}", UnitName::numbered(unit));
            HIDDEN.assert_blames(with_places(7, unit, &[]), &situation, &[unit]);
        }
    }

    /// Only one of them can have the cell, and the other is then left with no place.
    #[test]
    fn sees_that_two_digits_cannot_take_the_same_cell() {
        let position = struck(with_places(4, 0, &[0]), 7, 1..9);
        HIDDEN.assert_ends_in_a_contradiction(position, "4 and 7 both need r1c1");
    }

    #[test]
    fn gets_on_with_a_puzzle_that_stalls_the_naked_singles() {
        let naked = NAKED.count_filled("against-brute-force");
        let hidden = HIDDEN.count_filled("against-brute-force");
        let case = Case::of("position.place_hidden_singles(), on against-brute-force");
        if hidden == 0 {
            case.fail("some cells are filled", "none is", &[]);
        }
        reward(&format!(
            "Cells of against-brute-force filled: {hidden}, up from {naked} by naked singles."
        ));
    }
}
