//! The controls that stand in a game's own card if it has one, and otherwise under Rules.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::document::{Tool, is_large};
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::learning::can_be_tried;
use crate::editor::board::trials::record::Trying;
use crate::puzzles::lights::{Goal, Rule, Turns};
use crate::ui::widgets::{button, select};
use crate::words::entering::{Setup, TrialText};
use crate::words::page::RulesText;

/// The choice of goal. A painted one is listed only while it is the one in use.
pub fn goal(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let mut goals: Vec<Goal> =
        (0..lights.common_states()).map(Goal::All).chain([Goal::Same]).collect();
    if !goals.contains(&lights.goal) {
        goals.push(lights.goal.clone());
    }
    let named = |goal: Goal| {
        let name = context.names.goal(&goal).into();
        (goal, name)
    };
    select(
        RulesText::Goal,
        goals.into_iter().map(named).collect(),
        &lights.goal,
        context.edit(Edit::Goal),
    )
}

/// The choice of what counts as a move, where that makes a difference.
pub fn turns(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let has_a_choice = lights.rule == Rule::Free && lights.states > 2;
    if !has_a_choice && lights.turns == Turns::Forward {
        return Html::default();
    }
    let all = vec![
        (Turns::Forward, Setup::OneWay.into()),
        (Turns::Both, Setup::BothWays.into()),
        (Turns::Any, Setup::AnyAmount.into()),
    ];
    html! { <div class="whole">{ select(Setup::Turns, all, &lights.turns, context.edit(Edit::Turns)) }</div> }
}

/// The buttons that set one switch or cell apart.
pub fn tools(context: &BoardContext) -> Html {
    html! {
        if !is_large(&context.board.lights) {
            { button(Setup::OneIsStuck, context.on_the_board(Command::Choose(Tool::Stuck))) }
            { button(Setup::OneIsFree, context.on_the_board(Command::Choose(Tool::Ignored))) }
        }
    }
}

/// The button that begins to learn the rule.
pub fn learn(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    html! {
        if context.board.learning.is_none() && can_be_tried(lights) && !is_large(lights) {
            { button(TrialText::Learn, context.trying(Trying::Pick)) }
        }
    }
}
