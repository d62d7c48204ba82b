//! The boards of `known-boards.txt`, which also holds their credits.

use super::board::{Board, board_of};

pub struct Known {
    pub name: &'static str,
    pub puzzle: Board,
    pub solutions: Solutions,
}

#[derive(Clone)]
pub enum Solutions {
    None,
    One(Board),
    Several,
}

pub fn all() -> impl Iterator<Item = Known> {
    include_str!("known-boards.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let solutions = match fields[2] {
            "none" => Solutions::None,
            "several" => Solutions::Several,
            solution => Solutions::One(board_of(solution)),
        };
        Known { name: fields[0], puzzle: board_of(fields[1]), solutions }
    })
}

pub fn named(name: &str) -> Known {
    all().find(|known| known.name == name).unwrap_or_else(|| panic!("no known board is {name}"))
}

pub fn puzzle(name: &str) -> Board {
    named(name).puzzle
}

pub fn solution(name: &str) -> Board {
    match named(name).solutions {
        Solutions::One(solution) => solution,
        _ => panic!("{name} is not a proper puzzle"),
    }
}

/// Boards that stall a search which does not count its dead ends.
pub fn sparse_boards() -> [Board; 3] {
    let found_by_hill_climbing =
        "...541.......8...9...9....2...8.......2.59....4.....2..54...2.8...1..............";
    [puzzle("norvig-impossible"), puzzle("norvig-sparse"), board_of(found_by_hill_climbing)]
}

/// LeetCode's example with a 1 at r1c3: no givens clash, yet it has no solution.
pub fn unsolvable() -> Board {
    example_with('1')
}

/// LeetCode's example with a second 5 in row 1.
pub fn clashing() -> Board {
    example_with('5')
}

fn example_with(r1c3: char) -> Board {
    let mut board = puzzle("leetcode-example");
    board[0][2] = r1c3;
    board
}
