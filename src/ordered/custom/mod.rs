//! A puzzle of one's own, written as a few lines of text.

mod answer;
pub mod language;
pub mod presets;
mod request;
mod rules;
pub mod words;

pub use presets::names as preset_names;
use std::rc::Rc;

use language::write_settings;
use presets::{PRESETS, TextPreset};
pub use request::CustomRequest;
pub use rules::{Custom, MoveNumber};
use words::{Advice, CustomText, Expected, LanguageText, TextFault};

use super::puzzle::{OrderedPuzzle, OrderedRequest, Scope};
use crate::budget::Budget;
use crate::format::error::Error;
use crate::format::text::{is_blank, lines};
use crate::games::listing::Listing;
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::step::Position;
use crate::words::catalogue::Group;
use crate::words::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CustomEdit {
    /// The text after a key. It has the answers in it, so none is kept beside it.
    Type(Rc<str>),
    /// Another text in place of this one.
    Replace(Rc<str>),
    /// That of a game, to make one's own from.
    Example(&'static TextPreset),
    /// One number of the answer to a question.
    Answer {
        question: usize,
        item: usize,
        number: i64,
    },
    BackToStart,
}

impl Custom {
    /// Whether it is the starter, or any text that is not a game's.
    pub fn is_own(&self) -> bool {
        self.preset.is_none_or(TextPreset::is_starter)
    }
}

impl OrderedRequest for CustomRequest {
    type Puzzle = Custom;
}

impl OrderedPuzzle for Custom {
    type Request = CustomRequest;
    type Move = MoveNumber;
    type Edit = CustomEdit;

    fn read(request: &CustomRequest) -> Result<Self, Error> {
        request::read(request)
    }

    fn request(&self) -> CustomRequest {
        request::write(self)
    }

    fn check(&self) -> Result<(), Error> {
        self.program().map(drop).map_err(Error::clone)
    }

    fn solve(&self, _: Drafts, budget: &Budget) -> Result<Answer, Error> {
        answer::solve(self, budget)
    }

    fn make(&mut self, step: MoveNumber) -> Result<(), Phrase> {
        match self.try_move(step) {
            Ok(cost) => cost.map(drop).ok_or_else(|| CustomText::NotLegal.into()),
            Err(trap) => Err(*self.error(trap).fault),
        }
    }

    fn cost(&self, moves: &[MoveNumber]) -> Option<u128> {
        let mut puzzle = self.program().ok()?.circuit.has_costs.then(|| self.clone())?;
        moves.iter().map(|&step| puzzle.try_move(step).ok()?.map(u128::from)).sum()
    }

    fn is_at_goal(&self) -> bool {
        self.program().is_ok_and(|program| program.circuit.is_goal(&self.position) == Ok(true))
    }

    fn instruction(&self, step: MoveNumber) -> Phrase {
        self.words_of(step).unwrap_or_else(|| CustomText::NotLegal.into())
    }

    fn position(&self) -> Option<Position> {
        let cells = self.program().ok()?.cells_at(&self.position);
        Some(Position::Cells(cells.map(|cell| (cell.name.to_string(), cell.value)).collect()))
    }

    fn can_tell(&self, steps: usize, budget: &Budget) -> bool {
        self.program().is_ok_and(|program| answer::can_tell(program, steps, budget))
    }

    fn write_move(MoveNumber(number): MoveNumber) -> String {
        number.to_string()
    }

    fn read_move(text: &str) -> Option<MoveNumber> {
        text.parse().ok().map(MoveNumber)
    }

    fn complete(request: &mut CustomRequest) {
        if request.text.is_none() {
            request.preset.get_or_insert_with(|| presets::own().name.to_owned());
        }
    }

    fn edit(&mut self, edit: CustomEdit) {
        match edit {
            CustomEdit::Type(text) | CustomEdit::Replace(text) => {
                *self = Self::new(None, text, &[]);
            }
            CustomEdit::Example(preset) => *self = Self::new(None, preset.text().into(), &[]),
            CustomEdit::Answer { question, item, number } => {
                if let Some(answered) = self.answered(question, item, number) {
                    *self = answered;
                }
            }
            CustomEdit::BackToStart => {
                if let Ok(program) = self.program() {
                    self.position = program.pack(&program.cells);
                }
            }
        }
    }

    fn scope(edit: &CustomEdit) -> Scope {
        match edit {
            CustomEdit::Type(_) => Scope::Typing,
            CustomEdit::Replace(_) => Scope::NewPuzzle,
            CustomEdit::Example(_) => Scope::NewPosition,
            CustomEdit::Answer { .. } | CustomEdit::BackToStart => Scope::Rules,
        }
    }

    fn title(&self) -> Phrase {
        self.listing().name
    }

    fn sample(&self) -> String {
        if self.preset.is_some() {
            return write_settings(self.answers());
        }
        lines(&self.text).find(|line| !is_blank(line)).unwrap_or_default().to_owned()
    }

    fn weight(&self) -> usize {
        self.text.len()
    }

    fn derived_weight(&self) -> usize {
        self.program().map_or(0, |program| program.circuit.bytes())
    }

    fn listings() -> Vec<Listing> {
        PRESETS.iter().map(TextPreset::listing).collect()
    }

    fn listing(&self) -> Listing {
        self.preset.unwrap_or_else(presets::own).listing()
    }

    fn messages() -> Vec<Group> {
        let own = [
            CustomText::group(),
            Expected::group(),
            TextFault::group(),
            Advice::group(),
            LanguageText::group(),
        ];
        own.into_iter().chain(PRESETS.iter().map(TextPreset::messages)).collect()
    }
}
