//! States that are pictures.

use super::drawing::{Drawing, Sign};
use crate::explain::names::Names;
use crate::ui::widgets::Icon;
use crate::words::games::StateName;

pub struct Emblems;

fn emblem(state: u8, names: &Names) -> Option<(u32, Icon)> {
    Some(match names.games_name(state)? {
        StateName::Sword => (12, Icon::Sword),
        StateName::Bow => (110, Icon::Bow),
        StateName::Staff => (208, Icon::Staff),
        _ => return None,
    })
}

impl Drawing for Emblems {
    fn hue(&self, state: u8, names: &Names) -> Option<u32> {
        emblem(state, names).map(|(hue, _)| hue)
    }

    fn sign(&self, state: u8, names: &Names) -> Option<Sign> {
        emblem(state, names).map(|(_, icon)| Sign::Picture { icon, degrees: 0 })
    }
}
