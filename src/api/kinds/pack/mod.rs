//! The kind `pack`.
//!
//! | File | Does |
//! | --- | --- |
//! | `reader` | Reads each board's cells, and the rules that it has of its own |
//! | `frames` | Eliminates once for all boards of one shape, and finds those that repeat |
//! | `solver` | Gives one board its turn |
//! | `schedule` | Shares out the time and the threads, and collects the rows |
//! | `alone` | Makes a request of one board |
//! | `repeats` | Compares the boards of several packs |

pub mod alone;
mod frames;
mod reader;
pub mod repeats;
mod schedule;
mod solver;

use std::borrow::Cow;

use reader::{CutPack, Reader};

use super::lights::rules::{Rules, rule_setters};
use super::lights::settle::settle;
use crate::api::kind::{Kind, SolveContext, Solved};
use crate::api::levels::Pack;
use crate::api::outcome::Outcome;
use crate::budget::has_room;
use crate::format::board::NamedArray;
use crate::format::choice::FieldValues;
use crate::format::error::{Error, refuse};
use crate::format::fields::HasFields;
use crate::format::fields::declare::request;
use crate::format::fields::given::Given;
use crate::format::machines::count_lines;
use crate::puzzles::lights::Lights;
use crate::words::faults::PackFault;

request! {
    /// Many boards under one set of rules.
    pub struct PackRequest = "pack" with rules: Rules {
        /// The boards: with blank lines or titles between them, one a line, in JSON, XML or CSV, as a
        /// contest's input, or as hex masks with a size.
        #[cfg_attr(feature = "cli", arg(allow_hyphen_values = true))]
        #[cfg_attr(feature = "js", tsify(type = "string | readonly (string | Cells | PackLevel)[]"))]
        text: Given<Vec<NamedArray>>,
        /// Takes the first solution of each board instead of the shortest.
        #[cfg_attr(feature = "cli", arg(action = clap::ArgAction::SetTrue))]
        any: bool,
    }
}

rule_setters!(PackRequest);

impl PackRequest {
    /// The boards, in any layout that a pack may have.
    #[must_use]
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(Given::Text(text.into())), ..self }
    }

    /// Its boards as text, which is empty if they are arrays.
    pub(crate) fn boards(&self) -> &str {
        self.text.as_ref().and_then(Given::text).unwrap_or_default()
    }

    /// The same request, with these fields in place of its own.
    pub(crate) fn with_fields(mut self, fields: &FieldValues) -> Self {
        self.set_all(fields);
        self
    }

    fn cut(&self) -> Result<CutPack<'_>, Error> {
        CutPack::new(self.text.as_ref(), self.rules.clone(), self.any.unwrap_or(false))
    }

    /// The puzzles of some of its boards, or the first question that it raises.
    pub(crate) fn sample(&self) -> Result<Vec<Lights>, Error> {
        Reader::new(&self.cut()?.with_symbols()?)?.sample()
    }

    /// Its boards, unsolved. One that cannot be read is `None`.
    #[cfg(any(feature = "editor", test))]
    pub(crate) fn listed(&self) -> Result<Vec<Option<Listed>>, Error> {
        let pack = self.cut()?.with_symbols()?;
        let reader = Reader::new(&pack)?;
        let listed = |piece| {
            let start = reader.read(piece).ok()?;
            let has_own_rules = start.game_id.is_some() || !start.key.own_rules.is_empty();
            Some(Listed {
                line: piece.line,
                name: piece.name().map(str::to_owned),
                board: start.board,
                has_own_rules,
            })
        };
        Ok(pack.document.pieces.iter().map(listed).collect())
    }

    /// How many boards its text holds, without reading them.
    pub(crate) fn count(&self) -> usize {
        self.cut().map_or(0, |pack| pack.document.pieces.len())
    }
}

/// A board of a pack, as its text has it.
#[cfg(any(feature = "editor", test))]
#[derive(Clone, PartialEq)]
pub(crate) struct Listed {
    pub line: usize,
    pub name: Option<String>,
    pub board: crate::puzzles::lights::Board,
    pub has_own_rules: bool,
}

/// About what it takes to cut a text into its boards.
fn bytes_to_split(text: &str) -> usize {
    const LINE_BYTES: usize = 64;
    count_lines(text.as_bytes()).saturating_mul(LINE_BYTES).saturating_add(text.len())
}

fn solve(request: &PackRequest, context: SolveContext) -> Result<Pack, Error> {
    let pack = request.cut()?.with_symbols()?;
    let reader = Reader::new(&pack)?;
    reader.sample()?;
    schedule::solve(&reader, context)
}

impl Kind for PackRequest {
    /// Each board may have a shape of its own.
    type Puzzle = ();

    fn solve(request: Cow<Self>, context: SolveContext) -> Result<Solved<()>, Error> {
        if has_room(bytes_to_split(request.boards())).is_err() {
            return refuse(PackFault::NoMemory);
        }
        let pack = solve(&request, context).or_else(|question| {
            let with = |fields: &FieldValues| PackRequest::clone(&request).with_fields(fields);
            let (fields, note) = settle(question, &|fields| with(fields).sample())?;
            let mut pack = solve(&with(&fields), context)?;
            pack.notes.insert(0, note);
            Ok::<_, Error>(pack)
        })?;
        Ok(Solved { outcome: Outcome::Pack(pack), puzzle: () })
    }
}
