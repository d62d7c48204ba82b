//! Compiles each shape of the guide's section on other problems, and runs it against known answers.

use crate::notes::{assert_says, blocks, patched, with_commas};
use crate::support::{backtracker_after, edited, quick_loop};
use pretty_assertions::assert_eq;

/// The code of a shape. One that the guide gives as a diff names the shape that it changes.
fn shape(name: &str) -> String {
    let (base, text) = block(name);
    base.map_or(text.into(), |base| patched(&shape(base), text))
}

fn block(name: &str) -> (Option<&'static str>, &'static str) {
    let mut all = blocks("pattern").into_iter();
    let block = all.find(|block| block.subject.split(' ').next() == Some(name)).expect(name);
    (block.subject.split_once(" from ").map(|(_, base)| base), block.text)
}

fn without_repeats(name: &str) -> String {
    patched(&shape(name), block("repeats").1)
}

/// What each expression comes to beside this code, and how many calls of `extend` it takes.
fn values_and_calls(code: &str, expressions: &[&str]) -> Vec<(String, usize)> {
    let signature = code.lines().find(|line| line.starts_with("fn extend(")).unwrap();
    let counted = edited(code, signature, &format!("{signature} CALLS.set(CALLS.get() + 1);"));
    let print = |expression| format!("println!(\"> {{:?}} in {{}}\", {expression}, CALLS.take());");
    let prints: String = expressions.iter().map(print).collect();
    let module = format!(
        "mod guide {{
            thread_local!(static CALLS: std::cell::Cell<usize> = 0.into());
            pub fn run() {{ {prints} }}
            {counted}
        }}"
    );
    let told = quick_loop(&(backtracker_after("guide::run();") + &module), "one-blank");
    let lines = told.passes_with(&[]).story.lines();
    let results = lines.filter_map(|line| line.strip_prefix("> ")?.split_once(" in "));
    results.map(|(value, calls)| (value.into(), calls.parse().unwrap())).collect()
}

