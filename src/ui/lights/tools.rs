//! The buttons under the board, and the line above it that says what a tap does.

use yew::prelude::*;

use super::Popup;
use super::scene::{Scene, Tool};
use crate::editor::board::{BoardDocument, Edit, Play, blank};
use crate::editor::document::{Bookmark, Document};
use crate::editor::geometry;
use crate::editor::scramble::Difficulty;
use crate::format::rules::MAX_DENSE;
use crate::puzzles::lights::Rule;
use crate::puzzles::lights::presets::Look;
use crate::ui::app::Session;
use crate::ui::browser;
use crate::ui::share::copy_link;
use crate::ui::solver::Shared;
use crate::ui::widgets::{button, checkbox, primary_button, segments, setter, stepper, use_flash};

pub fn banner(scene: &Scene, set_tool: &Callback<Tool>) -> Html {
    let words = match scene.tool {
        Tool::Cells | Tool::Press { .. } => return Html::default(),
        Tool::Holes => "Tap the cells that your game does not have.".to_owned(),
        Tool::Goal => "Paint the board as it should end up.".to_owned(),
        Tool::Wiring(switch) => {
            let twice = if scene.lights.states > 2 {
                " Tap twice for one that goes backwards."
            } else {
                ""
            };
            format!(
                "Tap the lights that switch {} moves, then pick the next switch below.{twice}",
                switch + 1
            )
        }
    };
    let done = set_tool.reform(|()| {
        browser::focus("[data-cell][tabindex=\"0\"]");
        Tool::Cells
    });
    html! {
        <div class="banner row spread"><p role="status">{ words }</p>{ primary_button("Done", done) }</div>
    }
}

pub fn wiring(session: &Session, switches: usize) -> Html {
    html! {
        <div class="row centred ends">
            { stepper("Switches", switches, 1..=MAX_DENSE, &session.edit(Edit::Switches)) }
            { button("Clear wiring", session.edit(|()| Edit::Unwire)) }
        </div>
    }
}

pub fn editing(session: &Session, board: &BoardDocument, open: &Callback<Popup>) -> Html {
    let (top, blank) = (board.lights.states - 1, blank(&board.lights));
    html! {
        <div class="toolbar" role="group" aria-label="Board tools">
            { button("Clear", session.edit(move |()| Edit::Fill(blank))) }
            { button("Fill", session.edit(move |()| Edit::Fill(top))) }
            { session.undo_buttons() }
            { button("Scramble", session.edit(|()| Edit::Scramble(Difficulty::Hard, browser::seed()))) }
            { button("As text", open.reform(|()| Popup::Text(String::new()))) }
            { button("Screenshot", open.reform(|()| Popup::Photo(None))) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayToolsProps {
    pub session: Session,
    pub board: Shared<BoardDocument>,
    pub backwards: bool,
    pub set_backwards: Callback<bool>,
}

#[component]
pub fn PlayTools(
    PlayToolsProps { session, board, backwards, set_backwards }: &PlayToolsProps,
) -> Html {
    let (level, (message, say)) = (use_state(|| 1), use_flash());
    let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][*level];
    let hidden = board.play.as_ref().is_some_and(|play| play.hidden);
    let challenge = Document::Lights(BoardDocument {
        play: Some(Play { moves: Vec::new(), hidden: true }),
        ..(**board).clone()
    });
    html! { <>
        if board.lights.rule == Rule::Bounded && geometry::look(&board.lights, None) != Look::Sliders {
            { checkbox("A tap moves a switch backwards", *backwards, set_backwards) }
        }
        <div class="toolbar">
            { segments("Difficulty", &["Easy", "Medium", "Hard"], *level, &setter(&level)) }
            { button("New puzzle", session.edit(move |()| Edit::Scramble(difficulty, browser::seed()))) }
        </div>
        <div class="toolbar">
            { button("Restart", session.edit(move |()| Edit::Play(Some(Play { moves: Vec::new(), hidden })))) }
            { session.undo_buttons() }
            { button("Copy challenge", Callback::from(move |()| copy_link(&challenge, Bookmark::default(), say.clone()))) }
            { message }
        </div>
    </> }
}
