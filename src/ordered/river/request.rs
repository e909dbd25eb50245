//! The request of the kind `river`.

use super::rules::{Banks, People, River};
use super::words::RiverFault;
use crate::format::error::{Error, refuse};
use crate::format::fields::declare::request;
use crate::format::rules::in_range;
use crate::format::text::{is_space, joined};
use crate::limits::{PAIRS, SEATS};

request! {
    /// Knights and pages who cross a river.
    pub struct RiverRequest = "river" {
        /// How many knights there are, each with his page. It may be left out if there is a start.
        pairs: u64,
        /// How many the boat holds. The default is 2.
        boat: u64,
        /// The bank of each knight, of each page and of the boat, with 1 for the far one: `100/100/1`.
        start: String,
    }
}

/// The crossing that a request describes.
pub fn read(request: &RiverRequest) -> Result<River, Error> {
    let pairs = request.pairs.or_else(|| count_knights(request.start.as_deref()?));
    let Some(pairs) = pairs else { return refuse(RiverFault::NoPairs) };
    let pairs = in_range("pairs", pairs, PAIRS)? as u32;
    let boat = in_range("boat", request.boat.unwrap_or(2), SEATS)? as u32;
    let start =
        request.start.as_deref().map_or(Some(Banks::default()), |text| read_banks(text, pairs));
    let Some(start) = start else { return refuse(RiverFault::StartForm { pairs }) };
    let river = River { pairs, boat, start };
    river.check_banks(start).map_err(|fault| Error::new(fault).within("start"))?;
    Ok(river)
}

/// The reverse of `read`.
pub fn write(&River { pairs, boat, start }: &River) -> RiverRequest {
    let digits = |bits: u64| joined((0..pairs).map(|pair| bits >> pair & 1), "");
    let Banks { across: People { knights, pages }, boat_across } = start;
    let banks = || format!("{}/{}/{}", digits(knights), digits(pages), u8::from(boat_across));
    RiverRequest {
        pairs: Some(pairs.into()),
        boat: Some(boat.into()),
        start: (start != Banks::default()).then(banks),
        time_limit: None,
    }
}

fn count_knights(start: &str) -> Option<u64> {
    let (knights, _) = start.split_once('/')?;
    Some(knights.chars().filter(char::is_ascii_digit).count() as u64)
}

fn read_banks(text: &str, pairs: u32) -> Option<Banks> {
    let text = text.replace(|symbol| symbol == ',' || is_space(symbol), "");
    let [knights, pages, boat] = text.split('/').collect::<Vec<_>>()[..] else { return None };
    let bits = |digits: &str, count: u32| {
        let add = |bits: u64, digit: char| Some(bits << 1 | u64::from(digit.to_digit(2)?));
        digits.chars().rev().try_fold(0, add).filter(|_| digits.len() == count as usize)
    };
    let across = People { knights: bits(knights, pairs)?, pages: bits(pages, pairs)? };
    Some(Banks { across, boat_across: bits(boat, 1)? == 1 })
}
