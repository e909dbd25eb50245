//! Switches that are not cells, as a row of buttons.

use yew::prelude::*;

use super::labels;
use crate::editor::board::document::Tool;
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::explain::names::Names;
use crate::explain::own_words::Named;
use crate::ui::browser::dom::number_of;
use crate::ui::looks;
use crate::ui::widgets::{heading, say};
use crate::words::entering::{Setup, TrialText};
use crate::words::page::{BoardText, Label};

/// So many shrink to stay in one line on a phone.
const ONE_LINE: usize = 8;

/// The row, if the board has such switches or is being wired.
pub fn row(scene: &Scene, names: &Names, touch: &Callback<Touch>) -> Html {
    if scene.lights.is_tied() && !matches!(scene.tool, Tool::Wiring(_)) {
        return Html::default();
    }
    let switch = |switch: usize| {
        let mark = scene.mark(switch);
        let label = names.switch_label(switch);
        let is_locked = scene.lights.is_locked(switch);
        let is_untried = scene.unknown.contains(&switch);
        let mut details = vec![names.separate_switch(switch)];
        details.extend(mark.map(|mark| labels::spoken(names, switch, mark)));
        details.extend(is_locked.then(|| Setup::Stuck.into()));
        details.extend(is_untried.then(|| TrialText::NotTried.into()));
        let figure = if names.has_levers() {
            Some(looks::lever())
        } else {
            looks::for_names(names).switch_figure(&scene.lights, switch)
        };
        let class = classes!(
            "switch",
            figure.is_some().then_some("drawn"),
            is_untried.then_some("untried")
        );
        let is_chosen = match scene.tool {
            Tool::Wiring(chosen) => Some((chosen == switch).to_string()),
            _ => scene.trial.as_ref().map(|trial| (trial.switch == switch).to_string()),
        };
        html! {
            <button type="button" {class} aria-label={heading(Label::Details { details })} aria-pressed={is_chosen}
                data-switch={switch.to_string()} data-presses={scene.presses(switch).to_string()}>
                if let Some(figure) = figure {
                    { figure.picture() }<span class="number" data-badge={label} />
                } else {
                    { label }
                }
                if let Some(name) = names.given(Named::Controls, switch) { <span class="own-name" data-badge={say(name)} /> }
                if is_locked { <span class="tag word" data-badge={say(Setup::Stuck)} /> }
                if is_untried { <span class="tag" data-badge="?" /> }
                if let Some(mark) = mark { <span class="mark" data-badge={labels::written(names, mark)} /> }
            </button>
        }
    };
    let touch = touch.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(switch) = number_of(&event, "data-switch") {
            touch.emit(Touch::Switch(switch));
        }
    };
    let is_one_line = scene.lights.switches() <= ONE_LINE;
    let present = (0..scene.lights.switches()).filter(|&switch| scene.lights.has_switch(switch));
    html! {
        <div class={classes!("switches", is_one_line.then_some("few"))} role="group" aria-label={say(BoardText::Switches)} {onclick}>{ for present.map(switch) }</div>
    }
}
