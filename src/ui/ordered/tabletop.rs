//! Pieces at their places. Arrows show the next move, and the pieces glide after the last.

use yew::prelude::*;

use crate::vision::corners::Point;

/// An arrow between neighbours is this long, in widths of a piece. A longer way adds to it.
const ARROW: f64 = 0.36;
const ARROWHEAD: f64 = 0.15;

/// A piece goes from one place to another.
pub type Way = (usize, usize);

/// The ways of a cycle, in which each piece goes to the place of the next.
pub fn ways_round(cycle: &[usize]) -> Vec<Way> {
    cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)).collect()
}

/// The places of a grid, in reading order.
pub fn grid(places: usize, columns: usize) -> Vec<Point> {
    (0..places).map(|at| Point::new((at % columns) as f64, (at / columns) as f64)).collect()
}

/// What is at one place.
pub struct Token {
    pub place: usize,
    /// What is written on it.
    pub text: String,
    /// What a screen reader says.
    pub label: String,
    /// Its colour, and its marks.
    pub class: Classes,
    /// Whether it has been picked up.
    pub is_held: bool,
}

pub struct Tabletop<'a> {
    pub label: String,
    /// The top left of each place, in widths of a piece.
    pub places: &'a [Point],
    /// SVG that lies under the pieces, in the same units.
    pub underlay: Html,
    pub arrows: Vec<Way>,
    pub glides: Vec<Way>,
    /// Differs from one position to the next, which starts the glides anew.
    pub position: String,
    /// Without it, the places are only shown.
    pub tap: Option<Callback<usize>>,
}

impl Tabletop<'_> {
    pub fn draw(&self, class: &'static str, tokens: impl Iterator<Item = Token>) -> Html {
        let far =
            |along: fn(&Point) -> f64| self.places.iter().map(along).fold(0.0, f64::max) + 1.0;
        let (across, down) = (far(|place| place.x), far(|place| place.y));
        let view = format!("0 0 {across} {down}");
        let arrows: String = self.arrows.iter().map(|&way| self.arrow(way)).collect();
        html! {
            <div class={classes!("tabletop", class)} style={format!("--across:{across};--down:{down}")} role="group" aria-label={self.label.clone()}>
                <svg viewBox={view.clone()} aria-hidden="true">{ self.underlay.clone() }</svg>
                <>{ for tokens.map(|token| self.token(token, across, down)) }</>
                <svg class="arrows" viewBox={view} aria-hidden="true">
                    if !arrows.is_empty() { <path d={arrows.clone()} /><path d={arrows} /> }
                </svg>
            </div>
        }
    }

    fn token(&self, token: Token, across: f64, down: f64) -> Html {
        let Token { place, text, label, class, is_held } = token;
        let here = self.places[place];
        let style = format!("left:{}%;top:{}%", 100.0 * here.x / across, 100.0 * here.y / down);
        let glide = self.glides.iter().find(|&&(_, to)| to == place).map(|&(from, _)| {
            let Point { x, y } = (self.places[from] - here) * 100.0;
            format!("--from:{x}% {y}%")
        });
        let key = if glide.is_some() { &self.position } else { "" };
        let size = format!("--letters:{}", text.chars().count());
        let face = html! {
            <><span {key} class={classes!("glider", glide.is_some().then_some("gliding"))} style={glide.clone()}>
                <span class={classes!("token", class)} style={size} data-text={text} />
            </span></>
        };
        match &self.tap {
            Some(tap) => html! {
                <button type="button" class="spot" {style} data-place={place.to_string()} aria-label={label}
                    aria-pressed={is_held.then_some("true")} onclick={tap.reform(move |_| place)}>{ face }</button>
            },
            None => {
                html! { <span class="spot" {style} role="img" aria-label={label}>{ face }</span> }
            }
        }
    }

    /// The SVG path of an arrow, which keeps clear of the middles of both places.
    fn arrow(&self, (from, to): Way) -> String {
        let way = self.places[to] - self.places[from];
        let along = way * (1.0 / way.length().max(f64::EPSILON));
        let half = along * ARROW.midpoint((way.length() - 1.0).max(0.0));
        let middle = self.places[from] + way * 0.5 + Point::new(0.5, 0.5);
        let (tail, tip) = (middle - half, middle + half);
        let barb = |side: f64| tip - (along + Point::new(along.y, -along.x) * side) * ARROWHEAD;
        let at = |Point { x, y }: Point| format!("{x:.3} {y:.3}");
        format!("M{}L{}M{}L{1}L{}", at(tail), at(tip), at(barb(0.8)), at(barb(-0.8)))
    }
}
