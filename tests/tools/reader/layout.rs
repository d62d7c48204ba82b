//! How rows make boards: gaps, margins, headers and the spellings of a blank.

use super::{assert_reads, bare, example, markdown_table, other, read, refusal_of, rows, sheet};
use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use std::io::{self, BufReader, Read};
use std::slice;
use sudoku_solver::common::{board::Board, format, known};
use sudoku_solver::tools::reader;

const EMPTY_ROW: &str = ",,,,,,,,\n";

#[test]
fn rows_are_never_joined_across_boards() {
    let board = example();
    let (eight, ten) = (&board[..8], &[&board[..], &board[..1]].concat());
    for between in ["\n", "Grid 02\n", "# next\n", "---\n", "2\n"] {
        assert!(read(&[bare(eight), bare(ten)].join(between)).is_err(), "{between}");
    }
    assert!(read(&[bare(&board[..5]), bare(&other()[..4])].join("\n")).is_err());
    assert!(read(&[bare(&board[..5]), bare(&board[5..])].join("# Puzzle 2\n")).is_err());
    let arrays = format::json(&eight.to_vec()) + &format::json(ten);
    assert_mentions(&refusal_of(&arrays), "ends after 8 rows");

    let touching = bare(eight) + &bare(&board);
    let first = reader::read(touching.as_bytes()).next().unwrap();
    let too_few = "line 8 has the last row, so the board ends after 8 rows";
    assert_mentions(&first.err().unwrap().to_string(), too_few);
    assert_eq!(read(&bare(&board).repeat(1100)), Ok(vec![board; 1100]));
}

#[test]
fn a_stray_gap_is_forgiven_only_in_a_board_without_a_clash() {
    let split = |board: Board| bare(&board[..4]) + " \n" + &bare(&board[4..]);
    let (whole, sound, clashing) = (bare(&other()), split(example()), split(known::clashing()));
    for between in ["\n", "\nGrid 02\n"] {
        assert_reads(&format!("{sound}{between}{whole}"), &[example(), other()]);
        assert_reads(&format!("{whole}{between}{sound}"), &[other(), example()]);
        let refusal = refusal_of(&format!("{whole}{between}{clashing}"));
        assert_mentions(&refusal, "ends after 4 rows, not 9");
    }
}

#[test]
fn empty_columns_beside_a_board_are_left_out_if_there_is_just_one_way() {
    for (left, right) in [(",", "\n"), ("", ",\n"), (",,", ",\n")] {
        assert_reads(&rows(&example(), [left, ",", right]).replace('.', ""), &[example()]);
    }
}

#[test]
fn any_number_of_empty_rows_around_a_board_is_left_out() {
    for count in (1..=45).chain([20_000]) {
        let (empty, gap) = (EMPTY_ROW.repeat(count), "\n".repeat(count));
        let text = [&*empty, &sheet(&example()), &empty, &sheet(&other()), &gap, &empty, &gap];
        assert_reads(&text.concat(), &[example(), other()]);
    }
}

#[test]
fn ten_filled_rows_are_too_many_whatever_lies_around_them() {
    let margin = EMPTY_ROW.repeat(2);
    let ten = [&*margin, &sheet(&example()[..5]), &sheet(&other()[..5]), &margin].concat();
    let too_many = "line 3 has the first row, but the board ends after 10 rows";
    assert_mentions(&refusal_of(&ten), too_many);
}

#[test]
fn a_header_or_margin_that_only_counts_is_left_out() {
    for name in ["leetcode-example", "leetcode-reported-7"] {
        let board = known::puzzle(name);
        for counts in ["123456789", "012345678", "ABCDEFGHI"].map(|c| Vec::from_iter(c.chars())) {
            let with_header = [vec![counts.clone()], board.clone()].concat();
            assert_reads(&rows(&with_header, ["", " ", "\n"]), slice::from_ref(&board));

            let mut with_both = with_header;
            let margin = ['.'].iter().chain(&counts);
            with_both.iter_mut().zip(margin).for_each(|(row, &count)| row.insert(0, count));
            let sheet = rows(&with_both, ["", ",", "\n"]).replace('.', "");
            assert_reads(&sheet, slice::from_ref(&board));
        }
    }
}

