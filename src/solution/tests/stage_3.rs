//! Stage 3: peer elimination.

use super::*;

/// The rest of its row, then of its column, and then of its box.
const PEERS_OF_15: [Cell; 20] =
    [9, 10, 11, 12, 13, 14, 16, 17, 6, 24, 33, 42, 51, 60, 69, 78, 7, 8, 25, 26];

mod eliminate_from_peers {
    use super::*;

    #[test]
    fn strikes_7_from_the_peers_of_cell_15() {
        assert_leaves(empty(), 15, 7, struck(empty(), 7, PEERS_OF_15.into_iter()));
    }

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
        assert_leaves(before, cell, digit, struck(before, digit, peers_of(cell)));
    }

    fn assert_leaves(mut position: Position, cell: Cell, digit: Digit, mut expected: Position) {
        let call = format!("eliminate_from_peers({cell}, {digit})");
        let case =
            Case::on(&position, &format!("position.{call}, where the cell is {}", name(cell)));
        position.eliminate_from_peers(cell, digit);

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
    fn fills_cell_15_with_7() {
        let mut expected = struck(empty(), 7, PEERS_OF_15.into_iter());
        expected.candidates[15] = set(&[7]);
        expected.is_open[15] = false;
        assert_leaves(empty(), 15, 7, expected);
    }

    #[test]
    fn fills_the_cell_and_strikes_the_digit_from_its_peers() {
        for cell in 0..81 {
            let digit = digit_for(cell);
            assert_leaves(empty(), cell, digit, filled(empty(), cell, digit));
        }
    }

    /// When two givens clash, the second must leave the first with no candidate.
    #[test]
    fn fills_the_cell_even_if_a_peer_holds_the_digit() {
        let before = filled(empty(), 4, 5);
        assert_leaves(before, 0, 5, filled(before, 0, 5));
    }

    fn assert_leaves(mut position: Position, cell: Cell, digit: Digit, expected: Position) {
        let call = format!("position.place({cell}, {digit}), where the cell is {}", name(cell));
        let case = Case::on(&position, &call);
        position.place(cell, digit);
        case.assert_position(&position, &expected);
    }
}
