//! Puts given presses in an order in which each is on a lit cell.
//!
//! Presses that do not move each other's cells can be ordered apart. So they are cut into connected
//! pieces, and after each press what is left is cut again. A piece with no lit cell is hopeless.
//!
//! With two states and symmetric wiring, each press needs its cell's state plus its earlier
//! neighbours to be odd. Over a piece, the lit cells plus the wired pairs then have the parity of
//! its size. Three lit cells in a row pass, with 3 + 2: the ends go first, and relight the middle.

use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::rules::{HOLE, Lights, Reach};
use crate::random::Random;

/// Presses that the first try at a piece may make, for each that it has. Each later try may make a
/// quarter more. A bad choice shows late, so starting again does better than going on.
const FIRST_PATIENCE: usize = 4;
/// A piece is given up after so many tries.
const TRIES: usize = 24;
/// Bytes that the pieces being tried, or those that failed, may take.
const KEPT_BYTES: usize = 32 << 20;

/// Switches in rising order, each as often as it is to be pressed.
type Piece = Vec<u16>;

/// A piece that is being ordered.
struct Frame {
    piece: Piece,
    /// Its first presses are tried from here on, and so many have been.
    first: usize,
    tried: usize,
    /// How many presses were made before it.
    made: usize,
    /// After its first press, the pieces that are still to be ordered.
    rest: Option<Vec<Piece>>,
}

pub struct LitOrder<'a> {
    lights: &'a Lights,
    reaches: Vec<Reach>,
    /// For each switch, the others whose cells it moves or that move its own.
    neighbours: Vec<Vec<u16>>,
    has_parity: bool,
    cells: Vec<u8>,
    order: Vec<usize>,
    /// The pieces of these presses that have no order.
    failed: Map<Piece, ()>,
    failed_bytes: usize,
    /// For each switch, a number to work with. It is zero between uses.
    marks: Vec<usize>,
    random: Random,
    budget: &'a Budget<'a>,
}

impl<'a> LitOrder<'a> {
    /// The board must have one switch for each cell.
    pub fn new(lights: &'a Lights, budget: &'a Budget) -> Result<Self, Stop> {
        let count = lights.switches();
        budget.fits(count, 12 * lights.widest_reach())?;
        let mut reaches = Vec::new();
        let mut neighbours = vec![Vec::new(); count];
        for switch in 0..count {
            budget.spend(30 * lights.widest_reach())?;
            let mut reach = lights.reach(switch);
            reach.retain(|&(cell, amount)| lights.turned(cell as usize, 0, amount) != 0);
            for cell in reach.iter().map(|&(cell, _)| cell as usize).filter(|&cell| cell != switch)
            {
                neighbours[cell].push(switch as u16);
            }
            reaches.push(reach);
        }
        // So far each has those that move it. If it moves just the same, the wiring is symmetric.
        let mut is_symmetric = true;
        for (switch, (own, reach)) in neighbours.iter_mut().zip(&reaches).enumerate() {
            let moved_by = own.len();
            for cell in reach
                .iter()
                .map(|&(cell, _)| cell as u16)
                .filter(|&cell| usize::from(cell) != switch)
            {
                if own[..moved_by].binary_search(&cell).is_err() {
                    own.push(cell);
                    is_symmetric = false;
                }
            }
        }
        Ok(Self {
            lights,
            reaches,
            neighbours,
            has_parity: lights.states == 2 && is_symmetric,
            cells: Vec::new(),
            order: Vec::new(),
            failed: Map::default(),
            failed_bytes: 0,
            marks: vec![0; count],
            random: Random(0),
            budget,
        })
    }

    /// The switches in a legal order, if one is found for so many `presses` of each.
    pub fn arrange(&mut self, presses: Vec<u64>) -> Result<Option<Vec<usize>>, Stop> {
        self.cells.clone_from(&self.lights.board.cells);
        self.order.clear();
        self.failed.clear();
        self.failed_bytes = 0;
        let repeated = |(switch, times): (u16, u64)| std::iter::repeat_n(switch, times as usize);
        let all: Piece = (0..).zip(presses).flat_map(repeated).collect();
        let Some(pieces) = self.cut(&all)? else { return Ok(None) };
        for piece in pieces.iter().rev() {
            if !self.settle(piece)? {
                return Ok(None);
            }
        }
        Ok(Some(std::mem::take(&mut self.order)))
    }

