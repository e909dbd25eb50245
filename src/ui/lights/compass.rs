//! The way into a compass: which rings each group turns, and each ring's step.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::edit::Edit;
use crate::editor::board::wires;
use crate::ui::widgets::{heading, say, select};
use crate::words::answers::Way;
use crate::words::entering::Setup;

const RINGS: [Setup; 3] = [Setup::Inner, Setup::Middle, Setup::Outer];
const STEPS: [i32; 8] = [1, 2, 3, 4, -1, -2, -3, -4];

/// The card.
pub fn card(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let member = |group: usize, ring: usize| {
        let is_turned = wires::amount(lights, group, ring) != 0;
        let amount = if is_turned { 0 } else { context.board.step(ring) };
        let onclick = context.edit(move |_| Edit::Amount { switch: group, cell: ring, amount });
        html! { <button type="button" aria-pressed={is_turned.to_string()} {onclick}>{ say(RINGS[ring].clone()) }</button> }
    };
    let group = |group: usize| {
        let name = AttrValue::from(heading(context.names.switch(group)));
        html! {
            <div class="row spread">
                <b aria-hidden="true">{ &name }</b>
                <div class="segments" role="group" aria-label={&name}>{ for (0..3).map(|ring| member(group, ring)) }</div>
            </div>
        }
    };
    let step = |ring: usize| {
        let chosen = context.board.step(ring);
        let mut amounts = STEPS.to_vec();
        amounts.extend((!STEPS.contains(&chosen)).then_some(chosen));
        let choose = context.edit(move |amount| Edit::Step { cell: ring, amount });
        select(
            context.names.cell(ring),
            amounts.into_iter().map(|amount| (amount, in_words(amount).into())).collect(),
            &chosen,
            choose,
        )
    };
    html! {
        <section class="card stack setup" aria-label={say(Setup::YourGame)}>
            <p>{ say(Setup::WhichRings) }</p>
            { for (0..lights.switches()).map(group) }
            <p>{ say(Setup::HowFar) }</p>
            <div class="stack each-ring">{ for (0..3).map(step) }</div>
        </section>
    }
}

fn in_words(amount: i32) -> Setup {
    let way = if amount > 0 { Way::Clockwise } else { Way::Anticlockwise };
    Setup::StepsOneWay { steps: amount.unsigned_abs(), way: way.into() }
}
