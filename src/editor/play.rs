//! How a link holds a game in Play: its `mode`, and the moves that were `played`.

use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::rules::Choices;
use crate::format::text::joined;
use crate::limits::page::MAX_PLAYED;
use crate::words::editing::LinkFault;
use crate::words::phrase::Quote;

/// Whether the puzzle is being played, and whether its answer is hidden.
const MODES: Choices<(bool, bool)> = Choices {
    field: "mode",
    all: &[
        ("edit", (false, false)),
        ("play", (true, false)),
        ("challenge", (true, true)),
        ("hidden", (false, true)),
    ],
};

/// The moves of Play unless it is in Edit, and whether the answer is hidden.
pub fn read<M>(
    extras: &mut Link,
    read_move: impl Fn(&str) -> Option<M>,
    are_legal: impl Fn(&[M]) -> bool,
) -> Result<(Option<Vec<M>>, bool), Error> {
    let (is_play, is_hidden) = MODES.read(extras.take("mode").as_deref(), (false, false))?;
    let played = extras.take("played").unwrap_or_default();
    let words = played.split(',').filter(|word| !word.is_empty());
    match words.take(MAX_PLAYED + 1).map(read_move).collect::<Option<Vec<M>>>() {
        _ if !is_play => Ok((None, is_hidden)),
        Some(moves) if moves.len() <= MAX_PLAYED && are_legal(&moves) => {
            Ok((Some(moves), is_hidden))
        }
        _ => refuse(LinkFault::Played { moves: Quote::new(&played), most: MAX_PLAYED }),
    }
}

/// The reverse of `read`.
pub fn write<M: Copy>(
    link: &mut Link,
    play: Option<&[M]>,
    is_hidden: bool,
    write_move: fn(M) -> String,
) {
    if play.is_some() || is_hidden {
        link.set("mode", MODES.name_of((play.is_some(), is_hidden)).to_owned());
    }
    link.set("played", joined(play.unwrap_or_default().iter().copied().map(write_move), ","));
}
