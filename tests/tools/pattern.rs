//! Compiles each program of the guide's section on other problems as it is printed, and runs it on
//! LeetCode's examples and on known counts.

use crate::editor::{ATTEMPT_ROOT, assert_passes_its_own_test};
use crate::notes::{NOTES, assert_says, blocks, patched, with_commas};
use crate::support::{BLANK, backtracker_after, edited, quick_loop};
use pretty_assertions::assert_eq;

/// The program with this entry point. One that is given as a diff changes a whole program.
fn program(name: &str) -> String {
    let block = |name: &str| {
        let mut all = blocks("pattern").into_iter();
        all.find(|block| block.subject.split(' ').next() == Some(name)).expect(name)
    };
    match block(name).subject.split_once(" from ") {
        Some((_, base)) => patched(block(base).text, block(name).text),
        None => block(name).text.into(),
    }
}

/// The pieces of code in the paragraph on a problem that is told as a change in words.
fn quotes_on(problem: &str) -> Vec<&'static str> {
    let start = format!("**{problem}** is");
    let paragraph = NOTES.split("\n\n").find(|paragraph| paragraph.starts_with(&start)).unwrap();
    paragraph.split('`').skip(1).step_by(2).collect()
}

/// What each call on `Solution` gives beside this code, and how many calls of `extend` it takes.
fn values_and_calls(code: &str, calls: &[&str]) -> Vec<(String, usize)> {
    let signature = code.lines().find(|line| line.starts_with("fn extend(")).unwrap();
    let counted = edited(code, signature, &format!("{signature} CALLS.set(CALLS.get() + 1);"));
    let print = |call| format!("println!(\"> {{:?}} in {{}}\", Solution::{call}, CALLS.take());");
    let prints: String = calls.iter().map(print).collect();
    let counter = "thread_local!(static CALLS: std::cell::Cell<usize> = 0.into());";
    let told = quick_loop(&(backtracker_after(&prints) + counter + &counted), "one-blank");
    told.passes_with(&[]).and_not("leave out");
    let results = told.story.lines().filter_map(|line| line.strip_prefix("> ")?.split_once(" in "));
    results.map(|(value, calls)| (value.into(), calls.parse().unwrap())).collect()
}

