//! The commands of practice: their arguments, their levels, and the end of plain `cargo test`.

use crate::support::{BACKTRACKER, BLANK, SOLUTION, Told, edited, practise, quick_loop, scratch};
use crate::support::{assert_mentions, backtracker_after};
use pretty_assertions::assert_eq;
use std::{fs, process::Command};
use sudoku_solver::common::{board::board_of, format, known};
use sudoku_solver::tools::judge::own_boards;
use sudoku_solver::tools::practice::Practice;
use sudoku_solver::tools::track::outline::OUTLINE;

const BROKEN: &str = "impl Solution { oops }";

/// Format version 1 of the learner's files is `tests/practice` as of commit 6f7b512: `attempt.rs`
/// and `my-boards.txt`. This is that `attempt.rs`, which has no lines for the editor.
const BARE_BLANK: &str = "\
impl Solution {\n    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {\n        todo!()\n    }\n}\n";

fn whole_run(attempt: &str, guided: &str, arguments: &str) -> Told {
    practise(Practice::whole_run, &[("attempt.rs", attempt), ("guided.rs", guided)], arguments)
}

fn with_boards(attempt: &str, boards: &str) -> Told {
    practise(Practice::whole_run, &[("attempt.rs", attempt), ("my-boards.txt", boards)], "")
}

#[test]
fn the_solution_and_bitboards_pass_all_three_levels_when_named_as_files() {
    for file in ["src/solution.rs", "src/approaches/bitboards.rs"] {
        let phrases = ["clashing-givens           passed", "All 27 boards passed", "The interview"];
        quick_loop(BROKEN, &format!("improper {file}")).passes_with(&phrases).and_not("leave out");
    }
}

#[test]
fn fewest_candidates_passes_the_second_level() {
    quick_loop(BROKEN, "src/approaches/fewest_candidates.rs hard")
        .passes_with(&["All 21 boards passed", "fewest_candidates.rs improper"]);
}

#[test]
fn an_attempt_and_boards_of_format_version_1_are_judged() {
    let boards = [board_of(""), known::unsolvable(), known::solution("ai-escargot")];
    let own = format!("# Mine\n{}\n", boards.map(|board| format::json(&board)).join("\n"));
    let with_a_warning = format!("use std::io;\n{BACKTRACKER}");
    with_boards(&with_a_warning, &own).passes_with(&[
        "my-boards.txt:2           passed",
        "my-boards.txt:3           passed (unsolvable)",
        "my-boards.txt:4           passed (was full)",
        "All 18 boards passed. For the second level: cargo test --test practice -- hard\n",
    ]);
}

#[test]
fn an_upgrade_from_format_version_1_leaves_the_attempt_whole_whether_committed_or_not() {
    let readme = include_str!("../../README.md");
    let pull = readme.split('`').find_map(|code| code.strip_prefix("git ")).unwrap();
    for saving in ["status", "commit -am mine"] {
        let scratch = scratch();
        let git = |arguments: &str| {
            let settings = "-c user.name=A -c user.email=a@example.org -c commit.gpgsign=false";
            let mut git = Command::new("git");
            git.args(settings.split(' ')).args(arguments.split(' ')).current_dir(scratch.folder());
            let output = git.output().unwrap();
            assert!(output.status.success(), "{output:?}");
        };
        fs::create_dir_all(scratch.folder().join("tests/practice")).unwrap();
        let attempt = scratch.write("tests/practice/attempt.rs", BARE_BLANK).unwrap();
        ["init", "add .", "commit -m old", "branch old"].into_iter().for_each(git);
        fs::write(&attempt, BLANK).unwrap();
        scratch.write(".gitattributes", include_str!("../../.gitattributes")).unwrap();
        ["add .", "commit -m new", "branch new", "switch old"].into_iter().for_each(git);

        fs::write(&attempt, BACKTRACKER).unwrap();
        git(saving);
        git(&format!("{pull} . new"));
        let upgraded = fs::read_to_string(attempt).unwrap();
        assert!(upgraded.ends_with(BACKTRACKER), "{upgraded}");
        quick_loop(&upgraded, "one-blank").passes_with(&[]);
    }
}

#[test]
fn an_answer_among_the_learners_boards_is_left_out_with_a_note() {
    let [puzzle, answer] =
        [known::puzzle, known::solution].map(|of| format::json(&of("ai-escargot")));
    with_boards(BACKTRACKER, &format!("Input\n{puzzle}\nOutput\n{answer}\n"))
        .passes_with(&["my-boards.txt: left out 1 board among the answers and prints, at line 4"])
        .and_not("my-boards.txt:4");
}

