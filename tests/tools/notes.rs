//! Holds `NOTES.md` and the two READMEs to the code, so that they cannot drift apart.

use crate::support::{
    AMPLE_TIME, BACKTRACKER, FEWEST, SOLUTION, assert_mentions, built, edited, judged,
};
use crate::support::{quick_loop, run};
use crate::track::{guided, written_up_to};
use pretty_assertions::assert_eq;
use std::fs;
use sudoku_solver::common::board::{BLANK, CellName, UnitName};
use sudoku_solver::common::{format, known::example_without};
use sudoku_solver::common::{known, pencil::Pencil, pencil::Rules};
use sudoku_solver::solution::trace::{Event::DeadEnd, Event::Guess, Trace};
use sudoku_solver::tools::judge::{Judge, Scope, trace, trial::Trial};

pub const NOTES: &str = include_str!("../../NOTES.md");
const README: &str = include_str!("../../README.md");
const TOOLS: &str = include_str!("../../src/tools/README.md");

/// A fenced block under a comment `<!-- kind: subject -->`.
pub struct Fenced {
    pub subject: &'static str,
    pub text: &'static str,
    line_below: &'static str,
}

pub fn blocks(kind: &str) -> Vec<Fenced> {
    let block = |after: &'static str| {
        let (subject, fenced) = after.split_once(" -->\n```").unwrap();
        let (text, rest) = fenced.split_once('\n').unwrap().1.split_once("```\n").unwrap();
        Fenced { subject, text, line_below: rest.lines().next().unwrap_or("") }
    };
    let comment = format!("<!-- {kind}: ");
    let afters = [NOTES, README, TOOLS].into_iter().flat_map(|page| page.split(&comment).skip(1));
    let blocks: Vec<Fenced> = afters.map(block).collect();
    assert!(!blocks.is_empty());
    blocks
}

/// The lines of a picture must be those of the grids, side by side. Spacing is free.
fn assert_draws<'a>(picture: impl Iterator<Item = &'a str>, grids: &[String]) {
    let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
    for (index, line) in picture.enumerate() {
        let drawn = grids.iter().flat_map(|grid| words(grid.lines().nth(index).unwrap()));
        assert_eq!(words(line), drawn.collect::<Vec<_>>());
    }
}

/// The guide has these words, wherever its lines break.
#[track_caller]
pub fn assert_says(words: &str) {
    assert!(NOTES.replace('\n', " ").contains(words), "NOTES.md does not say {words:?}");
}

pub fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

fn candidate_grid(pencil: &Pencil) -> String {
    format::grid_of(|cell| pencil.candidates(cell).iter().collect())
}

#[test]
fn its_traces_are_the_real_output() {
    for Fenced { subject, text, .. } in blocks("steps") {
        let story = run(&["--steps", subject], "").out;
        text.split("[...]\n").for_each(|excerpt| assert_mentions(&story, excerpt));
    }
    assert_mentions(&run(&["--steps", "norvig-impossible"], "").out, "after 1075 more guesses");
    assert_says("1,075 more guesses just to prove the first one wrong");
}

#[test]
fn its_track_is_the_real_output() {
    for Fenced { subject, text, .. } in blocks("track") {
        let story = guided(&written_up_to(subject)).story;
        let (before_the_folder, after) = text.split_once("tests/practice/").unwrap();
        assert_mentions(&story, before_the_folder);
        assert_mentions(&story, after);
    }
}

#[test]
fn its_candidates_are_those_after_set_up() {
    for Fenced { subject, text, .. } in blocks("candidates") {
        let pencil = Pencil::new(&known::puzzle(subject));
        assert_draws(text.lines(), &[format::grid(&pencil.board), candidate_grid(&pencil)]);
    }
}

#[test]
fn its_way_to_show_a_position_pastes_and_fits_a_report_twice() {
    let Fenced { subject, text: show, .. } = blocks("show").remove(0);
    let search = "fn search(start: Position) -> Option<Position> {";
    let file = edited(SOLUTION, search, &format!("{show}{search} show(&start);"));
    let story = quick_loop(&file, subject).story;
    let rows = |grid: &str| -> Vec<String> {
        grid.lines().filter(|line| line.contains('|')).map(String::from).collect()
    };
    let expected = rows(&candidate_grid(&Pencil::new(&known::puzzle(subject))));
    assert_eq!(rows(&story).len(), 9);
    assert_draws(rows(&story).iter().map(String::as_str), &[expected.join("\n")]);

    let gives_up = "show(&start); show(&start); if start.is_open == [true; 81] { return None; }";
    let story = guided(&edited(&file, "show(&start);", gives_up)).story;
    let prints = story.split_once("It printed:").unwrap().1;
    assert_eq!(prints.matches("123456789").count(), 2 * 81);
}

