//! Finds the cells in one piece of text, and says what is wrong if they are no row or board.
//! Cells are kept as a string, with one ASCII character each.

/// An empty field of a spreadsheet, or `""` in an array.
pub const EMPTY: &str = " ";

const SEPARATORS: &str = ",;:|!<>=()\"'`\\“”‘’，：";
const ACCEPTED: &str = "A board is 9 rows of 9 cells, or 81 cells on a line. A cell is 1 to 9 or \
    a blank: any of . 0 _ and an empty field, or else always the same one of - * x null None";

/// A message that names the line and the cause. Whoever prints it escapes it.
pub type Refusal = String;

pub fn refusal(line: usize, found: &str, text: &str) -> Refusal {
    format!("line {line} {found}: `{:.40}`. {ACCEPTED}", text.trim())
}

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || matches!(symbol, '.' | '_' | '-' | '*' | 'x' | 'X' | ' ' | '\0')
}

/// Look-alikes such as `５` count too, so that a board of them is refused and not skipped.
pub fn count_digits(text: &str) -> usize {
    text.matches(char::is_numeric).count()
}

/// Whether the text is meant as a board, perhaps one with blanks that we do not know. A number has
/// up to 20 digits, as a `u64` does. An id may have more, but then it has four dashes.
pub fn is_long(text: &str) -> bool {
    let [dots, dashes] = ['.', '-'].map(|symbol| text.matches(symbol).count());
    count_digits(text) + dots > 20 && dashes != 4 || text.len() >= 80 && count_digits(text) >= 17
}

/// One letter over and over is no word, as in `53xx7xxxx`.
pub fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}

/// What stands between separators, without the names of calls such as `list(` and `vec!`. A
/// spreadsheet's error, such as `#REF!`, is no call.
pub fn groups(text: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || matches!(c, '─'..='╿') || SEPARATORS.contains(c);
    // NUL stands for these words. Text that has a real one is refused before it comes here.
    let spelled = |group| if matches!(group, "null" | "None") { "\0" } else { group };
    let mut groups = Vec::new();
    for part in text.split_inclusive(['(', '!', ',']) {
        if matches!(part.trim_matches([' ', '\t', ',', ')']), "\"\"" | "''") {
            groups.push(EMPTY);
        }
        groups.extend(part.split(separates).filter(|group| !group.is_empty()).map(spelled));
        let call = part.strip_suffix(['(', '!']).unwrap_or("");
        let is_name = |group: &str| has_word(group) && !is_long(group) && !group.starts_with('#');
        groups.pop_if(|last| call.ends_with(*last) && is_name(last));
    }
    groups
}

/// The cells of a line from a spreadsheet, which has one cell or nothing in each field.
pub fn fields(text: &str) -> Option<String> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&c| text.contains(c))?;
    let fields = text.split(delimiter).map(|field| field.trim().trim_matches(['"', ' ']));
    let cell = |f: &str| if f.is_empty() { Ok(' ') } else { f.trim_end_matches(".0").parse() };
    let cells = fields.map(cell).collect::<Result<String, _>>().ok().filter(|c| are_cells(c))?;
    let has_hole = cells[1..cells.len() - 1].contains(EMPTY) && !cells.trim().is_empty();
    (has_hole || cells.len() >= 9 && cells.trim().len() <= 10).then_some(cells)
}

/// The cells of a row or a board that is written in groups. The groups must be even, as an uneven
/// one means that a cell has slipped, and so must the parts between bars. A row may have a tenth
/// cell in front, which numbers it.
pub fn in_even_groups(text: &str, groups: &[&str]) -> Option<String> {
    let cells = Some(groups.concat()).filter(|cells| are_cells(cells))?;
    let margin = usize::from(cells.len() == 10 && groups[0].len() == 1);
    let is_even = |sizes: Vec<usize>| sizes.windows(2).all(|pair| pair[0] == pair[1]);
    let parts = text.split(['|', ';']).map(|part| self::groups(part).concat().len());
    let fits = matches!(cells.len() - margin, 9 | 81)
        && is_even(groups[margin..].iter().map(|group| group.len()).collect())
        && (!text.contains(['|', ';']) || is_even(parts.filter(|&n| n > 0).skip(margin).collect()));
    // `5.0,3.0,,,70.,,,,` is a damaged row of a spreadsheet, and not three groups of three.
    let is_sheet = groups.len() == 3 && text.split([',', ';', '\t']).count() >= 9;
    (fits && !is_sheet).then_some(cells)
}

/// A letter may stand in the margin of a row.
fn are_cells(cells: &str) -> bool {
    let is_margin = |c: char| cells.len() > 9 && matches!(c, 'A'..='I' | 'a'..='i');
    cells.trim_start_matches(' ').strip_prefix(is_margin).unwrap_or(cells).chars().all(is_cell)
}

/// Why these groups are no row or board. It completes the sentence "line 4 ...".
pub fn flaw(groups: &[&str]) -> String {
    let groups = groups.iter().find(|group| is_long(group)).map_or(groups, std::slice::from_ref);
    let is_foreign = |group: &str| has_word(group) || group.parse::<i8>().is_ok_and(|n| n < 0);
    let (cells, foreign) = (groups.concat(), groups.iter().find(|group| is_foreign(group)));
    match (foreign, cells.chars().find(|&c| !is_cell(c))) {
        (Some(group), _) => format!("holds {group:.20}, which is not a cell"),
        (_, Some(symbol)) if symbol.is_alphabetic() => format!("holds the letter {symbol}"),
        (_, Some(symbol)) => format!("holds {symbol:?}"),
        _ if matches!(cells.len(), 9 | 81) => format!("has {} cells in uneven groups", cells.len()),
        _ => format!("has {} cells", cells.len()),
    }
}
