//! What the compiler said, sorted into errors and warnings. Nothing else reads its raw output,
//! since that also quotes the learner's code, and a quoted line can say anything.

/// One error or one warning, with its quotes and its notes.
pub struct Diagnostic {
    pub text: String,
}

pub struct Diagnostics {
    /// All that is no warning, so that the complaint of a failing machine is among them.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The closing lines, which point to `rustc --explain`.
    pub further_reading: String,
}

impl Diagnostics {
    pub fn of(output: &str) -> Diagnostics {
        let (body, summary) = output.split_once("\nerror: aborting due to").unwrap_or((output, ""));
        let (_count, further_reading) = summary.split_once('\n').unwrap_or_default();

        let mut all: Vec<Diagnostic> = Vec::new();
        for line in body.lines() {
            match all.last_mut() {
                Some(last) if last.goes_on_with(line) => last.text.extend([line, "\n"]),
                _ => all.push(Diagnostic { text: format!("{line}\n") }),
            }
        }
        let (warnings, errors) = all.into_iter().partition(|it| it.text.starts_with("warning"));
        Diagnostics { errors, warnings, further_reading: further_reading.trim().into() }
    }
}

impl Diagnostic {
    /// A diagnostic ends in an empty line. Quoted code never passes for the start of the next,
    /// since it has a margin.
    fn goes_on_with(&self, line: &str) -> bool {
        if self.text.ends_with("\n\n") {
            return line.is_empty() || line.starts_with(' ');
        }
        !line.starts_with("error") && !line.starts_with("warning")
    }

    /// The place that it points at, such as `attempt.rs:12:5`.
    pub fn place(&self) -> Option<&str> {
        self.text.lines().find_map(|line| line.trim_start().strip_prefix("--> "))
    }

    pub fn lines_quoted(&self) -> impl Iterator<Item = usize> {
        self.text.lines().filter_map(|line| line.split_once(" |")?.0.trim().parse().ok())
    }

    /// Its first line, with its place in front if it has one.
    pub fn headline(&self) -> String {
        let first_line = self.text.lines().next().unwrap_or_default();
        match self.place() {
            Some(place) => format!("{place}: {first_line}"),
            None => first_line.into(),
        }
    }

    /// Whether the compiler itself says this. A line that it quotes begins with the line's number.
    pub fn says(&self, words: &str) -> bool {
        let is_quoted = |line: &str| line.trim_start().starts_with(char::is_numeric);
        self.text.lines().any(|line| !is_quoted(line) && line.contains(words))
    }
}
