//! The tab for people who make levels: one set of rules, and three modes that work with it.

pub mod boards;
pub mod export;
mod mending;
pub mod rules;
pub mod table;

use std::rc::Rc;

use rules::RulesEdit;

use super::board::series::PlaceInPack;
use super::excerpt::{Excerpt, Part, Typed, first_line};
use super::work::{Act, Change, Moment, Work};
use crate::adjust::Adjust;
use crate::api::kinds::Request;
use crate::api::kinds::analyse::AnalyseRequest;
use crate::api::kinds::generate::GenerateRequest;
use crate::api::kinds::lights::Rules;
use crate::format::fields::given::Given;

use crate::api::kinds::pack::PackRequest;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::fields::Field;
use crate::format::link::Link;
use crate::format::text::is_blank;
use crate::limits::page::MAX_LIST_BYTES;
use crate::limits::{MAX_BOARDS, MIB};
use crate::puzzles::lights::Board;
use crate::words::editing::{Notice, Title};
use crate::words::phrase::Phrase;

/// The seeds that the page steps through.
pub const SEEDS: std::ops::RangeInclusive<usize> = 0..=u32::MAX as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Check,
    Generate,
    Analyse,
}

/// What is to be generated, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateForm {
    pub fewest: String,
    pub count: u64,
    pub seed: u64,
    pub is_unique: bool,
}

impl Default for GenerateForm {
    fn default() -> Self {
        Self { fewest: "3-12".to_owned(), count: 10, seed: 0, is_unique: false }
    }
}

impl GenerateForm {
    /// The reverse of `write`.
    fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ',');
        Some(Self {
            count: words.next()?.parse().ok()?,
            seed: words.next()?.parse().ok()?,
            is_unique: words.next()?.parse().ok()?,
            fewest: words.next()?.to_owned(),
        })
    }

    fn write(&self) -> String {
        format!("{},{},{},{}", self.count, self.seed, self.is_unique, self.fewest)
    }
}

/// Everything is kept as it was typed, whether it can be read or not. A link that is shared holds
/// only what its own mode needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelsDocument {
    pub mode: Mode,
    pub rules: Rc<Rules>,
    /// The pack.
    pub text: Rc<str>,
    pub excerpt: Excerpt,
    /// The field of that name, which only a link can set.
    pub any: Option<bool>,
    pub form: GenerateForm,
}

#[derive(Clone, Debug)]
pub enum LevelsIntent {
    Mode(Mode),
    Rules(RulesEdit),
    /// What the box holds after a key.
    Type(String),
    /// Another pack altogether.
    Load(String),
    /// Loads an example, or with an empty text clears the box.
    Reset(&'static str),
    Show(Part),
    /// Puts a board that was fixed in the place that it came from.
    PutBack(PlaceInPack, Board),
    /// Answers a question about the pack or the rules.
    Choose(Choice),
    Fewest(String),
    Count(Adjust),
    Seed(Adjust),
    Unique(bool),
}

impl LevelsDocument {
    /// A pack to check.
    pub fn from_pack(text: &str, rules: Rules) -> Self {
        Self { rules: rules.into(), ..Self::default() }.with_text(text)
    }

    fn from_request(request: Request) -> Self {
        let in_mode = |mode, rules: Rules| Self { mode, rules: rules.into(), ..Self::default() };
        match request {
            Request::Pack(request) => Self {
                any: request.any,
                ..Self::from_pack(&request.text.text().unwrap_or_default(), request.rules)
            },
            Request::Generate(request) => {
                let document = in_mode(Mode::Generate, request.rules);
                let form = GenerateForm {
                    fewest: request.fewest.map_or_default(|fewest| fewest.0),
                    count: request.count.unwrap_or(1),
                    seed: request.seed.unwrap_or(0),
                    is_unique: request.unique.unwrap_or(false),
                };
                Self { form, ..document }
            }
            Request::Analyse(request) => in_mode(Mode::Analyse, request.rules),
            _ => unreachable!("the other kinds have tabs of their own"),
        }
    }

    fn with_text(&self, text: &str) -> Self {
        Self {
            mode: Mode::Check,
            text: text.into(),
            excerpt: Excerpt::from(text, 0),
            ..self.clone()
        }
    }

    /// The rules of its mode. Only a pack brings a shape of its own.
    pub fn rules_in_use(&self) -> Rules {
        let rules = (*self.rules).clone();
        if self.mode == Mode::Check { rules } else { rules::with_a_shape(rules) }
    }

    /// Refuses a pack that is too long for the page.
    pub fn check_size(&self) -> Result<(), Error> {
        if self.mode == Mode::Check && self.text.len() > MAX_LIST_BYTES {
            return refuse(Notice::PackTooLong { mib: MAX_LIST_BYTES / MIB });
        }
        Ok(())
    }

    fn with_form(&self, change: impl FnOnce(&mut GenerateForm)) -> Self {
        let mut document = self.clone();
        change(&mut document.form);
        document
    }
}

impl Work for LevelsDocument {
    type Request = Request;
    type Intent = LevelsIntent;

    const EXTRAS: &[&str] = &["pack", "order"];

