//! The controls for the usual rules. All others come from the Puzzles tab.

use yew::prelude::*;

use crate::api::kinds::lights::parsed::ParsedRules;
use crate::api::kinds::lights::{Rules, read};
use crate::editor::levels::rules::{RulesEdit, USUAL_SIZE, states};
use crate::editor::levels::{LevelsDocument, Mode};
use crate::format::rules::{RULES, WRAPS};
use crate::games::naming;
use crate::games::preset::{Moves, Preset};
use crate::games::presets::PRESETS;
use crate::limits::STATES;
use crate::puzzles::lights::{Board, Lights, Rule, Turns, Wiring, Wrap};
use crate::ui::lights::rules::{pattern_name, patterns, rule_name, wrap_name};
use crate::ui::widgets::{
    button, disclosure, hinted_input, say, select, stepper, text_input, use_local,
};
use crate::words::answers::Aim;
use crate::words::designing::LevelsText;
use crate::words::page::{ImportText, RulesText};
use crate::words::phrase::Phrase;

const GOALS: [(&str, Aim); 3] = [("off", Aim::AllOff), ("on", Aim::AllOn), ("same", Aim::AllSame)];

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub document: LevelsDocument,
    /// Takes the rules of the board.
    pub take_over: Callback<()>,
    pub send: Callback<RulesEdit>,
}

/// What the controls show of a request.
struct Shown<'a> {
    request: &'a Rules,
    preset: Option<&'static Preset>,
    /// Without a board or a goal.
    lights: Lights,
    /// The size that holds while none is typed.
    usual_size: Phrase,
}

#[component]
pub fn RulesPanel(RulesProps { document, take_over, send }: &RulesProps) -> Html {
    let is_open = use_local((), || false);
    let shown = Shown::new(document);
    let panel = || {
        html! { <>
            { shown.fields(send) }
            <div class="row">{ button(LevelsText::UseLights, take_over.clone()) }</div>
            <p class="aside">{ say(LevelsText::AboutLights) }</p>
        </> }
    };
    disclosure(RulesText::Rules.into(), Some(shown.summary().into()), &is_open, &panel)
}

impl<'a> Shown<'a> {
    /// The card says what is wrong with rules that cannot be read.
    fn new(document: &'a LevelsDocument) -> Self {
        let request = &*document.rules;
        let preset = read::preset(request).ok().flatten();
        let read = ParsedRules::new(request, preset, None);
        let lights =
            read.map_or_else(|_| Lights::plain(Board::filled(1, 1, 0)), |rules| rules.bare);
        let usual_size = match preset {
            _ if request.board.is_some() => RulesText::YourOwn.into(),
            Some(preset) => naming::title(preset),
            None if document.mode == Mode::Check => LevelsText::AnySize.into(),
            None => LevelsText::Typed { text: USUAL_SIZE.to_owned() }.into(),
        };
        Self { request, preset, lights, usual_size }
    }

    /// `None` for a goal that is not among the usual ones.
    fn goal(&self) -> Option<(&'static str, Aim)> {
        let goal = match &self.request.goal {
            Some(goal) => goal.text()?,
            None => self.preset.map_or("off", |game| game.goal),
        };
        GOALS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(goal))
    }

    fn summary(&self) -> LevelsText {
        let lights = &self.lights;
        let size = self.request.size.clone().map(|text| LevelsText::Typed { text }.into());
        let parts = [
            size.or(Some(self.usual_size.clone())),
            (lights.states > 2).then(|| RulesText::States { states: lights.states }.into()),
            pattern_name(&lights.wiring).or(Some(RulesText::OwnWiring.into())),
            (lights.wrap != Wrap::None).then(|| LevelsText::Wrapped.into()),
            (lights.rule != Rule::Free).then(|| rule_name(lights.rule)),
            (lights.turns != Turns::Forward).then(|| RulesText::EitherWay.into()),
            Some(self.goal().map_or(LevelsText::OtherGoal.into(), |(_, aim)| aim.into())),
        ];
        LevelsText::Summary { parts: parts.into_iter().flatten().collect() }
    }

    fn fields(&self, send: &Callback<RulesEdit>) -> Html {
        let Self { request, lights, .. } = self;
        let rules = RULES.all.iter().map(|&(_, rule)| (rule, rule_name(rule))).collect();
        let wraps = WRAPS.all.iter().map(|&(_, wrap)| (wrap, wrap_name(wrap))).collect();
        let goal = self.goal().map(|(name, _)| name);
        let mut goals: Vec<_> = GOALS.map(|(name, aim)| (Some(name), aim.into())).into();
        goals.extend(goal.is_none().then(|| (None, LevelsText::OtherGoal.into())));
        let size = request.size.clone().unwrap_or_default();
        html! {
            <div class="fields">
                <div class="whole">{ select(LevelsText::Game, games(self.preset), &self.preset, send.reform(RulesEdit::Game)) }</div>
                { hinted_input(LevelsText::Size, size, Some(self.usual_size.clone()), &send.reform(RulesEdit::Size)) }
                { stepper::STATES.stepper(states(request).into(), STATES, &send.reform(RulesEdit::States)) }
                { select(RulesText::Goal, goals, &goal, send.reform(RulesEdit::Goal)) }
                { select(RulesText::Pattern, patterns(lights), &lights.wiring, send.reform(RulesEdit::Pattern)) }
                { select(RulesText::Rule, rules, &lights.rule, send.reform(RulesEdit::Rule)) }
                if !matches!(lights.wiring, Wiring::Listed(_)) {
                    { select(RulesText::Wrap, wraps, &lights.wrap, send.reform(RulesEdit::Wrap)) }
                }
                { text_input(ImportText::Symbols, request.symbols.clone().unwrap_or_default(), &send.reform(RulesEdit::Symbols)) }
            </div>
        }
    }
}

/// Those whose wiring differs each time are set up on the Puzzles tab.
fn games(chosen: Option<&'static Preset>) -> Vec<(Option<&'static Preset>, Phrase)> {
    let is_listed =
        |game: &&Preset| !matches!(game.moves, Moves::Recorded(_)) || Some(*game) == chosen;
    let games = PRESETS.iter().filter(is_listed).map(|game| (Some(game), naming::title(game)));
    [(None, LevelsText::NoGame.into())].into_iter().chain(games).collect()
}
