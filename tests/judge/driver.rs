// The program around an attempt, like the driver that LeetCode appends. It declares nothing
// but `Solution` and `main`, so that no name clashes with the learner's.
//
// Arguments: a board of 81 cells, and a file for the result. The result is `panic` and the
// message, or the nanoseconds taken and then each row as code points, a line each.

include!(env!("ATTEMPT"));

struct Solution;

fn main() {
    use std::{boxed::Box, env, fs, io, panic, process, thread, time::Instant};

    let (cells, result) = (env::args().nth(1).unwrap(), env::args_os().nth(2).unwrap());
    let cells: Vec<char> = cells.chars().collect();
    let mut board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();

    // Standard input closes when the judge dies. An endless loop must not outlive it.
    thread::spawn(|| {
        let _ = io::stdin().read_line(&mut String::new());
        process::exit(1);
    });
    let panic_result = result.clone();
    panic::set_hook(Box::new(move |panic| {
        let _ = fs::write(&panic_result, format!("panic\n{panic}"));
    }));

    let attempt = thread::Builder::new().stack_size(8 << 20).spawn(move || {
        let start = Instant::now();
        Solution::solve_sudoku(std::hint::black_box(&mut board));
        let mut text = format!("{}\n", start.elapsed().as_nanos());
        for row in board {
            text.extend(row.into_iter().map(|cell| format!("{} ", cell as u32)));
            text.push('\n');
        }
        fs::write(result, text).unwrap();
    });
    let _ = attempt.unwrap().join();
}
