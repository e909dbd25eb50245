//! What a document must supply. Undo, links and stored work are written once, on top of this.

use crate::api::kinds::Request;

use crate::format::error::Error;
use crate::format::link::Link;
use crate::games::listing::Listing;
use crate::words::catalogue::Group;
use crate::words::editing::Notice;
use crate::words::phrase::Phrase;

/// One kind of document: a board, a list of machines, a tower.
pub trait Work: Clone + PartialEq {
    /// The request of its kind.
    type Request: Into<Request>;
    /// What a person can ask of it.
    type Intent;

    /// The parameters that its links have beside the request's fields.
    const EXTRAS: &[&str] = &[];

    /// Its entries in the gallery, each of which is a page on the site.
    fn listings() -> Vec<Listing> {
        Vec::new()
    }

    /// The one that this document belongs to.
    fn listing(&self) -> Option<Listing> {
        Self::listings().into_iter().next()
    }

    /// The messages that it declares outside `words`.
    fn messages() -> Vec<Group> {
        Vec::new()
    }

    /// What its page shows at first.
    fn example() -> Self;

    /// A new game of the preset that one of its listings names.
    fn for_preset(_name: &str) -> Self {
        Self::example()
    }

    /// Opens what a link holds, and takes its own parameters out of `extras`.
    fn open(request: Self::Request, extras: &mut Link) -> Result<Self, Error>;

    /// The reverse of `open`, with `write_extras`.
    fn request(&self) -> Self::Request;

    /// The request that is still to be solved: in Play, from the position that the moves have led to.
    /// It fails if an answer could not yet be claimed of the person's puzzle.
    fn remaining(&self) -> Result<Self::Request, Error> {
        Ok(self.request())
    }

    /// Adds its own parameters to its link.
    fn write_extras(&self, _: &mut Link) {}

    /// The same, without what is only for the person who works on it.
    #[must_use]
    fn for_sharing(&self) -> Self {
        self.clone()
    }

    /// What Earlier work calls it.
    fn title(&self) -> Phrase;

    /// The start of its content, to tell it from others of that title.
    fn sample(&self) -> String {
        String::new()
    }

    /// Whether nothing has been entered into it yet.
    fn is_blank(&self) -> bool {
        false
    }

    /// Takes over how `shown` is looked at, which Undo must not change.
    fn keep_view_of(&mut self, _shown: &Self) {}

    /// About how many bytes it holds.
    fn weight(&self) -> usize {
        0
    }

    /// About how many more it has worked out from those, which no link holds.
    fn derived_weight(&self) -> usize {
        0
    }

    /// What an intent makes of it. `None` if there is nothing to do.
    fn apply(&self, intent: Self::Intent, now: Moment) -> Result<Option<Change<Self>>, Error>;
}

/// What an intent's meaning depends on, beside the document.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How many moves of the answer the step player has made.
    pub step: usize,
    pub copying: Copying,
}

/// Whether the person is copying in their game, so that what is shown may be only part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copying {
    No,
    /// The person is copying a board, tap after tap.
    Busy,
    Paused,
}

/// What kind of change it is. That decides how it is undone, and how it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// One step of Undo.
    Edit,
    /// An edit that copies in one more detail of the game.
    Copy,
    /// More of a drag or of typing, which is undone with its start.
    Continue,
    /// Only how the work is looked at. It is no step of Undo, and leaves Redo alone.
    View,
    /// Other content takes the place of what was entered. That stays stored as it was.
    Replace,
    /// As `Replace`, with content that the page made up.
    Generate,
}

/// A new document.
pub struct Change<D> {
    pub document: D,
    pub act: Act,
    /// Where the step player is afterwards.
    pub step: usize,
    /// What it cost, if that is not plain to see.
    pub notice: Option<Notice>,
}

impl<D> Change<D> {
    /// One after which the step player is at the start.
    pub fn new(document: D, act: Act) -> Self {
        Self { document, act, step: 0, notice: None }
    }

    /// `None` if `document` is what was `shown` already.
    pub fn from(shown: &D, document: D, act: Act) -> Option<Self>
    where
        D: PartialEq,
    {
        (document != *shown).then(|| Self::new(document, act))
    }

    /// The same change, with its document wrapped.
    pub fn map<E>(self, wrap: impl FnOnce(D) -> E) -> Change<E> {
        Change {
            document: wrap(self.document),
            act: self.act,
            step: self.step,
            notice: self.notice,
        }
    }
}
