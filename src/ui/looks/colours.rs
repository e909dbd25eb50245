//! States that are colours. Each also has a letter, for those who cannot tell them apart.

use super::drawing::{Drawing, Sign};
use crate::explain::names::Names;
use crate::ui::widgets::say;
use crate::words::games::StateName;
use crate::words::page::Initial;

pub struct Colours;

fn colour(state: u8, names: &Names) -> Option<(u32, Initial)> {
    Some(match names.games_name(state)? {
        StateName::Red => (0, Initial::Red),
        StateName::Orange => (26, Initial::Orange),
        StateName::Yellow => (54, Initial::Yellow),
        StateName::Green => (125, Initial::Green),
        StateName::Blue => (208, Initial::Blue),
        StateName::Purple => (280, Initial::Purple),
        _ => return None,
    })
}

impl Drawing for Colours {
    fn hue(&self, state: u8, names: &Names) -> Option<u32> {
        colour(state, names).map(|(hue, _)| hue)
    }

    fn sign(&self, state: u8, names: &Names) -> Option<Sign> {
        colour(state, names).map(|(_, initial)| Sign::Text(say(initial)))
    }
}
