//! Stage 3: peer elimination.

use super::*;

mod eliminate_from_peers {
    use super::*;

    #[test]
    fn strikes_the_digit_from_the_twenty_peers_and_no_others() {
        for cell in 0..81 {
            assert_eliminates(empty(), cell, digit_for(cell));
        }
    }

    #[test]
    fn leaves_a_peer_alone_that_lacks_the_digit() {
        assert_eliminates(with_candidates(&[4], &[2, 7]), 0, 5);
    }

    /// A single that this leaves is found later, by a scan.
    #[test]
    fn fills_no_cell() {
        assert_eliminates(with_candidates(&[4], &[2, 5]), 0, 5);
    }

    /// That is how two equal givens in a unit are found out.
    #[test]
    fn strikes_the_digit_from_a_filled_peer_too() {
        assert_eliminates(filled(empty(), 4, 5), 0, 5);
    }

    fn assert_eliminates(before: Position, cell: Cell, digit: Digit) {
        let call = format!("eliminate_from_peers({cell}, {digit})");
        let case = Case::on(&before, &format!("position.{call}, where the cell is {}", name(cell)));
        let mut position = before;
        position.eliminate_from_peers(cell, digit);

        let mut expected = struck(before, digit, peers_of(cell));
        // The helper may strike the digit from the cell itself, or leave it. Both pass.
        if !digits(position.candidates[cell]).contains(&digit) {
            expected = struck(expected, digit, [cell].into_iter());
        }
        case.assert_position(&position, &expected);
    }
}

mod place {
    use super::*;

    #[test]
    fn fills_the_cell_and_strikes_the_digit_from_its_peers() {
        for cell in 0..81 {
            assert_places(empty(), cell, digit_for(cell));
        }
    }

    /// When two givens clash, the second must leave the first with no candidate.
    #[test]
    fn fills_the_cell_even_if_a_peer_holds_the_digit() {
        assert_places(filled(empty(), 4, 5), 0, 5);
    }

    fn assert_places(before: Position, cell: Cell, digit: Digit) {
        let call = format!("position.place({cell}, {digit}), where the cell is {}", name(cell));
        let case = Case::on(&before, &call);
        let mut position = before;
        position.place(cell, digit);
        case.assert_position(&position, &filled(before, cell, digit));
    }
}
