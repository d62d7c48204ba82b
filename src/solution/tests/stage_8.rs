//! Stage 8: guessing on a stack.

use super::*;

mod score {
    use super::*;

    #[test]
    fn is_lower_for_fewer_candidates() {
        for fewer in 2..9 {
            let mut position = empty();
            position.candidates[R1C2] = set(&ALL_NINE[9 - fewer..]);
            position.candidates[R9C6] = set(&ALL_NINE[..fewer + 1]);
            assert_r1c2_scores_lower(&position, &[0; 27], "all 0");
        }
    }

    /// The counts can be ignored for now, but they must not make a cell look worse.
    #[test]
    fn is_no_higher_where_there_are_dead_ends() {
        let mut dead_ends = [0; 27];
        dead_ends[0] = 9;
        let position = with_candidates(&[R1C2], &[1, 2]);
        assert_r1c2_scores_lower(&position, &dead_ends, "9 for row 1, and 0 for the rest");
    }

    fn assert_r1c2_scores_lower(position: &Position, dead_ends: &[u32; 27], counts: &str) {
        let call = format!("position.score(cell, dead_ends), where the counts are {counts}");
        let case = Case::on(position, &call);
        let [first, second] = [R1C2, R9C6].map(|cell| position.score(cell, dead_ends));
        if first >= second {
            let came = format!("{first} for r1c2, and {second} for r9c6");
            case.fail("a lower score for r1c2, which has fewer candidates", &came, &[]);
        }
    }
}

mod choose_cell {
    use super::*;

    /// - None: Does it start from a best score so far that no real score is below?
    /// - Wrong: Does it look at all 81 cells, and keep the one with the lowest score?
    /// - Wrong: Does it start from a best score so far that no real score is below?
    #[test]
    fn takes_the_cell_with_the_fewest_candidates() {
        for cell in 0..81 {
            assert_takes(&with_candidates(&[cell], &[1, 2]), Some(cell));
        }
        assert_takes(&with_candidates(&[40], &ALL_NINE[..8]), Some(40));
    }

    #[test]
    fn passes_over_a_filled_cell() {
        assert_takes(&filled(with_candidates(&[40], &[1, 2]), 0, 5), Some(40));
    }

    /// Nine candidates are a poor place to guess, but here there is no better one.
    /// - None: Does it start from a best score so far that no real score is below?
    #[test]
    fn takes_some_cell_of_an_empty_board() {
        let case = Case::on(&empty(), "position.choose_cell(&[0; 27])");
        let came = empty().choose_cell(&[0; 27]);
        if !matches!(came, Some(0..81)) {
            let score = empty().score(0, &[0; 27]);
            let expected = format!("Some(cell), such as r1c1, with the score {score}");
            match came {
                None => case.fail_with_none(&expected),
                Some(_) => case.fail(&expected, &format!("{came:?}"), &[]),
            }
        }
    }

    #[test]
    fn is_none_if_no_cell_is_open() {
        assert_takes(&position_of(&known::solution("leetcode-example")), None);
    }

    fn assert_takes(position: &Position, expected: Option<Cell>) {
        assert_chooses(position, &[0; 27], "all the counts are 0", expected);
    }
}

// Each test needs one thing more than those above it, so that few causes are left when it fails.
mod search {
    use super::*;

    /// The rules fill the last cell, so no guess is needed.
    /// - None: When `choose_cell` gives `None`, no cell is open. Is the position returned then?
    /// - None: Is `start` the first position that is explored?
    /// - Wrong: Is the position that is returned the one that `propagate` has filled?
    /// - No end: Does the search return as soon as `choose_cell` gives `None`?
    /// - No end: Is `choose_cell` asked about the position that `propagate` has filled?
    #[test]
    fn returns_a_position_that_the_rules_solve() {
        let mut board = known::solution("leetcode-example");
        board[4][4] = '.';
        SHORT.assert_solves(position_of(&board), "only r5c5 is open");
    }

    /// `propagate` finds a contradiction in the first position, so there is no solution.
    /// - Wrong: Is a position dropped when `propagate` gives `Err`? Is `None` returned at the end?
    /// - Panic: Does each position go through `propagate`, and is it dropped if that gives `Err`?
    /// - Panic: Is `None` returned when nothing is left to try?
    /// - No end: Does each position go through `propagate`, and is it gone for good after `Err`?
    /// - No end: Is `None` returned when nothing is left to try?
    #[test]
    fn drops_a_dead_end() {
        let start = position_of(&known::unsolvable());
        SHORT.assert_finds_none(start, "the rules lead to a contradiction");
    }

    /// The rules stall at once. Any guess is right, and the rules then fill the other three cells.
    /// - None: Is a copy with the guess explored next? If a call does that, is its result returned?
    /// - Wrong: Is a position returned only after `propagate`, when `choose_cell` gives `None`?
    /// - No end: Does each position that is explored next have a digit placed, or one struck?
    /// - No end: If a loop goes through the cell's candidates, does it move on to the next?
    #[test]
    fn guesses_when_the_rules_stall() {
        // In these four cells, a 1 and a 3 can stand either way round.
        let mut board = known::solution("leetcode-example");
        for (row, column) in [(3, 5), (3, 8), (4, 5), (4, 8)] {
            board[row][column] = '.';
        }
        SHORT.assert_solves(position_of(&board), "one guess is needed");
    }

