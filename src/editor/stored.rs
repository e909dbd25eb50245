//! Stored work. Tabs share the storage, so each piece has a key of its own, and nothing is ever
//! dropped to make room.
//!
//! | Key | Lines of its value |
//! | --- | --- |
//! | `lamplighter ID` | `2`, the time, and the link |
//! | The same, for a long link | `2`, the time, the link up to its `?`, and its digest |
//! | `lamplighter` | Format 1: `lamplighter 1`, then one link a line, the latest first. `migrate` moves those |

use std::cmp::Reverse;
use std::fmt;

use crate::limits::page::MAX_LINK_IN_ENTRY;

const OLD_KEY: &str = "lamplighter";
const OLD_HEADER: &str = "lamplighter 1";
const KEY_START: &str = "lamplighter ";
const VERSION: &str = "2";
/// Format 1 has no times. Its work keeps its order by times that are below this.
const FIRST_REAL_TIME: u64 = 1_000_000;

/// Text by key, as the browser's local storage has it.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it is stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// What a piece of work is known by. It is random, so that tabs need not agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkId(pub u64);

/// The same for a picture.
pub type PictureId = WorkId;

impl WorkId {
    /// The reverse of `Display`.
    pub fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for WorkId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: WorkId,
    /// Milliseconds since 1970, if it `is_dated`.
    pub saved: u64,
    /// The link, or only its start if it `is_long` and so kept elsewhere.
    pub link: String,
    pub is_long: bool,
    /// A hash of the whole link. Entries with one digest are the same work.
    pub digest: u64,
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub fn digest(link: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    link.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

impl Entry {
    /// The entry for a link.
    pub fn new(id: WorkId, saved: u64, link: &str) -> Self {
        let is_long = link.len() > MAX_LINK_IN_ENTRY;
        let kept = if is_long { start_of(link) } else { link };
        Self { id, saved, link: kept.to_owned(), is_long, digest: digest(link) }
    }

    /// Whether it is known when it was saved.
    pub fn is_dated(&self) -> bool {
        self.saved >= FIRST_REAL_TIME
    }

    /// Five characters that tell it from entries of the same title.
    pub fn code(&self) -> String {
        // By a prime, so that every bit of the digest counts.
        format!("{:05X}", self.digest % 1_048_573)
    }

    /// The link of its kind of puzzle, with no parameters.
    pub fn kind(&self) -> &str {
        start_of(&self.link)
    }

    /// `None` for what a newer version wrote, which is left alone.
    fn read(id: WorkId, value: &str) -> Option<Self> {
        let mut lines = value.lines();
        lines.next().filter(|&version| version == VERSION)?;
        let saved = lines.next()?.parse().ok()?;
        let link = lines.next()?.to_owned();
        let long_digest = lines.next().and_then(|digits| digits.parse().ok());
        let digest = long_digest.unwrap_or_else(|| digest(&link));
        Some(Self { id, saved, link, is_long: long_digest.is_some(), digest })
    }

    fn write(&self) -> String {
        let head = format!("{VERSION}\n{}\n{}", self.saved, self.link);
        if self.is_long { format!("{head}\n{}", self.digest) } else { head }
    }
}

fn start_of(link: &str) -> &str {
    link.split('?').next().unwrap_or(link)
}

fn key_of(id: WorkId) -> String {
    format!("{KEY_START}{id}")
}

pub struct StoredWork<S>(pub S);

impl<S: Storage> StoredWork<S> {
    /// All of them, the latest first.
    pub fn entries(&self) -> Vec<Entry> {
        let keys = self.0.keys();
        let ids = keys.iter().filter_map(|key| WorkId::read(key.strip_prefix(KEY_START)?));
        let mut entries: Vec<Entry> = ids.filter_map(|id| self.get(id)).collect();
        entries.sort_by_key(|entry| Reverse(entry.saved));

        entries
    }

    /// The entry of an id.
    pub fn get(&self, id: WorkId) -> Option<Entry> {
        Entry::read(id, &self.0.get(&key_of(id))?)
    }

    /// Stores an entry, in place of any of its id. Returns whether there was room.
    pub fn put(&self, entry: &Entry) -> bool {
        self.0.set(&key_of(entry.id), &entry.write())
    }

    /// Deletes an entry.
    pub fn remove(&self, id: WorkId) {
        self.0.remove(&key_of(id));
    }

    /// Gives each piece of format 1 a key of its own. It goes one at a time, so that it needs little
    /// room, and what finds none stays where it is until the next visit.
    pub fn migrate(&self) {
        let Some(stored) = self.0.get(OLD_KEY) else { return };
        let mut lines = stored.lines();
        if lines.next() != Some(OLD_HEADER) {
            return;
        }
        let links: Vec<&str> = lines.filter(|line| line.starts_with("#/")).collect();
        let keep =
            |links: &[&str]| self.0.set(OLD_KEY, &[&[OLD_HEADER], links].concat().join("\n"));
        for (at, &link) in links.iter().enumerate() {
            let digest = digest(link);
            let saved = (links.len() - at) as u64;
            keep(&links[at + 1..]);
            if !self.put(&Entry {
                id: WorkId(digest),
                saved,
                link: link.to_owned(),
                is_long: false,
                digest,
            }) {
                keep(&links[at..]);
                return;
            }
        }
        self.0.remove(OLD_KEY);
    }
}
