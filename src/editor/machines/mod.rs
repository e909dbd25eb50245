//! A list of machines on the page.

pub mod export;
pub mod table;

use std::rc::Rc;

use super::excerpt::{self, Excerpt, Typed, first_line, is_replaced};
use super::work::{Act, Change, Moment, Work};
use crate::api::check::report::Question;
use crate::api::kinds::machines::MachinesRequest;
use crate::api::outcome::Part;
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::machines::{Reader, count_lines, write};
use crate::format::rules::Choices;
use crate::format::rules::METHODS;
use crate::format::text::is_blank;
use crate::games::listing::Listing;
use crate::games::traps;
use crate::limits::MIB;
use crate::limits::page::{MAX_LINES, MAX_LIST_BYTES};
use crate::puzzles::answer::Method;
use crate::puzzles::machine::Machine;
use crate::words::editing::{Notice, Title};
use crate::words::guide::{Guide, Preview};
use crate::words::phrase::Phrase;

const PARTS: Choices<Option<Part>> =
    Choices { field: "part", all: &[("1", Some(Part::Lights)), ("2", Some(Part::Joltage))] };
const IS_HIDDEN: Choices<bool> =
    Choices { field: "mode", all: &[("edit", false), ("hidden", true)] };

/// Lines that look like machines, among which a list has a whole one.
const SAMPLED_LINES: usize = 20;

/// The text is kept as it was typed, whether it can be read or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MachinesDocument {
    pub text: Rc<str>,
    /// The part of it that is in the box.
    pub excerpt: Excerpt,
    pub method: Option<Method>,
    /// The person's own answers, and the part that they are for.
    pub answers: Rc<str>,
    pub part: Option<Part>,
    /// The column of their log that they chose, from 1.
    pub column: Option<usize>,
    /// Whether our answers are kept from them.
    pub is_hidden: bool,
}

#[derive(Clone, Debug)]
pub enum MachinesIntent {
    /// What the box holds after a key.
    Type(String),
    /// Another text altogether.
    Load(String),
    /// Loads an example, or with an empty text clears the box.
    Reset(&'static str),
    Show(excerpt::Part),
    Method(Option<Method>),
    /// What their box holds after a key.
    Answers(String),
    /// Other answers altogether. Those before them stay in Earlier work.
    LoadAnswers(String),
    Part(Option<Part>),
    Column(usize),
    Hide(bool),
    /// The traps, in place of the list.
    Traps,
}

/// Refuses a list that is too long for the page.
pub fn check_size(text: &str) -> Result<(), Error> {
    if text.len() > MAX_LIST_BYTES || count_lines(text.as_bytes()) > MAX_LINES {
        return refuse(Notice::ListTooLong { lines: MAX_LINES, mib: MAX_LIST_BYTES / MIB });
    }
    Ok(())
}

/// Whether text is a program's answers to `list`, and not another list. It is if it has no machine,
/// or if it repeats the list's with something beside each.
pub fn is_a_log(text: &str, list: &str) -> bool {
    let mut machine = Machine::default();
    let mut reader = Reader::new(text);
    let mut whole = Vec::new();
    for _ in 0..SAMPLED_LINES {
        let Some(entry) = reader.next(&mut machine) else { break };
        if entry.error.is_none() && !machine.buttons.is_empty() {
            whole.push(write::machine(&machine));
        }
    }
    let has_more_than_machines = reader.omitted() >= whole.len().min(SAMPLED_LINES - 1);
    has_more_than_machines && whole.iter().all(|machine| list.contains(machine))
}

impl MachinesDocument {
    /// A list, with the box at its start.
    pub fn new(text: &str) -> Self {
        Self { excerpt: Excerpt::from(text, 0), text: text.into(), ..Self::default() }
    }

    /// What is asked about their log, if they have given one and a list.
    pub fn question(&self) -> Option<Question> {
        let has_both = !is_blank(&self.answers) && !is_blank(&self.text);
        has_both.then(|| Question {
            log: self.answers.to_string(),
            part: self.part,
            column: self.column,
        })
    }

    /// Another list. The answers to this one would blame its machines wrongly, so they go.
    fn replaced_by(&self, text: &str) -> Self {
        let mut other = Self { method: self.method, is_hidden: self.is_hidden, ..Self::new(text) };
        if is_blank(&self.text) && !is_blank(text) {
            other.answers = self.answers.clone();
            other.part = self.part;
        }
        other
    }