/// Each case is a call on `Solution`, and its value as `{:?}` prints it.
#[track_caller]
fn assert_gives(code: &str, cases: &[(&str, &str)]) {
    let (calls, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    let values = values_and_calls(code, &calls).into_iter().map(|(value, _)| value);
    assert_eq!(Vec::from_iter(values), expected);
}

#[test]
fn subsets_makes_the_calls_that_are_drawn() {
    let chosen = |line: &'static str| &line[line.find('[').unwrap()..=line.find(']').unwrap()];
    let drawn = Vec::from_iter(blocks("calls")[0].text.lines().map(chosen)).join(", ");
    assert_eq!(drawn, "[], [1], [1, 2], [1, 2, 3], [1, 3], [2], [2, 3], [3]");
    let calls = ["subsets(vec![1, 2, 3])", "subsets(vec![0])", "subsets((0..10).collect()).len()"];
    let expected = [(format!("[{drawn}]"), 8), ("[[], [0]]".into(), 2), ("1024".into(), 1024)];
    assert_eq!(values_and_calls(&program("subsets"), &calls), expected);
}

#[test]
fn a_program_can_be_tried_in_the_attempt_with_the_test_that_is_shown() {
    let test = blocks("own test").remove(0);
    let attempt = edited(BLANK, "board: &", "_: &") + &program(test.subject) + test.text;
    let sudoku_is_used = "#[test] fn other() { let _ = Solution::solve_sudoku; }";
    assert_passes_its_own_test(ATTEMPT_ROOT, "attempt", &(attempt + sudoku_is_used));
}

#[test]
fn subsets_ii_skips_the_repeats() {
    let [name, sort, skip] = quotes_on("Subsets II")[..] else { panic!("it has other changes") };
    let code = edited(&program("subsets"), "subsets", name);
    let code = edited(&code, "let mut found", &format!("{sort} let mut found"));
    assert_gives(
        &edited(&code, "chosen.push", &format!("{skip} chosen.push")),
        &[
            ("subsets_with_dup(vec![2, 1, 2])", "[[], [1], [1, 2], [1, 2, 2], [2], [2, 2]]"),
            ("subsets_with_dup(vec![0])", "[[], [0]]"),
        ],
    );
}

/// The number 20 has 627 partitions, and in 64 of them all the parts differ.
#[test]
fn sums_take_each_number_once_or_again() {
    let once = program("combination_sum2");
    let of_eight = "[[1, 1, 6], [1, 2, 5], [1, 7], [2, 6]]";
    assert_gives(
        &once,
        &[
            ("combination_sum2(vec![10, 1, 2, 7, 6, 1, 5], 8)", of_eight),
            ("combination_sum2(vec![2, 5, 2, 1, 2], 5)", "[[1, 2, 2], [5]]"),
            ("combination_sum2((1..=20).collect(), 20).len()", "64"),
        ],
    );
    let [name, new, old, ..] = quotes_on("Combination Sum")[..] else { panic!("it has others") };
    assert_gives(
        &edited(&edited(&once, "combination_sum2", name), old, new),
        &[
            ("combination_sum(vec![2, 3, 6, 7], 7)", "[[2, 2, 3], [7]]"),
            ("combination_sum(vec![2, 3, 5], 8)", "[[2, 2, 2, 2], [2, 3, 3], [3, 5]]"),
            ("combination_sum(vec![2], 1)", "[]"),
            ("combination_sum((1..=20).collect(), 20).len()", "627"),
        ],
    );
}

#[test]
fn marks_give_every_order_and_with_one_change_the_queens() {
    let orders = "[[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]";
    let examples = [("permute(vec![1, 2, 3])", orders), ("permute(vec![1])", "[[1]]")];
    assert_gives(&program("permute"), &examples);
    let boards = r#"[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]"#;
    let examples = [("solve_n_queens(4)", boards), ("solve_n_queens(1)", r#"[["Q"]]"#)];
    assert_gives(&program("solve_n_queens"), &examples);

    let of_eight = |name, call| values_and_calls(&program(name), &[call]).remove(0);
    let (all, calls_for_all) = of_eight("permute", "permute((0..8).collect()).len()");
    let (safe, calls_for_safe) = of_eight("solve_n_queens", "solve_n_queens(8).len()");
    assert_eq!([all, safe], ["40320", "92"]);
    assert!(calls_for_all < 3 * 40320);
    let [all, safe] = [calls_for_all, calls_for_safe].map(with_commas);
    assert_says(&format!("for eight queens from {all} to {safe}"));
}

/// Any of the nine gaps between ten equal letters may be cut, and three can be chosen in 84 ways.
#[test]
fn pieces_are_cut_in_every_way() {
    let of_ten = r#"partition("a".repeat(10)).len()"#;
    let example = (r#"partition("aab".into())"#, r#"[["a", "a", "b"], ["aa", "b"]]"#);
    assert_gives(&program("partition"), &[example, (of_ten, "512")]);

    let at_the_fourth = "if chosen.len() == 4 { if start < text.len() { return; }";
    let in_four = edited(&program("partition"), "if start == text.len() {", at_the_fourth);
    assert_gives(&in_four, &[(of_ten, "84")]);
}

/// The counts of parentheses are the Catalan numbers.
#[test]
fn places_give_the_letters_of_a_phone_and_with_one_change_the_parentheses() {
    let letters = r#"["ad", "ae", "af", "bd", "be", "bf", "cd", "ce", "cf"]"#;
    assert_gives(
        &program("letter_combinations"),
        &[
            (r#"letter_combinations("23".into())"#, letters),
            (r#"letter_combinations("".into())"#, "[]"),
            (r#"letter_combinations("9".into())"#, r#"["w", "x", "y", "z"]"#),
        ],
    );
    assert_gives(
        &program("generate_parenthesis"),
        &[
            ("generate_parenthesis(3)", r#"["((()))", "(()())", "(())()", "()(())", "()()()"]"#),
            ("generate_parenthesis(1)", r#"["()"]"#),
            ("generate_parenthesis(8).len()", "1430"),
        ],
    );
}

#[test]
fn a_path_stays_on_the_grid_takes_no_cell_twice_and_frees_those_of_a_failure() {
    let search = |rows: &str, word: &str| {
        let grid = format!("{rows:?}.split(' ').map(|row| row.chars().collect()).collect()");
        format!("exist({grid}, {word:?}.into())")
    };
    let example = "ABCE SFCS ADEE";
    assert_gives(
        &program("exist"),
        &[
            (&search(example, "ABCCED"), "true"),
            (&search(example, "SEE"), "true"),
            (&search(example, "ABCB"), "false"),
            (&search(example, "AE"), "false"),
            (&search("A", "A"), "true"),
            (&search("BAA", "AAB"), "true"),
        ],
    );
}
