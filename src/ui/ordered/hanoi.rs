//! The Tower of Hanoi.

use yew::prelude::*;

use super::drawing::{Drawing, PictureProps};
use crate::limits::{DISCS, PEGS};
use crate::ordered::hanoi::words::HanoiText;
use crate::ordered::hanoi::{Hanoi, HanoiEdit, Lift};
use crate::ui::browser::dom;
use crate::ui::widgets::stepper::Counter;
use crate::ui::widgets::{button, say, segments, select, use_local};
use crate::words::phrase::Phrase;

impl Drawing for Hanoi {
    type Picture = HanoiPicture;

    fn advice(&self, is_playing: bool) -> Vec<Phrase> {
        if is_playing {
            vec![HanoiText::HowToPlay.into(), HanoiText::Rules.into()]
        } else {
            vec![HanoiText::About.into()]
        }
    }

    fn settings(&self, edit: &Callback<HanoiEdit>) -> Html {
        let discs = Counter(HanoiText::Discs, HanoiText::FewerDiscs, HanoiText::MoreDiscs);
        let pegs = Counter(HanoiText::Pegs, HanoiText::FewerPegs, HanoiText::MorePegs);
        html! { <>
            <div class="fields">
                { discs.stepper(self.start.len(), DISCS, &edit.reform(HanoiEdit::Discs)) }
                { pegs.stepper(self.pegs.into(), PEGS, &edit.reform(HanoiEdit::Pegs)) }
                { goal(self, edit.clone()) }
            </div>
            <div class="row">
                { button(HanoiText::OneTower, edit.reform(|()| HanoiEdit::OneTower)) }
                { button(HanoiText::Scatter, edit.reform(|()| HanoiEdit::Scatter { seed: dom::seed() })) }
            </div>
        </> }
    }
}

/// The choice of a peg for all the discs. Any other goal is set on the towers, and only named here.
fn goal(hanoi: &Hanoi, edit: Callback<HanoiEdit>) -> Html {
    let on_peg = |peg: u8| (Some(peg), HanoiText::AllOnPeg { peg: peg + 1 }.into());
    let own = hanoi.goal_peg().is_none().then(|| (None, HanoiText::APosition.into()));
    let goals = (0..hanoi.pegs).map(on_peg).chain(own).collect();
    let choose = edit.filter_reform(|peg: Option<u8>| peg.map(HanoiEdit::GoalPeg));
    select(
        HanoiText::Goal,
        goals,
        &hanoi.goal_peg(),
        Callback::from(move |peg| _ = choose.emit(peg)),
    )
}

#[component]
pub fn HanoiPicture(props: &PictureProps<Hanoi>) -> Html {
    let PictureProps { position: hanoi, next, is_playing, make, edit, work, .. } = props;
    // A move, an edit of the position or a change of mode brings the position back into sight.
    let shows_goal = use_local((*work, hanoi.start.clone(), *is_playing), || false);
    let lifted = use_local((hanoi.clone(), *is_playing), || None);
    let tap_peg = {
        let (lifted, make, start) = (lifted.clone(), make.clone(), hanoi.start.clone());
        Callback::from(move |peg: u8| match lifted.update(Option::take) {
            None => lifted.update(|lifted| *lifted = start.contains(&peg).then_some(peg)),
            Some(from) if from != peg => make.emit(Lift { from, to: peg }),
            Some(_) => {}
        })
    };
    let towers = Towers { hanoi, position: &hanoi.start, next: *next, lifted: lifted.get() };
    let goal = Towers { hanoi, position: &hanoi.goal, next: None, lifted: None };
    let shown = vec![(false, HanoiText::Start.into()), (true, HanoiText::Goal.into())];
    html! { <>
        if !is_playing || hanoi.goal_peg().is_none() {
            <div class="row centred">{ segments(HanoiText::Shown, shown, shows_goal.get(), &shows_goal.setter()) }</div>
        }
        { match (*is_playing, shows_goal.get()) {
            (false, false) => towers.draw(None, Some(&edit.reform(|disc| HanoiEdit::Shift { disc }))),
            (false, true) => goal.draw(None, Some(&edit.reform(|disc| HanoiEdit::ShiftGoal { disc }))),
            (true, true) if hanoi.goal_peg().is_none() => goal.draw(None, None),
            (true, _) => towers.draw(Some(&tap_peg), None),
        } }
    </> }
}

struct Towers<'a> {
    hanoi: &'a Hanoi,
    /// Each disc's peg.
    position: &'a [u8],
    next: Option<Lift>,
    /// The peg whose top disc the player has picked up.
    lifted: Option<u8>,
}

impl Towers<'_> {
    /// Pegs are buttons if they have a callback, and so are discs.
    fn draw(&self, tap_peg: Option<&Callback<u8>>, tap_disc: Option<&Callback<usize>>) -> Html {
        let (pegs, discs) = (self.hanoi.pegs, self.position.len());
        html! {
            <div class="towers" style={format!("--pegs:{pegs};--discs:{discs}")} role="group" aria-label={say(HanoiText::Towers)}>
                { for (0..pegs).map(|peg| self.peg(peg, tap_peg)) }
                { for (0..discs).map(|disc| self.disc(disc, tap_disc)) }
            </div>
        }
    }

    fn peg(&self, index: u8, tap: Option<&Callback<u8>>) -> Html {
        let peg = index + 1;
        let is_goal = self.hanoi.goal_peg() == Some(index);
        let name = say(if is_goal { HanoiText::GoalPeg { peg } } else { HanoiText::Peg { peg } });
        let class =
            classes!("peg", self.next.is_some_and(|next| next.to == index).then_some("target"));
        let Some(tap) = tap else { return html! { <div {class}><span>{ name }</span></div> } };
        let label = if self.lifted.is_some() {
            HanoiText::PutOn { peg }
        } else {
            HanoiText::TakeFrom { peg }
        };
        html! { <button type="button" {class} aria-label={say(label)} onclick={tap.reform(move |_| index)}><span data-name={name} /></button> }
    }

    fn disc(&self, index: usize, tap: Option<&Callback<usize>>) -> Html {
        let (on, disc, discs) = (self.position[index], index + 1, self.position.len());
        let is_top = !self.position[..index].contains(&on);
        let is_next = is_top && self.next.is_some_and(|next| next.from == on);
        let is_lifted = is_top && self.lifted == Some(on);
        let height: usize =
            self.position[disc..].iter().map(|&other| usize::from(other == on)).sum();
        let size = 30 + 66 * disc / discs;
        let hue = 45 - 45 * index / discs;
        let style = format!("--peg:{on};--height:{height};--size:{size};--hue:{hue}");
        let class = classes!("disc", is_next.then_some("next"), is_lifted.then_some("lifted"));
        let peg = on + 1;
        let label = say(if is_next {
            HanoiText::NextDisc { disc, peg }
        } else {
            HanoiText::Disc { disc, peg }
        });
        match tap {
            Some(tap) => {
                html! { <button type="button" {class} {style} aria-label={label} onclick={tap.reform(move |_| index)}>{ disc }</button> }
            }
            None => html! { <span {class} {style} role="img" aria-label={label}>{ disc }</span> },
        }
    }
}
