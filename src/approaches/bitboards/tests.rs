//! The private helpers of `bitboards.rs`, each on a small position. This module sits beneath it.
//! Digits, rows and columns count from 0, as they do there.

use super::outcome::{self, Outcome, second_solution};
use super::*;
use crate::common::board::{BLANK, Board, CellName, UnitName, is_full};
use crate::common::format;
use crate::common::{
    approach::SOLUTION,
    board::board_of,
    checker, known,
    pencil::{Pencil, Rules},
    random::Random,
};
use pretty_assertions::assert_eq;
use std::collections::HashSet;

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

fn unit_set(units: impl IntoIterator<Item = UnitName>) -> UnitSet {
    units.into_iter().map(|unit| 1 << unit.number()).sum()
}

fn filled(position: &Position) -> Vec<(Cell, DigitSet)> {
    let cells = CellName::all().map(|cell| cell_at(cell.row, cell.column));
    let filled = cells.filter(|&(band, bit)| position.open[band] & (1 << bit) == 0);
    filled.map(|cell| (cell, position.candidates(cell))).collect()
}

#[test]
fn members_and_tally_read_sets() {
    assert_eq!(members(0b101100_u32).collect::<Vec<_>>(), [2, 3, 5]);
    let sets = [0b1111, 0, 0b1110, 0, 0b1100, 0, 0, 0b1000, 0b1000];
    assert_eq!(tally(sets), [WHOLE_BAND, 0b1111, 0b1110, 0b1100, 0b1000]);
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
        assert_eq!(units_of(cell_at(cell.row, cell.column)), unit_set(cell.units()));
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
fn two_rows_that_need_the_same_box_leave_no_pairing_and_the_whole_band_is_blamed() {
    for band in 0..3 {
        let mut position = position("");
        position.places[band][6] = BOXES[0] | ROWS[2];
        let units = (3 * band..3 * band + 3).flat_map(|n| [UnitName::Row(n), UnitName::Box(n)]);
        assert_eq!(position.sweep().unwrap_err().0, unit_set(units));
    }
}

/// Random guesses lead from sparse boards to dead ends of every kind.
#[test]
fn every_dead_end_blames_a_unit() {
    let mut random = Random(13);
    let (mut dead_ends, mut with_a_whole_band) = (0, 0);
    for _ in 0..20_000 {
        let mut position = Position::from_givens(&random.puzzle(5..25)).unwrap();
        let pace = random.pick(&[Pace::Careful, Pace::Hasty, Pace::Struggling]);
        while position.open != [0; 3] {
            let cell = cell_at(random.below(9), random.below(9));
            let digits = Vec::from_iter(members(position.candidates(cell)));
            position.place(random.pick(&digits), cell);
            if let Err(Contradiction(units)) = position.propagate(pace) {
                assert_ne!(units, 0);
                dead_ends += 1;
                with_a_whole_band += usize::from(units.count_ones() == 6);
                break;
            }
        }
    }
    assert!(dead_ends > 5000 && with_a_whole_band > 50, "{dead_ends} and {with_a_whole_band}");
}

#[test]
fn the_blame_falls_where_the_contradiction_shows() {
    let blamed = |mut position: Position| position.propagate(Pace::Struggling).unwrap_err().0;
    for unit in UnitName::all() {
        let mut position = position("");
        strike(&mut position, 6, unit.cells());
        assert_eq!(blamed(position), unit_set([unit]));
    }
    for cell in CellName::all() {
        let mut position = position("");
        keep_only(&mut position, &[], (cell.row, cell.column));
        assert_eq!(blamed(position), unit_set(cell.units()));
    }
}

#[test]
fn a_careful_guess_is_at_two_candidates_or_else_three_and_then_the_most_open_peers() {
    let guess = |position: &Position, pace| position.choose_guess(pace, &[0; 27]);
    let mut position = position("9");
    assert_eq!(guess(&position, Pace::Careful), (0, cell_at(0, 1)));
    keep_only(&mut position, &[1, 2, 3], (7, 7));
    assert_eq!(guess(&position, Pace::Careful), (1, cell_at(7, 7)));
    for cell in [(0, 5), (4, 4), (8, 0)] {
        keep_only(&mut position, &[2, 5], cell);
    }
    assert_eq!(guess(&position, Pace::Careful), (2, cell_at(4, 4)));
    assert_eq!(guess(&position, Pace::Hasty), (0, cell_at(0, 1)));
}

#[test]
fn the_lowest_score_weighs_few_places_against_dead_ends() {
    let (column, row) = (UnitName::Column(4), UnitName::Row(7));
    let mut position = position("");
    strike(&mut position, 6, column.cells().into_iter().skip(2));
    strike(&mut position, 3, row.cells().into_iter().skip(5));
    let mut dead_ends = [0; 27];
    dead_ends[row.number()] = 1;
    assert_eq!(position.lowest_score(&dead_ends), (6, cell_at(1, 4)));
    dead_ends[row.number()] = 2;
    assert_eq!(position.lowest_score(&dead_ends), (3, cell_at(7, 4)));
}

#[test]
fn a_guess_and_its_alternative_share_out_the_candidates() {
    let mut alternative = position("");
    keep_only(&mut alternative, &[2, 5, 7], (4, 4));
    let guess = alternative.split_off_guess((5, cell_at(4, 4)));
    assert_eq!(filled(&guess), [(cell_at(4, 4), 1 << 5)]);
    assert_eq!(alternative.candidates(cell_at(4, 4)), 1 << 2 | 1 << 7);
}

// ---- The rules of the search ---------------------------------------------------------------

/// The order of the guesses is free, and one board may be lucky. So this goes by 1,000 twins.
#[track_caller]
fn assert_mean_guesses_at_most(bound: f64, puzzle: &Board) {
    let mut random = Random(8);
    let total: u64 = (0..1000).map(|_| guesses_on(&random.shuffle()(puzzle))).sum();
    let mean = total as f64 / 1000.0;
    assert!(mean <= bound, "{} takes {mean} guesses", format::line(puzzle));
}

/// A trap is a board on which the search stalls if it lacks some rule. Those written out below were
/// found by hill-climbing. Neither a trap nor any of its twins may last long after the restart.
#[track_caller]
fn assert_escapes(trap: &Board) {
    let mut random = Random(5);
    let twins = (0..200).map(|_| random.shuffle()(trap));
    for board in [trap.clone()].into_iter().chain(twins) {
        let guesses = guesses_on(&board);
        assert!(guesses < FIRST_RESTART + 200, "{} takes {guesses} guesses", format::line(&board));
    }
}

/// The search takes about 180. It takes 200 without the cells of three candidates, 230 without the
/// scan of the columns, and over 400 without the cells of two or the count of open peers.
#[test]
fn care_saves_guesses_on_a_hard_puzzle() {
    assert_mean_guesses_at_most(190.0, &known::puzzle("leetcode-reported-8"));
}

/// The search takes about 36. It takes 45 if it starts in haste, and 90 if it never leaves haste.
#[test]
fn haste_waits_for_good_guesses_and_ends_with_bad_ones() {
    assert_mean_guesses_at_most(41.0, &known::puzzle("inkala-2012"));
}

/// The search takes about 18, and 23 if it is always careful.
#[test]
fn haste_saves_guesses_on_a_board_with_many_solutions() {
    let mut puzzle = known::puzzle("seventeen-givens");
    puzzle[..3].fill(vec![BLANK; 9]);
    assert_mean_guesses_at_most(20.5, &puzzle);
}

#[test]
fn the_pace_follows_the_guesses_and_the_backtracks() {
    let mut search = search(&board_of(""));
    for (guesses, backtracks, pace) in [
        (1, 0, Pace::Careful),
        (2, 0, Pace::Hasty),
        (11, 5, Pace::Careful),
        (12, 5, Pace::Hasty),
        (511, 500, Pace::Careful),
        (512, 500, Pace::Struggling),
        (512, 0, Pace::Struggling),
    ] {
        (search.guesses, search.backtracks) = (guesses, backtracks);
        assert!(search.pace() == pace, "after {guesses} guesses and {backtracks} backtracks");
    }
}

#[test]
fn a_struggling_search_escapes_sparse_boards_by_the_scores() {
    known::sparse_boards().iter().for_each(assert_escapes);
    assert_escapes(&board_of(
        "...6.1.....7..8....................4...1.6......8..1....................2...4....",
    ));
}

#[test]
fn the_scores_go_by_the_counts_of_dead_ends() {
    assert_escapes(&board_of(
        ".7.....85.1...5..9.............48..2.....9.582......9....1.....85..........4.....",
    ));
}

#[test]
fn a_cell_with_no_candidate_adds_to_the_counts() {
    assert_escapes(&board_of(
        "..3...6.88.6...3..............8......8....2............7.....63...3....9...6.7...",
    ));
}

#[test]
fn a_digit_with_no_place_in_a_row_or_box_adds_to_the_counts() {
    assert_escapes(&board_of(
        ".57....2...97......2....1...9...6..3..........75....9..4................1..4..5..",
    ));
}

/// Without that blame, this board takes 440,536 guesses.
#[test]
fn a_band_with_no_pairing_adds_to_the_counts() {
    assert_escapes(&board_of(
        "12.6......6.52........................8..................7.4....73..8.....4.63...",
    ));
}

#[test]
fn a_restart_drops_the_guesses_in_force() {
    assert_escapes(&board_of(
        "............2..85........3..7...958...........2....3..2.............2.....358..7.",
    ));
}

#[test]
fn a_restart_flattens_the_counts() {
    assert_escapes(&board_of(
        "....1.2.5...................25.......1...........4..2.6....3....52...1.7..17....8",
    ));
}

#[test]
fn a_restart_does_not_forget_the_counts() {
    assert_escapes(&board_of(
        "..........3....1...9.74..........9.....2.......2...7.45.6.....98....54.7.41......",
    ));
}

#[test]
fn the_search_restarts_whenever_its_guesses_have_doubled() {
    let restarts_at = |&total: &u64| {
        let mut search = search(&board_of(""));
        // The next guess reaches the total, and only a restart can lower a count.
        (search.guesses, search.dead_ends) = (total - 1, [1000; 27]);
        search.next_solution();
        search.dead_ends[0] < 1000
    };
    let totals = (256..=4096).step_by(256);
    assert_eq!(Vec::from_iter(totals.filter(restarts_at)), [512, 1024, 2048, 4096]);
}

/// Whether there is a solution is asked of `solution.rs`, which has just one way to guess.
#[test]
fn thinned_boards_are_answered_rightly_as_the_pace_changes() {
    use Pace::{Careful, Hasty, Struggling};
    let mut random = Random(9);
    let mut first_and_last_paces = Vec::new();
    for _ in 0..600 {
        let mut puzzle = match random.below(4) {
            sparse @ 0..3 => random.shuffle()(&known::sparse_boards()[sparse]),
            _ => random.puzzle(5..30),
        };
        for _ in 0..random.below(12) {
            puzzle[random.below(9)][random.below(9)] = BLANK;
        }
        let mut search = search(&puzzle);
        // A head start moves the changes of pace, and the restart, to other depths of the search.
        search.guesses = random.pick(&[0, 0, 2, 20, FIRST_RESTART - 5]);
        let first_pace = search.pace();
        let mut answer = puzzle.clone();
        if let Some(solution) = search.next_solution() {
            solution.write_to(&mut answer);
            assert_eq!(checker::check_solved(&puzzle, &answer), Ok(()));
        } else {
            assert_eq!(SOLUTION.answer(&puzzle), puzzle, "a solution was missed");
        }
        first_and_last_paces.push((first_pace, search.pace()));
    }
    for change in [(Careful, Hasty), (Hasty, Careful), (Careful, Struggling), (Hasty, Struggling)] {
        let count = first_and_last_paces.iter().filter(|&&paces| paces == change).count();
        assert!(count >= 5, "some change of pace is too rare");
    }
}

#[test]
fn only_haste_leaves_a_hidden_single_of_a_column_to_the_guesses() {
    for (pace, singles) in [(Pace::Hasty, 0), (Pace::Careful, 1), (Pace::Struggling, 1)] {
        let mut position = position("");
        strike(&mut position, 6, UnitName::Column(0).cells().into_iter().skip(1));
        position.propagate(pace).unwrap();
        assert_eq!(filled(&position).len(), singles);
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

// ---- Further solutions ---------------------------------------------------------------------

fn written(solution: &Position) -> Board {
    let mut board = board_of("");
    solution.write_to(&mut board);
    board
}

#[test]
fn asking_again_gives_every_solution_and_repeats_one_only_after_a_restart() {
    let mut random = Random(6);
    let mut with_repeats = 0;
    for _ in 0..100 {
        let puzzle = random.puzzle(32..44);
        let (mut search, mut answers) = (search(&puzzle), Vec::new());
        search.guesses = random.pick(&[0, 100, FIRST_RESTART - 4, FIRST_RESTART - 8]);
        while let Some(solution) = search.next_solution() {
            assert_eq!(checker::check_solved(&puzzle, &written(&solution)), Ok(()));
            assert!(search.guesses < 20_000, "the restarts leave no run the time to finish");
            answers.push(written(&solution));
        }
        let different = HashSet::<&Board>::from_iter(&answers).len();
        assert_eq!(different, Pencil::new(&puzzle).count_solutions());
        if different < answers.len() {
            assert!(search.guesses >= FIRST_RESTART);
            with_repeats += 1;
        }
    }
    assert!(with_repeats >= 5, "only {with_repeats} boards put this to the test");
}

#[test]
fn the_outcome_agrees_with_a_count_of_the_solutions() {
    let mut random = Random(10);
    for _ in 0..100 {
        let puzzle = random.puzzle(34..50);
        let expected = match Pencil::new(&puzzle).count_solutions() {
            1 => Outcome::OneSolution,
            _ => Outcome::SeveralSolutions,
        };
        assert!(outcome::solve(&mut puzzle.clone()) == expected, "{}", format::line(&puzzle));
    }
}

#[test]
fn a_restart_does_not_pass_off_the_first_solution_as_a_second() {
    let mut random = Random(11);
    let mut restarted = 0;
    for (name, is_proper) in [("inkala-2012", true), ("norvig-sparse", false)].repeat(50) {
        let puzzle = random.shuffle()(&known::puzzle(name));
        let mut search = search(&puzzle);
        let first = search.next_solution().unwrap();
        search.guesses = FIRST_RESTART - 1;
        let second = second_solution(&mut search, &first);
        assert_eq!(second.is_none(), is_proper);
        if let Some(second) = second {
            assert_eq!(checker::check_solved(&puzzle, &written(&second)), Ok(()));
            assert_ne!(written(&second), written(&first));
        }
        restarted += usize::from(is_proper && search.guesses >= FIRST_RESTART);
    }
    assert!(restarted >= 25, "only {restarted} boards put this to the test");
}

#[test]
fn sparse_boards_do_not_stall_the_search_for_a_second_solution() {
    let mut random = Random(12);
    for _ in 0..600 {
        let mut puzzle = random.shuffle()(&known::sparse_boards()[random.below(3)]);
        for _ in 0..random.below(12) {
            puzzle[random.below(9)][random.below(9)] = BLANK;
        }
        let mut search = search(&puzzle);
        if let Some(first) = search.next_solution() {
            assert!(second_solution(&mut search, &first).is_some());
        }
        assert!(search.guesses < FIRST_RESTART + 200, "{}", format::line(&puzzle));
    }
}