#[test]
fn its_code_is_that_of_the_paste() {
    for Fenced { subject, text, .. } in blocks("code") {
        assert_mentions(&fs::read_to_string(subject).unwrap(), text);
    }
}

/// What a changed `backtracking.rs` prints for the small board of section 2.
fn backtracking_prints(edits: &[(&str, &str)]) -> Vec<String> {
    let board = format::line(&example_without(blocks("backtracking")[0].subject));
    let paste =
        edits.iter().fold(BACKTRACKER.into(), |paste: String, (old, new)| edited(&paste, old, new));
    let story = quick_loop(&paste, &board).story;
    story.lines().filter_map(|line| Some(line.split_once("> ")?.1.into())).collect()
}

/// `ladder.rs` holds the judge's trace to the real backtracker.
#[test]
fn its_small_board_has_the_judges_trace() {
    let Fenced { subject, text, .. } = blocks("backtracking").remove(0);
    let puzzle = example_without(subject);
    assert_eq!(text.trim_end(), trace::picture(&puzzle, &trace::steps_of(&puzzle).unwrap()));
}

#[test]
fn its_two_slips_leave_the_small_board_as_it_says() {
    let show = (
        "fill_blanks(board);",
        r#"let is_filled = fill_blanks(board);
        println!("> {is_filled} {}", String::from_iter(board[..3].concat()));"#,
    );
    let left = format::line(&example_without("r2c9 r3c6"))[..27].replace("678912", "672918");
    let no_erase = ("board[row][column] = '.';", "");
    assert_eq!(backtracking_prints(&[show, no_erase]), [format!("false {left}")]);

    let no_return = backtracking_prints(&[
        show,
        ("let Some(cell) = (0..81).find(|cell|", "for cell in 0..81 { if !("),
        (" else {\n        return true;\n    };", " { continue; }"),
        ("    false", "} true"),
    ]);
    assert_eq!(no_return, [format!("true {left}")]);
    assert_says("with the wrong 2 and the wrong 8 in row 1, and with two blanks");
}

#[test]
fn its_two_loops_solve_puzzles_with_the_marked_line_and_not_without() {
    let Fenced { subject, text: skeleton, .. } = blocks("two loops").remove(0);
    let paste = fs::read_to_string(subject).unwrap();
    let between = |first: &str, last: &str| {
        let rest = &paste[paste.find(first).unwrap()..];
        &rest[..rest.find(last).unwrap() + last.len()]
    };
    let digits = between("for digit in", "\n    }\n");
    let body = edited(skeleton, "// The loop over the digits goes here, just as above.", digits);
    let two_loops = edited(&paste, between("let Some(cell)", "    false\n"), &body);
    quick_loop(&two_loops, "").passes_with(&["All 15 boards passed"]);

    let forgotten = edited(&two_loops, "return false; // <--", "//");
    quick_loop(&forgotten, "").fails_with(&["Failed on first-undo", "is failure returned before"]);
}

#[test]
fn its_masks_are_those_of_the_cell() {
    let Fenced { subject, text, .. } = blocks("masks").remove(0);
    let puzzle = known::puzzle(subject);
    let mask_of = |unit: UnitName| -> u16 {
        unit.cells().iter().filter_map(|cell| cell.on(&puzzle).to_digit(10)).map(|d| 1 << d).sum()
    };
    let [row, column, in_box] = CellName::numbered(2).units().map(mask_of);
    let (used, all) = (row | column | in_box, (1..=9).map(|digit| 1 << digit).sum());
    for (line, mask) in
        text.lines().skip(1).zip([row, column, in_box, used, !used, all, all & !used])
    {
        let digits = Vec::from_iter((1..=9).filter(|digit| mask & (1 << digit) != 0));
        assert_mentions(line, &format!(" {mask:016b}    {}", format::joined(&digits, " ")));
    }
}

