//! A blank row or column at the edge can give a text two readings, which no guess may settle.

use super::{assert_reads, example, read_on, refusal_of, rows, sheet};
use crate::support::assert_mentions;
use std::slice;
use sudoku_solver::common::board::{Board, board_of};
use sudoku_solver::common::{known, random::Random};

/// Each `r` stands for the puzzle's next row, a `.` for an empty row and an `h` for a header.
const FRAMINGS: [&str; 11] = [
    "rrrrrrrrr",
    ".rrrrrrrrr",
    "rrrrrrrrr.",
    ".rrrrrrrrr.",
    "hrrrrrrrrr",
    "hrrrrrrrrr.",
    "rrr.rrr.rrr",
    ".rrr.rrr.rrr.",
    "hrrr.rrr.rrr",
    "rrr..rrr..rrr",
    "r.r.r.r.r.r.r.r.r.",
];

fn framed(puzzle: &Board, framing: &str) -> Board {
    let mut rows = puzzle.iter().cloned();
    let row_for = |symbol| match symbol {
        'r' => rows.next().unwrap(),
        'h' => Vec::from_iter('1'..='9'),
        _ => vec!['.'; 9],
    };
    framing.chars().map(row_for).collect()
}

fn turned(board: &Board) -> Board {
    (0..9).map(|column| board.iter().map(|row| row[column]).collect()).collect()
}

fn dashes(board: &Board) -> String {
    rows(board, ["", "", "\n"]).replace('.', "-")
}

fn table(board: &Board, rule: &str) -> String {
    let rows = rows(board, ["| ", " | ", " |\n"]).replace('.', "-");
    rows.replacen('\n', &format!("\n{}|\n", rule.repeat(9)), 1)
}

#[test]
fn no_framing_of_a_puzzle_with_blank_rows_gives_another_board() {
    let mut random = Random(44);
    let mut with_a_blank_edge = 0;
    for _ in 0..400 {
        let name = random.pick(&["leetcode-reported-7", "against-brute-force", "inkala-2012"]);
        let puzzle = random.shuffle()(&known::puzzle(name));
        let is_blank = |row: usize| puzzle[row] == ['.'; 9];
        let blank_rows = (0..9).filter(|&row| is_blank(row)).count();
        with_a_blank_edge += usize::from(is_blank(0) || is_blank(8));
        for framing in FRAMINGS {
            let board = framed(&puzzle, framing);
            for (text, meant) in [
                (sheet(&board), puzzle.clone()),
                (sheet(&turned(&board)), turned(&puzzle)),
                (dashes(&board), puzzle.clone()),
                (table(&board, "|---"), puzzle.clone()),
            ] {
                let (boards, causes) = read_on(&text);
                // With two blank rows, a margin can make a second proper puzzle.
                let has_one_reading = !framing.contains('.')
                    || !framing.contains("r.r") && !framing.contains("..") && blank_rows < 2;
                assert!(boards == [meant] || boards.is_empty() && !causes.is_empty(), "{text}");
                assert!(!has_one_reading || boards.len() == 1, "{text}{causes:?}");
            }
        }
    }
    assert!(with_a_blank_edge > 40, "only {with_a_blank_edge} boards put this to the test");
}

#[test]
fn two_proper_readings_are_refused_with_what_is_in_doubt_and_how_to_settle_it() {
    let puzzle = known::puzzle("leetcode-reported-7");
    let ruled = framed(&puzzle, "rrr.rrr.rrr");
    for (text, doubt) in [
        (dashes(&ruled), "the rows at lines 1, 4, 8, 11 may or may not belong to it"),
        (sheet(&turned(&ruled)), "columns 1, 4, 8, 11 may or may not belong to it"),
    ] {
        assert_mentions(&refusal_of(&text), doubt);
        assert_mentions(&refusal_of(&text), "not part of it, and write 0 in its blank cells");
    }
    let with_zeros = rows(&puzzle, ["", ",", "\n"]).replace('.', "0");
    assert_reads(&(with_zeros + ",,,,,,,,\n,,,,,,,,\n"), &[puzzle]);
}

#[test]
fn a_saved_sheet_with_blank_edges_is_read_above_a_margin_since_just_one_reading_is_proper() {
    let text = format!("{},,,,,,,,\n,,,,,,,,\n", include_str!("../inputs/spreadsheet.csv"));
    assert_reads(&text, &[known::puzzle("leetcode-reported-7")]);
}

#[test]
fn empty_rows_between_filled_bands_are_refused() {
    let unclear = "line 1 begins 11 rows, and the empty ones make it unclear which nine are the";
    assert_mentions(&refusal_of(&sheet(&framed(&example(), "rrr.rrr.rrr"))), unclear);
}

