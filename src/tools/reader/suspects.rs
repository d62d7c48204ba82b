//! Notices a board whose rows all pass for titles, such as one with spaces for its blanks. No one
//! of its lines gives it away, but several of them together do.

use super::item::Title;
use super::refusal::Refusal;
use crate::common::board::FEWEST_GIVENS;
use std::collections::VecDeque;

/// This is most of a board's rows. The others may have too few givens to look like rows.
const FEWEST_SUSPECTS: usize = 5;

/// The last nine titles since a row or a board, one for each row that they might be.
#[derive(Default)]
pub struct RecentTitles(VecDeque<Title>);

impl RecentTitles {
    pub fn push(&mut self, title: Title) {
        if self.0.len() == 9 {
            self.0.pop_front();
        }
        self.0.push_back(title);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// If these titles are really a board, the refusal of its first suspect row.
    pub fn as_board(&self) -> Option<Refusal> {
        let digits: usize = self.0.iter().map(|title| title.digit_count).sum();
        let mut suspects = self.0.iter().filter_map(|title| title.as_row.as_ref());
        if digits < FEWEST_GIVENS || suspects.clone().count() < FEWEST_SUSPECTS {
            return None;
        }
        suspects.next().cloned()
    }
}
