//! Keeps account of what was left out although it may be a board, for the closing notes.
//!
//! No rule can tell every title from every board. But a proper puzzle has at least 17 givens. So
//! if they are written as digits, it is enough to count the digits passed over between boards.

use super::passage::Passage;
use crate::common::board::FEWEST_GIVENS;
use std::ops::RangeInclusive;

/// So that a note stays short, the last of this many places is stretched over all later ones.
const PLACES_SHOWN: usize = 5;

/// A number of 81 digits has the exponent 80, less one for each blank at the start of the board.
const EXPONENTS: RangeInclusive<u8> = 40..=80;

#[derive(Default)]
pub struct Notes {
    pub answers: Tally,
    pub rounded: Tally,
    unread: Tally,
    /// All that has been passed over since the last board.
    passed_over: Option<Passage>,
}

impl Notes {
    pub fn pass_over(&mut self, passage: Passage) {
        match &mut self.passed_over {
            _ if passage.digits == 0 => {}
            Some(so_far) => so_far.take_in(&passage),
            None => self.passed_over = Some(passage),
        }
    }

    /// Is called at each board, and where the reading ends.
    pub fn end_passage(&mut self) {
        if let Some(passage) = self.passed_over.take().filter(|it| it.digits >= FEWEST_GIVENS) {
            self.unread.add(passage.first_line, passage.last_line);
        }
    }

    pub fn told(mut self) -> Vec<String> {
        self.end_passage();
        let rounded = "such as 5.3E+80, which is what a spreadsheet makes of 81 digits unless \
                       their column is formatted as text";
        let notes = [
            self.answers.left_out("board", "among the answers and prints"),
            self.rounded.left_out("number", rounded),
            self.unread.lines().map(|lines| format!("text {lines} was taken for notes")),
        ];
        notes.into_iter().flatten().collect()
    }
}

#[derive(Default)]
pub struct Tally {
    count: usize,
    /// The first and the last line of each place.
    places: Vec<(usize, usize)>,
}

impl Tally {
    pub fn add(&mut self, first_line: usize, last_line: usize) {
        self.count += 1;
        if self.places.len() == PLACES_SHOWN {
            self.places[PLACES_SHOWN - 1].1 = last_line;
        } else if self.places.last() != Some(&(first_line, last_line)) {
            self.places.push((first_line, last_line));
        }
    }

    /// Such as `left out 2 boards among the answers and prints, at lines 9, 11`.
    fn left_out(&self, noun: &str, kind: &str) -> Option<String> {
        let plural = if self.count == 1 { "" } else { "s" };
        Some(format!("left out {} {noun}{plural} {kind}, {}", self.count, self.lines()?))
    }

    fn lines(&self) -> Option<String> {
        let place = |&(first, last): &(usize, usize)| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        let places = Vec::from_iter(self.places.iter().map(place)).join(", ");
        let lines = if places.contains(' ') { "lines" } else { "line" };
        let at = if self.count <= PLACES_SHOWN { "at" } else { "within" };
        (self.count > 0).then(|| format!("{at} {lines} {places}"))
    }
}

/// Such as `5.3E+80`. A spreadsheet takes a board of 81 digits for a number, and rounds it. Too few
/// of the digits may be left to be noticed by their count.
pub fn has_rounded_board(text: &str) -> bool {
    text.match_indices('+').any(|(at, _)| {
        let digits = text[at + 1..].split(|symbol: char| !symbol.is_ascii_digit()).next();
        let exponent = digits.and_then(|digits| digits.parse().ok());
        let mantissa = text[..at].strip_suffix(['E', 'e']).unwrap_or("");
        mantissa.ends_with(char::is_numeric) && exponent.is_some_and(|n| EXPONENTS.contains(&n))
    })
}
