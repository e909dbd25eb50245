//! Small drawings on a square of 24, made of filled and stroked paths.

use std::fmt::Write;

use yew::prelude::*;

/// A disc that leaves room for a mark at its rim.
pub const DISC: &str = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z";
/// That mark, which says where the goal is.
pub const AIM: &str = "M12 2.6L9.9 0h4.2z";

/// How a path is painted. The style sheet has the colours.
#[derive(Clone, Copy)]
pub enum Ink {
    Shade,
    Stone,
    Pale,
    Bright,
    Dark,
    /// A thin line, with no fill.
    Line,
    DarkLine,
    Aim,
}

/// Paths, each over those before it.
#[derive(Default)]
pub struct Figure(Vec<Html>);

impl Figure {
    /// With one more path.
    pub fn with(self, ink: Ink, path: impl Into<AttrValue>) -> Self {
        self.turned(0, ink, path)
    }

    /// With one more path, turned clockwise about the middle.
    pub fn turned(mut self, degrees: u32, ink: Ink, path: impl Into<AttrValue>) -> Self {
        let class = match ink {
            Ink::Shade => "shade",
            Ink::Stone => "stone",
            Ink::Pale => "pale",
            Ink::Bright => "bright",
            Ink::Dark => "dark",
            Ink::Line => "line",
            Ink::DarkLine => "dark line",
            Ink::Aim => "aim",
        };
        let path: AttrValue = path.into();
        self.0.push(
            html! { <path {class} d={path} transform={format!("rotate({degrees} 12 12)")} /> },
        );
        self
    }

    /// With the mark for a goal that is so many degrees round, if there is one.
    pub fn aimed(self, degrees: Option<u32>) -> Self {
        match degrees {
            Some(degrees) => self.turned(degrees, Ink::Aim, AIM),
            None => self,
        }
    }

    /// With a number in its middle.
    pub fn numbered(mut self, number: u32) -> Self {
        self.0.push(html! { <text x="12" y="14.5">{ number }</text> });
        self
    }

    /// The figure as an SVG group, to go inside a picture.
    pub fn group(self, transform: Option<&'static str>) -> Html {
        html! { <g class="figure" {transform}>{ for self.0 }</g> }
    }

    /// The figure as a picture of its own, which screen readers pass over.
    pub fn picture(self) -> Html {
        html! { <svg class="drawing" viewBox="0 0 24 24" aria-hidden="true">{ self.group(None) }</svg> }
    }
}

/// How far round a state is.
pub fn degrees(state: u8, states: u8) -> u32 {
    360 * u32::from(state) / u32::from(states)
}

/// The point at a distance from the origin, so many degrees clockwise from up.
pub fn polar(radius: f64, degrees: f64) -> (f64, f64) {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    (radius * sine, -radius * cosine)
}

/// The path of a circle.
pub fn circle((x, y): (f64, f64), radius: f64) -> String {
    let half = |across: f64| format!("a{radius} {radius} 0 1 0 {across} 0");
    format!("M{} {y}{}{}z", x - radius, half(2.0 * radius), half(-2.0 * radius))
}

/// The path of so many strokes round the middle, the first at `start` degrees.
pub fn spokes(count: u8, start: u32, inner: f64, outer: f64) -> String {
    let mut path = String::new();
    for spoke in 0..count {
        for (command, radius) in [('M', inner), ('L', outer)] {
            let (x, y) = polar(radius, (start + degrees(spoke, count)).into());
            let _ = write!(path, "{command}{} {}", 12.0 + x, 12.0 + y);
        }
    }
    path
}
