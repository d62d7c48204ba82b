//! The paste's private helpers, each on a small position. Including the paste here puts
//! them in reach. Digits, rows and columns count from 0, as they do in the paste.

use crate::common::board::{BLANK, Board, CellName, Unit, format};
use crate::common::{board_of, known};
use crate::pencil::Pencil;
use crate::properties::second_opinion;
use crate::random::Random;
use crate::support::assert_solves;
use pretty_assertions::assert_eq;

pub struct Solution;
include!("../../src/solution.rs");

/// A position from its first cells in reading order; the rest are blank.
fn position(first_cells: &str) -> Position {
    Position::from_givens(&board_of(&format!("{first_cells:.<81}"))).unwrap()
}

fn search(puzzle: &Board) -> Search {
    Search::new(Position::from_givens(puzzle).unwrap())
}

fn strike(position: &mut Position, digit: Digit, cells: impl IntoIterator<Item = CellName>) {
    for (band, bit) in cells.into_iter().map(|cell| cell_at(cell.row, cell.column)) {
        position.places[band][digit] &= !(1 << bit);
    }
}

fn keep_only(position: &mut Position, digits: &[Digit], (row, column): (usize, usize)) {
    for digit in (0..9).filter(|digit| !digits.contains(digit)) {
        strike(position, digit, [CellName { row, column }]);
    }
}

fn placed(position: &Position) -> Vec<(Cell, DigitSet)> {
    let placed = cells(position.open.map(|open| WHOLE_BAND & !open));
    placed.map(|cell| (cell, position.candidates(cell))).collect()
}

/// Every guess that the search makes on its way to a first solution.
pub fn guesses_on(puzzle: &Board) -> Vec<(char, CellName)> {
    let (mut search, mut guesses) = (search(puzzle), Vec::new());
    loop {
        match search.step() {
            Step::Guessed => {
                let (band, bit) = search.last_guessed.unwrap();
                let digit = search.stack.last().unwrap().candidates((band, bit)).trailing_zeros();
                let cell = CellName { row: band * 3 + bit / 9, column: bit % 9 };
                guesses.push((char::from(b'1' + digit as u8), cell));
            }
            Step::DeadEnd => {}
            Step::Solved | Step::Exhausted => return guesses,
        }
    }
}

#[test]
fn members_and_tally_read_sets() {
    assert_eq!(members(0b101100).collect::<Vec<_>>(), [2, 3, 5]);
    assert_eq!(tally([0b0111, 0, 0b0110, 0, 0b0100, 0, 0, 0, 0]), (0b0111, 0b0110, 0b0100));
}

#[test]
fn set_up_strikes_the_givens_from_their_peers() {
    let start = Position::from_givens(&known::puzzle("leetcode-example")).unwrap();
    assert_eq!(members(start.candidates(cell_at(0, 2))).collect::<Vec<_>>(), [0, 1, 3]);
    assert_eq!(placed(&start).len(), 30);
    assert!(Position::from_givens(&known::clashing()).is_none());
}

#[test]
fn peer_elimination_strikes_the_peers_and_nothing_else() {
    for cell in CellName::all() {
        let mut position = position("");
        position.eliminate_from_peers(4, cell_at(cell.row, cell.column));
        for other in CellName::all() {
            let holds_both = |unit: Unit| [cell, other].iter().all(|c| unit.cells().contains(c));
            let struck = if other != cell && Unit::all().any(holds_both) { 1 << 4 } else { 0 };
            assert_eq!(position.candidates(cell_at(other.row, other.column)), 0o777 & !struck);
        }
    }
}

#[test]
fn place_takes_a_candidate_and_refuses_anything_else() {
    let mut position = position("1");
    assert!(position.place(0, cell_at(8, 0)).is_err());
    assert!(position.place(1, cell_at(0, 0)).is_err());
    position.place(1, cell_at(8, 0)).unwrap();
    assert_eq!(placed(&position), [(cell_at(0, 0), 1 << 0), (cell_at(8, 0), 1 << 1)]);
}

#[test]
fn a_naked_single_is_placed() {
    let mut position = position("");
    keep_only(&mut position, &[6], (4, 5));
    position.place_naked_singles().unwrap();
    assert_eq!(placed(&position), [(cell_at(4, 5), 1 << 6)]);
}

#[test]
fn a_cell_without_candidates_is_a_contradiction() {
    assert!(position("12345678.........9").place_naked_singles().is_err());
    let mut rivals = position("");
    keep_only(&mut rivals, &[6], (4, 0));
    keep_only(&mut rivals, &[6], (4, 8));
    assert!(rivals.place_naked_singles().is_err());
}

/// Leaves a digit one place in `unit`, and several in the other two units of that place.
fn check_hidden_single_in(unit: Unit) {
    let [others @ .., last] = unit.cells();
    let mut position = position("");
    strike(&mut position, 6, others);
    let mut without_a_place = position;

    position.place_naked_singles().unwrap();
    assert_eq!(placed(&position), []);
    position.place_hidden_singles().unwrap();
    assert_eq!(placed(&position), [(cell_at(last.row, last.column), 1 << 6)]);

    strike(&mut without_a_place, 6, [last]);
    assert!(without_a_place.place_hidden_singles().is_err());
}

#[test]
fn a_hidden_single_that_only_a_row_gives() {
    (0..9).map(Unit::Row).for_each(check_hidden_single_in);
}

#[test]
fn a_hidden_single_that_only_a_column_gives() {
    (0..9).map(Unit::Column).for_each(check_hidden_single_in);
}

