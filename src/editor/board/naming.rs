//! The player's own words, as they are given and as a link holds them.

use std::rc::Rc;

use super::document::BoardDocument;
use super::edit::is_blank;
use crate::adjust::Adjust;
use crate::explain::own_words::{Named, OwnWords};
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::games::dialect::States;
use crate::limits::page::{FIRST_NUMBERS, MAX_NAMES_CHARS};
use crate::puzzles::lights::{Goal, HOLE};
use crate::words::editing::{LinkFault, Notice};
use crate::words::phrase::Quote;

/// The parameter of each list, in the order of `Named`.
const LISTS: [&str; 3] = ["names", "things", "controls"];

fn checked(list: String) -> Result<String, Error> {
    if list.chars().nth(MAX_NAMES_CHARS).is_some() {
        return refuse(Notice::NamesTooLong { most: MAX_NAMES_CHARS });
    }
    Ok(list)
}

/// From those parameters, and `from`.
pub fn read(extras: &mut Link) -> Result<OwnWords, Error> {
    let mut words = OwnWords::default();
    for (list, name) in words.lists.iter_mut().zip(LISTS) {
        *list = checked(extras.take(name).unwrap_or_default())?;
    }
    if let Some(digits) = extras.take("from") {
        words.first_number =
            digits.parse().ok().filter(|&first: &u8| FIRST_NUMBERS.contains(&first.into()));
        if words.first_number.is_none() {
            return refuse(LinkFault::Unreadable {
                name: Quote::new("from"),
                value: Quote::new(&digits),
            });
        }
    }
    Ok(words)
}

/// The reverse of `read`.
pub fn write(link: &mut Link, words: &OwnWords) {
    for (list, name) in words.lists.iter().zip(LISTS) {
        link.set(name, list.clone());
    }
    if let Some(first) = words.first_number {
        link.set("from", first.to_string());
    }
}

impl BoardDocument {
    /// The same, with another list of names.
    pub fn named(&self, named: Named, list: String) -> Result<Self, Error> {
        let mut document = self.clone();
        Rc::make_mut(&mut document.words).lists[named as usize] = checked(list)?;
        Ok(document)
    }

    /// The same, counted from another number. What was entered on dials keeps the numbers that it
    /// was entered as. A goal of "all at the first mark" stays that.
    #[must_use]
    pub fn counted_from(&self, adjust: Adjust) -> Self {
        let dialect = self.names().dialect;
        let first = adjust.applied(dialect.first_number.into(), FIRST_NUMBERS) as u8;
        let mut document = self.clone();
        Rc::make_mut(&mut document.words).first_number = Some(first);
        if dialect.states != States::Marks {
            return document;
        }
        let old = &*self.lights;
        let step = i32::from(dialect.first_number) - i32::from(first);
        let renumber = |cells: &mut [u8]| {
            for (cell, state) in cells.iter_mut().enumerate().filter(|(_, state)| **state != HOLE) {
                *state = old.turned(cell, *state, step);
            }
        };
        let lights = Rc::make_mut(&mut document.lights);
        if !is_blank(old) {
            renumber(&mut lights.board.cells);
        }
        if !matches!(old.goal, Goal::All(0) | Goal::Same) {
            let mut goal = old.goal_board(0);
            renumber(&mut goal);
            lights.goal = Goal::Board(goal);
        }
        let trials = document.learning.iter_mut().flat_map(|learning| &mut learning.trials);
        for shift in trials.flat_map(|trial| &mut trial.shifts) {
            if shift.highest() < old.cycle(shift.cell) {
                (shift.from, shift.to) = (
                    old.turned(shift.cell, shift.from, step),
                    old.turned(shift.cell, shift.to, step),
                );
            }
        }
        document
    }

    /// How many states have names, if that is a number of states and not the puzzle's.
    pub fn miscounted_states(&self) -> Option<usize> {
        let named = self.words.count(Named::States);
        (named > 1 && named != usize::from(self.lights.states)).then_some(named)
    }
}