#[test]
fn its_slips_with_masks_do_what_it_says() {
    let only_if = |test: &str| format!("== '.' && used.candidates(row, column){test});");
    let untrimmed = "(!taken).count_ones() == (ALL_DIGITS & !taken).count_ones() + 7";
    for (old, new, board, result) in [
        ("== '.');", only_if(" != 0"), "inkala-2012", "In your answer, a cell was left blank"),
        ("== '.');", only_if(".count_ones() < 9"), "empty", "came back unchanged"),
        ("}\n            used.toggle(row, column, digit);", "}".into(), "inkala-2012", "unchanged"),
        ("ALL_DIGITS & !taken", format!("assert!({untrimmed}); !taken"), "inkala-2012", "passed"),
    ] {
        assert_mentions(&quick_loop(&edited(FEWEST, old, &new), board).story, result);
    }
}

#[test]
fn its_two_sets_grow_along_the_first_row_as_drawn() {
    for Fenced { subject, text, .. } in blocks("seen") {
        let pencil = Pencil::new(&known::puzzle(subject));
        let mut lines = ["candidates", "at least once", "at least twice"].map(String::from);
        let mut seen: Vec<char> = Vec::new();
        for cell in UnitName::Row(0).cells() {
            seen.extend(pencil.candidates(cell));
            lines[0] += &format!(" {}", String::from_iter(pencil.candidates(cell)));
            for times in [1, 2] {
                let is_seen = |digit: &char| seen.iter().filter(|&d| d == digit).count() >= times;
                lines[times] += &format!(" {:-<1}", String::from_iter(('1'..='9').filter(is_seen)));
            }
        }
        assert_draws(text.lines(), &[lines.join("\n")]);
    }
}

/// A position on the stack: how it came about, and the branches that lead to it in the tree.
struct Node {
    name: String,
    branch: String,
    /// What stands to the left of the branches of its children.
    trunk: String,
}

#[test]
fn its_tree_and_stack_follow_the_trace() {
    const FIRST_ROUND: usize = 5;
    for Fenced { subject, text, .. } in blocks("tree") {
        let trace = Trace::of(&known::puzzle(subject));
        let mut endings = trace.events.iter().filter(|e| matches!(e, Guess { .. } | DeadEnd(_)));
        let mut stack = vec![Node { name: "".into(), branch: "".into(), trunk: "".into() }];
        let mut lines = Vec::new();
        for round in 1.. {
            let mut node = stack.pop().unwrap();
            if round == FIRST_ROUND {
                (node.branch, node.trunk) = (String::new(), String::new());
                stack.clear();
            }
            let ending = match endings.next() {
                Some(Guess { cell, digit, .. }) => {
                    for (sign, branch, trunk) in [('≠', "└─ ", "   "), ('=', "├─ ", "│  ")]
                    {
                        let [branch, trunk] = [branch, trunk].map(|end| node.trunk.clone() + end);
                        stack.push(Node { name: format!("{cell}{sign}{digit}"), branch, trunk });
                    }
                    "stall"
                }
                Some(_) => "dead end",
                None => "solve",
            };
            let names: Vec<&str> = stack.iter().map(|node| node.name.as_str()).collect();
            let position = node.branch + &node.name;
            lines.push(format!("{round:<7}{position:22}{ending:12}{}", names.join("  ")));
            if ending == "solve" {
                break;
            }
        }
        assert_eq!(Vec::from_iter(text.lines().skip(1)), lines[FIRST_ROUND - 1..]);
    }
    let summed_up = "r1c7=2 (otherwise 4)\n          Dead end: every way on fails";
    assert_mentions(&run(&["--steps", "ai-escargot"], "").out, summed_up);
}

#[test]
fn its_column_has_the_real_candidates() {
    for Fenced { subject, text, .. } in blocks("column 5") {
        let pencil = Pencil::new(&known::puzzle(subject));
        let mut lines = Vec::new();
        for cell in UnitName::Column(4).cells() {
            if cell.row == 3 || cell.row == 6 {
                lines.push(String::new());
            }
            let mark = |digit| if pencil.candidates(cell).contains(&digit) { digit } else { BLANK };
            let marks: String = ('1'..='9').flat_map(|digit| [' ', mark(digit)]).collect();
            lines.push(format!("{cell}{marks}"));
        }
        assert_draws(text.lines(), &[format::grid(&pencil.board), lines.join("\n")]);
        assert_eq!(pencil.single(Rules::Both), None);
    }
}

