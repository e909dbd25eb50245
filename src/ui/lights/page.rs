//! Puts the board's page together.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::canvas::Canvas;
use super::desk::Desk;

use super::grid::Grid;
use super::paste::Paste;
use super::photo::dialog::Photo;
use super::photo::kept::{Kept, use_picture};
use super::photo::pictured::Backdrop;
use super::popup::Popup;
use super::scrambler::use_scrambler;
use super::solution::{Solution, use_solution};
use super::why::Why;
use super::{answer, import, levers, rules, series, setup, tools, trials};
use crate::editor::board::BoardDocument;
use crate::editor::board::document::{Tool, is_large};
use crate::editor::board::intent::{BoardIntent, Wish};
use crate::editor::board::scene::{Known, Reveal, Scene};
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::document::{Document, Intent};
use crate::editor::work::Copying;
use crate::editor::workspace::Action;
use crate::games::naming;
use crate::puzzles::lights::Rule;

use crate::ui::browser::taps;
use crate::ui::gallery::GalleryButton;
use crate::ui::player::Script;
use crate::ui::session::{PageProps, Session};
use crate::ui::solver::Phase;
use crate::ui::widgets::{Local, Shared, disclosure, say, use_local};
use crate::ui::{looks, play};
use crate::words::page::{BoardText, Label, Player, RulesText};

/// After this long without a tap, the person has paused in copying their game.
const PAUSE_MILLISECONDS: u32 = 1200;

#[component]
pub fn LightsPage(PageProps { session }: &PageProps) -> Html {
    let Document::Lights(board) = &*session.document else { return Html::default() };
    html! { <BoardPage session={session.clone()} board={Shared::new(board.clone())} /> }
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    session: Session,
    board: Shared<BoardDocument>,
}

#[component]
fn BoardPage(BoardProps { session, board }: &BoardProps) -> Html {
    let mut solution = use_solution(session, board);
    let backwards = use_local(session.work, || false);
    let has_hint = use_local(session.document.clone(), || false);
    let panels = Panels {
        rules: use_local((), || false),
        why: use_local((), || false),
        spotlight: use_local((), Vec::new),
    };
    let popup = use_popup(session);
    let picture = use_picture(session, board);
    let draft = use_memo(session.document.clone(), |_| RefCell::new(None));
    let knowledge = use_memo(session.document.clone(), |_| Knowledge::of(board));
    let wish = wishes(session, &backwards, &solution);
    let scrambler = use_scrambler(session, board, &wish);
    if scrambler.is_busy {
        solution.route.solving.phase = Phase::Working(None);
    }
    use_pause(session);
    taps::use_steady_controls(session.work);

    let desk = Desk {
        session: session.clone(),
        board: board.clone(),
        names: looks::choose(board),
        knowledge: Shared(knowledge),
        is_from_a_picture: picture.current().is_some(),
        wish,
        scramble: scrambler.order,
        scrambled: scrambler.last,
    };
    let step = match &board.play {
        Some(moves) => moves.len(),
        None if board.view.is_hidden => 0,
        None => session.step(solution.route.steps.len()),
    };
    let reveal = match (board.view.is_hidden, session.copying) {
        (true, _) if has_hint.get() => Reveal::OnePress,
        (true, _) => Reveal::Nothing,
        _ if answer::is_new(&desk) => Reveal::Presses,
        _ if board.play.is_some() || step > 0 => Reveal::All,
        (false, Copying::Busy) => Reveal::Counts,
        (false, Copying::Paused) => Reveal::Presses,
        (false, Copying::No) => Reveal::All,
    };
    let known = Known {
        position: &solution.position.0,
        answer: solution.route.solving.answer(),
        route: &solution.route.steps,
        step,
        trials: board.trials(),
        knowledge: &desk.knowledge,
    };
    let spotlight = match *desk.knowledge {
        Knowledge::Guess { telling } if !matches!(board.tool(), Tool::Trial(_)) => vec![telling],
        _ if panels.why.get() => panels.spotlight.get(),
        _ => Vec::new(),
    };
    let scene = Shared::new(Scene::new(&known, board.tool(), reveal, spotlight));

    let moves = &solution.route.moves;
    let seek = if board.play.is_some() {
        desk.wish.reform(Wish::Follow)
    } else {
        session.seek(moves.clone())
    };
    let script = Script { narrator: &desk.names, moves, step, seek };
    let open = popup.setter().reform(Some);
    html! {
        <div class="page">
            { bar(&desk) }
            <div class="stage">{ series::pager(&desk) }{ tools::banner(&desk, &scene) }{ cells(&desk, &scene, picture.behind(&scene)) }{ picture.switch(&scene, &open) }</div>
            <div class="steps">{ levers::table(&desk) }{ player(&desk, &scene, &script) }</div>
            <div class="tools stack">
                if board.play.is_some() {
                    <tools::PlayTools desk={desk.clone()} backwards={backwards.get()} set_backwards={backwards.setter()} open={&open} />
                } else {
                    if let Tool::Wiring(_) = scene.tool { { tools::wiring(&desk) } }
                    // Undo is wanted near the board during trials, and the links before them.
                    if board.trials.is_some() { { tools::editing(&desk, &open) } }
                    { trials::card(&desk) }
                    { setup::card(&desk) }
                    if board.trials.is_none() { { tools::editing(&desk, &open) } }
                }
                { tools::digits(&desk) }
            </div>
            <div class="side stack">
                { answer::card(&desk, &solution, &scene, &has_hint.on(|has_hint, ()| *has_hint = true)) }
                { panels.draw(&desk, &solution, &script) }
            </div>
            { dialog(&desk, &popup, draft, &picture) }
        </div>
    }
}

