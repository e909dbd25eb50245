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
    /// A kind of puzzle that has an entry in the gallery.
    Kind(DocumentKind),
}

/// The listing of a kind that is a topic.
pub fn listing_of(kind: DocumentKind) -> Listing {
    kind.listing().expect("only a kind with a listing is a topic")
}

impl Topic {
    /// Every game but the graph, which is no puzzle until it has edges, and then the other kinds.
    pub fn all() -> impl Iterator<Item = Self> {
        let games = presets::all().filter(|game| game.name != GRAPH.name).map(Self::Game);
        games.chain(
            DocumentKind::ALL
                .iter()
                .filter(|kind| kind.listing().is_some())
                .copied()
                .map(Self::Kind),
        )
    }

    /// The reverse of `path`.
    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|topic| topic.path() == path)
    }

    /// Its folder, from the site's root.
    pub fn path(self) -> String {
        match self {
            Self::Game(game) => format!("games/{}/", game.name),
            Self::Kind(kind) => listing_of(kind).folder.to_owned(),
        }
    }

    /// The kind of document that solves it.
    pub fn kind(self) -> DocumentKind {
        match self {
            Self::Game(_) => DocumentKind::Lights,
            Self::Kind(kind) => kind,
        }
    }

    /// What its page does when the address names no puzzle.
    pub fn opening(self) -> Action {
        match self {
            Self::Game(game) => Action::Arrive(Document::Lights(BoardDocument::from_preset(game))),
            Self::Kind(kind) => Action::Show(kind, Address::Keep),
        }
    }

    /// Whether a document is such a puzzle.
    pub fn covers(self, document: &Document) -> bool {
        match (self, document) {
            (Self::Game(game), Document::Lights(board)) => board.preset == Some(game),
            _ => document.kind() == self.kind(),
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
