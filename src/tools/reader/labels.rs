//! What a title says about the boards under it. Only whole words count, so `I forgot this one`
//! does not say `got`.

/// The words with which a judge's page heads its results.
const RESULTS: [&str; 5] = ["output", "expected", "输出", "预期", "期望"];
const ANSWERS: [&str; 7] = ["answer", "solution", "actual", "got", "want", "答案", "结果"];
/// These may stand beside such a word without changing what it says.
const QUALIFIERS: [&str; 11] =
    ["your", "my", "correct", "sample", "the", "code", "result", "ms", "测试", "正确", "实际"];
const PLURALS: [&str; 3] = ["outputs", "answers", "solutions"];
const INPUTS: [&str; 5] = ["input", "testcase", "testcases", "输入", "用例"];
const PRINTS: [&str; 2] = ["stdout", "标准输出"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Label {
    /// Such as `Grid 01`, which says nothing that matters here.
    #[default]
    None,
    /// Such as `Last Executed Input` or `board =`.
    Input,
    /// `Stdout`, LeetCode's heading over what a program printed.
    Prints,
    /// Such as `Solution:` or `"answer":`, which names an answer and says nothing else.
    Answer,
    /// Such as `Expected Output:`. It names an answer too, and it also ends a program's prints.
    Result,
    /// Such as `Puzzle with one solution`, which may well stand over a puzzle.
    Mention,
}

pub fn label_of(title: &str) -> Label {
    // In an .sdk file, `[State]` stands over the game in progress.
    if title.trim() == "State" {
        return Label::Answer;
    }
    let key = last_key(title);
    let words = words_of(key);
    let has_any = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));

    if is_plain(key, &words) {
        if has_any(&PRINTS) {
            return Label::Prints;
        } else if has_any(&RESULTS) {
            return Label::Result;
        } else if has_any(&ANSWERS) {
            return Label::Answer;
        }
    }
    if has_any(&RESULTS) || has_any(&ANSWERS) || has_any(&PLURALS) {
        Label::Mention
    } else if has_any(&INPUTS) || sets_a_board(key) {
        Label::Input
    } else {
        Label::None
    }
}

/// A comment is no label. But `## Solution` is also a heading in Markdown, and counts as a mention.
pub fn label_of_comment(comment: &str) -> Label {
    match comment.strip_prefix("##").map(label_of) {
        Some(Label::Answer | Label::Result) => Label::Mention,
        _ => Label::None,
    }
}

/// Such as `board =` or `let mut board = vec!`.
fn sets_a_board(key: &str) -> bool {
    key.split_once('=').is_some_and(|(name, _)| name.trim_end().ends_with("board"))
}

/// In `"level": "easy", "solution":` only the last key speaks of what follows.
fn last_key(title: &str) -> &str {
    match title.rsplit_once(',') {
        Some((_, key)) if key.contains(':') => key,
        _ => title,
    }
}

/// A plain label has only the words of labels, and no value of its own as `Solution: none` has.
/// It may go on to say what it belongs to, as in `Solution to puzzle 1`.
fn is_plain(key: &str, words: &[String]) -> bool {
    let value = key.rsplit_once([':', '=', '：']).map_or("", |(_, value)| value);
    let has_value = !matches!(value.trim_matches([' ', '\t', '*', ',']), "" | "\"");

    let lists = [&PRINTS[..], &RESULTS, &ANSWERS, &QUALIFIERS];
    let is_known = |word: &str| lists.iter().any(|list| list.contains(&word));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let own_words = words.split(|word| matches!(*word, "to" | "for" | "of")).next().unwrap_or(&[]);
    let names_something = own_words.iter().any(|word| !QUALIFIERS.contains(word));

    names_something
        && own_words.iter().all(|word| is_known(word))
        && !has_value
        && !key.contains('?')
}

/// The words in small letters. Both `expected_output` and `expectedOutput` have two.
fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut rest = text;
    let mut previous = ' ';
    while let Some(symbol) = rest.chars().next() {
        if let Some(word) = chinese_word_at(rest) {
            spaced.extend([" ", word, " "]);
            rest = &rest[word.len()..];
            continue;
        }
        if previous.is_lowercase() && symbol.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if symbol.is_alphabetic() { symbol } else { ' ' });
        rest = &rest[symbol.len_utf8()..];
        previous = symbol;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Chinese has no spaces, so its words are found by looking them up.
fn chinese_word_at(text: &str) -> Option<&'static str> {
    if text.starts_with(|symbol: char| symbol.is_ascii()) {
        return None;
    }
    let lists = [&PRINTS[..], &RESULTS, &ANSWERS, &QUALIFIERS, &INPUTS];
    lists.into_iter().flatten().copied().find(|word| text.starts_with(word))
}
