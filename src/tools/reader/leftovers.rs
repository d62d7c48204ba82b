//! Says why some rows make no board.

use super::piece::Piece;
use super::readings::Reading;
use super::refusal::Refusal;
use super::rows::{Certainty, Row};
use super::strip::{Kind, Way};
use crate::common::format::joined;

const HOW_TO_SETTLE: &str = "delete those that are not part of it, and write 0 in its blank cells";

/// Rows with no board among them get one refusal, unless they are only margins and titles.
pub fn left_over(rows: &[Row], refusal: Option<Refusal>) -> Vec<Piece> {
    let damaged = || rows.iter().filter(|row| row.damage.is_some());
    let Some(mut refusal) =
        refusal.or_else(|| damaged().find(|row| row.is(Certainty::Sure))?.refusal())
    else {
        return damaged().map(|title| Piece::Aside(title.passage.clone())).collect();
    };
    refusal.passage.digits = 0;
    rows.iter().for_each(|row| refusal.passage.take_in(&row.passage));
    vec![Piece::Refused(refusal)]
}

pub fn why_uneven(rows: &[Row]) -> Refusal {
    // A stray gap shows where the first board broke off, so the refusal counts up to it.
    let count = stray_gap(&rows[..rows.len().min(9)]).unwrap_or(rows.len());
    // If the rows are too many, and the filled ones alone are not, the blank ones are to blame.
    let is_too_long = |filled: &&[Row]| filled.len() > 9 && !filled.len().is_multiple_of(9);
    if let Some(refusal) = rows.iter().find_map(Row::refusal) {
        refusal
    } else if count < 9 {
        too_few_rows(&rows[..count])
    } else if let Some(filled) = rows.split(|row| row.strip.is_blank()).find(is_too_long) {
        let flaw = format!("has the first row, but {}", ends_after(filled.len()));
        Refusal::new(&filled[0].passage, flaw)
    } else {
        in_doubt(&[], rows)
    }
}

pub fn too_few_rows(rows: &[Row]) -> Refusal {
    let flaw = format!("has the last row, so {}", ends_after(rows.len()));
    Refusal::new(&rows[rows.len() - 1].passage, flaw)
}

pub fn ends_after(count: usize) -> String {
    format!("the board ends after {count} row{}, not 9", if count == 1 { "" } else { "s" })
}

/// How many rows come before the first gap that breaks the pattern. The gaps between the bands
/// must be equal, and so must the gaps inside them.
pub fn stray_gap(rows: &[Row]) -> Option<usize> {
    let begins_a_band = |row: usize| row.is_multiple_of(3);
    let like = |row| (1..rows.len()).filter(move |&it| begins_a_band(it) == begins_a_band(row));
    (1..rows.len()).find(|&row| like(row).any(|other| rows[row].gap > rows[other].gap))
}

/// Names the rows, or else the columns, that some of the rivals take and others leave.
pub fn in_doubt(rivals: &[Reading], rows: &[Row]) -> Refusal {
    let whole = Vec::from_iter(rivals.iter().filter(|it| !it.is(Kind::CutShort)));
    let is_disputed = |place: usize, way_of: fn(&Reading) -> &Way| {
        let takers = whole.iter().filter(|it| way_of(it).places.contains(&place)).count();
        0 < takers && takers < whole.len()
    };
    let disputed_rows = (0..rows.len()).filter(|&at| is_disputed(at, |it| &it.rows));
    let lines = Vec::from_iter(disputed_rows.map(|at| rows[at].passage.first_line));
    let width = whole.iter().map(|it| it.columns.span.end).max().unwrap_or(0);
    let columns = Vec::from_iter((1..=width).filter(|at| is_disputed(at - 1, |it| &it.columns)));
    let two_ways = |doubt: &str, numbers: &[usize]| {
        let doubt = format!("{doubt} {} may or may not belong to it", joined(numbers, ", "));
        format!("a board that can be read in more than one way, as {doubt}")
    };
    let what = match (lines.is_empty(), columns.is_empty()) {
        (false, _) => two_ways("the rows at lines", &lines),
        (true, false) => two_ways("columns", &columns),
        _ => format!(
            "{} rows, and the empty ones make it unclear which nine are the board",
            rows.len()
        ),
    };
    let start = whole.first().map_or(0, |it| it.rows.span.start);
    let mut refusal = Refusal::new(&rows[start].passage, format!("begins {what}; {HOW_TO_SETTLE}"));
    refusal.passage.quote.clear();
    refusal
}
