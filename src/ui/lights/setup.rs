//! The card in which a row of things, levers or a compass has its rules in its player's words.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::context::BoardContext;
use super::{compass, doubt, exceptions, links, own_words};
use crate::adjust::Adjust;
use crate::editor::board::document::Tool;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::edit::{Edit, MOST_PARTS};
use crate::editor::board::intent::Command;
use crate::editor::board::touch::Touch;
use crate::games::dialect::{Layout, Look, Part};
use crate::limits::{MAX_DENSE, STATES};
use crate::ui::widgets::stepper::Counter;
use crate::ui::widgets::{button, checkbox, heading, say, stepper};
use crate::words::entering::{Question, Setup};

/// The settings that the card has, and that Rules therefore leaves out.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// How many things there are, and the way to learn their links.
    pub has_count: bool,
    pub has_states: bool,
    /// The goal, the ways to turn, and the exceptions.
    pub has_goal: bool,
}

fn counter(context: &BoardContext) -> Option<Counter> {
    match context.names.dialect.layout {
        _ if context.board.lights.board.columns > MOST_PARTS => None,
        Layout::Plates => Some(stepper::PLATES),
        Layout::Levers => Some(stepper::LAMPS),
        Layout::Numbered(Part::Cube) => Some(stepper::CUBES),
        Layout::Numbered(_) => Some(stepper::PARTS),
        _ => None,
    }
}

fn has_dials(context: &BoardContext) -> bool {
    context.names.dialect.layout == Layout::Numbered(Part::Dial)
        && context.board.lights.board.holes() == 0
}

/// Those of this board's card.
pub fn settings(context: &BoardContext) -> Settings {
    let layout = context.names.dialect.layout;
    counter(context).map_or_else(Settings::default, |_| Settings {
        has_count: true,
        has_states: layout == Layout::Numbered(Part::Statue) || has_dials(context),
        has_goal: layout != Layout::Plates,
    })
}

/// The card, if the board's layout has one.
pub fn card(context: &BoardContext) -> Html {
    if context.names.dialect.look == Look::Rings {
        return compass::card(context);
    }
    let Some(counter) = counter(context) else { return Html::default() };
    let lights = &context.board.lights;
    let layout = context.names.dialect.layout;
    let Settings { has_states, has_goal, .. } = settings(context);
    html! {
        <section class="card stack setup" aria-label={say(Setup::YourGame)}>
            <div class="fields">
                { counter.stepper(lights.board.columns, 1..=MOST_PARTS, &context.edit(Edit::Parts)) }
                if context.names.has_levers() {
                    { stepper::LEVERS.stepper(lights.switches(), 1..=MAX_DENSE, &context.edit(Edit::Switches)) }
                }
                if has_dials(context) {
                    { own_words::first_number(context) }
                } else if has_states {
                    { stepper::FACINGS.stepper(lights.states.into(), STATES, &context.edit(Edit::States)) }
                }
                if has_goal { { exceptions::goal(context) }{ exceptions::turns(context) } }
            </div>
            if has_dials(context) { { dials(context) } }
            if context.board.can_have_levers() {
                { checkbox(Question::ByLevers, !lights.is_tied(), &context.edit(Edit::Levers)) }
            }
            <div class="ways">
                if doubt::assumption(context).is_none() && context.board.doubt != Some(Doubt::Refuted) { { exceptions::learn(context) } }
                if has_goal {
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
        let input =
            |what: Setup, value: usize, range: RangeInclusive<usize>, edit: Callback<Adjust>| {
                let name =
                    heading(Setup::OfPart { what: what.into(), part: context.names.cell(cell) });
                html! { <td>{ stepper::number_input(name, value, range, &edit) }</td> }
            };
        let cycle = usize::from(lights.cycle(cell));
        let first = context.names.number(0) as usize;
        let marks = move || first..=first + cycle - 1;
        let mark =
            |what: Setup, state: u8, edit| input(what, first + usize::from(state), marks(), edit);
        let state = move |adjust: Adjust| (adjust.applied(first, marks()) - first) as u8;
        let stand = context.command.reform(move |to| {
            if is_trying {
                Command::Touch(Touch::Set { cell, state: state(to) })
            } else {
                Command::Edit(Edit::Cell(cell, state(to)))
            }
        });
        let goal = match lights.goal_of(cell) {
            Some(goal) => mark(
                Setup::MustReach,
                goal,
                context.edit(move |to| Edit::GoalCell(cell, state(to))),
            ),
            None => html! { <td>{ "–" }</td> },
        };
        html! {
            <tr>
                <th scope="row">{ heading(context.names.cell(cell)) }</th>
                { input(Setup::Marks, cycle, STATES, context.edit(move |adjust| Edit::Cycle(cell, adjust))) }
                { mark(Setup::StandsAt, lights.board.cells[cell], stand) }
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
