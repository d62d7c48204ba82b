//! Stage 1: digit sets.

use crate::tools::track::flaw::Flaw;
use crate::tools::track::learner::{Call, Learner, bits_of, digits_of, value_of};
use crate::tools::track::picture::set;

pub fn constants(learner: &mut Learner) -> Result<(), Flaw> {
    for (name, digits) in [("EMPTY", Vec::new()), ("ALL", Vec::from_iter('1'..='9'))] {
        expect_set(learner, &Call::new(name, format!("DigitSet::{name}")), &digits)?;
    }
    Ok(())
}

pub fn only(learner: &mut Learner) -> Result<(), Flaw> {
    for digit in '1'..='9' {
        let call = Call::new("only", format!("DigitSet::only({digit})")).with(&[value_of(digit)]);
        expect_set(learner, &call, &[digit])?;
    }
    Ok(())
}

/// The helpers that make one set out of two.
pub fn pairs(learner: &mut Learner) -> Result<(), Flaw> {
    type Keeps = fn(bool, bool) -> bool;
    let helpers: [(&str, Keeps); 3] = [
        ("union", |in_first, in_second| in_first || in_second),
        ("intersection", |in_first, in_second| in_first && in_second),
        ("difference", |in_first, in_second| in_first && !in_second),
    ];
    for (helper, keeps) in helpers {
        for first in samples() {
            for second in samples() {
                let call = Call::new(helper, format!("{}.{helper}({})", set(&first), set(&second)));
                let call = call.with(&[bits_of(&first), bits_of(&second)]);
                let is_kept = |digit: &char| keeps(first.contains(digit), second.contains(digit));
                expect_set(learner, &call, &Vec::from_iter(('1'..='9').filter(is_kept)))?;
            }
        }
    }
    Ok(())
}

pub fn remove(learner: &mut Learner) -> Result<(), Flaw> {
    for digits in samples() {
        for digit in '1'..='9' {
            let call = Call::new("remove", format!("{}.remove({digit})", set(&digits)));
            let rest: Vec<char> = digits.iter().copied().filter(|&other| other != digit).collect();
            expect_set(learner, &call.with(&[bits_of(&digits), value_of(digit)]), &rest)?;
        }
    }
    Ok(())
}

pub fn len(learner: &mut Learner) -> Result<(), Flaw> {
    for digits in samples().into_iter().chain(runs()) {
        expect_number(learner, "len", &digits, digits.len() as u64)?;
    }
    Ok(())
}

pub fn lowest(learner: &mut Learner) -> Result<(), Flaw> {
    for digits in samples().into_iter().chain(runs()).filter(|digits| !digits.is_empty()) {
        expect_number(learner, "lowest", &digits, value_of(digits[0]))?;
    }
    Ok(())
}

fn samples() -> [Vec<char>; 7] {
    ["1", "12", "9", "237", "39", "", "123456789"].map(|digits| digits.chars().collect())
}

/// Every set of digits that follow one another.
fn runs() -> impl Iterator<Item = Vec<char>> {
    ('1'..='9').flat_map(|first| (first..='9').map(move |last| Vec::from_iter(first..=last)))
}

fn expect_set(learner: &mut Learner, call: &Call, digits: &[char]) -> Result<(), Flaw> {
    let (expected, came) = (bits_of(digits), learner.make(call)?.take());
    if came == expected {
        return Ok(());
    }
    let describe =
        |bits| format!("the bits {bits:010b}, which are the set {}", set(&digits_of(bits)));
    Err(learner.wrong(call, describe(expected), describe(came)))
}

fn expect_number(
    learner: &mut Learner,
    helper: &'static str,
    digits: &[char],
    expected: u64,
) -> Result<(), Flaw> {
    let bits = bits_of(digits);
    let text = format!("{}.{helper}(), where the set has the bits {bits:010b}", set(digits));
    let call = Call::new(helper, text).with(&[bits]);
    let came = learner.make(&call)?.take();
    if came == expected { Ok(()) } else { Err(learner.wrong(&call, expected, came)) }
}
