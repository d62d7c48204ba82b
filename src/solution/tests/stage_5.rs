//! Stage 5: naked singles.

use super::*;

mod place_naked_singles {
    use super::*;

    #[test]
    fn fills_cell_15_if_it_can_only_be_7() {
        NAKED.assert_places(with_candidates(&[15], &[7]), "r2c7 can only be 7", 15, 7);
    }

    #[test]
    fn fills_an_open_cell_with_one_candidate() {
        for cell in 0..81 {
            let digit = digit_for(cell);
            let situation = format!("{} can only be {digit}", name(cell));
            NAKED.assert_places(with_candidates(&[cell], &[digit]), &situation, cell, digit);
        }
    }

    #[test]
    fn leaves_a_cell_with_two_candidates_open() {
        NAKED.assert_places_nothing(with_candidates(&[0], &[4, 7]), "r1c1 can be 4 or 7");
    }

    /// A filled cell has one candidate too, but it is no single.
    #[test]
    fn does_not_fill_a_cell_again() {
        NAKED.assert_places_nothing(filled(empty(), 0, 4), "r1c1 is filled already");
    }

    #[test]
    fn blames_the_three_units_of_a_cell_with_no_candidate() {
        for cell in 0..81 {
            let situation = format!("{} has no candidate", name(cell));
            NAKED.assert_blames(with_candidates(&[cell], &[]), &situation, &units_around(cell));
        }
    }

    /// This is what two equal givens in a unit lead to.
    #[test]
    fn blames_them_even_if_the_cell_is_filled() {
        let position = position_of(&board_of("5...5"));
        NAKED.assert_blames(position, "r1c1 has lost its digit", &units_around(0));
    }

    /// To place one of these singles strikes the last candidate of the other.
    #[test]
    fn sees_that_two_peers_cannot_take_the_same_digit() {
        let position = with_candidates(&[0, 8], &[4]);
        NAKED.assert_ends_in_a_contradiction(position, "r1c1 and r1c9 can only be 4");
    }

    #[test]
    fn solves_leetcodes_example_if_it_is_called_again_and_again() {
        let count = NAKED.count_filled("leetcode-example");
        let case = Case::of("position.place_naked_singles() until Ok(false), on the example");
        if count != 51 {
            case.fail("all 51 blanks are filled", &format!("{count} are"), &[]);
        }
        reward(&format!("The example falls to naked singles alone: all {count} blanks."));
    }
}
