//! The Tower of Hanoi on three to five pegs, from any position to any other.
//!
//! A position is each disc's peg, since the discs on a peg have only one order: `0021` has the two
//! smallest discs on peg 0. Between two pegs there is one legal move, that of the smaller top disc.
//! Breadth-first search does the rest, but for a tall tower that moves as a whole: see `shift`.
//!
//! See <https://en.wikipedia.org/wiki/Tower_of_Hanoi>.

use super::words::HanoiFault;
use crate::budget::Budget;
use crate::limits::{DISCS, PEGS};
use crate::puzzles::answer::Answer;
use crate::puzzles::step::{Move, Step};
use crate::search::{self, Puzzle, Search, Verdict};

/// On three pegs, more discs than this are not searched: the classic recursion is a proof too.
const SEARCHED_DISCS: usize = 12;
/// On more pegs, a whole tower that is taller than this is not searched.
const SEARCHED_TOWER: usize = 6;
/// On five pegs, Frame and Stewart's moves are known to be the fewest up to so many discs.
const COMPUTED_TOWER: usize = 20;
const _: () = assert!(*DISCS.end() <= COMPUTED_TOWER && *PEGS.end() <= 5);

/// The top disc of one peg goes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    pub from: u8,
    pub to: u8,
}

impl Step for Lift {
    fn to_move(self) -> Move {
        Move::Lift { from: self.from, to: self.to }
    }

    fn from_move(step: &Move) -> Option<Self> {
        let &Move::Lift { from, to } = step else { return None };
        Some(Self { from, to })
    }
}

/// A tower to be moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hanoi {
    pub pegs: u8,
    /// Each disc's peg, smallest disc first.
    pub start: Vec<u8>,
    /// Each disc's peg at the end.
    pub goal: Vec<u8>,
}

impl Hanoi {
    /// The peg that all discs must come to, if the goal is one tower.
    pub fn goal_peg(&self) -> Option<u8> {
        self.goal.first().copied().filter(|first| self.goal.iter().all(|peg| peg == first))
    }

    /// The fewest moves.
    pub(super) fn fewest_moves(&self, budget: &Budget) -> Answer {
        let search = match self.pegs {
            3 if self.start.len() > SEARCHED_DISCS => self.recurse(),
            3 => self.search::<3>(budget),
            _ if self.unsettled() > SEARCHED_TOWER && self.moves_one_tower() => {
                self.frame_stewart()
            }
            4 => self.search::<4>(budget),
            _ => self.search::<5>(budget),
        };
        Answer::from_search(&search)
    }

    /// How many discs there are, up to the largest that is out of place. No other need move.
    fn unsettled(&self) -> usize {
        let differs = |&disc: &usize| self.start[disc] != self.goal[disc];
        (0..self.start.len()).rfind(differs).map_or(0, |largest| largest + 1)
    }

    /// Whether the discs that must move start on one peg, and end on one.
    fn moves_one_tower(&self) -> bool {
        let is_tower = |pegs: &[u8]| pegs[..self.unsettled()].iter().all(|&peg| peg == pegs[0]);
        is_tower(&self.start) && is_tower(&self.goal)
    }

    fn frame_stewart(&self) -> Search<Lift> {
        let lift = Lift { from: self.start[0], to: self.goal[0] };
        let spare: Vec<u8> =
            (0..self.pegs).filter(|&peg| peg != lift.from && peg != lift.to).collect();
        let mut moves = Vec::new();
        shift(self.unsettled(), lift, &spare, &mut moves);
        Search { explored: moves.len() as u64 + 1, verdict: Verdict::Solved(moves) }
    }

