//! A board on the page: its edits, its game, and what is shown of it.

pub mod asking;
mod by_hand;
pub mod certainty;
pub mod document;
pub mod doubt;
pub mod draft;
pub mod edit;
mod editing;
pub mod elimination;
pub mod import;
pub mod intent;
pub mod link;
pub mod linking;
pub mod moves;
mod naming;
pub mod raster;
mod report;
mod reshape;
mod resize;
pub mod scene;
pub mod scramble;
pub mod series;
pub mod slip;
pub mod solutions;
pub mod starter;
mod states;
pub mod touch;
pub mod trials;
pub mod wires;

pub use document::BoardDocument;
use intent::BoardIntent;
use trials::knowledge::Knowledge;
use trials::learning::Learning;

use super::work::{Change, Moment, Work};
use crate::api::kinds::lights::LightsRequest;
use crate::api::kinds::lights::describe::describe;
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::words::editing::{LinkFault, Title};
use crate::words::phrase::Phrase;

/// Cells of a board that Earlier work spells out.
const SAMPLE: usize = 49;

impl Work for BoardDocument {
    type Request = LightsRequest;
    type Intent = BoardIntent;

    const EXTRAS: &[&str] = link::EXTRAS;

    fn example() -> Self {
        Self::from_request(LightsRequest::new()).expect("the example is tested")
    }

    fn open(request: LightsRequest, extras: &mut Link) -> Result<Self, Error> {
        link::read_extras(extras, Self::from_request(request)?)
    }

    fn request(&self) -> LightsRequest {
        describe(&self.lights, self.preset)
    }

    fn remaining(&self) -> Result<LightsRequest, Error> {
        if !self.is_settled(&Knowledge::new(self)) {
            return refuse(LinkFault::Unsettled);
        }
        Ok(describe(&self.position(), self.preset))
    }

    /// A friend gets the puzzle, and not the tool that happens to be in hand.
    fn for_sharing(&self) -> Self {
        let mut shared = self.clone().with_usual_tool();
        shared.leave_report();
        Self { source: None, picture: None, ..shared }
    }

    fn write_extras(&self, link: &mut Link) {
        link::write_extras(self, link);
    }

    fn title(&self) -> Phrase {
        let (rows, columns) = self.lights.board.shape();
        Title::OfBoard { game: self.game().into(), rows, columns }.into()
    }

    fn sample(&self) -> String {
        let cells = &self.lights.board.cells;
        self.in_its_numbers(&cells[..cells.len().min(SAMPLE)], '/')
    }

    fn is_blank(&self) -> bool {
        edit::is_blank(&self.lights) && self.learning.as_ref().is_none_or(Learning::is_empty)
    }

    /// Play with no move made is only a way to look at the board.
    fn keep_view_of(&mut self, shown: &Self) {
        self.view.is_hidden = shown.view.is_hidden;
        self.view.shows_digits = shown.view.shows_digits;
        if self.played().is_empty() && shown.played().is_empty() {
            self.play.clone_from(&shown.play);
        }
    }

    fn weight(&self) -> usize {
        self.lights.board.cells.len() + size_of::<(u32, i32)>() * intent::wires(&self.lights)
    }

    fn apply(&self, intent: BoardIntent, now: Moment) -> Result<Option<Change<Self>>, Error> {
        intent::apply(self, intent, now)
    }
}
