//! Stages 5 to 7: naked singles, hidden singles and propagation.
//!
//! A right scan may place one single or many, in any order. So its work is replayed, and not
//! compared with ours. On the way to a contradiction only the end counts, since the position is
//! then thrown away.

use super::units::{names, sorted};
use crate::common::board::{CellName, UnitName};
use crate::common::pencil::{Contradiction, Pencil, Rules};
use crate::tools::track::cases::{self, Case};
use crate::tools::track::flaw::{Flaw, compare};
use crate::tools::track::learner::{
    Call, Learner, Returned, bits_of, digits_of, take_position, take_returned,
};
use crate::tools::track::picture::{Picture, set};

/// One of the two scans.
#[derive(Clone, Copy)]
pub struct Scan {
    helper: &'static str,
    single: &'static str,
    rules: Rules,
}

pub const NAKED: Scan =
    Scan { helper: "place_naked_singles", single: "naked single", rules: Rules::Naked };
pub const HIDDEN: Scan =
    Scan { helper: "place_hidden_singles", single: "hidden single", rules: Rules::Hidden };

pub fn place_naked_singles(learner: &mut Learner) -> Result<(), Flaw> {
    let cases = [cases::of_cells(), cases::chains(), cases::of_puzzles()].concat();
    cases::try_all(cases, |start| scan_to_the_end(learner, NAKED, start).map(drop))
}

pub fn digits_with_one_place(learner: &mut Learner) -> Result<(), Flaw> {
    let puzzles = cases::of_puzzles();
    for (unit, puzzle) in UnitName::all().zip(puzzles.into_iter().cycle()) {
        let cases = cases::of_unit(unit).into_iter().chain([puzzle]);
        cases::try_all(cases, |position| check_places(learner, position, unit))?;
    }
    Ok(())
}

pub fn place_hidden_singles(learner: &mut Learner) -> Result<(), Flaw> {
    let cases = UnitName::all().flat_map(cases::of_unit).chain(cases::of_puzzles());
    cases::try_all(cases, |start| scan_to_the_end(learner, HIDDEN, start).map(drop))
}

pub fn propagate(learner: &mut Learner) -> Result<(), Flaw> {
    let of_cells: Vec<Case> = cases::of_cells().into_iter().step_by(40).collect();
    let cases = [of_cells, cases::of_unit(UnitName::Box(4)), cases::chains(), cases::of_puzzles()];
    cases::try_all(cases.concat(), |start| propagated(learner, start).map(drop))
}

fn check_places(learner: &mut Learner, position: &Pencil, unit: UnitName) -> Result<(), Flaw> {
    let number = unit.number();
    let rest = format!("({number}), where unit {number} is {unit}");
    let call = Call::on(position, "digits_with_one_place", &rest).with(&[number as u64]);
    let mut reply = learner.make(&call)?;
    take_position(&mut reply);
    let came = take_returned(&mut reply);

    let digits_with = |count: usize| -> Vec<char> {
        ('1'..='9').filter(|&digit| position.places(digit, unit).count() == count).collect()
    };
    let (expected, reason) = match digits_with(0).first() {
        Some(digit) => (Err(vec![number]), format!(", because {digit} has no place there")),
        None => (Ok(bits_of(&digits_with(1))), String::new()),
    };
    if came == expected {
        return Ok(());
    }
    let describe = |returned: &Returned| match returned {
        Ok(bits) => format!("Ok({})", set(&digits_of(*bits))),
        Err(units) => blaming(units),
    };
    Err(learner.wrong(&call, describe(&expected) + &reason, describe(&came)))
}

/// Calls a scan until it places nothing more. Returns the position then, unless it is a dead end.
pub fn scan_to_the_end(
    learner: &mut Learner,
    scan: Scan,
    start: &Pencil,
) -> Result<Option<Pencil>, Flaw> {
    let end = start.after(scan.rules);
    // The contradiction that these singles must end in, if there is one.
    let due = end.contradictions(scan.rules).first().copied();
    let mut before = start.clone();
    loop {
        let call = Call::on(&before, scan.helper, "()");
        let mut reply = learner.make(&call)?;
        let came = take_position(&mut reply);
        let says_placed = match take_returned(&mut reply) {
            Ok(number) => number == 1,
            Err(units) => return check_blame(learner, &call, &end, &came, &units).map(|()| None),
        };
        if due.is_none() {
            check_singles(learner, &call, scan, &before, &came)?;
        }

        let has_placed = came.open_cells().count() < before.open_cells().count();
        let wrong = |expected: String| {
            let flaw = learner.wrong(&call, expected, format!("Ok({says_placed})"));
            Err(flaw.showing(Picture::of_position("Afterwards", &came)))
        };
        if has_placed && says_placed {
            before = came;
        } else if has_placed {
            return wrong("Ok(true), because it filled a cell".into());
        } else if let Some((digit, cell)) = before.single(scan.rules) {
            return wrong(format!("{cell}={digit} is placed, as it is a {}", scan.single));
        } else if let Some(&contradiction) = before.contradictions(scan.rules).first() {
            return wrong(report_of(contradiction));
        } else if says_placed {
            return wrong("Ok(false), because it filled no open cell".into());
        } else if let Some(contradiction) = due {
            // The position looks sound, but only because an earlier call changed it wrongly.
            let call = Call::on(start, scan.helper, "(), until it places nothing more");
            let flaw = learner.wrong(&call, report_of(contradiction), "Ok(false)");
            return Err(flaw.showing(Picture::of_position("Afterwards", &came)));
        } else {
            return Ok(Some(came));
        }
    }
}

