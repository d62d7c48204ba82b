//! The promises that a puzzle is read or its lines are named, and that notes stop nothing.

use super::{assert_reads, bare, example, other, read_with_note, rows};
use pretty_assertions::assert_eq;
use std::{ops::RangeInclusive, slice};
use sudoku_solver::common::board::Board;
use sudoku_solver::common::random::Random;
use sudoku_solver::common::{format, known};
use sudoku_solver::tools::reader;

/// The lines that a message names, as in `line 4`, `lines 9, 11` or `lines 3 to 11`.
fn lines_named_in(message: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for place in message.split("line").skip(1) {
        let mut words = place.trim_start_matches('s').split([' ', ',', '.']);
        while let Some(word) = words.next() {
            match (word.parse(), lines.last()) {
                (Ok(line), _) => lines.push(line),
                (_, Some(&first)) if word == "to" => {
                    lines.extend(first..=words.next().unwrap().parse().expect(message));
                }
                _ if word.is_empty() => {}
                _ => break,
            }
        }
    }
    lines
}

/// Whether the reading yields this very puzzle from these lines, or else yields no board from them
/// and has a message that names one of them.
fn is_read_or_named(text: &str, puzzle: &Board, lines: RangeInclusive<usize>) -> bool {
    let mut puzzles = reader::read(text.as_bytes());
    let (mut boards, mut named) = (Vec::new(), Vec::new());
    for found in &mut puzzles {
        match found {
            Ok(found) if lines.contains(&found.line) => boards.push(found.board),
            Ok(_) => {}
            Err(refusal) => {
                named.push(refusal.line);
            }
        }
    }
    for note in puzzles.closing_notes() {
        named.extend(lines_named_in(&note));
    }
    match &boards[..] {
        [] => named.iter().any(|line| lines.contains(line)),
        boards => boards == slice::from_ref(puzzle),
    }
}

/// What a blank, or the text around a cell or a row, may be made of. A `~` parts the scraps.
const SCRAPS: &str =
    "~~~ ~  ~\t~\n~.~0~_~?~-~—~□~x~nan~null~#~ # ~//~,~;~|~!~\"~'~(~)~[~]~][~{~}~<td>~Row: ~put(";

const ABOVE: &[&str] = &[
    "",
    "BOARD\n\n",
    "BOARD\nGrid 02\n",
    "BOARD\nOutput\n",
    "BOARD\nStdout\n",
    "BOARD\nOutput\n[[\"5\",\"3\",\"4\",\n\n",
];

#[test]
fn any_puzzle_with_any_text_for_its_blanks_and_around_its_cells_is_read_or_named() {
    let mut random = Random(37);
    let forms: [fn(&Board) -> String; 3] = [format::line, format::json, format::grid];
    let scraps = Vec::from_iter(SCRAPS.split('~'));
    for _ in 0..10_000 {
        let [blank, before, between, after] = [(); 4]
            .map(|()| (0..random.below(3)).map(|_| random.pick(&scraps)).collect::<String>());
        let row_end = after + random.pick(&["\n", "\n", " ", ""]);
        let mut written = String::new();
        let puzzle = random.puzzle(17..30);
        for row in &puzzle {
            let cells =
                Vec::from_iter(row.iter().map(|cell| cell.to_string().replace('.', &blank)));
            written += &format!("{before}{}{row_end}", cells.join(&between));
        }
        let board = random.pick(&forms)(&example());
        let above = random.pick(ABOVE).replace("BOARD", &board);
        let text = format!("{above}{written}\n\n{}", random.pick(&["", &board]));

        let first = above.lines().count() + 1;
        let lines = first..=first + written.lines().count() - 1;
        assert!(is_read_or_named(&text, &puzzle, lines), "{text}");
    }
}

