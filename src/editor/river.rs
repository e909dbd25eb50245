//! The river on the page.

use super::work::{Act, Change, Moment, Work};
use crate::adjust::Adjust;
use crate::api::kinds::river::{self, RiverRequest};
use crate::format::error::Error;
use crate::format::link::Link;
use crate::limits::{PAIRS, SEATS};
use crate::puzzles::river::River;
use crate::words::editing::Title;

#[derive(Clone, Copy, Debug)]
pub enum RiverIntent {
    Pairs(Adjust),
    Seats(Adjust),
}

impl Work for River {
    type Request = RiverRequest;
    type Intent = RiverIntent;

    const NAME: Title = Title::River;

    fn example() -> Self {
        Self { pairs: 3, boat: 2 }
    }

    fn open(mut request: RiverRequest, _: &mut Link) -> Result<Self, Error> {
        request.pairs.get_or_insert(Self::example().pairs.into());
        river::read(&request)
    }

    fn request(&self) -> RiverRequest {
        RiverRequest::new().pairs(self.pairs.into()).boat(self.boat.into())
    }

    fn title(&self) -> Title {
        Title::OfCrossing { pairs: self.pairs, seats: self.boat }
    }

    fn apply(&self, intent: RiverIntent, _: Moment) -> Result<Option<Change<Self>>, Error> {
        let mut river = *self;
        match intent {
            RiverIntent::Pairs(adjust) => {
                river.pairs = adjust.applied(self.pairs as usize, PAIRS) as u32;
            }
            RiverIntent::Seats(adjust) => {
                river.boat = adjust.applied(self.boat as usize, SEATS) as u32;
            }
        }
        Ok(Change::from(self, river, Act::Edit))
    }
}
