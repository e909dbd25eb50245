//! The request of the kind `hanoi`.

use super::rules::Hanoi;
use super::words::HanoiFault;
use crate::format::error::{Error, refuse};
use crate::format::fields::declare::request;
use crate::format::rules::in_range;
use crate::format::text::{is_space, joined};
use crate::limits::{DISCS, PEGS};

use crate::words::phrase::Quote;

/// The pegs of a request that does not say.
const USUAL_PEGS: u8 = 3;

request! {
    /// The Tower of Hanoi.
    pub struct HanoiRequest = "hanoi" {
        /// How many discs there are.
        discs: u64,
        /// From 3, the default, to 5.
        pegs: u64,
        /// Each disc's peg from 0, smallest disc first: `0021`.
        start: String,
        /// Where the discs must end, written like `start`. By default, all are on the last peg.
        goal: String,
    }
}

/// The tower that a request describes.
pub fn read(request: &HanoiRequest) -> Result<Hanoi, Error> {
    let pegs = in_range("pegs", request.pegs.unwrap_or(USUAL_PEGS.into()), PEGS)?;
    let placed = |text: &Option<String>| text.as_deref().map(|text| symbols(text).count() as u64);
    let Some(discs) = request.discs.or(placed(&request.start)).or(placed(&request.goal)) else {
        return refuse(HanoiFault::NoDiscs);
    };
    let discs = in_range("discs", discs, DISCS)?;
    let position = |field, text: &Option<String>, usual: u8| match text {
        Some(text) => read_position(field, text, discs, pegs),
        None => Ok(vec![usual; discs]),
    };
    let start = position("start", &request.start, 0)?;
    match placed(&request.goal) {
        Some(placed) if request.discs.is_none() && placed != discs as u64 => {
            refuse(HanoiFault::GoalAgainstStart { placed, discs })
        }
        _ => {
            let goal = position("goal", &request.goal, pegs as u8 - 1)?;
            Ok(Hanoi { pegs: pegs as u8, start, goal })
        }
    }
}

/// The reverse of `read`.
pub fn write(hanoi: &Hanoi) -> HanoiRequest {
    let is_one_tower = hanoi.start.iter().all(|&peg| peg == 0);
    HanoiRequest {
        discs: Some(hanoi.start.len() as u64),
        pegs: (hanoi.pegs != USUAL_PEGS).then_some(hanoi.pegs.into()),
        start: (!is_one_tower).then(|| joined(&hanoi.start, "")),
        goal: (hanoi.goal_peg() != Some(hanoi.pegs - 1)).then(|| joined(&hanoi.goal, "")),
        time_limit: None,
    }
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| symbol != ',' && !is_space(symbol))
}

fn read_position(
    field: &'static str,
    text: &str,
    discs: usize,
    pegs: usize,
) -> Result<Vec<u8>, Error> {
    let placed = symbols(text).count() as u64;
    if placed != discs as u64 {
        return refuse(HanoiFault::AgainstDiscs { field, placed, discs });
    }
    let mut position = Vec::new();
    for (disc, symbol) in (1..).zip(symbols(text)) {
        let Some(peg) = symbol.to_digit(pegs as u32) else {
            let found = Quote::new(&symbol.to_string());
            let fault = HanoiFault::NoSuchPeg { field, disc, found, last: pegs - 1 };
            return Err(Error::new(fault).at(1, disc));
        };
        position.push(peg as u8);
    }
    Ok(position)
}
