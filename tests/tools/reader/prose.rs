//! The text around boards: comments, titles and links.

use super::{assert_reads, bare, example, other, read_with_note, sheet};
use crate::support::assert_mentions;
use sudoku_solver::common::format;

#[test]
fn a_board_in_a_comment_is_left_out_with_a_note() {
    let (line, old) = (format::line(&example()), format::line(&other()));
    for text in [
        format!("{line} # was {old}"),
        format!("{line} // {old}"),
        format!("## Easy {old}\n{line}"),
        format!("#{old}\n{line}"),
        format!("Puzzle #2: {line} # was {old}"),
        format!("{} # was {}", format::json(&example()), format::json(&other())),
        bare(&example()).replacen('\n', &format!(" # was {old}\n"), 1),
        sheet(&example()).replacen('\n', &format!(" # was {old}\n"), 1),
    ] {
        let (boards, note) = read_with_note(&text).unwrap();
        assert_eq!(boards, [example()], "{text}");
        assert_mentions(&note.unwrap(), "text at line 1 was taken for notes");
    }
}

#[test]
fn a_board_that_a_spreadsheet_has_rounded_gets_a_note() {
    let note_on =
        |text| read_with_note(&format!("{}\n{text}", format::line(&example()))).unwrap().1;
    for rounded in ["5.3E+80", "9,748E+78;easy", "5.30070000600195e+80"] {
        assert_mentions(&note_on(rounded).unwrap(), "a spreadsheet makes of 81 digits");
        assert_mentions(&note_on(rounded).unwrap(), "at line 2");
    }
    assert_eq!(note_on("There are 6.7E+21 grids"), None);
}

#[test]
fn a_marker_in_a_string_a_link_or_a_number_starts_no_comment() {
    let (first, second) = (format::line(&example()), format::line(&other()));
    for text in [
        format!("[['{first}', 'Puzzle #1'], ['{second}', 'Puzzle #2']]"),
        format!("{first} https://example.org/?board={second}"),
        format!("#1 {first} #2 {second}"),
    ] {
        assert_reads(&text, &[example(), other()]);
    }
}

#[test]
fn a_board_may_stand_anywhere_in_a_link() {
    for path in ["play/@", "@/", "@.html", "@?level=2", "@#top", "?board=@&level=2", "#@"] {
        let link = format!("https://example.org/{}", path.replace('@', &format::line(&example())));
        assert_reads(&link, &[example()]);
        assert_reads(&format!("[Play it]({link})"), &[example()]);
    }
}

#[test]
fn any_number_of_headings_with_dates_or_totals_may_follow_each_other() {
    for heading in [
        "From 2024-01-@",
        "3.@.2024",
        "1-@-2024",
        "Day @...done",
        "@/01/2024",
        "2024年1月@日",
        "Total: 12@",
        "Day @ - 120",
        "20@",
    ] {
        let line = |number: u32| heading.replace('@', &number.to_string()) + "\n";
        let headings: String = (10..30).map(line).collect();
        assert_reads(&(headings + &bare(&example())), &[example()]);
    }
}

#[test]
fn a_ruled_line_as_long_as_a_board_is_none() {
    for stroke in ["-", "*", "_", "="] {
        let rule = stroke.repeat(81);
        let text = format!("Puzzles {rule}\n{}{rule} End\n", bare(&example()));
        assert_reads(&text, &[example()]);
    }
}

#[test]
fn a_number_after_a_date_or_many_fields_hides_no_board() {
    let line = format::line(&example());
    for before in ["2024-01-04 #2 hard", "| 2024-01-04 | #2 |", "2,a,b,c,d,e,f,g,Daily #2,"] {
        assert_reads(&format!("{before} {line}"), &[example()]);
    }
    assert_reads(&format!("Easy #1: {line} Hard #2 (new): {line}"), &[example(), example()]);
    assert_reads(&format!("{line} '90s classic # was {line}"), &[example()]);
    assert_reads(&format!("[Puzzle #1]\n{}", sheet(&example())), &[example()]);
}
