//! The few questions of a starter. The likeliest answers are chosen already, and the answer to the
//! last question begins.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::rules;
use super::thumbnail::{Shown, sample_thumbnail, thumbnail};
use crate::editor::board::BoardDocument;
use crate::editor::board::linking::Linking;
use crate::editor::board::starter::{Answers, Effect, Ending, Spin, Starter};
use crate::format::pattern::{self, ROW_COLUMN};
use crate::ui::looks;
use crate::ui::widgets::{Local, heading, say, segments, use_local};
use crate::words::entering::{Question, Setup};
use crate::words::page::{Amount, BoardText};
use crate::words::phrase::Phrase;

/// The cells across a picture of what a press does.
const PICTURED: usize = 5;

#[derive(Properties, PartialEq)]
pub struct QuestionsProps {
    pub starter: Starter,
    pub start: Callback<BoardDocument>,
}

#[component]
pub fn Questions(QuestionsProps { starter, start }: &QuestionsProps) -> Html {
    let answers = use_local(*starter, || Answers::usual(*starter));
    let size = if *starter == Starter::Grid { Question::HowLarge } else { Question::HowMany };
    let turns = matches!(starter, Starter::Turning | Starter::Dials);
    let has_levers = answers.borrow().effect == Effect::Levers;
    let effects =
        effects(*starter).into_iter().map(|(effect, name)| effect_choice(&answers, effect, name));
    let endings = endings(&answers.get())
        .into_iter()
        .map(|(ending, name)| ending_choice(&answers, ending, name, start));
    html! { <>
        <fieldset>
            <legend>{ say(size) }</legend>
            <div class="sample">{ sample_thumbnail(&answers.get().document(Ending::Lowest)) }</div>
            { counts(&answers) }
        </fieldset>
        if *starter != Starter::Levers {
            <fieldset>
                <legend>{ say(if turns { Question::WhatTurns } else { Question::WhatChanges }) }</legend>
                if turns { { spin(&answers) } }
                <div class="choices">{ for effects }</div>
                if has_levers { { levers(&answers) } }
            </fieldset>
        }
        <fieldset>
            <legend>{ say(Question::HowItEnds) }</legend>
            <div class="choices endings">{ for endings }</div>
        </fieldset>
    </> }
}

/// A row of numbers to choose from.
fn chips(label: Phrase, numbers: &[u8], chosen: usize, choose: &Callback<u8>) -> Html {
    let options =
        numbers.iter().map(|&state| (state, BoardText::Number { state }.into())).collect();
    html! {
        <div class="field chips">
            <span aria-hidden="true">{ say(label.clone()) }</span>
            { segments(label, options, chosen as u8, choose) }
        </div>
    }
}

fn counts(answers: &Local<Answers>) -> Html {
    let given = answers.get();
    let counting =
        |label: Phrase, range: RangeInclusive<u8>, count: fn(&mut Answers) -> &mut usize| {
            let choose = answers.on(move |answers, number: u8| *count(answers) = number.into());
            chips(label, &range.collect::<Vec<_>>(), *count(&mut answers.get()), &choose)
        };
    let columns = |label: Phrase, range| counting(label, range, |answers| &mut answers.columns);
    let states = |label: Question, numbers: &[u8]| {
        let choose = answers.on(|answers, states| answers.states = states);
        chips(label.into(), numbers, given.states.into(), &choose)
    };
    match given.starter {
        Starter::Grid => html! { <>
            { counting(Amount::Rows.into(), 2..=8, |answers| &mut answers.rows) }
            { columns(Amount::Columns.into(), 2..=8) }
            { states(Question::Colours, &[2, 3, 4, 5, 6]) }
        </> },
        Starter::Turning => html! { <>
            { columns(Question::Things.into(), 2..=8) }
            { states(Question::Facings, &[2, 3, 4, 5, 6, 8]) }
        </> },
        Starter::Levers => html! { <>
            { levers(answers) }
            { columns(Amount::Lamps.into(), 2..=8) }
        </> },
        Starter::Ring => columns(Question::Torches.into(), 3..=16),
        Starter::Dials => html! { <>
            { columns(Question::Dials.into(), 2..=8) }
            { states(Question::Marks, &[3, 4, 5, 6, 8, 10, 12]) }
            { chips(Setup::FirstNumber.into(), &[0, 1], given.first_number.into(), &answers.on(|answers, first| answers.first_number = first)) }
        </> },
    }
}

fn levers(answers: &Local<Answers>) -> Html {
    let choose = answers.on(|answers, levers: u8| answers.levers = levers.into());
    chips(Amount::Levers.into(), &[2, 3, 4, 5, 6, 7, 8], answers.borrow().levers, &choose)
}

