//! Everything that the page holds, and the reducer that changes it.

use std::rc::Rc;

use super::document::{Bookmark, Document, DocumentKind, Intent};
use super::levels::LevelsIntent;
use super::levels::rules::RulesEdit;
use super::page::{Ownership, Page};
use super::seek::Seek;
use super::stored::WorkId;
use super::tab::Tab;
use super::work::{Act, Copying};

use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::link::{Damage, Link};
use crate::puzzles::step::Move;
use crate::random::Random;
use crate::words::phrase::Phrase;

/// What is to become of the address, now that the state has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// It says this already, in the words of whoever typed it.
    Keep,
    Replace,
    /// Back should return to what was there before.
    Push,
}

/// A link, and what its work is to be known as.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub link: Rc<str>,
    pub work: WorkId,
    pub ownership: Ownership,
    pub address: Address,
}

/// Work that is not open, and is shown in place of a tab.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    /// Its link could be several puzzles, and the error asks which.
    Unclear(Opening, Error),
    /// Its link is on its way from the storage.
    Fetching(WorkId),
    /// Its link has lost its end.
    Cut(Opening),
    Broken(Error),
}

#[derive(Clone, Debug)]
pub struct Workspace {
    /// One for each kind of document.
    pages: Vec<Page>,
    /// The kind that is shown.
    pub kind: DocumentKind,
    /// The kind that the tab Puzzles showed last.
    puzzle: DocumentKind,
    pub address: Address,
    pub pending: Option<Pending>,
    /// Why the last edit was not made, or what it cost.
    pub notice: Option<Phrase>,
    /// The source of new ids.
    random: Random,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(Opening),
    /// Opens a link that the page itself made.
    Follow(Rc<str>),
    /// Puts work on its page, without showing that.
    Restore(Opening),
    /// Gives Make levels the rules of the board.
    UseBoardRules,
    /// There is no link to open, or not yet.
    Wait(Pending),

    /// Answers the question that the pending link raised.
    Choose(Choice),
    /// Opens what is left of the cut link that is pending.
    OpenAnyway,
    /// The person has compared that with their puzzle.
    ConfirmCut,
    Show(DocumentKind, Address),
    /// Other work altogether: `Act::Replace` if the person brought it, or `Act::Generate`.
    Start(Document, Act),
    /// The new game that a game's own page opens on.
    Arrive(Document),
    Change(Intent),
    /// Moves the step player along these moves.
    Step(Seek, Rc<[Move]>),
    /// The person has paused in copying their game, or has finished.
    Copying(Copying),
    TimeLimit(f64),
    /// Shows a notice, or takes it away.
    Notify(Option<Phrase>),
    Undo,
    Redo,
}

impl Action {
    /// The page that it works on while another is shown. After a reload, that must be restored first.
    pub fn other_page(&self) -> Option<DocumentKind> {
        match self {
            Self::UseBoardRules => Some(DocumentKind::Lights),
            Self::Change(Intent::Levels(LevelsIntent::PutBack(..))) => Some(DocumentKind::Levels),
            _ => None,
        }
    }
}

impl Workspace {
    /// Each page with its example. No two workspaces may have one `seed`.
    pub fn new(seed: u64) -> Self {
        let mut random = Random(seed);
        let pages =
            DocumentKind::ALL.iter().map(|kind| Page::new(kind.example(), WorkId(random.word())));
        Self {
            pages: pages.collect(),
            kind: DocumentKind::Lights,
            puzzle: DocumentKind::Lights,
            address: Address::Keep,
            pending: None,
            notice: None,
            random,
        }
    }

    /// The page that is shown.
    pub fn page(&self) -> &Page {
        self.page_of(self.kind)
    }

    /// The page of a kind, whether or not it is shown.
    pub fn page_of(&self, kind: DocumentKind) -> &Page {
        &self.pages[kind as usize]
    }

    fn page_mut(&mut self) -> &mut Page {
        &mut self.pages[self.kind as usize]
    }

    /// The kind that a tab leads to.
    pub fn kind_under(&self, tab: Tab) -> DocumentKind {
        match tab {
            Tab::Puzzles => self.puzzle,
            Tab::Machines => DocumentKind::Machines,
            Tab::Levels => DocumentKind::Levels,
        }
    }

    /// The kind whose page holds a piece of work, if any does.
    pub fn kind_with(&self, work: WorkId) -> Option<DocumentKind> {
        DocumentKind::ALL.iter().copied().find(|&kind| self.page_of(kind).work == work)
    }

    /// An id that nothing has yet.
    pub fn new_id(&mut self) -> WorkId {
        WorkId(self.random.word())
    }

