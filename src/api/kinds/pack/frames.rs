//! The boards of a pack that share a shape, its holes and so its equations.

use std::cell::OnceCell;

use hashbrown::hash_map::Entry;

use super::reader::FrameKey;
use crate::algebra::map::Map;
use crate::api::kinds::lights::exceptions::check_states;
use crate::budget::{Budget, Stop, once};
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::puzzles::levels::rule_set::RuleSet;
use crate::puzzles::levels::symmetry::Symmetries;
use crate::puzzles::lights::Lights;

/// Bytes of the equations that are kept at one time.
const KEPT_BYTES: usize = 64 << 20;
/// About the bytes of any frame, beside one for each pair of its cells.
const FRAME_BYTES: usize = 1 << 14;

/// One set of rules, and what has been found out about it.
pub struct Frame {
    pub lights: Lights,
    rules: OnceCell<RuleSet>,
    symmetries: OnceCell<Symmetries>,
}

impl Frame {
    /// Refuses a state that its own cell does not have.
    pub fn check(&self, cells: &[u8]) -> Result<(), Error> {
        check_states(&self.lights, cells)
    }

    /// The equations, which the first call eliminates.
    pub fn rules(&self, budget: &Budget) -> Result<&RuleSet, Stop> {
        once(&self.rules, || budget.unreported(|| RuleSet::new(self.lights.clone(), budget)))
    }

    /// `limited` runs the work that is this board's own.
    pub fn solve(
        &self,
        cells: &[u8],
        budget: &Budget,
        limited: impl FnOnce(&dyn Fn() -> Answer) -> Answer,
    ) -> Answer {
        self.rules(budget)
            .map_or_else(Answer::stopped, |rules| limited(&|| rules.solve(cells, 0, budget)))
    }

    /// The first, in the order of text, of a board and its images under the symmetries.
    pub fn first_image(&self, cells: &[u8], budget: &Budget) -> Vec<u8> {
        let symmetries = self.symmetries.get_or_init(|| Symmetries::new(&self.lights));
        // A stop is seen when the board is solved.
        let _ = budget.spend(symmetries.work());
        symmetries.first_image(cells)
    }
}

/// The frames in use. In a pack whose boards all differ in their holes, old ones make room.
#[derive(Default)]
pub struct Frames<'a> {
    kept: Map<FrameKey<'a>, Frame>,
    bytes: usize,
}

impl<'a> Frames<'a> {
    /// The frame with this key. If it is new, `read` gives its rules.
    pub fn get(
        &mut self,
        key: &FrameKey<'a>,
        read: impl FnOnce() -> Result<Lights, Error>,
    ) -> Result<&Frame, Error> {
        if !self.kept.contains_key(key) {
            let lights = read()?;
            let bytes = lights.board.cells.len().saturating_mul(lights.switches());
            let bytes = FRAME_BYTES + bytes.min(KEPT_BYTES / 4);
            if self.bytes + bytes > KEPT_BYTES {
                *self = Self::default();
            }
            self.bytes += bytes;
            let frame = Frame { lights, rules: OnceCell::new(), symmetries: OnceCell::new() };
            self.kept.insert(key.clone(), frame);
        }
        Ok(&self.kept[key])
    }
}

/// The boards that were seen, by their frame.
#[derive(Default)]
pub struct Seen<'a>(Map<FrameKey<'a>, Siblings>);

struct Siblings {
    /// The index of the first board, until there is a second.
    lone: Option<usize>,
    /// The index of the first board with each first image.
    firsts: Map<Vec<u8>, usize>,
}

impl<'a> Seen<'a> {
    /// Adds the board at `index`. Gives the index of the first that is the same but for a symmetry.
    /// `image_of` finds the first image of a board that came without one.
    pub fn add(
        &mut self,
        key: FrameKey<'a>,
        (index, image): (usize, Option<Vec<u8>>),
        mut image_of: impl FnMut(usize) -> Option<Vec<u8>>,
    ) -> Option<usize> {
        let siblings = match self.0.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(Siblings { lone: Some(index), firsts: Map::default() });
                return None;
            }
        };
        if let Some(lone) = siblings.lone.take() {
            siblings.firsts.insert(image_of(lone)?, lone);
        }
        let first = *siblings.firsts.entry(image.or_else(|| image_of(index))?).or_insert(index);
        (first != index).then_some(first)
    }
}
