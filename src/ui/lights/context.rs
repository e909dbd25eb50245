//! What the parts of the board's page share.

use yew::prelude::*;

use crate::editor::board::BoardDocument;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::explain::names::Names;
use crate::puzzles::levels::generate::Difficulty;
use crate::ui::browser::{dom, taps};
use crate::ui::looks::{self, Drawing};
use crate::ui::session::Session;
use crate::ui::widgets::Shared;

/// The board as it is drawn, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct BoardContext {
    pub session: Session,
    pub board: Shared<BoardDocument>,
    pub names: Names,
    pub knowledge: Shared<Knowledge>,
    pub is_from_a_picture: bool,
    pub command: Callback<Command>,
    /// Replaces the board by a new puzzle.
    pub scramble: Callback<Difficulty>,
    /// How hard the last one was, for as long as it is untouched.
    pub scrambled: Option<Difficulty>,
}

impl BoardContext {
    /// The module of its look.
    pub fn drawing(&self) -> &'static dyn Drawing {
        looks::for_names(&self.names)
    }

    /// A callback that sends one command.
    pub fn on(&self, command: Command) -> Callback<()> {
        self.command.reform(move |()| command.clone())
    }

    /// A callback that sends one command about the board, and brings that into sight. On a phone it is
    /// out of sight from the panels.
    pub fn on_the_board(&self, command: Command) -> Callback<()> {
        self.command.reform(move |()| {
            taps::let_go();
            dom::scroll_to_top();
            command.clone()
        })
    }

    /// As `on_the_board`, for a command about trials.
    pub fn trying(&self, trying: Trying) -> Callback<()> {
        self.on_the_board(Command::Try(trying))
    }

    /// A callback that makes an edit of its value, as in `context.edit(Edit::Rows)`.
    pub fn edit<T: 'static>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        self.command.reform(move |value| Command::Edit(edit(value)))
    }
}
