//! Changes to the wheels, and trials of other moves.

use super::board::{ANYTHING, GAP, surplus};
use super::rules::Pieces;
use super::trials::Learnt;
use super::wheels::{Spin, WHEEL_SIZES, Wheel, Workings};
use crate::adjust::Adjust;
use crate::limits::page::{MAX_TRIALS, MAX_WHEELS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WheelEdit {
    Count(Adjust),
    Size(usize, Adjust),
    Spin(usize, Spin),
    /// Makes one place of two that are on different wheels, or two again of one that is shared.
    Share(usize, usize),
    /// Begins a trial of this learnt move, or of a new one after the last.
    Try(usize),
    EndTrial,
    CancelTrial,
    /// The places that its trials have not changed are not moved.
    RestStays(usize),
    GoesBack(usize, bool),
    Forget(usize),
}

impl Pieces {
    pub(super) fn edit_wheels(&mut self, edit: WheelEdit) {
        let Some(mut wheels) = self.wheels.take() else { return };
        let mut fresh = self.board.len()..;
        match edit {
            WheelEdit::Count(adjust) => {
                let last = wheels.wheels[wheels.wheels.len() - 1].clone();
                let count = adjust.applied(wheels.wheels.len(), 1..=MAX_WHEELS);
                wheels.wheels.resize_with(count, || Wheel {
                    places: fresh.by_ref().take(last.places.len()).collect(),
                    ..last
                });
            }
            WheelEdit::Size(index, adjust) if index < wheels.wheels.len() => {
                resize(&mut wheels.wheels, index, adjust, fresh.start);
            }
            WheelEdit::Spin(index, spin) if let Some(wheel) = wheels.wheels.get_mut(index) => {
                wheel.spin = spin;
            }
            WheelEdit::Share(one, other) => share(&mut wheels.wheels, one, other, self.board.len()),
            WheelEdit::Try(index)
                if wheels.trying.is_none()
                    && index <= wheels.learnt.len()
                    && index < MAX_WHEELS =>
            {
                wheels.learnt.resize_with(wheels.learnt.len().max(index + 1), Learnt::default);
                wheels.trying = Some((index, self.board.clone()));
            }
            WheelEdit::EndTrial
                if let Some((index, before)) = wheels
                    .trying
                    .take_if(|(_, before)| surplus(before, &self.board).is_empty()) =>
            {
                let learnt = &mut wheels.learnt[index];
                learnt.trials.truncate(MAX_TRIALS - 1);
                learnt.trials.push([before, self.board.clone()]);
                learnt.rest_stays = false;
            }
            WheelEdit::CancelTrial if let Some((index, before)) = wheels.trying.take() => {
                self.board = before;
                if index + 1 == wheels.learnt.len() {
                    wheels.learnt.pop_if(|learnt| learnt.trials.is_empty());
                }
            }
            WheelEdit::RestStays(index) if let Some(learnt) = wheels.learnt.get_mut(index) => {
                learnt.rest_stays = true;
            }
            WheelEdit::GoesBack(index, goes_back)
                if let Some(learnt) = wheels.learnt.get_mut(index) =>
            {
                learnt.goes_back = goes_back;
            }
            WheelEdit::Forget(index) if index < wheels.learnt.len() && wheels.trying.is_none() => {
                drop(wheels.learnt.remove(index));
            }
            _ => {}
        }
        self.renumber(&mut wheels);
        self.wheels = Some(wheels);
    }

    /// Keeps the places that are on a wheel, and numbers them in order. A trial is of the places
    /// that there were, so it does not outlast a change of them.
    fn renumber(&mut self, wheels: &mut Workings) {
        let mut kept: Vec<usize> =
            wheels.wheels.iter().flat_map(|wheel| wheel.places.clone()).collect();
        kept.sort_unstable();
        kept.dedup();
        if kept.iter().copied().eq(0..self.board.len()) {
            return;
        }
        for place in wheels.wheels.iter_mut().flat_map(|wheel| &mut wheel.places) {
            *place = kept.partition_point(|other| other < place);
        }
        let follow = |names: &[String], blank: &str| {
            kept.iter()
                .map(|&place| names.get(place).map_or(blank, |name| name).to_owned())
                .collect()
        };
        self.goal = Some(follow(&self.wanted(), ANYTHING));
        self.board = follow(&self.board, GAP);
        self.columns = kept.len();
        wheels.trying = None;
        wheels.learnt.iter_mut().for_each(|learnt| learnt.trials.clear());
    }
}

/// Places come and go in the longest stretch that no other wheel shares.
fn resize(wheels: &mut [Wheel], index: usize, adjust: Adjust, mut fresh: usize) {
    let size = adjust.applied(wheels[index].places.len(), WHEEL_SIZES);
    while wheels[index].places.len() != size {
        let places = &wheels[index].places;
        let is_own = |place: &&usize| {
            wheels.iter().filter(|wheel| wheel.places.contains(place)).count() == 1
        };
        let stretch = |&at: &usize| {
            places.iter().cycle().skip(at).take(places.len()).take_while(is_own).count()
        };
        let start = (0..places.len()).max_by_key(stretch).unwrap_or(0);
        // The newest goes first, so that one more and one fewer change nothing.
        let newest = (start..start + stretch(&start))
            .map(|at| at % places.len())
            .max_by_key(|&at| places[at]);
        let places = &mut wheels[index].places;
        if places.len() < size {
            places.insert(start + 1, fresh);
            fresh += 1;
        } else {
            places.remove(newest.unwrap_or(start));
        }
    }
}

fn share(wheels: &mut [Wheel], one: usize, other: usize, fresh: usize) {
    let mut with_other: Vec<&mut Wheel> =
        wheels.iter_mut().filter(|wheel| wheel.places.contains(&other)).collect();
    let (changed, new) = match &mut with_other[..] {
        [_, .., last] if one == other => (std::slice::from_mut(last), fresh),
        all if all.iter().all(|wheel| !wheel.places.contains(&one)) => (all, one),
        _ => return,
    };
    for place in
        changed.iter_mut().flat_map(|wheel| &mut wheel.places).filter(|place| **place == other)
    {
        *place = new;
    }
}
