//! The kinds of puzzle. The list at the end of this file is the one place that registers them:
//! JSON, links, the command line, JavaScript and its types all follow from it.

pub mod analyse;
pub mod generate;
pub mod hanoi;
pub mod lights;
pub mod machines;
pub mod pack;
pub mod river;
mod studied;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::fields::Fields;
use super::kind::{Job, Kind, Solved};
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::words::faults::RequestFault;
use crate::words::phrase::Quote;

macro_rules! kinds {
    ($($(#[$about:meta])* $variant:ident($request:ty) = $name:literal,)*) => {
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
        )*

        impl Request {
            /// From the name of a kind, and that kind's fields.
            pub(crate) fn of_kind(kind: &str, fields: Fields) -> Result<Self, Error> {
                match kind {
                    $($name => fields.read($name).map(Self::$variant),)*
                    _ => refuse(RequestFault::UnknownKind {
                        kind: Quote::of(kind),
                        kinds: [$($name),*].join(", "),
                    }),
                }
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
        pub(super) fn solve(request: Cow<Request>, job: Job) -> Result<Solved<Puzzle>, Error> {
            Ok(match request {
                $(
                    Cow::Borrowed(Request::$variant(request)) => {
                        <$request>::solve(Cow::Borrowed(request), job)?.map(Puzzle::$variant)
                    }
                    Cow::Owned(Request::$variant(request)) => {
                        <$request>::solve(Cow::Owned(request), job)?.map(Puzzle::$variant)
                    }
                )*
            })
        }

        impl Puzzle {
            /// Who puts its moves into words, if it has moves.
            pub fn narrator(&self) -> Option<Box<dyn crate::explain::moves::AnyNarrator>> {
                match self {
                    $(Self::$variant(puzzle) => <$request>::narrator(puzzle),)*
                }
            }
        }
    };
}

impl Request {
    /// The same request, read in the way that a choice of its [`Error`] says.
    #[must_use]
    pub fn choosing(self, choice: &Choice) -> Self {
        match self {
            Self::Lights(request) => request.with_rules(&choice.fields).into(),
            Self::Pack(request) => request.with_fields(&choice.fields).into(),
            Self::Generate(request) => request.with_rules(&choice.fields).into(),
            Self::Analyse(request) => request.with_rules(&choice.fields).into(),
            Self::Machines(_) | Self::Hanoi(_) | Self::River(_) => self,
        }
    }

    /// From fields that include the kind.
    pub(crate) fn of_fields(mut fields: Fields) -> Result<Self, Error> {
        Self::of_kind(&fields.take_kind(), fields)
    }

    /// Its kind, and the fields that are set.
    #[cfg(any(test, feature = "editor"))]
    pub(crate) fn to_link(&self) -> crate::format::link::Link {
        let query = serde_urlencoded::to_string(self).expect("a request's fields are flat");
        let mut link = crate::format::link::Link { kind: String::new(), parameters: Vec::new() };
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            link.set(&name, value.into_owned());
        }
        link.kind = link.take("kind").unwrap_or_default();
        link
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_fields(Fields::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

kinds! {
    /// A board of lights.
    Lights(lights::LightsRequest) = "lights",
    /// A list of machines from Advent of Code 2025, day 10.
    Machines(machines::MachinesRequest) = "machines",
    /// The Tower of Hanoi.
    Hanoi(hanoi::HanoiRequest) = "hanoi",
    /// Knights and pages who cross a river.
    River(river::RiverRequest) = "river",
    /// Many boards under one set of rules.
    Pack(pack::PackRequest) = "pack",
    /// New boards that need a given number of presses.
    Generate(generate::GenerateRequest) = "generate",
    /// What a set of rules allows: how many boards can be solved, and how hard they get.
    Analyse(analyse::AnalyseRequest) = "analyse",
}
