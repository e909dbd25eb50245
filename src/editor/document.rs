//! The kinds of document that the page holds, and their links. The list at the end of this file registers them.

use super::board::BoardDocument;
use super::levels::LevelsDocument;
use super::machines::MachinesDocument;
use super::ordered::OrderedDocument;
use super::work::{Change, Moment, Work};
use crate::api;
use crate::api::kinds::Request;
use crate::format::error::Error;
use crate::format::fields::Value;
use crate::format::link::{CLOSING_MARKS, Damage, Link};
use crate::games::listing::Listing;
use crate::ordered::{custom, hanoi, mora_jai, pieces, river};
use crate::words::catalogue::Group;
use crate::words::editing::LinkFault;
use crate::words::phrase::{Phrase, Quote};

/// As in `(see LINK).`, with one to spare.
const CLOSING_MARKS_TRIED: usize = 3;

/// What a link holds beside its document.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bookmark {
    pub time_limit: Option<f64>,
    /// How many moves of the answer the step player has made.
    pub step: usize,
    /// Whether it is what was left of a cut link, and the person has not checked it.
    pub is_cut: bool,
}

impl Document {
    /// The request's fields, and what only the page needs.
    pub fn link(&self, Bookmark { time_limit, step, is_cut }: Bookmark) -> String {
        let mut link = self.request().with_time_limit(time_limit).into_link();
        self.write_extras(&mut link);
        if step > 0 {
            link.set("step", step.to_string());
        }
        if is_cut {
            link.set("cut", "true".to_owned());
        }
        link.write()
    }

    /// The reverse of `link`. It takes a whole address too.
    ///
    /// A typed link has no length to show whether a last `.` or `)` is its own. It is, if the link opens so.
    pub fn open(address: &str) -> Result<(Self, Bookmark), Damage> {
        let opened = Self::open_exactly(address);
        if !matches!(&opened, Err(Damage::Other(error)) if error.choices.is_empty()) {
            return opened;
        }
        let mut rest = address;
        for _ in 0..CLOSING_MARKS_TRIED {
            let Some(shorter) = rest.strip_suffix(CLOSING_MARKS) else { break };
            if let Ok(document) = Self::open_exactly(shorter) {
                return Ok(document);
            }
            rest = shorter;
        }
        opened
    }

    fn open_exactly(address: &str) -> Result<(Self, Bookmark), Damage> {
        let mut link = Link::read(address)?;
        let step = link.take("step").map_or(Ok(0), |step| step.parse());
        let step = step.map_err(|_| Error::new(LinkFault::Step))?;
        let is_cut = link.take("cut").is_some();
        let mut extras = link.split_off(&EXTRAS.concat());
        let values = link.parameters.into_iter().map(|(name, text)| (name, Value::Untyped(text)));
        let request = Request::from_kind(&link.kind, values.collect())?;
        let time_limit = request.time_limit();
        api::seconds(time_limit)?;
        let document = Self::from_request(request, &mut extras)?;
        if let Some((name, _)) = extras.parameters.first() {
            return Err(Error::new(LinkFault::OfAnotherKind { name: Quote::new(name) }).into());
        }
        Ok((document, Bookmark { time_limit, step, is_cut }))
    }

    /// A whole link for as much of a cut one as makes a puzzle: all that is left, or that without
    /// its last row or group, or without its last parameter.
    pub fn mended(address: &str) -> Result<String, Damage> {
        let left = Link::salvage(address)?;
        let mut shorter = Vec::new();
        let mut link = left.clone();
        if let Some((name, value)) = link.parameters.pop() {
            if let Some(end) = value.rfind(['/', ' ']) {
                let mut link = link.clone();
                link.set(&name, value[..end].to_owned());
                shorter.push(link);
            }
            shorter.extend((!link.parameters.is_empty()).then_some(link));
        }
        let mut candidates = [&left].into_iter().chain(&shorter).map(Link::write);
        Ok(candidates.find(|link| Self::open(link).is_ok()).unwrap_or_else(|| left.write()))
    }
}

