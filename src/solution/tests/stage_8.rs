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

    #[test]
    fn takes_the_cell_with_the_fewest_candidates() {
        for cell in 0..81 {
            assert_chooses(&with_candidates(&[cell], &[1, 2]), Some(cell));
        }
        assert_chooses(&with_candidates(&[40], &ALL_NINE[..8]), Some(40));
    }

    #[test]
    fn passes_over_a_filled_cell() {
        assert_chooses(&filled(with_candidates(&[40], &[1, 2]), 0, 5), Some(40));
    }

    /// Nine candidates are a poor place to guess, but here there is no better one.
    #[test]
    fn takes_some_cell_of_an_empty_board() {
        let case = Case::on(&empty(), "position.choose_cell(&[0; 27])");
        let came = empty().choose_cell(&[0; 27]);
        if !matches!(came, Some(0..81)) {
            case.fail("Some(cell), for any cell", &format!("{came:?}"), &[]);
        }
    }

    #[test]
    fn is_none_if_no_cell_is_open() {
        assert_chooses(&position_of(&known::solution("leetcode-example")), None);
    }

    fn assert_chooses(position: &Position, expected: Option<Cell>) {
        let case = Case::on(position, "position.choose_cell(&[0; 27])");
        case.assert_eq(position.choose_cell(&[0; 27]), expected);
    }
}

mod search {
    use super::*;

    /// Each position that is popped goes through `propagate` first. If no cell is open after that,
    /// the position is the solution.
    #[test]
    fn returns_a_position_that_the_rules_solve() {
        let mut board = known::solution("leetcode-example");
        board[4][4] = '.';
        assert_solves(position_of(&board), "only r5c5 is open");
    }

    /// A position with a contradiction is dropped. An empty stack means that there is no solution.
    #[test]
    fn drops_a_dead_end() {
        assert_finds_none(position_of(&known::unsolvable()), "the rules lead to a contradiction");
    }

    /// When the rules stall, the search must guess: it places a candidate of the chosen cell in a
    /// copy of the position, and pushes that copy. Here any guess is right.
    #[test]
    fn guesses_when_the_rules_stall() {
        let case = Case::on(&two_ways_to_finish(), "search(start), where no single is left");
        if search(two_ways_to_finish()).is_none() {
            case.fail("Some(position)", "None", &[]);
        }
    }

    /// A position is solved only when `propagate` has passed it and no cell is open. Until then
    /// the search goes on, with one more guess each time that the rules stall.
    #[test]
    fn returns_no_position_before_it_is_solved() {
        assert_solves(two_ways_to_finish(), "one guess is needed");
    }

    /// A guess goes through `place`, which strikes it from the peers. And the newest position is
    /// taken first, as a stack gives it. A queue would try every mix of guesses side by side.
    #[test]
    fn follows_guess_after_guess_to_a_solution() {
        assert_solves(empty(), "the board is empty");
    }

    /// The alternative must have the guessed digit struck from the cell. If the digit is left in,
    /// the same wrong guess is made again, for ever.
    #[test]
    fn strikes_the_guess_from_the_alternative() {
        assert_finds_none(with_candidates(&[0, 4, 8], &[1, 2]), "three cells share two digits");
    }

    /// The solution may lie behind the guess or behind its alternative, so neither may be lost.
    /// The alternative is a copy from before the guess was placed, and it waits on the stack.
    /// A dead end drops only its own position, and the search goes on with the next.
    #[test]
    fn tries_the_alternative_when_a_guess_fails() {
        for (right, wrong) in [(2, 1), (1, 2)] {
            // These three cells need all their three digits, so r1c1 cannot have one of them.
            let mut start = with_candidates(&[3, 6, 8], &[wrong, 3, 4]);
            start.candidates[0] = set(&[1, 2]);
            assert_solves(start, &format!("r1c1 must be {right}"));
        }
    }

    /// A cell may have three candidates or more. Its alternative keeps all but the guessed one.
    #[test]
    fn can_reach_every_candidate_of_a_cell() {
        for (right, [one, other]) in [(1, [2, 3]), (2, [1, 3]), (3, [1, 2])] {
            let mut start = with_candidates(&[3, 5, 6, 8], &[one, other, 4, 5]);
            start.candidates[0] = set(&[1, 2, 3]);
            assert_solves(start, &format!("r1c1 must be {right}"));
        }
    }

    /// Here a wrong guess shows only after further guesses, so many alternatives wait at once.
    #[test]
    fn solves_hard_puzzles() {
        for puzzle in ["ai-escargot", "easter-monster", "inkala-2012"] {
            assert_solves(position_of(&known::puzzle(puzzle)), &format!("the puzzle is {puzzle}"));
        }
        reward("inkala-2012, a very hard board, falls to your guesses.");
    }

    /// Four open cells, in which a 1 and a 3 can stand either way round.
    fn two_ways_to_finish() -> Position {
        let mut board = known::solution("leetcode-example");
        for (row, column) in [(3, 5), (3, 8), (4, 5), (4, 8)] {
            board[row][column] = '.';
        }
        position_of(&board)
    }

    fn assert_solves(start: Position, situation: &str) {
        let case = Case::on(&start, &format!("search(start), where {situation}"));
        let Some(came) = search(start) else {
            case.fail("Some(position), as there is a solution", "None", &[]);
        };
        if let Some(defect) = defect_of(&came, &start) {
            case.fail("a solved position", &defect, &[Picture::of_position("Came", &came)]);
        }
    }

    /// What keeps a position from being a solution that can be reached from `start`.
    fn defect_of(position: &Position, start: &Position) -> Option<String> {
        for cell in 0..81 {
            let candidates = position.candidates[cell];
            if position.is_open[cell] {
                return Some(format!("one in which {} is still open", name(cell)));
            }
            if candidates.intersection(start.candidates[cell]).len() != 1 {
                return Some(format!("one in which {} holds none of its candidates", name(cell)));
            }
        }
        let mut board = board_of("");
        position.write_to(&mut board);
        let fault = checker::check_solved(&board_of(""), &board).err()?;
        Some(format!("one in which {}", fault.rule))
    }
}

mod solve_sudoku {
    use super::*;

    #[test]
    fn fills_leetcodes_boards() {
        for puzzle in known::leetcodes() {
            assert_leaves(puzzle.puzzle, &known::solution(puzzle.name), "the solution");
        }
    }

    #[test]
    fn leaves_a_board_with_no_solution_untouched() {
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

pub fn assert_finds_none(start: Position, situation: &str) {
    let case = Case::on(&start, &format!("search(start), where {situation}"));
    if let Some(came) = search(start) {
        let picture = Picture::of_position("Came", &came);
        case.fail("None, as there is no solution", "Some(position)", &[picture]);
    }
}
