//! Stage 1: digit sets.

#![allow(non_snake_case)] // A module has the name of what it tests, and two are constants.

use super::*;

mod EMPTY {
    use super::*;

    #[test]
    fn holds_no_digit() {
        Case::of("DigitSet::EMPTY").assert_set(DigitSet::EMPTY, &[]);
    }
}

mod ALL {
    use super::*;

    #[test]
    fn holds_one_to_nine() {
        Case::of("DigitSet::ALL").assert_set(DigitSet::ALL, &ALL_NINE);
    }
}

mod only {
    use super::*;

    #[test]
    fn holds_that_digit_alone() {
        for digit in 1..=9 {
            let case = Case::of(&format!("DigitSet::only({digit})"));
            case.assert_set(DigitSet::only(digit), &[digit]);
        }
    }
}

mod union {
    use super::*;

    #[test]
    fn has_the_digits_of_either_set() {
        let case = Case::of("{1, 3, 7}.union({3, 9})");
        case.assert_set(set(&[1, 3, 7]).union(set(&[3, 9])), &[1, 3, 7, 9]);
    }
}

mod intersection {
    use super::*;

    #[test]
    fn has_the_digits_of_both_sets() {
        let case = Case::of("{1, 3, 7, 9}.intersection({1, 4, 9})");
        case.assert_set(set(&[1, 3, 7, 9]).intersection(set(&[1, 4, 9])), &[1, 9]);
    }
}

mod difference {
    use super::*;

    #[test]
    fn has_the_digits_of_the_first_set_alone() {
        let case = Case::of("{1, 3, 9}.difference({3, 4})");
        case.assert_set(set(&[1, 3, 9]).difference(set(&[3, 4])), &[1, 9]);
    }
}

mod remove {
    use super::*;

    #[test]
    fn takes_the_digit_out() {
        for digit in 1..=9 {
            let case = Case::of(&format!("set.remove({digit}), where the set has all nine digits"));
            let mut rest = set(&ALL_NINE);
            rest.remove(digit);
            let others: Vec<Digit> = (1..=9).filter(|&other| other != digit).collect();
            case.assert_set(rest, &others);
        }
    }

    #[test]
    fn changes_nothing_if_the_digit_is_not_there() {
        let case = Case::of("set.remove(5), where the set is {2, 7}");
        let mut rest = set(&[2, 7]);
        rest.remove(5);
        case.assert_set(rest, &[2, 7]);
    }
}

mod len {
    use super::*;

    #[test]
    fn counts_the_digits() {
        Case::of("{2, 3, 9}.len()").assert_eq(set(&[2, 3, 9]).len(), 3);
        Case::of("{}.len()").assert_eq(set(&[]).len(), 0);
        Case::of("DigitSet::ALL.len()").assert_eq(set(&ALL_NINE).len(), 9);
    }
}

mod lowest {
    use super::*;

    #[test]
    fn is_the_lowest_digit() {
        Case::of("{2, 3, 7}.lowest()").assert_eq(set(&[2, 3, 7]).lowest(), 2);
        for digit in 1..=9 {
            Case::of(&format!("{{{digit}}}.lowest()")).assert_eq(set(&[digit]).lowest(), digit);
        }
    }
}
