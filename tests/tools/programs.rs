//! The real programs of practice, as Cargo builds and starts them.

use crate::support::{BACKTRACKER, assert_mentions, scratch};
use pretty_assertions::assert_eq;
use std::{fs, path::PathBuf, process::Command};
use sudoku_solver::tools::runner::{process::Process, scratch::Scratch};
use sudoku_solver::tools::track::stages::TESTS_FOLDER;

/// As much of the project as practice reads, with this text in both of the learner's files.
fn project_with(text: &str) -> Scratch {
    let project = scratch();
    for folder in ["tests/practice", "src/common", TESTS_FOLDER] {
        fs::create_dir_all(project.folder().join(folder)).unwrap();
    }
    for name in ["tests/practice/attempt.rs", "tests/practice/guided.rs"] {
        project.write(name, text).unwrap();
    }
    for file in fs::read_dir(TESTS_FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        fs::copy(&file, project.folder().join(&file)).unwrap();
    }
    project
}

/// The program of a test target. It was built elsewhere, as in a project that has been moved.
fn program(target: &str, project: &Scratch) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--all-features", "--no-run", "--message-format=json", "--test", target]);
    let messages = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    let built = messages.lines().find(|line| line.contains(r#""kind":["test"]"#)).unwrap();
    let path = built.split(r#""executable":""#).nth(1).unwrap().split('"').next().unwrap();

    let mut program = Command::new(path.replace(r"\\", r"\"));
    program.current_dir(project.folder());
    program
}

#[track_caller]
fn assert_fails_with(program: &mut Command, phrase: &str) {
    let output = program.output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), phrase);
    assert_eq!(output.status.code(), Some(1));
}

/// These programs have the real time limit, so nothing here waits for a learner's code to end.
#[test]
fn each_ends_with_status_1_on_a_failure_and_else_with_0() {
    for target in ["practice", "guided", "your_attempt"] {
        let project = project_with("impl Solution { oops }");
        assert_fails_with(&mut program(target, &project), ".rs does not compile");
        assert!(program(target, &project).arg("--list").output().unwrap().status.success());
    }
}

#[test]
fn an_error_of_a_file_or_a_process_names_it_and_what_was_tried() {
    let project = project_with(BACKTRACKER);
    let practice = || program("practice", &project);
    assert_fails_with(practice().env("RUSTC", "nothing"), "Cannot run the compiler nothing: ");

    fs::remove_dir_all(project.folder().join(TESTS_FOLDER)).unwrap();
    assert_fails_with(&mut program("guided", &project), &format!("Cannot read {TESTS_FOLDER}"));

    let file = project.write("file", "a file, where a folder is needed").unwrap();
    assert_mentions(&Scratch::inside(&file).err().unwrap(), "Cannot make a folder to build in, in");

    assert_mentions(&project.write("src", "").unwrap_err(), "Cannot write the file ");
    let error = Process::start(Command::new("nothing"), 0).err().unwrap();
    assert_mentions(&error, "Cannot start the program nothing: ");
}

#[test]
fn a_learners_file_is_built_beside_the_program_that_cargo_built() {
    let project = project_with("impl Solution { oops }");
    let elsewhere = project.folder().join("elsewhere");
    fs::create_dir(&elsewhere).unwrap();
    let built = PathBuf::from(program("practice", &project).get_program());
    let moved = elsewhere.join(built.file_name().unwrap());
    fs::hard_link(built, &moved).unwrap();

    let mut practice = Command::new(moved);
    practice.current_dir(project.folder()).env("CARGO_TARGET_DIR", "relative");
    assert_fails_with(&mut practice, ".rs does not compile");
    let folders = ["elsewhere/practice-builds", "target", "relative"];
    assert_eq!(folders.map(|folder| project.folder().join(folder).exists()), [true, false, false]);
}

#[test]
#[cfg(unix)]
fn a_compiler_that_died_is_not_put_down_to_the_file() {
    for (death, status) in [("kill -9 $$", "signal: 9"), ("exit 3", "exit status: 3")] {
        let project = project_with(BACKTRACKER);
        // Another process writes the script. A file that this one has had open for writing may
        // still be open in a child of another test, and could not be run.
        let write = format!(r"printf '#!/bin/sh\n{death}' > compiler && chmod +x compiler");
        Command::new("sh").args(["-c", &write]).current_dir(project.folder()).status().unwrap();
        let mut practice = program("practice", &project);
        practice.env("RUSTC", project.folder().join("compiler"));
        assert_fails_with(&mut practice, &format!("The compiler failed ({status}"));
    }
}

/// On Windows, the compiler does not look for its linker in `PATH`.
#[test]
#[cfg(unix)]
fn a_linker_that_is_missing_or_cannot_write_is_not_put_down_to_the_file() {
    use std::os::unix::fs::symlink;
    use sudoku_solver::tools::runner::program::rustc;

    let sysroot = rustc().args(["--print", "sysroot"]).output().unwrap().stdout;
    let compiler = format!("{}/bin/rustc", String::from_utf8(sysroot).unwrap().trim());
    let project = project_with(BACKTRACKER);
    let mut practice = program("practice", &project);
    practice.env("RUSTC", compiler).env("PATH", project.folder());
    assert_fails_with(&mut practice, "could not finish the build of tests/practice/attempt.rs");

    // This linker fails and writes nothing, as one on a full disk does.
    symlink("/usr/bin/false", project.folder().join("cc")).unwrap();
    assert_fails_with(&mut practice, "Is the disk full? Or has this machine no linker?");
    assert_fails_with(&mut practice, "linking with `cc` failed");
}