    /// One guess decides this board. If it is wrong, the solution lies behind its alternative.
    /// - None: Are both cases kept, the guess and its alternative, so that each gets its turn?
    /// - None: Does a dead end drop only its own position, or does it end the whole search?
    /// - None: Is each case a copy from before the guess? Is the strike made in that one cell only?
    /// - Wrong: Is the alternative left open, and does it go through `propagate` like any other?
    /// - Panic: Is the alternative a copy from before the guess, and does `propagate` run on it?
    /// - No end: Is the guessed digit struck from the alternative? Or is the guess made again?
    #[test]
    fn tries_the_alternative_when_a_guess_fails() {
        // The second board is the first with 10 - d for each d. So whichever end of the candidates
        // the search takes first, it is wrong on one of them.
        for cells in [
            "35968472148.2.5369.6.93.54891572648373485921682614397567.39.854.435.869.59846.13.",
            "75142638962.8.5741.4.17.56219538462737625189428496713543.71.256.675.241.51264.97.",
        ] {
            SHORT.assert_solves(position_of(&board_of(cells)), "the first guess may be wrong");
        }
    }

    /// Only the 1s, 2s and 3s are missing. A second guess must build on what the first has left.
    /// - None: Do the cell, the digit and the copies all come from this position, not from `start`?
    /// - Wrong: Does the search go on after a guess, until `choose_cell` gives `None`?
    /// - No end: Do the cell, the digit and the copies come from this position, not from `start`?
    #[test]
    fn guesses_again_in_the_position_that_a_guess_leaves() {
        let cells = String::from_iter(known::solution("inkala-2012").concat());
        let board = board_of(&cells.replace(['1', '2', '3'], "."));
        SHORT.assert_solves(position_of(&board), "two guesses or more are needed");
    }

    /// This takes dozens of guesses in a row, and few of them can be wrong.
    /// - None: Is every candidate of a cell kept until it has had its turn?
    /// - No end: Is the newest position taken first, as a stack gives it and a queue does not?
    /// - No end: Does each guess go through `place`, which strikes it from the peers?
    #[test]
    fn follows_guess_after_guess_to_a_solution() {
        SHORT.assert_solves(empty(), "the board is empty");
    }

    /// Here the guess fails, and so does its alternative. The search must see both, and then end.
    /// - Wrong: Is each digit that is guessed a candidate of its cell?
    /// - Wrong: Is every position dropped if `propagate` gives `Err` for it, the alternative too?
    /// - Panic: Does the alternative go through `propagate` too, and is it dropped after `Err`?
    /// - No end: Is the guessed digit struck from the alternative? Or is the guess made again?
    /// - No end: Does the alternative go through `propagate` too, and is it dropped after `Err`?
    #[test]
    fn ends_when_the_guess_and_its_alternative_both_fail() {
        SHORT.assert_finds_none(
            with_candidates(&[0, 4, 8], &[1, 2]),
            "three cells share two digits",
        );
    }

    /// The cell with the fewest candidates has three, and each is the right one in turn.
    /// - None: Does the alternative keep all the candidates but the guessed one?
    /// - None: A guess may pass `propagate` and fail later. Is its alternative kept for that?
    /// - None: If a loop goes through the digits, does it reach every one from 1 to 9?
    /// - Wrong: Is each digit that is guessed a candidate of its cell?
    /// - No end: Is the alternative a copy of this position, not of `start`, with the digit struck?
    #[test]
    fn can_reach_every_candidate_of_a_cell() {
        for (right, [one, other]) in [(1, [5, 9]), (5, [1, 9]), (9, [1, 5])] {
            // These four cells need all their four digits, so r1c1 cannot have one of them.
            let mut start = with_candidates(&[3, 5, 6, 8], &[one, other, 3, 4]);
            start.candidates[0] = set(&[1, 5, 9]);
            SHORT.assert_solves(start, &format!("r1c1 must be {right}"));
        }
    }

    /// Here a wrong guess shows only after further guesses, so many alternatives wait at once.
    /// - None: Is every alternative kept until its turn, the older ones too?
    /// - No end: Is the alternative a copy of this position, not of `start`, with the digit struck?
    #[test]
    fn solves_hard_puzzles() {
        for puzzle in ["ai-escargot", "easter-monster", "inkala-2012"] {
            let start = position_of(&known::puzzle(puzzle));
            LONG.assert_solves(start, &format!("the puzzle is {puzzle}"));
        }
        reward("inkala-2012, a very hard board, falls to your guesses.");
    }
}

mod solve_sudoku {
    use super::*;

    #[test]
    fn fills_leetcodes_boards() {
        allow_rounds(LONG.rounds, one_round);
        for puzzle in known::leetcodes() {
            assert_leaves(puzzle.puzzle, &known::solution(puzzle.name), "the solution");
        }
    }

    #[test]
    fn leaves_a_board_with_no_solution_untouched() {
        allow_rounds(SHORT.rounds, one_round);
        let board = known::unsolvable();
        assert_leaves(board.clone(), &board, "the same board, as it has no solution");
    }

    #[test]
    fn leaves_a_malformed_board_untouched() {
        for (board, defect) in known::malformed() {
            assert_leaves(board.clone(), &board, &format!("the same board, as {defect}"));
        }
    }

    fn assert_leaves(mut board: Board, expected: &Board, description: &str) {
        let case = Case::on_board(&board, "Solution::solve_sudoku(board)");
        Solution::solve_sudoku(&mut board);
        case.assert_board(&board, expected, description);
    }
}
