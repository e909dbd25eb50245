//! A person's own answers, one for each machine: bare numbers, or lines that end in one.
//!
//! One answer that is lost would shift all the later ones, and blame machines that are right. So
//! there must be exactly one for each machine, unless each says which machine it is for.

use super::error::{Error, refuse};
use super::text::{self, among, counted, grouped, is_space, natural, quoted};

const MAX_ANSWERS: usize = 1_000_001;
/// What programs print for a machine that they cannot solve.
const NO_SOLUTION: &str =
    "- -1 none null nil nan inf infinity impossible unsolvable infeasible unsat";
const SUMMARIES: &str = "total sum part answer result time elapsed day";

/// A number of presses, or `None` for "no solution".
pub type Presses = Option<u128>;

#[derive(Clone, Copy)]
struct Entry {
    presses: Presses,
    /// What its line calls the machine.
    number: Option<u64>,
    is_summary: bool,
}

/// What the text says for each of the `machines`, if anything.
pub fn read(text: &str, machines: usize) -> Result<Vec<Option<Presses>>, Error> {
    let mut entries = entries(text, machines)?;
    let summaries = entries.iter().filter(|entry| entry.is_summary).count();
    let is_numbered = entries.iter().any(|entry| entry.number.is_some() && !entry.is_summary);
    if machines > entries.len()
        && !is_numbered
        && (entries.len() == 1 || (entries.len(), summaries) == (2, 2))
    {
        return refuse!(
            "a total cannot show which machine is wrong; give one number for each machine, in order"
        );
    }
    // A program may well say `result` on every line.
    let are_answers = entries.len() == machines && 2 * summaries > machines && !is_numbered;
    if entries.len() - summaries >= machines.min(2) && !are_answers {
        entries.retain(|entry| !entry.is_summary);
    }
    if let [others @ .., last] = &entries[..]
        && (others.len() == machines || (others.len() > 1 && is_numbered && last.number.is_none()))
        && last.presses
            == others.iter().filter_map(|entry| entry.presses).try_fold(0, u128::checked_add)
    {
        entries.pop();
    }
    by_number(&entries, machines).map_or_else(|| in_order(&entries, machines), Ok)
}

fn in_order(entries: &[Entry], machines: usize) -> Result<Vec<Option<Presses>>, Error> {
    let counts =
        format!("{} for {}", counted(entries.len(), "answer"), counted(machines, "machine"));
    match entries.len() {
        0 => refuse!("no line ends in a number; give one number for each machine, in order"),
        count if count > machines => refuse!("there are {counts}"),
        count if count < machines => refuse!(
            "there are only {counts}; to check some alone, number them, as in \"machine 7: 42\""
        ),
        _ => Ok(entries.iter().map(|entry| Some(entry.presses)).collect()),
    }
}

/// `None` unless each entry names another machine. They count from 1, unless one is number 0.
fn by_number(entries: &[Entry], machines: usize) -> Option<Vec<Option<Presses>>> {
    let first = entries.iter().map(|entry| entry.number).min()??.min(1);
    let mut answers = vec![None; machines];
    for entry in entries {
        let answer = answers.get_mut(usize::try_from(entry.number? - first).ok()?)?;
        if answer.replace(entry.presses).is_some() {
            return None;
        }
    }
    Some(answers)
}

fn entries(text: &str, machines: usize) -> Result<Vec<Entry>, Error> {
    let words = |line: &'_ str| -> Option<Vec<Presses>> {
        let words = line.split(|symbol| is_space(symbol) || ",;[]".contains(symbol));
        words
            .filter(|word| !word.is_empty())
            .take(MAX_ANSWERS + 1)
            .map(|word| value(word)?.ok())
            .collect()
    };
    let mut lists = text::lines(text).filter_map(words).filter(|list| list.len() > 1);
    let is_one_line = text::lines(text).filter(|line| !line.chars().all(is_space)).nth(1).is_none();
    if let (Some(list), None) = (lists.next(), lists.next())
        && machines > 1
        && (is_one_line || (list.len() >= machines && machines > 2))
    {
        return Ok(list
            .into_iter()
            .map(|presses| Entry { presses, number: None, is_summary: false })
            .collect());
    }
    // In `7,120` the comma may group thousands, or follow the machine's number.
    let has_columns = text::lines(text)
        .filter_map(|line| line.trim().rsplit_once(','))
        .any(|(_, last)| last.len() != 3 && natural(last).is_some());
    let (mut entries, mut heading) = (Vec::new(), None);
    for (line, at) in text::lines(text).zip(1..) {
        let line = plain(line);
        let (number, rest) = machine_number(&line);
        let is_summary =
            line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| among(SUMMARIES, word));
        let word = last_word(rest, has_columns);
        match value(&word).or(rest.contains("no solution").then_some(Ok(None))) {
            Some(Ok(presses)) => {
                let is_summary = is_summary && number.is_none();
                entries.push(Entry { presses, number: number.or(heading.take()), is_summary });
            }
            Some(Err(())) if !is_summary => {
                let message = format!("line {at}: {} is not a number of presses", quoted(&word));
                return Err(Error::new(message).at(at, 1));
            }
            _ => heading = number.or(heading),
        }
        if entries.len() > MAX_ANSWERS {
            return refuse!("past the limit of {} answers", grouped(MAX_ANSWERS - 1));
        }
    }
    Ok(entries)
}

