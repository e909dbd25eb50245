//! Finds the boards that repeat among those of several packs, each of which was read by itself.

use super::alone::request_of;
use super::frames::{Frames, Seen};
use super::reader::FrameKey;
use crate::api::kinds::lights::Rules;
use crate::api::levels::{PackBoard, Repeat};
use crate::budget::Budget;
use crate::format::error::refuse;
use crate::words::faults::PackFault;

/// For each of the boards, the first that is the same puzzle. Each comes with the rules of its pack.
pub fn across(boards: &[(&Rules, &PackBoard)], budget: &Budget) -> Vec<Option<Repeat>> {
    let (mut frames, mut seen) = (Frames::default(), Seen::default());
    let key_of = |index: usize| {
        let (_, row) = boards[index];
        let grid = row.board.as_ref()?;
        let mut own_rules = row.rules.as_deref().cloned().unwrap_or_default();
        own_rules.insert("states".to_owned(), grid.states.to_string());
        Some(FrameKey::new(&grid.board, row.game_id.as_deref(), own_rules))
    };
    let mut image_of = |index: usize| {
        let (rules, row) = boards[index];
        let read = || match request_of(rules, row) {
            Some(request) => Ok(request.read()?.lights),
            None => refuse(PackFault::NoBoard),
        };
        let frame = frames.get(&key_of(index)?, read).ok()?;
        Some(frame.first_image(&row.board.as_ref()?.board.cells, budget))
    };
    let repeat = |at: usize| {
        let index = seen.add(key_of(at)?, (at, None), &mut image_of)?;
        Some(Repeat::new(index, boards[index].1, boards[at].1))
    };
    (0..boards.len()).map(repeat).collect()
}
