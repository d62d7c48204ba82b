//! `--steps` tells the truth: every line of it is replayed in pencil and checked there.

use crate::common::board::{BLANK, Board, CellName, Unit, format};
use crate::common::{board_of, known, solved};
use crate::helpers::guesses_on;
use crate::pencil::Pencil;
use crate::random::Random;
use crate::support::{assert_mentions, assert_same_grid, run};
use pretty_assertions::assert_eq;

struct Replay {
    pencil: Pencil,
    /// The position before each guess in force, and that guess.
    stack: Vec<(Pencil, (char, CellName))>,
    guesses: Vec<(char, CellName)>,
    singles: usize,
    dead_ends: usize,
}

fn cell(name: &str) -> CellName {
    CellName::all().find(|cell| cell.to_string() == name).unwrap()
}

fn unit(name: &str) -> Unit {
    Unit::all().find(|unit| unit.to_string() == name).unwrap()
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
            "Locked" => self.locked(head, digit(words[1]), &words[3..]),
            "Guess" => self.guess(placement(words[0]), &words[2..].concat()),
            "Dead" => self.dead_end(&words),
            "Undo" => {
                let (before, guess) = self.stack.pop().unwrap();
                assert_eq!((digit(words[1]), cell(words[3])), guess);
                self.pencil = before;
                self.pencil.strike(guess.0, guess.1);
            }
            _ => return assert!(head.ends_with(". Singles"), "{line}"),
        }
        assert_eq!(line.len() - line.trim_start().len(), 2 * depth, "{line}");
    }

    fn single(&mut self, rule: &str, (digit, cell): (char, CellName)) {
        assert_eq!(cell.on(&self.pencil.board), BLANK);
        let units: Vec<Unit> = Unit::all().filter(|unit| unit.cells().contains(&cell)).collect();
        match ["rows", "columns", "boxes"].iter().position(|kind| rule.ends_with(kind)) {
            Some(kind) => assert_eq!(self.pencil.places(digit, units[kind]), [cell]),
            None => assert_eq!(self.pencil.candidates(cell), [digit]),
        }
        self.pencil.place(digit, cell);
        self.singles += 1;
    }

    /// With the digit in a struck cell, the band's three rows could not all take it.
    fn locked(&mut self, rule: &str, digit: char, struck: &[&str]) {
        let top = rule[rule.len() - 3..][..1].parse::<usize>().unwrap() - 1;
        for struck in struck.iter().map(|name| cell(name)) {
            let mut trial = self.pencil.clone();
            trial.place(digit, struck);
            let places = |row: usize| trial.places(digit, Unit::Row(top + row));
            let boxes = |row| places(row).iter().map(|cell| cell.column / 3).collect::<Vec<_>>();
            let completes = |a: usize, b: usize| a != b && boxes(2).contains(&(3 - a - b));
            assert!(!boxes(0).iter().any(|&a| boxes(1).iter().any(|&b| completes(a, b))));
            self.pencil.strike(digit, struck);
        }
    }

    fn guess(&mut self, (digit, cell): (char, CellName), otherwise: &str) {
        assert_eq!(self.pencil.single(), None, "a single was left before a guess");
        let named: Vec<char> =
            [digit].into_iter().chain(otherwise.chars().filter(char::is_ascii_digit)).collect();
        assert_eq!(self.pencil.candidates(cell), named);
        self.stack.push((self.pencil.clone(), (digit, cell)));
        self.guesses.push((digit, cell));
        self.pencil.place(digit, cell);
    }

    fn dead_end(&mut self, words: &[&str]) {
        self.dead_ends += 1;
        match words {
            [name, "has", "no", "candidate"] => assert_eq!(self.pencil.candidates(cell(name)), []),
            [homeless, "has", "no", "place", "in", name @ ..] => {
                assert_eq!(self.pencil.places(digit(homeless), unit(&name.join(" "))), []);
            }
            _ => {
                let marks = unit(&words[6..8].join(" ")).cells().map(|c| self.pencil.candidates(c));
                let is_pigeonhole = |chosen: u32| {
                    let holds =
                        |d: &char| (0..9).any(|i| chosen >> i & 1 == 1 && marks[i].contains(d));
                    ('1'..='9').filter(holds).count() < chosen.count_ones() as usize
                };
                assert!((1..512).any(is_pigeonhole));
            }
        }
    }
}

/// Checks the whole story of `puzzle`, and returns it.
fn replay(puzzle: &Board) -> String {
    let story = run(&["--steps", "--format", "line", &format::line(puzzle)], "").out;
    let pencil = Pencil::new(puzzle);
    let mut replay = Replay { pencil, stack: vec![], guesses: vec![], singles: 0, dead_ends: 0 };
    for line in story.lines() {
        if line.starts_with("The rules stall") {
            let grid = format::grid_of(|cell| replay.pencil.candidates(cell).iter().collect());
            assert_mentions(&story, &grid);
        }
        replay.line(line);
    }
    let answer = solved(puzzle);
    assert_eq!(story.lines().last(), Some(format::line(&answer).as_str()));
    assert_eq!(replay.guesses, guesses_on(puzzle));
    let ending = if answer.concat().contains(&BLANK) { "No solution" } else { "Solved" };
    if ending == "Solved" {
        assert_same_grid(&replay.pencil.board, &answer);
    }
    let (singles, guesses, dead_ends) = (replay.singles, replay.guesses.len(), replay.dead_ends);
    assert_mentions(
        &story,
        &format!("{ending}. Singles: {singles}. Guesses: {guesses}. Dead ends: {dead_ends}."),
    );
    story
}

#[test]
fn every_claim_holds_on_the_known_boards() {
    let stories: String = known::all().map(|known| replay(&known.puzzle)).collect();
    for kind in
        ["in rows:", "in columns:", "in boxes:", "Locked", "no candidate", "no place", "pigeonhole"]
    {
        assert_mentions(&stories, kind);
    }
}

#[test]
fn every_claim_holds_on_seeded_boards() {
    let mut random = Random(11);
    let mut puzzles = vec![known::unsolvable(), board_of(&".".repeat(81))];
    puzzles.extend((0..30).map(|_| random.puzzle(15..35)));
    for puzzle in &puzzles {
        replay(puzzle);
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