#[test]
fn a_board_in_a_form_that_is_not_read_has_its_lines_named() {
    let (line, sparse) = (format::line(&example()), known::puzzle("seventeen-givens"));
    for text in [
        rows(&sparse, ["", " ", "\n"]).replace('.', "nan"),
        rows(&sparse, ["", ",", "\n"]).replace('.', "NA"),
        rows(&sparse, ["Row: ", "", "\n"]).replace('.', "0"),
        rows(&sparse, ["# ", "", "\n"]),
        rows(&sparse, ["[", "][", "]\n"]).replace('.', " "),
        bare(&sparse).replace('.', ""),
        bare(&sparse).replace('.', " "),
        bare(&sparse).replace('.', "?"),
        bare(&sparse).replace('.', "nan"),
        bare(&sparse).replace('.', "-1"),
        bare(&sparse).replace('.', "—").replace('5', "５"),
        format!("Hard {}", format::line(&sparse).replace('.', " ")),
        format!("#{} {}", &line[1..10], &line[10..]).replace('.', "#"),
        format!("{}|{}", &line[..10], &line[10..]),
        rows(&sparse, ["first: ", "", "\n"]).replace('.', "?"),
        rows(&sparse, ["Row ", "", "\n"]).replace('.', " "),
        rows(&sparse, ["first: ", "|", "\n"]).replace('.', ""),
        bare(&example()).replace('.', "?").replace("6\n", "6\nlast band\n"),
    ] {
        let lines = 3..=2 + text.lines().count();
        assert!(is_read_or_named(&format!("{line}\n\n{text}\n{line}"), &sparse, lines), "{text}");
    }
}

#[test]
fn the_note_takes_17_digits_from_1_to_9_between_two_boards_wherever_they_stand() {
    let board = format::line(&example());
    for (text, place) in [
        (format!("Nine 123456789\nand 1234567@ 000\n{board}"), "lines 1 to 2"),
        (format!("{board} 123456789 # 1234\nNo. 567@ {board}"), "lines 1 to 2"),
        (format!("{board}\n\nStdout\n123456789\n1234567@0"), "lines 4 to 5"),
        (format!("{board}\n\nNo. 123456789, 1234567@"), "line 3"),
    ] {
        let note_with = |last_digit| read_with_note(&text.replace('@', last_digit)).unwrap().1;
        assert_eq!(note_with("0"), None, "{text}");
        let note = note_with("8").expect(&text);
        assert_eq!(note, format!("text at {place} was taken for notes"));
    }
}

#[test]
fn each_board_starts_the_count_again_even_within_a_line() {
    let record = format!("{{\"id\": 123456789, \"board\": {}}}", format::json(&example()));
    assert_eq!(read_with_note(&record.repeat(3)), Ok((vec![example(); 3], None)));
}

#[test]
fn the_note_stays_short_for_a_long_file() {
    let pair = format!("{}\n# {}\n", format::line(&example()), format::line(&other()));
    let note = read_with_note(&pair.repeat(1000)).unwrap().1.unwrap();
    assert_eq!(note, "text within lines 2, 4, 6, 8, 10 to 2000 was taken for notes");
}

#[test]
fn boards_under_an_answer_that_was_cut_off_are_read() {
    let [first, good] = [format::line(&example()), bare(&other())];
    let text = format!("{first}\nOutput\n[[\"5\",\"3\",\"4\",\n\n{good}\n{good}");
    assert_reads(&text, &[example(), other(), other()]);
}

#[test]
fn a_persons_notes_are_never_refused() {
    let (mut random, digits) = (Random(38), Vec::from_iter('1'..='9'));
    for pattern in [
        "Puzzle @  @:@@",
        "@@    @@@",
        "@\t\t@",
        "| @ | @@ | @:@@ |",
        "Page:    @@@",
        "Puzzle @........@:@@",
        "Solved: @ @ @ @ @ @ @ @ @",
        "Easy,@,,,,,,,",
        "3 4 3 @ @ @ @ @ @ 12 @",
        "@:@@ @:@@ @:@@ @:@@ @:@@ @:@@ @:@@",
        "There are 6670903752021072936960 grids",
        "commit 3fa@@@@@@@@@@c@@@@@@@@@@de@@@@@@@@@@@@@@",
        "..................................................",
    ] {
        let mut fill_in = |symbol| if symbol == '@' { random.pick(&digits) } else { symbol };
        let note: String = format!("{pattern}\n").repeat(20).chars().map(&mut fill_in).collect();
        let text = format!("{note}{}{note}{}\n{note}", bare(&example()), format::line(&other()));
        assert_reads(&text, &[example(), other()]);
    }
}
