//! The page for boards: the board and its answer first, the rules one tap away.

mod answer;
mod canvas;
mod cell;
mod gallery;
mod grid;
mod import;
mod links;
mod paste;
mod photo;
mod rules;
mod scene;
mod sliders;
mod solution;
mod thumbnail;
mod tools;
mod why;

use std::rc::Rc;

use scene::{Scene, Tool, Touch};
use yew::prelude::*;

use super::app::{PageProps, Session};
use super::player::{move_list, player, use_step};
use super::solver::Shared;
use super::widgets::{Icon, disclosure, icon, segments, setter};
use crate::editor::board::{BoardDocument, Edit, Play};
use crate::editor::document::Document;
use crate::editor::geometry;
use crate::editor::workspace::Action;
use crate::puzzles::answer::Move;
use crate::puzzles::lights::presets::Look;
use crate::puzzles::lights::{Lights, Rule, Wiring};

impl Session {
    fn edit<T: 'static>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        self.send.reform(move |value| Action::Edit(edit(value)))
    }

    /// An edit part of the way through an answer goes on from the position that is shown.
    fn editing_after(&self, made: &[Move]) -> Self {
        if made.is_empty() {
            return self.clone();
        }
        let (send, made) = (self.send.clone(), made.to_vec());
        let send = Callback::from(move |action| match action {
            Action::Edit(edit) if !matches!(edit, Edit::Play(_)) => {
                send.emit(Action::Edit(Edit::Advance(made.clone())));
                send.emit(Action::Continue(edit));
            }
            action => send.emit(action),
        });
        Self { send, ..self.clone() }
    }
}

#[derive(Clone, PartialEq)]
pub enum Popup {
    Gallery,
    Text(String),
    Photo(Option<web_sys::File>),
}

/// A game whose switches do nothing yet opens in the wiring editor.
fn is_unwired(lights: &Lights) -> bool {
    matches!(&lights.wiring, Wiring::Listed(switches) if switches.iter().all(Vec::is_empty))
}

#[component]
pub fn LightsPage(PageProps { session }: &PageProps) -> Html {
    let Document::Lights(board) = &*session.document else { return Html::default() };
    html! { <Board session={session.clone()} board={Shared(Rc::new(board.clone()))} /> }
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    session: Session,
    board: Shared<BoardDocument>,
}

