//! The private helpers of `bitboards.rs`, each on a small position. This module sits beneath it.
//! Digits, rows and columns count from 0, as they do there.

use super::*;
use crate::common::board::{BLANK, Board, CellName, UnitName, is_full};
use crate::common::format;
use crate::common::{
    approach::{SOLUTION, second_opinion},
    board::board_of,
    checker, known,
    pencil::{Pencil, Rules},
    random::Random,
};
use pretty_assertions::assert_eq;

/// A position from its first cells in reading order. The rest are blank.
fn position(first_cells: &str) -> Position {
    Position::from_givens(&board_of(first_cells)).unwrap()
}

fn search(puzzle: &Board) -> Search {
    Search::new(Position::from_givens(puzzle).unwrap())
}

fn guesses_on(puzzle: &Board) -> u64 {
    let mut search = search(puzzle);
    search.next_solution();
    search.guesses
}

fn cell_at(row: usize, column: usize) -> Cell {
    (row / 3, row % 3 * 9 + column)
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

fn filled(position: &Position) -> Vec<(Cell, DigitSet)> {
    let cells = CellName::all().map(|cell| cell_at(cell.row, cell.column));
    let filled = cells.filter(|&(band, bit)| position.open[band] & (1 << bit) == 0);
    filled.map(|cell| (cell, position.candidates(cell))).collect()
}

#[test]
fn members_and_tally_read_sets() {
    assert_eq!(members(0b101100_u32).collect::<Vec<_>>(), [2, 3, 5]);
    assert_eq!(tally([0b0111, 0, 0b0110, 0, 0b0100, 0, 0, 0, 0]), (0b0111, 0b0110, 0b0100));
}

#[test]
fn the_pictures_in_the_header_are_true() {
    let set_of = |bits: &[usize]| bits.iter().map(|bit| 1 << bit).sum::<CellSet>();
    let mut position = position("");
    position.places[0][1] = set_of(&[1, 3, 7, 8, 12, 13, 19, 23, 24]);
    assert_eq!(triads(position.places[0][1]), set_of(&[0, 2, 3, 4, 5, 6, 8]) as TriadSet);
    assert_eq!(position.strike_locked_candidates(1, 0), set_of(&[1, 7, 8, 12, 13, 19, 24]));
    assert_eq!(position.places[1][1], WHOLE_BAND & !set_of(&[1, 10, 19]));
}

/// The sets side by side, as the comments on the tables draw them.
fn drawn(sets: [CellSet; 3]) -> String {
    let grids = sets.map(|set| {
        let is_on = |cell: CellName| cell.row < 3 && set >> cell.number() & 1 == 1;
        format::grid_of(|cell| if is_on(cell) { "X" } else { "." }.into())
    });
    let line = |row| grids.each_ref().map(|grid| grid.lines().nth(row).unwrap()).join("    ");
    (0..3).map(|row| format!("/// {}\n", line(row))).collect()
}

#[test]
fn the_examples_of_the_tables_are_true() {
    let places: CellSet = [1, 3, 7, 8, 12, 13, 19, 23, 24].iter().map(|bit| 1 << bit).sum();
    assert_eq!(triads(places), 0b101_111_101);
    let usable = USABLE_TRIADS[triads(places)];
    let left = places & usable;
    let columns = (left | left >> 9 | left >> 18) & FIRST_ROW;
    let locked = LOCKED_COLUMNS[columns as usize];
    for sets in [PEERS[0][13], [places, usable, left], [left, columns, locked]] {
        assert!(include_str!("../bitboards.rs").contains(&drawn(sets)), "{}", drawn(sets));
    }
    assert_eq!(pairing(5), ROWS[0] & BOXES[2] | ROWS[1] & BOXES[1] | ROWS[2] & BOXES[0]);
}

#[test]
fn a_cell_has_the_units_that_the_checker_gives_it() {
    for cell in CellName::all() {
        assert_eq!(units_of(cell_at(cell.row, cell.column)), cell.units().map(UnitName::number));
    }
}

#[test]
fn set_up_strikes_the_givens_from_their_peers() {
    let start = Position::from_givens(&known::puzzle("leetcode-example")).unwrap();
    assert_eq!(members(start.candidates(cell_at(0, 2))).collect::<Vec<_>>(), [0, 1, 3]);
    assert_eq!(filled(&start).len(), 30);
}

#[test]
fn placing_a_digit_strikes_it_from_the_peers_and_from_nothing_else() {
    for cell in CellName::all() {
        let mut position = position("");
        position.place(4, cell_at(cell.row, cell.column));
        assert_eq!(filled(&position), [(cell_at(cell.row, cell.column), 1 << 4)]);
        for other in CellName::all().filter(|&other| other != cell) {
            let holds_both =
                |unit: UnitName| [cell, other].iter().all(|c| unit.cells().contains(c));
            let struck = if UnitName::all().any(holds_both) { 1 << 4 } else { 0 };
            assert_eq!(position.candidates(cell_at(other.row, other.column)), 0o777 & !struck);
        }
    }
}

#[test]
fn propagation_places_a_naked_single() {
    let mut position = position("");
    keep_only(&mut position, &[6], (4, 5));
    position.propagate(Pace::Careful).unwrap();
    assert_eq!(filled(&position), [(cell_at(4, 5), 1 << 6)]);
}

#[test]
fn a_cell_without_candidates_is_a_contradiction() {
    let mut empty = position("");
    keep_only(&mut empty, &[], (4, 5));
    assert!(empty.propagate(Pace::Careful).is_err());
    assert!(position("7.......7").propagate(Pace::Careful).is_err());

    let mut rivals = position("");
    keep_only(&mut rivals, &[6], (4, 0));
    keep_only(&mut rivals, &[6], (4, 8));
    assert!(rivals.place_naked_singles().is_err());
}

#[test]
fn propagation_places_a_hidden_single_in_any_unit_and_sees_a_digit_with_no_place() {
    for unit in UnitName::all() {
        let [others @ .., last] = unit.cells();
        let mut position = position("");
        strike(&mut position, 6, others);
        let (mut by_hand, mut without_a_place) = (position, position);

        position.propagate(Pace::Careful).unwrap();
        by_hand.place(6, cell_at(last.row, last.column));
        assert_eq!((position.places, position.open), (by_hand.places, by_hand.open));

        strike(&mut without_a_place, 6, [last]);
        assert!(without_a_place.propagate(Pace::Careful).is_err());
    }
}

#[test]
fn a_digit_locked_in_a_row_or_column_of_a_box_leaves_the_rest_of_that_line() {
    for line in [UnitName::Row(0), UnitName::Column(0)] {
        let mut position = position("");
        let off_the_line =
            UnitName::Box(0).cells().into_iter().filter(|c| !line.cells().contains(c));
        strike(&mut position, 6, off_the_line);
        let mut expected = position;
        strike(&mut expected, 6, line.cells().into_iter().skip(3));
        position.sweep().unwrap();
        assert_eq!(position.places, expected.places);
    }
}

#[test]
fn two_rows_that_need_the_same_box_leave_no_pairing() {
    let mut position = position("");
    position.places[0][6] = BOXES[0] | ROWS[2];
    assert!(position.sweep().is_err());
}

#[test]
fn the_guess_is_at_the_fewest_candidates_then_the_most_open_peers() {
    let mut position = position("9");
    keep_only(&mut position, &[0, 1, 2], (7, 7));
    assert_eq!(position.busiest_of_two_candidates(), None);
    assert_eq!(position.lowest_score(&[0; 27]), cell_at(7, 7));
    for cell in [(0, 5), (4, 4), (8, 0)] {
        keep_only(&mut position, &[2, 5], cell);
    }
    assert_eq!(position.busiest_of_two_candidates(), Some(cell_at(4, 4)));
}

#[test]
fn a_guess_and_its_alternative_share_out_the_candidates() {
    let mut alternative = position("");
    keep_only(&mut alternative, &[2, 5, 7], (4, 4));
    let guess = alternative.split_off_guess(cell_at(4, 4));
    assert_eq!(filled(&guess), [(cell_at(4, 4), 1 << 2)]);
    assert_eq!(alternative.candidates(cell_at(4, 4)), 1 << 5 | 1 << 7);
}

/// The order of the guesses is free, and one board may be lucky. So each bound is on the mean over
/// 100 twins, and lies about a quarter above what the search takes.
#[test]
fn the_twins_of_known_boards_take_few_guesses() {
    let mut random = Random(8);
    for (name, bound) in [
        ("leetcode-reported-7", 10),
        ("leetcode-reported-8", 220),
        ("inkala-2012", 45),
        ("easter-monster", 60),
        ("norvig-impossible", 840),
        ("norvig-sparse", 29),
    ] {
        let puzzle = known::puzzle(name);
        let total: u64 = (0..100).map(|_| guesses_on(&random.shuffle()(&puzzle))).sum();
        assert!(total <= 100 * bound, "{name} takes {} guesses", total / 100);
    }
}

/// Whether there is a solution is asked of `solution.rs`, which has just one way to guess.
#[test]
fn thinned_boards_are_answered_rightly_as_the_pace_changes() {
    let mut random = Random(9);
    let (mut sped_up, mut slowed_down, mut hopeless_in_haste) = (0, 0, 0);
    for _ in 0..600 {
        let mut puzzle = match random.below(4) {
            sparse @ 0..3 => random.shuffle()(&known::sparse_boards()[sparse]),
            _ => random.puzzle(5..30),
        };
        for _ in 0..random.below(12) {
            puzzle[random.below(9)][random.below(9)] = BLANK;
        }
        let mut search = search(&puzzle);
        // More luck at the start moves the change of pace deeper into the search.
        search.luck += random.pick(&[0, 0, 2, 20]);
        let began_in_haste = search.luck >= 0;
        let mut answer = puzzle.clone();
        if let Some(solution) = search.next_solution() {
            solution.write_to(&mut answer);
            assert_eq!(checker::check_solved(&puzzle, &answer), Ok(()));
        } else {
            assert_eq!(SOLUTION.answer(&puzzle), puzzle, "a solution was missed");
            hopeless_in_haste += usize::from(began_in_haste);
        }
        sped_up += usize::from(!began_in_haste && search.luck >= 0);
        slowed_down += usize::from(began_in_haste && search.luck < 0);
    }
    let counts = [sped_up, slowed_down, hopeless_in_haste];
    assert!(counts.iter().all(|&count| count >= 10), "some case is too rare: {counts:?}");
}

#[test]
fn in_haste_a_hidden_single_of_a_column_is_left_to_the_guesses() {
    let mut position = position("");
    strike(&mut position, 6, UnitName::Column(0).cells().into_iter().skip(1));
    position.propagate(Pace::Hasty).unwrap();
    assert_eq!(filled(&position), []);
}

#[test]
fn sparse_boards_do_not_stall_the_search() {
    let mut random = Random(5);
    for puzzle in known::sparse_boards() {
        let twins = (0..100).map(|_| random.shuffle()(&puzzle));
        for twin in twins.chain([puzzle.clone()]) {
            assert!(guesses_on(&twin) < 20_000, "{}", format::line(&twin));
        }
    }
}

#[test]
fn the_stack_stays_within_its_first_allocation_of_under_64_kib() {
    let mut search = search(&board_of(""));
    let capacity = search.stack.capacity();
    assert!(capacity * size_of::<Position>() < 64 * 1024);
    assert!((0..100).all(|_| search.next_solution().is_some()));
    assert_eq!(search.stack.capacity(), capacity);
}

#[test]
fn asking_again_gives_every_solution_once() {
    let mut random = Random(6);
    for _ in 0..30 {
        let puzzle = random.puzzle(34..44);
        let (mut search, mut answers) = (search(&puzzle), Vec::new());
        // The last of these keeps the search hasty to its end.
        search.luck = random.pick(&[-CAREFUL_AT_FIRST, 0, i64::from(i32::MAX)]);
        while let Some(solution) = search.next_solution() {
            let mut answer = puzzle.clone();
            solution.write_to(&mut answer);
            assert_eq!(checker::check_solved(&puzzle, &answer), Ok(()));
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
        let pencil = Pencil::new(&puzzle).after(Rules::Both);
        if is_full(&pencil.board) {
            assert_eq!(guesses_on(&puzzle), 0, "{}", format::line(&puzzle));
            finished += 1;
        }
    }
    assert!(finished > 50, "only {finished} boards put this to the test");
}
