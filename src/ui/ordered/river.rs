//! Knights and pages at the river.

use yew::prelude::*;

use super::drawing::{Drawing, PictureProps};
use crate::limits::{PAIRS, SEATS};
use crate::ordered::river::words::RiverText;
use crate::ordered::river::{Banks, People, River, RiverEdit};
use crate::ui::widgets::stepper::Counter;
use crate::ui::widgets::{Icon, button, icon, line_drawing, primary_button, say, use_local};
use crate::words::phrase::Phrase;

const KNIGHT: &str = "M6 21V11a6 6 0 0 1 12 0v10l-6-2zM6 12h12M12 12v7M12 5c0-3 3-4 6-3";
const PAGE: &str =
    "M7 11v2a5 5 0 0 0 10 0v-2M4 11h16c-1-4-4-5-8-5s-7 1-8 5zM14 6l5-4M7 22c1-3 9-3 10 0";

impl Drawing for River {
    type Picture = RiverPicture;

    fn advice(&self, is_playing: bool) -> Vec<Phrase> {
        let how = is_playing.then_some(RiverText::HowToPlay);
        how.into_iter().chain([RiverText::About]).map(Phrase::from).collect()
    }

    fn settings(&self, edit: &Callback<RiverEdit>) -> Html {
        let pairs = Counter(RiverText::Pairs, RiverText::FewerPairs, RiverText::MorePairs);
        let seats = Counter(RiverText::Seats, RiverText::FewerSeats, RiverText::MoreSeats);
        html! { <>
            <div class="fields">
                { pairs.stepper(self.pairs as usize, PAIRS, &edit.reform(RiverEdit::Pairs)) }
                { seats.stepper(self.boat as usize, SEATS, &edit.reform(RiverEdit::Seats)) }
            </div>
            if self.start != Banks::default() {
                <div class="row">{ button(RiverText::NobodyAcross, edit.reform(|()| RiverEdit::NobodyAcross)) }</div>
            }
        </> }
    }
}

#[component]
pub fn RiverPicture(props: &PictureProps<River>) -> Html {
    let PictureProps { position: river, next, is_playing, make, .. } = props;
    let aboard = use_local((*river, *is_playing), People::default);
    let Banks { across, boat_across } = river.start;
    let bank = |name: RiverText, here: People, has_the_boat: bool| {
        let bank = Bank {
            here,
            next: next.unwrap_or_default(),
            aboard: aboard.get(),
            tap: (*is_playing && has_the_boat)
                .then(|| aboard.on(|crew, person| *crew = crew.toggled(person))),
        };
        html! { <div class="bank" role="group" aria-label={say(name)}>{ for (0..river.pairs).flat_map(|pair| bank.places(pair)) }</div> }
    };
    let boat = if boat_across { RiverText::BoatFar } else { RiverText::BoatNear };
    let crew = aboard.clone();
    html! { <>
        <div class="river" style={format!("--abreast:{}", abreast(river.pairs))}>
            { bank(RiverText::NearBank, across.toggled(river.everyone()), !boat_across) }
            <div class="water">
                <span class={classes!("boat", boat_across.then_some("across"))} role="img" aria-label={say(boat)}>
                    if next.is_some() { { icon(Icon::Arrow) } }
                </span>
            </div>
            { bank(RiverText::FarBank, across, boat_across) }
        </div>
        if *is_playing { <div class="row centred">{ primary_button(RiverText::Cross, make.reform(move |()| crew.get())) }</div> }
    </> }
}

/// The pairs that stand in one row, so that all of them are in sight at once.
fn abreast(pairs: u32) -> u32 {
    match pairs {
        ..=6 => 1,
        7..=24 => 2,
        _ => 3,
    }
}

struct Bank {
    here: People,
    /// Those who cross next in the answer.
    next: People,
    /// Those whom the player has chosen for the boat.
    aboard: People,
    /// Chooses a person, or lets them go, if people on this bank can be chosen.
    tap: Option<Callback<People>>,
}

impl Bank {
    /// The places of a knight and his page. Each is empty while he is on the other bank.
    fn places(&self, index: u32) -> [Html; 2] {
        let pair = index + 1;
        [
            self.place(People { knights: 1 << index, pages: 0 }, RiverText::Knight { pair }, pair),
            self.place(People { knights: 0, pages: 1 << index }, RiverText::Page { pair }, pair),
        ]
    }

    fn place(&self, person: People, name: RiverText, pair: u32) -> Html {
        if !self.here.contains(person) {
            return html! { <span /> };
        }
        let (is_page, is_next) = (person.pages != 0, self.next.contains(person));
        let class = classes!("person", is_page.then_some("young"), is_next.then_some("next"));
        let label =
            say(if is_next { RiverText::CrossesNext { person: name.into() } } else { name });
        let figure = html! { <>{ line_drawing(if is_page { PAGE } else { KNIGHT }) }<span data-badge={pair.to_string()} /></> };
        match &self.tap {
            Some(tap) => html! {
                <button type="button" {class} aria-label={label} aria-pressed={self.aboard.contains(person).to_string()}
                    onclick={tap.reform(move |_| person)}>{ figure }</button>
            },
            None => html! { <span {class} role="img" aria-label={label}>{ figure }</span> },
        }
    }
}
