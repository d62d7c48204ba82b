//! Stage 2: cells and units.

use super::*;

mod units_of {
    use super::*;

    #[test]
    fn are_the_row_the_column_and_the_box() {
        for cell in 0..81 {
            let case = Case::of(&format!("units_of({cell}), where cell {cell} is {}", name(cell)));
            let (came, expected) = (units_of(cell), units_around(cell));
            if !expected.iter().all(|unit| came.contains(unit)) {
                let [row, column, square] = name(cell).units();
                let pictures = [drawn("Expected", expected), drawn("Came", came)];
                let expected = format!("{expected:?}, which are {row}, {column} and {square}");
                case.fail(&expected, &format!("{came:?}"), &pictures);
            }
        }
    }

    fn drawn(title: &str, units: [Unit; 3]) -> Picture {
        let real_units = units.into_iter().filter(|&unit| unit < 27);
        Picture::of_cells(title, &Vec::from_iter(real_units.flat_map(cells_in)))
    }
}

mod cells_of {
    use super::*;

    #[test]
    fn are_the_nine_cells_of_the_unit() {
        for unit in 0..27 {
            let unit_name = UnitName::numbered(unit);
            let case = Case::of(&format!("cells_of({unit}), where unit {unit} is {unit_name}"));
            let (came, expected) = (cells_of(unit), cells_in(unit));
            if !expected.iter().all(|cell| came.contains(cell)) {
                let pictures =
                    [Picture::of_cells("Expected", &expected), Picture::of_cells("Came", &came)];
                case.fail(&format!("{expected:?}, in any order"), &format!("{came:?}"), &pictures);
            }
        }
    }
}