#[test]
fn a_board_may_keep_to_any_one_spelling_of_a_blank() {
    for board in [example(), known::puzzle("leetcode-reported-7")] {
        for blank in ["-", "*", "x", "X", "null", "None"] {
            let packed =
                [format::line(&board), bare(&board)].into_iter().filter(|_| blank.len() == 1);
            for text in packed.chain([format::grid(&board), format::json(&board)]) {
                assert_reads(&text.replace('.', blank), slice::from_ref(&board));
                assert_mentions(&refusal_of(&text.replacen('.', blank, 1)), "other blanks");
            }
        }
    }
}

#[test]
fn a_list_in_brackets_may_pass_1_mib_if_each_board_has_its_own_line() {
    for item in [format!("\"{}\",\n", format::line(&example())), format::json(&example()) + ",\n"] {
        let count = 1_100_000 / item.len();
        let list = format!("[\n{}]", item.repeat(count));
        assert_eq!(read(&list).map(|all| all.len()), Ok(count));
        let refusal = "line 1 is longer than 1 MiB; put each board on a line of its own";
        assert_eq!(read(&list.replace('\n', "")), Err(refusal.into()));
    }
}

#[test]
fn a_markdown_table_may_follow_another_board() {
    let table = markdown_table(&other());
    for before in [format::line(&example()) + "\n", bare(&example()), markdown_table(&example())] {
        for rule in ["---", "-", " :-: "] {
            let text = format!("{before}\n{table}").replace("---", rule);
            assert_reads(&text, &[example(), other()]);
        }
    }
}

#[test]
fn nine_dashes_beside_boards_with_dots_are_a_ruled_line() {
    let text = format!("---------\n{}{}---------\n", bare(&example()), bare(&other()));
    assert_reads(&text, &[example(), other()]);
}

#[test]
fn nine_dashes_are_a_rule_under_a_header_and_around_the_bands_of_a_full_board() {
    assert_reads(&format!("123456789\n---------\n{}", bare(&example())), &[example()]);
    let full = known::solution("leetcode-example");
    let bands: String = full.chunks(3).map(|band| bare(band) + "---------\n").collect();
    assert_reads(&format!("---------\n{bands}"), &[full]);
}

#[test]
fn an_array_may_have_empty_lines_inside() {
    let bands = Vec::from_iter(other().chunks(3).map(bare)).join("\n\n");
    let list = |row: &Vec<char>| format!("[\n\n{}\n\n],\n\n", format::joined(row, ",\n\n"));
    for inside in [bands, other().iter().map(list).collect()] {
        assert_reads(&format!("{}[\n{inside}]", bare(&example())), &[example(), other()]);
    }
}

#[test]
fn any_number_of_ruled_lines_may_lie_between_boards() {
    let rules = "---------\n\n".repeat(20_000);
    assert_reads(&[bare(&example()), rules, bare(&other())].concat(), &[example(), other()]);
}

/// The input fails right under the gap, so a board that waited for more would never come.
#[test]
fn a_board_is_handed_on_at_the_gap_under_it() {
    let bands = Vec::from_iter(example().chunks(3).map(bare)).join("\n");
    let spaced = rows(&example(), ["", "", "\n\n"]);
    for text in [bare(&example()) + "\n", bare(&example()) + "=====\n", bands + "\n", spaced] {
        let endless_line = BufReader::new(io::repeat(b' '));
        let first = reader::read(text.as_bytes().chain(endless_line)).next().unwrap();
        assert_eq!(first.map(|puzzle| puzzle.board), Ok(example()), "{text}");
    }
}
