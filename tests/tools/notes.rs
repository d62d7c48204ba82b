//! Holds `NOTES.md` to the code, so that neither can drift.

use crate::support::{assert_mentions, quick_loop, run};
use pretty_assertions::assert_eq;
use std::fs;
use sudoku_solver::tools::board::{BLANK, CellName};
use sudoku_solver::tools::format;
use sudoku_solver::tools::{known, pencil::Pencil};

const NOTES: &str = include_str!("../../NOTES.md");

/// A fenced block under a comment `<!-- kind: subject -->`.
struct Block {
    subject: &'static str,
    text: &'static str,
    line_below: &'static str,
}

fn blocks(kind: &str) -> Vec<Block> {
    let block = |after: &'static str| {
        let (subject, fenced) = after.split_once(" -->\n```").unwrap();
        let (text, rest) = fenced.split_once('\n').unwrap().1.split_once("```\n").unwrap();
        Block { subject, text, line_below: rest.lines().next().unwrap() }
    };
    let blocks: Vec<_> = NOTES.split(&format!("<!-- {kind}: ")).skip(1).map(block).collect();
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

fn candidate_grid(pencil: &Pencil) -> String {
    format::grid_of(|cell| pencil.candidates(cell).iter().collect())
}

#[test]
fn its_traces_are_the_real_output() {
    for Block { subject, text, .. } in blocks("steps") {
        assert_mentions(&run(&["--steps"], format::line(&known::puzzle(subject))).out, text);
    }
}

#[test]
fn its_candidates_are_those_after_set_up() {
    for Block { subject, text, .. } in blocks("candidates") {
        let pencil = Pencil::new(&known::puzzle(subject));
        assert_draws(text.lines(), &[format::grid(&pencil.board), candidate_grid(&pencil)]);
    }
}

#[test]
fn its_hidden_single_is_the_only_place_for_a_nine_in_the_first_row() {
    for Block { subject, text, .. } in blocks("hidden") {
        let pencil = Pencil::new(&known::puzzle(subject));
        let symbol = |cell: CellName| match (cell.row, cell.on(&pencil.board)) {
            (0, BLANK) if pencil.candidates(cell).contains(&'9') => '?',
            (0, BLANK) => 'x',
            (0, given) | (_, given @ '9') => given,
            _ => BLANK,
        };
        assert_draws(text.lines(), &[format::grid_of(|cell| symbol(cell).into())]);
        assert_eq!(text.matches('?').count(), 1);
    }
}

#[test]
fn its_bitboard_has_the_places_of_nine() {
    for Block { subject, text, .. } in blocks("places") {
        let pencil = Pencil::new(&known::puzzle(subject));
        let places = |yes: &str, no: &str| {
            format::grid_of(|c| if pencil.candidates(c).contains(&'9') { yes } else { no }.into())
        };
        let grids = [candidate_grid(&pencil), places("9", "."), places("1", "0")];
        assert_draws(text.lines().skip(1), &grids);
    }
}

fn patched(source: &str, diff: &str) -> String {
    diff.split("@@\n").fold(source.into(), |source: String, hunk| {
        let [old, new] = ['+', '-'].map(|other_side| {
            let lines = hunk.lines().filter(|line| !line.starts_with(other_side));
            lines.map(|line| format!("{}\n", &line[1..])).collect::<String>()
        });
        assert_eq!(source.matches(&old).count(), 1, "{old}");
        source.replace(&old, &new)
    })
}

/// The line under each answer quotes what the judge then shows.
#[test]
fn its_exercises_work_out_as_their_answers_say() {
    let exercises = blocks("exercise");
    let counter = exercises[1].text;
    for (index, exercise) in exercises.iter().enumerate() {
        let (path, board) = exercise.subject.split_once(' ').unwrap();
        let mut source = patched(&fs::read_to_string(path).unwrap(), exercise.text);
        if index > 1 {
            source = patched(&source, counter);
        }
        let quoted = exercise.line_below.split('`').nth(1).unwrap();
        quick_loop(&source, board).passes_with(&[quoted]);
    }
}