#[test]
fn its_story_of_norvigs_board_is_that_of_the_trace() {
    let trace = Trace::of(&known::puzzle("norvig-impossible"));
    let before_a_dead_end = trace.events.iter().take_while(|event| !matches!(event, DeadEnd(_)));
    let early = before_a_dead_end.filter(|event| matches!(event, Guess { .. })).count();
    let cells = trace.guessed_cells();
    let elsewhere = cells[..early].iter().filter(|cell| cell.column != 4).count();
    assert_says(&format!("we make {early} guesses before the first dead end, and {elsewhere} of"));
    assert!(cells[early..].iter().all(|cell| cell.column == 4 && cell.row < 7));
}

/// How often a paste runs the text `counted`, on each of these known boards.
fn counts_in(paste: &str, counted: &str, names: &[&str]) -> Vec<usize> {
    let entry = "pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {";
    let outer = "Self::inner(board); println!(\"count {}\", COUNT.get()); } fn inner(board: &mut Vec<Vec<char>>) {";
    let paste = edited(paste, entry, &format!("{entry} {outer}"));
    let paste = edited(&paste, counted, &format!("{counted} COUNT.set(COUNT.get() + 1);"));
    let attempt =
        &built(&(paste + "thread_local!(static COUNT: std::cell::Cell<usize> = 0.into());"));
    let judge = Judge { attempt, file: None, limit: AMPLE_TIME, scope: Scope::OneBoard };
    let count = |name: &&str| {
        let story = judged(&judge, &[Trial::own(String::new(), known::puzzle(name))]).story;
        story.split("count ").nth(1).unwrap().trim().parse().unwrap()
    };
    names.iter().map(count).collect()
}

#[test]
fn its_counts_of_digits_are_real() {
    let names = ["leetcode-example", "leetcode-reported-7", "against-brute-force"];
    let plain = counts_in(BACKTRACKER, "board[row][column] = digit;", &names[..2]);
    assert_says(&format!("and writes {} digits in all", with_commas(plain[0])));

    let write = "char::from(b'0' + digit);";
    let fewest = counts_in(FEWEST, write, &names);
    assert_says(&format!(
        "{} digits on that board, and just {}",
        with_commas(fewest[2]),
        fewest[0]
    ));

    let choice = "min_by_key(|&(row, column)| used.candidates(row, column).count_ones())";
    let masks = counts_in(&edited(FEWEST, choice, "min()"), write, &names[1..2]);
    let [plain, masks, fewest] = [plain[1], masks[0], fewest[1]].map(with_commas);
    assert_says(&format!("| Digits written | {plain} | {masks} | {fewest} |"));
}

#[test]
fn its_table_of_guesses_is_real() {
    let mut names = vec!["norvig-impossible", "norvig-sparse", "inkala-2012"];
    names.extend(known::leetcodes().map(|known| known.name));
    let forgetful = edited(SOLUTION, "dead_ends[unit] += 1;", "dead_ends[unit] += 0;");
    let counts = [&forgetful, SOLUTION].map(|paste| counts_in(paste, "stack.push(guess);", &names));
    for row in 0..3 {
        let [without, with] = counts.each_ref().map(|counts| with_commas(counts[row]));
        assert_says(&format!("| `{}` | {without} | {with} |", names[row]));
    }
    let [without, with] = counts.map(|counts| counts[3..].iter().sum::<usize>());
    assert_says(&format!("| LeetCode's eight boards | {without} | {with} |"));
}

#[test]
fn its_locked_candidates_strike_what_the_first_box_rules_out() {
    for Fenced { subject, text, .. } in blocks("locked") {
        let pencil = Pencil::new(&known::puzzle(subject));
        assert!(pencil.places('7', UnitName::Box(0)).all(|cell| cell.row == 2));
        let symbol = |cell: CellName| match pencil.candidates(cell).contains(&'7') {
            true if cell.row == 2 && cell.column >= 3 => "x",
            true => "7",
            false => ".",
        };
        assert_draws(text.lines(), &[format::grid_of(|cell| symbol(cell).into())]);
    }
}

