//! Small drawings of positions, boards and cells, for the report of a test that fails.

use super::{ALL_NINE, Board, Cell, Position, checker, digits};
use crate::common::format;

const SCREEN_WIDTH: usize = 100;

const LEGEND: &str = "\
A cell drawn as `=5` is filled with 5. A cell with no `=` is open, and shows its candidates:
`27` is just 2 and 7, `-27` is all but 2 and 7, `.` is all nine, and `!` or `=!` is none.";

#[derive(Clone)]
pub struct Picture {
    /// The title, and then the grid.
    lines: Vec<String>,
    needs_legend: bool,
}

impl Picture {
    pub fn of_position(title: &str, position: &Position) -> Picture {
        let grid = format::grid_of(|cell| symbol(position, cell.number()));
        Picture { needs_legend: true, ..Picture::of_text(title, &grid) }
    }

    /// A board of the wrong shape is drawn row by row.
    pub fn of_board(title: &str, board: &Board) -> Picture {
        if checker::check_shape(board).is_ok() {
            let grid = format::grid_of(|cell| format::escaped(&cell.on(board).to_string()));
            return Picture::of_text(title, &grid);
        }
        let rows: Vec<String> = board.iter().take(11).map(String::from_iter).collect();
        Picture::of_text(title, &rows.join("\n"))
    }

    pub fn of_cells(title: &str, cells: &[Cell]) -> Picture {
        let mark = |cell| if cells.contains(&cell) { "#" } else { "." };
        Picture::of_text(title, &format::grid_of(|cell| mark(cell.number()).into()))
    }

    fn of_text(title: &str, text: &str) -> Picture {
        let lines = format!("{title}\n{text}").lines().map(String::from).collect();
        Picture { lines, needs_legend: false }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0)
    }
}

/// The pictures side by side. If they are too wide for that, the first is left out.
pub fn draw(pictures: &[Picture]) -> String {
    let width: usize = pictures.iter().map(|picture| picture.width() + 3).sum();
    if width > SCREEN_WIDTH + 3 && pictures.len() > 2 {
        return draw(&pictures[1..]);
    }
    let height = pictures.iter().map(|picture| picture.lines.len()).max().unwrap_or(0);
    let mut text = String::new();
    for index in 0..height {
        let mut line = String::new();
        for picture in pictures {
            let part = picture.lines.get(index).map_or("", String::as_str);
            line += &format!("{part:width$}   ", width = picture.width());
        }
        text += line.trim_end();
        text += "\n";
    }
    if pictures.iter().any(|picture| picture.needs_legend) {
        text += LEGEND;
    }
    text
}

fn symbol(position: &Position, cell: Cell) -> String {
    let candidates = digits(position.candidates[cell]);
    let marks = match candidates.len() {
        0 => "!".into(),
        9 if candidates == ALL_NINE => ".".into(),
        5.. if candidates.iter().all(|digit| ALL_NINE.contains(digit)) => {
            let missing = ALL_NINE.into_iter().filter(|digit| !candidates.contains(digit));
            format!("-{}", format::joined(&Vec::from_iter(missing), ""))
        }
        _ => format::joined(&candidates, ""),
    };
    if position.is_open[cell] { marks } else { format!("={marks}") }
}