    fn search<const PEGS: usize>(&self, budget: &Budget) -> Search<Lift> {
        let discs = self.unsettled();
        let moving =
            Self { start: self.start[..discs].into(), goal: self.goal[..discs].into(), ..*self };
        // A goal of one tower is searched for on the last peg.
        let last = PEGS as u8 - 1;
        let tower = moving.goal_peg().unwrap_or(last);
        let swapped = |peg: u8| match peg {
            _ if peg == tower => last,
            _ if peg == last => tower,
            _ => peg,
        };
        let all_swapped = |pegs: &[u8]| pegs.iter().copied().map(swapped).collect::<Vec<_>>();
        let towers = Towers::<PEGS>::towards(&all_swapped(&moving.goal));
        search::breadth_first(&towers, Towers::<PEGS>::pack(&all_swapped(&moving.start)), budget)
            .map(|Lift { from, to }| Lift { from: swapped(from), to: swapped(to) })
    }

    /// On three pegs, the largest misplaced disc goes straight to its peg, or by way of the third.
    /// Whenever it moves, all smaller ones are one tower.
    fn recurse(&self) -> Search<Lift> {
        let Some(largest) = self.unsettled().checked_sub(1) else {
            return Search { explored: 1, verdict: Verdict::Solved(Vec::new()) };
        };
        let by_way_of = |stops: &[u8]| {
            let mut smaller = self.start[..largest].to_vec();
            let mut moves = Vec::new();
            for step in stops.windows(2) {
                gather(&mut smaller, 3 - step[0] - step[1], &mut moves);
                moves.push(Lift { from: step[0], to: step[1] });
            }
            let mut backwards = Vec::new();
            let tower = smaller.first().copied().unwrap_or(0);
            gather(&mut self.goal[..largest].to_vec(), tower, &mut backwards);
            moves.extend(backwards.iter().rev().map(|lift| Lift { from: lift.to, to: lift.from }));
            moves
        };
        let from = self.start[largest];
        let to = self.goal[largest];
        let straight = by_way_of(&[from, to]);
        let roundabout = by_way_of(&[from, 3 - from - to, to]);
        let moves = if roundabout.len() < straight.len() { roundabout } else { straight };
        Search { explored: moves.len() as u64 + 1, verdict: Verdict::Solved(moves) }
    }

    /// Makes a move, if it is legal.
    pub(super) fn lift(&mut self, Lift { from, to }: Lift) -> Result<(), HanoiFault> {
        let top = |peg: u8| self.start.iter().position(|&on| on == peg);
        let disc = top(from).filter(|_| to < self.pegs && to != from);
        let disc = disc.ok_or(HanoiFault::NoDisc { peg: u32::from(from) + 1 })?;
        if self.start[..disc].contains(&to) {
            return Err(HanoiFault::OnASmaller);
        }
        self.start[disc] = to;
        Ok(())
    }
}

/// Brings discs on three pegs to one tower, in the fewest moves.
fn gather(pegs: &mut [u8], to: u8, moves: &mut Vec<Lift>) {
    let Some((largest, smaller)) = pegs.split_last_mut() else { return };
    if *largest != to {
        let spare = 3 - *largest - to;
        gather(smaller, spare, moves);
        moves.push(Lift { from: *largest, to });
        *largest = to;
    }
    gather(smaller, to, moves);
}

/// Moves a tower by Frame and Stewart's method: its top goes to a spare peg, the rest goes over
/// without that peg, and the top follows.
///
/// That is the shortest way on four pegs (Bousch, "La quatrième tour de Hanoï", 2014), and on five
/// with up to 20 discs (Hinz and Petr, "Computational solution of an old Tower of Hanoi problem",
/// 2016; also Menon, <https://arxiv.org/abs/2505.12941>).
fn shift(discs: usize, Lift { from, to }: Lift, spare: &[u8], moves: &mut Vec<Lift>) {
    if discs <= 1 {
        moves.extend(std::iter::repeat_n(Lift { from, to }, discs));
        return;
    }
    let (&aside, others) = spare.split_first().expect("a tower needs a spare peg");
    let top = best_top(discs, spare.len());
    shift(top, Lift { from, to: aside }, &[others, &[to]].concat(), moves);
    shift(discs - top, Lift { from, to }, others, moves);
    shift(top, Lift { from: aside, to }, &[others, &[from]].concat(), moves);
}

