//! Nine dashes or stars may be a row of blanks, or only a rule. The rows around them tell which.

use super::cell::RawCell;
use super::item::Row;
use super::strip::Strip;

/// Under `53--7----` or a header, nine dashes are a row. Under `53..7....` they are a rule. A full
/// row does not tell, so the nearest that is partly filled does.
pub fn may_be_a_row_under(block: &[Row]) -> bool {
    let above = || block.iter().rev().take(9).map(|row| &row.cells);
    let partly_filled = above().find(|cells| !cells.is_full() && !cells.is_empty());
    partly_filled.is_some_and(Strip::has_strokes) || above().all(Strip::may_be_a_margin)
}

/// At the top of a block or under a header, nine dashes are kept as a row. If the next row has
/// other blanks, they were only a rule, and become a gap.
pub fn drop_rules_above(next: &mut Row, block: &mut Vec<Row>) {
    let is_rule = |row: &Row| row.cells.is_empty() && row.cells.has_strokes();
    let has_other_blanks = next.cells.has(RawCell::Blank) || next.cells.has(RawCell::Zero);
    let is_at_the_top = || block.iter().all(|row| is_rule(row) || row.cells.only_counts());
    if !has_other_blanks || !block.last().is_some_and(is_rule) || !is_at_the_top() {
        return;
    }
    while let Some(rule) = block.pop_if(|row| is_rule(row)) {
        next.is_set_off |= rule.is_set_off;
        if let Some(above) = block.last_mut() {
            above.gaps_below += 1 + rule.gaps_below;
        }
    }
}