    fn example() -> Self {
        Self::default()
    }

    fn open(request: Request, extras: &mut Link) -> Result<Self, Error> {
        let mut document = Self::from_request(request);
        if let Some(text) = extras.take("pack") {
            document = Self { mode: document.mode, ..document.with_text(&text) };
        }
        if let Some(form) = extras.take("order").as_deref().and_then(GenerateForm::read) {
            document.form = form;
        }
        Ok(document)
    }

    /// What the other modes hold travels beside the request.
    fn write_extras(&self, link: &mut Link) {
        if self.mode != Mode::Check && !self.text.is_empty() {
            // The usual size must not become the pack's.
            if self.rules.size.is_none() {
                link.take("size");
            }
            link.set("pack", self.text.to_string());
        }
        if self.mode != Mode::Generate && self.form != GenerateForm::default() {
            link.set("order", self.form.write());
        }
    }

    fn for_sharing(&self) -> Self {
        Self::from_request(self.request())
    }

    fn request(&self) -> Request {
        let rules = self.rules_in_use();
        let GenerateForm { ref fewest, count, seed, is_unique } = self.form;
        match self.mode {
            Mode::Check => {
                PackRequest { any: self.any, ..PackRequest::from(rules) }.text(&*self.text).into()
            }
            Mode::Generate => Request::from(GenerateRequest {
                fewest: (!is_blank(fewest)).then(|| fewest.clone().into()),
                count: Some(count),
                seed: (seed > 0).then_some(seed),
                unique: is_unique.then_some(true),
                ..GenerateRequest::from(rules)
            }),
            Mode::Analyse => AnalyseRequest::from(rules).into(),
        }
    }

    fn title(&self) -> Phrase {
        match self.mode {
            Mode::Check => Title::OfPack { lines: self.text.lines().count() },
            Mode::Generate => Title::OfOrder { count: self.form.count as usize },
            Mode::Analyse => Title::OfAnalysis,
        }
        .into()
    }

    fn sample(&self) -> String {
        let rules = self.rules_in_use();
        match self.mode {
            Mode::Check => first_line(&self.text),
            Mode::Generate | Mode::Analyse => {
                first_line(&rules.size.or(rules.preset).unwrap_or_default())
            }
        }
    }

    fn is_blank(&self) -> bool {
        self.mode == Mode::Check && is_blank(&self.text)
    }

    fn weight(&self) -> usize {
        self.text.len() + self.rules.wiring.as_ref().and_then(Given::text).map_or(0, str::len)
    }

    fn apply(&self, intent: LevelsIntent, _: Moment) -> Result<Option<Change<Self>>, Error> {
        let (document, act) = match intent {
            LevelsIntent::PutBack(source, board) => {
                let pack = PackRequest::from((*self.rules).clone()).text(&*self.text);
                let (text, has_its_layout) = mending::mended(&pack, &source, &board)?;
                let mut change = Change::new(
                    self.with_text(&text),
                    if has_its_layout { Act::Edit } else { Act::Replace },
                );
                change.notice =
                    Some(if has_its_layout { Notice::PutBack } else { Notice::PutBackPlainly });
                return Ok(Some(change));
            }
            LevelsIntent::Mode(mode) => (Self { mode, ..self.clone() }, Act::View),
            LevelsIntent::Rules(edit) => {
                let act = edit.act();
                (Self { rules: edit.applied(&self.rules).into(), ..self.clone() }, act)
            }
            LevelsIntent::Type(typed) => match self.excerpt.typed(&self.text, &typed) {
                Typed::Another => (self.with_text(&typed), Act::Replace),
                Typed::Within(text, act) => (Self { text: text.into(), ..self.clone() }, act),
            },
            LevelsIntent::Load(text) => (self.with_text(&text), Act::Replace),
            LevelsIntent::Reset(text) => (self.with_text(text), Act::Generate),
            LevelsIntent::Show(part) => {
                (Self { excerpt: self.excerpt.moved(&self.text, part), ..self.clone() }, Act::View)
            }
            LevelsIntent::Choose(Choice { fields, .. }) => {
                let document = Self {
                    rules: (*self.rules).clone().with_fields(&fields).into(),
                    ..self.clone()
                };
                match fields.get("text") {
                    // The pack as it was pasted stays stored.
                    Some(text) => (document.with_text(text), Act::Replace),
                    None => (document, Act::Edit),
                }
            }
            LevelsIntent::Fewest(fewest) => {
                (self.with_form(|form| form.fewest = fewest), Act::Continue)
            }
            LevelsIntent::Count(adjust) => {
                let count = adjust.applied(self.form.count as usize, 1..=MAX_BOARDS) as u64;
                (self.with_form(|form| form.count = count), Act::Edit)
            }
            LevelsIntent::Seed(adjust) => {
                let seed = adjust.applied(self.form.seed as usize, SEEDS) as u64;
                (self.with_form(|form| form.seed = seed), Act::Edit)
            }
            LevelsIntent::Unique(is_unique) => {
                (self.with_form(|form| form.is_unique = is_unique), Act::Edit)
            }
        };
        Ok(Change::from(self, document, act))
    }
}
