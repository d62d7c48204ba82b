//! Stage 4: the givens, and the way back to a board.

use super::*;

mod from_givens {
    use super::*;

    #[test]
    fn leaves_all_candidates_on_an_empty_board() {
        assert_sets_up(&board_of(""));
    }

    #[test]
    fn places_a_given_in_any_cell() {
        for cell in 0..81 {
            assert_sets_up(&board_of(&format!("{}{}", ".".repeat(cell), digit_for(cell))));
        }
    }

    /// A cell that the givens leave with one candidate stays open, until a scan fills it.
    #[test]
    fn places_nothing_but_the_givens() {
        assert_sets_up(&board_of("12345678"));
    }

    #[test]
    fn sets_up_leetcodes_example() {
        let position = assert_sets_up(&known::puzzle("leetcode-example"));
        let open_cells = (0..81).filter(|&cell| position.is_open[cell]);
        let left: u32 = open_cells.map(|cell| position.candidates[cell].len()).sum();
        let all = 9 * count_open(&position);
        reward(&format!("LeetCode's example is down to {left} of its {all} candidates."));
    }

    #[test]
    fn refuses_a_malformed_board() {
        for (board, defect) in known::malformed() {
            let case = Case::on_board(&board, "Position::from_givens(board)");
            if Position::from_givens(&board).is_some() {
                case.fail(&format!("None, because {defect}"), "Some(position)", &[]);
            }
        }
    }

    #[test]
    fn does_not_hide_two_givens_that_clash() {
        let board = board_of("5...5");
        let case = Case::on_board(&board, "Position::from_givens(board)");
        if let Some(came) = Position::from_givens(&board)
            && came.candidates.iter().all(|candidates| candidates.len() > 0)
        {
            let expected = "one of the two 5s is left with no candidate, or else None";
            case.fail(expected, "every cell has one", &[Picture::of_position("Came", &came)]);
        }
    }

    fn assert_sets_up(board: &Board) -> Position {
        let case = Case::on_board(board, "Position::from_givens(board)");
        let Some(position) = Position::from_givens(board) else {
            case.fail("Some(position)", "None", &[]);
        };
        case.assert_position(&position, &position_of(board));
        position
    }
}

mod write_to {
    use super::*;

    #[test]
    fn writes_each_digit_as_a_character() {
        let solution = known::solution("leetcode-example");
        let position = position_of(&solution);
        for mut board in [board_of(""), known::puzzle("leetcode-example")] {
            let case = Case::on_board(&board, "position.write_to(board), on a solved position");
            position.write_to(&mut board);
            case.assert_board(&board, &solution, "the position's digits, as '1' to '9'");
        }
    }
}
