//! Small drawings of positions, boards and sets.

use crate::common::board::{Board, CellName};
use crate::common::checker::check_shape;
use crate::common::format;
use crate::common::pencil::Pencil;

const SCREEN_WIDTH: usize = 100;

const LEGEND: &str = "\
A cell drawn as `=5` is filled with 5. The others are open, and show their candidates:
`27` is just 2 and 7, `-27` is all but 2 and 7, `.` is all nine, and `!` is none.";

pub struct Picture {
    /// The title, and then the grid.
    lines: Vec<String>,
    needs_legend: bool,
}

impl Picture {
    pub fn of_position(title: &str, position: &Pencil) -> Picture {
        let grid = format::grid_of(|cell| symbol(position, cell));
        Picture { needs_legend: true, ..Picture::of_text(title, &grid) }
    }

    /// A board of the wrong shape is drawn row by row.
    pub fn of_board(title: &str, board: &Board) -> Picture {
        if check_shape(board).is_ok() {
            let grid = format::grid_of(|cell| format::escaped(&cell.on(board).to_string()));
            return Picture::of_text(title, &grid);
        }
        let rows: Vec<String> = board.iter().take(11).map(String::from_iter).collect();
        Picture::of_text(title, &rows.join("\n"))
    }

    pub fn of_text(title: &str, text: &str) -> Picture {
        let lines = [title].into_iter().chain(text.lines()).map(String::from).collect();
        Picture { lines, needs_legend: false }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0)
    }
}

/// The pictures side by side. If they are too wide for that, the first goes above the others.
pub fn draw(pictures: &[&Picture]) -> String {
    let mut text = side_by_side(pictures);
    if pictures.len() > 1 && text.lines().any(|line| line.chars().count() > SCREEN_WIDTH) {
        text = side_by_side(&pictures[..1]) + "\n\n" + &side_by_side(&pictures[1..]);
    }
    if pictures.iter().any(|picture| picture.needs_legend) {
        text += &format!("\n\n{LEGEND}");
    }
    text
}

fn side_by_side(pictures: &[&Picture]) -> String {
    let height = pictures.iter().map(|picture| picture.lines.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    for picture in pictures {
        for (index, line) in lines.iter_mut().enumerate() {
            let part = picture.lines.get(index).map_or("", String::as_str);
            *line += &format!("{part:width$}   ", width = picture.width());
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn symbol(position: &Pencil, cell: CellName) -> String {
    let candidates = position.candidates(cell);
    let struck: String = ('1'..='9').filter(|digit| !candidates.contains(digit)).collect();
    let has_only_digits = candidates.len() + struck.len() == 9;
    let marks = match candidates.len() {
        0 => "!".into(),
        9 if has_only_digits => ".".into(),
        5.. if has_only_digits => format!("-{struck}"),
        _ => String::from_iter(candidates),
    };
    if position.is_open(cell) { marks } else { format!("={marks}") }
}

/// As in `{2, 3, 7}`.
pub fn set(digits: &[char]) -> String {
    let number = |digit: &char| super::learner::value_of(*digit).to_string();
    format!("{{{}}}", digits.iter().map(number).collect::<Vec<_>>().join(", "))
}

/// As in `r1c3 is open, with the candidates {2, 7}`.
pub fn state(position: &Pencil, cell: CellName) -> String {
    let state = if position.is_open(cell) { "open" } else { "filled" };
    format!("{cell} is {state}, with the candidates {}", set(position.candidates(cell)))
}
