//! Tests of the editor.

mod boards;
mod drafts;
mod hidden;
mod intents;
mod levels;
mod links;
mod lists;
mod mixes;
mod ordered;
mod player;
mod reports;
mod rules;
mod starters;
mod stored;
mod trials;
mod why;
mod words;

use super::board::BoardDocument;
use super::board::edit::Edit;
use super::board::intent::{BoardIntent, Command};
use super::board::touch::Touch;
use super::document::{Document, Intent};
use super::machines::MachinesIntent;
use super::ordered::{OrderedCommand, OrderedIntent};
use super::workspace::{Action, Workspace};
use crate::fuzzing::opened;
use crate::ordered::hanoi::{Hanoi, Lift};
use crate::ordered::river::{People, River};
use crate::puzzles::lights::Press;

fn board(link: &str) -> BoardDocument {
    let Document::Lights(board) = Document::open(link).unwrap().0 else { panic!("not a board") };
    board
}

/// A command, while an answer with these presses is shown.
fn along(route: &[usize], command: Command) -> Action {
    let route = route.iter().copied().map(Press::forward).collect();
    Action::Change(Intent::Lights(BoardIntent { command, backwards: false, route }))
}

fn command(command: Command) -> Action {
    along(&[], command)
}

fn edit(edit: Edit) -> Action {
    command(Command::Edit(edit))
}

fn tap(cell: usize) -> Command {
    Command::Touch(Touch::Tap { cell, reversed: false })
}

fn on_list(intent: MachinesIntent) -> Action {
    Action::Change(Intent::Machines(intent))
}

fn on_hanoi(route: &[Lift], command: OrderedCommand<Hanoi>) -> Action {
    Action::Change(Intent::Hanoi(OrderedIntent { command, route: route.into() }))
}

fn on_river(route: &[People], command: OrderedCommand<River>) -> Action {
    Action::Change(Intent::River(OrderedIntent { command, route: route.into() }))
}

/// The parameters of a link that the page wrote, without its version and length.
fn parameters(link: &str) -> String {
    link.splitn(3, '&').nth(2).unwrap_or_default().to_owned()
}

fn workspace_after(link: &str, actions: impl IntoIterator<Item = Action>) -> Workspace {
    let mut workspace = opened(link);
    for action in actions {
        workspace.apply(action);
    }
    workspace
}

/// The parameters after some actions.
fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> String {
    parameters(&workspace_after(link, actions).page().link())
}