#[test]
fn notes_beside_the_boards_stop_nothing_and_are_named_beside_the_closing_line() {
    let times = "Puzzle 1  2:34\n".repeat(5);
    let puzzle = format::line(&known::puzzle("leetcode-example"));
    with_boards(BACKTRACKER, &format!("{times}{puzzle}\n"))
        .passes_with(&["my-boards.txt:6"])
        .passes_with(&[
            "boards passed.",
            "-- hard\n",
            "my-boards.txt: text at lines 1 to 5 was taken for notes\n",
        ])
        .and_not("A cell is");
}

#[test]
fn a_board_of_the_learners_that_is_no_proper_puzzle_may_be_mistyped() {
    let mut clashing = known::example_without("r9c9");
    clashing[0][0] = '3';
    let doubt = ", so LeetCode would not send it. Is it mistyped?";
    with_boards(BACKTRACKER, &format::json(&clashing)).fails_with(&["The givens clash", doubt]);
    with_boards(BACKTRACKER, &format::json(&board_of("")))
        .passes_with(&["several solutions", doubt]);
    with_boards(BACKTRACKER, &format::json(&known::puzzle("ai-escargot"))).and_not("mistyped");
    quick_loop(BACKTRACKER, "clashing-givens")
        .fails_with(&["The givens clash"])
        .and_not("mistyped");
}

#[test]
fn a_board_that_begins_with_dashes_is_no_flag() {
    let board = format::line(&known::example_without("r1c1 r1c2")).replace('.', "-");
    let told = quick_loop(BACKTRACKER, &format!("--nocapture {board}"));
    told.passes_with(&["passed"]).and_not("one-blank");
}

#[test]
fn unreadable_text_stops_nothing_and_is_told_beside_the_closing_line() {
    let puzzle = format::line(&known::puzzle("leetcode-example"));
    let told = with_boards(BACKTRACKER, &format!("\n53..7...\n\n{puzzle}\n"));
    told.passes_with(&["my-boards.txt:4           passed"]);
    let after = told.story.split_once("All 16 boards passed").unwrap().1;
    assert_mentions(after, "my-boards.txt: line 2 has 8 cells: `53..7...`\n");
    assert_eq!(after.matches("A board is 9 rows of 9 cells").count(), 1);
}

#[test]
fn the_notes_on_a_long_file_stay_short() {
    let told = with_boards(BACKTRACKER, &"53..7...\n\n".repeat(1000));
    told.passes_with(&[
        "line 9 has 8 cells",
        "995 more places cannot be read, within lines 11 to 1999",
    ]);
    assert_eq!(told.story.matches("A board is 9 rows of 9 cells").count(), 1);
}

/// How many boards a file of these bytes has, and the notes on it without the file's name.
fn boards_and_notes(bytes: &[u8]) -> Result<(usize, Vec<String>), String> {
    let scratch = scratch();
    let (trials, notes) = own_boards::read(&scratch.write("my-boards.txt", bytes).unwrap())?;
    let without_name = |note: &String| note.split_once("my-boards.txt: ").unwrap().1.to_string();
    Ok((trials.len(), notes.iter().map(without_name).collect()))
}

#[test]
fn a_broken_board_gets_one_message_with_its_lines_and_its_cause() {
    let grid = format::grid(&known::puzzle("leetcode-example"));
    let text = format!("{}\n\n{}", grid.replace("4 . . | 8", "4 O . | 8"), grid.replace('.', "?"));
    let (_, notes) = boards_and_notes(text.as_bytes()).unwrap();
    assert_mentions(&notes[0], "lines 1 to 11 are no board, as line 6 holds the letter O");
    assert_mentions(&notes[1], "lines 13 to 23 are no board, as line 13 holds '?'");
    assert_eq!(notes.len(), 3, "the third note is the syntax of a board: {notes:?}");
}

