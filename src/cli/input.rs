//! Reads a file or standard input, and refuses one that is too large before it is all in memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::Path;

use crate::api::kinds::lights::Rules;
use crate::format::error::{Error, refuse};
use crate::format::fields::given::Given;
use crate::format::machines::{check_lines, count_lines};
use crate::limits::{MAX_FILE_BYTES, MIB};
use crate::words::phrase::{Quote, english};
use crate::words::terminal::Terminal;

const CHUNK: usize = 1 << 16;
/// A longer path is cut short in a message.
const SHOWN_PATH: usize = 200;

/// Refuses a text once it has so many lines.
type CheckLines = fn(usize) -> Result<(), Error>;

/// `None` or `-` is standard input. `what` is asked for if that is a terminal.
pub fn read(path: Option<&Path>, what: Terminal) -> Result<String, Error> {
    let (bytes, name) = read_bytes(path, what)?;
    text_of(bytes, &name)
}

/// The same without decoding, and with what a message calls the source.
pub fn read_bytes(path: Option<&Path>, what: Terminal) -> Result<(Vec<u8>, String), Error> {
    read_checking(path, what, check_lines)
}

/// Like `read`, for a pack or a request, whose limit is on its boards and not on its lines.
pub fn read_unlimited_lines(path: Option<&Path>, what: Terminal) -> Result<String, Error> {
    let (bytes, name) = read_checking(path, what, |_| Ok(()))?;
    text_of(bytes, &name)
}

fn read_checking(
    path: Option<&Path>,
    what: Terminal,
    check: CheckLines,
) -> Result<(Vec<u8>, String), Error> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        if std::io::stdin().is_terminal() {
            eprintln!("{}", english(Terminal::Prompt { what: what.into() }));
        }
        let name = english(Terminal::StandardInput);
        return Ok((bytes_of(std::io::stdin().lock(), 0, &name, check)?, name));
    };
    let name = name_of(path);
    match File::open(path) {
        Ok(file) => {
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            Ok((bytes_of(file, size, &name, check)?, name))
        }
        Err(error) => refuse(Terminal::CannotOpen { name, cause: error.to_string() }),
    }
}

/// Replaces the wiring, the edges and the goal by the file that each names after an `@`, if it does.
pub fn follow_at_signs(rules: &mut Rules) -> Result<(), Error> {
    follow_at_sign(&mut rules.wiring)?;
    follow_at_sign(&mut rules.edges)?;
    follow_at_sign(&mut rules.goal)
}

fn follow_at_sign<A>(flag: &mut Option<Given<A>>) -> Result<(), Error> {
    // A goal of `@` and `.` is a board.
    if let Some(Given::Text(value)) = flag
        && let Some(name) = value.strip_prefix('@')
        && name.contains(char::is_alphanumeric)
    {
        *value = read(Some(Path::new(name)), Terminal::TheText)?;
    }
    Ok(())
}

/// What a message calls a file.
pub fn name_of(path: &Path) -> String {
    match path.to_str() {
        Some(name) if name.len() <= SHOWN_PATH && !name.contains(char::is_control) => {
            name.to_owned()
        }
        _ => Quote::new(&path.to_string_lossy()).to_string(),
    }
}

/// UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes it.
pub fn text_of(bytes: Vec<u8>, name: &str) -> Result<String, Error> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = before.split('\n').count();
        return Err(Error::new(Terminal::NotText { line }).within(name));
    }
    match text {
        // The bytes are the text already, and copying a huge board takes a fifth of the command's time.
        Cow::Borrowed(same) if same.len() == bytes.len() => {
            Ok(String::from_utf8(bytes).expect("it was decoded as it is"))
        }
        text => Ok(text.into_owned()),
    }
}

/// `size` is how many bytes are expected, or 0.
fn bytes_of(
    mut source: impl Read,
    size: u64,
    name: &str,
    check: CheckLines,
) -> Result<Vec<u8>, Error> {
    let too_large =
        || refuse(Terminal::TooLarge { name: name.to_owned(), mib: MAX_FILE_BYTES / MIB });
    let mut bytes = Vec::new();
    if size > MAX_FILE_BYTES as u64 || bytes.try_reserve_exact(size as usize + CHUNK).is_err() {
        return too_large();
    }
    let mut lines = 0;
    loop {
        // Growing by a quarter leaves room for the board beside its text.
        let is_full = bytes.capacity() - bytes.len() < CHUNK;
        if bytes.len() > MAX_FILE_BYTES
            || (is_full && bytes.try_reserve_exact(CHUNK + bytes.len() / 4).is_err())
        {
            return too_large();
        }
        match source.by_ref().take(CHUNK as u64).read_to_end(&mut bytes) {
            Ok(0) => return Ok(bytes),
            Ok(read) => lines += count_lines(&bytes[bytes.len() - read..]) - 1,
            Err(error) => {
                return refuse(Terminal::CannotRead {
                    name: name.to_owned(),
                    cause: error.to_string(),
                });
            }
        }
        check(lines).map_err(|error| error.within(name))?;
    }
}
