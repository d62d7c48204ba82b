//! Finds where the comment of a line begins. A comment runs from `#` or `//` to the end of the
//! line, but these markers also turn up in strings, in links and in titles such as `Puzzle #2`.

use super::groups::{cells_of, groups_of, is_long};

/// Splits a line into its text and its comment, either of which may be empty.
pub fn split_off_comment(line: &str) -> (&str, &str) {
    let markers = markers_in(line);
    let Some(&first) = markers.first() else {
        return (line, "");
    };
    let (before, after) = line.split_at(first);
    if !leads_to_a_board(before, after) {
        return (before, after);
    }
    // That board may have a comment of its own, as in `Puzzle #2: 53..7... # hard`.
    for pair in markers.windows(2) {
        let (text, comment) = line.split_at(pair[1]);
        if has_board(&text[pair[0]..]) && !numbers_a_board(comment) {
            return (text, comment);
        }
    }
    (line, "")
}

/// Where the markers are, apart from those in strings such as `"Puzzle #3"`.
fn markers_in(line: &str) -> Vec<usize> {
    // Most lines have none, and this test is far quicker than the loop below.
    if !line.contains('#') && !line.contains("//") {
        return Vec::new();
    }
    let mut markers = Vec::new();
    let mut open_quote = None;
    let mut previous = ' ';
    for (at, symbol) in line.char_indices() {
        match (open_quote, symbol) {
            (Some(quote), _) if symbol == quote && previous != '\\' => open_quote = None,
            // The apostrophe of `Bob's` opens no string.
            (None, '"' | '\'') if !previous.is_alphanumeric() => open_quote = Some(symbol),
            (None, '#') if previous.is_whitespace() => markers.push(at),
            (None, '/') if previous == '/' => markers.push(at - 1),
            _ => {}
        }
        previous = symbol;
    }
    markers
}

/// Whether the marker between these two texts only introduces a board, as it does in
/// `https://example.org/53..7...`, in `#2 53..7...` and in `Hard # 53..7...`.
fn leads_to_a_board(before: &str, after: &str) -> bool {
    if !has_board(after) {
        return false;
    }
    let is_link = before.ends_with(':') && after.starts_with("//");
    if has_cells(before) {
        // So in `53..7... # was ..9748...`, the second board is only part of the comment.
        return is_link || numbers_a_board(after);
    }
    let is_title = before.contains(char::is_alphanumeric) && !before.contains(['[', ']', '{', '}']);
    is_title || is_link || is_number(after)
}

/// Such as `#2 53..7...`, where the board comes straight after the number.
fn numbers_a_board(comment: &str) -> bool {
    is_number(comment) && comment.split_whitespace().nth(1).is_some_and(is_long)
}

/// A board is there, or its brackets open there.
fn has_board(text: &str) -> bool {
    is_long(text) || text.contains("[[") || text.trim_end().ends_with(['[', '{'])
}

/// Whether there is at least a row's worth of cells, as before the marker of `53..7.... # top`.
fn has_cells(text: &str) -> bool {
    let text = text.replace(['[', ']', '{', '}'], " ");
    let groups = groups_of(&text);
    let is_row = cells_of(&groups).is_some_and(|cells| cells.len() >= 9);
    let is_spreadsheet_row = text.split([',', ';', '\t']).count() >= 9;
    is_row || is_spreadsheet_row || groups.iter().any(|group| is_long(group))
}

/// The `#2` of a list is a number. A whole board that touches its `#` is commented out.
fn is_number(comment: &str) -> bool {
    let symbols = comment.trim_start_matches('#').chars();
    let length = symbols.take_while(|&symbol| symbol.is_numeric() || symbol == '.').count();
    (1..80).contains(&length)
}
