//! The positions on which helpers are tried, from the smallest up.

use super::flaw::Flaw;
use crate::common::board::{BLANK, Board, CellName, UnitName, board_of};
use crate::common::pencil::Pencil;
use crate::common::random::Random;
use crate::tools::judge::small_boards;

/// What is noted on an empty board to make a position. Any note can be left out, which is how a
/// case that fails is made smaller.
pub type Case = Vec<Note>;

#[derive(Clone, Copy)]
pub enum Note {
    Placed(char, CellName),
    Struck(char, CellName),
}

pub fn position_of(case: &[Note]) -> Pencil {
    let mut position = Pencil::new(&board_of(""));
    for &note in case {
        match note {
            Note::Placed(digit, cell) => position.place(digit, cell),
            Note::Struck(digit, cell) => position.strike(digit, cell),
        }
    }
    position
}

/// Tries the cases in order. From the first that fails, it drops notes for as long as it still
/// fails in the same way. Running out of time is too slow to be tried so often.
pub fn try_all(
    cases: impl IntoIterator<Item = Case>,
    mut check: impl FnMut(&Pencil) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    for mut case in cases {
        let Err(mut flaw) = check(&position_of(&case)) else {
            continue;
        };
        let mut untried = if flaw.is_time_limit() { 0 } else { case.len() };
        while untried > 0 {
            untried -= 1;
            let mut smaller = case.clone();
            smaller.remove(untried);
            match check(&position_of(&smaller)) {
                Err(other) if other.name() == flaw.name() => {
                    (case, flaw) = (smaller, other);
                    untried = case.len();
                }
                Err(other) if other.is_time_limit() => break,
                _ => {}
            }
        }
        return Err(flaw);
    }
    Ok(())
}

/// The digits from 1 to 9, over and over, so that a run of cases meets them all.
pub fn digit_for(number: usize) -> char {
    char::from(b'1' + (number % 9) as u8)
}

/// Some digit that is not this one.
pub fn another(digit: char) -> char {
    if digit == '9' { '1' } else { char::from(digit as u8 + 1) }
}

/// The cell keeps only these candidates.
pub fn narrowed(cell: CellName, kept: &[char]) -> Case {
    let others = ('1'..='9').filter(|digit| !kept.contains(digit));
    others.map(|digit| Note::Struck(digit, cell)).collect()
}

/// The digit keeps only these places in the unit, which count from 0.
fn confined(digit: char, unit: UnitName, kept: &[usize]) -> Case {
    let others = (0..9).filter(|place| !kept.contains(place));
    others.map(|place| Note::Struck(digit, unit.cells()[place])).collect()
}

pub fn givens_of(puzzle: &Board) -> Case {
    let givens = CellName::all().filter(|cell| cell.on(puzzle) != BLANK);
    givens.map(|cell| Note::Placed(cell.on(puzzle), cell)).collect()
}

/// For each cell: one candidate, two, and none. And then the cell filled, and robbed of its digit.
pub fn of_cells() -> Vec<Case> {
    let kinds: [fn(CellName, char) -> Case; 5] = [
        |cell, digit| narrowed(cell, &[digit]),
        |cell, digit| narrowed(cell, &[digit, another(digit)]),
        |cell, _| narrowed(cell, &[]),
        |cell, digit| vec![Note::Placed(digit, cell)],
        |cell, digit| vec![Note::Placed(digit, cell), Note::Struck(digit, cell)],
    ];
    let case = |kind: fn(CellName, char) -> Case| {
        CellName::all().map(move |cell| kind(cell, digit_for(cell.row + cell.column + 4)))
    };
    kinds.into_iter().flat_map(case).collect()
}

/// A digit with one place in the unit, for each place. And then two places, three and none, a
/// filled cell, and two digits that need the same cell.
pub fn of_unit(unit: UnitName) -> Vec<Case> {
    let turn = unit.number() % 9;
    let (digit, other) = (digit_for(turn), digit_for(turn + 1));
    let one_place = |place| confined(digit_for(turn + place), unit, &[place]);
    let mut cases: Vec<Case> = (0..9).map(one_place).collect();
    cases.extend([
        confined(digit, unit, &[turn, (turn + 4) % 9]),
        confined(digit, unit, &[0, 4, 8]),
        confined(digit, unit, &[]),
        vec![Note::Placed(digit, unit.cells()[turn])],
        [confined(digit, unit, &[turn]), confined(other, unit, &[turn])].concat(),
    ]);
    cases
}

/// One single that leads to another, in both orders of the cells, and two that clash.
pub fn chains() -> Vec<Case> {
    let [first, last] = [0, 8].map(CellName::numbered);
    let mut cases = Vec::new();
    for (one, other) in [(first, last), (last, first)] {
        cases.push([narrowed(one, &['1']), narrowed(other, &['1', '2'])].concat());
        cases.push([narrowed(one, &['1']), narrowed(other, &['1'])].concat());
    }
    cases
}

/// The givens of puzzles. Every second one has a further digit that fits, but may well be wrong.
pub fn of_puzzles() -> Vec<Case> {
    let small = small_boards::for_a_search().into_iter().map(|trial| givens_of(&trial.puzzle));
    let mut cases: Vec<Case> = small.collect();
    let mut random = Random(15);
    for round in 0..24 {
        let mut case = givens_of(&random.puzzle(26..46));
        if round % 2 == 1 {
            let position = position_of(&case);
            let cell = random.pick(&position.open_cells().collect::<Vec<_>>());
            case.push(Note::Placed(random.pick(position.candidates(cell)), cell));
        }
        cases.push(case);
    }
    cases
}