    /// Presses all of a piece, unless it has no order or all tries fail.
    fn settle(&mut self, piece: &Piece) -> Result<bool, Stop> {
        // A try keeps a shorter copy of the piece for each press.
        if piece.len().saturating_mul(piece.len()) > KEPT_BYTES {
            return Ok(false);
        }
        let made = self.order.len();
        let mut patience = FIRST_PATIENCE * piece.len();
        for _ in 0..TRIES {
            if let Some(is_ordered) = self.try_once(piece, patience)? {
                return Ok(is_ordered);
            }
            self.take_back(made);
            patience += patience / 4;
        }
        Ok(false)
    }

    /// Depth first, on a stack of its own. `None` if it takes more than `patience` presses.
    fn try_once(&mut self, piece: &Piece, mut patience: usize) -> Result<Option<bool>, Stop> {
        let mut stack = vec![self.frame(piece.clone())];
        while let Some(frame) = stack.last_mut() {
            if let Some(rest) = &mut frame.rest {
                match rest.pop() {
                    Some(piece) => stack.push(self.frame(piece)),
                    None => drop(stack.pop()),
                }
                continue;
            }
            self.take_back(frame.made);
            if frame.tried == frame.piece.len() {
                self.remember(std::mem::take(&mut frame.piece));
                stack.pop();
                let Some(parent) = stack.last_mut() else { return Ok(Some(false)) };
                parent.rest = None;
                continue;
            }
            let at = (frame.first + frame.tried) % frame.piece.len();
            frame.tried += 1;
            if self.is_lit(frame.piece[at]) {
                let Some(less) = patience.checked_sub(1) else { return Ok(None) };
                patience = less;
                let mut others = frame.piece.clone();
                let switch = others.remove(at).into();
                self.turn(switch, 1);
                self.order.push(switch);
                frame.rest = self.cut(&others)?;
            }
        }
        Ok(Some(true))
    }

    fn frame(&mut self, piece: Piece) -> Frame {
        Frame {
            first: self.random.below(piece.len()),
            piece,
            tried: 0,
            made: self.order.len(),
            rest: None,
        }
    }

    fn remember(&mut self, failed: Piece) {
        self.failed_bytes += 64 + 2 * failed.len();
        if self.failed_bytes <= KEPT_BYTES {
            self.failed.insert(failed, ());
        }
    }

    fn is_lit(&self, switch: u16) -> bool {
        !matches!(self.cells[usize::from(switch)], 0 | HOLE)
    }

    fn turn(&mut self, switch: usize, times: i32) {
        for &(cell, amount) in &self.reaches[switch] {
            let cell = cell as usize;
            self.cells[cell] = self.lights.turned(cell, self.cells[cell], amount * times);
        }
    }

    /// Until only so many presses are `made`.
    fn take_back(&mut self, made: usize) {
        for switch in self.order.split_off(made) {
            self.turn(switch, -1);
        }
    }

    /// The connected pieces of `presses`, the largest first. `None` if one is known to have no order.
    fn cut(&mut self, presses: &[u16]) -> Result<Option<Vec<Piece>>, Stop> {
        /// The mark of a switch that is in no piece yet. The others hold their piece, from 1.
        const UNPLACED: usize = usize::MAX;
        for &switch in presses {
            self.marks[usize::from(switch)] = UNPLACED;
        }
        // For each piece, twice the number of its wired pairs.
        let mut ends: Vec<usize> = Vec::new();
        let mut work = 100;
        let mut waiting = Vec::new();
        for &seed in presses {
            if self.marks[usize::from(seed)] != UNPLACED {
                continue;
            }
            let mut wired = 0;
            self.marks[usize::from(seed)] = ends.len() + 1;
            waiting.push(seed);
            while let Some(switch) = waiting.pop() {
                work += 10 + 3 * self.neighbours[usize::from(switch)].len();
                for &other in &self.neighbours[usize::from(switch)] {
                    let mark = &mut self.marks[usize::from(other)];
                    wired += usize::from(*mark != 0);
                    if *mark == UNPLACED {
                        *mark = ends.len() + 1;
                        waiting.push(other);
                    }
                }
            }
            ends.push(wired);
        }
        let mut pieces = vec![Vec::new(); ends.len()];
        for &switch in presses {
            pieces[self.marks[usize::from(switch)] - 1].push(switch);
        }
        for &switch in presses {
            self.marks[usize::from(switch)] = 0;
        }
        self.budget.spend(work)?;
        if pieces.iter().zip(ends).any(|(piece, ends)| self.is_hopeless(piece, ends / 2)) {
            return Ok(None);
        }
        if let Some(largest) = (0..pieces.len()).max_by_key(|&at| pieces[at].len()) {
            pieces.swap(0, largest);
        }
        Ok(Some(pieces))
    }