#[test]
fn it_gives_a_command_that_works_for_each_trace_that_it_quotes() {
    for Fenced { subject, .. } in ["steps", "tree", "column 5"].into_iter().flat_map(blocks) {
        assert_says(&format!("`cargo run -- --steps {subject}`"));
    }
    for after in NOTES.split("`cargo run -- --steps ").skip(1) {
        let name = after.split('`').next().unwrap();
        assert_mentions(&run(&["--steps", name], "").out, &format::grid(&known::puzzle(name)));
    }
}

#[test]
fn its_geometric_means_follow_from_their_rows() {
    let is_a_row = |line: &str| line.starts_with('|') && line.contains(".rs`, ");
    let rows: Vec<&str> = NOTES.lines().filter(|line| is_a_row(line)).collect();
    assert_eq!(rows.len(), 3);
    for row in rows {
        let figures: Vec<&str> = row.split('|').skip(1).map(str::trim).collect();
        let product: f64 = figures[1..6].iter().map(|it| it.parse::<f64>().unwrap()).product();
        let decimals = figures[6].len() - 2;
        assert_eq!(format!("{:.decimals$}", product.powf(0.2)), figures[6]);
    }
}

#[test]
fn its_bitboard_has_the_places_of_nine() {
    for Fenced { subject, text, .. } in blocks("places") {
        let pencil = Pencil::new(&known::puzzle(subject));
        let places = |yes: &str, no: &str| {
            format::grid_of(|c| if pencil.candidates(c).contains(&'9') { yes } else { no }.into())
        };
        let grids = [candidate_grid(&pencil), places("9", "."), places("1", "0")];
        assert_draws(text.lines().skip(1), &grids);
    }
}

pub fn patched(source: &str, diff: &str) -> String {
    diff.split("@@\n").fold(source.into(), |source: String, hunk| {
        let [old, new] = ['+', '-'].map(|other_side| {
            let lines = hunk.lines().filter(|line| !line.starts_with(other_side));
            lines.map(|line| format!("{}\n", &line[1..])).collect::<String>()
        });
        assert_eq!(source.matches(&old).count(), 1, "{old}");
        source.replace(&old, &new)
    })
}

/// The line under each answer quotes what the judge then shows, for each board or level in turn.
#[test]
fn its_exercises_work_out_as_their_answers_say() {
    let exercises = blocks("exercise");
    assert!(!NOTES.contains(&format!("**{}.**", exercises.len() + 1)), "one has no answer");
    let mut source = String::new();
    for exercise in exercises {
        let (path, boards) = exercise.subject.split_once(' ').unwrap();
        if path != "that-copy" {
            source = fs::read_to_string(path).unwrap();
        }
        source = patched(&source, exercise.text);
        let mut quotes = exercise.line_below.split('`').skip(1).step_by(2);
        for board in boards.split(' ') {
            quick_loop(&source, board).passes_with(&[quotes.next().unwrap()]);
        }
    }
}

#[test]
fn its_count_of_solutions_is_right() {
    let mut board = known::puzzle("leetcode-example");
    board[..2].fill(vec![BLANK; 9]);
    assert_says(&format!("`{}`", format::line(&board).replace(BLANK, "_")));
    assert_says(&format!("`{} solutions`", Pencil::new(&board).count_solutions()));
}

#[test]
fn each_link_into_the_guide_has_its_heading() {
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "")
    };
    let anchors = Vec::from_iter(NOTES.lines().filter(|line| line.starts_with('#')).map(anchor_of));
    for after in NOTES.split("](#").skip(1).chain(README.split("](NOTES.md#").skip(1)) {
        let anchor = after.split(')').next().unwrap().to_string();
        assert!(anchors.contains(&anchor), "{anchor}");
    }
}

#[test]
fn its_slowest_board_takes_the_guesses_that_it_says() {
    let Fenced { subject, text, .. } = blocks("slowest").remove(0);
    let (paste, guess) = (fs::read_to_string(subject).unwrap(), "self.guesses += 1;");
    let counting = edited(&paste, guess, &format!("{guess} println!(\"{{}}\", self.guesses);"));
    let told = quick_loop(&counting, text);
    let guesses = told.passes_with(&[]).story.lines().last().unwrap().parse().unwrap();
    assert_says(&format!("| {} guesses, in", with_commas(guesses)));
}
