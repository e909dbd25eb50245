//! The kind `river`.

use std::borrow::Cow;

use derive_setters::Setters;
use serde::Serialize;
use serde_with::skip_serializing_none;

use crate::api::kind::{Job, Kind, Solved};
use crate::api::outcome::Outcome;
use crate::format::error::{Error, refuse};
use crate::format::fields::{Fields, HasFields, is_missing, write_seconds};
use crate::format::rules::in_range;
use crate::limits::{PAIRS, SEATS};
use crate::puzzles::river::River;
use crate::words::faults::RiverFault;

/// Knights and pages who cross a river.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Setters)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(tag = "kind", rename = "river", rename_all = "camelCase")]
#[setters(strip_option, generate_private = true)]
pub struct RiverRequest {
    /// How many knights there are, each with his page.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "number"))]
    #[serde(skip_serializing_if = "is_missing")]
    pub(crate) pairs: Option<u64>,
    /// How many the boat holds. The default is 2.
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) boat: Option<u64>,
    /// Seconds for the whole request. The default is 10.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(serialize_with = "write_seconds")]
    pub(crate) time_limit: Option<f64>,
}

impl HasFields for RiverRequest {
    fn fields(&mut self) -> Fields<'_> {
        vec![
            ("pairs", &mut self.pairs),
            ("boat", &mut self.boat),
            ("timeLimit", &mut self.time_limit),
        ]
    }
}

impl Kind for RiverRequest {
    type Puzzle = River;

    fn solve(request: Cow<Self>, job: Job) -> Result<Solved<River>, Error> {
        let river = read(&request)?;
        Ok(Solved { outcome: Outcome::Puzzle(river.solve(job.budget)), puzzle: river })
    }

    fn narrator(river: &River) -> Option<Box<dyn crate::explain::moves::AnyNarrator>> {
        Some(Box::new(*river))
    }
}

/// The crossing that a request describes.
pub fn read(request: &RiverRequest) -> Result<River, Error> {
    let Some(pairs) = request.pairs else { return refuse(RiverFault::NoPairs) };
    Ok(River {
        pairs: in_range("pairs", pairs, PAIRS)? as u32,
        boat: in_range("boat", request.boat.unwrap_or(2), SEATS)? as u32,
    })
}