/// Each case is an expression, and its value as `{:?}` prints it.
#[track_caller]
fn assert_gives(code: &str, cases: &[(&str, &str)]) {
    let (expressions, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    let values = values_and_calls(code, &expressions).into_iter().map(|(value, _)| value);
    assert_eq!(Vec::from_iter(values), expected);
}

#[test]
fn marks_give_every_order_and_with_one_change_the_queens() {
    let orders = "[[4, 5, 6], [4, 6, 5], [5, 4, 6], [5, 6, 4], [6, 4, 5], [6, 5, 4]]";
    assert_gives(&shape("orders"), &[("all_answers(vec![4, 5, 6])", orders)]);
    let up_to_seven = "Vec::from_iter((1..8).map(|n| all_answers((0..n).collect()).len()))";
    assert_gives(&shape("queens"), &[(up_to_seven, "[1, 0, 0, 2, 10, 4, 40]")]);

    let of_eight = "all_answers((0..8).collect()).len()";
    let (all, calls_for_all) = values_and_calls(&shape("orders"), &[of_eight]).remove(0);
    let (safe, calls_for_safe) = values_and_calls(&shape("queens"), &[of_eight]).remove(0);
    assert_eq!([all, safe], ["40320", "92"]);
    assert!(calls_for_all < 3 * 40320);
    assert_says(&format!("`{of_eight}` is 92"));
    let [safe, all] = [calls_for_safe, calls_for_all].map(with_commas);
    assert_says(&format!("it takes {safe} calls, where all the orders take {all}"));
}

#[test]
fn a_start_gives_every_selection_once() {
    let subsets = shape("subsets");
    let of_three = "[[], [1], [1, 2], [1, 2, 3], [1, 3], [2], [2, 3], [3]]";
    assert_gives(&subsets, &[("all_answers(vec![1, 2, 3])", of_three)]);
    let of_ten = "all_answers((0..10).collect()).len()";
    assert_eq!(values_and_calls(&subsets, &[of_ten]), [("1024".into(), 1024)]);

    let save = "found.push(chosen.clone());";
    let pairs = edited(&subsets, save, &format!("if chosen.len() == 2 {{ {save} return; }}"));
    assert_gives(&pairs, &[(of_ten, "45")]);
}

/// The number 20 has 627 partitions, and in 64 of them all the parts differ.
#[test]
fn sums_take_each_number_once_or_again() {
    let of_twenty = "all_answers((1..=20).collect(), 20).len()";
    assert_gives(&shape("sums"), &[(of_twenty, "64")]);
    let example = ("all_answers(vec![2, 3, 6, 7], 7)", "[[2, 2, 3], [7]]");
    assert_gives(&shape("again"), &[(of_twenty, "627"), example]);
}

#[test]
fn one_change_skips_the_repeats_in_four_shapes() {
    let input = "all_answers(vec![1, 7, 1])";
    let with_repeats = "[[], [1], [1, 7], [1, 7, 1], [1, 1], [7], [7, 1], [1]]";
    assert_gives(&shape("subsets"), &[(input, with_repeats)]);
    let subsets = "[[], [1], [1, 1], [1, 1, 7], [1, 7], [7]]";
    assert_gives(&without_repeats("subsets"), &[(input, subsets)]);

    let mississippi = ("all_answers(vec![0, 1, 2, 2, 1, 2, 2, 1, 3, 3, 1]).len()", "34650");
    let orders = (input, "[[1, 1, 7], [1, 7, 1], [7, 1, 1]]");
    assert_gives(&without_repeats("orders"), &[orders, mississippi]);

    let example = "all_answers(vec![10, 1, 2, 7, 6, 1, 5], 8)";
    assert_gives(&without_repeats("sums"), &[(example, "[[1, 1, 6], [1, 2, 5], [1, 7], [2, 6]]")]);
    assert_gives(
        &without_repeats("again"),
        &[("all_answers(vec![1, 2, 1], 3)", "[[1, 1, 1], [1, 2]]")],
    );
}

/// Any of the nine gaps between ten equal numbers may be cut, and three can be chosen in 84 ways.
#[test]
fn pieces_are_cut_in_every_way() {
    let example = ("all_answers(vec![1, 1, 2])", "[[[1], [1], [2]], [[1, 1], [2]]]");
    assert_gives(&shape("pieces"), &[example, ("all_answers(vec![7; 10]).len()", "512")]);

    let save = "found.push(chosen.clone());";
    let in_four = edited(&shape("pieces"), save, &format!("if chosen.len() == 4 {{ {save} }}"));
    let in_four = edited(&in_four, "let fits =", "let fits = chosen.len() < 4 &&");
    assert_gives(&in_four, &[("all_answers(vec![7; 10]).len()", "84")]);
}

/// The counts of parentheses are the Catalan numbers.
#[test]
fn places_give_the_letters_of_a_phone_and_with_one_change_the_parentheses() {
    let letters = r#"["ad", "ae", "af", "bd", "be", "bf", "cd", "ce", "cf"]"#;
    let cases =
        [(r#"all_answers(vec!["abc", "def"])"#, letters), ("all_answers(vec![])", r#"[""]"#)];
    assert_gives(&shape("places"), &cases);

    let counts = r#"Vec::from_iter((1..=6).map(|n| all_answers(vec!["()"; 2 * n]).len()))"#;
    let of_two = (r#"all_answers(vec!["()"; 4])"#, r#"["(())", "()()"]"#);
    assert_gives(&shape("parentheses"), &[(counts, "[1, 2, 5, 14, 42, 132]"), of_two]);
}

#[test]
fn a_path_stays_on_the_grid_takes_no_cell_twice_and_frees_those_of_a_failure() {
    let search = |rows: &str, word: &str| {
        let grid = format!("{rows:?}.split(' ').map(|row| row.chars().collect()).collect()");
        format!("has_path({grid}, {word:?})")
    };
    let example = "ABCE SFCS ADEE";
    assert_gives(
        &shape("path"),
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