#[test]
fn another_encoding_costs_only_the_boards_that_are_written_in_it() {
    let grid = format::grid(&known::puzzle("leetcode-example")) + "\n";
    let windows_1252 = [b"# Tuesday\x92s board\n", grid.as_bytes()].concat();
    assert_eq!(boards_and_notes(&windows_1252), Ok((1, Vec::new())));

    // This is what PowerShell's `>>` adds.
    let utf_16 =
        Vec::from_iter(grid.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    let note = "lines 13 to 24 are no board, as line 13 is not UTF-8 text; save it as UTF-8";
    assert_eq!(boards_and_notes(&[windows_1252, utf_16].concat()), Ok((1, vec![note.into()])));
}

#[test]
fn a_file_of_boards_that_is_past_the_limit_is_an_error() {
    assert_mentions(&boards_and_notes(&vec![b' '; 2 << 20]).unwrap_err(), "1 MiB");
}

#[test]
fn an_unreadable_board_does_not_block_another_that_is_named() {
    let files = [("attempt.rs", BACKTRACKER), ("my-boards.txt", "53..7...")];
    for board in ["first-undo", &format::line(&known::puzzle("leetcode-example"))] {
        practise(Practice::quick_loop, &files, board).passes_with(&["passed"]);
    }
    let files = [files[0], ("my-boards.txt", &format::json(&board_of("")))];
    practise(Practice::quick_loop, &files, "my-boards.txt:1").passes_with(&["my-boards.txt:1"]);
}

#[test]
fn the_command_in_a_verdict_runs_the_second_board_of_a_line() {
    let [easy, broken] = [known::puzzle("leetcode-example"), known::example_without("r1c2 r9c8")];
    let boards = format!("{} {}", format::line(&easy), format::line(&broken));
    let fuss = "if blanks == 2 && board[0][..2] == ['5', '.'] && board[8][7] == '.' { return; }";
    let files = [("attempt.rs", &*backtracker_after(fuss)), ("my-boards.txt", &boards)];
    practise(Practice::quick_loop, &files, "").fails_with(&["practice -- my-boards.txt:1.2\n"]);
    practise(Practice::quick_loop, &files, "my-boards.txt:1.2").fails_with(&["unchanged"]);
    practise(Practice::quick_loop, &files, "my-boards.txt:1").passes_with(&[]);
}

#[test]
fn a_deleted_file_gets_a_message_that_names_its_blank() {
    practise(Practice::quick_loop, &[], "").fails_with(&["attempt.rs is missing", "attempt.blank"]);
    practise(Practice::guided, &[], "").fails_with(&["guided.rs is missing", "guided.blank"]);
    practise(Practice::whole_run, &[("attempt.rs", BLANK)], "").passes_with(&["guided.blank"]);
}

#[test]
fn the_whole_run_passes_the_blanks_and_says_in_a_line_where_to_start() {
    let resaved =
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").replace("    ", "\t"));
    for (attempt, guided) in
        [(BLANK, OUTLINE), (BARE_BLANK, OUTLINE), (&resaved(BLANK), &resaved(OUTLINE))]
    {
        let told = whole_run(attempt, guided, "");
        told.passes_with(&["tests/practice/attempt.rs", "cargo test --test guided"]);
        assert_eq!(told.story.lines().count(), 1);
    }
}

#[test]
fn the_whole_run_reports_on_each_file_that_is_begun() {
    let (idle, begun) =
        (BLANK.replace("todo!()", ""), OUTLINE.replacen("  todo!()", "DigitSet(1 << digit)", 1));
    whole_run(&idle, OUTLINE, "").fails_with(&["Failed on one-blank"]).and_not("guided");
    whole_run(BLANK, &begun, "").fails_with(&["Next, write `union`"]).and_not("attempt");
    whole_run(&idle, SOLUTION, "").fails_with(&["Failed on one-blank", "The track is finished"]);
}

#[test]
fn the_whole_run_obeys_the_filters_of_a_test_runner() {
    for arguments in ["practice", "--exact your_practice_attempt --nocapture", "guided"] {
        whole_run(BROKEN, BROKEN, arguments).fails_with(&["does not compile"]);
    }
    let silence = Told { succeeded: true, story: String::new() };
    for arguments in ["reader", "--skip your", "--exact practice", "--list --ignored"] {
        assert_eq!(whole_run(BROKEN, BROKEN, arguments), silence);
    }
    let listed = whole_run(BROKEN, OUTLINE, "--list --format terse");
    assert_eq!(listed, Told { succeeded: true, story: "your_practice_attempt: test\n".into() });
}

#[test]
fn a_named_board_runs_alone_and_shows_what_was_printed() {
    let talker = edited(BACKTRACKER, "fill_blanks(board);", "print!(\"hi\"); fill_blanks(board);");
    for name in ["inkala-2012", "first-undo", "late-dead-end", "norvig-sparse"] {
        let told = quick_loop(&talker, name);
        told.passes_with(&[&format!("{name:26}passed"), "It printed:\nhi\n"]);
        assert_eq!(told.story.matches("passed").count(), 1);
    }
}

#[test]
fn help_lists_and_wrong_usage_build_nothing() {
    let call = |arguments| quick_loop(BROKEN, arguments);
    call("--help").passes_with(&["Usage: cargo test --test practice"]);
    assert_eq!(call("--list --format terse"), Told { succeeded: true, story: String::new() });
    call("hrad").fails_with(&["No level or board is named \"hrad\"", "first-undo"]);
    call("hard improper").fails_with(&["at most one"]);
    call("missing.rs").fails_with(&["Cannot read missing.rs", "the project's folder"]);
    call("missing\x1b.rs").fails_with(&["Cannot read missing\\u{1b}.rs"]);
    practise(Practice::guided, &[], "--help").passes_with(&["Usage: cargo test --test guided"]);
    practise(Practice::guided, &[], "hard").fails_with(&["Name one file"]);
}
