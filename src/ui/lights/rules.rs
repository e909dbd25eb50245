//! The rules of a board, and the editor for games that are not listed.

use yew::prelude::*;

use super::context::BoardContext;
use super::{exceptions, setup};
use crate::editor::board::BoardDocument;
use crate::editor::board::document::{Tool, is_large};
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::explain::names::Names;
use crate::format::pattern::{self, ROW_COLUMN};
use crate::format::rules::{RULES, WRAPS};
use crate::limits::STATES;
use crate::limits::page::MAX_SIDE;
use crate::puzzles::lights::{Lights, Offset, Rule, Turns, Wiring, Wrap};
use crate::ui::looks;
use crate::ui::widgets::{button, checkbox, say, select, stepper};
use crate::words::entering::TrialText;
use crate::words::page::ImportText;
use crate::words::page::RulesText;
use crate::words::phrase::Phrase;

const PATTERNS: [(&str, RulesText); 6] = [
    ("plus", RulesText::Plus),
    ("cross", RulesText::Cross),
    ("king", RulesText::King),
    ("knight", RulesText::Knight),
    ("hex", RulesText::Hexagons),
    (ROW_COLUMN, RulesText::RowColumn),
];
/// How far a stencil that is drawn reaches from the pressed cell.
const DRAWN_RADIUS: isize = 2;

fn named_patterns() -> impl Iterator<Item = (Wiring, Phrase)> {
    PATTERNS.into_iter().filter_map(|(name, words)| Some((pattern::read(name).ok()?, words.into())))
}

/// The name of a pattern, if it has one.
pub fn pattern_name(wiring: &Wiring) -> Option<Phrase> {
    named_patterns().find(|(named, _)| named == wiring).map(|(_, name)| name)
}

/// What a rule is called.
pub fn rule_name(rule: Rule) -> Phrase {
    let name = match rule {
        Rule::Free => RulesText::AnyCell,
        Rule::LitOnly => RulesText::LitOnly,
        Rule::Alternate => RulesText::LitThenUnlit,
        Rule::AlternateUnlit => RulesText::UnlitThenLit,
        Rule::Bounded => RulesText::BothWays,
    };
    name.into()
}

/// Which edges meet.
pub fn wrap_name(wrap: Wrap) -> Phrase {
    let name = match wrap {
        Wrap::None => RulesText::NoEdges,
        Wrap::X => RulesText::LeftAndRight,
        Wrap::Y => RulesText::TopAndBottom,
        Wrap::Both => RulesText::BothEdges,
    };
    name.into()
}

/// The rules in one line.
pub fn summary(lights: &Lights, names: &Names) -> RulesText {
    let mut details = Vec::new();
    if lights.rule.wants_lit().is_some() {
        details.push(rule_name(lights.rule));
    }
    if lights.turns != Turns::Forward {
        details.push(RulesText::EitherWay.into());
    }
    if lights.states > 2 && lights.cycles.is_empty() {
        details.push(RulesText::States { states: lights.states }.into());
    }
    details.push(pattern_name(&lights.wiring).unwrap_or_else(|| RulesText::OwnWiring.into()));
    let (rows, columns) = lights.board.shape();
    RulesText::Summary { rows, columns, details, goal: names.goal(&lights.goal).into() }
}

