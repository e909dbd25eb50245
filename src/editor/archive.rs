//! Earlier work as a file, which outlasts the browser's storage and can go to another device.

use serde::{Deserialize, Serialize};

use crate::format::error::{Error, refuse};
use crate::words::editing::Notice;

const FORMAT: u64 = 1;

/// One piece of work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// Milliseconds since 1970.
    pub saved: u64,
    pub link: String,
}

#[derive(Serialize, Deserialize)]
struct Archive {
    /// The number of its format.
    lamplighter: u64,
    work: Vec<Saved>,
}

/// The text of the file.
pub fn write(work: Vec<Saved>) -> String {
    serde_json::to_string_pretty(&Archive { lamplighter: FORMAT, work }).expect("it is plain data")
}

/// The reverse of `write`.
pub fn read(text: &str) -> Result<Vec<Saved>, Error> {
    let is_a_link =
        |piece: &Saved| piece.link.starts_with("#/") && !piece.link.contains(['\n', '\r']);
    match serde_json::from_str::<Archive>(text) {
        Ok(archive) if archive.lamplighter > FORMAT => refuse(Notice::NewerArchive),
        Ok(archive) if archive.work.iter().all(is_a_link) => Ok(archive.work),
        Ok(_) => refuse(Notice::NoArchive { line: 1 }),
        Err(error) => refuse(Notice::NoArchive { line: error.line() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_format_1_opens_and_nothing_else_does() {
        let file = r##"{"lamplighter": 1, "work": [{"saved": 1798000000000, "link": "#/hanoi?v=1&discs=6"}]}"##;
        let work = vec![Saved { saved: 1_798_000_000_000, link: "#/hanoi?v=1&discs=6".to_owned() }];
        assert_eq!(read(file).unwrap(), work);
        assert_eq!(read(&write(work.clone())).unwrap(), work);
        for other in
            ["", "[1]", &file[..50], &file.replace(": 1,", ": 2,"), &file.replace("#/", "")]
        {
            assert!(read(other).is_err(), "{other}");
        }
    }
}
