//! What a group's orbits and parities allow.
//!
//! An orbit is the places between which pieces can travel, so each must already hold the pieces
//! that the goal wants in it. Unless two of them are alike, the goal also fixes whether they take an
//! odd or an even number of swaps. Each generator has such a parity in each orbit, and the goal's
//! must be a sum of theirs over GF(2).

use super::permutation::Permutation;
use super::word::Word;

/// In a goal, a place that may hold anything.
pub const ANY: u8 = u8::MAX;

/// Why no permutation of a group leads to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The orbit of this place has too few pieces of the colour that the goal wants there.
    Confined { place: usize },
    /// The goal needs a parity that the generators do not give.
    Parity,
    /// For no reason as simple as those.
    Unreachable,
}

pub struct Orbits {
    /// The lowest place of each place's orbit. There are at most 128.
    pub lowest: Vec<usize>,
    /// For each generator, a bit for each orbit in which it is odd.
    parities: Vec<u128>,
}

/// One way to give each piece a place of the goal.
struct Assignment {
    permutation: Permutation,
    /// For each orbit that has them, two places whose pieces may as well trade their goals.
    spare_swaps: Vec<Option<(usize, usize)>>,
}

impl Orbits {
    pub fn new(places: usize, generators: &[Permutation]) -> Self {
        let mut lowest: Vec<usize> = (0..places).collect();
        for generator in generators {
            for place in generator.support() {
                let (one, other) = (lowest[place], lowest[generator.image(place)]);
                if one != other {
                    lowest
                        .iter_mut()
                        .filter(|low| **low == one.max(other))
                        .for_each(|low| *low = one.min(other));
                }
            }
        }
        let mut orbits = Self { lowest, parities: Vec::new() };
        orbits.parities = generators.iter().map(|generator| orbits.parity(generator)).collect();
        orbits
    }

    fn parity(&self, permutation: &Permutation) -> u128 {
        let odd = permutation.cycles().into_iter().filter(|cycle| cycle.len() % 2 == 0);
        odd.fold(0, |bits, cycle| bits ^ 1 << self.lowest[cycle[0]])
    }

    /// A word after which the goal is an even number of swaps away in every orbit.
    pub fn evening_word(&self, board: &[u8], goal: &[u8]) -> Result<Word, Obstacle> {
        let Assignment { permutation, spare_swaps } = self.assign(board, goal)?;
        let fixed =
            spare_swaps.iter().rev().fold(0, |bits, swap| bits << 1 | u128::from(swap.is_none()));
        let mut basis: Vec<(u128, Word)> = Vec::new();
        let reduce = |basis: &[(u128, Word)], mut bits: u128, mut word: Word| {
            for (own_bits, own_word) in basis {
                if bits ^ own_bits < bits {
                    (bits, word) = (bits ^ own_bits, word.then(own_word));
                }
            }
            (bits, word)
        };
        for (generator, parity) in self.parities.iter().enumerate() {
            let reduced = reduce(&basis, parity & fixed, Word(vec![(generator, 1)]));
            basis.extend((reduced.0 != 0).then_some(reduced));
        }
        let (rest, word) = reduce(&basis, self.parity(&permutation) & fixed, Word::default());
        if rest == 0 { Ok(word) } else { Err(Obstacle::Parity) }
    }

    /// Whether the goal is an odd number of swaps away, unless it is both.
    pub fn parity_to(&self, board: &[u8], goal: &[u8]) -> Option<bool> {
        let Assignment { permutation, spare_swaps } = self.assign(board, goal).ok()?;
        spare_swaps.iter().all(Option::is_none).then(|| permutation.is_odd())
    }

    /// A permutation that leads to the goal, is even in every orbit, and moves few pieces.
    pub fn even_permutation(&self, board: &[u8], goal: &[u8]) -> Option<Permutation> {
        let Assignment { mut permutation, spare_swaps } = self.assign(board, goal).ok()?;
        let parity = self.parity(&permutation);
        for (orbit, swap) in spare_swaps.into_iter().enumerate() {
            if parity >> orbit & 1 == 1 {
                let (one, other) = swap?;
                permutation.0.swap(one, other);
            }
        }
        Some(permutation)
    }

    fn assign(&self, board: &[u8], goal: &[u8]) -> Result<Assignment, Obstacle> {
        let places = 0..board.len();
        let mut images: Vec<Option<usize>> =
            places.clone().map(|place| (board[place] == goal[place]).then_some(place)).collect();
        let mut open: Vec<usize> =
            places.clone().filter(|&place| images[place].is_none()).collect();
        open.sort_by_key(|&place| goal[place] == ANY);
        for place in open {
            let fits = |&from: &usize| {
                images[from].is_none()
                    && self.lowest[from] == self.lowest[place]
                    && [ANY, board[from]].contains(&goal[place])
            };
            let from = [place].into_iter().chain(places.clone()).find(fits);
            images[from.ok_or(Obstacle::Confined { place })?] = Some(place);
        }
        let permutation =
            Permutation(images.into_iter().flatten().map(|place| place as u8).collect());
        let mut spare_swaps = vec![None; board.len()];
        let is_free = |place| goal[permutation.image(place)] == ANY;
        for one in places {
            for other in (0..one).filter(|&other| self.lowest[other] == self.lowest[one]) {
                if board[one] == board[other] || (is_free(one) && is_free(other)) {
                    spare_swaps[self.lowest[one]] = Some((one, other));
                }
            }
        }
        Ok(Assignment { permutation, spare_swaps })
    }
}