#[test]
fn readings_of_which_none_is_proper_are_refused() {
    let between_margins = sheet(&framed(&board_of(".........1"), ".rrrrrrrrr"));
    assert_mentions(&refusal_of(&between_margins), "the rows at lines 1, 10 may or may not");

    let mut board = example();
    board.iter_mut().for_each(|row| row[0] = '.');
    let text = rows(&board, ["", ",", ",\n"]).replace('.', "");
    assert_mentions(&refusal_of(&text), "columns 1, 10 may or may not");
}

#[test]
fn a_first_row_of_one_to_nine_is_no_header_if_only_it_makes_a_proper_puzzle() {
    let mut board = known::solution("leetcode-reported-8");
    board[4] = vec!['.'; 9];
    assert_eq!(String::from_iter(&board[0]), "123456789");
    assert_reads(&sheet(&framed(&board, "rrrrrrrrr.")), slice::from_ref(&board));
}

#[test]
fn a_tables_rule_of_single_dashes_does_not_stand_in_for_a_blank_last_row() {
    let mut puzzle = known::solution("leetcode-example");
    (puzzle[0][0], puzzle[8]) = ('.', vec!['.'; 9]);
    assert_mentions(&refusal_of(&table(&puzzle, "|-")), "the rows at lines 2, 10 may or may not");
}

#[test]
fn a_margin_does_not_stand_in_for_a_last_row_that_is_damaged() {
    for framing in [".rrrrrrrr", "hrrrrrrrr"] {
        for last_row in [",,,,8,,,7,?", ",,,,8,,,7,9 <- done", "xxxx8xx79 <- done"] {
            let (boards, causes) = read_on(&(sheet(&framed(&example(), framing)) + last_row));
            assert!(boards.is_empty() && causes[0].starts_with("line 10 "), "{causes:?}");
        }
    }
}

#[test]
fn a_margin_does_not_stand_in_for_a_first_row_with_a_remark() {
    let text = sheet(&framed(&example(), "rrrrrrrrr.")).replacen('\n', " <- easy\n", 1);
    assert_mentions(&refusal_of(&text), "line 1 holds easy");
}

#[test]
fn a_header_is_left_out_above_a_board_that_is_no_proper_puzzle() {
    let sparse = board_of("..1");
    assert_reads(&sheet(&framed(&sparse, "hrrrrrrrrr")), &[sparse]);
    assert_reads(&sheet(&framed(&board_of(""), "hrrrrrrrrr")), &[board_of("")]);
    let counting = board_of(&"123456789".repeat(9));
    assert_reads(&sheet(&counting).repeat(2), &[counting.clone(), counting]);
}

/// A proper puzzle whose first row is blank, and no other.
fn with_a_blank_top() -> Board {
    known::puzzle("against-brute-force")
}

fn with_a_blank_bottom() -> Board {
    with_a_blank_top().into_iter().rev().collect()
}

#[test]
fn a_blank_last_row_or_column_that_a_spreadsheet_did_not_save_is_supplied() {
    let puzzle = with_a_blank_bottom();
    for framing in [".rrrrrrrr", "hrrrrrrrr", "..rrrrrrrr"] {
        let text = format!("Sunday,,,,,,,,\n{}", sheet(&framed(&puzzle, framing)));
        assert_reads(&text, slice::from_ref(&puzzle));
        assert_reads(&sheet(&turned(&framed(&puzzle, framing))), &[turned(&puzzle)]);
    }
    // With the first row of each band blank, the rows are proper both as written and a row higher.
    let mut as_written = known::puzzle("leetcode-reported-7");
    as_written.swap(3, 4);
    as_written.swap(6, 8);
    assert_reads(&sheet(&as_written), &[as_written]);
}

#[test]
fn a_footer_that_only_counts_is_left_out() {
    let puzzle = with_a_blank_top();
    assert_reads(&sheet(&framed(&puzzle, "rrrrrrrrrh")), &[puzzle]);
}

#[test]
fn spreadsheets_may_touch_with_a_margin_above_each_however_long_the_list_is() {
    let boards = [with_a_blank_top(), known::clashing(), with_a_blank_bottom(), example()];
    for (framing, copies) in [("hrrrrrrrrr", 1), ("hrrrrrrrrr", 1000), (".rrrrrrrrr", 1000)] {
        let text: String = boards.iter().map(|board| sheet(&framed(board, framing))).collect();
        assert_reads(&text.repeat(copies), &vec![boards.clone(); copies].concat());
    }
    // Under one header, the rows that the reader holds at a time end in the middle of a board.
    let list = format!("1,2,3,4,5,6,7,8,9\n{}", sheet(&known::clashing()).repeat(2500));
    assert_reads(&list, &vec![known::clashing(); 2500]);
}
