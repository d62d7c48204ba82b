// How the driver calls the helpers of a guided file. This is no module of the library: it is
// compiled beside the learner's code. `learner.rs` is the other end.

use super::*;
use crate::practice_driver::Message;
use std::result::Result;
use std::sync::Mutex;

pub fn answer(name: &str, arguments: &mut Message) -> Message {
    let mut reply = Message::default();
    match name {
        "EMPTY" => reply.put(DigitSet::EMPTY.0.into()),
        "ALL" => reply.put(DigitSet::ALL.0.into()),
        "only" => reply.put(DigitSet::only(arguments.take() as u8).0.into()),
        "union" | "intersection" | "difference" | "remove" | "len" | "lowest" => {
            reply.put(call_on_a_set(name, arguments));
        }
        "units_of" => put_list(&mut reply, &units_of(arguments.take() as usize)),
        "cells_of" => put_list(&mut reply, &cells_of(arguments.take() as usize)),
        "from_givens" => {
            if let Some(position) = Position::from_givens(&arguments.take_board()) {
                put_position(&mut reply, &position);
            }
        }
        "search" => watch_search(take_position(arguments), &mut reply),
        "solve_sudoku" => {
            reply = crate::practice_driver::solve(arguments, |board| {
                Solution::solve_sudoku(board);
            });
        }
        _ => call_on_a_position(name, arguments, &mut reply),
    }
    reply
}

fn call_on_a_set(name: &str, arguments: &mut Message) -> u64 {
    let mut set = DigitSet(arguments.take() as u16);
    match name {
        "union" => set = set.union(DigitSet(arguments.take() as u16)),
        "intersection" => set = set.intersection(DigitSet(arguments.take() as u16)),
        "difference" => set = set.difference(DigitSet(arguments.take() as u16)),
        "remove" => set.remove(arguments.take() as u8),
        "len" => return set.len().into(),
        _ => return set.lowest().into(),
    }
    set.0.into()
}

/// The reply has the position afterwards, and then whatever the helper returned.
fn call_on_a_position(name: &str, arguments: &mut Message, reply: &mut Message) {
    let mut position = take_position(arguments);
    let result: Result<u64, Contradiction> = match name {
        "eliminate_from_peers" => {
            position.eliminate_from_peers(arguments.take() as usize, arguments.take() as u8);
            Ok(0)
        }
        "place" => {
            position.place(arguments.take() as usize, arguments.take() as u8);
            Ok(0)
        }
        "write_to" => {
            let mut board = arguments.take_board();
            position.write_to(&mut board);
            return reply.put_board(&board);
        }
        "place_naked_singles" => position.place_naked_singles().map(u64::from),
        "digits_with_one_place" => {
            position.digits_with_one_place(arguments.take() as usize).map(|set| set.0.into())
        }
        "place_hidden_singles" => position.place_hidden_singles().map(u64::from),
        "propagate" => position.propagate().map(|()| 0),
        "score" => {
            let cell = arguments.take() as usize;
            return reply.put(position.score(cell, &take_counts(arguments)).into());
        }
        "choose_cell" => {
            let cell = position.choose_cell(&take_counts(arguments));
            return put_list(reply, cell.as_slice());
        }
        _ => unreachable!("the track calls no helper named {name}"),
    };
    put_position(reply, &position);
    reply.put(result.is_ok().into());
    match result {
        Ok(number) => reply.put(number),
        Err(contradiction) => put_list(reply, &contradiction.units),
    }
}

// ---- Watching the search -------------------------------------------------------------------

/// Of a long search, only this many guesses are told in full.
const GUESSES_TOLD: u64 = 200;

static WATCH: Mutex<Option<Watch>> = Mutex::new(None);

#[derive(Default)]
struct Watch {
    guesses: u64,
    dead_ends: u64,
    /// How often `propagate` has blamed each unit.
    blames: [u32; 27],
    /// The latest call of `choose_cell`, until `propagate` is next called.
    choice: Option<(Position, [u32; 27], usize)>,
    told: Message,
}

fn watch_search(start: Position, reply: &mut Message) {
    *WATCH.lock().unwrap() = Some(Watch::default());
    let solution = search(start);
    let mut watch = WATCH.lock().unwrap().take().unwrap();
    reply.put(solution.is_some().into());
    put_position(reply, &solution.unwrap_or(start));
    reply.put(watch.guesses);
    reply.put(watch.dead_ends);
    while !watch.told.is_used_up() {
        reply.put(watch.told.take());
    }
}

// In the copy that is compiled, the learner's two helpers have an underscore for their last
// letter. These take their names, so every call passes through here.
impl Position {
    pub(super) fn choose_cell(&self, dead_ends: &[u32; 27]) -> Option<usize> {
        let cell = self.choose_cel_(dead_ends);
        if let Some(watch) = &mut *WATCH.lock().unwrap() {
            watch.choice = cell.map(|cell| (*self, *dead_ends, cell));
        }
        cell
    }

    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        let before = *self;
        let result = self.propagat_();
        if let Some(watch) = &mut *WATCH.lock().unwrap() {
            watch.see_round(&before, &result);
        }
        result
    }
}

impl Watch {
    /// A guess is a round that follows a choice, and that starts from some other position.
    fn see_round(&mut self, start: &Position, result: &Result<(), Contradiction>) {
        let choice = self.choice.take().filter(|(from, ..)| from.candidates != start.candidates);
        if let Some((from, counts, cell)) = choice {
            self.guesses += 1;
            if self.guesses <= GUESSES_TOLD {
                put_position(&mut self.told, &from);
                self.told.put(cell as u64);
                put_position(&mut self.told, start);
                for &count in counts.iter().chain(&self.blames) {
                    self.told.put(count.into());
                }
            }
        }
        if let Err(contradiction) = result {
            self.dead_ends += 1;
            for &unit in &contradiction.units {
                self.blames[unit] += 1;
            }
        }
    }
}

// ---- Values as numbers ---------------------------------------------------------------------

fn put_list(message: &mut Message, list: &[usize]) {
    message.put(list.len() as u64);
    for &number in list {
        message.put(number as u64);
    }
}

fn put_position(message: &mut Message, position: &Position) {
    for cell in 0..81 {
        message.put(position.candidates[cell].0.into());
        message.put(position.is_open[cell].into());
    }
}

fn take_position(message: &mut Message) -> Position {
    let mut position = Position { candidates: [DigitSet(0); 81], is_open: [true; 81] };
    for cell in 0..81 {
        position.candidates[cell] = DigitSet(message.take() as u16);
        position.is_open[cell] = message.take() == 1;
    }
    position
}

fn take_counts(message: &mut Message) -> [u32; 27] {
    std::array::from_fn(|_| message.take() as u32)
}
