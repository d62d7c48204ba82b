//! Stages 8 and 9: the search. Right answers do not show how it got there, so it is also watched.

use super::givens;
use crate::common::board::{Board, CellName, UnitName, board_of};
use crate::common::pencil::{Pencil, Rules};
use crate::common::{checker, known, random::Random};
use crate::tools::judge::small_boards;
use crate::tools::runner::driver::Message;
use crate::tools::track::flaw::{Flaw, difference};
use crate::tools::track::learner::{Call, Counts, Learner, take_position};
use crate::tools::track::picture::Picture;

/// What a search was seen to do.
pub struct Watched {
    pub call: Call,
    pub solution: Option<Pencil>,
    pub guesses: u64,
    pub dead_ends: u64,
    pub first_guesses: Vec<Guess>,
}

pub struct Guess {
    /// The position in which `choose_cell` named the cell.
    pub from: Pencil,
    pub cell: CellName,
    /// The position that went to `propagate` next.
    pub to: Pencil,
    /// The counts that `choose_cell` was given.
    pub counts: Counts,
    /// How often each unit had been blamed by then.
    pub blames: Counts,
}

pub fn search(learner: &mut Learner) -> Result<(), Flaw> {
    for puzzle in solvable() {
        solved(learner, &puzzle)?;
    }
    unsolvable().iter().try_for_each(|puzzle| refuted(learner, puzzle).map(drop))
}

pub fn solve_sudoku(learner: &mut Learner) -> Result<(), Flaw> {
    let call_on = |board: &Board, remark: &str| {
        let text = format!("Solution::solve_sudoku(board), where {remark}");
        Call::new("solve_sudoku", text).with_board(board)
    };
    let example = known::puzzle("leetcode-example");
    let call = call_on(&example, "the board is LeetCode's example");
    let came = learner.make(&call)?.take_board();
    if let Err(fault) = checker::check_solved(&example, &came) {
        let flaw = learner.wrong(&call, "the board is solved", fault.rule);
        return Err(flaw.showing(Picture::of_board("Came", &came)));
    }

    let mut hopeless = vec![(known::unsolvable(), "the board has no solution".to_string())];
    hopeless.extend(givens::malformed());
    for (board, reason) in hopeless {
        let call = call_on(&board, &reason);
        let came = learner.make(&call)?.take_board();
        if came != board {
            let flaw = learner.wrong(&call, "the board is left untouched", "it was changed");
            return Err(flaw.showing(Picture::of_board("Came", &came)));
        }
    }
    Ok(())
}

pub fn counts(learner: &mut Learner) -> Result<(), Flaw> {
    for puzzle in solvable() {
        let Watched { call, first_guesses, .. } = watch(learner, &puzzle)?;
        for (number, Guess { counts, blames, .. }) in (1..).zip(first_guesses) {
            let Some(unit) = (0..27).find(|&unit| counts[unit] != blames[unit]) else {
                continue;
            };
            let (name, count) = (UnitName::numbered(unit), blames[unit]);
            let expected = format!(
                "for guess {number}, `choose_cell` is given dead_ends[{unit}] = {count},\n\
                 which is how often `propagate` has blamed {name} by then"
            );
            let came = format!("dead_ends[{unit}] = {}", counts[unit]);
            return Err(learner.wrong(&call, expected, came));
        }
    }
    Ok(())
}

/// Watches the search of a puzzle that has a solution.
pub fn solved(learner: &mut Learner, puzzle: &Board) -> Result<Watched, Flaw> {
    let watched = watch(learner, puzzle)?;
    let Watched { call, solution, guesses, dead_ends, .. } = &watched;
    let Some(solution) = solution else {
        let came = format!("None. Guesses made: {guesses}. Dead ends met: {dead_ends}.");
        return Err(learner.wrong(call, "Some(position), as there is a solution", came));
    };
    if let Err(fault) = checker::check_solved(puzzle, &solution.board) {
        let flaw = learner.wrong(call, "a solved position", format!("one in which {}", fault.rule));
        return Err(flaw.showing(Picture::of_position("Came", solution)));
    }
    let is_stalled = || Pencil::new(puzzle).after(Rules::Both).open_cells().next().is_some();
    if *guesses == 0 && is_stalled() {
        let expected = "a guess: a call of `choose_cell`, and then `propagate` on a new position";
        return Err(learner.wrong(call, expected, "a solution, but without any such guess"));
    }
    Ok(watched)
}

