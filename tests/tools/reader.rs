//! The reader's rules, and its promise never to misread in silence.

use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use std::slice;
use sudoku_solver::tools::board::{Board, first_clash};
use sudoku_solver::tools::known;
use sudoku_solver::tools::random::Random;
use sudoku_solver::tools::{format, reader};

fn read(text: &str) -> Result<Vec<Board>, String> {
    reader::read(text.as_bytes()).map(|puzzle| Ok(puzzle?.board)).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[Board]) {
    let lines = |boards: &[Board]| boards.iter().map(format::line).collect::<Vec<_>>();
    assert_eq!(read(text).map(|boards| lines(&boards)), Ok(lines(expected)), "{text}");
}

fn example() -> Board {
    known::puzzle("leetcode-example")
}

/// Each row is `before`, its cells joined by `between`, and `after`.
fn rows(board: &[Vec<char>], [before, between, after]: [&str; 3]) -> String {
    let cells = |row: &Vec<char>| row.iter().map(char::to_string).collect::<Vec<_>>().join(between);
    board.iter().map(|row| format!("{before}{}{after}", cells(row))).collect()
}

fn bare(board: &[Vec<char>]) -> String {
    rows(board, ["", "", "\n"])
}

const FORMS: &[fn(&Board) -> String] = &[
    format::line,
    format::json,
    format::grid,
    |b| bare(b),
    |b| format!("No. #12: {} ED=7.2/1.2/1.2 # hard", format::line(b).replace('.', "0")),
    |b| format!("Sudoku of 25.12.2026\n{}", rows(b, ["  ", " ", "\n"]).replace('.', "_")),
    |b| format!("2026-12-25\n{}", rows(b, ["", "", "\n\n"])),
    |b| format!("7.\n{}\n{}\n{}", bare(&b[..3]), bare(&b[3..6]), bare(&b[6..])),
    |b| format!("[Puzzle]\n{}", rows(b, ["| ", " | ", " |\n+---+---+\n"])),
    |b| rows(b, ["", "", " "]),
    |b| rows(b, ["", ",", "\n"]).replace('.', ""),
    |b| format!("Puzzle 1;;;;;;;;\n{}", rows(b, ["\"", "\";\"", "\"\n"]).replace('.', "")),
    |b| rows(b, ["", "\t", "\n"]).replace('.', ""),
    |b| rows(b, ["", ".0,", ".0\n"]).replace("..0", ""),
    |b| rows(b, ["", ", ", ",\n"]).replace('.', "0"),
    |b| {
        format!(
            "int board[9][9] = {{\n{}}};",
            rows(b, ["{", ",", "}, // row 1\n"]).replace('.', "0")
        )
    },
    |b| format!("let b: [[u8; 9]; 9] = [\n{}];", rows(b, ["[\n  '", "', '", "',\n],\n"])),
    |b| format!("{{\"id\": 7, \"board\": [\n{}]}}", rows(b, ["[\n\"", "\",\n\"", "\"\n],\n"])),
    |b| format!("board = [\n{}]", rows(b, ["  \"", "", "\",\n"])),
    |b| format!("#2 {}", format::line(b)),
    |b| format!("第1题\n14.03.2025\n{}", rows(b, ["> ", " ", "\n"])),
    |b| format!("{{\n{}}};", rows(b, ["\"", "", "\".chars().collect(),\n"])),
    |b| format!("arrayOf(\n{})", rows(b, ["charArrayOf('", "', '", "'),\n"])),
    |b| format!("array([{}])", rows(b, ["[", " ", "]\n"]).replace('.', "0")),
    |b| format!("[{}]", rows(b, ["", ",", ","]).replace('.', "0")),
    |b| format::json(b).replace("\",\"5", "\",\n\"5"),
    |b| format!("[\n{}]", rows(b, ["", ",\n", ",\n"]).replace('.', "0")),
    |b| format!("550e8400-e29b-41d4-a716-446655440000,{}", format::line(b)),
    |b| format!("Puzzle #2: {}", format::json(b)),
    |b| format!("{{\"from\": \"https://example.com #2\", \"board\": {}}}", format::json(b)),
    |b| format!("Evil Puzzle 1,234,567,890\n12345\n{}", bare(b)),
    |b| format::json(b).replace("\".\"", "null"),
    |b| format::json(b).replace('.', "").replace('"', "'"),
    |b| bare(b).replace('.', "x"),
];

#[test]
fn boards_written_in_any_forms_read_back_the_same() {
    let mut random = Random(8);
    for _ in 0..1000 {
        let boards = [(); 3].map(|()| random.puzzle(0..82));
        let texts = boards.each_ref().map(|board| random.pick(FORMS)(board) + "\n");
        let text = random.pick(&["", "\u{feff}", "\n\n"]).to_string() + &texts.join("\n");
        let text = text.replace('\n', random.pick(&["\n", "\r\n", " \n", "\r"]));
        assert_reads(&text, &boards);
    }
}

