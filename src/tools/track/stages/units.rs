//! Stage 2: cells and units.

use crate::common::board::{CellName, UnitName};
use crate::common::format::grid_of;
use crate::tools::track::flaw::Flaw;
use crate::tools::track::learner::{Call, Learner, take_list};
use crate::tools::track::picture::Picture;

pub fn units_of(learner: &mut Learner) -> Result<(), Flaw> {
    for cell in CellName::all() {
        let number = cell.number();
        let text = format!("units_of({number}), where cell {number} is {cell}");
        let call = Call::new("units_of", text).with(&[number as u64]);
        let came = take_list(&mut learner.make(&call)?);
        let expected = cell.units().map(UnitName::number);
        if sorted(&came) != expected {
            let cells = |units: &[usize]| -> Vec<usize> {
                let units = units.iter().filter(|&&unit| unit < 27);
                units
                    .flat_map(|&unit| UnitName::numbered(unit).cells())
                    .map(CellName::number)
                    .collect()
            };
            return Err(learner
                .wrong(&call, names(&expected), names(&came))
                .showing(marked("Expected", &cells(&expected)))
                .showing(marked("Came", &cells(&came))));
        }
    }
    Ok(())
}

pub fn cells_of(learner: &mut Learner) -> Result<(), Flaw> {
    for unit in UnitName::all() {
        let number = unit.number();
        let text = format!("cells_of({number}), where unit {number} is {unit}");
        let call = Call::new("cells_of", text).with(&[number as u64]);
        let came = take_list(&mut learner.make(&call)?);
        let expected = unit.cells().map(CellName::number);
        if sorted(&came) != expected {
            return Err(learner
                .wrong(&call, format!("{expected:?}, in any order"), format!("{came:?}"))
                .showing(marked("Expected", &expected))
                .showing(marked("Came", &came)));
        }
    }
    Ok(())
}

pub fn sorted(numbers: &[usize]) -> Vec<usize> {
    let mut numbers = numbers.to_vec();
    numbers.sort();
    numbers
}

/// As in `[0, 9] (row 1, column 1)`.
pub fn names(units: &[usize]) -> String {
    let name = |&unit: &usize| match unit {
        0..27 => UnitName::numbered(unit).to_string(),
        _ => "no unit".into(),
    };
    let units = &units[..units.len().min(6)];
    format!("{units:?} ({})", units.iter().map(name).collect::<Vec<_>>().join(", "))
}

fn marked(title: &str, cells: &[usize]) -> Picture {
    let grid = grid_of(|cell| if cells.contains(&cell.number()) { "#" } else { "." }.into());
    Picture::of_text(title, &grid)
}
