//! Words: permutations that are written as one generator after another.

use super::permutation::Permutation;
use crate::random::Random;

/// Each letter is a generator with its power, which is negative for its inverse.
#[derive(Clone, Debug, Default)]
pub struct Word(pub Vec<(usize, i64)>);

impl Word {
    /// So many letters, each a generator or its inverse.
    pub fn random(letters: usize, generators: usize, random: &mut Random) -> Self {
        let mut word = Self::default();
        for _ in 0..letters {
            word.push((random.below(generators), [1, -1][random.below(2)]));
        }
        word
    }

    /// Adds a letter, which joins or cancels a last one of the same generator.
    pub fn push(&mut self, (generator, mut power): (usize, i64)) {
        power += self.0.pop_if(|last| last.0 == generator).map_or(0, |last| last.1);
        if power != 0 {
            self.0.push((generator, power));
        }
    }

    /// This one, and then the `next`.
    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        next.0.iter().for_each(|&letter| self.push(letter));
        self
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|&(generator, power)| (generator, -power)).collect())
    }

    /// How many moves it takes, with so many for each generator.
    pub fn cost(&self, costs: &[usize]) -> usize {
        self.0
            .iter()
            .map(|&(generator, power)| costs[generator] * power.unsigned_abs() as usize)
            .sum()
    }

    /// What it does. There must be a generator.
    pub fn permutation(&self, generators: &[Permutation]) -> Permutation {
        let identity = Permutation::identity(generators[0].0.len());
        self.0.iter().fold(identity, |so_far, &(generator, power)| match power {
            1 => so_far.then(&generators[generator]),
            -1 => so_far.then(&generators[generator].inverse()),
            _ => so_far.then(&generators[generator].power(power)),
        })
    }
}
