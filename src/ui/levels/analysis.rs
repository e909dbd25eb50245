//! What was found out about a set of rules.

use std::fmt::Write;

use yew::prelude::*;

use super::summary::OutcomeProps;
use crate::api::levels::{Hardest, Natural};
use crate::api::survey;
use crate::editor::board::BoardDocument;
use crate::editor::levels::boards;
use crate::editor::workspace::Action;
use crate::puzzles::counts::Counts;
use crate::ui::lights::thumbnail::{Shown, thumbnail};
use crate::ui::long_table::json_export;
use crate::ui::looks;
use crate::ui::widgets::{Local, button, disclosure, say, use_local};
use crate::words::designing::LevelsText;
use crate::words::levels::Analysed;

const DRAWN_PATTERNS: usize = 16;
/// The chart's height, in the units in which each bar is 1 apart.
const CHART_HEIGHT: f64 = 1000.0;
/// So that a bar of a few positions among millions is still seen.
const LOWEST_BAR: f64 = 6.0;

#[component]
pub fn Findings(props: &OutcomeProps) -> Html {
    let shows_numbers = use_local((), || false);
    let Some(analysis) = props.outcome.analysis() else { return Html::default() };
    let Some(found) = &analysis.hardest else { return Html::default() };
    let board = boards::drawn(&props.rules, &found.board);
    html! { <>
        { hardest(props, found, &board) }
        if let Some(counts) = &analysis.counts { { chart(counts, &shows_numbers) } }
        if let Some(patterns) = &analysis.quiet { { quiet(patterns, &board) } }
        <div class="row wide">{ json_export("analysis", &props.outcome) }</div>
    </> }
}

fn hardest(props: &OutcomeProps, hardest: &Hardest, board: &BoardDocument) -> Html {
    let rules = props.rules.clone();
    let grid = hardest.board.clone();
    let open =
        props.session.send.reform(move |()| Action::Follow(boards::link_of(&rules, &grid).into()));
    let label = Some(LevelsText::HardestPosition.into());
    html! {
        <section class="card stack" data-testid="hardest">
            <h3>{ say(LevelsText::HardestPosition) }</h3>
            <div class="preview">
                { thumbnail(&board.lights, &looks::choose(board), Shown::States, &hardest.board.board.cells, label) }
                <div class="stack"><p>{ say(survey::hardest(hardest)) }</p><div class="row">{ button(LevelsText::OpenIt, open) }</div></div>
            </div>
        </section>
    }
}

fn quiet(patterns: &[Counts], board: &BoardDocument) -> Html {
    let names = looks::choose(board);
    let drawn = |(number, pattern): (usize, &Counts)| {
        let label = Some(LevelsText::QuietPattern { number }.into());
        thumbnail(&board.lights, &names, Shown::Presses, &pattern.saturated(), label)
    };
    let count = patterns.len().saturating_sub(DRAWN_PATTERNS);
    html! {
        <section class="card stack wide" data-testid="quiet">
            <h3>{ say(LevelsText::QuietPatterns) }</h3>
            <p>{ say(survey::quiet(patterns.len())) }</p>
            <div class="patterns">{ for (1..=DRAWN_PATTERNS).zip(patterns).map(drawn) }</div>
            if count > 0 { <p>{ say(Analysed::MoreQuiet { count }) }</p> }
        </section>
    }
}

fn chart(counts: &[Natural], shows_numbers: &Local<bool>) -> Html {
    let bars = survey::bars(counts);
    let most = counts.len() - 1;
    let commonest =
        (0..=most).max_by(|&one, &other| bars[one].total_cmp(&bars[other])).unwrap_or(0);
    let mut path = String::new();
    for (presses, bar) in bars.iter().enumerate() {
        let height = (bar * CHART_HEIGHT).max(LOWEST_BAR) as u32;
        let _ = write!(path, "M{presses}.1 {CHART_HEIGHT}v-{height}h.8v{height}z");
    }
    let tick = |presses: usize| {
        let style = format!("left:{}%", (presses as f64 + 0.5) * 100.0 / counts.len() as f64);
        html! { <span {style}>{ presses }</span> }
    };
    let row = |(presses, count): (usize, &Natural)| {
        html! { <tr><th scope="row">{ presses }</th><td>{ say(survey::number(count)) }</td></tr> }
    };
    let numbers = || {
        html! {
            <table class="tally">
                <thead><tr><th scope="col">{ say(LevelsText::Fewest) }</th><th scope="col">{ say(LevelsText::Positions) }</th></tr></thead>
                <tbody>{ for counts.iter().enumerate().map(row) }</tbody>
            </table>
        }
    };
    html! {
        <section class="card stack" data-testid="counts">
            <h3>{ say(Analysed::Counts) }</h3>
            <svg class="chart" viewBox={format!("0 0 {} {CHART_HEIGHT}", counts.len())} preserveAspectRatio="none"
                role="img" aria-label={say(LevelsText::Chart { most, commonest })}><path d={path} /></svg>
            <div class="ticks" aria-hidden="true">{ for [0, commonest, most].map(tick) }</div>
            { disclosure(LevelsText::Numbers.into(), None, shows_numbers, &numbers) }
        </section>
    }
}