    fn typed(&self, typed: &str) -> (Self, Act) {
        match self.excerpt.typed(&self.text, typed) {
            Typed::Another => (self.replaced_by(typed), Act::Replace),
            Typed::Within(text, act) => (Self { text: text.into(), ..self.clone() }, act),
        }
    }
}

impl Work for MachinesDocument {
    type Request = MachinesRequest;
    type Intent = MachinesIntent;

    const EXTRAS: &[&str] = &["answers", "part", "column", "mode"];

    fn listings() -> Vec<Listing> {
        vec![Listing {
            folder: "machines/",
            preset: None,
            is_starter: false,
            name: Guide::Machines.into(),
            other_names: Guide::MachineNames.into(),
            emblem: "M3 5h18v14H3zM8 10h.01M12 10h.01M16 10h.01M7 15h10",
            description: Preview::Machines.into(),
            rules: Guide::MachineRules.into(),
            how_to_copy: Guide::MachineCopying.into(),
            how_to_read: Guide::MachineReading.into(),
        }]
    }

    fn example() -> Self {
        Self::default()
    }

    fn open(request: MachinesRequest, extras: &mut Link) -> Result<Self, Error> {
        Ok(Self {
            method: METHODS.read(request.method.as_deref(), None)?,
            answers: extras.take("answers").unwrap_or_default().into(),
            part: PARTS.read(extras.take("part").as_deref(), None)?,
            column: extras.take("column").and_then(|digits| digits.parse().ok()),
            is_hidden: IS_HIDDEN.read(extras.take("mode").as_deref(), false)?,
            ..Self::new(&request.text.unwrap_or_default())
        })
    }

    fn request(&self) -> MachinesRequest {
        let request = MachinesRequest::new().text(&*self.text);
        if self.method.is_some() { request.method(METHODS.name_of(self.method)) } else { request }
    }

    fn write_extras(&self, link: &mut Link) {
        link.set("answers", self.answers.to_string());
        if self.part.is_some() {
            link.set("part", PARTS.name_of(self.part).to_owned());
        }
        if let Some(column) = self.column {
            link.set("column", column.to_string());
        }
        if self.is_hidden {
            link.set("mode", IS_HIDDEN.name_of(true).to_owned());
        }
    }

    fn title(&self) -> Phrase {
        Title::OfList { lines: self.text.lines().count() }.into()
    }

    fn sample(&self) -> String {
        first_line(&self.text)
    }

    fn is_blank(&self) -> bool {
        is_blank(&self.text) && self.answers.is_empty()
    }

    fn keep_view_of(&mut self, shown: &Self) {
        self.method = shown.method;
        self.part = shown.part;
        self.is_hidden = shown.is_hidden;
    }

    fn weight(&self) -> usize {
        self.text.len() + self.answers.len()
    }

    fn apply(&self, intent: MachinesIntent, _: Moment) -> Result<Option<Change<Self>>, Error> {
        let (document, act) = match intent {
            MachinesIntent::Type(text) => self.typed(&text),
            MachinesIntent::Load(text) => (self.replaced_by(&text), Act::Replace),
            MachinesIntent::Reset(text) => (self.replaced_by(text), Act::Generate),
            MachinesIntent::Show(part) => {
                (Self { excerpt: self.excerpt.moved(&self.text, part), ..self.clone() }, Act::View)
            }
            MachinesIntent::Method(method) => (Self { method, ..self.clone() }, Act::View),
            MachinesIntent::Part(part) => (Self { part, column: None, ..self.clone() }, Act::View),
            MachinesIntent::Column(column) => {
                (Self { column: Some(column), ..self.clone() }, Act::View)
            }
            MachinesIntent::Hide(is_hidden) => (Self { is_hidden, ..self.clone() }, Act::View),
            MachinesIntent::Traps => (self.replaced_by(&traps::text()), Act::Generate),
            MachinesIntent::LoadAnswers(answers) => {
                let act = if is_blank(&self.answers) { Act::Edit } else { Act::Replace };
                (Self { answers: answers.into(), column: None, ..self.clone() }, act)
            }
            MachinesIntent::Answers(answers) => {
                let act =
                    if is_replaced(&self.answers, &answers) { Act::Replace } else { Act::Continue };
                (Self { answers: answers.into(), column: None, ..self.clone() }, act)
            }
        };
        Ok(Change::from(self, document, act))
    }
}
