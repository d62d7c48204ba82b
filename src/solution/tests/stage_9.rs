//! Stage 9: counting dead ends. Only the order of two scores is tested, never their size.

use super::stage_8::assert_finds_none;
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

    /// The three cases have one dead end: in the cell's row, in its column, and in its box.
    #[test]
    fn falls_with_a_dead_end_in_the_row_the_column_or_the_box() {
        for counts in [[1, 0, 0], [0, 1, 0], [0, 0, 1]] {
            assert_scores_lower((2, counts), (2, [0, 0, 0]));
        }
    }

    /// Whole numbers drop the fraction when they are divided, so multiply first.
    #[test]
    fn ranks_the_cells_as_the_fraction_does() {
        for pair in RANKED.windows(2) {
            assert_scores_lower(pair[0], pair[1]);
        }
    }

    /// The counts run into the thousands, and the scores must still differ then. A score in
    /// hundredths would be 0 for every cell where the trouble is. Millionths are fine enough.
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

    /// The counts that it is given must reach `score`.
    #[test]
    fn prefers_more_candidates_where_the_dead_ends_are() {
        for Rivals { cells, position, dead_ends, descriptions } in
            rivals([(3, [1, 1, 1]), (2, [0, 0, 0])])
        {
            let situation = descriptions.join(" and ");
            let case = Case::of(&format!("position.choose_cell(dead_ends), where {situation}"));
            case.assert_eq(position.choose_cell(&dead_ends), Some(cells[0]));
        }
    }
}

mod search {
    use super::*;

    /// Each contradiction must add 1 to the count of each unit that it blames, and `choose_cell`
    /// must be given those counts. They are made once, before the loop, and never taken back.
    /// Without them, the search fails here again for every mix of up to 27 unrelated guesses.
    #[test]
    fn guesses_where_the_dead_ends_are() {
        let mut start = empty();
        // In each unit, one cell is 1 or 2, one is 3 or 4, and one is 5 or 6.
        for cell in 0..81 {
            if let digit @ (1 | 3 | 5) = digit_for(cell) {
                start.candidates[cell] = set(&[digit, digit + 1]);
            }
        }
        for column in [0, 2, 4, 7] {
            start.candidates[cells_in(8)[column]] = set(&[7, 8, 9]);
        }
        assert_finds_none(start, "four cells of row 9 share three digits");
    }

    /// With the counts, this takes some thousands of guesses. Without them it takes millions.
    #[test]
    fn ends_on_norvigs_impossible_board() {
        let start = position_of(&known::puzzle("norvig-impossible"));
        assert_finds_none(start, "the puzzle is norvig-impossible");
        reward("norvig-impossible ends: your search proves that it has no solution.");
    }
}