/// The dialog that is open. Pasting opens one, and other work closes it.
#[hook]
fn use_popup(session: &Session) -> Local<Option<Popup>> {
    let popup = use_local((), || None);
    import::use_imports(session, popup.setter().reform(Some));
    let stale = popup.clone();
    use_effect_with(session.work, move |_| {
        if stale.borrow().is_some() {
            stale.update(|popup| *popup = None);
        }
    });
    popup
}

/// Tells the reducer when the taps of copying have paused.
#[hook]
fn use_pause(session: &Session) {
    let pause = session.on(Action::Copying(Copying::Paused));
    use_effect_with((session.document.clone(), session.copying), move |&(_, copying)| {
        let is_busy = copying == Copying::Busy;
        let timer = is_busy.then(|| Timeout::new(PAUSE_MILLISECONDS, move || pause.emit(())));
        move || drop(timer)
    });
}

fn wishes(session: &Session, backwards: &Local<bool>, solution: &Solution) -> Callback<Wish> {
    let backwards = backwards.clone();
    let route = solution.route.steps.clone();
    let send = session.intents(Intent::Lights);
    send.reform(move |wish| BoardIntent { wish, backwards: backwards.get(), route: route.clone() })
}

fn bar(desk: &Desk) -> Html {
    let name = say(desk.board.preset.map_or_else(|| BoardText::ChooseGame.into(), naming::title));
    let read = desk.is_from_a_picture.then(|| desk.board.lights.board.clone());
    let set_playing =
        desk.wish.reform(|plays| if plays { Wish::StartPlay } else { Wish::StopPlay });
    html! {
        <div class="bar">
            <GalleryButton session={desk.session.clone()} {name} {read} />
            { play::modes(desk.board.play.is_some(), &set_playing) }
        </div>
    }
}

fn cells(desk: &Desk, scene: &Shared<Scene>, backdrop: Option<Backdrop>) -> Html {
    let touch = desk.wish.reform(Wish::Touch);
    if is_large(&scene.lights) {
        return html! { <Canvas scene={scene.clone()} names={desk.names} {touch} /> };
    }
    match desk.drawing().picture(scene, &desk.names, &touch) {
        Some(own) => own,
        None => html! { <Grid scene={scene.clone()} names={desk.names} {touch} {backdrop} /> },
    }
}

/// In Edit, only an answer in which order matters has steps.
fn player(desk: &Desk, scene: &Scene, script: &Script) -> Html {
    let board = &desk.board;
    let is_trying = matches!(scene.tool, Tool::Pick | Tool::Trial(_));
    let is_stepped = board.play.is_some() || !script.moves.is_empty();
    if !is_stepped || board.view.is_hidden || is_trying || !desk.knowledge.gives_presses() {
        return Html::default();
    }
    let is_solved = scene.lights.is_goal(&scene.lights.board.cells);
    script.player(if is_solved { Player::Solved } else { Player::NoMoveKnown })
}

/// What is folded away under the answer.
struct Panels {
    rules: Local<bool>,
    why: Local<bool>,
    /// The cells that "See why" is talking about.
    spotlight: Local<Vec<usize>>,
}

impl Panels {
    fn draw(&self, desk: &Desk, solution: &Solution, script: &Script) -> Html {
        let board = &desk.board;
        let summary = Some(rules::summary(&board.lights, &desk.names).into());
        let why = || {
            html! {
                <Why lights={solution.position.clone()} names={desk.names} outcome={solution.route.solving.outcome.clone()}
                    spotlight={self.spotlight.setter()} />
            }
        };
        html! {
            <div class="panels stack">
                if board.play.is_none() {
                    { disclosure(RulesText::Rules.into(), summary, &self.rules, &|| rules::panel(desk)) }
                }
                if !board.view.is_hidden && desk.knowledge.gives_presses() {
                    if board.lights.rule != Rule::Free { { script.list() } }
                    if *desk.knowledge == Knowledge::Whole { { disclosure(Label::SeeWhy.into(), None, &self.why, &why) } }
                }
            </div>
        }
    }
}

fn dialog(
    desk: &Desk,
    popup: &Local<Option<Popup>>,
    draft: Rc<RefCell<Option<String>>>,
    picture: &Kept,
) -> Html {
    let close = popup.setter().reform(|()| None);
    let desk = desk.clone();
    match popup.get() {
        Some(Popup::Text(text)) => html! { <Paste {desk} {text} {draft} {close} /> },
        Some(Popup::Photo(file)) => {
            let open = popup.setter().reform(|file: Option<_>| file.map(Popup::Photo));
            html! { <Photo {desk} {file} earlier={picture.current()} keep={picture.keep()} {open} /> }
        }
        None => Html::default(),
    }
}
