//! Knows the text around boards: comments, labels and titles.

use super::cells::{count_digits, is_long};
use crate::tools::board::FEWEST_GIVENS;

const ANSWERS: &str = "output expected answer solution actual got want 输出 预期 期望 答案 结果";
const QUALIFIERS: &str = "your my correct sample the code result ms 测试 正确 实际";

/// What a title says about the board under it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// Such as `Puzzle with one solution`. Only a full board is taken for the answer.
    MentionsAnswer,
    /// Such as `Expected Output:`, which says nothing else.
    Answer,
    /// LeetCode's heading over what a program printed.
    Prints,
}

pub fn label_of(title: &str) -> Option<Label> {
    // In `"level": "easy", "solution":` only the last key is the label.
    let key = title.rsplit(',').next().filter(|key| key.contains(':')).unwrap_or(title);
    // A label with a value of its own, even `?` or `""`, says nothing of what follows.
    let value = key.rsplit_once([':', '=', '：']).unwrap_or_default().1;
    let has_value = !matches!(value.trim_matches([' ', '\t', '*', ',']), "" | "\"");
    // The words are cut out of the letters, since Chinese and `expectedOutput` have no spaces.
    let letters = key.to_lowercase().replace(|c: char| !c.is_alphabetic() && c != '?', "");
    let rest = ANSWERS.split(' ').fold(letters.clone(), |rest, word| rest.replace(word, ""));
    match QUALIFIERS.split(' ').fold(rest.clone(), |rest, word| rest.replace(word, "")).as_str() {
        // In an .sdk file, this stands over the game in progress.
        "state" if title.trim() == "State" => Some(Label::Answer),
        // 标准 is what is left of 标准输出, which is Chinese for Stdout.
        "stdout" | "标准" if !has_value => Some(Label::Prints),
        _ if rest == letters => None,
        "" if !has_value => Some(Label::Answer),
        _ => Some(Label::MentionsAnswer),
    }
}

pub fn has_text(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Cuts off a `#` or `//` comment. In a quoted string these start none. Nor do they if a board
/// follows that they number, as in `#2`, or that comes after some other title, such as a link.
pub fn without_comment(line: &str) -> &str {
    let markers = [line.find("//"), line.find(" #"), line.find("\t#")];
    let at = if line.starts_with('#') { Some(0) } else { markers.into_iter().flatten().min() };
    let (before, comment) = line.split_at(at.unwrap_or(line.len()));
    let number = comment.trim_start().trim_start_matches('#').chars();
    let is_number = (1..80).contains(&number.take_while(|&c| c.is_numeric() || c == '.').count());
    let has_board = is_long(comment) || comment.contains("[[") || comment.ends_with(['[', '{']);
    let is_titled = has_text(before) && !before.contains([']', '}']);
    let is_quoted = before.matches('"').count() % 2 == 1;
    if is_quoted || has_board && (is_titled || is_number) { line } else { before }
}

/// The last few titles, as long as they had the same small letters, as `Row A` to `Row I` do.
#[derive(Default)]
pub struct Titles {
    letters: std::collections::BTreeSet<char>,
    /// How many digits they had between them, counting at most a row's worth from each.
    digits: usize,
}

/// Tells titles from the cells of a board that cannot be read. It has to recognise only whole
/// boards: if one damaged row passes for a title, the rest of its board is refused.
pub fn holds_cells(text: &str, groups: &[&str], above: &mut Titles) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && !c.is_uppercase()).collect();
    let earlier = if above.letters == letters { above.digits } else { 0 };
    *above = Titles { letters, digits: earlier + count_digits(text).min(9) };

    // One long number, such as an index in an error message, counts for no more than five digits.
    let numbers = groups.iter().filter(|group| group.parse::<f64>().is_ok());
    let digits = above.digits.max(numbers.map(|number| count_digits(number).min(5)).sum());

    // A row shows as mostly single cells, in fields or between spaces, or packed like `53..7...`.
    let fields: Vec<_> = text.split([',', ';', '\t']).map(|f| f.trim_matches(['"', ' '])).collect();
    let parts = if fields.len() >= 9 { &fields } else { groups };
    let singles = Vec::from_iter(parts.iter().copied().filter(|p| p.len() <= 1 || *p == "-1"));
    let is_row = 4 * singles.len() > 3 * parts.len().max(6) && count_digits(&singles.concat()) > 0;
    let is_packed = |g: &str| g.len() >= 8 && g.contains("..") && count_digits(g) > 0;
    digits >= FEWEST_GIVENS || is_row || groups.iter().any(|g| is_long(g) || is_packed(g))
}
