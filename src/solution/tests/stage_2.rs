//! Stage 2: cells and units.

use super::*;

mod units_of {
    use super::*;

    #[test]
    fn cell_15_has_the_units_1_15_and_20() {
        assert_units(15, [1, 15, 20]);
    }

    #[test]
    fn are_the_row_the_column_and_the_box() {
        for cell in 0..81 {
            assert_units(cell, units_around(cell));
        }
    }

    fn assert_units(cell: Cell, expected: [Unit; 3]) {
        let case = Case::of(&format!("units_of({cell}), where cell {cell} is {}", name(cell)));
        let came = units_of(cell);
        if !expected.iter().all(|unit| came.contains(unit)) {
            let [row, column, square] = name(cell).units();
            let pictures = [drawn("Expected", expected), drawn("Came", came)];
            let expected = format!("{expected:?}, which are {row}, {column} and {square}");
            case.fail(&expected, &format!("{came:?}"), &pictures);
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
    fn unit_20_is_the_top_right_box() {
        assert_cells(20, [6, 7, 8, 15, 16, 17, 24, 25, 26]);
    }

    #[test]
    fn are_the_nine_cells_of_the_unit() {
        for unit in 0..27 {
            assert_cells(unit, cells_in(unit));
        }
    }

    fn assert_cells(unit: Unit, expected: [Cell; 9]) {
        let unit_name = UnitName::numbered(unit);
        let case = Case::of(&format!("cells_of({unit}), where unit {unit} is {unit_name}"));
        let came = cells_of(unit);
        if !expected.iter().all(|cell| came.contains(cell)) {
            let pictures =
                [Picture::of_cells("Expected", &expected), Picture::of_cells("Came", &came)];
            case.fail(&format!("{expected:?}, in any order"), &format!("{came:?}"), &pictures);
        }
    }
}
