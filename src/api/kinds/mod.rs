//! The kinds of puzzle. The list at the end of this file is the one place that registers them:
//! JSON, links, the command line, JavaScript and its types all follow from it.

pub mod analyse;
pub mod generate;
pub mod lights;
pub mod machines;
pub mod pack;
mod studied;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::kind::{Kind, SolveContext, Solved};
use crate::explain::moves::Narrator;
use crate::format::choice::{Choice, FieldValues};
use crate::format::error::{Error, refuse};
use crate::format::fields::json::Json;
use crate::format::fields::{HasFields, Value, set_each};
#[cfg(any(test, feature = "editor"))]
use crate::format::link::Link;
use crate::words::faults::RequestFault;
use crate::words::phrase::Quote;

macro_rules! kinds {
    ($($(#[$about:meta])* $variant:ident($request:path) = $name:literal,)*) => {
        /// What to solve. In JSON, an object with a `kind` and that kind's fields.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "cli", derive(clap::Subcommand))]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        #[serde(untagged)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant)]
        pub enum Request {
            $($(#[$about])* $variant($request),)*
        }

        /// Each kind's own request, for the crate's root to export.
        pub mod requests {
            $(pub use $request;)*
        }

        /// A request of any kind, once it is read.
        #[derive(PartialEq)]
        pub enum Puzzle {
            $($variant(<$request as Kind>::Puzzle),)*
        }

        $(
            impl $request {
                /// A request with every field at its default.
                pub fn new() -> Self {
                    Self::default()
                }
            }

            impl From<$request> for Request {
                fn from(request: $request) -> Self {
                    Self::$variant(request)
                }
            }

            impl<'de> Deserialize<'de> for $request {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let mut object = BTreeMap::deserialize(from)?;
                    object.retain(|name, value| !matches!(value, Json::Text(kind) if name == "kind" && kind == $name));
                    with_values($name, typed(object)).map_err(de::Error::custom)
                }
            }
        )*

        impl Request {
            /// From the name of a kind, and that kind's fields.
            pub(crate) fn from_kind(kind: &str, values: BTreeMap<String, Value>) -> Result<Self, Error> {
                match kind {
                    $($name => with_values($name, values).map(Self::$variant),)*
                    _ => refuse(RequestFault::UnknownKind {
                        kind: Quote::new(kind),
                        kinds: [$($name),*].join(", "),
                    }),
                }
            }

            /// The same request, read in the way that a choice of its [`Error`] says.
            #[must_use]
            pub fn choosing(self, choice: &Choice) -> Self {
                self.with_fields(&choice.fields)
            }

            /// The same request, with these fields in place of its own.
            pub(crate) fn with_fields(mut self, fields: &FieldValues) -> Self {
                match &mut self {
                    $(Self::$variant(request) => request.set_all(fields),)*
                }
                self
            }

            /// Its kind, and the fields that are set.
            #[cfg(any(test, feature = "editor"))]
            pub(crate) fn into_link(mut self) -> Link {
                let (kind, fields) = match &mut self {
                    $(Self::$variant(request) => ($name, request.fields()),)*
                };
                let mut link = Link { kind: kind.to_owned(), parameters: Vec::new() };
                for (name, field) in fields {
                    link.set(name, field.text().unwrap_or_default());
                }
                link
            }

            /// The field that every kind has.
            pub(crate) fn time_limit(&self) -> Option<f64> {
                match self {
                    $(Self::$variant(request) => request.time_limit,)*
                }
            }

            /// The same request, with this time limit.
            pub(crate) fn with_time_limit(mut self, seconds: Option<f64>) -> Self {
                match &mut self {
                    $(Self::$variant(request) => request.time_limit = seconds,)*
                }
                self
            }
        }

        /// Hands a request to its kind.
        pub(super) fn solve(request: Cow<Request>, context: SolveContext) -> Result<Solved<Puzzle>, Error> {
            Ok(match request {
                $(
                    Cow::Borrowed(Request::$variant(request)) => {
                        <$request>::solve(Cow::Borrowed(request), context)?.map(Puzzle::$variant)
                    }
                    Cow::Owned(Request::$variant(request)) => {
                        <$request>::solve(Cow::Owned(request), context)?.map(Puzzle::$variant)
                    }
                )*
            })
        }

        impl Puzzle {
            /// Who puts its moves into words, if it has moves.
            pub fn narrator(&self) -> Option<Box<dyn Narrator>> {
                match self {
                    $(Self::$variant(puzzle) => <$request>::narrator(puzzle),)*
                }
            }
        }
    };
}

/// A request of this `kind` that has these values, and no others.
fn with_values<R: Kind>(kind: &'static str, values: BTreeMap<String, Value>) -> Result<R, Error> {
    let mut request = R::default();
    set_each(request.fields(), kind, values)?;
    Ok(request)
}

fn typed(object: BTreeMap<String, Json>) -> BTreeMap<String, Value> {
    object.into_iter().map(|(name, json)| (name, Value::Json(json))).collect()
}

impl Request {
    /// From the entries of an object, one of which is the `kind`.
    pub(crate) fn from_json(mut object: BTreeMap<String, Json>) -> Result<Self, Error> {
        let kind =
            if let Some(Json::Text(kind)) = object.remove("kind") { kind } else { String::new() };
        Self::from_kind(&kind, typed(object))
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(BTreeMap::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

kinds! {
    /// A board of lights.
    Lights(crate::api::kinds::lights::LightsRequest) = "lights",
    /// A list of machines from Advent of Code 2025, day 10.
    Machines(crate::api::kinds::machines::MachinesRequest) = "machines",
    /// The Tower of Hanoi.
    Hanoi(crate::ordered::hanoi::HanoiRequest) = "hanoi",
    /// Knights and pages who cross a river.
    River(crate::ordered::river::RiverRequest) = "river",
    /// Pieces that move: sliding tiles, rows that shift, blocks that turn, and wheels.
    Pieces(crate::ordered::pieces::PiecesRequest) = "pieces",
    /// A Mora Jai box from Blue Prince.
    MoraJai(crate::ordered::mora_jai::MoraJaiRequest) = "mora-jai",
    /// A puzzle of your own, as a few lines of text.
    Custom(crate::ordered::custom::CustomRequest) = "custom",
    /// Many boards under one set of rules.
    Pack(crate::api::kinds::pack::PackRequest) = "pack",
    /// New boards that need a given number of presses.
    Generate(crate::api::kinds::generate::GenerateRequest) = "generate",
    /// What a set of rules allows: how many boards can be solved, and how hard they get.
    Analyse(crate::api::kinds::analyse::AnalyseRequest) = "analyse",
}
