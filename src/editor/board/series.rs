//! Levels that are played one after another. All of them travel in the link.

use std::rc::Rc;

use crate::adjust::Adjust;
use crate::format::board::{Options, Role, notation};
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::text::joined;
use crate::puzzles::lights::Lights;
use crate::words::editing::LinkFault;

/// Boards for one set of rules, and the one that is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    levels: Rc<[Vec<u8>]>,
    /// The level's number, from 1.
    pub number: usize,
}

impl Series {
    /// From the parameters `levels` and `level`, if there are levels.
    pub fn read(extras: &mut Link, lights: &Lights) -> Result<Option<Self>, Error> {
        let Some(text) = extras.take("levels") else { return Ok(None) };
        let options = Options {
            states: lights.states,
            symbols: None,
            expected: None,
            role: Role::Start,
            admit: &|_, _| Ok(()),
        };
        let read = |level: &str| {
            let board = notation::read(level, options).ok()??.board;
            let fits = board.shape() == lights.board.shape() && lights.could_start_at(&board.cells);
            fits.then_some(board.cells)
        };
        let levels: Option<Rc<[Vec<u8>]>> = text.split(' ').map(read).collect();
        let number = extras.take("level").map_or(Some(1), |digits| digits.parse().ok());
        match levels.zip(number) {
            Some((levels, number)) if (1..=levels.len()).contains(&number) => {
                Ok(Some(Self { levels, number }))
            }
            _ => refuse(LinkFault::Levels),
        }
    }

    /// The reverse of `read`.
    pub fn write(&self, link: &mut Link, lights: &Lights) {
        let write =
            |cells: &Vec<u8>| notation::write(cells, lights.board.columns, lights.states, '/');
        link.set("levels", joined(self.levels.iter().map(write), " "));
        if self.number > 1 {
            link.set("level", self.number.to_string());
        }
    }

    /// How many levels there are.
    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// Where the present one starts.
    pub fn cells(&self) -> &[u8] {
        &self.levels[self.number - 1]
    }

    /// `None` past either end.
    pub fn moved(&self, adjust: Adjust) -> Option<Self> {
        let number = adjust.applied(self.number, 1..=self.count());
        (number != self.number).then(|| Self { number, ..self.clone() })
    }
}
