//! Seeded randomness: every run of a property test, or of the judge, sees the same boards.

use super::board::{BLANK, Board};
use super::known;

/// A 64-bit linear congruential generator with Knuth's constants. The field is the seed.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        items.sort_by_cached_key(|_| self.below(1 << 30));
        items
    }

    /// A way to reorder the digits, rows and columns of boards that keeps the rules intact.
    pub fn shuffle(&mut self) -> impl Fn(&Board) -> Board + use<> {
        let [rows, columns]: [Vec<usize>; 2] = [(); 2].map(|()| {
            self.shuffled([0, 3, 6]).into_iter().flat_map(|n| self.shuffled(n..n + 3)).collect()
        });
        let (digits, transposed) = (self.shuffled('1'..='9'), self.pick(&[false, true]));
        move |board| {
            let cell = |row: usize, column: usize| {
                let symbol = if transposed { board[column][row] } else { board[row][column] };
                symbol.to_digit(10).map_or(BLANK, |digit| digits[digit as usize - 1])
            };
            rows.iter().map(|&row| columns.iter().map(|&c| cell(row, c)).collect()).collect()
        }
    }

    /// A board with at least one solution, and a number of givens in the range.
    pub fn puzzle(&mut self, givens: std::ops::Range<usize>) -> Board {
        let name = self.pick(&["leetcode-example", "inkala-2012", "seventeen-givens"]);
        let mut board = self.shuffle()(&known::solution(name));
        let givens = givens.start + self.below(givens.len());
        for cell in &self.shuffled(0..81)[givens..] {
            board[cell / 9][cell % 9] = BLANK;
        }
        board
    }
}
