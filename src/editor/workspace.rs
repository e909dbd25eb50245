//! Everything that the page holds: a document for each tab, with undo.

use std::rc::Rc;

use super::board::{BoardDocument, Edit};
use super::document::{Bookmark, Document, Tab};
use super::shelf::Shelf;
use crate::format::error::Error;
use crate::puzzles::lights::HOLE;

const MAX_UNDO: usize = 200;
const MAX_UNDO_BYTES: usize = 48 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub document: Rc<Document>,
    pub bookmark: Bookmark,
    past: Vec<Rc<Document>>,
    future: Vec<Rc<Document>>,
    /// Changes whenever other work is opened here, so that saving it replaces nothing older.
    pub work: u32,
}

/// What caused the present state, which decides what the address and the storage do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The address already says it, and it is not the user's own work yet.
    Link,
    Edit,
    /// Back should return to what was there before.
    Navigation,
}

#[derive(Clone, Debug)]
pub struct Workspace {
    pages: [Page; 4],
    pub tab: Tab,
    pub cause: Cause,
    /// Why the address could not be opened.
    pub broken_link: Option<Error>,
    /// Why the last edit was not made, or what it cost.
    pub notice: Option<Error>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(String),
    Show(Tab),
    Edit(Edit),
    /// An edit that goes on with the last one, as in a drag, and is undone with it.
    Continue(Edit),
    Replace(Document),
    /// Like `Replace`, but not worth a step of undo, as with typing.
    Amend(Document),
    /// Other work altogether.
    Start(Document),
    TimeLimit(Option<f64>),
    Step(usize),
    Refuse(Option<Error>),
    Undo,
    Redo,
}

impl Page {
    fn new(document: Document, bookmark: Bookmark) -> Self {
        Self {
            document: Rc::new(document),
            bookmark,
            past: Vec::new(),
            future: Vec::new(),
            work: 0,
        }
    }

    fn change(&mut self, document: Document, undoable: bool) {
        if document == *self.document {
            return;
        }
        let before = std::mem::replace(&mut self.document, Rc::new(document));
        self.bookmark.step = 0;
        self.future.clear();
        self.past.extend(undoable.then_some(before));
        while self.past.len() > MAX_UNDO
            || (self.past.len() > 1
                && self.past.iter().map(|past| past.weight()).sum::<usize>() > MAX_UNDO_BYTES)
        {
            self.past.remove(0);
        }
    }

    /// Returns the document that is left. An answer that is hidden stays so.
    fn return_to(&mut self, mut document: Rc<Document>) -> Rc<Document> {
        if let Document::Lights(BoardDocument { play: Some(now), .. }) = &*self.document
            && let Document::Lights(BoardDocument { play: Some(then), .. }) =
                Rc::make_mut(&mut document)
        {
            then.hidden = now.hidden;
        }
        self.bookmark.step = 0;
        std::mem::replace(&mut self.document, document)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn link(&self) -> String {
        self.document.link(self.bookmark)
    }
}

impl Workspace {
    /// The latest stored work of each tab. Also the link that each came from.
    pub fn restored(shelf: &Shelf) -> (Self, [Option<String>; 4]) {
        let pages = Tab::ALL.map(|(_, tab)| Page::new(Document::example(tab), Bookmark::default()));
        let mut workspace =
            Self { pages, tab: Tab::Lights, cause: Cause::Link, broken_link: None, notice: None };
        let mut sources: [Option<String>; 4] = Default::default();
        for link in &shelf.links {
            let kind = |link: &str| link.split('?').next().map(str::to_owned);
            if sources.iter().flatten().all(|source| kind(source) != kind(link))
                && let Ok((document, bookmark)) = Document::open(link)
            {
                let tab = document.tab();
                if sources.iter().all(Option::is_none) {
                    workspace.tab = tab;
                }
                (workspace.pages[tab as usize], sources[tab as usize]) =
                    (Page::new(document, bookmark), Some(link.clone()));
            }
        }
        (workspace, sources)
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.tab as usize]
    }

    pub fn apply(&mut self, action: Action) {
        let cause = std::mem::replace(&mut self.cause, Cause::Edit);
        (self.notice, self.broken_link) = (None, None);
        let page = &mut self.pages[self.tab as usize];
        match action {
            Action::Open(address) => self.open(&address),
            Action::Show(tab) => (self.tab, self.cause) = (tab, Cause::Navigation),
            Action::Edit(edit) => self.edit(edit, true),
            Action::Continue(edit) => self.edit(edit, false),
            Action::Replace(document) => page.change(document, true),
            Action::Amend(document) => page.change(document, false),
            Action::Start(document) => {
                self.start(document);
                self.cause = Cause::Navigation;
            }
            Action::TimeLimit(seconds) => page.bookmark.time_limit = seconds,
            Action::Step(step) => page.bookmark.step = step,
            Action::Refuse(error) => (self.notice, self.cause) = (error, cause),
            Action::Undo => {
                let left = page.past.pop().map(|past| page.return_to(past));
                page.future.extend(left);
            }
            Action::Redo => {
                let left = page.future.pop().map(|next| page.return_to(next));
                page.past.extend(left);
            }
        }
    }

    fn start(&mut self, document: Document) {
        self.tab = document.tab();
        let page = &mut self.pages[self.tab as usize];
        page.work += u32::from(document != *page.document);
        page.change(document, true);
    }

    fn open(&mut self, address: &str) {
        self.cause = Cause::Link;
        if address.trim_matches(['#', '/']).is_empty() {
            return;
        }
        match Document::open(address) {
            Ok((document, bookmark)) => {
                self.start(document);
                self.pages[self.tab as usize].bookmark = bookmark;
            }
            Err(error) => self.broken_link = Some(error),
        }
    }

    fn edit(&mut self, edit: Edit, undoable: bool) {
        let page = &mut self.pages[self.tab as usize];
        if let Document::Lights(board) = &*page.document {
            let digs = matches!(edit, Edit::Cell(_, HOLE));
            match board.edited(edit) {
                Ok(edited) => {
                    let cuts_wires = digs && edited.weight() < board.weight();
                    self.notice = cuts_wires.then(|| {
                        Error::new("that cell's wiring went with it; Undo brings it back")
                    });
                    page.change(Document::Lights(edited), undoable);
                }
                Err(error) => self.notice = Some(error),
            }
        }
    }
}
