//! The games that ship as text. Each is a file in `games/`, which the build script lists.
//!
//! A file is a whole puzzle. It starts with comments such as `#> title: Water jugs`, which give its
//! entry in the gallery and its page.

use super::language::vocabulary;
use super::words::CustomText;
use crate::games::listing::Listing;
use crate::words::catalogue::{Entry, Group};
use crate::words::phrase::Phrase;

/// What starts a line of a file's header.
const HEADER: &str = "#> ";
/// The keys of the header that are translated. The other is `emblem`.
const TRANSLATED: [&str; 3] = ["title", "other names", "rules"];
/// The starter, which any text that is not a preset's is shown as.
const OWN: &str = "own";

#[derive(Debug, PartialEq, Eq)]
pub struct TextPreset {
    /// What a request calls it. It is also the group of its messages.
    pub name: &'static str,
    folder: &'static str,
    file: &'static str,
}

macro_rules! presets {
    ($($name:literal)*) => {
        &[$(TextPreset {
            name: $name,
            folder: concat!("games/", $name, "/"),
            file: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/games/", $name, ".txt")),
        }),*]
    };
}

pub static PRESETS: &[TextPreset] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// What a request may call them.
pub fn names() -> Vec<&'static str> {
    PRESETS.iter().map(|preset| preset.name).collect()
}

pub fn find(name: &str) -> Option<&'static TextPreset> {
    PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
}

pub fn own() -> &'static TextPreset {
    find(OWN).expect("the starter ships")
}

impl TextPreset {
    /// The puzzle, without the header.
    pub fn text(&self) -> &'static str {
        let header = self.file.split_inclusive('\n').take_while(|line| line.starts_with(HEADER));
        self.file[header.map(str::len).sum()..].trim_start()
    }

    fn header(&self, key: &str) -> &'static str {
        let value =
            |line: &'static str| line.strip_prefix(HEADER)?.strip_prefix(key)?.strip_prefix(": ");
        self.file.lines().find_map(value).unwrap_or_default()
    }

    pub fn is_starter(&self) -> bool {
        self.name == OWN
    }

    /// What it is called among the examples.
    pub fn example_title(&self) -> Phrase {
        if self.is_starter() { CustomText::Levers.into() } else { self.listing().name }
    }

    pub fn listing(&self) -> Listing {
        let [name, other_names, rules] =
            TRANSLATED.map(|key| Phrase::new(self.name, key, self.header(key), Vec::new()));
        Listing {
            folder: self.folder,
            preset: Some(self.name),
            is_starter: self.is_starter(),
            description: CustomText::Description { game: name.clone() }.into(),
            name,
            other_names,
            emblem: self.header("emblem"),
            rules,
            how_to_copy: CustomText::HowToCopy.into(),
            how_to_read: CustomText::HowToRead.into(),
        }
    }

    /// Its header, and all that a player sees of its text. Each of the latter is named by its English.
    pub fn messages(&self) -> Group {
        let header =
            TRANSLATED.map(|name| Entry { name, english: self.header(name), fields: Vec::new() });
        let shown = vocabulary(self.text()).into_iter().map(|(name, fields)| Entry {
            name,
            english: name,
            fields,
        });
        Group { name: self.name, entries: header.into_iter().chain(shown).collect() }
    }
}
