//! What a game's states look like, as far as a picture can be held to that.

use crate::games::dialect::{Dialect, Look, States};
use crate::words::games::StateName;

/// How one state looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Shade {
    /// A lamp that is off, among coloured ones.
    Dull,
    /// Its angle in Lab colours, in degrees.
    Hue(u16),
    /// The lighter of two.
    Light,
    Dark,
    /// The way that a handle lies.
    Level,
    Upright,
}

/// What decides which cells are in which state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Key {
    /// The shade of each state. It is empty if the game does not say.
    pub shades: Vec<Shade>,
    /// Whether its cells are lamps, which are lighter when they are lit.
    pub has_lamps: bool,
    /// The digit that it shows for state 0.
    pub first_number: u8,
}

impl Key {
    /// The colours that a game's states have.
    pub fn from_dialect(dialect: &Dialect) -> Self {
        let shade = |name: &StateName| {
            Some(match name {
                StateName::Off => Shade::Dull,
                StateName::Red => Shade::Hue(33),
                StateName::Orange => Shade::Hue(64),
                StateName::Yellow => Shade::Hue(94),
                StateName::Green => Shade::Hue(138),
                StateName::Blue => Shade::Hue(290),
                StateName::Purple => Shade::Hue(328),
                StateName::Light => Shade::Light,
                StateName::Dark => Shade::Dark,
                StateName::Level => Shade::Level,
                StateName::Upright => Shade::Upright,
                StateName::Sword | StateName::Bow | StateName::Staff => return None,
            })
        };
        let names = if let States::Named(names) = dialect.states { names } else { &[] };
        Self {
            shades: names.iter().map(shade).collect::<Option<_>>().unwrap_or_default(),
            has_lamps: matches!(dialect.look, Look::Lamps | Look::Torches),
            first_number: dialect.first_number,
        }
    }
}
