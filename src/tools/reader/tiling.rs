//! The reader's one rule: **rows are boards if they come out even**, nine to a board, with only
//! margins left over. All here is a pure function of the rows.

use super::leftovers::{in_doubt, left_over, stray_gap, too_few_rows, why_uneven};
use super::piece::{Piece, Puzzle};
use super::readings::{Reading, choose, readings_by};
use super::refusal::Refusal;
use super::rows::{Certainty, Row};
use super::strip::{Kind, Strip, WIDEST, Way, ways_from, ways_through};
use crate::common::board::first_clash;
use std::ops::Range;

/// Two blank rows in one band could swap their digits.
const MOST_BLANK_ROWS: usize = 3;

/// The boards of these rows, and what is to be said of the stretches between them. If the rows do
/// not come out even, a note among them must not cost a puzzle, so the proper ones are still read.
pub fn pieces_of(rows: &[Row]) -> Vec<Piece> {
    // Every title and every board asks this, and mostly about no rows at all.
    if rows.is_empty() {
        return Vec::new();
    }
    let (boards, refusal) = match tile(rows, 0) {
        Ok(boards) => (boards, None),
        Err(refusal) => (proper_puzzles(rows), Some(refusal)),
    };
    if boards.is_empty() {
        return left_over(rows, refusal);
    }
    // Whoever stops at a refusal must take no board from rows that are in doubt.
    let comes_first = |piece: &Piece| refusal.is_some() && matches!(piece, Piece::Refused(_));
    let (mut pieces, rest): (Vec<_>, Vec<_>) =
        with_stretches(boards, rows).into_iter().partition(comes_first);
    pieces.extend(rest);
    pieces
}

/// The pieces of a block that has not ended, and how many rows they use up. The last few boards are
/// kept back, since the rows to come may still shift them.
pub fn pieces_so_far(rows: &[Row]) -> (Vec<Piece>, usize) {
    let place = rows.len().saturating_sub(4 * WIDEST);
    let mut boards = tile(rows, WIDEST).unwrap_or_default();
    boards.retain(|board| board.rows.span.start < place);
    let end = boards.last().map_or(place, |last| last.rows.span.end.max(place));
    (with_stretches(boards, &rows[..end]), end)
}

fn with_stretches(boards: Vec<Reading>, rows: &[Row]) -> Vec<Piece> {
    let (mut pieces, mut next_row) = (Vec::new(), 0);
    for Reading { rows: way, board, .. } in boards {
        pieces.extend(pieces_of(&rows[next_row..way.span.start]));
        pieces.push(Piece::Board(Puzzle { line: rows[way.places[0]].passage.first_line, board }));
        next_row = way.span.end;
    }
    pieces.extend(pieces_of(&rows[next_row..]));
    pieces
}

/// Whether the rows have the shape of one board or more, be those damaged or not.
pub fn come_out_even(rows: &[Row]) -> bool {
    fewest_boards(&strips_of(rows), 0)[0].is_some_and(|count| count > 0)
}

/// Whether the last nine rows are a board, whatever rows may follow. If they have gaps among them,
/// the upper ones may be only notes, so the givens must bear out that they belong together.
pub fn is_surely_a_board(rows: &[Row]) -> bool {
    let is_filled = |row: &Row| row.strip == Strip::Filled;
    let Some((above, nine)) = rows.split_last_chunk::<9>() else {
        return false;
    };
    if !is_filled(&nine[0]) || above.iter().rev().any(is_filled) || stray_gap(nine).is_some() {
        return false;
    }
    match (tile(rows, 0).as_deref(), nine[1].gap, nine[3].gap) {
        (Ok([_]), 0, 0) => true,
        (Ok([banded]), 0, _) => first_clash(&banded.board).is_none(),
        (Ok([spaced]), ..) => spaced.is_proper(),
        _ => false,
    }
}

/// The boards that take in all the rows, but for margins and up to `slack` rows at the end.
fn tile(rows: &[Row], slack: usize) -> Result<Vec<Reading>, Refusal> {
    let strips = strips_of(rows);
    let boards_from = fewest_boards(&strips, slack);
    let count = boards_from[0].ok_or_else(|| why_uneven(rows))?;
    let (mut boards, mut next_row) = (Vec::new(), 0);
    while boards_from[next_row] != Some(0) {
        let mut rivals = rivals_from(next_row, rows, &strips, &boards_from)?;
        // The plainest reading needs the fewest boards after it. It leaves out a header, and also a
        // blank row that lies right under another board.
        let doubt = |reading: &Reading| {
            let Range { start, end } = reading.rows.span;
            let takes_a_spacer = start == next_row && start > 0 && strips[start].is_blank();
            (boards_from[end], reading.takes_a_header, takes_a_spacer)
        };
        let best = choose(&rivals, doubt).ok_or_else(|| in_doubt(&rivals, rows))?;
        let best = rivals.swap_remove(best);
        check_for_damage(&best, rows, count)?;
        next_row = best.rows.span.end;
        boards.push(best);
    }
    Ok(boards)
}