/// How many discs of a tower are best put aside, with so many `spare` pegs.
fn best_top(discs: usize, spare: usize) -> usize {
    // The moves for each height, with one spare peg fewer and with this many.
    let mut with_fewer = vec![u32::MAX.into(); discs + 1];
    with_fewer[1] = 1;
    let mut top = 0;
    for _ in 0..spare {
        let mut fewest: Vec<u64> = vec![0, 1];
        for height in 2..=discs {
            let moves = |&top: &usize| 2 * fewest[top] + with_fewer[height - top];
            top = (1..height).min_by_key(moves).unwrap_or(1);
            fewest.push(moves(&top));
        }
        with_fewer = fewest;
    }
    top
}

/// A state holds each disc's peg in a field of two or three bits, smallest disc lowest.
pub struct Towers<const PEGS: usize> {
    discs: usize,
    /// A one in each field.
    ones: u64,
    goal: u64,
    /// Whether the goal is one tower on the last peg.
    is_one_tower: bool,
}

impl<const PEGS: usize> Towers<PEGS> {
    const WIDTH: usize = if PEGS > 4 { 3 } else { 2 };

    /// The rules for bringing each disc to its peg in `goal`.
    pub fn towards(goal: &[u8]) -> Self {
        Self {
            discs: goal.len(),
            ones: Self::pack(&vec![1; goal.len()]),
            goal: Self::pack(goal),
            is_one_tower: goal.iter().all(|&peg| usize::from(peg) == PEGS - 1),
        }
    }

    /// The state with each disc on the given peg.
    pub fn pack(pegs: &[u8]) -> u64 {
        pegs.iter().rev().fold(0, |state, &peg| state << Self::WIDTH | u64::from(peg))
    }

    /// A one in the field of each disc on `peg`.
    #[inline]
    fn on(&self, state: u64, peg: usize) -> u64 {
        let differ = state ^ (self.ones * peg as u64);
        !(0..Self::WIDTH).fold(0, |any, bit| any | differ >> bit) & self.ones
    }
}

impl<const PEGS: usize> Puzzle for Towers<PEGS> {
    type State = u64;
    type Move = Lift;
    type Key = u64;

    #[inline]
    fn moves(&self, &state: &u64, mut visit: impl FnMut(Lift)) {
        // Where each peg's smallest disc is in the state. An empty peg's is beyond all.
        let tops: [u32; PEGS] = std::array::from_fn(|peg| self.on(state, peg).trailing_zeros());
        for low in 0..PEGS {
            for high in (low + 1..PEGS).filter(|&high| tops[high] != tops[low]) {
                visit(if tops[low] < tops[high] {
                    Lift { from: low as u8, to: high as u8 }
                } else {
                    Lift { from: high as u8, to: low as u8 }
                });
            }
        }
    }

    #[inline]
    fn apply(&self, &state: &u64, &Lift { from, to }: &Lift) -> u64 {
        state ^ u64::from(from ^ to) << self.on(state, from.into()).trailing_zeros()
    }

    /// A goal of one tower cannot tell the other pegs apart, so they are sorted. With three pegs, that would
    /// cost more than it saves.
    #[inline]
    fn key(&self, &state: &u64) -> u64 {
        if PEGS == 3 || !self.is_one_tower {
            return state;
        }
        let mut piles: [u64; PEGS] = std::array::from_fn(|peg| self.on(state, peg));
        for end in (1..PEGS - 1).rev() {
            for at in 0..end {
                (piles[at], piles[at + 1]) =
                    (piles[at].max(piles[at + 1]), piles[at].min(piles[at + 1]));
            }
        }
        piles.iter().zip(0..).map(|(pile, peg)| pile * peg).sum()
    }