#[test]
fn a_hidden_single_that_only_a_box_gives() {
    (0..9).map(Unit::Box).for_each(check_hidden_single_in);
}

#[test]
fn the_guess_is_at_the_fewest_candidates_then_the_most_open_peers() {
    let mut position = position("9");
    keep_only(&mut position, &[0, 1, 2], (7, 7));
    assert_eq!(position.choose_cell(), Some(cell_at(7, 7)));
    for cell in [(0, 5), (4, 4), (8, 0)] {
        keep_only(&mut position, &[2, 5], cell);
    }
    assert_eq!(position.choose_cell(), Some(cell_at(4, 4)));
}

#[test]
fn a_guess_and_its_alternative_share_out_the_candidates() {
    let mut alternative = position("");
    keep_only(&mut alternative, &[2, 5, 7], (4, 4));
    let guess = alternative.split_off_guess(cell_at(4, 4));
    assert_eq!(placed(&guess), [(cell_at(4, 4), 1 << 2)]);
    assert_eq!(alternative.candidates(cell_at(4, 4)), 1 << 5 | 1 << 7);
}

#[test]
fn a_digit_locked_in_a_row_or_column_of_a_box_leaves_the_rest_of_that_line() {
    for line in [Unit::Row(0), Unit::Column(0)] {
        let mut position = position("");
        let off_the_line = Unit::Box(0).cells().into_iter().filter(|c| !line.cells().contains(c));
        strike(&mut position, 6, off_the_line);
        let mut expected = position;
        strike(&mut expected, 6, line.cells().into_iter().skip(3));
        position.sweep_locked_candidates().unwrap();
        assert_eq!(position.places, expected.places);
    }
}

#[test]
fn two_rows_that_need_the_same_box_leave_no_pairing() {
    let mut position = position("");
    position.places[0][6] = BOXES[0] | ROWS[2];
    assert!(position.sweep_locked_candidates().is_err());
}

#[test]
fn three_cells_with_two_digits_are_a_pigeonhole_in_any_unit() {
    for unit in Unit::all() {
        let mut position = position("");
        for cell in unit.cells().into_iter().step_by(4) {
            assert!(!position.has_pigeonhole());
            keep_only(&mut position, &[0, 1], (cell.row, cell.column));
        }
        assert!(position.has_pigeonhole());
    }
}

#[test]
fn only_an_open_cell_is_retried() {
    assert_eq!(position("1").cell_to_retry(Some(cell_at(0, 0))), None);
    assert_eq!(position("1").cell_to_retry(Some(cell_at(0, 1))), Some(cell_at(0, 1)));
}

#[test]
fn sparse_boards_do_not_stall_the_search() {
    // Without `cell_to_retry`, this one takes tens of thousands of guesses.
    let no_pigeonhole = board_of(
        "...541.......8...9...9....2...8.......2.59....4.....2..54...2.8...1..............",
    );
    let mut random = Random(5);
    for puzzle in
        [known::puzzle("norvig-impossible"), known::puzzle("norvig-sparse"), no_pigeonhole]
    {
        let twins = (0..100).map(|_| random.shuffle()(&puzzle));
        for twin in twins.chain([puzzle.clone()]) {
            assert!(guesses_on(&twin).len() < 1000, "{}", format::line(&twin));
        }
    }
}

#[test]
fn the_stack_stays_within_its_first_allocation_of_under_64_kib() {
    let mut search = search(&board_of(&".".repeat(81)));
    let capacity = search.stack.capacity();
    assert!(capacity * size_of::<Position>() < 64 * 1024);
    assert!((0..100).all(|_| search.next_solution().is_some()));
    assert_eq!(search.stack.capacity(), capacity);
}

#[test]
fn asking_again_gives_every_solution_once() {
    let mut random = Random(6);
    for puzzle in (0..30).map(|_| random.puzzle(34..44)) {
        let (mut search, mut answers) = (search(&puzzle), Vec::new());
        while let Some(solution) = search.next_solution() {
            let mut answer = puzzle.clone();
            solution.write_to(&mut answer);
            assert_solves(&puzzle, &answer);
            assert!(!answers.contains(&answer));
            answers.push(answer);
        }
        for cell in CellName::all().filter(|cell| cell.on(&puzzle) == BLANK) {
            for digit in '1'..='9' {
                let mut narrowed = puzzle.clone();
                narrowed[cell.row][cell.column] = digit;
                let found = answers.iter().any(|answer| cell.on(answer) == digit);
                assert_eq!(found, second_opinion(&narrowed).is_some());
            }
        }
    }
}

#[test]
fn whatever_singles_can_finish_takes_no_guess() {
    let mut random = Random(7);
    let mut finished = 0;
    for puzzle in (0..600).map(|_| random.puzzle(30..45)) {
        let mut pencil = Pencil::new(&puzzle);
        while let Some((digit, cell)) = pencil.single() {
            pencil.place(digit, cell);
        }
        if !pencil.board.concat().contains(&BLANK) {
            assert_eq!(guesses_on(&puzzle), [], "{}", format::line(&puzzle));
            finished += 1;
        }
    }
    assert!(finished > 50, "only {finished} boards put this to the test");
}

#[test]
fn the_entry_point_gives_the_first_solution_of_the_search() {
    let puzzle = known::puzzle("norvig-sparse");
    let (mut by_entry_point, mut by_search) = (puzzle.clone(), puzzle.clone());
    Solution::solve_sudoku(&mut by_entry_point);
    search(&puzzle).next_solution().unwrap().write_to(&mut by_search);
    assert_eq!(by_entry_point, by_search);
}
