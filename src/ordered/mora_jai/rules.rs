//! A Mora Jai box from Blue Prince: nine tiles, each of which acts by its colour.
//!
//! The box opens when its corner tiles have the colours that the corners ask for. No position
//! tells how far that is, so the search is breadth-first. A position is one word, with four bits
//! for each tile.

use super::colour::Colour::{
    self, Black, Blue, Green, Grey, Orange, Pink, Red, Violet, White, Yellow,
};
use super::words::BoxText;
use crate::budget::Budget;
use crate::puzzles::answer::Answer;
use crate::puzzles::step::{Move, Step};
use crate::search::{self, Puzzle, Verdict};

pub const TILES: usize = 9;
/// The tiles at the top left, top right, bottom left and bottom right.
pub const CORNERS: [usize; 4] = [0, 2, 6, 8];
const CENTRE: usize = 4;

/// The tiles beside each one.
const SIDES: [&[usize]; TILES] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];
/// The tiles around each one, clockwise.
const AROUND: [&[usize]; TILES] = [
    &[1, 4, 3],
    &[2, 5, 4, 3, 0],
    &[5, 4, 1],
    &[0, 1, 4, 7, 6],
    &[0, 1, 2, 5, 8, 7, 6, 3],
    &[2, 8, 7, 4, 1],
    &[3, 4, 7],
    &[4, 5, 8, 6, 3],
    &[5, 7, 4],
];
/// A 1 in each tile's bits.
const ONES: u64 = 0x1_1111_1111;

/// A box, and what its corners ask for as far as that has been entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoraJai {
    pub tiles: Tiles,
    pub corners: [Option<Colour>; 4],
}

/// The colours of the nine tiles, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles(u64);

/// A press of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub usize);

impl Step for Tile {
    fn to_move(self) -> Move {
        Move::Tile(self.0 as u8)
    }

    fn from_move(step: &Move) -> Option<Self> {
        if let &Move::Tile(tile) = step { Some(Self(tile.into())) } else { None }
    }
}

impl From<[Colour; TILES]> for Tiles {
    fn from(colours: [Colour; TILES]) -> Self {
        Self(colours.iter().rev().fold(0, |word, &colour| word << 4 | colour as u64))
    }
}

impl Tiles {
    /// The colour of a tile.
    pub fn at(self, tile: usize) -> Colour {
        Colour::ALL[self.bits(tile) as usize]
    }

    /// The same tiles, with one painted.
    #[must_use]
    pub fn with(self, tile: usize, colour: Colour) -> Self {
        self.with_bits(tile, colour as u64)
    }

    fn bits(self, tile: usize) -> u64 {
        self.0 >> (4 * tile) & 15
    }

    fn with_bits(self, tile: usize, bits: u64) -> Self {
        Self(self.0 & !(15 << (4 * tile)) | bits << (4 * tile))
    }

    /// A 1 in the bits of each tile of this colour.
    fn all(self, colour: Colour) -> u64 {
        let differs = self.0 ^ (ONES * colour as u64);
        let differs = differs | differs >> 2;
        !(differs | differs >> 1) & ONES
    }

    /// The colour that a tile acts as.
    #[inline(always)]
    pub fn role(self, tile: usize) -> Colour {
        if self.at(tile) == Blue { self.at(CENTRE) } else { self.at(tile) }
    }

    /// Calls `carry` with the tiles that a press moves, each to the place of the next.
    #[inline(always)]
    pub fn carried<T>(self, tile: usize, carry: impl FnOnce(&[usize]) -> T) -> Option<T> {
        let first = tile - tile % 3;
        Some(match self.role(tile) {
            Black => carry(&[first, first + 1, first + 2]),
            Green if tile != CENTRE => carry(&[tile, TILES - 1 - tile]),
            Yellow if tile >= 3 => carry(&[tile, tile - 3]),
            Violet if tile < 6 => carry(&[tile, tile + 3]),
            Pink => carry(AROUND[tile]),
            _ => return None,
        })
    }

