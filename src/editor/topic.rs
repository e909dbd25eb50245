//! The puzzles that have a page of their own on the site.

use super::board::BoardDocument;
use super::document::{Document, DocumentKind};
use super::workspace::{Action, Address};
use crate::games::listing::Listing;
use crate::games::preset::Preset;
use crate::games::presets::{self, GRAPH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Game(&'static Preset),
    /// A listing of another kind of puzzle.
    Kind(Listed),
}

/// A kind, and the index of one of its listings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed(pub DocumentKind, pub usize);

impl Listed {
    pub fn listing(self) -> Listing {
        self.0.listings().swap_remove(self.1)
    }

    /// The new game that it begins with, where its kind has several.
    pub fn new_game(self) -> Option<Document> {
        self.listing().preset.map(|name| self.0.for_preset(name))
    }
}

impl Topic {
    /// Every game but the graph, which is no puzzle until it has edges, and then the other kinds.
    pub fn all() -> impl Iterator<Item = Self> {
        let games = presets::all().filter(|game| game.name != GRAPH.name).map(Self::Game);
        let of_kind = |&kind: &DocumentKind| {
            (0..kind.listings().len()).map(move |index| Self::Kind(Listed(kind, index)))
        };
        games.chain(DocumentKind::ALL.iter().flat_map(of_kind))
    }

    /// The reverse of `path`.
    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|topic| topic.path() == path)
    }

    /// Its folder, from the site's root.
    pub fn path(self) -> String {
        match self {
            Self::Game(game) => format!("games/{}/", game.name),
            Self::Kind(listed) => listed.listing().folder.to_owned(),
        }
    }

    /// The kind of document that solves it.
    pub fn kind(self) -> DocumentKind {
        match self {
            Self::Game(_) => DocumentKind::Lights,
            Self::Kind(Listed(kind, _)) => kind,
        }
    }

    /// What its page does when the address names no puzzle.
    pub fn opening(self) -> Action {
        match self {
            Self::Game(game) => Action::Arrive(Document::Lights(BoardDocument::from_preset(game))),
            Self::Kind(listed) => {
                listed.new_game().map_or(Action::Show(listed.0, Address::Keep), Action::Arrive)
            }
        }
    }

    /// Whether a document is such a puzzle.
    pub fn covers(self, document: &Document) -> bool {
        match (self, document) {
            (Self::Game(game), Document::Lights(board)) => board.preset == Some(game),
            (Self::Game(_), _) => false,
            (Self::Kind(listed), _) => {
                document.listing().is_some_and(|own| own.folder == listed.listing().folder)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::page::Ownership;
    use crate::editor::workspace::Workspace;

    #[test]
    fn each_page_opens_on_its_own_puzzle_alone_and_stores_nothing() {
        for topic in Topic::all() {
            assert_eq!(Topic::at(&topic.path()), Some(topic));
            let mut workspace = Workspace::new(1);
            workspace.apply(topic.opening());
            let page = workspace.page();
            let covering: Vec<_> = Topic::all().filter(|any| any.covers(&page.document)).collect();
            assert_eq!(covering, [topic]);
            assert_ne!(page.ownership, Ownership::Own);
            assert_eq!(workspace.address, Address::Keep);
        }
    }
}