/// In lower case, without a terminal's colours or a comment at the end.
fn plain(line: &str) -> String {
    let mut pieces = line.split('\u{1b}');
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));
    let mut line = first.into_iter().chain(rest).collect::<String>().to_ascii_lowercase();
    let commented = line.split_once(" # ").filter(|(code, _)| code.ends_with(char::is_numeric));
    line.truncate(commented.map_or(line.len(), |(code, _)| code.len()));
    line
}

/// The number in `machine 7`, `line #7` or a leading `7:`, and the part that may hold the answer.
fn machine_number(line: &str) -> (Option<u64>, &str) {
    let named = ["machine", "line"].iter().find_map(|name| line.split_once(name));
    let (before, after) = named.unwrap_or(("", line));
    let digits = after.trim_start_matches([' ', '#', ':', '=', '"']);
    let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = natural(&digits[..digits.len() - rest.len()]);
    // In `machine: 42`, the number is the answer.
    let is_answer = after.starts_with([':', '=']) && rest.trim().is_empty();
    match (number, named) {
        (Some(_), Some(_)) if before.contains(" press") => (number, before),
        (Some(_), Some(_)) if !is_answer => (number, rest),
        (Some(_), None) if rest.starts_with(':') => (number, rest),
        _ => (None, line),
    }
}

/// The word before `presses` where words follow that, or else the last one before any timing.
fn last_word(line: &str, has_columns: bool) -> String {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && !".-,".contains(symbol);
    let is_timing = |word: &&str| {
        let unit = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
        (unit.len() < word.len() && among("s ms us µs ns", unit)) || among("in took", word)
    };
    let counted = line.rsplit_once(" press").filter(|(before, after)| {
        before.ends_with(char::is_numeric)
            && !after.trim_start_matches(['e', 's', ' ']).starts_with([':', '='])
    });
    let words = counted.map_or(line, |(before, _)| before).rsplit(is_gap);
    let mut words =
        words.map(|word| word.trim_end_matches(['.', ','])).filter(|word| !word.is_empty());
    let word = words.find(|word| !is_timing(word)).unwrap_or_default();
    if !has_columns && word.split(',').skip(1).all(|group| group.len() == 3) {
        word.replace(',', "")
    } else {
        word.rsplit(',').next().unwrap_or_default().to_owned()
    }
}

/// A count, "no solution", or a number that cannot be a count. `None` for any other word.
fn value(word: &str) -> Option<Result<Presses, ()>> {
    if among(NO_SOLUTION, &word.to_ascii_lowercase()) {
        return Some(Ok(None));
    }
    // JavaScript prints a big integer as `42n`.
    let (whole, fraction) = word.split_once('.').unwrap_or((word.trim_end_matches('n'), ""));
    natural(whole.trim_start_matches('-'))
        .and(natural(fraction).or(fraction.is_empty().then_some(0)))?;
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    Some(whole.parse().ok().filter(|_| is_whole).map(Some).ok_or(()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_output_gives_each_machine_its_own_answer() {
        let lines = [
            "@.0",
            "#,@",
            "Machine #: @ presses (total 99)",
            "Machine # total: @ (3ms)",
            "@ presses for machine #",
            "@ # machine #",
            "machine # presses: @ in 0.2s",
            "Machine #\n@n",
            "Result: \u{1b}[33m@\u{1b}[39m",
            "{\"machine\": #, \"presses\": @}",
        ];
        let filled = lines.map(|line| {
            let fill = |(number, presses): (&str, &str)| {
                line.replace(" # machine", " ~ machine")
                    .replace('#', number)
                    .replace('~', "#")
                    .replace('@', presses)
            };
            [("1", "10"), ("2", "12"), ("3", "11")].map(fill).join("\n")
        });
        let whole = [
            "[10, 12, 11]\n33",
            "Day 10\n10\n12\n11\nTotal: 33\nTime: 12 ms",
            "machine 2: 11\nmachine 0: 10\nmachine 1: 12\n33",
            "line 3: 10\nline 4: 12\nline 5: 11",
        ];
        for text in filled.iter().map(String::as_str).chain(whole) {
            assert_eq!(read(text, 3), Ok([10, 12, 11].map(|n| Some(Some(n))).into()), "{text}");
        }
    }

    #[test]
    fn a_lost_answer_shifts_no_other() {
        let numbered = "Machine 1: 1,012\nMachine 2: timeout\nMachine 3: unsat";
        assert_eq!(read(numbered, 3), Ok(vec![Some(Some(1012)), None, Some(None)]));
        for text in ["10\ntimeout\n11", "10\n12\nPart 2: 22"] {
            assert!(read(text, 3).unwrap_err().message.contains("only 2 answers for 3"), "{text}");
        }
    }
}