    /// The tiles after one is pressed.
    #[inline(always)]
    #[must_use]
    pub fn pressed(self, tile: usize) -> Self {
        let own = self.at(tile);
        let repainted = |tiles: u64, from: Colour, to: Colour| tiles * (from as u64 ^ to as u64);
        match self.role(tile) {
            White => {
                let reach =
                    SIDES[tile].iter().fold(1 << (4 * tile), |all, side| all | 1 << (4 * side));
                Self(self.0 ^ repainted((self.all(own) | self.all(Grey)) & reach, own, Grey))
            }
            Red => Self(
                self.0
                    ^ repainted(self.all(Black), Black, own)
                    ^ repainted(self.all(White), White, Black),
            ),
            Orange => self.commonest_beside(tile).map_or(self, |bits| self.with_bits(tile, bits)),
            _ => self
                .carried(
                    tile,
                    #[inline(always)]
                    |cycle| self.cycled(cycle),
                )
                .unwrap_or(self),
        }
    }

    #[inline(always)]
    fn cycled(self, cycle: &[usize]) -> Self {
        let mut from = cycle[cycle.len() - 1];
        cycle.iter().fold(self, |tiles, &to| {
            tiles.with_bits(to, self.bits(std::mem::replace(&mut from, to)))
        })
    }

    /// Among four at most, the commonest colour wins if it is the only one that comes twice.
    #[inline(always)]
    fn commonest_beside(self, tile: usize) -> Option<u64> {
        let (_, twice) = SIDES[tile].iter().fold((0u32, 0), |(once, twice), &side| {
            let colour = 1 << self.bits(side);
            (once | colour, twice | once & colour)
        });
        twice.is_power_of_two().then(|| twice.trailing_zeros().into())
    }

    /// Presses make only grey and black out of other colours. The rest are moved, or copied.
    fn could_show(self, colour: Colour) -> bool {
        let has = |colour| self.all(colour) != 0;
        has(colour) || (has(White) && (colour == Grey || (colour == Black && has(Red))))
    }
}

/// The corner tiles that open a box, and their bits.
struct Opening {
    wanted: u64,
    mask: u64,
    /// The colours among them that presses can use up, and never bring back.
    scarce: Vec<Colour>,
}

impl MoraJai {
    /// The fewest presses.
    pub(super) fn fewest_presses(self, budget: &Budget) -> Answer {
        let mut wanted = self.corners.into_iter().flatten();
        if let Some(colour) = wanted.find(|&colour| !self.tiles.could_show(colour)) {
            return Answer::impossible(BoxText::NeverMade { colour: colour.name().into() });
        }
        let search = search::breadth_first(&self.opening(), self.tiles, budget);
        if search.verdict == Verdict::Unsolvable {
            return Answer::impossible(BoxText::NeverOpens).after_exploring(search.explored);
        }
        Answer::from_search(&search.map(|(tile, _)| tile))
    }

    /// Whether every corner has its colour.
    pub(super) fn is_open(self) -> bool {
        CORNERS.map(|tile| Some(self.tiles.at(tile))) == self.corners
    }

    fn opening(self) -> Opening {
        let scarce = [White, Blue, Orange]
            .into_iter()
            .filter(|&colour| self.corners.contains(&Some(colour)))
            .collect();
        let mut opening = Opening { wanted: 0, mask: 0, scarce };
        for (tile, colour) in CORNERS.into_iter().zip(self.corners) {
            opening.wanted |= (colour.unwrap_or_default() as u64) << (4 * tile);
            opening.mask |= 15 << (4 * tile);
        }
        opening
    }
}

impl Puzzle for Opening {
    type State = Tiles;
    /// A press with its result, which is needed to skip one that changes nothing, or loses all hope.
    type Move = (Tile, Tiles);
    type Key = Tiles;

    #[inline(always)]
    fn moves(&self, &tiles: &Tiles, visit: impl FnMut(Self::Move)) {
        // Spelt out, so that each tile's neighbours are constants.
        let results = [
            tiles.pressed(0),
            tiles.pressed(1),
            tiles.pressed(2),
            tiles.pressed(3),
            tiles.pressed(4),
            tiles.pressed(5),
            tiles.pressed(6),
            tiles.pressed(7),
            tiles.pressed(8),
        ];
        let presses = results.into_iter().enumerate().map(|(tile, after)| (Tile(tile), after));
        let is_useful = |after: Tiles| {
            after != tiles && self.scarce.iter().all(|&colour| after.all(colour) != 0)
        };
        presses.filter(|&(_, after)| is_useful(after)).for_each(visit);
    }

    fn apply(&self, _: &Tiles, &(_, after): &Self::Move) -> Tiles {
        after
    }

    fn key(&self, &tiles: &Tiles) -> Tiles {
        tiles
    }

    fn is_solved(&self, tiles: &Tiles) -> bool {
        tiles.0 & self.mask == self.wanted
    }
}
