//! What the page of every kind is given.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::{Icon, Shared, icon_button_if};
use crate::editor::document::{Bookmark, Document, Intent};
use crate::editor::page::Page;
use crate::editor::seek::Seek;
use crate::editor::stored::WorkId;
use crate::editor::work::Copying;
use crate::editor::workspace::Action;
use crate::puzzles::step::Move;
use crate::words::page::Label;
use crate::words::phrase::Phrase;

/// The state as it is drawn, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct Session {
    pub document: Shared<Document>,
    pub bookmark: Bookmark,
    /// Changes when other work is opened.
    pub work: WorkId,
    pub copying: Copying,
    /// Whether the last change was a new game, a clearing or a scramble.
    pub is_made_up: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub send: Callback<Action>,
    /// The page as it is now, which may be newer than what is drawn.
    pub present: Callback<(), Page>,
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub session: Session,
}

impl Session {
    /// A callback that sends one action.
    pub fn on(&self, action: Action) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    /// Sends the intents of one kind, as in `session.intents(Intent::Lights)`.
    pub fn intents<I: 'static>(&self, tab: fn(I) -> Intent) -> Callback<I> {
        self.send.reform(move |intent| Action::Change(tab(intent)))
    }

    /// A callback that reads the present state, and changes nothing.
    pub fn with_page(&self, act: impl Fn(&Page) + 'static) -> Callback<()> {
        let present = self.present.clone();
        Callback::from(move |()| act(&present.emit(())))
    }

    /// Shows a notice.
    pub fn notify(&self, notice: impl Into<Phrase>) {
        self.send.emit(Action::Notify(Some(notice.into())));
    }

    /// How many of an answer's `moves` the step player has made.
    pub fn step(&self, moves: usize) -> usize {
        self.bookmark.step.min(moves)
    }

    /// Moves the step player along these moves.
    pub fn seek(&self, moves: Rc<[Move]>) -> Callback<Seek> {
        self.send.reform(move |seek| Action::Step(seek, moves.clone()))
    }

    /// Undo and Redo.
    pub fn undo_buttons(&self) -> Html {
        html! { <>
            { icon_button_if(self.can_undo, Icon::Undo, Label::Undo, self.on(Action::Undo)) }
            { icon_button_if(self.can_redo, Icon::Redo, Label::Redo, self.on(Action::Redo)) }
        </> }
    }
}
