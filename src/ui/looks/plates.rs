//! A lock, as its player sees it: the pins stay in the middle, and each plate slides under its pin.

use yew::prelude::*;

use super::drawing::Drawing;
use crate::editor::board::document::Tool;
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::explain::names::Names;
use crate::games::dialect::Side;
use crate::puzzles::lights::{Direction, Lights, Press};
use crate::ui::browser::dom;
use crate::ui::widgets::{Icon, heading, icon, say};
use crate::words::page::{Amount, BoardText, Label, PlatesText};
use crate::words::phrase::Phrase;

/// More plates, or more holes, would not fit a phone.
const MOST: usize = 12;

pub struct Plates;

impl Drawing for Plates {
    fn fits(&self, lights: &Lights) -> bool {
        let board = &lights.board;
        let are_alike = lights.cycles.is_empty() && board.holes() == 0;
        board.columns <= MOST && are_alike && usize::from(lights.states) <= MOST
    }

    /// The other tools work on cells. The style sheet stacks the plates from the bottom.
    fn picture(&self, scene: &Scene, names: &Names, touch: &Callback<Touch>) -> Option<Html> {
        let plate = |cell| Plate { scene, names, touch, cell }.draw();
        let plates = (0..scene.lights.board.columns).map(plate);
        matches!(scene.tool, Tool::Cells | Tool::Press | Tool::Pick | Tool::Trial(_) | Tool::Report).then(|| {
            html! { <div class="plates" role="group" aria-label={say(Amount::Plates)}>{ for plates }</div> }
        })
    }

    fn has_both_directions(&self) -> bool {
        true
    }

    fn how_to_copy(&self) -> Phrase {
        PlatesText::TapHoles.into()
    }
}

struct Plate<'a> {
    scene: &'a Scene,
    names: &'a Names,
    touch: &'a Callback<Touch>,
    cell: usize,
}

/// The move that slides a plate to a side.
fn towards(side: Side, names: &Names) -> Direction {
    if names.side(Direction::Forward) == Some(side) {
        Direction::Forward
    } else {
        Direction::Backward
    }
}

impl Plate<'_> {
    fn state(&self) -> u8 {
        self.scene.lights.board.cells[self.cell]
    }

    fn next(&self) -> Option<Press> {
        self.scene.next.filter(|next| next.switch == self.cell)
    }

    /// What stands under its number: where a trial slid it, or that it is untried or stuck.
    fn note(&self) -> Option<&'static str> {
        let scene = self.scene;
        let slid = scene.trial.as_ref().map_or(0, |trial| trial.amount(self.cell));
        match self.names.side(Direction::from_amount(slid.into())) {
            Some(Side::Left) if slid != 0 => Some("←"),
            Some(Side::Right) if slid != 0 => Some("→"),
            _ if scene.lights.is_locked(self.cell) => Some("×"),
            _ => scene.unknown.contains(&self.cell).then_some("?"),
        }
    }

    fn draw(&self) -> Html {
        let room_on_the_left = self.names.states - 1 - self.state();
        html! {
            <div class="plate">
                <b aria-hidden="true" data-note={self.note()}>{ self.cell + 1 }</b>
                { self.room(Side::Left, room_on_the_left) }
                { self.track() }
                { self.room(Side::Right, self.state()) }
            </div>
        }
    }

    /// The room beside the plate, so many holes wide. It has the button that slides the plate there.
    fn room(&self, side: Side, holes: u8) -> Html {
        let cell = self.cell;
        let direction = towards(side, self.names);
        let press = Press { switch: cell, direction };
        let is_next = self.next() == Some(press);
        let is_playing = self.scene.tool == Tool::Press;
        let touch = if is_playing { Touch::Nudge { cell, direction } } else { Touch::Switch(cell) };
        let onclick = self.touch.reform(move |event: MouseEvent| {
            // The mark moves on, and would take the keyboard's focus with it.
            if !is_playing && event.detail() == 0 {
                focus(cell);
            }
            touch
        });
        let (class, arrow) = match side {
            Side::Left => ("room left", Icon::Previous),
            Side::Right => ("room", Icon::Next),
        };
        html! {
            <div {class} style={format!("flex-grow:{holes}")}>
                if holes > 0 && (is_next || is_playing) {
                    <button type="button" class={classes!("slide", is_next.then_some("next"))}
                        aria-label={heading(self.names.instruction(press))} {onclick}>
                        { icon(arrow) }
                    </button>
                }
            </div>
        }
    }

    fn track(&self) -> Html {
        let &Self { scene, names, cell, .. } = self;
        let state = self.state();
        let goal = scene.lights.goal_of(cell);
        let hole = |hole: u8| {
            let class = classes!(
                "notch",
                (Some(hole) == goal).then_some("goal"),
                (hole == state).then_some("pin")
            );
            html! { <span {class} data-notch={hole.to_string()}><span>{ names.number(hole) }</span></span> }
        };
        let last = names.number(names.states - 1);
        let mut details = vec![PlatesText::Position { hole: names.number(state), last }.into()];
        if let Some(next) = self.next() {
            details.push(BoardText::Next { step: names.instruction(next).into() }.into());
        }
        let onclick = self.touch.filter_reform(move |event: MouseEvent| {
            // After the first tap of two, another hole has slid under the finger.
            let hole = dom::number_of(&event, "data-notch").filter(|_| event.detail() < 2)?;
            Some(Touch::Notch { cell, state: hole as u8 })
        });
        let keyed = names.clone();
        let touch = self.touch.clone();
        html! {
            <div class="track" style={format!("flex-grow:{}", names.states)} role="slider" tabindex="0"
                aria-label={heading(names.cell(cell))} aria-valuemin={names.number(0).to_string()}
                aria-valuemax={last.to_string()} aria-valuenow={names.number(state).to_string()}
                aria-valuetext={say(Label::Details { details })} data-cell={cell.to_string()}
                data-state={state.to_string()} data-presses={scene.presses(cell).to_string()}
                onclick={move |event| _ = onclick.emit(event)} onkeydown={move |event| on_key(&event, cell, &keyed, &touch)}>
                { for (0..names.states).map(hole) }
            </div>
        }
    }
}

fn focus(plate: usize) {
    dom::focus(&format!("[data-cell=\"{plate}\"]"));
}

fn on_key(event: &KeyboardEvent, cell: usize, names: &Names, touch: &Callback<Touch>) {
    let slide = |side| touch.emit(Touch::Nudge { cell, direction: towards(side, names) });
    match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
        "ArrowLeft" => slide(Side::Left),
        "ArrowRight" => slide(Side::Right),
        "ArrowUp" => focus(cell + 1),
        "ArrowDown" => focus(cell.saturating_sub(1)),
        " " | "Enter" => touch.emit(Touch::Tap { cell, reversed: event.shift_key() }),
        key => match names.typed(key) {
            Some(state) => touch.emit(Touch::Set { cell, state }),
            None => return,
        },
    }
    event.prevent_default();
}
