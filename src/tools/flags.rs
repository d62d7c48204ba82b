//! The arguments of a target that has no test harness. Cargo, editors and other test runners
//! pass it the flags of Rust's own harness, which must do no harm.

/// The flags of Rust's harness whose value may come as the next argument.
const WITH_A_VALUE: [&str; 7] =
    ["--color", "--format", "--logfile", "--shuffle-seed", "--skip", "--test-threads", "-Z"];

#[derive(Default)]
pub struct Arguments {
    /// Whatever is neither a flag nor a flag's value.
    pub words: Vec<String>,
    /// Each flag with its value, which is empty if it has none.
    flags: Vec<(String, String)>,
}

impl Arguments {
    pub fn parse(mut all: impl Iterator<Item = String>) -> Arguments {
        let mut arguments = Arguments::default();
        while let Some(argument) = all.next() {
            if WITH_A_VALUE.contains(&argument.as_str()) {
                arguments.flags.push((argument, all.next().unwrap_or_default()));
            } else if argument.starts_with('-') && !is_a_board(&argument) {
                let (flag, value) = argument.split_once('=').unwrap_or((&argument, ""));
                arguments.flags.push((flag.into(), value.into()));
            } else {
                arguments.words.push(argument);
            }
        }
        arguments
    }

    pub fn values(&self, wanted: &str) -> impl Iterator<Item = &str> {
        self.flags.iter().filter(move |(flag, _)| flag == wanted).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.values(flag).next().is_some()
    }

    /// Whether Rust's harness would run a test of this name.
    pub fn selects(&self, name: &str) -> bool {
        let matches = |filter: &str| {
            if self.has("--exact") { filter == name } else { name.contains(filter) }
        };
        let is_named = self.words.is_empty() || self.words.iter().any(|word| matches(word));
        let is_left_out = self.has("--ignored") || self.values("--skip").any(matches);
        is_named && !is_left_out && !self.asks_for_help()
    }

    pub fn asks_for_help(&self) -> bool {
        self.has("--help") || self.has("-h")
    }
}

/// A board such as `--9748---7...` has dashes for its blanks. A flag goes on with a letter.
fn is_a_board(argument: &str) -> bool {
    argument != "--" && !argument.trim_start_matches('-').starts_with(char::is_alphabetic)
}
