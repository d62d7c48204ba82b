//! Finds where the comment of a line begins. A comment runs from `#` or `//` to the end of the
//! line, but these markers also turn up in strings, in links and in titles such as `Puzzle #2`.

use super::groups::{BRACKETS, groups_of, is_long};
use super::rows::cells_in;

/// Splits a line into its text and its comment, either of which may be empty.
pub fn split_off_comment(line: &str) -> (&str, &str) {
    let markers = markers_in(line);
    if let Some((text, comment)) = markers.first().map(|&first| line.split_at(first))
        && begins_a_comment(text, comment)
    {
        return (text, comment);
    }
    // The first marker leads to a board, which may have a comment of its own, as in
    // `Puzzle #2: 53..7... # hard`. A later marker is judged only by the text up to its neighbours,
    // so that a line of many is not searched again for each.
    for (index, pair) in markers.windows(2).enumerate() {
        let end = markers.get(index + 2).copied().unwrap_or(line.len());
        let before = &line[pair[0]..pair[1]];
        if has_board(before) && begins_a_comment(before, &line[pair[1]..end]) {
            return line.split_at(pair[1]);
        }
    }
    (line, "")
}

/// Where the markers are, apart from those in strings such as `"Puzzle #3"`.
fn markers_in(line: &str) -> Vec<usize> {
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

/// Whether the marker with which `after` begins is that of a comment. It is not if it leads to a
/// board, as in `https://example.org/53..7...`, in `#2 53..7...` and in `Hard # 53..7...`.
fn begins_a_comment(before: &str, after: &str) -> bool {
    let is_link = before.ends_with(':') && after.starts_with("//");
    let is_title =
        before.contains(char::is_alphanumeric) && !before.contains(BRACKETS) && !has_cells(before);
    match after_number(after) {
        // A comment would take the closing bracket of a title such as `[Puzzle #1]` with it.
        Some(rest) => !has_board(rest) && !rest.starts_with(']'),
        None => !(has_board(after) && (is_link || is_title)),
    }
}

/// What follows the `#2` of a list. A whole board that touches its `#` is no number.
fn after_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('#');
    let rest = text.trim_start_matches(|symbol: char| symbol.is_numeric() || symbol == '.');
    let number = text.strip_suffix(rest)?;
    (!number.is_empty() && !is_long(number)).then_some(rest)
}

/// A board is there, or its brackets open there.
fn has_board(text: &str) -> bool {
    is_long(text) || text.contains("[[") || text.trim_end().ends_with(['[', '{'])
}

/// Whether there is a row or a board, as before the marker of `53..7.... # top`.
fn has_cells(text: &str) -> bool {
    let text = text.replace(BRACKETS, " ");
    let groups = groups_of(&text);
    cells_in(&text, &groups).is_some() || groups.iter().any(|group| is_long(group))
}
