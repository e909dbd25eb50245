//! How a kind of puzzle is presented in the gallery, and on its own page of the site.

use crate::words::phrase::Phrase;

/// For a game of lights, all this follows from its preset.
pub struct Listing {
    /// The folder of its page, from the site's root.
    pub folder: &'static str,
    /// The preset that its page opens on, if its kind has several.
    pub preset: Option<&'static str>,
    /// Whether it is for games that are not listed.
    pub is_starter: bool,
    pub name: Phrase,
    /// Other words that people search for.
    pub other_names: Phrase,
    /// An SVG path on a square of 24.
    pub emblem: &'static str,
    /// What search engines and chats show of its page.
    pub description: Phrase,
    /// The three parts of its guide.
    pub rules: Phrase,
    pub how_to_copy: Phrase,
    pub how_to_read: Phrase,
}
