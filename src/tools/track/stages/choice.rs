//! Stages 8 and 9: where to guess. Only the order of two scores is tested, never their size.

use crate::common::board::{CellName, UnitName};
use crate::common::known;
use crate::common::pencil::{Pencil, Rules};
use crate::tools::track::cases::{self, Case, givens_of, narrowed, position_of};
use crate::tools::track::flaw::Flaw;
use crate::tools::track::learner::{Call, Counts, Learner, take_list};

/// Two cells that share no unit.
const RIVALS: [CellName; 2] = [CellName { row: 0, column: 1 }, CellName { row: 8, column: 5 }];

/// A cell's number of candidates, and the dead ends in its row, its column and its box.
#[derive(Clone, Copy)]
struct Standing(usize, [u64; 3]);

/// In each pair the first must score lower. No two are so close that rounding could matter.
const WITH_COUNTS: [[Standing; 2]; 12] = [
    [Standing(2, [1, 0, 0]), Standing(2, [0, 0, 0])],
    [Standing(2, [0, 1, 0]), Standing(2, [0, 0, 0])],
    [Standing(2, [0, 0, 1]), Standing(2, [0, 0, 0])],
    [Standing(3, [1, 0, 0]), Standing(2, [0, 0, 0])],
    [Standing(2, [0, 0, 0]), Standing(5, [1, 0, 0])],
    [Standing(2, [2, 0, 0]), Standing(3, [2, 0, 0])],
    [Standing(2, [8, 0, 0]), Standing(2, [2, 0, 0])],
    [Standing(2, [1, 1, 1]), Standing(2, [2, 0, 0])],
    [Standing(7, [1, 1, 1]), Standing(2, [0, 0, 0])],
    [Standing(2, [0, 0, 0]), Standing(9, [1, 1, 1])],
    [Standing(9, [9, 9, 9]), Standing(2, [0, 0, 1])],
    [Standing(4, [0, 99, 0]), Standing(4, [0, 49, 0])],
];

/// Pairs of the same kind, in which only the numbers of candidates differ.
fn without_counts() -> impl Iterator<Item = [Standing; 2]> {
    (2..9).map(|fewer| [Standing(fewer, [0; 3]), Standing(fewer + 1, [0; 3])])
}

pub fn score(learner: &mut Learner) -> Result<(), Flaw> {
    without_counts().try_for_each(|pair| check_scores(learner, pair))
}

pub fn score_with_counts(learner: &mut Learner) -> Result<(), Flaw> {
    WITH_COUNTS.into_iter().try_for_each(|pair| check_scores(learner, pair))
}

pub fn choose_cell(learner: &mut Learner) -> Result<(), Flaw> {
    let mut cases: Vec<Case> = vec![Vec::new()];
    cases.extend(CellName::all().map(|cell| narrowed(cell, &['1', '2'])));
    cases.extend(without_counts().flat_map(both_ways).map(|(_, case, _)| case));
    let stalled = cases::of_puzzles().into_iter().map(|case| position_of(&case).after(Rules::Both));
    let alive = stalled.filter(|position| position.contradictions(Rules::Both).is_empty());
    cases.extend(alive.map(|position| givens_of(&position.board)));
    cases.push(givens_of(&known::solution("leetcode-example")));
    cases::try_all(cases, |position| check_choice(learner, position, &[0; 27]))
}

pub fn choose_cell_with_counts(learner: &mut Learner) -> Result<(), Flaw> {
    for (_, case, counts) in WITH_COUNTS.into_iter().flat_map(both_ways) {
        check_choice(learner, &position_of(&case), &counts)?;
    }
    Ok(())
}

/// The two cells, with the position and the counts that give them these standings. Each cell
/// is the first in turn, so that no way of breaking ties can pass by luck.
fn both_ways(standings: [Standing; 2]) -> [([CellName; 2], Case, Counts); 2] {
    [RIVALS, [RIVALS[1], RIVALS[0]]].map(|cells| {
        let (mut case, mut counts) = (Vec::new(), [0; 27]);
        for (cell, Standing(candidates, nearby)) in cells.into_iter().zip(standings) {
            case.extend(narrowed(cell, &Vec::from_iter(('1'..='9').take(candidates))));
            for (unit, count) in cell.units().into_iter().zip(nearby) {
                counts[unit.number()] = count;
            }
        }
        (cells, case, counts)
    })
}

fn check_scores(learner: &mut Learner, standings: [Standing; 2]) -> Result<(), Flaw> {
    for ([better, worse], case, counts) in both_ways(standings) {
        let position = position_of(&case);
        let rest = format!("(cell, dead_ends) for {better} and {worse}, {}", with_counts(&counts));
        let call_for = |cell: CellName| {
            Call::on(&position, "score", &rest).with(&[cell.number() as u64]).with(&counts)
        };
        let low = learner.make(&call_for(better))?.take();
        let high = learner.make(&call_for(worse))?.take();
        if low >= high {
            let [first, second] = [better, worse].map(|cell| merit(&position, &counts, cell));
            let expected = format!("a lower score for {first}, than for {second}");
            let came = format!("{low} for {better}, and {high} for {worse}");
            return Err(learner.wrong(&call_for(better), expected, came));
        }
    }
    Ok(())
}

fn check_choice(learner: &mut Learner, position: &Pencil, counts: &Counts) -> Result<(), Flaw> {
    let rest = format!("(dead_ends), {}", with_counts(counts));
    let call = Call::on(position, "choose_cell", &rest).with(counts);
    let came = take_list(&mut learner.make(&call)?).pop();

    let fraction =
        |cell: CellName| position.candidates(cell).len() as f64 / (1 + nearby(counts, cell)) as f64;
    let best = position.open_cells().min_by(|&a, &b| fraction(a).total_cmp(&fraction(b)));
    let chosen = position.open_cells().find(|cell| Some(cell.number()) == came);
    let is_right = match (best, chosen) {
        (Some(best), Some(chosen)) => fraction(chosen) == fraction(best),
        _ => best.is_none() && came.is_none(),
    };
    if is_right {
        return Ok(());
    }
    let describe = |number: Option<usize>| match number {
        None => "None".to_string(),
        Some(number @ 81..) => format!("Some({number}), which is no cell"),
        Some(n) => format!("Some({n}): {}", merit(position, counts, CellName::numbered(n))),
    };
    let equals = if best.is_some() { ", or a cell as good" } else { ", as no cell is open" };
    Err(learner.wrong(&call, describe(best.map(CellName::number)) + equals, describe(came)))
}

fn nearby(counts: &Counts, cell: CellName) -> u64 {
    cell.units().iter().map(|unit| counts[unit.number()]).sum()
}

/// What the score of a cell rests on.
fn merit(position: &Pencil, counts: &Counts, cell: CellName) -> String {
    let candidates = position.candidates(cell).len();
    if !position.is_open(cell) {
        format!("{cell}, which is filled")
    } else if *counts == [0; 27] {
        format!("{cell}, with {candidates} candidates")
    } else {
        format!("{cell}, at {candidates}/(1 + {})", nearby(counts, cell))
    }
}

/// As in `where the counts are 2 for row 1, and 0 for the rest`.
fn with_counts(counts: &Counts) -> String {
    let counted = UnitName::all().zip(counts).filter(|(_, count)| **count > 0);
    let parts: Vec<String> = counted.map(|(unit, count)| format!("{count} for {unit}")).collect();
    if parts.is_empty() {
        return "where all counts are 0".into();
    }
    format!("where the counts are\n{}, and 0 for the rest", parts.join(", "))
}