fn spin(answers: &Local<Answers>) -> Html {
    let [on, back] = match answers.borrow().starter {
        Starter::Dials => [Question::Rising, Question::Falling],
        _ => [Question::Clockwise, Question::Anticlockwise],
    };
    let spins = vec![
        (Spin::Clockwise, on.into()),
        (Spin::Anticlockwise, back.into()),
        (Spin::EitherWay, Question::EitherWay.into()),
    ];
    let choose = answers.on(|answers, spin| answers.spin = spin);
    html! { <div class="spin">{ segments(Question::WhichWay, spins, answers.get().spin, &choose) }</div> }
}

fn effects(starter: Starter) -> Vec<(Effect, Phrase)> {
    let linked = |linking, name: Question| (Effect::Linked(linking), name.into());
    let patterned = |name| {
        let wiring = pattern::read(name).ok()?;
        let name = rules::pattern_name(&wiring)?;
        Some((Effect::Pattern(wiring), name))
    };
    let mut effects = match starter {
        Starter::Grid => {
            ["plus", "cross", "king", ROW_COLUMN].into_iter().filter_map(patterned).collect()
        }
        Starter::Turning | Starter::Dials => vec![
            linked(Linking::Alone, Question::Alone),
            linked(Linking::Neighbours, Question::Neighbours),
            linked(Linking::AllRound, Question::AllRound),
            linked(Linking::Next, Question::Next),
        ],
        Starter::Ring => vec![
            linked(Linking::AllRound, Question::Neighbours),
            linked(Linking::OnlyNeighbours, Question::OnlyNeighbours),
        ],
        Starter::Levers => Vec::new(),
    };
    effects.push((Effect::ToBeTried, Question::ToBeTried.into()));
    if matches!(starter, Starter::Turning | Starter::Dials) {
        effects.push((Effect::Levers, Question::ByLevers.into()));
    }
    effects
}

fn effect_choice(answers: &Local<Answers>, effect: Effect, name: Phrase) -> Html {
    let given = answers.get();
    let rows = if given.starter == Starter::Grid { PICTURED } else { 1 };
    let example = Answers { rows, columns: PICTURED, effect: effect.clone(), ..given }
        .document(Ending::Lowest);
    let lights = &example.lights;
    // Only the first of a row shows that its ends meet.
    let is_all_round = effect == Effect::Linked(Linking::AllRound);
    let pressed =
        if is_all_round || given.starter == Starter::Ring { 0 } else { lights.switches() / 2 };
    let mut values: Vec<u8> =
        lights.effect(pressed).iter().map(|&amount| (amount != 0).into()).collect();
    values[pressed] += 2;
    let picture = match effect {
        Effect::ToBeTried => {
            html! { <span class="thumbnail symbol" aria-hidden="true" data-badge="?" /> }
        }
        Effect::Levers => html! { <span class="thumbnail">{ looks::lever().picture() }</span> },
        _ => thumbnail(lights, &looks::choose(&example), Shown::Reach, &values, None),
    };
    let is_chosen = answers.borrow().effect == effect;
    let onclick = answers.on(move |answers, _| answers.effect = effect.clone());
    html! { <button type="button" aria-pressed={is_chosen.to_string()} {onclick}>{ picture }{ heading(name) }</button> }
}

fn endings(answers: &Answers) -> Vec<(Ending, Question)> {
    let mut endings = match answers.starter {
        Starter::Turning if answers.states.is_multiple_of(2) => vec![
            (Ending::Same, Question::Same),
            (Ending::Lowest, Question::AllUp),
            (Ending::Opposite, Question::AllDown),
        ],
        Starter::Turning => vec![(Ending::Same, Question::Same), (Ending::Lowest, Question::AllUp)],
        Starter::Dials => {
            vec![
                (Ending::Lowest, Question::AllAt { number: answers.first_number }),
                (Ending::Same, Question::Same),
            ]
        }
        Starter::Grid if answers.states > 2 => vec![
            (Ending::Lowest, Question::AllFirst),
            (Ending::Highest, Question::AllLast),
            (Ending::Same, Question::Same),
        ],
        Starter::Grid | Starter::Levers | Starter::Ring => {
            vec![(Ending::Highest, Question::AllLit), (Ending::Lowest, Question::AllDark)]
        }
    };
    endings.push((Ending::Own, Question::Own));
    endings
}

fn ending_choice(
    answers: &Local<Answers>,
    ending: Ending,
    name: Question,
    start: &Callback<BoardDocument>,
) -> Html {
    let given = answers.get();
    let columns = if given.starter == Starter::Ring { PICTURED } else { 3 };
    let example = Answers { rows: given.rows.min(3), columns, ..given }.document(ending);
    let picture = match ending {
        Ending::Own => sample_thumbnail(&example),
        _ => thumbnail(
            &example.lights,
            &looks::choose(&example),
            Shown::States,
            &example.lights.goal_board(1),
            None,
        ),
    };
    let answers = answers.clone();
    let onclick = start.reform(move |_| answers.get().document(ending));
    html! { <button type="button" {onclick}>{ picture }{ say(name) }</button> }
}
