//! The Tower of Hanoi.

use yew::prelude::*;

use super::app::PageProps;
use super::browser;
use super::player::{progress, stepped_page, use_solved_document};
use super::widgets::{button, stepper};
use crate::editor::document::Document;
use crate::editor::workspace::Action;
use crate::puzzles::answer::Move;
use crate::puzzles::hanoi::{Hanoi, MAX_DISCS, PEGS};
use crate::random::Random;

#[component]
pub fn HanoiPage(PageProps { session }: &PageProps) -> Html {
    let solving = use_solved_document(session);
    let Document::Hanoi(hanoi) = &*session.document else { return Html::default() };
    let (made, next) = progress(session, &solving);
    let (pegs, discs, count) =
        (hanoi.replay(made).unwrap_or_default(), hanoi.start.len(), hanoi.pegs);
    let (from, to) = if let Some(&Move::Pair(from, to)) = next {
        (from as u8, to as u8)
    } else {
        (u8::MAX, u8::MAX)
    };
    let change = |edit: fn(&mut Hanoi, usize), start: &[u8]| {
        let before = Hanoi { pegs: count, start: start.to_vec() };
        session.send.reform(move |value| {
            let mut hanoi = before.clone();
            edit(&mut hanoi, value);
            Action::Replace(Document::Hanoi(hanoi))
        })
    };

    let shift =
        change(|hanoi, disc| hanoi.start[disc] = (hanoi.start[disc] + 1) % hanoi.pegs, &pegs);
    let disc = |(disc, &peg): (usize, &u8)| {
        let style = format!(
            "--peg:{peg};--height:{};--size:{};--hue:{}",
            pegs[disc + 1..].iter().map(|&other| u32::from(other == peg)).sum::<u32>(),
            30 + 66 * (disc + 1) / discs,
            45 - 45 * disc / discs
        );
        let moving = pegs.iter().position(|&peg| peg == from) == Some(disc);
        let label = format!(
            "Disc {} on peg {}{}",
            disc + 1,
            peg + 1,
            if moving { ", moves next" } else { "" }
        );
        html! {
            <button type="button" class={classes!("disc", moving.then_some("next"))} {style} aria-label={label}
                onclick={shift.reform(move |_| disc)}>{ disc + 1 }</button>
        }
    };
    let peg = |peg: u8| {
        let name = format!("{}{}", peg + 1, if peg + 1 == count { ", goal" } else { "" });
        html! { <div class={classes!("peg", (peg == to).then_some("target"))}><span>{ name }</span></div> }
    };
    let picture = html! {
        <div class="towers" style={format!("--pegs:{count};--discs:{discs}")} role="group" aria-label="Towers">
            { for (0..count).map(peg) }{ for pegs.iter().enumerate().map(disc) }
        </div>
    };

    let set_pegs = |hanoi: &mut Hanoi, pegs: usize| {
        hanoi.pegs = pegs as u8;
        hanoi.start.iter_mut().for_each(|peg| *peg = (*peg).min(pegs as u8 - 1));
    };
    let scatter = |hanoi: &mut Hanoi, _| {
        let mut random = Random(browser::seed());
        hanoi.start.iter_mut().for_each(|peg| *peg = random.below(hanoi.pegs.into()) as u8);
    };
    let settings = html! { <>
        <p>{ "Bring every disc to the last peg, never a larger on a smaller. Tap a disc to start it on another peg." }</p>
        <div class="fields">
            { stepper("Discs", discs, 1..=MAX_DISCS, &change(|hanoi, discs| hanoi.start.resize(discs, 0), &hanoi.start)) }
            { stepper("Pegs", count.into(), PEGS, &change(set_pegs, &hanoi.start)) }
        </div>
        <div class="row">
            { button("One tower", change(|hanoi, _| hanoi.start.fill(0), &pegs).reform(|()| 0)) }
            { button("Scatter", change(scatter, &pegs).reform(|()| 0)) }
            { session.undo_buttons() }
        </div>
    </> };
    stepped_page(session, &solving, picture, settings)
}