    fn is_hopeless(&self, piece: &Piece, wired_pairs: usize) -> bool {
        let lit = piece.iter().filter(|&&switch| self.is_lit(switch)).count();
        let is_odd = self.has_parity && (lit + wired_pairs + piece.len()) % 2 == 1;
        lit == 0 || is_odd || self.failed.contains_key(piece)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::fuzzing::verify;
    use crate::puzzles::lights::tests::puzzle;
    use crate::puzzles::lights::{Board, Press, Rule, replay, solve};

    /// Tries every order, but each set of presses only once.
    fn has_an_order(
        lights: &Lights,
        cells: &[u8],
        left: &[u64],
        seen: &mut HashSet<Vec<u64>>,
    ) -> bool {
        let can_go_first = |switch: usize| {
            if left[switch] == 0 || !lights.allows(cells, Press::forward(switch), 0) {
                return false;
            }
            let mut cells = cells.to_vec();
            let mut left = left.to_vec();
            lights.press(&mut cells, switch, 1);
            left[switch] -= 1;
            seen.insert(left.clone()) && has_an_order(lights, &cells, &left, seen)
        };
        left.iter().all(|&times| times == 0) || (0..left.len()).any(can_go_first)
    }

    #[test]
    fn an_order_is_found_whenever_a_plain_search_finds_one() {
        let mut random = Random(46);
        let budget = Budget::unlimited();
        let mut found = 0;
        for (rows, columns, states) in
            [(4, 5, 2), (3, 4, 2), (2, 4, 3), (2, 3, 4)].into_iter().cycle().take(2000)
        {
            let lights = puzzle(&mut random, rows, columns, states, Rule::LitOnly);
            let times = |switch| {
                if lights.can_press(switch) { random.below(states.into()) as u64 } else { 0 }
            };
            let presses: Vec<u64> = (0..lights.switches()).map(times).collect();
            let order = LitOrder::new(&lights, &budget).unwrap().arrange(presses.clone()).unwrap();
            let plain = has_an_order(&lights, &lights.board.cells, &presses, &mut HashSet::new());
            assert_eq!(order.is_some(), plain, "{presses:?} {lights:?}");
            if let Some(order) = order {
                assert_eq!(order.len() as u64, presses.iter().sum::<u64>());
                let moves: Vec<Press> = order.into_iter().map(Press::forward).collect();
                assert!(replay::after(&lights, &moves).is_some());
                found += 1;
            }
        }
        assert!(found > 200, "{found}");
    }

    #[test]
    fn a_large_board_that_was_played_backwards_is_proved() {
        let mut random = Random(47);
        // The last has 256 solutions, of which the few presses that made it are the lightest.
        for (side, tries) in [(8, 100), (13, 200), (25, 1000), (16, 60)] {
            let mut lights =
                Lights { rule: Rule::LitOnly, ..Lights::plain(Board::filled(side, side, 0)) };
            let mut cells = lights.board.cells.clone();
            let mut pressed = HashSet::new();
            for switch in (0..tries).map(|_| random.below(side * side)) {
                if cells[switch] == 0 && pressed.insert(switch) {
                    lights.press(&mut cells, switch, 1);
                }
            }
            lights.board.cells = cells;
            let answer = solve(&lights, None, &Budget::unlimited());
            verify::board(&lights, &answer);
            assert_eq!((answer.total(), answer.minimal()), (Some(pressed.len() as u128), true));
        }
    }
}
