//! Seeded trials that join the forms of a board at random, and damage them.

use super::{assert_reads, bare, example, markdown_table, read, read_with_note, rows};
use crate::support::assert_mentions;
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::{Board, board_of, first_clash};
use sudoku_solver::common::format;
use sudoku_solver::common::random::Random;

pub const FORMS: &[fn(&Board) -> String] = &[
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
    |b| format!("const board = [\n{}];", rows(b, ["  \"", "", "\".split(\"\"),\n"])),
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
    |b| format!("https://example.org/play/{}?level=2", format::line(b)),
    |b| markdown_table(b),
];

#[test]
fn boards_written_in_any_forms_read_back_the_same() {
    let mut random = Random(8);
    for _ in 0..1000 {
        let boards = [(); 3].map(|()| random.puzzle(1..82));
        let texts = boards.each_ref().map(|board| random.pick(FORMS)(board) + "\n");
        let text = random.pick(&["", "\u{feff}", "\n\n"]).to_string() + &texts.join("\n");
        let text = text.replace('\n', random.pick(&["\n", "\r\n", " \n", "\r"]));
        assert_reads(&text, &boards);
    }
}

/// The trial above leaves this board out, since a spreadsheet's empty rows are no board in a list.
#[test]
fn a_board_without_givens_reads_back_in_every_form() {
    for form in FORMS {
        assert_reads(&form(&board_of("")), &[board_of("")]);
    }
}

/// What may stand between two boards. Many of these make the next board look like an answer.
const JOINTS: &[&str] = &[
    "",
    "Puzzle 2\n",
    "# Solution 2\n",
    "I forgot this one\n",
    "Wrong Answer\n",
    "Input\n",
    "Solution:\n",
    "Expected Output:\n",
    "[State]\n",
    "Stdout\n",
    "Stdout\nhello\n\n",
];

#[test]
fn every_board_of_a_mixed_text_is_either_yielded_or_reported() {
    let mut random = Random(11);
    let mut texts_with_a_note = 0;
    for _ in 0..1000 {
        // Repeated and full boards are the ones that can pass for answers.
        let pool = [random.puzzle(17..40), random.puzzle(17..40), random.puzzle(81..82)];
        let mut text = String::new();
        let mut written = Vec::new();
        for _ in 0..4 {
            let board = &pool[random.below(pool.len())];
            text += random.pick(JOINTS);
            let first_line = text.lines().count() + 1;
            text += &(random.pick(FORMS)(board) + "\n\n");
            written.push((first_line..=text.lines().count(), board.clone()));
        }

        let (yielded, note) = read_with_note(&text).expect(&text);
        // A title with many digits may draw a second note, which must not stand in for this one.
        let note = note.filter(|note| note.contains("among the answers"));
        let reported = note.as_deref().map_or(Vec::new(), lines_named_in);
        texts_with_a_note += usize::from(note.is_some());
        let count = written.len();
        written.retain(|(lines, _)| !reported.iter().any(|line| lines.contains(line)));
        let not_reported: Vec<Board> = written.into_iter().map(|(_, board)| board).collect();
        assert_eq!(yielded, not_reported, "{text}");
        assert_eq!(yielded.len() + reported.len(), count, "{text}");
    }
    assert!(texts_with_a_note > 100, "the joints should often make a board pass for an answer");
}

fn lines_named_in(note: &str) -> Vec<usize> {
    let (_, lines) = note.lines().next().unwrap().split_once(" at line").expect(note);
    lines.trim_start_matches('s').split(',').map(|line| line.trim().parse().expect(note)).collect()
}

#[test]
fn random_damage_never_panics_and_never_makes_up_a_given() {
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
        let text = String::from_iter(text);
        // Every given must be found in the text, after the one before it.
        let mut unread = text.chars();
        for board in read(&text).unwrap_or_default() {
            for given in board.concat().into_iter().filter(|&cell| cell != '.') {
                assert!(unread.any(|symbol| symbol == given), "{text}");
            }
        }
    }
}

#[test]
fn a_board_with_a_cell_or_row_lost_added_or_mistyped_is_refused_or_named_even_in_a_list() {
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
        let Ok((boards, note)) = read_with_note(&text) else {
            continue;
        };
        if boards == [example(), example()] {
            assert_mentions(&note.expect(&text), "was taken for notes");
        } else {
            // The one case that cannot be told apart: a spreadsheet with a row too many, whose
            // blank first or last row passes for an empty one beside the board.
            assert!(board.len() == 10 && has_blank_edge, "{text}");
            assert!(board[row] == ['.'; 9] || first_clash(&boards[1]).is_some(), "{text}");
        }
    }
}
