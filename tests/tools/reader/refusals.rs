//! What cannot be read is refused, with its line and its cause.

use super::{bare, example, markdown_table, refusal_of, rows, sheet};
use crate::support::assert_mentions;
use sudoku_solver::common::format;

#[test]
fn a_refusal_says_what_was_found_quotes_it_and_says_what_is_accepted() {
    let line = format::line(&example());
    for (text, cause) in [
        (format::grid(&example()).replace('.', " "), "only spaces: `5 3   |   7   |`"),
        (
            markdown_table(&example()).replace('.', " "),
            "line 1 fills 3 of 9 cells, and a blank cannot",
        ),
        (bare(&example()).replace('.', " "), "a blank cannot be only spaces: `8   6   3`"),
        (rows(&example(), ["", " ", "\n"]).replace('.', " "), "only spaces: `5 3     7`"),
        (rows(&example(), ["", " ", "\n"]).replace('.', "?"), "line 1 holds '?'"),
        (line.replace('.', "?"), "line 1 holds '?'"),
        ("53..7..O.".into(), "line 1 holds the letter O"),
        (format!("{} {}", &line[..80], &line[80..]), "has 80 cells"),
        (rows(&example(), ["", " ", "\n"]).replace("6 . . 1", "6 .|. 1"), "in uneven groups"),
        (format!("{line} {}", &line[..80]), "has 80 cells"),
        (format!("Hard {}", &line[..80]), "has 80 cells"),
        (line.replace('.', "#"), "holds '#'"),
        (bare(&example()).replace('.', "0").replace("800060003", "80006003"), "line 4 has 8 cells"),
        ("[5,3,1,2,7,4,6,8,]".into(), "has 8 cells"),
        (sheet(&example()[..4]) + ",NaN,,,1,,,3,", "line 5 holds NaN"),
        ("[5,3,0,0,7,0,0,0,0,\n0]".into(), "line 2 has 1 cell"),
        (format!(",#REF!,,,1,,,3,\n{}", sheet(&example()[1..])), "line 1 holds #REF"),
        ("53..\x1b....".into(), "holds '\\u{1b}': `53..\\u{1b}....`"),
        ("5,3,,,7,,,".into(), "has 8 cells"),
        (
            sheet(&example()[..4]) + "5.0,3.0,,,70.,,,,",
            "holds 70., which is not a cell: `5.0,3.0,,,70.,,,,`",
        ),
    ] {
        let refusal = refusal_of(&text);
        assert_mentions(&refusal, cause);
        assert_mentions(&refusal, "A board is 9 rows of 9 cells");
    }
}

#[test]
fn a_row_of_a_16_by_16_board_is_refused_for_its_first_number_that_is_no_cell() {
    for row in ["0,2,3,0,5,6,0,8,9,0,11,12,0,14,15,0", "0,0,0,0,0,6,0,0,0,0,11,0,13,0,0,16"] {
        for (between, blank) in [(",", "0"), (",", ""), ("\t", ""), (" ", "."), ("|", "0")] {
            let text = row.replace('0', blank).replace(',', between);
            assert_mentions(&refusal_of(&text), "line 1 holds 11, which is not a cell");
        }
    }
}

#[test]
fn a_board_that_breaks_off_is_refused_at_the_line_where_it_broke() {
    let (top, bottom) = (bare(&example()[..3]), bare(&example()[4..]));
    for (line, cause) in [
        ("8...6...3 <- stuck here, 2 or 7?", "line 4 holds stuck, which is not a cell"),
        ("8 . . | . 6 . | . . 3 (or is it 2?)", "line 4 holds or, which is not a cell"),
        ("stuck here: 8...6...3", "line 4 is no row, so the board ends after 3 rows, not 9"),
        ("# the middle band", "line 4 is no row, so the board ends after 3 rows, not 9"),
    ] {
        let refusal = refusal_of(&format!("{top}{line}\n{bottom}"));
        assert_mentions(&refusal, &format!("{cause}: `{line}`"));
        assert_mentions(&refusal, "needs a space and # or // before it");
    }
    let at_the_end = "line 3 has the last row, so the board ends after 3 rows, not 9: `.98....6.`";
    assert_mentions(&refusal_of(&top), at_the_end);
    let on_the_first = bare(&example()).replacen('\n', " <- easy\n", 1);
    assert_mentions(&refusal_of(&on_the_first), "line 1 holds easy");
}
