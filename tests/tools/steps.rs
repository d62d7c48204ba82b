//! `--steps` tells the truth: every line of it is replayed in pencil and checked there.

use crate::support::{assert_mentions, run};
use pretty_assertions::assert_eq;
use sudoku_solver::common::board::{BLANK, Board, CellName, UnitName, is_full};
use sudoku_solver::common::format;
use sudoku_solver::common::pencil::{Pencil, Rules};
use sudoku_solver::common::random::Random;
use sudoku_solver::common::{
    approach::BITBOARDS, approach::SOLUTION, approach::second_opinion, board::board_of, known,
};
use sudoku_solver::solution::trace::Trace;

struct Replay {
    pencil: Pencil,
    /// The position before each guess in force, and that guess.
    stack: Vec<(Pencil, (char, CellName))>,
    guesses: usize,
    singles: usize,
    dead_ends: usize,
    /// Whether some singles went untold, in a wrong guess that took one line.
    is_abridged: bool,
}

fn cell(name: &str) -> CellName {
    CellName::all().find(|cell| cell.to_string() == name).unwrap()
}

fn unit(name: &str) -> UnitName {
    UnitName::all().find(|unit| unit.to_string() == name).unwrap()
}

fn digit(text: &str) -> char {
    text.parse().unwrap()
}

/// From `r4c7=2`.
fn placement(text: &str) -> (char, CellName) {
    (digit(&text[5..]), cell(&text[..4]))
}

impl Replay {
    fn line(&mut self, line: &str) {
        let Some((head, rest)) = line.trim_start().split_once(": ") else { return };
        let words: Vec<&str> = rest.split(' ').collect();
        let depth = self.stack.len() - usize::from(head.starts_with("Undo"));
        match head.split(' ').next().unwrap() {
            "Naked" | "Hidden" => words.iter().for_each(|word| self.single(head, placement(word))),
            "Guess" => {
                self.guess(placement(words[0]), &words[2..].concat());
                assert_eq!(head, format!("Guess {}", self.guesses));
            }
            "Dead" => self.dead_end(&words),
            "Undo" => {
                let (before, guess) = self.stack.pop().unwrap();
                assert_eq!((digit(words[1]), cell(words[3])), guess);
                self.pencil = before;
                self.pencil.strike(guess.0, guess.1);
            }
            _ => return assert!(head.ends_with(". Singles") && !line.starts_with(' '), "{line}"),
        }
        assert_eq!(line.len() - line.trim_start().len(), 2 * depth, "{line}");
    }

    fn single(&mut self, rule: &str, (digit, cell): (char, CellName)) {
        assert_eq!(cell.on(&self.pencil.board), BLANK);
        let units: Vec<UnitName> =
            UnitName::all().filter(|unit| unit.cells().contains(&cell)).collect();
        match ["rows", "columns", "boxes"].iter().position(|kind| rule.ends_with(kind)) {
            Some(kind) => assert!(self.pencil.places(digit, units[kind]).eq([cell])),
            None => assert_eq!(self.pencil.candidates(cell), [digit]),
        }
        self.pencil.place(digit, cell);
        self.singles += 1;
    }

    fn guess(&mut self, (digit, cell): (char, CellName), otherwise: &str) {
        assert_eq!(self.pencil.single(Rules::Both), None, "a single was left before a guess");
        let named: Vec<char> =
            [digit].into_iter().chain(otherwise.chars().filter(char::is_ascii_digit)).collect();
        assert_eq!(self.pencil.candidates(cell), named);
        self.stack.push((self.pencil.clone(), (digit, cell)));
        self.guesses += 1;
        self.pencil.place(digit, cell);
    }

    fn dead_end(&mut self, words: &[&str]) {
        self.dead_ends += 1;
        match words {
            [name, "has", "no", "candidate"] => assert_eq!(self.pencil.candidates(cell(name)), []),
            [homeless, "has", "no", "place", "in", name @ ..] => {
                assert_eq!(self.pencil.places(digit(homeless), unit(&name.join(" "))).count(), 0);
            }
            ["every", "way", "on", "fails,", "after", count, "more", _] => {
                // Each guess adds one position, and none of them led to a solution.
                self.guesses += count.parse::<usize>().unwrap();
                self.dead_ends += count.parse::<usize>().unwrap();
                self.is_abridged = true;
                let board = &self.pencil.board;
                if board.concat().iter().filter(|&&cell| cell != BLANK).count() >= 25 {
                    assert_eq!(second_opinion(board), None);
                }
                assert_eq!(&BITBOARDS.answer(board), board);
            }
            _ => panic!("{words:?}"),
        }
    }
}

/// Checks the whole story of `puzzle`, and returns it.
fn replay(puzzle: &Board) -> String {
    let story = run(&["--steps", "--format", "line", &format::line(puzzle)], "").out;
    let pencil = Pencil::new(puzzle);
    let mut replay =
        Replay { pencil, stack: vec![], guesses: 0, singles: 0, dead_ends: 0, is_abridged: false };
    for line in story.lines() {
        if line.starts_with("The rules stall") {
            let grid = format::grid_of(|cell| replay.pencil.candidates(cell).iter().collect());
            assert_mentions(&story, &grid);
        }
        replay.line(line);
    }
    let answer = SOLUTION.answer(puzzle);
    assert_eq!(story.lines().last(), Some(format::line(&answer).as_str()));
    let ending = if is_full(&answer) { "Solved" } else { "No solution" };
    if ending == "Solved" {
        assert_eq!(replay.pencil.board, answer);
    }
    let Replay { singles, guesses, dead_ends, is_abridged, .. } = replay;
    assert_mentions(&story, &format!("\n{ending}. Singles: "));
    assert_mentions(&story, &format!(". Guesses: {guesses}. Dead ends: {dead_ends}."));
    assert!(is_abridged || story.contains(&format!("Singles: {singles}.")), "{story}");
    assert!(story.lines().count() <= 150, "{story}");
    story
}

#[test]
fn every_claim_holds_on_the_known_boards() {
    let stories: String = known::all().map(|known| replay(&known.puzzle)).collect();
    for kind in
        ["in rows:", "in columns:", "in boxes:", "no candidate", "no place", "every way on fails"]
    {
        assert_mentions(&stories, kind);
    }
}

#[test]
fn every_claim_holds_on_seeded_boards() {
    let mut random = Random(11);
    let mut puzzles = vec![known::unsolvable(), board_of("")];
    puzzles.extend((0..30).map(|_| random.puzzle(15..35)));
    for puzzle in &puzzles {
        replay(puzzle);
    }
}

/// On boards with many solutions and many dead ends, any difference between the two loops leads
/// to different answers.
#[test]
fn the_trace_and_the_search_reach_the_same_one_of_several_solutions() {
    let mut random = Random(12);
    for _ in 0..40 {
        let twin = random.shuffle()(&known::puzzle("norvig-sparse"));
        assert_eq!(Trace::of(&twin).answer, SOLUTION.answer(&twin));
    }
}

#[test]
fn leetcodes_example_fits_a_screen_or_two() {
    let story = run(&["--steps"], format::json(&known::puzzle("leetcode-example"))).out;
    assert!(story.lines().count() <= 48 && story.lines().all(|line| line.len() <= 80), "{story}");
}

#[test]
fn clashing_givens_are_named_and_not_searched() {
    let ran = run(&["--steps"], format::line(&known::clashing()));
    assert_mentions(&ran.out, "nothing to search");
    assert_mentions(&ran.err, "5 stands twice in row 1");
    assert_eq!(ran.exit, 1);
}
