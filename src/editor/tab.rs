//! The tabs of the page.

use super::document::DocumentKind;
use crate::words::editing::Title;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Every puzzle that is chosen from the gallery.
    Puzzles,
    Machines,
    Levels,
}

impl Tab {
    /// In the order in which they are shown.
    pub const ALL: [Self; 3] = [Self::Puzzles, Self::Machines, Self::Levels];

    /// What is written on it.
    pub fn name(self) -> Title {
        match self {
            Self::Puzzles => Title::Puzzles,
            Self::Machines => Title::Machines,
            Self::Levels => Title::Levels,
        }
    }
}

impl From<DocumentKind> for Tab {
    fn from(kind: DocumentKind) -> Self {
        match kind {
            DocumentKind::Machines => Self::Machines,
            DocumentKind::Levels => Self::Levels,
            _ => Self::Puzzles,
        }
    }
}
