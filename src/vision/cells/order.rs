//! Which group of cells is which state, by its colour: as the game has them, or else as most games do.

use super::patch::Patch;
use crate::vision::key::{Key, Shade};
use crate::vision::picture::{Lab, chroma};

/// A colour with less chroma is a grey.
const GREY: f32 = 18.0;
/// One with less lightness and chroma together is an unlit lamp, whatever its tint.
const DULL: f32 = 62.0;
/// A board that is all in one state is lit if it glows more than this.
const LIT: f32 = 55.0;
/// The hue, in degrees, at which purple ends and red begins.
const FIRST_HUE: f32 = -15.0;
/// A hue that is further than this from a game's, in degrees, is another colour.
const HUE_REACH: f32 = 40.0;
/// A smaller difference in lightness, chroma or hue decides nothing.
const SLIGHT: f32 = 10.0;
/// A handle has so many times more edges along it than across it.
const ALONG: f32 = 1.5;

/// The state of each group by the `shades` of a game, if each plainly has one of its own. `edges`
/// are the upright and the level ones of each.
pub fn by_shades(typical: &[&Patch], edges: &[[f32; 2]], shades: &[Shade]) -> Option<Vec<u8>> {
    let lightness = |patch: &Patch| patch.fill()[0];
    let middle = typical.iter().map(|patch| lightness(patch)).sum::<f32>() / typical.len() as f32;
    let state = |(patch, &[upright, level]): (&&Patch, &[f32; 2])| {
        let fill = patch.fill();
        // How far it is from a shade, if it could be that at all.
        let gap = |shade: &Shade| match *shade {
            Shade::Hue(own) if !is_dull(fill) => {
                Some(180.0 - ((hue(fill) - f32::from(own)).rem_euclid(360.0) - 180.0).abs())
                    .filter(|&gap| gap < HUE_REACH)
            }
            Shade::Hue(_) => None,
            Shade::Dull => is_dull(fill).then_some(0.0),
            Shade::Light => (lightness(patch) > middle + SLIGHT / 2.0).then_some(0.0),
            Shade::Dark => (lightness(patch) < middle - SLIGHT / 2.0).then_some(0.0),
            Shade::Level => (level > ALONG * upright).then_some(0.0),
            Shade::Upright => (upright > ALONG * level).then_some(0.0),
        };
        let mut gaps: Vec<(f32, u8)> = shades
            .iter()
            .zip(0..)
            .filter_map(|(shade, state)| Some((gap(shade)?, state)))
            .collect();
        gaps.sort_by(|one, other| one.0.total_cmp(&other.0));
        let &(least, state) = gaps.first()?;
        gaps.get(1).is_none_or(|next| next.0 - least > SLIGHT / 2.0).then_some(state)
    };
    let states: Vec<u8> = typical.iter().zip(edges).map(state).collect::<Option<_>>()?;
    (0..states.len()).all(|at| !states[..at].contains(&states[at])).then_some(states)
}

/// Whether one of two is plainly the `lit` one: a colour that is no darker, beside a grey or a dull
/// one. White on black may go either way, unless the game is known to have lamps.
pub fn is_plainly_lit(lit: &Patch, unlit: &Patch, key: Option<&Key>) -> bool {
    let (lit, unlit) = (lit.mean(), unlit.mean());
    let lighter = lit[0] - unlit[0];
    let more_colourful = chroma(lit) - chroma(unlit);
    let is_lamp =
        key.is_some_and(|key| key.has_lamps) && lighter > SLIGHT && more_colourful > -SLIGHT;
    is_lamp || (is_dull(unlit) && lighter > -SLIGHT && more_colourful > 2.0 * SLIGHT)
}

fn is_dull(colour: Lab) -> bool {
    chroma(colour) < GREY || colour[0] + chroma(colour) < DULL
}

fn hue([_, red, yellow]: Lab) -> f32 {
    yellow.atan2(red).to_degrees()
}

/// A guess at the state of each of the groups that these cells are typical of.
pub fn by_colour(typical: &[&Patch]) -> Vec<u8> {
    if let [only] = typical {
        return vec![(glow(only) > LIT).into()];
    }
    let key = if typical.len() == 2 { glow } else { place_in_the_rainbow };
    let mut order: Vec<usize> = (0..typical.len()).collect();
    order.sort_by(|&first, &second| key(typical[first]).total_cmp(&key(typical[second])));
    let mut states = vec![0; typical.len()];
    for (state, group) in (0..).zip(order) {
        states[group] = state;
    }
    states
}

/// Of two, the lit one is the lighter, the more colourful, or the one with something drawn on it.
fn glow(patch: &Patch) -> f32 {
    let mean = patch.mean();
    mean[0] + 0.9 * chroma(mean) + 1.5 * patch.texture()
}

/// Greys from dark to light, and then colours from red to purple, as most games count them.
fn place_in_the_rainbow(patch: &Patch) -> f32 {
    let fill = patch.fill();
    if is_dull(fill) { fill[0] } else { 100.0 + (hue(fill) - FIRST_HUE).rem_euclid(360.0) }
}
