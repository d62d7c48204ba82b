//! Finds the ways to take a board's nine rows, or its nine columns, from among more. All the others
//! must be empty, but for a header that only counts.

use super::strip::Strip;

/// Where the rules between the bands lie, counted from the board's first strip.
const UNDER_BANDS: [usize; 2] = [3, 7];
/// Markdown has a rule under the first row of a table.
const UNDER_FIRST_ROW: [usize; 1] = [1];

#[derive(Clone, Copy)]
pub struct Way {
    pub indexes: [usize; 9],
    /// Whether it takes empty strips among the nine for rules. A board is never read so. But a text
    /// that may be meant so must not be read in another way without good reason.
    pub has_rules: bool,
}

impl Way {
    pub const ALL_NINE: Way = Way { indexes: [0, 1, 2, 3, 4, 5, 6, 7, 8], has_rules: false };
}

/// A blank edge makes for several ways. These eleven rows have two:
///
/// ```text
/// ---------    This is either a margin, or the board's blank first row.
/// (two rows)
/// ---------    So this is either the blank third row, or a rule.
/// (three rows)
/// ---------    This is the blank seventh row, or a rule.
/// (two rows)
/// ---------    And this is a margin, or the blank last row.
/// ```
pub fn ways_among<'a>(count: usize, strip: impl Fn(usize) -> &'a Strip) -> Vec<Way> {
    match count {
        ..9 => return Vec::new(),
        9 => return vec![Way::ALL_NINE],
        _ => {}
    }
    let is_filled = |index: &usize| !strip(*index).is_empty();
    let (Some(top), Some(last)) = ((0..count).find(is_filled), (0..count).rfind(is_filled)) else {
        return Vec::new();
    };
    // A strip that only counts may be a header, or the board's first row.
    let below_a_header = strip(top).only_counts().then_some(top + 1);
    let mut ways = Vec::new();
    for floor in below_a_header.into_iter().chain([0]) {
        let first = (floor..count).find(is_filled).unwrap_or(floor);
        for rules in [&[][..], &UNDER_BANDS, &UNDER_FIRST_ROW] {
            // The strips must reach from the first filled one to the last, and not run off the end.
            let span = 9 + rules.len();
            let starts = (last + 1).saturating_sub(span).max(floor)..=first;
            for start in starts.filter(|start| start + span <= count) {
                let is_a_rule = |offset: &usize| {
                    let strip = strip(start + offset);
                    strip.is_empty()
                        && (rules == UNDER_BANDS || start == top && strip.has_strokes())
                };
                if rules.iter().all(is_a_rule) {
                    let offsets = Vec::from_iter((0..span).filter(|it| !rules.contains(it)));
                    let indexes = std::array::from_fn(|index| start + offsets[index]);
                    ways.push(Way { indexes, has_rules: !rules.is_empty() });
                }
            }
        }
    }
    ways
}
