//! The card in which a row of things, levers or a compass has its rules in its player's words.

use yew::prelude::*;

use super::context::BoardContext;
use super::{compass, doubt, exceptions, links};
use crate::adjust::Adjust;
use crate::editor::board::document::Tool;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::edit::{Edit, MOST_PARTS};
use crate::editor::board::intent::Command;
use crate::editor::board::touch::Touch;
use crate::games::dialect::{Layout, Look, Part};
use crate::limits::STATES;
use crate::ui::widgets::{button, heading, say, stepper};
use crate::words::entering::Setup;

/// The card, if the board's layout has one.
pub fn card(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let layout = context.names.dialect.layout;
    let count = lights.board.columns;
    let counter = match layout {
        _ if context.names.dialect.look == Look::Rings => {
            return compass::card(context);
        }
        _ if count > MOST_PARTS => return Html::default(),
        Layout::Plates => stepper::PLATES,
        Layout::Levers => stepper::LAMPS,
        Layout::Numbered(Part::Cube) => stepper::CUBES,
        Layout::Numbered(_) => stepper::PARTS,
        _ => return Html::default(),
    };
    let is_lock = layout == Layout::Plates;
    html! {
        <section class="card stack setup" aria-label={say(Setup::YourGame)}>
            <div class="fields">
                { counter.stepper(count, 1..=MOST_PARTS, &context.edit(Edit::Parts)) }
                if layout == Layout::Levers {
                    { stepper::LEVERS.stepper(lights.switches(), 1..=usize::MAX, &context.edit(Edit::Switches)) }
                }
                if layout == Layout::Numbered(Part::Statue) {
                    { stepper::FACINGS.stepper(lights.states.into(), STATES, &context.edit(Edit::States)) }
                }
                if !is_lock { { exceptions::goal(context) }{ exceptions::turns(context) } }
            </div>
            if layout == Layout::Numbered(Part::Dial) && lights.board.holes() == 0 { { dials(context) } }
            <div class="ways">
                if doubt::assumption(context).is_none() && context.board.doubt != Some(Doubt::Refuted) { { exceptions::learn(context) } }
                if !is_lock {
                    { exceptions::tools(context) }
                    { button(Setup::OwnGoals, context.on_the_board(Command::Choose(Tool::Goal))) }
                }
            </div>
            if layout != Layout::Levers { { links::table(context) } }
        </section>
    }
}

/// Each dial's marks, its position and its goal, as numbers to type.
fn dials(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let is_trying = context
        .board
        .trials()
        .last()
        .is_some_and(|last| context.board.tool() == Tool::Trial(last.index));
    let row = |cell: usize| {
        let input = |what: Setup, value: u8, edit: Callback<Adjust>| {
            let name =
                heading(Setup::OfPart { what: what.into(), part: context.names.cell(cell).into() });
            html! { <td>{ stepper::number_input(name, value.into(), &edit) }</td> }
        };
        let cycle = lights.cycle(cell);
        // On a dial that is marked from 1, the last mark is where 0 is.
        let state =
            move |adjust: Adjust| (adjust.applied(0, 0..=cycle.into()) % usize::from(cycle)) as u8;
        let stand = context.command.reform(move |to| {
            if is_trying {
                Command::Touch(Touch::Set { cell, state: state(to) })
            } else {
                Command::Edit(Edit::Cell(cell, state(to)))
            }
        });
        let goal = match lights.goal_of(cell) {
            Some(goal) => input(
                Setup::MustReach,
                goal,
                context.edit(move |to| Edit::GoalCell(cell, state(to))),
            ),
            None => html! { <td>{ "–" }</td> },
        };
        html! {
            <tr>
                <th scope="row">{ heading(context.names.cell(cell)) }</th>
                { input(Setup::Marks, cycle, context.edit(move |adjust| Edit::Cycle(cell, adjust))) }
                { input(Setup::StandsAt, lights.board.cells[cell], stand) }
                { goal }
            </tr>
        }
    };
    let head = |name: Setup| html! { <th scope="col">{ say(name) }</th> };
    html! {
        <table class="numbers">
            <thead><tr><td />{ for [Setup::Marks, Setup::StandsAt, Setup::MustReach].map(head) }</tr></thead>
            <tbody>{ for (0..lights.board.columns).map(row) }</tbody>
        </table>
    }
}
