// The program around an attempt, like the driver that LeetCode appends. It declares nothing
// but `Solution` and `main`, so that no name clashes with the learner's.
//
// As on LeetCode, one thread of one process solves board after board. Each comes as a line of
// standard input. The result goes to the file that the argument names: `panic` and the message,
// or the nanoseconds taken and then each row as code points, a line each. After each board the
// driver prints the byte 0xFF, which no text contains.

include!(env!("ATTEMPT"));

struct Solution;

fn main() {
    use std::io::{self, Write};
    use std::{boxed::Box, env, fs, panic, process, sync::mpsc, thread, time::Instant};

    let result = env::args_os().nth(1).unwrap();
    let panic_result = result.clone();
    panic::set_hook(Box::new(move |panic| {
        let _ = fs::write(&panic_result, format!("panic\n{panic}"));
    }));

    // Standard input closes when the judge dies. An endless loop must not outlive it.
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let _ = io::stdin().lines().try_for_each(|line| sender.send(line.unwrap()));
        process::exit(1);
    });

    let attempt = thread::Builder::new().stack_size(8 << 20).spawn(move || {
        for line in lines {
            let cells: Vec<char> = line.chars().collect();
            let mut board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();
            let start = Instant::now();
            Solution::solve_sudoku(std::hint::black_box(&mut board));
            let mut text = format!("{}\n", start.elapsed().as_nanos());
            for row in board {
                text.extend(row.into_iter().map(|cell| format!("{} ", cell as u32)));
                text.push('\n');
            }
            fs::write(&result, text).unwrap();
            io::stdout().write_all(&[0xFF]).unwrap();
            io::stdout().flush().unwrap();
        }
    });
    let _ = attempt.unwrap().join();
}
