//! Code that is applied to a literal. It is not run, so what could change the cells is refused.

use crate::format::board::brackets::opened;
use crate::format::board::code::{first_unknown, is_name_part};
use crate::format::error::Error;
use crate::format::text::sample;
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// `start` is the line up to the literal, as in `levels = ~np.array(`.
pub fn check_before(start: &str, line: usize) -> Result<(), Error> {
    let value = start.rsplit(['=', ':']).next().unwrap_or_default();
    if opened(value) > 0 || value.ends_with('~') { check(value, line) } else { Ok(()) }
}

/// A word inside a literal, with what follows it. A call in capitals makes a level.
pub fn check_word(word: &str, after: &str, line: usize) -> Result<(), Error> {
    let is_call = after.starts_with('(') && word.starts_with(char::is_lowercase);
    if is_call || word.starts_with('~') { check(word, line) } else { Ok(()) }
}

/// What follows a closing bracket: `.T`, `[::-1]` or `^ 1`.
pub fn check_after(rest: &str, line: usize) -> Result<(), Error> {
    let rest = rest.trim_start_matches(' ');
    let len = match rest.as_bytes() {
        [b'.', b'A'..=b'Z' | b'a'..=b'z', ..] => {
            rest[1..].find(|symbol| !is_name_part(symbol)).map_or(rest.len(), |at| at + 1)
        }
        [b'[', b':', ..] => return refuse(rest.split_inclusive(']').next().unwrap_or(rest), line),
        [b'^' | b'*' | b'@', ..] => 1,
        _ => 0,
    };
    check(&rest[..len], line)
}

fn check(code: &str, line: usize) -> Result<(), Error> {
    if first_unknown(&sample(code), &[]).is_some() { refuse(code.trim(), line) } else { Ok(()) }
}

fn refuse(code: &str, line: usize) -> Result<(), Error> {
    Err(Error::new(BoardFault::UnknownCode { code: Quote::of(code) }).on_line(line))
}
