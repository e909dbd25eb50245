//! The kind `pack`.
//!
//! | File | Does |
//! | --- | --- |
//! | `reader` | Reads each board's cells, and the rules that it has of its own |
//! | `frames` | Eliminates once for all boards of one shape, and finds those that repeat |
//! | `solver` | Gives one board its turn |
//! | `schedule` | Shares out the time and the threads, and collects the rows |

mod frames;

mod reader;
mod schedule;
mod solver;

use std::borrow::Cow;

use reader::{Reader, Text};

use super::lights::LightsRequest;
use super::lights::fields::{request_with_rules, same_rules};
use super::lights::settle::settle;
use crate::api::kind::{Job, Kind, Solved};
use crate::api::levels::Pack;
use crate::api::outcome::Outcome;
use crate::budget::has_room;
use crate::format::choice::FieldValues;
use crate::format::error::{Error, refuse};
use crate::format::machines::count_lines;
use crate::puzzles::lights::Lights;
use crate::words::faults::PackFault;

request_with_rules! {
    /// Many boards under one set of rules.
    pub struct PackRequest = "pack" {
        /// Any board, for the shape and the holes that all have.
        board,
        /// The boards: with blank lines or titles between them, one a line, in JSON, XML or CSV, as a
        /// contest's input, or as hex masks with a size.
        #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
        #[cfg_attr(
            feature = "js",
            tsify(type = "string | readonly (string | Cells | { name?: string | null; board: string | Cells })[]")
        )]
        #[serde(default, deserialize_with = "crate::api::arrays::read_list")]
        pub(crate) text: Option<String>,
        /// Takes the first solution of each board instead of the shortest.
        #[cfg_attr(feature = "cli", arg(long, action = clap::ArgAction::SetTrue))]
        #[setters(into = false)]
        pub(crate) any: Option<bool>,
    }
}

impl PackRequest {
    fn boards(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// All but its text.
    pub(crate) fn rules(&self) -> LightsRequest {
        LightsRequest { any: self.any, ..same_rules!(self => LightsRequest) }
    }

    /// The same request, with these fields in place of its own.
    pub(crate) fn with_fields(mut self, fields: &FieldValues) -> Self {
        self.text = fields.get("text").cloned().or(self.text);
        self.with_rules(fields)
    }

    /// The puzzles of some of its boards, or the first question that it raises.
    pub(crate) fn sample(&self) -> Result<Vec<Lights>, Error> {
        Reader::new(&Text::new(self.boards(), self.rules())?)?.sample()
    }

    /// How many boards its text holds, without reading them.
    pub(crate) fn count(&self) -> usize {
        Text::cut(self.boards(), self.rules()).map_or(0, |text| text.document.pieces.len())
    }
}

/// About what it takes to cut a text into its boards.
fn bytes_to_split(text: &str) -> usize {
    const LINE_BYTES: usize = 64;
    count_lines(text.as_bytes()).saturating_mul(LINE_BYTES).saturating_add(text.len())
}

fn solve(request: &PackRequest, job: Job) -> Result<Pack, Error> {
    let text = Text::new(request.boards(), request.rules())?;
    let reader = Reader::new(&text)?;
    reader.sample()?;
    schedule::solve(&reader, job)
}

impl Kind for PackRequest {
    /// Each board may have a shape of its own.
    type Puzzle = ();

    fn solve(request: Cow<Self>, job: Job) -> Result<Solved<()>, Error> {
        if has_room(bytes_to_split(request.boards())).is_err() {
            return refuse(PackFault::NoMemory);
        }
        let pack = solve(&request, job).or_else(|question| {
            let with = |fields: &FieldValues| PackRequest::clone(&request).with_fields(fields);
            let (fields, note) = settle(question, &|fields| with(fields).sample())?;
            let mut pack = solve(&with(&fields), job)?;
            pack.notes.insert(0, note);
            Ok::<_, Error>(pack)
        })?;
        Ok(Solved { outcome: Outcome::Pack(pack), puzzle: () })
    }
}
