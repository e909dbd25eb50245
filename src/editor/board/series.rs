//! A board among others: levels that are played one after another, or the pack that it is from.

use std::rc::Rc;

use crate::adjust::Adjust;
use crate::format::board::{Options, Role, notation};
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::text::joined;
use crate::puzzles::lights::Lights;
use crate::words::editing::LinkFault;

/// Boards for one set of rules, and the one that is being played. All of them travel in the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    levels: Rc<[Vec<u8>]>,
    /// The level's number, from 1.
    pub number: usize,
}

/// Where in a pack a board came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaceInPack {
    /// Its place in the pack, from 0.
    pub index: usize,
    /// Its cells as the pack has them.
    pub cells: Vec<u8>,
}

impl PlaceInPack {
    /// From the parameter `pack`, which is the index and then the cells.
    pub fn read(extras: &mut Link) -> Option<Self> {
        let text = extras.take("pack")?;
        let (index, cells) = text.split_once(':')?;
        let cells = cells.split(',').map(|state| state.parse().ok()).collect::<Option<_>>()?;
        Some(Self { index: index.parse().ok()?, cells })
    }

    /// The reverse of `read`.
    pub fn write(&self, link: &mut Link) {
        link.set("pack", format!("{}:{}", self.index, joined(&self.cells, ",")));
    }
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
