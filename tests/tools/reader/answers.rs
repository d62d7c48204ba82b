//! Which boards are left out among the answers and prints, and the note that says so.

use super::{assert_reads, bare, example, other, read_with_note};
use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::{Board, board_of};
use sudoku_solver::common::{format, known};

const LABELS: [&str; 9] = [
    "Expected Output:",
    "Solution to puzzle 1",
    "Actual result:",
    "✔ Output (0 ms):",
    "期望结果:",
    "\"solution\":",
    "expectedOutput =",
    "[State]",
    "Stdout",
];

fn solution() -> Board {
    known::solution("leetcode-example")
}

fn note_on(text: &str) -> Option<String> {
    read_with_note(text).expect(text).1
}

#[test]
fn a_labelled_board_that_agrees_with_the_puzzle_is_left_out_in_every_form() {
    let puzzle = format::line(&example());
    let note = "left out 1 board among the answers and prints, at line 3";
    for label in LABELS {
        for form in [format::line, format::grid, format::json] {
            for answer in [known::clashing(), example(), board_of(""), solution()] {
                let text = format!("{puzzle}\n{label}\n{}\n\n{}", form(&answer), form(&other()));
                assert_reads(&text, &[example(), other()]);
                assert_eq!(note_on(&text).unwrap(), note);
                // With no puzzle before it, it is no answer.
                assert_reads(&format!("{label}\n{}", form(&answer)), &[answer]);
            }
        }
    }
}

#[test]
fn a_board_with_blanks_that_disagrees_is_a_puzzle_whatever_its_label() {
    for label in LABELS {
        for form in [format::line, format::grid, format::json] {
            let text = format!("{}\n{label}\n{}", form(&example()), form(&other()));
            assert_eq!(read_with_note(&text), Ok((vec![example(), other()], None)), "{text}");
        }
    }
}

#[test]
fn two_sparse_puzzles_do_not_agree_by_chance() {
    let digits = "12345678945678912";
    let (top, bottom) = (board_of(digits), board_of(&format!("{digits:.>81}")));
    assert_reads(&format!("{}Solution:\n\n{}", bare(&top), bare(&bottom)), &[top, bottom]);
}

#[test]
fn a_full_board_that_disagrees_is_left_out_only_under_a_plain_label() {
    let full = known::solution("inkala-2012");
    let text = |title: &str| format!("{}{title}\n{}", bare(&example()), bare(&full));
    assert_reads(&text("Output"), &[example()]);
    assert_reads(&text("Puzzle with one solution"), &[example(), full.clone()]);
}

#[test]
fn labels_are_whole_words_and_a_comment_is_no_label() {
    let text = |title: &str| format!("{}{title}\n{}", bare(&example()), bare(&solution()));
    for title in ["I forgot this one", "Resolution", "Wanted", "# Solution 2", "// expected"] {
        assert_reads(&text(title), &[example(), solution()]);
    }
    assert_reads(&text("## Solution"), &[example()]);
}

#[test]
fn one_record_is_no_answer_to_another() {
    for board in [format!("\"{}\"", format::line(&example())), format::json(&example())] {
        let record = format!("{{\"output\": {board}}}");
        assert_reads(&format!("{record}\n{record}"), &[example(), example()]);
        assert_reads(&format!("[{record}, {record}]"), &[example(), example()]);
        assert_reads(&format!("{{\"input\": {board}, \"output\": {board}}}"), &[example()]);
    }
}

#[test]
fn a_label_is_used_up_by_an_answer_of_nine_rows() {
    let (puzzle, answer) = (bare(&example()), bare(&solution()));
    let text = format!("{puzzle}Solution:\n{answer}{}", format::json(&example()));
    assert_reads(&text, &[example(), example()]);
}

