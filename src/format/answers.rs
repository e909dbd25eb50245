//! A person's own answers, one for each machine: bare numbers, or lines that end in one.

use super::error::{Error, refuse};
use super::text::{self, grouped, is_space, quoted};

pub const MAX_ANSWERS: usize = 1_000_001;
/// What programs print for a machine that they cannot solve.
const NO_SOLUTION: [&str; 10] =
    ["-", "-1", "none", "null", "nil", "inf", "infinity", "impossible", "unsolvable", "infeasible"];
const SUMMARIES: [&str; 8] = ["total", "sum", "part", "answer", "result", "time", "elapsed", "day"];

/// `None` stands for "no solution". With more answers than `machines`, lines that sum up are left out.
pub fn read(text: &str, machines: usize) -> Result<Vec<Option<u128>>, Error> {
    let is_separator = |symbol: char| is_space(symbol) || ",;[]".contains(symbol);
    let mut answers = Vec::new();
    let is_one_line = text::lines(text).filter(|line| !line.chars().all(is_space)).nth(1).is_none();
    for (line, number) in text::lines(text).zip(1..) {
        let words = line.split(is_separator).filter(|word| !word.is_empty());
        let is_list = is_one_line
            && machines > 1
            && words.clone().all(|word| matches!(last_value(word), Some(Ok(_))));
        let is_summary = line
            .split(|symbol: char| !symbol.is_alphabetic())
            .any(|word| SUMMARIES.iter().any(|known| known.eq_ignore_ascii_case(word)));
        for piece in words.filter(|_| is_list).chain((!is_list).then_some(line)) {
            match last_value(piece) {
                Some(Ok(value)) => answers.push((value, is_summary)),
                Some(Err(_)) if is_summary => {}
                Some(Err(word)) => {
                    return Err(Error::new(format!(
                        "line {number}: {} is not a number of presses",
                        quoted(word)
                    ))
                    .at(number, 1));
                }
                None => {}
            }
            if answers.len() > MAX_ANSWERS {
                return refuse!("past the limit of {} answers", grouped(MAX_ANSWERS - 1));
            }
        }
    }
    if machines > answers.len()
        && (answers.len() == 1
            || (answers.len() == 2 && answers.iter().all(|(_, is_summary)| *is_summary)))
    {
        return refuse!(
            "a total cannot show which machine is wrong; give one number for each machine, in order"
        );
    }
    if answers.iter().filter(|(_, is_summary)| !is_summary).count() >= machines.min(2)
        && answers.len() != machines
    {
        answers.retain(|(_, is_summary)| !is_summary);
    }
    let mut answers: Vec<_> = answers.into_iter().map(|(value, _)| value).collect();
    if answers.len() == machines + 1
        && answers[machines]
            == answers[..machines]
                .iter()
                .flatten()
                .try_fold(0, |sum: u128, &value| sum.checked_add(value))
    {
        answers.pop();
    }
    match answers.len() {
        0 => refuse!("there are no answers; give one number for each machine, in order"),
        count if count > machines => refuse!(
            "there are {} answers for {}",
            grouped(count),
            text::counted(machines, "machine")
        ),
        _ => Ok(answers),
    }
}

/// What a line ends in: a count, "no solution", or a number that cannot be a count.
fn last_value(line: &str) -> Option<Result<Option<u128>, &str>> {
    let line =
        line.trim_end_matches(|symbol: char| is_space(symbol) || ".,;)]\"'".contains(symbol));
    let line = line
        .strip_suffix("presses")
        .or_else(|| line.strip_suffix("press"))
        .unwrap_or(line)
        .trim_end();
    let word =
        line.rsplit(|symbol: char| !symbol.is_alphanumeric() && !".-".contains(symbol)).next()?;
    if NO_SOLUTION.iter().any(|known| known.eq_ignore_ascii_case(word))
        || line.ends_with("no solution")
    {
        return Some(Ok(None));
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    text::natural(whole.trim_start_matches('-'))
        .and(text::natural(fraction).or(fraction.is_empty().then_some(0)))?;
    Some(
        whole
            .parse()
            .ok()
            .filter(|_| fraction.bytes().all(|digit| digit == b'0'))
            .map(Some)
            .ok_or(word),
    )
}
