//! The answer to a board, in words.

use yew::prelude::*;

use super::cell::cell_label;
use super::scene::{Scene, Tool};
use super::solution::Solution;
use crate::editor::board::{BoardDocument, Edit, Play};
use crate::editor::geometry::needs_canvas;
use crate::editor::workspace::Action;
use crate::format::text::{counted, grouped};
use crate::format::words;
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::Rule;
use crate::puzzles::lights::presets::Look;
use crate::ui::app::Session;
use crate::ui::verdict::{Summary, verdict};
use crate::ui::widgets::{button, primary_button};

const OFFERED_FIXES: usize = 6;

pub fn card(
    session: &Session,
    board: &BoardDocument,
    solution: &Solution,
    scene: &Scene,
    hint: &Callback<()>,
) -> Html {
    let step = if board.lights.rule == Rule::Free { "press" } else { "move" };
    let mut summary = Summary::of(solution.answer(), step);
    let proof = solution.answer().and_then(Answer::witness).filter(|_| !scene.witness.is_empty());
    if let Some(weights) = proof {
        summary.detail = words::witness(&solution.position, weights);
        if scene.look == Look::Arrows && scene.lights.states > 2 {
            summary.detail += " Facing up is state 0, and the states go clockwise.";
        }
    }
    let more = match &board.play {
        Some(play) => playing(session, play, solution, &mut summary, step, hint),
        None if super::is_unwired(&board.lights) => {
            (summary.title, summary.detail) = (
                "Wire the switches first".to_owned(),
                "Try each in the game, and tap the lights that it moves.".to_owned(),
            );
            Html::default()
        }
        None if scene.tool != Tool::Cells => Html::default(),
        None if proof.is_some() => fixes(session, scene),
        None => html! { <p class="legend">{ legend(scene, summary.total) }</p> },
    };
    if scene.lights.rule.alternates() && summary.total != Some(0) {
        let is_lit = scene.lights.rule.wants_lit() == Some(true);
        summary.detail += if is_lit { " A lit cell is next." } else { " An unlit cell is next." };
    }
    if summary.status == "unsolvable" && super::links::are_shown(&scene.lights, scene.look) {
        summary.detail += " Check the links too: they differ from puzzle to puzzle.";
    }
    verdict(session, &solution.solving, summary, more)
}

fn legend(scene: &Scene, total: Option<u128>) -> Html {
    let copy = if scene.look == Look::Sliders {
        "Tap where each pin is in your game."
    } else {
        "Tap cells to copy in your game."
    };
    let goal = super::rules::goal_name(&scene.lights, &scene.lights.goal).to_ascii_lowercase();
    let goal = if scene.look == Look::Arrows && goal == "all 0" { "all facing up" } else { &goal };
    match (total, scene.lights.rule) {
        (Some(1..), Rule::Free) => {
            let marked =
                if needs_canvas(&scene.lights) { "the blue cells" } else { "what is ringed" };
            html! { <><span class="mark" />{ format!("{copy} Then press {marked}, in any order. The goal: {goal}.") }</> }
        }
        _ if scene.look == Look::Sliders => copy.into(),
        _ => format!("{copy} The goal: {goal}.").into(),
    }
}

fn fixes(session: &Session, scene: &Scene) -> Html {
    let offer = |&(cell, state): &(u32, u8)| {
        let label = cell_label(cell as usize, scene.lights.board.columns, &scene.state_name(state));
        button(&label, session.edit(move |()| Edit::Cell(cell as usize, state)))
    };
    html! {
        if !scene.fixes.is_empty() {
            <p class="legend"><span class="fix">{ "?" }</span>{ "Copied a cell wrong? Changing any one marked like this makes it solvable." }</p>
            if scene.fixes.len() <= OFFERED_FIXES { <div class="row">{ for scene.fixes.iter().map(offer) }</div> }
        }
    }
}

fn playing(
    session: &Session,
    play: &Play,
    solution: &Solution,
    summary: &mut Summary,
    step: &str,
    hint: &Callback<()>,
) -> Html {
    let (made, is_won) =
        (play.moves.len() as u128, solution.position.is_goal(&solution.position.board.cells));
    let par = match solution.par {
        Some((par, true)) => format!("The fewest possible is {}.", grouped(par)),
        Some((par, false)) => format!("The best known is {}.", grouped(par)),
        None => String::new(),
    };
    if is_won {
        (summary.status, summary.total, summary.wants_time) = ("solved", Some(0), false);
        summary.title = if made == 0 {
            "Already solved".to_owned()
        } else {
            format!("Solved in {}", counted(made, step))
        };
        summary.detail = if made > 0 && solution.par == Some((made, true)) {
            "Perfect: it cannot be done in fewer.".to_owned()
        } else {
            par
        };
        return html! { if made > 0 { <span class="won" data-testid="won" aria-hidden="true">{ "★" }</span> } };
    }
    if let Some(left) = summary.total {
        summary.title = if play.hidden {
            format!("{} made", counted(made, step))
        } else {
            format!("{} to go", counted(left, step))
        };
        summary.detail = if play.hidden { par } else { format!("{} made. {par}", grouped(made)) };
    }
    let toggled = Play { hidden: !play.hidden, moves: play.moves.clone() };
    html! {
        <div class="row">
            if play.hidden { { primary_button("Hint", hint.clone()) } }
            { button(if play.hidden { "Show the answer" } else { "Hide the answer" }, session.on(Action::Continue(Edit::Play(Some(toggled))))) }
        </div>
    }
}
