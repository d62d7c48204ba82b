//! Stage 9: counting dead ends. Only the order of two scores is tested, never their size.

use super::*;

/// A cell's number of candidates, and the dead ends that its row, its column and its box count.
type Standing = (usize, [u32; 3]);

/// From the lowest score to the highest.
const RANKED: [Standing; 11] = [
    (2, [9, 9, 9]), // 2/28
    (9, [9, 9, 9]), // 9/28
    (2, [1, 1, 1]), // 2/4
    (2, [2, 0, 0]), // 2/3
    (2, [0, 1, 0]), // 2/2
    (3, [0, 0, 1]), // 3/2
    (7, [1, 1, 1]), // 7/4
    (2, [0, 0, 0]), // 2/1
    (9, [1, 1, 1]), // 9/4
    (5, [1, 0, 0]), // 5/2
    (3, [0, 0, 0]), // 3/1
];

/// A position and counts that give two cells their standings. The first must score lower.
struct Rivals {
    cells: [Cell; 2],
    position: Position,
    dead_ends: [u32; 27],
    /// Such as `r1c2 (cell 1) is at 2/(1 + 3)`.
    descriptions: Vec<String>,
}

/// Each cell gets the lower standing in turn, so that no way of breaking ties can pass by luck.
fn rivals(standings: [Standing; 2]) -> [Rivals; 2] {
    [[R1C2, R9C6], [R9C6, R1C2]].map(|cells| {
        let mut rivals =
            Rivals { cells, position: empty(), dead_ends: [0; 27], descriptions: Vec::new() };
        for (cell, (candidates, counts)) in cells.into_iter().zip(standings) {
            rivals.position.candidates[cell] = set(&ALL_NINE[..candidates]);
            for (unit, count) in units_around(cell).into_iter().zip(counts) {
                rivals.dead_ends[unit] = count;
            }
            let fraction = format!("{candidates}/(1 + {})", counts.iter().sum::<u32>());
            rivals.descriptions.push(format!("{} (cell {cell}) is at {fraction}", name(cell)));
        }
        rivals
    })
}

mod score {
    use super::*;

    /// Row 1 has counted two dead ends, so r1c2 is at 3/(1 + 2), and r9c6 is at 2/(1 + 0).
    #[test]
    fn puts_three_candidates_and_two_dead_ends_before_two_and_none() {
        assert_scores_lower((3, [2, 0, 0]), (2, [0, 0, 0]));
    }

    /// The three cases have one dead end: in the cell's row, in its column, and in its box.
    #[test]
    fn falls_with_a_dead_end_in_the_row_the_column_or_the_box() {
        for counts in [[1, 0, 0], [0, 1, 0], [0, 0, 1]] {
            assert_scores_lower((2, counts), (2, [0, 0, 0]));
        }
    }

    /// - Wrong: Whole numbers drop the fraction when they are divided. Do you multiply first?
    /// - Wrong: Is the divisor 1 plus the sum of all three counts?
    #[test]
    fn ranks_the_cells_as_the_fraction_does() {
        for pair in RANKED.windows(2) {
            assert_scores_lower(pair[0], pair[1]);
        }
    }

    /// The counts run into the thousands, and the scores must still differ then.
    /// - Wrong: Is the scale fine enough? Hundredths would be 0 here, and millionths will do.
    #[test]
    fn has_a_scale_that_is_fine_enough_for_large_counts() {
        assert_scores_lower((2, [2000, 1000, 999]), (3, [2000, 1000, 999]));
    }

    fn assert_scores_lower(lower: Standing, higher: Standing) {
        for Rivals { cells, position, dead_ends, descriptions } in rivals([lower, higher]) {
            let situation = descriptions.join(" and ");
            let case = Case::of(&format!("position.score(cell, dead_ends), where {situation}"));
            let [low, high] = cells.map(|cell| position.score(cell, &dead_ends));
            if low >= high {
                let [first, second] = cells.map(name);
                let came = format!("{low} for {first}, and {high} for {second}");
                case.fail(&format!("a lower score for {first}"), &came, &[]);
            }
        }
    }
}

mod choose_cell {
    use super::*;

    /// - Wrong: Is the choice made by `score`, and is that given these counts?
    #[test]
    fn takes_cell_1_once_its_row_has_counted_two_dead_ends() {
        // Cell 1 is at 3/(1 + 2), which is lower than the 2/(1 + 0) of cell 77.
        let mut position = with_candidates(&[1], &[1, 2, 3]);
        position.candidates[77] = set(&[1, 2]);
        let mut dead_ends = [0; 27];
        dead_ends[0] = 2;
        assert_chooses(&position, &dead_ends, "row 1 has counted 2, and the rest 0", Some(1));
    }

    #[test]
    fn prefers_more_candidates_where_the_dead_ends_are() {
        for Rivals { cells, position, dead_ends, descriptions } in
            rivals([(3, [1, 1, 1]), (2, [0, 0, 0])])
        {
            assert_chooses(&position, &dead_ends, &descriptions.join(" and "), Some(cells[0]));
        }
    }
}

mod search {
    use super::*;

    /// Row 9 is hopeless, but 27 other cells have fewer candidates. Guided by the counts, a search
    /// sees that within some hundreds of rounds. It is given the time of 5,000.
    /// - No end: Does every contradiction add 1 to the count of each unit that it blames?
    /// - No end: Is `choose_cell` given those counts?
    /// - No end: Is there just one array of counts, made once and shared by all rounds or calls?
    #[test]
    fn guesses_where_the_dead_ends_are() {
        // In each unit, one cell is 1 or 2 (a), one is 3 or 4 (b), and one is 5 or 6 (c).
        let drawing = "
            c.. ..a .b.
            ..a .b. c..
            .b. c.. ..a
            ... .a. b.c
            .a. b.c ...
            b.c ... .a.
            ... a.b .c.
            a.b .c. ...
            XcX .X. aXb";
        let mut start = empty();
        for (cell, symbol) in drawing.split_whitespace().flat_map(str::chars).enumerate() {
            start.candidates[cell] = match symbol {
                'a' => set(&[1, 2]),
                'b' => set(&[3, 4]),
                'c' => set(&[5, 6]),
                'X' => set(&[7, 8, 9]),
                _ => set(&ALL_NINE),
            };
        }
        LONG.assert_finds_none(start, "four cells of row 9 share three digits");
    }

    /// This proper puzzle can take over a thousand rounds. It is given the time of 20,000.
    /// - None: Does the search go on until nothing is left to try, however many rounds that takes?
    /// - No end: Are the counts kept until the search ends, with nothing taken off them?
    #[test]
    fn does_not_give_up_on_a_long_search() {
        let cells =
            ".3..6..591..9......7..3..6.5.3.4.....4.7.6..........4.......8...5..7..3....6....2";
        Search { rounds: 20_000 }.assert_solves(position_of(&board_of(cells)), "the way is long");
    }

    /// Guided by the counts, this takes some thousands of rounds. It is given the time of 20,000.
    /// - No end: Does every contradiction add 1 to the count of each unit that it blames?
    /// - No end: Are the counts kept until the search ends, with nothing taken off them?
    #[test]
    fn ends_on_norvigs_impossible_board() {
        let start = position_of(&known::puzzle("norvig-impossible"));
        Search { rounds: 20_000 }.assert_finds_none(start, "the puzzle is norvig-impossible");
        reward("norvig-impossible ends: your search proves that it has no solution.");
    }
}
