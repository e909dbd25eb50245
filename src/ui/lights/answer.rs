//! The answer to a board, in words.

use yew::prelude::*;

use super::desk::Desk;
use super::solution::Solution;
use super::thumbnail::{Shown, thumbnail};
use super::{doubt, labels, links, series, to_do};
use crate::editor::board::document::{Tool, is_large};
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Wish;
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::work::{Copying, Work};
use crate::editor::workspace::Action;
use crate::explain::proof;
use crate::puzzles::answer::{Answer, Status};
use crate::puzzles::lights::{Direction, Goal, Press, Rule, Turns};
use crate::ui::play::{Score, spoiler_buttons};
use crate::ui::route::Par;
use crate::ui::verdict::{State, Summary, notes, verdict};
use crate::ui::widgets::{button, say, say_all};
use crate::words::answers::{Aim, Way};
use crate::words::entering::Setup;
use crate::words::page::{BoardText, PlayText, RulesText};
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

/// More would be a wall of buttons. Except on a canvas, all are marked on the board.
const OFFERED_FIXES: usize = 6;

/// Whether it is a game with nothing copied into it yet.
pub fn is_new(desk: &Desk) -> bool {
    let board = &desk.board;
    let is_at_goal = || board.lights.is_goal(&board.lights.board.cells);
    board.play.is_none() && board.is_blank() && (desk.session.is_made_up || is_at_goal())
}

/// The card. `hint` asks for one press of a hidden answer.
pub fn card(desk: &Desk, solution: &Solution, scene: &Scene, hint: &Callback<()>) -> Html {
    let answer = solution.route.solving.answer();
    let mut summary = Summary::of(answer);
    let has_proof = !scene.witness.is_empty();
    if has_proof && let Some(weights) = answer.and_then(Answer::witness) {
        let sentences = proof::sentences(&solution.position, &desk.names, weights);
        summary.details = sentences.into_iter().map(Phrase::from).collect();
        if is_large(&scene.lights) {
            summary.details.push(BoardText::ProofOnCanvas.into());
        } else if scene.lights.states > 2 {
            summary.details.push(BoardText::AboutWeights.into());
        }
    }
    let needs_wiring = desk.board.usual_tool() != Tool::Cells;
    doubt::weaken(&mut summary, desk);
    let is_known = *desk.knowledge == Knowledge::Whole && !desk.board.is_unchecked;
    let par = solution.route.par.map(|par| Par { is_proved: par.is_proved && is_known, ..par });
    let is_unsolvable = summary.state == State::Ended(Status::Unsolvable);
    let more = match &desk.board.play {
        Some(moves) if solution.position.is_goal(&solution.position.board.cells) => {
            let score = score(desk, moves, par);
            summary = score.won();
            html! { <>{ score.star() }{ series::way_on(desk) }</> }
        }
        Some(moves) => {
            score(desk, moves, par).count(&mut summary, desk.board.view.is_hidden);
            html! { <>{ goal(desk, Vec::new(), false) }{ hiding(desk, hint) }</> }
        }
        None if needs_wiring => {
            summary.title = BoardText::WireFirst.into();
            summary.details = vec![BoardText::HowToWire.into()];
            summary.is_tentative = true;
            Html::default()
        }
        None if summary.is_tentative => goal(desk, Vec::new(), false),
        None if is_new(desk) => {
            invite(&mut summary);
            legend(desk, scene, summary.total)
        }
        None if is_unsolvable && desk.session.copying != Copying::No => {
            summary.title = BoardText::KeepCopying.into();
            summary.details = vec![BoardText::NotSolvableYet.into()];
            summary.is_tentative = true;
            let finish = desk.session.on(Action::Copying(Copying::No));
            html! { <div class="row">{ button(BoardText::Finished, finish) }</div> }
        }
        None if desk.board.view.is_hidden && summary.total.is_some() => {
            summary.title = PlayText::Hidden.into();
            summary.details = Vec::new();
            html! { <>{ goal(desk, Vec::new(), false) }{ hiding(desk, hint) }</> }
        }
        None if desk.board.view.is_hidden => hiding(desk, hint),
        None if scene.tool != Tool::Cells => to_do::list(desk, scene).unwrap_or_default(),
        None if has_proof => fixes(desk, scene),
        None => legend(desk, scene, summary.total),
    };
    if scene.lights.rule.alternates() && summary.total != Some(0) {
        let wants_lit = scene.lights.rule.wants_lit() == Some(true);
        summary
            .details
            .push(if wants_lit { BoardText::LitNext } else { BoardText::UnlitNext }.into());
    }
    let is_a_verdict =
        !summary.is_tentative && summary.total != Some(0) && desk.board.play.is_none();
    if is_a_verdict && is_unsolvable && desk.is_from_a_picture {
        summary.details.insert(0, PictureText::CheckTheReading.into());
    } else if is_a_verdict && is_unsolvable && links::has_table(desk) {
        summary.details.insert(0, BoardText::CheckLinks.into());
    } else if is_a_verdict
        && summary.total.is_some()
        && !desk.board.view.is_hidden
        && let Some(assumption) = doubt::assumption(desk)
    {
        // Nothing is proved of a puzzle whose links were only assumed.
        summary.details = vec![assumption.into()];
    }
    let more = html! { <>{ notes(desk.board.notes.iter().cloned()) }{ more }{ doubt::next_trial(desk) }{ doubt::confirmation(desk) }</> };
    verdict(&desk.session, &solution.route.solving, summary, more)
}

