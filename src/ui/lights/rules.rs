//! The rules of a board, and the editor for games that are not listed.

use yew::prelude::*;

use super::scene::Tool;
use crate::editor::board::{Edit, MAX_PAGE_SIDE};
use crate::editor::geometry::needs_canvas;
use crate::format::rules::{PATTERNS, RULES, WRAPS, read_pattern, write_pattern};
use crate::puzzles::lights::{Goal, Lights, Offset, Wiring};
use crate::ui::app::Session;
use crate::ui::widgets::{button, checkbox, select, stepper};

const PATTERN_NAMES: [&str; 6] =
    ["Plus", "Cross (X)", "All around", "Knight's move", "Hexagons", "Row and column"];
const RULE_NAMES: [&str; RULES.len()] = [
    "Any cell",
    "Lit cells only",
    "Lit and unlit in turn",
    "Unlit and lit in turn",
    "Both ways, within the ends",
];

/// Its place in `PATTERN_NAMES`, if it has one.
fn pattern_index(wiring: &Wiring) -> Option<usize> {
    match wiring {
        Wiring::Stencil(stencil) => {
            PATTERNS.iter().position(|(name, _)| *name == write_pattern(stencil))
        }
        Wiring::RowColumn => Some(PATTERNS.len()),
        Wiring::Listed(_) => None,
    }
}

fn rule_index(lights: &Lights) -> usize {
    RULES.iter().position(|(_, rule)| *rule == lights.rule).unwrap_or(0)
}

pub fn goal_name(lights: &Lights, goal: &Goal) -> String {
    match (goal, lights.states) {
        (Goal::All(0), 2) => "All off".to_owned(),
        (Goal::All(_), 2) => "All on".to_owned(),
        (Goal::All(state), _) => format!("All {state}"),
        (Goal::Same, _) => "All the same".to_owned(),
        (Goal::Board(_), _) => "A picture".to_owned(),
    }
}

pub fn summary(lights: &Lights) -> String {
    let states =
        if lights.states > 2 { format!("{} states, ", lights.states) } else { String::new() };
    let pattern = pattern_index(&lights.wiring).map_or("own wiring", |at| PATTERN_NAMES[at]);
    let rule = match lights.rule.wants_lit() {
        Some(_) => format!("{}, ", RULE_NAMES[rule_index(lights)]),
        None => String::new(),
    };
    format!(
        "{} × {}, {rule}{states}{pattern}, goal: {}",
        lights.board.rows,
        lights.board.columns,
        goal_name(lights, &lights.goal)
    )
    .to_ascii_lowercase()
}

pub fn panel(session: &Session, lights: &Lights, set_tool: &Callback<Tool>) -> Html {
    let (rows, columns) = (lights.board.rows, lights.board.columns);
    let pattern = pattern_index(&lights.wiring);
    let patterns: Vec<&str> =
        PATTERN_NAMES.into_iter().chain(pattern.is_none().then_some("Your own")).collect();
    let set_pattern = session.edit(|at: usize| {
        Edit::Pattern(
            PATTERNS
                .get(at)
                .and_then(|(name, _)| read_pattern(name).ok())
                .unwrap_or(Wiring::RowColumn),
        )
    });

    let mut goals: Vec<Goal> = (0..lights.states).map(Goal::All).chain([Goal::Same]).collect();
    goals.extend(matches!(lights.goal, Goal::Board(_)).then(|| lights.goal.clone()));
    let goal_names: Vec<String> = goals.iter().map(|goal| goal_name(lights, goal)).collect();
    let goal = goals.iter().position(|goal| *goal == lights.goal).unwrap_or(0);
    let wrap = WRAPS.iter().position(|(_, wrap)| *wrap == lights.wrap).unwrap_or(0);
    // The board is where these tools work, and on a phone it is out of sight from here.
    let tool = |label: &str, tool: Tool| {
        button(
            label,
            set_tool.reform(move |()| {
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
                tool
            }),
        )
    };
    html! { <>
        <div class="fields">
            { stepper("Rows", rows, 1..=MAX_PAGE_SIDE, &session.edit(move |rows| Edit::Resize(rows, columns))) }
            { stepper("Columns", columns, 1..=MAX_PAGE_SIDE, &session.edit(move |columns| Edit::Resize(rows, columns))) }
            { stepper("States", lights.states.into(), 2..=255, &session.edit(|states: usize| Edit::States(states as u8))) }
            { select("Goal", &goal_names.iter().map(String::as_str).collect::<Vec<_>>(), goal, session.edit(move |at: usize| Edit::Goal(goals[at].clone()))) }
            { select("A press moves", &patterns, pattern.unwrap_or(PATTERN_NAMES.len()), set_pattern) }
            { select("You may press", &RULE_NAMES, rule_index(lights), session.edit(|at: usize| Edit::Rule(RULES[at].1))) }
            if !matches!(lights.wiring, Wiring::Listed(_)) {
                { select("Edges that meet", &["None", "Left and right", "Top and bottom", "Both"], wrap, session.edit(|at: usize| Edit::Wrap(WRAPS[at].1))) }
            }
            if let Wiring::Stencil(offsets) = &lights.wiring { { stencil(session, offsets) } }
        </div>
        <div class="row">
            { tool("Mark holes", Tool::Holes) }
            { tool("Paint the goal", Tool::Goal) }
            if !needs_canvas(lights) { { tool("Wire switches", Tool::Wiring(0)) } }
        </div>
        { checkbox("Any answer will do (quicker on huge boards)", lights.any, &session.edit(Edit::Any)) }
    </> }
}

fn stencil(session: &Session, offsets: &[Offset]) -> Html {
    let square = |at: isize| {
        let (down, right) = (at / 5 - 2, at % 5 - 2);
        let mut toggled: Vec<Offset> = offsets
            .iter()
            .copied()
            .filter(|offset| (offset.down, offset.right) != (down, right))
            .collect();
        let is_set = toggled.len() < offsets.len();
        if !is_set {
            toggled.insert(
                toggled.partition_point(|offset| (offset.down, offset.right) < (down, right)),
                Offset { down, right, amount: 1 },
            );
        }
        html! {
            <button type="button" aria-pressed={is_set.to_string()} aria-label={format!("{down} down, {right} right")}
                onclick={session.edit(move |_| Edit::Pattern(Wiring::Stencil(toggled.clone())))}>{ if at == 12 { "•" } else { "" } }</button>
        }
    };
    html! {
        <div class="field">
            <span id="stencil">{ "Or draw what it moves" }</span>
            <div class="stencil" role="group" aria-labelledby="stencil">{ for (0..25).map(square) }</div>
        </div>
    }
}