    #[inline]
    fn is_solved(&self, &state: &u64) -> bool {
        state == self.goal
    }

    fn dense_index(&self) -> Option<(usize, impl Fn(&u64) -> usize)> {
        Some((1usize.checked_shl((self.discs * Self::WIDTH) as u32)?, |&key: &u64| key as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn replay(hanoi: &Hanoi, moves: &[Lift]) -> Option<Vec<u8>> {
        let mut hanoi = hanoi.clone();
        moves.iter().try_for_each(|&lift| hanoi.lift(lift)).ok().map(|()| hanoi.start)
    }

    #[test]
    fn the_recursion_is_as_short_as_the_search() {
        let mut random = Random(7);
        for discs in (1..=7).cycle().take(300) {
            let hanoi = scattered(&mut random, 3, discs);
            let recursed = Answer::from_search(&hanoi.recurse());
            let searched = hanoi.fewest_moves(&Budget::unlimited());
            assert_eq!(recursed.total(), searched.total(), "{hanoi:?}");
            assert_eq!(replay(&hanoi, &recursed.own_moves()), Some(hanoi.goal));
        }
    }

    #[test]
    fn frame_and_stewart_are_as_short_as_the_search() {
        let budget = Budget::unlimited();
        for (pegs, discs) in (4..=5).flat_map(|pegs| (1..=10).map(move |discs| (pegs, discs))) {
            // A larger disc that is in place does not count.
            let with_base = |peg: u8| [vec![peg; discs], vec![2]].concat();
            let hanoi = Hanoi { pegs, start: with_base(3), goal: with_base(1) };
            let searched =
                if pegs == 4 { hanoi.search::<4>(&budget) } else { hanoi.search::<5>(&budget) };
            let shifted = Answer::from_search(&hanoi.frame_stewart());
            assert_eq!(shifted.total(), Answer::from_search(&searched).total(), "{hanoi:?}");
            assert_eq!(replay(&hanoi, &shifted.own_moves()), Some(hanoi.goal));
        }
    }

    /// Half of the goals are one tower.
    fn scattered(random: &mut Random, pegs: u8, discs: usize) -> Hanoi {
        let mut position = || (0..discs).map(|_| random.below(pegs.into()) as u8).collect();
        let mut hanoi = Hanoi { pegs, start: position(), goal: position() };
        if random.below(2) == 0 {
            hanoi.goal = vec![hanoi.goal[0]; discs];
        }
        hanoi
    }

    /// Layer by layer, with no pegs merged and no disc left out.
    fn plain_distance(hanoi: &Hanoi) -> u128 {
        let lifts =
            (0..hanoi.pegs).flat_map(|from| (0..hanoi.pegs).map(move |to| Lift { from, to }));
        let mut seen = std::collections::BTreeSet::from([hanoi.start.clone()]);
        let mut layer = vec![hanoi.start.clone()];
        let mut distance = 0;
        while !seen.contains(&hanoi.goal) {
            for start in std::mem::take(&mut layer) {
                let here = Hanoi { start, ..hanoi.clone() };
                let reached = lifts.clone().filter_map(|lift| replay(&here, &[lift]));
                layer.extend(reached.filter(|next| seen.insert(next.clone())));
            }
            distance += 1;
        }
        distance
    }

    #[test]
    fn any_goal_is_reached_as_soon_as_by_a_plain_search() {
        let mut random = Random(8);
        for round in 0..150 {
            let hanoi = scattered(&mut random, 3 + round % 3, 1 + usize::from(round) % 5);
            let answer = hanoi.fewest_moves(&Budget::unlimited());
            assert_eq!(answer.total(), Some(plain_distance(&hanoi)), "{hanoi:?}");
            assert_eq!(replay(&hanoi, &answer.own_moves()), Some(hanoi.goal));
        }
    }
}