/// What `propagate` makes of a position, unless that is a dead end.
pub fn propagated(learner: &mut Learner, start: &Pencil) -> Result<Option<Pencil>, Flaw> {
    let call = Call::on(start, "propagate", "()");
    let mut reply = learner.make(&call)?;
    let (came, end) = (take_position(&mut reply), start.after(Rules::Both));
    if let Err(units) = take_returned(&mut reply) {
        return check_blame(learner, &call, &end, &came, &units).map(|()| None);
    }
    let afterwards = || Picture::of_position("Afterwards", &came);
    if let Some((digit, cell)) = came.single(Rules::Both) {
        let single = if came.candidates(cell).len() == 1 { NAKED.single } else { HIDDEN.single };
        let left = format!("Ok(()), but the {single} {cell}={digit} is still to be placed");
        return Err(learner.wrong(&call, "no single is left", left).showing(afterwards()));
    }
    let contradictions = [came.contradictions(Rules::Both), end.contradictions(Rules::Both)];
    if let Some(&contradiction) = contradictions.iter().flatten().next() {
        return Err(learner.wrong(&call, report_of(contradiction), "Ok(())").showing(afterwards()));
    }
    compare(learner, &call, &end, &came)?;
    Ok(Some(came))
}

/// Every cell that was filled must have been a single in its turn, and nothing else may change.
fn check_singles(
    learner: &Learner,
    call: &Call,
    scan: Scan,
    before: &Pencil,
    came: &Pencil,
) -> Result<(), Flaw> {
    let mut replayed = before.clone();
    loop {
        let filled: Vec<CellName> = replayed.open_cells().filter(|&c| !came.is_open(c)).collect();
        let Some(first) = filled.first() else {
            return compare(learner, call, &replayed, came);
        };
        // A later mistake may have struck the digit of a cell, so it is taken from the rules.
        let Some((digit, cell)) = replayed.singles(scan.rules).find(|(_, c)| filled.contains(c))
        else {
            let expected = format!("{first} stays open, as there is no {} there", scan.single);
            let flaw = learner.wrong(call, expected, format!("{first} is filled"));
            return Err(flaw.showing(Picture::of_position("Afterwards", came)));
        };
        replayed.place(digit, cell);
    }
}

/// A contradiction must be due by the `end` of the rules, and the right units must be blamed.
fn check_blame(
    learner: &Learner,
    call: &Call,
    end: &Pencil,
    came: &Pencil,
    units: &[usize],
) -> Result<(), Flaw> {
    let wrong = |expected: String| {
        let flaw = learner.wrong(call, expected, blaming(units));
        Err(flaw.showing(Picture::of_position("Afterwards", came)))
    };
    let Some(&due) = end.contradictions(Rules::Both).first() else {
        return wrong("Ok, because these singles lead to no contradiction".into());
    };
    let is_blamed_in = |position: &Pencil| {
        position.contradictions(Rules::Both).iter().any(|seen| seen.units() == sorted(units))
    };
    // A helper may see what a single would lead to, and not trouble to place it.
    let one_step_on = |(digit, cell)| {
        let mut position = came.clone();
        position.place(digit, cell);
        position
    };
    if is_blamed_in(came) || came.singles(Rules::Both).any(|it| is_blamed_in(&one_step_on(it))) {
        return Ok(());
    }
    wrong(report_of(came.contradictions(Rules::Both).first().copied().unwrap_or(due)))
}

fn report_of(contradiction: Contradiction) -> String {
    format!("{}, because {contradiction}", blaming(&contradiction.units()))
}

fn blaming(units: &[usize]) -> String {
    format!("Err that blames the units {}", names(units))
}
