//! Finds where the comment of a line begins. A comment runs from `#` or `//` to the end of the
//! line, but these markers also turn up in strings, in links and in titles such as `Puzzle #2`.

use super::groups::{groups_of, is_long};
use super::pieces::BRACKETS;
use super::rows::{in_fields, in_groups};

/// A board is looked for this many words after its number. The limit keeps a line of many markers
/// from being searched again for each.
const MOST_WORDS: usize = 12;

/// Splits a line into its text and its comment, either of which may be empty.
pub fn split_off_comment(line: &str) -> (&str, &str) {
    let markers = markers_in(line);
    let Some(&first) = markers.first() else {
        return (line, "");
    };
    let (before, after) = line.split_at(first);
    if !leads_to_a_board(before, after) && !is_in_brackets(before, after) {
        return (before, after);
    }
    // That board may have a comment of its own, as in `Puzzle #2: 53..7... # hard`. It begins at
    // the first marker that follows a board, and that does not number another.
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
            // The apostrophes of `Bob's` and of `'90s` open no string.
            (None, '"' | '\'')
                if !previous.is_alphanumeric() && line[at + 1..].contains(symbol) =>
            {
                open_quote = Some(symbol);
            }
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
    let is_title = before.contains(char::is_alphanumeric) && !before.contains(BRACKETS);
    is_title || is_link || is_number(after)
}

/// Whether the marker between these two texts is part of a title such as `[Puzzle #1]`.
fn is_in_brackets(before: &str, after: &str) -> bool {
    let inside = before.rsplit_once('[').map_or("", |(_, inside)| inside);
    let is_closed = after.split_once(']').is_some_and(|(rest, _)| !rest.contains('['));
    inside.starts_with(char::is_alphabetic) && !inside.contains([']', ',']) && is_closed
}

/// Such as `#2 53..7...` or `#2 (hard): 53..7...`.
fn numbers_a_board(comment: &str) -> bool {
    is_number(comment) && comment.split_whitespace().skip(1).take(MOST_WORDS).any(is_long)
}

/// A board is there, or its brackets open there.
fn has_board(text: &str) -> bool {
    is_long(text) || text.contains("[[") || text.trim_end().ends_with(['[', '{'])
}

/// Whether there is a row or a board, as before the marker of `53..7.... # top`.
fn has_cells(text: &str) -> bool {
    let text = text.replace(BRACKETS, " ");
    let groups = groups_of(&text);
    let is_row = in_fields(&text).is_some() || in_groups(&text, &groups).is_some();
    is_row || groups.iter().any(|group| is_long(group))
}

/// The `#2` of a list is a number. A whole board that touches its `#` is commented out.
fn is_number(comment: &str) -> bool {
    let symbols = comment.trim_start_matches('#').chars();
    let length = symbols.take_while(|&symbol| symbol.is_numeric() || symbol == '.').count();
    // With 80 symbols or more it is a board, though it may have lost a cell.
    (1..80).contains(&length)
}