/// A blank board is seldom the one that is meant, so its answer comes second.
fn invite(summary: &mut Summary) {
    let result = std::mem::replace(&mut summary.title, BoardText::CopyYourGame.into());
    summary.details = vec![match summary.total {
        Some(1..) => BoardText::AsItStands { result }.into(),
        _ => BoardText::AnswerFollows.into(),
    }];
    summary.is_tentative = true;
}

fn legend(desk: &Desk, scene: &Scene, total: Option<u128>) -> Html {
    let list = to_do::list(desk, scene);
    let has_marks = scene.lights.rule == Rule::Free && total > Some(0) && list.is_none();
    let mut sentences = Vec::new();
    if desk.is_from_a_picture {
        sentences.push(PictureText::AsItWasRead.into());
    } else if list.is_none() || is_new(desk) {
        // After a list, it would read as one more step.
        sentences.push(desk.drawing().how_to_copy());
    }
    if has_marks {
        let verb = desk.names.verb().into();
        let is_blue = is_large(&scene.lights) && scene.lights.is_tied();
        let marks =
            if is_blue { BoardText::UseBlue { verb } } else { BoardText::UseRinged { verb } };
        sentences.push(marks.into());
    }
    // A tap on the marked cell makes its move, so changing that cell needs another way.
    let is_tapped = scene.lights.is_tied() && !desk.drawing().has_both_directions();
    let change = scene.next.filter(|_| is_tapped).map(|next| {
        let touch = Touch::Cycle { cell: next.switch, reversed: false };
        button(BoardText::ChangeMarked, desk.on(Wish::Touch(touch)))
    });
    if scene.lights.rule != Rule::Free && total > Some(0) {
        sentences.push(BoardText::TapTheMark.into());
    }
    let has_ways = scene.lights.turns != Turns::Forward && total > Some(0);
    if has_ways && desk.names.way(Direction::Forward) == Way::Forwards {
        sentences.push(Setup::AboutForwards.into());
    }
    html! { <>{ list }{ goal(desk, sentences, has_marks) }if change.is_some() { <div class="row">{ change }</div> }</> }
}

/// The goal, after other `sentences`. A goal that is a picture is shown.
fn goal(desk: &Desk, mut sentences: Vec<Phrase>, has_marks: bool) -> Html {
    let lights = &desk.board.lights;
    sentences.push(Aim::TheGoal { goal: desk.names.goal(&lights.goal).into() }.into());
    if !lights.ignored.is_empty() {
        sentences.push(Setup::ExceptIgnored.into());
    }
    html! {
        <div class="legend" data-testid="goal">
            if has_marks { <span class="mark" /> }
            <p>{ say_all(sentences) }</p>
            if let Goal::Board(cells) = &lights.goal {
                { thumbnail(lights, &desk.names, Shown::Goal, cells, Some(RulesText::Goal.into())) }
            }
        </div>
    }
}

fn fixes(desk: &Desk, scene: &Scene) -> Html {
    let offer = |&(cell, state): &(u32, u8)| {
        let cell = cell as usize;
        let label = labels::cell(&desk.names.for_cell(&scene.lights, cell), cell, state);
        button(label, desk.on(Wish::Edit(Edit::Cell(cell, state))))
    };
    let count = scene.fixes.len();
    html! {
        if count > 0 && is_large(&scene.lights) {
            <p>{ say(BoardText::UnmarkedFixes { count }) }</p>
            <div class="row">{ for scene.fixes.iter().take(OFFERED_FIXES).map(offer) }</div>
        } else if count > 0 {
            <p class="legend"><span class="fix">{ "?" }</span>{ say(BoardText::Fixes) }</p>
            if count <= OFFERED_FIXES { <div class="row">{ for scene.fixes.iter().map(offer) }</div> }
        }
    }
}

fn score(desk: &Desk, moves: &[Press], par: Option<Par>) -> Score {
    let lights = &desk.board.lights;
    // Where one move turns a switch by any amount, taps on it in a row count as one.
    let made = match lights.turns {
        Turns::Any => moves.chunk_by(|one, next| one.switch == next.switch).count(),
        Turns::Forward | Turns::Both => moves.len(),
    };
    Score {
        made: made as u128,
        par,
        counts_moves: lights.rule != Rule::Free || lights.turns == Turns::Any,
    }
}

fn hiding(desk: &Desk, hint: &Callback<()>) -> Html {
    let hint = desk.board.play.is_some().then(|| hint.clone());
    spoiler_buttons(desk.board.view.is_hidden, &desk.wish.reform(Wish::HideAnswer), hint)
}
