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
const PRINTS: [&str; 1] = ["stdout"];

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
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

/// Most titles, such as `Grid 01`, say nothing that matters here.
pub fn label_of(title: &str) -> Option<Label> {
    let key = last_key(title);
    let words = words_of(key);
    let has_any = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let is_plain = is_plain(key, &words);
    if is_plain && has_any(&PRINTS) {
        Some(Label::Prints)
    } else if is_plain && has_any(&RESULTS) {
        Some(Label::Result)
    } else if is_plain && has_any(&ANSWERS) || title.trim() == "State" {
        // In an .sdk file, `[State]` stands over the game in progress.
        Some(Label::Answer)
    } else if has_any(&RESULTS) || has_any(&ANSWERS) || has_any(&PLURALS) {
        Some(Label::Mention)
    } else {
        (has_any(&INPUTS) || sets_a_board(key)).then_some(Label::Input)
    }
}

/// A comment is no label. But `## Solution` is also a heading in Markdown, and counts as a mention.
pub fn label_of_comment(comment: &str) -> Option<Label> {
    let label = label_of(comment.strip_prefix("##")?)?;
    matches!(label, Label::Answer | Label::Result).then_some(Label::Mention)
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
    let (mut spaced, mut previous) = (String::new(), ' ');
    for symbol in text.chars() {
        if previous.is_lowercase() && symbol.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if symbol.is_alphabetic() { symbol } else { ' ' });
        previous = symbol;
    }
    // Chinese has no spaces, so its words are found by looking them up.
    if !text.is_ascii() {
        spaced = spaced.replace("标准输出", " stdout ");
        let known = [&INPUTS[..], &RESULTS, &ANSWERS, &QUALIFIERS].concat();
        for word in known.into_iter().filter(|word| !word.is_ascii()) {
            spaced = spaced.replace(word, &format!(" {word} "));
        }
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