/// Watches the search of a puzzle that has no solution.
pub fn refuted(learner: &mut Learner, puzzle: &Board) -> Result<Watched, Flaw> {
    let watched = watch(learner, puzzle)?;
    let Watched { call, solution, guesses, dead_ends, .. } = &watched;
    if let Some(came) = solution {
        let flaw = learner.wrong(call, "None, as there is no solution", "Some(position)");
        return Err(flaw.showing(Picture::of_position("Came", came)));
    }
    // Each guess makes two positions out of one, and every one of them must fail in the end.
    if dead_ends <= guesses {
        let came = format!("None, too soon. Guesses made: {guesses}. Dead ends met: {dead_ends}.");
        return Err(learner.wrong(call, "None, once every position has met a dead end", came));
    }
    Ok(watched)
}

fn watch(learner: &mut Learner, puzzle: &Board) -> Result<Watched, Flaw> {
    let call = Call::new("search", "search(start)".into()).with_position(&Pencil::new(puzzle));
    let mut reply = learner.make(&call)?;
    let is_solved = reply.take() == 1;
    let solution = Some(take_position(&mut reply)).filter(|_| is_solved);
    let (guesses, dead_ends) = (reply.take(), reply.take());
    let mut first_guesses = Vec::new();
    while !reply.is_used_up() {
        let guess = take_guess(&mut reply);
        check_guess(learner, &call, &guess)?;
        first_guesses.push(guess);
    }
    Ok(Watched { call, solution, guesses, dead_ends, first_guesses })
}

fn take_guess(reply: &mut Message) -> Guess {
    let from = take_position(reply);
    let cell = CellName::numbered(reply.take() as usize);
    let to = take_position(reply);
    let [counts, blames] = [(); 2].map(|()| std::array::from_fn(|_| reply.take()));
    Guess { from, cell, to, counts, blames }
}

/// A guess is made only where the rules have stalled, and only at the chosen cell.
fn check_guess(learner: &Learner, call: &Call, guess: &Guess) -> Result<(), Flaw> {
    let Guess { from, cell, to, .. } = guess;
    let wrong = |expected: &str, came: String| {
        Err(learner
            .wrong(call, expected, came)
            .showing(Picture::of_position("Given to choose_cell", from))
            .showing(Picture::of_position("Given to propagate next", to)))
    };
    if let Some(contradiction) = from.contradictions(Rules::Both).first() {
        return wrong("a dead end is dropped", format!("a guess, although {contradiction}"));
    }
    if let Some((digit, single)) = from.single(Rules::Both) {
        let came = format!("a guess, although {single}={digit} is a single");
        return wrong("a guess only after `propagate`", came);
    }

    // The search may place the digit, or strike candidates and leave the rest to the rules.
    let mut expected = from.clone();
    match to.candidates(*cell) {
        &[digit] if !to.is_open(*cell) && from.candidates(*cell).contains(&digit) => {
            expected.place(digit, *cell);
        }
        kept => expected.marks[cell.number()].retain(|digit| kept.contains(digit)),
    }
    match difference(&expected, to) {
        None => Ok(()),
        Some(other) => wrong(
            &format!(
                "`choose_cell` named {cell}, so next comes the same position with a candidate of\n\
                 {cell} placed or struck. (A stack gives back its newest position first.)"
            ),
            format!("some other position, as {other} shows"),
        ),
    }
}

/// From the smallest up. The disguises make the first guess right on some boards and wrong on
/// others, whichever digit is tried first.
fn solvable() -> Vec<Board> {
    let mut puzzles =
        vec![known::solution("leetcode-example"), small_boards::example_without("r5c5")];
    let mut random = Random(8);
    for trial in small_boards::for_a_search() {
        let disguises = small_boards::disguises(&trial, 5, &mut random);
        puzzles.extend([trial].into_iter().chain(disguises).map(|trial| trial.puzzle));
    }
    let names = ["leetcode-reported-2", "leetcode-reported-7", "ai-escargot", "easter-monster"];
    puzzles.extend(names.map(known::puzzle));
    puzzles.push(board_of(""));
    puzzles
}

/// The rules alone refute the first. The second has a wrong digit that only guesses can show up.
fn unsolvable() -> [Board; 2] {
    let mut spoilt = known::puzzle("ai-escargot");
    spoilt[0][1] = '2';
    [known::unsolvable(), spoilt]
}
