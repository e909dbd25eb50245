//! The kind `machines`.

mod notes;
mod schedule;
pub mod share;

use std::borrow::Cow;

use serde::Serialize;

use self::share::Share;
use crate::api::kind::{Kind, SolveContext, Solved};
use crate::api::outcome::Outcome;
use crate::format::error::Error;
use crate::format::fields::declare::setter;
use crate::format::fields::{Fields, HasFields, is_missing, write_seconds};
use crate::format::rules::METHODS;

/// A list of Advent of Code machines.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(tag = "kind", rename = "machines", rename_all = "camelCase")]
pub struct MachinesRequest {
    /// One machine a line: `[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string"))]
    #[serde(skip_serializing_if = "is_missing")]
    pub(crate) text: Option<String>,
    /// `auto` (the default), `parity` or `lattice`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = r#""auto" | "parity" | "lattice""#))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) method: Option<String>,
    /// Seconds for the whole request. The default is 10.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "write_seconds")]
    pub(crate) time_limit: Option<f64>,
    /// The part of the list that one of the page's workers solves.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub(crate) share: Option<Share>,
}

impl MachinesRequest {
    setter! {
        /// One machine a line: `[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}`.
        text: String
    }
    setter! {
        /// A [`Method`](crate::Method), or `auto` (the default), `parity` or `lattice`.
        method: String
    }
    setter! {
        /// Seconds for the whole request. The default is 10.
        time_limit: f64
    }
}

impl HasFields for MachinesRequest {
    fn fields(&mut self) -> Fields<'_> {
        vec![
            ("text", &mut self.text),
            ("method", &mut self.method),
            ("timeLimit", &mut self.time_limit),
        ]
    }
}

impl Kind for MachinesRequest {
    /// Each machine is solved as it is read, and none is kept.
    type Puzzle = ();

    fn solve(request: Cow<Self>, context: SolveContext) -> Result<Solved<()>, Error> {
        let method = METHODS.read(request.method.as_deref(), None)?;
        let list = schedule::solve(
            request.text.as_deref().unwrap_or_default(),
            method,
            request.share.unwrap_or(Share::WHOLE),
            context,
        )?;
        Ok(Solved { outcome: Outcome::Machines(list), puzzle: () })
    }
}