#[test]
fn a_program_may_print_titles_and_tables() {
    let [puzzle, answer] = [example(), solution()].map(|board| bare(&board));
    let flags = puzzle.replace(|symbol: char| symbol.is_ascii_digit(), "1").replace('.', "0");
    let prints = format!("Input:\n{puzzle}Solution:\n{answer}Given:\n{flags}");
    let text = format!("{puzzle}Stdout\n{prints}Output\n{answer}");
    assert_reads(&text, &[example()]);
    assert_eq!(
        note_on(&text).unwrap(),
        "left out 4 boards among the answers and prints, at lines 12, 22, 32, 42"
    );
}

#[test]
fn prints_end_at_a_new_input_after_an_empty_line() {
    let puzzle = format::line(&example());
    for heading in ["Last Executed Input", "board ="] {
        let text = format!("{puzzle}\nStdout\nhello\n\n{heading}\n{puzzle}");
        assert_reads(&text, &[example(), example()]);
    }
}

#[test]
fn the_note_counts_every_board_and_stays_short() {
    let pair = format!("{},{}\n", format::line(&example()), format::line(&solution()));
    let note = "left out 7 boards among the answers and prints, within lines 1, 2, 3, 4, 5 to 7";
    assert_eq!(note_on(&pair.repeat(7)).unwrap(), note);
}

#[test]
fn unreadable_cells_in_an_answer_or_a_print_are_reported_and_not_refused() {
    let puzzle = format::json(&example());
    for label in ["Output", "Stdout"] {
        let text = format!("{puzzle}\n{label}\n{}\n{}", puzzle.replace('.', "?"), bare(&other()));
        assert_reads(&text, &[example(), other()]);
        assert_mentions(&note_on(&text).unwrap(), "text at line 3 was taken for notes");
    }
}

#[test]
fn a_title_that_only_mentions_an_answer_loses_no_puzzle() {
    let (puzzle, answer) = (format::json(&example()), format::json(&solution()));
    for title in [
        "Wrong Answer",
        "No solution:",
        "Solutions: 1",
        "Solution: ?",
        "Your answer?",
        "puzzle,solution",
        "\"solution\": \"\"",
    ] {
        assert_reads(&format!("{puzzle}\n{title}\n{puzzle}"), &[example(), example()]);
        assert_reads(&format!("{puzzle}\n{title}\n{answer}"), &[example()]);
    }
}

#[test]
fn a_whole_page_gives_its_puzzle_and_not_its_answers() {
    let [puzzle, wrong, right] =
        [example(), known::clashing(), solution()].map(|board| format::json(&board));
    for page in [
        format!(
            "Wrong Answer\n6 / 7 testcases passed\nRuntime: 0 ms\nCase 1\nInput\nboard =\n{puzzle}\n\
             Use Testcase\nStdout\n0 2\n{wrong}\n[[5,3\nOutput\n{wrong}\nExpected\n{right}\n"
        ),
        format!(
            "解答错误\n通过测试用例：\n6 / 7\n提交于 2026.12.25 15:33\n输入\nboard =\n{puzzle}\n\
             输出\n{wrong}\n预期结果\n{right}\n"
        ),
        format!(
            "Input\n{puzzle}\nStdout\nboard = {wrong}\n\n{wrong}\nOutput\n[[\"\\u0001\"],[]]\n"
        ),
        format!("Runtime Error\nthe index is {}\nInput\n{puzzle}\nStdout\n{wrong}\n", u64::MAX),
        format!("{{\"puzzle\": {puzzle}, \"level\": 1, \"solution\": {right}}}"),
        format!(
            "37. Sudoku Solver\nThe digits 1-9 fill 9 3x3 boxes; '.' is empty.\nExample 1:\n\
             Input: board = {puzzle}\n**Output:** {right}\nConstraints:\nboard[i].length == 9\n\
             board[i][j] is a digit or '.'.\n"
        ),
        format!("{},{}", format::line(&example()), format::line(&solution())),
    ] {
        assert_reads(&page, &[example()]);
        assert_reads(&format!("{page}\n{page}"), &[example(), example()]);
    }
}
