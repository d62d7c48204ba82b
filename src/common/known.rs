//! The boards of `known-boards.txt`, which also holds their credits.

use super::board::{BLANK, Board, CellName, board_of};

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

/// LeetCode's example, and the test cases that its users have reported.
pub fn leetcodes() -> impl Iterator<Item = Known> {
    all().filter(|known| known.name.starts_with("leetcode"))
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

/// The solution to LeetCode's example, with cells such as `"r1c1 r5c5"` made blank.
pub fn example_without(blanks: &str) -> Board {
    let mut board = solution("leetcode-example");
    for cell in CellName::all().filter(|cell| blanks.contains(&cell.to_string())) {
        board[cell.row][cell.column] = BLANK;
    }
    board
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

/// Boards that are not 9 by 9 cells of `1` to `9` and `.`, and what is wrong with each.
pub fn malformed() -> Vec<(Board, String)> {
    let mut boards = Vec::new();
    for length in [8, 10, 0] {
        boards.push((vec![vec!['.'; 9]; length], format!("it has {length} rows")));
        for row in [0, 8] {
            let mut board = board_of("");
            board[row] = vec!['.'; length];
            boards.push((board, format!("row {} has {length} cells", row + 1)));
        }
    }
    let mut uneven = puzzle("leetcode-example");
    uneven[3].push('.');
    uneven[4].pop();
    boards.push((uneven, "row 4 has 10 cells, and row 5 has 8".into()));
    for symbol in ['0', ':', ' ', 'x', '\0', '４'] {
        boards.push((example_with(symbol), format!("r1c3 holds {symbol:?}")));
    }
    // A 4 belongs in r1c3, so the board can be solved if these are cut down to '4' or '.'.
    for symbol in ['Ĵ', '\u{1F634}', 'Į'] {
        let cut = char::from(symbol as u8);
        let defect = format!("r1c3 holds {symbol:?}, which `as u8` would cut down to {cut:?}");
        boards.push((example_with(symbol), defect));
    }
    boards
}

fn example_with(r1c3: char) -> Board {
    let mut board = puzzle("leetcode-example");
    board[0][2] = r1c3;
    board
}
