//! The command, through the real binary.

use crate::support::{Ran, assert_mentions, finish, run, start};
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use sudoku_solver::common::format;
use sudoku_solver::common::{approach::BITBOARDS, known};

fn example() -> String {
    format::line(&known::puzzle("leetcode-example"))
}

fn answer() -> String {
    format::line(&known::solution("leetcode-example")) + "\n"
}

#[track_caller]
fn assert_refused(ran: Ran, cause: &str) {
    assert_mentions(&ran.err, cause);
    assert_eq!((ran.exit, ran.out.as_str()), (2, ""));
}

#[test]
fn every_sample_has_its_expected_result() {
    for row in include_str!("inputs/EXPECTED.tsv").lines().skip(1) {
        let [file, exit, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = run(&["--format", "line", &format!("tests/tools/inputs/{file}")], "");
        assert_eq!(ran.exit.to_string(), exit, "{file}");
        if ran.exit == 0 {
            assert_eq!(
                (ran.out, ran.err),
                (expected.replace(' ', "\n") + "\n", "".into()),
                "{file}"
            );
        } else {
            assert_mentions(&ran.err, expected);
        }
    }
}

#[test]
fn a_board_comes_as_an_argument_a_file_or_standard_input() {
    let scratch = crate::support::scratch();
    // The file's name is another board, which must not be read in its place.
    let file = scratch.write(&"0".repeat(81), example()).unwrap();
    let json = format::json(&known::puzzle("leetcode-example"));
    let ruled = format!("-----\n{}", format::grid(&known::puzzle("leetcode-example")));
    let expected = Ran { exit: 0, out: answer(), err: "".into() };
    for argument in [&example(), &json, &ruled, file.to_str().unwrap()] {
        assert_eq!(run(&[argument, "--format=line"], ""), expected);
    }
    assert_eq!(run(&["--format", "line"], example()), expected);
    assert_eq!(run(&["--format", "line", "--", "-"], example()), expected);
}

#[test]
fn the_default_format_is_grids_with_an_empty_line_between_and_json_is_leetcodes() {
    let grid = run(&[&example()], "").out;
    assert!(grid.starts_with("5 3 4 | 6 7 8 | 9 1 2\n"), "{grid}");
    assert_eq!(grid.lines().nth(3), Some("------+-------+------"));
    assert_eq!(grid.lines().count(), 11);
    assert_eq!(run(&[], format!("{0}\n{0}\n", example())).out, format!("{grid}\n{grid}"));
    let json = run(&["--format", "json", &example()], "").out;
    assert!(json.starts_with(r#"[["5","3","4","6","7","8","9","1","2"],["6","#), "{json}");
}

#[test]
fn steps_takes_the_name_of_a_known_board() {
    for name in ["leetcode-example", "norvig-impossible"] {
        let by_text = run(&["--steps"], format::line(&known::puzzle(name)));
        assert_eq!(run(&["--steps", name], ""), by_text);
    }
    let unknown = || run(&["--steps", "norvig"], "");
    assert_refused(unknown(), "there is no file and no known board named norvig;");
    assert_refused(unknown(), "norvig-impossible, norvig-sparse");
    assert_mentions(&run(&["--help"], "").out, "the name of a known board");
}

#[test]
fn a_file_wins_over_a_known_board_of_its_name() {
    let scratch = crate::support::scratch();
    let file = scratch.write("norvig-impossible", example()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"));
    command.args(["--steps", "norvig-impossible"]).current_dir(file.parent().unwrap());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(finish(child), run(&["--steps"], example()));
}

/// This is how Windows sees a board of 81 dots. Elsewhere such a folder has to be made.
#[test]
fn a_board_wins_over_a_folder_of_its_name() {
    let (scratch, dots) = (crate::support::scratch(), ".".repeat(81));
    std::fs::create_dir_all(scratch.folder().join(&dots)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"));
    assert!(command.arg(dots).current_dir(scratch.folder()).output().unwrap().status.success());
}

#[test]
fn a_full_board_gets_a_note_which_comes_after_the_board() {
    let (both, writer) = std::io::pipe().unwrap();
    let status = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"))
        .args(["--format=line", &answer()])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .status();
    assert!(status.unwrap().success());
    let remark = "sudoku-solver: line 1: the board is already full\n";
    assert_eq!(std::io::read_to_string(both).unwrap(), answer() + remark);
}

#[test]
fn a_refusal_ends_a_list_after_the_boards_before_it_and_their_closing_note() {
    let page = format!("{}\nOutput\n{}", example(), answer());
    let note = "sudoku-solver: left out 1 board among the answers and prints, at line 3\n";
    assert_eq!(run(&["--format", "line"], &page), Ran { exit: 0, out: answer(), err: note.into() });

    let refused = run(&["--format", "line"], format!("{page}{}\n{}", &example()[1..], example()));
    assert_mentions(&refused.err, &format!("{note}sudoku-solver: line 4 has 80 cells"));
    assert_eq!((refused.exit, refused.out), (2, answer()));
}

#[test]
fn a_list_goes_on_past_boards_without_a_solution_and_every_format_reads_back() {
    let [unsolvable, clashing] = [known::unsolvable(), known::clashing()].map(|b| format::line(&b));
    let list = format!("{unsolvable}\n\n{clashing}\n{}\n", example());
    let out = format!("{unsolvable}\n{clashing}\n{}", answer());
    let err = "sudoku-solver: line 1: the board has no solution\n\
        sudoku-solver: line 3: the givens clash: 5 stands twice in row 1, at r1c1 and r1c3\n";
    assert_eq!(
        run(&["--format", "line"], &list),
        Ran { exit: 1, out: out.clone(), err: err.into() }
    );
    for format in ["grid", "line", "json"] {
        assert_eq!(run(&["--format", "line"], run(&["--format", format], &list).out).out, out);
    }
}

#[test]
fn several_solutions_get_a_note_and_the_librarys_answer() {
    let puzzle = known::puzzle("norvig-sparse");
    let ran = run(&["--format", "line"], format::line(&puzzle));
    assert_mentions(&ran.err, "line 1: the board has several solutions");
    assert_eq!((ran.exit, ran.out), (0, format::line(&BITBOARDS.answer(&puzzle)) + "\n"));
}

#[test]
fn wrong_usage_is_named() {
    assert_refused(run(&["--fromat"], ""), "unknown option --fromat");
    assert_refused(run(&["--format", "xml"], ""), "not 'xml'");
    assert_refused(run(&["--format"], ""), "takes grid, line or json");
    assert_refused(run(&["a", "b"], ""), "one board or one file");
    assert_refused(run(&["boards_2026_12_25_153348.txt"], ""), "cannot open the file boards_2026");
    assert_refused(run(&["no\x1b[2Jfile"], ""), "cannot open the file no\\u{1b}[2Jfile");
    assert_refused(run(&["tests"], ""), "cannot open the file tests");
    assert_refused(run(&[&example()[1..]], ""), "line 1 has 80 cells");
}

#[test]
fn help_and_version_succeed() {
    let [help, version] = ["--help", "--version"].map(|flag| run(&[flag], ""));
    assert_mentions(&help.out, "[BOARD | FILE | -]");
    assert_mentions(&version.out, env!("CARGO_PKG_VERSION"));
    assert_eq!((help.exit, version.exit), (0, 0));
}

#[test]
fn text_that_is_not_utf_8_is_refused() {
    let utf_16: Vec<u8> =
        format!("\u{feff}{}", example()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(run(&[], utf_16), "line 1 is not UTF-8 text; save it as UTF-8");
    assert_refused(run(&[], b"\n5\xa03 . . 7 . . . .\n"), "line 2 is not UTF-8");
}

#[test]
fn a_title_in_another_encoding_costs_nothing() {
    let text = [b"Grille fran\xe7aise\n", example().as_bytes()].concat();
    assert_eq!(run(&["--format", "line"], text), Ran { exit: 0, out: answer(), err: "".into() });
}

#[test]
fn endless_text_is_refused_at_the_limit() {
    let endless_board = "is in a board that has not ended after 1 MiB of text";
    for (first, forever, cause) in [
        ("", "5555", "line 1 is longer than 1 MiB"),
        ("[[", "\"5\",\n", endless_board),
        ("53..7....\n", "    \n", endless_board),
    ] {
        let mut child = start(&[]);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(first.as_bytes()).unwrap();
        let chunk = forever.repeat(1000);
        assert!((0..1000).any(|_| stdin.write_all(chunk.as_bytes()).is_err()));
        assert_refused(finish(child), cause);
    }
}

#[test]
fn a_line_may_have_just_1_mib() {
    let line_of = |bytes: usize| example() + &" ".repeat(bytes - 81);
    assert_eq!(run(&["--format", "line"], line_of(1 << 20)).out, answer());
    assert_refused(run(&[], line_of((1 << 20) + 1)), "line 1 is longer than 1 MiB");
}

#[test]
fn boards_stream_and_a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["--format", "line"]);
    let (mut stdin, mut first) = (child.stdin.take().unwrap(), String::new());
    writeln!(stdin, "{}", example()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    assert_eq!(first, answer());
    assert!((0..100_000).any(|_| writeln!(stdin, "{}", example()).is_err()));
    assert_eq!(finish(child), Ran { exit: 0, out: "".into(), err: "".into() });
}

/// Standard input stays open and silent, so the command can only end by noticing the failed write.
#[test]
fn a_closed_pipe_is_noticed_at_the_first_answer() {
    // Other tests start processes, which hold a copy of each open pipe until they have begun. So
    // the pipe is known to be closed only when a write to it fails.
    let (reader, mut closed) = std::io::pipe().unwrap();
    drop(reader);
    while closed.write_all(b"x").is_ok() {}
    assert_eq!(
        answering_into(closed.into(), true),
        Ran { exit: 0, out: "".into(), err: "".into() }
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_whether_or_not_more_input_may_come() {
    for may_more_come in [true, false] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let ran = answering_into(full.into(), may_more_come);
        assert_refused(ran, "sudoku-solver: No space left on device");
    }
}

/// Gives the command one board. In nine rows, it is answered only after the last read.
fn answering_into(output: Stdio, may_more_come: bool) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-solver"));
    command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    if may_more_come {
        writeln!(stdin, "{}", example()).unwrap();
    } else {
        writeln!(stdin, "{}", format::grid(&known::puzzle("leetcode-example"))).unwrap();
        drop(stdin);
    }
    finish(child)
}
