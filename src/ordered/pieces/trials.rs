//! A move that is learnt by trials.
//!
//! A trial is the position before the move and after it. A place's history is what it held before
//! each trial, and its piece went to the place that shows that history afterwards. Places with the
//! same history cannot be told apart yet.

use serde::{Deserialize, Serialize};

use super::moves::Cycle;
use crate::algebra::permutations::permutation::Permutation;

/// What the player has seen and said of one move. Links hold it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learnt {
    /// The positions before and after.
    pub trials: Vec<[Vec<String>; 2]>,
    /// Whether they have said that the places which never changed are not moved.
    pub rest_stays: bool,
    /// Whether the game lets it be made backwards too.
    pub goes_back: bool,
}

/// What the trials come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    Known(Vec<Cycle>),
    /// It would be known if these places were not moved.
    KnownIfStill(Vec<usize>),
    Unclear,
    /// No one move does what all the trials show.
    Contradictory,
}

impl Learnt {
    pub fn lesson(&self) -> Lesson {
        let Some([first, _]) = self.trials.first() else { return Lesson::Unclear };
        let places = 0..first.len();
        let histories = |side: usize| -> Vec<Vec<&String>> {
            places
                .clone()
                .map(|place| self.trials.iter().map(|trial| &trial[side][place]).collect())
                .collect()
        };
        let (before, after) = (histories(0), histories(1));
        let mut images = Vec::new();
        let mut assumed = Vec::new();
        for place in places.clone() {
            let ends: Vec<usize> =
                places.clone().filter(|&end| after[end] == before[place]).collect();
            if ends.len() != before.iter().filter(|history| **history == before[place]).count() {
                return Lesson::Contradictory;
            }
            let is_unchanged = |place: usize| before[place] == after[place];
            let changed: Vec<usize> =
                ends.iter().copied().filter(|&end| !is_unchanged(end)).collect();
            assumed.extend((is_unchanged(place) && ends.len() > 1).then_some(place));
            images.push(match changed[..] {
                _ if is_unchanged(place) => Some(place as u8),
                [end] => Some(end as u8),
                _ => None,
            });
        }
        match images.into_iter().collect() {
            None => Lesson::Unclear,
            Some(images) if assumed.is_empty() || self.rest_stays => {
                Lesson::Known(Permutation(images).cycles())
            }
            Some(_) => Lesson::KnownIfStill(assumed),
        }
    }
}
