//! What a line of numbers is, where only later lines can tell. Each text starts with that line.

use super::judge::NUMBER_DIGITS;
use super::line::is_like;
use crate::format::text::{is_blank, lines, natural};

/// `7` or `007`.
pub fn number_in(line: &str) -> Option<usize> {
    let digits = line.trim();
    if digits.len() > NUMBER_DIGITS { None } else { natural(digits).map(|number| number as usize) }
}

/// Whether a number stands over rows, and the next number that is not like those is one more.
pub fn counts_on(text: &str) -> bool {
    let mut written = lines(text).filter(|line| !is_blank(line));
    let (Some(first), Some(row)) = (written.next(), written.next()) else { return false };
    let could_be_cells =
        first.len() > 1 && first.starts_with('1') && first.bytes().all(|digit| digit <= b'1');
    if could_be_cells || is_like(first, row) {
        return false;
    }
    let second = written.filter(|line| !is_like(line, row)).find_map(number_in);
    second.is_some() && second == number_in(first).map(|number| number + 1)
}

/// The rows that a line such as `3 2` gives, if just so many follow before another size or the end.
pub fn rows_of_two(text: &str) -> Option<usize> {
    let size_in = |line: &str| match line.trim().as_bytes() {
        [rows @ b'2'..=b'9', b' ', columns @ b'2'..=b'9'] => {
            Some([rows, columns].map(|digit| usize::from(digit - b'0')))
        }
        _ => None,
    };
    let mut lines = lines(text);
    let size = lines.next()?;
    let [rows, 2] = size_in(size)? else { return None };
    let has_its_rows = lines.by_ref().take(rows).filter(|row| is_like(row, size)).count() == rows;
    let ends = lines.next().is_none_or(|line| is_blank(line) || size_in(line).is_some());
    (has_its_rows && ends).then_some(rows)
}
