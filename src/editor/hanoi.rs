//! The Tower of Hanoi on the page.

use std::rc::Rc;

use super::work::{Act, Change, Moment, Work};
use crate::adjust::Adjust;
use crate::api::kinds::hanoi::{self, HanoiRequest, USUAL_PEGS};
use crate::format::error::Error;
use crate::format::link::Link;
use crate::format::text::joined;
use crate::limits::{DISCS, PEGS};
use crate::puzzles::hanoi::{Hanoi, Lift};
use crate::random::Random;
use crate::words::editing::Title;

const EXAMPLE_DISCS: usize = 4;

#[derive(Clone, Debug)]
pub enum HanoiIntent {
    Discs(Adjust),
    Pegs(Adjust),
    /// Moves a disc to the next peg, in the position that the step player has reached on `route`.
    Shift {
        disc: usize,
        route: Rc<[Lift]>,
    },
    /// Moves a disc of the goal to the next peg.
    ShiftGoal {
        disc: usize,
    },
    /// Makes the goal one tower on this peg.
    GoalPeg(u8),
    OneTower,
    Scatter {
        seed: u64,
    },
}

impl Work for Hanoi {
    type Request = HanoiRequest;
    type Intent = HanoiIntent;

    const NAME: Title = Title::Hanoi;

    fn example() -> Self {
        Self {
            pegs: USUAL_PEGS,
            start: vec![0; EXAMPLE_DISCS],
            goal: vec![USUAL_PEGS - 1; EXAMPLE_DISCS],
        }
    }

    fn open(mut request: HanoiRequest, _: &mut Link) -> Result<Self, Error> {
        if request.start.is_none() && request.goal.is_none() {
            request.discs.get_or_insert(EXAMPLE_DISCS as u64);
        }
        hanoi::read(&request)
    }

    fn request(&self) -> HanoiRequest {
        let is_one_tower = self.start.iter().all(|&peg| peg == 0);
        HanoiRequest {
            discs: Some(self.start.len() as u64),
            pegs: (self.pegs != USUAL_PEGS).then_some(self.pegs.into()),
            start: (!is_one_tower).then(|| joined(&self.start, "")),
            goal: (self.goal_peg() != Some(self.pegs - 1)).then(|| joined(&self.goal, "")),
            time_limit: None,
        }
    }

    fn title(&self) -> Title {
        Title::OfTower { discs: self.start.len(), pegs: self.pegs }
    }

    fn sample(&self) -> String {
        joined(self.start.iter().map(|peg| peg + 1), "")
    }

    fn apply(&self, intent: HanoiIntent, now: Moment) -> Result<Option<Change<Self>>, Error> {
        let is_made_up = matches!(intent, HanoiIntent::OneTower | HanoiIntent::Scatter { .. });
        let mut hanoi = self.clone();
        match intent {
            HanoiIntent::Discs(adjust) => {
                let discs = adjust.applied(self.start.len(), DISCS);
                hanoi.start.resize(discs, 0);
                hanoi.goal.resize(discs, self.goal[self.goal.len() - 1]);
            }
            HanoiIntent::Pegs(adjust) => {
                hanoi.pegs = adjust.applied(self.pegs.into(), PEGS) as u8;
                if self.goal_peg() == Some(self.pegs - 1) {
                    hanoi.goal.fill(hanoi.pegs - 1);
                }
                for peg in hanoi.start.iter_mut().chain(&mut hanoi.goal) {
                    *peg = (*peg).min(hanoi.pegs - 1);
                }
            }
            HanoiIntent::Shift { disc, route } => {
                hanoi.start =
                    self.replay(&route[..now.step.min(route.len())]).unwrap_or(hanoi.start);
                let Some(peg) = hanoi.start.get_mut(disc) else { return Ok(None) };
                *peg = (*peg + 1) % self.pegs;
                // Even where that is the start again, the step player must go back to it.
                let act = if now.step > 0 { Act::Replace } else { Act::Edit };
                return Ok(Some(Change::new(hanoi, act)));
            }
            HanoiIntent::ShiftGoal { disc } => {
                let Some(peg) = hanoi.goal.get_mut(disc) else { return Ok(None) };
                *peg = (*peg + 1) % self.pegs;
            }
            HanoiIntent::GoalPeg(peg) => hanoi.goal.fill(peg.min(self.pegs - 1)),
            HanoiIntent::OneTower => hanoi.start.fill(0),
            HanoiIntent::Scatter { seed } => {
                let mut random = Random(seed);
                hanoi.start.fill_with(|| random.below(self.pegs.into()) as u8);
            }
        }
        Ok(Change::from(self, hanoi, if is_made_up { Act::Generate } else { Act::Edit }))
    }
}
