//! One cell of a board. It is a component so that a click redraws only the cells that change.

use yew::prelude::*;

use super::labels;
use crate::editor::board::scene::{Mark, Scene};
use crate::explain::names::Names;
use crate::explain::own_words::Named;
use crate::games::dialect::Layout;
use crate::puzzles::lights::HOLE;
use crate::ui::looks::geometry::{Geometry, Outline, Place};
use crate::ui::looks::{self, Sign};
use crate::ui::widgets::{heading, icon, say};
use crate::words::entering::{Setup, TrialText};
use crate::words::page::{BoardText, Label};
use crate::words::picture::PictureText;

/// All that a cell's looks depend on.
#[derive(Clone, Properties, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each can go with any other")]
pub struct Face {
    /// In hundredths of the board.
    place: Place,
    state: u8,
    names: Names,
    goal: Option<u8>,
    presses: u64,
    mark: Option<Mark>,
    /// The cell's weight in the proof that there is no solution.
    weight: Option<u64>,
    /// By how much the switch that is being wired or tried moves it.
    wired: Option<i32>,
    /// Whether the switch under the pointer moves it.
    is_reached: bool,
    is_locked: bool,
    is_ignored: bool,
    is_untried: bool,
    /// Whether a change of this cell alone would make the board solvable.
    is_fix: bool,
    /// Whether it was not clear in its picture.
    is_doubtful: bool,
    /// Whether the person's own picture shows its state.
    is_pictured: bool,
    is_spotlit: bool,
    is_crowded: bool,
    is_tab_stop: bool,
}

impl Face {
    /// `wired` and `is_reached` are as the fields say.
    pub fn new(
        scene: &Scene,
        names: &Names,
        geometry: &Geometry,
        place: &Place,
        wired: Option<i32>,
        is_reached: bool,
        is_tab_stop: bool,
    ) -> Self {
        let lights = &scene.lights;
        let cell = place.cell;
        Self {
            place: Place {
                x: 100.0 * place.x / geometry.width,
                y: 100.0 * place.y / geometry.height,
                ..*place
            },
            state: lights.board.cells[cell],
            names: names.for_cell(lights, cell),
            goal: lights.goal_of(cell),
            presses: if lights.is_tied() { scene.presses(cell) } else { 0 },
            mark: if lights.is_tied() { scene.mark(cell) } else { None },
            weight: scene.weight(cell),
            wired,
            is_reached,
            is_locked: lights.is_tied() && lights.is_locked(cell),
            is_ignored: lights.is_ignored(cell),
            is_untried: lights.is_tied() && scene.unknown.contains(&cell),
            is_fix: scene.fixes.iter().any(|&(fix, _)| fix as usize == cell),
            is_doubtful: false,
            is_pictured: false,
            is_spotlit: scene.spotlight.contains(&cell),
            is_crowded: geometry.is_crowded(),
            is_tab_stop,
        }
    }

    /// The same, for a cell that is as it was read from a picture.
    #[must_use]
    pub fn pictured(self, is_shown: bool, is_doubtful: bool) -> Self {
        Self { is_pictured: is_shown, is_doubtful, ..self }
    }

    /// What is written on the cell comes in the same order in its name, for voice control.
    fn label(&self) -> String {
        let mut details = vec![labels::cell(&self.names, self.place.cell, self.state)];
        details.extend(self.mark.map(|mark| labels::spoken(&self.names, self.place.cell, mark)));
        details.extend(self.is_locked.then(|| Setup::Stuck.into()));
        details.extend(self.is_ignored.then(|| Setup::DoesNotMatter.into()));
        details.extend(self.is_untried.then(|| TrialText::NotTried.into()));
        if let Some(weight) = self.weight {
            details.push(BoardText::InProof { weight }.into());
        }
        details.extend(self.is_doubtful.then(|| PictureText::NotSure.into()));
        if self.is_fix {
            details.push(BoardText::MaybeMiscopied.into());
        }
        if let Some(amount) = self.wired {
            details.push(BoardText::FromThisSwitch { amount: format!("{amount:+}") }.into());
        }
        heading(Label::Details { details })
    }

    fn hue(&self) -> Option<u32> {
        if self.state == HOLE {
            None
        } else {
            looks::for_names(&self.names).hue(self.state, &self.names)
        }
    }

