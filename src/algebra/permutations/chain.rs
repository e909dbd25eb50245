//! A stabiliser chain, by the method of Schreier and Sims.
//!
//! Take the places in some order, the base. Level 0 has a permutation for each place that the first
//! can be taken to, level 1 the same for the second among those that fix the first, and so on. Each
//! permutation of the group is one product of an entry from each level, so choosing them in turn
//! lists the group.
//!
//! See Knuth, "Efficient representation of perm groups" (1991).

use super::orbits::ANY;
use super::permutation::Permutation;
use crate::budget::{Budget, Stop};

pub struct Chain {
    levels: Vec<Level>,
}

struct Level {
    place: usize,
    generators: Vec<Permutation>,
    /// By the image of `place`, a permutation that takes it there, and its inverse.
    transversal: Vec<Option<(Permutation, Permutation)>>,
}

impl Chain {
    /// The `base` has every place once.
    pub fn new(generators: &[Permutation], base: &[usize], budget: &Budget) -> Result<Self, Stop> {
        let identity = Permutation::identity(base.len());
        let level = |&place: &usize| {
            let mut transversal = vec![None; base.len()];
            transversal[place] = Some((identity.clone(), identity.clone()));
            Level { place, generators: Vec::new(), transversal }
        };
        let mut chain = Self { levels: base.iter().map(level).collect() };
        for generator in generators {
            chain.add(0, generator, budget)?;
        }
        Ok(chain)
    }

    /// Adds a generator that fixes the places of the levels before `depth`.
    fn add(&mut self, depth: usize, generator: &Permutation, budget: &Budget) -> Result<(), Stop> {
        budget.spend(self.levels.len().pow(2))?;
        if self.contains(depth, generator.clone()) {
            return Ok(());
        }
        let level = &mut self.levels[depth];
        level.generators.push(generator.clone());
        let mut waiting: Vec<_> =
            level.transversal.iter().flatten().map(|(entry, _)| entry.then(generator)).collect();
        while let Some(product) = waiting.pop() {
            let level = &mut self.levels[depth];
            match &mut level.transversal[product.image(level.place)] {
                Some((_, inverse)) => {
                    let stabiliser = product.then(inverse);
                    self.add(depth + 1, &stabiliser, budget)?;
                }
                new => {
                    waiting
                        .extend(level.generators.iter().map(|generator| product.then(generator)));
                    *new = Some((product.clone(), product.inverse()));
                }
            }
        }
        Ok(())
    }

    fn contains(&self, depth: usize, mut permutation: Permutation) -> bool {
        self.levels[depth..].iter().all(|level| {
            let image = permutation.image(level.place);
            let Some((_, inverse)) = &level.transversal[image] else { return false };
            if image != level.place {
                permutation = permutation.then(inverse);
            }
            true
        })
    }

    /// A permutation of the group that takes the board to the goal. The search is quickest if the
    /// base starts with the places that the fewest pieces fit.
    pub fn leading_to(
        &self,
        board: &[u8],
        goal: &[u8],
        budget: &Budget,
    ) -> Result<Option<Permutation>, Stop> {
        let sources = self.choose(0, &Permutation::identity(board.len()), board, goal, budget)?;
        Ok(sources.map(|sources| sources.inverse()))
    }

    /// `sources` says where each place gets its piece from, which is settled for the earlier levels.
    fn choose(
        &self,
        depth: usize,
        sources: &Permutation,
        board: &[u8],
        goal: &[u8],
        budget: &Budget,
    ) -> Result<Option<Permutation>, Stop> {
        let Some(level) = self.levels.get(depth) else { return Ok(Some(sources.clone())) };
        budget.spend(10 * board.len())?;
        for (entry, _) in level.transversal.iter().flatten() {
            let piece = board[sources.image(entry.image(level.place))];
            if [ANY, piece].contains(&goal[level.place])
                && let found @ Some(_) =
                    self.choose(depth + 1, &entry.then(sources), board, goal, budget)?
            {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