#[test]
fn random_damage_never_panics_and_never_yields_a_malformed_board() {
    let (mut random, debris) =
        (Random(9), "05.-_#/,;|\"[]{}\n\r\t \0Ox５─é".chars().collect::<Vec<_>>());
    for _ in 0..10_000 {
        let mut text: Vec<char> = random.pick(FORMS)(&example()).chars().collect();
        for _ in 0..=random.below(4) {
            let at = random.below(text.len());
            text.splice(
                at..at + random.below(2),
                (0..random.below(3)).map(|_| random.pick(&debris)),
            );
        }
        for board in read(&String::from_iter(text)).unwrap_or_default() {
            assert_eq!(board.iter().map(Vec::len).collect::<Vec<_>>(), [9; 9]);
            assert!(board.concat().iter().all(|cell| matches!(cell, '.' | '1'..='9')));
        }
    }
}

#[test]
fn a_board_with_a_cell_or_row_lost_added_or_mistyped_is_refused_even_in_a_list() {
    let mut random = Random(10);
    for _ in 0..5000 {
        let mut board = random.puzzle(17..60);
        let (row, column) = (random.below(9), random.below(9));
        let form = random.pick(FORMS);
        let has_blank_edge = [0, 8].iter().any(|&row| board[row] == ['.'; 9]);
        // The grid printer takes nothing but 9 by 9.
        match random.below(if form(&board) == format::grid(&board) { 1 } else { 5 }) {
            0 => board[row][column] = random.pick(&['O', 'X', '-', '?', '５']),
            1 => drop(board[row].remove(column)),
            2 => board[row].insert(column, '5'),
            3 => drop(board.remove(row)),
            _ => board.insert(row, board[row].clone()),
        }
        let text = format!("{0}\n{1}\n\n{0}\n", bare(&example()), form(&board));
        if let Ok(boards) = read(&text) {
            // The one case that cannot be told apart: a spreadsheet with a row too many, whose
            // blank first or last row passes for an empty one beside the board.
            assert!(board.len() == 10 && has_blank_edge, "{text}");
            assert!(board[row] == ['.'; 9] || first_clash(&boards[1]).is_some(), "{text}");
        }
    }
}

#[test]
fn rows_are_never_joined_across_boards() {
    let board = example();
    let (eight, ten) = (&board[..8], &[&board[..], &board[..1]].concat());
    for between in ["\n", "Grid 02\n", "# next\n", "---\n", "2\n"] {
        assert!(read(&[bare(eight), bare(ten)].join(between)).is_err(), "{between}");
    }
    let other = known::puzzle("inkala-2012");
    assert!(read(&[bare(&board[..5]), bare(&other[..4])].join("\n")).is_err());
    assert!(read(&[bare(&board[..5]), bare(&board[5..])].join("# Puzzle 2\n")).is_err());
    let arrays = format::json(&eight.to_vec()) + &format::json(ten);
    assert_mentions(&read(&arrays).unwrap_err(), "ends after 8 rows");

    let touching = bare(eight) + &bare(&board);
    let first = reader::read(touching.as_bytes()).next().unwrap();
    assert_mentions(&first.err().unwrap(), "ends after 17 rows");
    assert_eq!(read(&bare(&board).repeat(1100)), Ok(vec![board; 1100]));
}

#[test]
fn a_stray_gap_is_forgiven_only_in_a_board_that_stands_alone() {
    let (whole, split) = (bare(&example()), bare(&example()[..4]) + " \n" + &bare(&example()[4..]));
    assert_reads(&format!("{split}\nGrid 02\n{whole}"), &[example(), example()]);
    for text in [format!("{split}\n{whole}"), format!("{whole}\n{split}")] {
        assert_mentions(&read(&text).unwrap_err(), "ends after 4 rows, not 9");
    }
}

#[test]
fn a_spreadsheet_may_have_a_margin_on_one_side() {
    let sheet =
        |board: &Board, [left, right]: [&str; 2]| rows(board, [left, ",", right]).replace('.', "");
    let mut board = example();
    assert_reads(&sheet(&board, [",", "\n"]), &[example()]);
    assert_reads(&sheet(&board, ["", ",\n"]), &[example()]);
    board.iter_mut().for_each(|row| row[0] = '.');
    assert_mentions(&read(&sheet(&board, ["", ",\n"])).unwrap_err(), "line 1 has 10 cells");
}

#[test]
fn empty_rows_and_columns_around_a_board_are_left_out() {
    let sheet = |board: &Board| rows(board, [",,", ",", ",\n"]).replace('.', "");
    let (other, empty) = (known::puzzle("inkala-2012"), ",,,,,,,,,,,\n");
    let text = [empty, &sheet(&example()), empty, empty, &sheet(&other), &empty.repeat(20_000)];
    assert_reads(&text.concat(), &[example(), other]);

    // This board's own first and last rows are blank, so nothing says where it begins.
    let unclear = sheet(&known::puzzle("leetcode-reported-7")) + empty;
    assert_mentions(&read(&unclear).unwrap_err(), "ends after 10 rows");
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
                assert_mentions(&read(&text.replacen('.', blank, 1)).unwrap_err(), "other blanks");
            }
        }
    }
}