/// The controls for the rules that the game's own card does not have.
pub fn panel(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    let rules = RULES.all.iter().map(|&(_, rule)| (rule, rule_name(rule))).collect();
    let wraps = WRAPS.all.iter().map(|&(_, wrap)| (wrap, wrap_name(wrap))).collect();
    let card = setup::settings(context);
    let is_learnt = context.board.learning.is_some();
    let tool =
        |label: RulesText, tool: Tool| button(label, context.on_the_board(Command::Choose(tool)));
    html! { <>
        <div class="fields">
            { stepper::ROWS.stepper(lights.board.rows, 1..=MAX_SIDE, &context.edit(Edit::Rows)) }
            if !card.has_count { { stepper::COLUMNS.stepper(lights.board.columns, 1..=MAX_SIDE, &context.edit(Edit::Columns)) } }
            if !card.has_states { { stepper::STATES.stepper(lights.states.into(), STATES, &context.edit(Edit::States)) } }
            if !card.has_goal { { exceptions::goal(context) } }
            { pattern_choice(context) }
            { select(RulesText::Rule, rules, &lights.rule, context.edit(Edit::Rule)) }
            if !card.has_goal { { exceptions::turns(context) } }
            if !is_learnt && !matches!(lights.wiring, Wiring::Listed(_)) {
                { select(RulesText::Wrap, wraps, &lights.wrap, context.edit(Edit::Wrap)) }
            }
            if !is_learnt && let Wiring::Stencil(offsets) = &lights.wiring { { stencil(context, offsets) } }
        </div>
        <div class="row">
            { tool(RulesText::MarkHoles, Tool::Holes) }
            if !card.has_goal { { tool(RulesText::PaintGoal, Tool::Goal) } }
            if !is_large(lights) { { tool(RulesText::WireSwitches, Tool::Wiring(0)) } }
            if !card.has_goal { { exceptions::tools(context) } }
            if !card.has_count { { exceptions::learn(context) } }
        </div>
        { checkbox(RulesText::AnyAnswer, lights.any, &context.edit(Edit::Any)) }
    </> }
}

/// To choose a pattern is to give the rule, which ends any learning.
fn pattern_choice(context: &BoardContext) -> Html {
    let lights = &context.board.lights;
    if context.board.learning.is_none() {
        return select(
            RulesText::Pattern,
            patterns(lights),
            &lights.wiring,
            context.edit(Edit::Pattern),
        );
    }
    let given = named_patterns().map(|(wiring, name)| (Some(wiring), name));
    let options = [(None, TrialText::FromTrials.into())].into_iter().chain(given).collect();
    let give = context.edit(Edit::Pattern).filter_reform(|wiring: Option<Wiring>| wiring);
    let choose = Callback::from(move |wiring| _ = give.emit(wiring));
    select(RulesText::Pattern, options, &None, choose)
}

/// A wiring of the person's own is listed only while it is the one in use.
pub fn patterns(lights: &Lights) -> Vec<(Wiring, Phrase)> {
    let mut patterns: Vec<_> = named_patterns().collect();
    if pattern_name(&lights.wiring).is_none() {
        patterns.push((lights.wiring.clone(), RulesText::YourOwn.into()));
    }
    patterns
}

fn stencil(context: &BoardContext, offsets: &[Offset]) -> Html {
    let square = |down: isize, right: isize| {
        let is_set = offsets.iter().any(|offset| (offset.down, offset.right) == (down, right));
        let label = say(RulesText::Offset { down: down as i32, right: right as i32 });
        let onclick = context.edit(move |_| Edit::Stencil { down, right });
        html! {
            <button type="button" aria-pressed={is_set.to_string()} aria-label={label} {onclick}>
                if (down, right) == (0, 0) { { "•" } }
            </button>
        }
    };
    let steps = || -DRAWN_RADIUS..=DRAWN_RADIUS;
    let squares = steps().flat_map(|down| steps().map(move |right| square(down, right)));
    html! {
        <div class="field">
            <span id="stencil">{ say(RulesText::DrawPattern) }</span>
            <div class="stencil" role="group" aria-labelledby="stencil">{ for squares }</div>
        </div>
    }
}

/// The game and the rules that a board from text or from a picture gets.
pub fn import_summary(result: &BoardDocument) -> ImportText {
    let rules = summary(&result.lights, &looks::choose(result)).into();
    match result.preset {
        Some(_) => ImportText::AsGame { game: result.game().into(), rules },
        None => ImportText::AsPlain { rules },
    }
}