/// The readings of the next board. Each takes in the first filled row from `next_row` on, and
/// leaves rows that come out even. If none can be made, the first flaw says why.
fn rivals_from(
    next_row: usize,
    rows: &[Row],
    strips: &[Strip],
    boards_from: &[Option<usize>],
) -> Result<Vec<Reading>, Refusal> {
    let needed = (next_row..rows.len()).find(|&at| strips[at] == Strip::Filled).unwrap_or(next_row);
    // A way that needs more boards wins only as a proper puzzle, which has few blank rows.
    let blank_rows = |way: &Way| strips[way.span.clone()].iter().filter(|it| it.is_blank()).count();
    let fits = |way: &Way| match boards_from[way.span.end] {
        Some(after) if way.span.start >= next_row => {
            Some(after) < boards_from[next_row] || blank_rows(way) <= MOST_BLANK_ROWS
        }
        _ => false,
    };
    let (mut rivals, mut flaw) = (Vec::new(), None);
    for way in ways_through(needed, strips).into_iter().filter(fits) {
        match readings_by(&way, rows) {
            Ok(readings) => rivals.extend(readings),
            Err(refusal) => flaw = flaw.or(Some(refusal)),
        }
    }
    flaw.filter(|_| rivals.is_empty()).map_or(Ok(rivals), Err)
}

/// Rows can come out even by chance. This looks for two signs of that, in one of `count` boards.
fn check_for_damage(reading: &Reading, rows: &[Row], count: usize) -> Result<(), Refusal> {
    let (start, end) = (reading.rows.places[0], reading.rows.span.end);
    let own = &rows[start..end];
    // A stray gap may be the seam between two broken boards, whose givens mostly clash.
    if let Some(above_gap) = stray_gap(own)
        && (count > 1 || first_clash(&reading.board).is_some())
    {
        return Err(too_few_rows(&own[..above_gap]));
    }
    // A margin at one end may stand in for a damaged row at the other. A row above that is sure to
    // be refused needs no such care, since its refusal comes before the board.
    let is_margin = |row: &Row| row.strip != Strip::Filled;
    let above = rows[..start].last().filter(|row| row.is(Certainty::Likely));
    let below = rows.get(end).filter(|row| row.is(Certainty::Likely) || row.is(Certainty::Sure));
    let lost_first_row = above.filter(|_| is_margin(&rows[end - 1]));
    let lost_last_row = below.filter(|_| is_margin(&rows[start]));
    match lost_last_row.or(lost_first_row).and_then(Row::refusal) {
        Some(refusal) if !reading.is_proper() => Err(refusal),
        _ => Ok(()),
    }
}

/// A board has no second header. And a header over blank rows shows that those are a board.
fn strips_of(rows: &[Row]) -> Vec<Strip> {
    let mut strips: Vec<Strip> = rows.iter().map(|row| row.strip).collect();
    for at in 1..rows.len() {
        if rows[at].strip == Strip::Header && rows[at - 1].strip == Strip::Header {
            strips[at] = Strip::Filled;
        }
    }
    if let [Strip::Header, below @ ..] = &strips[..]
        && matches!(below.len(), 8 | 9)
        && below.iter().all(|strip| strip.is_blank())
    {
        strips[rows.len() - 9] = Strip::Filled;
    }
    strips
}

/// For each place, how few boards take in the rows from there on, if any number does. It works
/// from the end: a row is either skipped as a margin, or begins a board.
fn fewest_boards(strips: &[Strip], slack: usize) -> Vec<Option<usize>> {
    let mut boards_from = vec![Some(0); strips.len() + 1];
    for start in (0..strips.len().saturating_sub(slack)).rev() {
        let if_skipped = boards_from[start + 1].filter(|_| strips[start] != Strip::Filled);
        let is_worth_a_try = strips[start..].iter().take(WIDEST).any(|it| *it == Strip::Filled);
        let ways = if is_worth_a_try { ways_from(start, strips) } else { Vec::new() };
        let if_taken = ways.iter().filter_map(|way| Some(1 + boards_from[way.span.end]?));
        boards_from[start] = if_taken.chain(if_skipped).min();
    }
    boards_from
}

/// Two proper puzzles that share a row are two readings of one text, so neither is taken.
fn proper_puzzles(rows: &[Row]) -> Vec<Reading> {
    let strips = strips_of(rows);
    let mut found = Vec::new();
    for start in 0..rows.len() {
        for way in ways_from(start, &strips) {
            let is_regular =
                way.kind == Kind::Ruled || stray_gap(&rows[way.span.clone()]).is_none();
            if is_regular && strips[way.span.clone()].contains(&Strip::Filled) {
                let mut readings = readings_by(&way, rows).unwrap_or_default();
                readings.retain(|reading| !reading.is(Kind::CutShort) && reading.is_proper());
                found.extend(readings);
            }
        }
    }
    let mut takers = vec![0; rows.len()];
    for reading in &found {
        takers[reading.rows.span.clone()].iter_mut().for_each(|count| *count += 1);
    }
    found.retain(|it| !it.is(Kind::Ruled) && it.rows.span.clone().all(|place| takers[place] == 1));
    found
}