macro_rules! documents {
    ($($name:ident($work:ty) opens $($kind:ident)|+,)*) => {
        /// The page holds one document of each kind, and shows one of them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum DocumentKind {
            $($name,)*
        }

        /// A puzzle, with all that the person has said about it.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Document {
            $($name($work),)*
        }

        /// What a person asks of a document.
        #[derive(Clone, Debug)]
        pub enum Intent {
            $($name(<$work as Work>::Intent),)*
        }

        const EXTRAS: &[&[&str]] = &[$(<$work>::EXTRAS),*];

        impl DocumentKind {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// See `Work::listings`.
            pub fn listings(self) -> Vec<Listing> {
                match self {
                    $(Self::$name => <$work>::listings(),)*
                }
            }

            /// See `Work::for_preset`.
            pub fn for_preset(self, name: &str) -> Document {
                match self {
                    $(Self::$name => Document::$name(<$work>::for_preset(name)),)*
                }
            }

            /// Those of all kinds. See `Work::messages`.
            pub fn messages() -> impl Iterator<Item = Group> {
                [$(<$work>::messages()),*].into_iter().flatten()
            }

            /// What it shows at first.
            pub fn example(self) -> Document {
                match self {
                    $(Self::$name => Document::$name(<$work>::example()),)*
                }
            }
        }

        impl Intent {
            /// The document that it is meant for.
            pub fn kind(&self) -> DocumentKind {
                match self {
                    $(Self::$name(_) => DocumentKind::$name,)*
                }
            }
        }

        /// Each of these hands on to the method of `Work`.
        impl Document {
            pub fn kind(&self) -> DocumentKind {
                match self {
                    $(Self::$name(_) => DocumentKind::$name,)*
                }
            }

            pub fn request(&self) -> Request {
                match self {
                    $(Self::$name(work) => work.request().into(),)*
                }
            }

            pub fn remaining(&self) -> Result<Request, Error> {
                match self {
                    $(Self::$name(work) => work.remaining().map(Request::from),)*
                }
            }

            #[must_use]
            pub fn for_sharing(&self) -> Self {
                match self {
                    $(Self::$name(work) => Self::$name(work.for_sharing()),)*
                }
            }

            pub fn listing(&self) -> Option<Listing> {
                match self {
                    $(Self::$name(work) => work.listing(),)*
                }
            }

            pub fn title(&self) -> Phrase {
                match self {
                    $(Self::$name(work) => work.title(),)*
                }
            }

            pub fn sample(&self) -> String {
                match self {
                    $(Self::$name(work) => work.sample(),)*
                }
            }

            pub fn is_blank(&self) -> bool {
                match self {
                    $(Self::$name(work) => work.is_blank(),)*
                }
            }

            pub fn keep_view_of(&mut self, shown: &Self) {
                match (self, shown) {
                    $((Self::$name(work), Self::$name(shown)) => work.keep_view_of(shown),)*
                    _ => {}
                }
            }

            pub fn weight(&self) -> usize {
                match self {
                    $(Self::$name(work) => work.weight(),)*
                }
            }

            pub fn derived_weight(&self) -> usize {
                match self {
                    $(Self::$name(work) => work.derived_weight(),)*
                }
            }

            pub fn apply(&self, intent: Intent, now: Moment) -> Result<Option<Change<Self>>, Error> {
                Ok(match (self, intent) {
                    $((Self::$name(work), Intent::$name(intent)) => {
                        work.apply(intent, now)?.map(|change| change.map(Self::$name))
                    })*
                    _ => None,
                })
            }

            fn write_extras(&self, link: &mut Link) {
                match self {
                    $(Self::$name(work) => work.write_extras(link),)*
                }
            }

            pub fn from_request(request: Request, extras: &mut Link) -> Result<Self, Error> {
                match request {
                    $($(Request::$kind(request) => <$work>::open(request.into(), extras).map(Self::$name),)+)*
                }
            }
        }
    };
}

documents! {
    Lights(BoardDocument) opens Lights,
    Machines(MachinesDocument) opens Machines,
    Levels(LevelsDocument) opens Pack | Generate | Analyse,
    Hanoi(OrderedDocument<hanoi::Hanoi>) opens Hanoi,
    River(OrderedDocument<river::River>) opens River,
    Pieces(OrderedDocument<pieces::Pieces>) opens Pieces,
    MoraJai(OrderedDocument<mora_jai::MoraJai>) opens MoraJai,
    Custom(OrderedDocument<custom::Custom>) opens Custom,
}