    /// The number that its game calls it by.
    fn number(&self) -> Option<usize> {
        matches!(self.names.dialect.layout, Layout::Numbered(_) | Layout::Levers)
            .then_some(self.place.cell + 1)
    }

    /// The word on it, if it is set apart.
    fn exception(&self) -> Option<String> {
        let words = [(self.is_locked, Setup::Stuck), (self.is_ignored, Setup::Any)];
        let details: Vec<_> =
            words.into_iter().filter(|(is_so, _)| *is_so).map(|(_, word)| word.into()).collect();
        (!details.is_empty()).then(|| say(Label::Details { details }))
    }

    fn class(&self, is_drawn: bool, has_face: bool, has_count: bool) -> String {
        let mut class = match self.place.outline {
            Outline::Square => "cell",
            Outline::Round => "cell round",
            Outline::Hexagon => "cell hexagon",
            Outline::FlatHexagon => "cell hexagon flat",
            Outline::PentagonUp => "cell pentagon",
            Outline::PentagonDown => "cell pentagon flipped",
        }
        .to_owned();
        let flags = [
            (self.state == HOLE, " hole"),
            (self.hue().is_some() && !is_drawn, " lit"),
            (is_drawn, " drawn"),
            (self.is_untried, " untried"),
            (self.wired.is_some(), " wired"),
            (self.is_reached, " reached"),
            (self.weight.is_some(), " witness"),
            (self.is_spotlit, " spotlight"),
            (self.is_pictured, " pictured"),
            (has_face, " faced"),
            (has_count, " counted"),
        ];
        for (is_set, name) in flags {
            if is_set {
                class += name;
            }
        }
        class
    }

    fn style(&self) -> String {
        let hue = self.hue().unwrap_or(0);
        format!("left:{}%;top:{}%;--hue:{hue}", self.place.x, self.place.y)
    }
}

#[component]
pub fn Cell(face: &Face) -> Html {
    let &Face { place, state, ref names, .. } = face;
    let states = names.states;
    let drawing = looks::for_names(names);
    let figure = if state == HOLE { None } else { drawing.figure(state, face.goal, names) };
    let is_drawn = figure.is_some();
    let content = match figure {
        _ if state == HOLE => None,
        Some(figure) => Some(figure.picture()),
        None => drawing.sign(state, names).map(draw_sign),
    };
    let written = face.mark.and_then(|mark| labels::written(names, mark));
    // Making and dropping hundreds of marks is slow, so on a crowded board they only hide.
    let has_dot = face.is_crowded && states == 2 && written.is_none();
    html! {
        <button type="button" class={face.class(is_drawn, content.is_some(), written.is_some())} style={face.style()}
            aria-label={face.label()} tabindex={if face.is_tab_stop { "0" } else { "-1" }}
            data-cell={place.cell.to_string()} data-presses={face.presses.to_string()}
            data-state={if state == HOLE { "_".to_owned() } else { state.to_string() }}>
            <span class="lamp">{ content }</span>
            if has_dot {
                <span class={if face.mark.is_some() { "dot shown" } else { "dot" }} />
            } else if face.mark.is_some() {
                <span class="mark" data-badge={written} />
            }
            if let Some(amount) = face.wired { <span class="tag" data-badge={if states == 2 { "✓".to_owned() } else { format!("{amount:+}") }} /> }
            if let Some(number) = face.number() { <span class="number" data-badge={number.to_string()} /> }
            if let Some(name) = names.given(Named::States, state.into()) { <span class="own-name" data-badge={say(name)} /> }
            if let Some(word) = face.exception() { <span class="tag word" data-badge={word} /> }
            if let Some(weight) = face.weight.filter(|&weight| states > 2 || weight > 1) { <span class="tag weight" data-badge={say(BoardText::Weight { weight })} /> }
            if face.is_fix { <span class="fix" data-badge="!" /> }
            if face.is_doubtful { <span class="doubt" data-badge="?" /> }
        </button>
    }
}

/// What is written or drawn on a lamp.
pub fn draw_sign(sign: Sign) -> Html {
    match sign {
        Sign::Text(text) => html! { { text } },
        Sign::Picture { icon: picture, degrees } => {
            html! { <span class="sign" style={format!("rotate:{degrees}deg")}>{ icon(picture) }</span> }
        }
    }
}
