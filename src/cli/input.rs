//! Reads a file or standard input, and refuses one that is too large before it is all in memory.

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::Path;

use crate::api::machines::{check_lines, count_lines};
use crate::format::error::{Error, refuse};
use crate::format::text::{decode, quoted};

const MAX_BYTES: u64 = 512 << 20;
const CHUNK: usize = 1 << 16;

/// `None` or `-` is standard input. `what` is asked for if that is a terminal.
pub fn read(path: Option<&Path>, what: &str) -> Result<String, Error> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        if std::io::stdin().is_terminal() {
            eprintln!("Type or paste {what}, then press Ctrl+D (on Windows, Ctrl+Z and Enter).");
        }
        return drain(std::io::stdin().lock(), 0, "standard input");
    };
    let name = path.to_str().filter(|name| name.len() <= 200 && !name.contains(char::is_control));
    let name = name.map_or_else(|| quoted(&path.to_string_lossy()), str::to_owned);
    let file =
        File::open(path).map_err(|error| Error::new(format!("cannot open {name}: {error}")))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    drain(file, size, &name)
}

fn drain(mut source: impl Read, size: u64, name: &str) -> Result<String, Error> {
    let too_large =
        || refuse!("{name} is past the limit of 512 MiB, or of the memory that is free");
    let (mut bytes, mut lines) = (Vec::new(), 0);
    if size > MAX_BYTES || bytes.try_reserve_exact(size as usize + CHUNK).is_err() {
        return too_large();
    }
    loop {
        // Growing by a quarter leaves room for the board beside its text.
        let is_full = bytes.capacity() - bytes.len() < CHUNK;
        if bytes.len() as u64 > MAX_BYTES
            || (is_full && bytes.try_reserve_exact(CHUNK + bytes.len() / 4).is_err())
        {
            return too_large();
        }
        let read = source
            .by_ref()
            .take(CHUNK as u64)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::new(format!("cannot read {name}: {error}")))?;
        if read == 0 {
            return decode(bytes).map_err(|error| error.within(name));
        }
        lines += count_lines(&bytes[bytes.len() - read..]) - 1;
        check_lines(lines).map_err(|error| error.within(name))?;
    }
}

/// A flag's value, or the file that it names after an `@`.
pub fn inline_or_file(value: Option<String>) -> Result<Option<String>, Error> {
    match value
        .as_deref()
        .and_then(|value| value.strip_prefix('@'))
        .filter(|name| name.contains(char::is_alphanumeric))
    {
        Some(name) => read(Some(Path::new(name)), "the text").map(Some),
        None => Ok(value),
    }
}