    /// The reducer.
    pub fn apply(&mut self, action: Action) {
        // A timer or a file may cause these, so they put an end to nothing.
        let is_aside = matches!(action, Action::Copying(_) | Action::Notify(_));
        let pending = if is_aside { None } else { self.pending.take() };
        if !is_aside {
            self.notice = None;
            self.address = Address::Replace;
        }
        let spare = self.new_id();
        match (action, pending) {
            (Action::Open(opening), _) => self.open(opening),
            (Action::Follow(link), _) => {
                self.open(Opening {
                    link,
                    work: spare,
                    ownership: Ownership::Opened,
                    address: Address::Push,
                });
            }
            (Action::Restore(Opening { link, work, ownership, .. }), _) => {
                if let Ok((document, bookmark)) = Document::open(&link) {
                    self.pages[document.kind() as usize].open(document, bookmark, work, ownership);
                }
            }
            (Action::UseBoardRules, _) => {
                if let Document::Lights(board) = &*self.page_of(DocumentKind::Lights).document {
                    let rules = RulesEdit::Of(board.clone().into());
                    self.change(Intent::Levels(LevelsIntent::Rules(rules)), spare);
                }
            }
            (Action::Wait(pending), _) => self.pending = Some(pending),
            (Action::Choose(choice), Some(Pending::Unclear(opening, _))) => {
                let link = Link::read(&opening.link).map(|mut link| {
                    for (name, value) in choice.fields {
                        link.set(&name, value);
                    }
                    link.write()
                });
                self.reopen(link, Opening { address: Address::Replace, ..opening });
            }
            (Action::OpenAnyway, Some(Pending::Cut(opening))) => {
                let mended = Document::mended(&opening.link);
                self.reopen(mended, Opening { address: Address::Push, ..opening });
                if self.pending.is_none() {
                    self.page_mut().bookmark.is_cut = true;
                }
            }
            (Action::Choose(_) | Action::OpenAnyway, pending) => {
                self.pending = pending;
            }
            (Action::ConfirmCut, _) => self.page_mut().bookmark.is_cut = false,
            (Action::Show(kind, address), _) => {
                self.kind = kind;
                self.address = address;
            }
            (Action::Start(document, act), _) => self.start(document, act, spare),
            (Action::Arrive(document), _) => {
                self.start(document, Act::Generate, spare);
                self.address = Address::Keep;
            }
            (Action::Change(intent), _) => self.change(intent, spare),
            (Action::Step(seek, moves), _) => {
                let page = self.page_mut();
                page.bookmark.step = seek.applied(page.bookmark.step, &moves);
                page.copying = Copying::No;
            }
            (Action::Copying(copying), _) if self.page().copying != Copying::No => {
                self.page_mut().copying = copying;
            }
            (Action::Copying(_), _) => {}
            (Action::TimeLimit(seconds), _) => self.page_mut().bookmark.time_limit = Some(seconds),
            (Action::Notify(notice), _) => self.notice = notice,
            (Action::Undo, _) => self.page_mut().undo(spare),
            (Action::Redo, _) => self.page_mut().redo(spare),
        }
        if Tab::from(self.kind) == Tab::Puzzles {
            self.puzzle = self.kind;
        }
    }

    fn start(&mut self, document: Document, act: Act, work: WorkId) {
        self.kind = document.kind();
        self.address = Address::Push;
        let ownership = if act == Act::Generate { Ownership::Opened } else { Ownership::Own };
        let page = self.page_mut();
        page.open(document, Bookmark::default(), work, ownership);
        page.last = Some(act);
    }

    fn open(&mut self, opening: Opening) {
        self.address = opening.address;
        match Document::open(&opening.link) {
            Ok((document, bookmark)) => {
                self.kind = document.kind();
                self.page_mut().open(document, bookmark, opening.work, opening.ownership);
            }
            Err(damage) => self.hold(damage, opening),
        }
    }

    /// Opens a `link` that stands for the one that could not be opened.
    fn reopen(&mut self, link: Result<String, Damage>, opening: Opening) {
        match link {
            Ok(link) => self.open(Opening { link: link.into(), ..opening }),
            Err(damage) => self.hold(damage, opening),
        }
    }

    fn hold(&mut self, damage: Damage, opening: Opening) {
        self.pending = Some(match damage {
            Damage::Cut => Pending::Cut(opening),
            Damage::Other(error) if error.choices.is_empty() => Pending::Broken(error),
            Damage::Other(question) => Pending::Unclear(opening, question),
        });
    }

    fn change(&mut self, intent: Intent, spare: WorkId) {
        // A file may finish loading after its tab was left.
        if intent.kind() != self.kind {
            self.kind = intent.kind();
            self.address = Address::Push;
        }
        let page = self.page_mut();
        match page.document.apply(intent, page.moment()) {
            Ok(None) => {}
            Ok(Some(mut change)) => {
                let notice = change.notice.take();
                page.change(change, spare);
                self.notice = notice.map(Phrase::from);
            }
            Err(error) => self.notice = Some(*error.fault),
        }
    }
}
