//! Nine dashes or stars may be a row of blanks, or only a rule. The rows around them tell which.

use super::rows::Row;
use super::strip::{Strip, WIDEST};

/// The same rows, but each rule has become part of the gap above the next row.
pub fn without_rules(rows: &[Row]) -> Vec<Row> {
    let (mut kept, mut gap) = (Vec::new(), 0);
    for (at, row) in rows.iter().enumerate() {
        gap += row.gap;
        if !is_a_rule(at, rows) {
            kept.push(Row { gap: std::mem::take(&mut gap), ..row.clone() });
        } else if row.passage.quote.matches('|').count() <= 4 {
            // The `|-|-|...` that Markdown needs under the first row of a table is no gap.
            gap += 1;
        }
    }
    kept
}

/// Beside `53--7----`, nine dashes are a row, and beside `53..7....` they are a rule. Only a row
/// with both givens and blanks can tell. Nine rows have none to spare for a rule.
fn is_a_rule(at: usize, rows: &[Row]) -> bool {
    if rows[at].strip != Strip::Strokes || rows.len() == 9 {
        return false;
    }
    let can_tell =
        |row: &&Row| row.strip == Strip::Filled && !row.cells.iter().all(|it| it.is_given());
    let above = rows[..at].iter().rev().take(WIDEST).find(can_tell);
    let below = rows[at + 1..].iter().take(WIDEST).find(can_tell);
    let stroke = rows[at].cells.last();
    ![above, below].iter().flatten().any(|row| row.cells.iter().any(|it| Some(it) == stroke))
}