#[test]
fn a_refusal_says_what_was_found_quotes_it_and_says_what_is_accepted() {
    let line = format::line(&example());
    let sixteen = (1..=16).map(|n| format!("{n} ")).collect::<String>();
    for (text, cause) in [
        (format::grid(&example()).replace('.', " "), "line 6 has 4 cells: `4     | 8   3 |     1`"),
        (sixteen, "has 23 cells: `1 2 3"),
        ("1.AB..F.C....9..\n".into(), "holds 1.AB..F.C....9.., which is not a cell"),
        (format!("{} {}", &line[..80], &line[80..]), "has 80 cells"),
        (rows(&example(), ["", " ", "\n"]).replace("6 . . 1", "6 .|. 1"), "in uneven groups"),
        (format!("{line} {}", &line[..80]), "has 80 cells"),
        (format!("Hard {}", &line[..80]), "has 80 cells"),
        (format!("#{}", line[1..].replace('.', "#")), "holds '#'"),
        (rows(&example(), ["Row: ", " ", "\n"]), "holds Row, which is not a cell"),
        (bare(&example()).replace('.', "0").replace("800060003", "80006003"), "line 4 has 8 cells"),
        ("[5,3,1,2,7,4,6,8,]".into(), "has 8 cells"),
        (",NaN,,,1,,,3,".into(), "holds NaN"),
        ("[5,3,0,0,7,0,0,0,0,\n0]".into(), "line 2 has 1 cell"),
        (",#REF!,,,1,,,3,".into(), "holds #REF"),
        ("5,3,,,7,,,".into(), "has 8 cells"),
        ("5.0,3.0,,,70.,,,,\n".repeat(9), "`5.0,3.0,,,70.,,,,`"),
    ] {
        let refusal = read(&text).expect_err(&text);
        assert_mentions(&refusal, cause);
        assert_mentions(&refusal, "A board is 9 rows of 9 cells");
    }
}

#[test]
fn a_board_in_a_form_that_is_not_read_is_refused_and_not_skipped() {
    let (line, sparse) = (format::line(&example()), known::puzzle("seventeen-givens"));
    for text in [
        rows(&sparse, ["", " ", "\n"]).replace('.', "nan"),
        rows(&sparse, ["", ",", "\n"]).replace('.', "NA"),
        rows(&sparse, ["Row: ", "", "\n"]).replace('.', "0"),
        bare(&sparse).replace('.', " "),
        bare(&sparse).replace('.', "?"),
        format::line(&sparse).replace('.', "?"),
        format!("Hard {}", format::line(&sparse).replace('.', " ")),
        format!("{}|{}", &line[..10], &line[10..]),
        format!("Stdout\nhello\n\n{line}"),
        "Output\n[[5,3".into(),
    ] {
        assert!(read(&format!("{line}\n\n{text}")).is_err(), "{text}");
    }
}

#[test]
fn a_board_under_a_label_that_names_an_answer_is_skipped_in_every_form() {
    let (puzzle, next) = (format::line(&example()), known::puzzle("inkala-2012"));
    let labels = [
        "Expected Output:",
        "## Solution",
        "Actual result:",
        "✔ Output (0 ms):",
        "期望结果:",
        "\"solution\":",
        "[State]",
    ];
    for label in labels {
        for form in [format::line, format::grid, format::json] {
            let answer = form(&known::clashing());
            let text = format!("{puzzle}\n{label}\n{answer}\n\n{}", form(&next));
            assert_reads(&text, &[example(), next.clone()]);
            // With no puzzle before it, it is no answer.
            assert_reads(&format!("{label}\n{answer}"), &[known::clashing()]);
        }
    }
}

#[test]
fn a_title_that_only_mentions_an_answer_loses_no_puzzle() {
    let (puzzle, solution) = (format::json(&example()), known::solution("leetcode-example"));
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
        assert_reads(&format!("{puzzle}\n{title}\n{}", format::json(&solution)), &[example()]);
    }
}

#[test]
fn a_whole_page_gives_its_puzzle_and_not_its_answers() {
    let [puzzle, wrong, right] =
        [example(), known::clashing(), known::solution("leetcode-example")]
            .map(|board| format::json(&board));
    for page in [
        format!(
            "Wrong Answer\n6 / 7 testcases passed\nRuntime: 0 ms\nCase 1\nInput\nboard =\n{puzzle}\n\
             Use Testcase\nStdout\n0 2\n{wrong}\nOutput\n{wrong}\nExpected\n{right}\n"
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
        format!(
            "{},{}",
            format::line(&example()),
            format::line(&known::solution("leetcode-example"))
        ),
    ] {
        assert_reads(&page, &[example()]);
        assert_reads(&format!("{page}\n{page}"), &[example(), example()]);
    }
}

#[test]
fn a_list_in_brackets_may_be_longer_than_the_limit_on_one_board() {
    for item in [format!("\"{}\",\n", format::line(&example())), format::json(&example()) + ",\n"] {
        let count = 1_100_000 / item.len();
        assert_eq!(read(&format!("[\n{}]", item.repeat(count))).map(|all| all.len()), Ok(count));
    }
}