#[component]
fn Board(BoardProps { session, board }: &BoardProps) -> Html {
    let solution = solution::use_solution(session, board);
    let (hint, set_hint) = use_step(session.document.clone());
    let (popup, rules_open, why_open) =
        (use_state(|| None::<Popup>), use_state(|| false), use_state(|| false));
    let (spotlight, backwards) = (use_state(Vec::new), use_state(|| false));
    let (chosen, redraw) = (
        use_memo(session.work, |_| {
            std::cell::Cell::new(if is_unwired(&board.lights) {
                Tool::Wiring(0)
            } else {
                Tool::Cells
            })
        }),
        use_force_update(),
    );
    import::use_imports(session, setter(&popup));
    let shown = popup.setter();
    use_effect_with(session.work, move |_| shown.set(None));

    let is_large = geometry::needs_canvas(&board.lights);
    let tool = match chosen.get() {
        _ if board.play.is_some() => {
            Tool::Press { backwards: *backwards && board.lights.rule == Rule::Bounded }
        }
        Tool::Wiring(_) if is_large => Tool::Cells,
        Tool::Wiring(switch) => Tool::Wiring(switch.min(board.lights.switches() - 1)),
        tool => tool,
    };
    let set_tool = Callback::from(move |tool| {
        chosen.set(tool);
        redraw.force_update();
    });
    let hidden = board.play.as_ref().is_some_and(|play| play.hidden);
    let step =
        board.play.as_ref().map_or(session.step_in(&solution.moves), |play| play.moves.len());
    let made =
        if board.play.is_none() && tool == Tool::Cells { &solution.moves[..step] } else { &[] };
    let session = &session.editing_after(made);
    let scene = Rc::new(Scene::new(
        board,
        &solution,
        step,
        tool,
        hidden.then_some(hint > 0),
        if *why_open { &spotlight } else { &[] },
    ));

    let touch = {
        let (scene, board, send, set_tool) =
            (scene.clone(), board.clone(), session.send.clone(), set_tool.clone());
        Callback::from(move |touch| match (touch, tool) {
            (Touch::Switch(switch), Tool::Wiring(_)) => set_tool.emit(Tool::Wiring(switch)),
            _ => scene.action(&board, touch).into_iter().for_each(|action| send.emit(action)),
        })
    };
    let picture = match scene.look {
        _ if is_large => html! { <canvas::Canvas scene={Shared(scene.clone())} {touch} /> },
        Look::Sliders if matches!(tool, Tool::Cells | Tool::Press { .. }) => {
            sliders::sliders(&scene, &touch)
        }
        _ => html! { <grid::Grid scene={Shared(scene.clone())} {touch} /> },
    };

    // In Play, stepping forwards makes the presses for real, and stepping back takes them back.
    let moves = if hidden { &solution.moves[..step] } else { &solution.moves[..] };
    let seek = if board.play.is_some() {
        let moves = solution.moves.clone();
        session
            .edit(move |to: usize| Edit::Play(Some(Play { moves: moves[..to].to_vec(), hidden })))
    } else {
        session.seek()
    };
    let is_stepped = board
        .play
        .as_ref()
        .map_or(board.lights.rule != Rule::Free && !moves.is_empty(), |_| !hidden);
    let at_end =
        if scene.lights.is_goal(&scene.lights.board.cells) { "Solved" } else { "No move is known" };

    let (open, close) = (setter(&popup).reform(Some), setter(&popup).reform(|()| None));
    let stepped = Play { moves: moves[..step].to_vec(), hidden: false };
    let mode = session.edit(move |mode: usize| Edit::Play((mode == 1).then(|| stepped.clone())));
    let is_playing = board.play.is_some();
    let switch_mode = Callback::from(move |to: usize| {
        if (to == 1) != is_playing {
            mode.emit(to);
        }
    });
    html! {
        <div class="page">
            <div class="bar">
                <button type="button" class="button game" aria-haspopup="dialog" onclick={open.reform(|_| Popup::Gallery)}>
                    <span>{ board.preset.map_or("Choose your game", |preset| preset.title) }</span>{ icon(Icon::Down) }
                </button>
                { segments("Mode", &["Edit", "Play"], is_playing.into(), &switch_mode) }
            </div>
            <div class="stage">{ tools::banner(&scene, &set_tool) }{ picture }</div>
            <div class="steps">if is_stepped { { player(Some(&board.lights), moves, step, &seek, at_end) } }</div>
            <div class="tools stack">
                if is_playing {
                    <tools::PlayTools session={session.clone()} board={board.clone()} backwards={*backwards} set_backwards={setter(&backwards)} />
                } else {
                    if let Tool::Wiring(_) = tool { { tools::wiring(session, board.lights.switches()) } }
                    { links::links(session, &board.lights, scene.look) }
                    { tools::editing(session, board, &open) }
                }
            </div>
            <div class="side stack">
                { answer::card(session, board, &solution, &scene, &set_hint.reform(|()| 1)) }
                <div class="panels stack">
                    if !is_playing {
                        { disclosure("Rules", &rules::summary(&board.lights), &rules_open, || rules::panel(session, &board.lights, &set_tool)) }
                    }
                    if !hidden {
                        if board.lights.rule != Rule::Free { { move_list(Some(&board.lights), moves, step, &seek) } }
                        { disclosure("See why", "", &why_open, || html! {
                            <why::Why lights={solution.position.clone()} look={scene.look} outcome={solution.solving.outcome.clone()}
                                spotlight={setter(&spotlight)} />
                        }) }
                    }
                </div>
            </div>
            { match (*popup).clone() {
                Some(Popup::Gallery) => html! { <gallery::Gallery session={session.clone()} {close} /> },
                Some(Popup::Text(text)) => html! { <paste::Paste session={session.clone()} board={board.clone()} {text} {close} /> },
                Some(Popup::Photo(file)) => html! { <photo::Photo session={session.clone()} board={board.clone()} {file} {close} /> },
                None => Html::default(),
            } }
        </div>
    }
}
