//! Short words for any permutation of a group.
//!
//! A stabiliser chain's own words grow twofold with each level. So its table is filled anew: many
//! short words are sifted through it, and each entry keeps the shortest that it meets.
//!
//! See Minkwitz, "An algorithm for solving the factorization problem in permutation groups" (1998).

use super::permutation::Permutation;
use super::word::Word;
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// Letters of the longest random word that is sifted.
const SHORT: usize = 10;

#[derive(Clone)]
struct Element {
    permutation: Permutation,
    word: Word,
}

impl Element {
    fn then(self, next: &Self) -> Self {
        Self {
            permutation: self.permutation.then(&next.permutation),
            word: self.word.then(&next.word),
        }
    }

    fn inverse(&self) -> Self {
        Self { permutation: self.permutation.inverse(), word: self.word.inverse() }
    }
}

pub struct ShortWords {
    places: usize,
    /// At `place * places + image`: an element that fixes the earlier places, and takes `image` to `place`.
    entries: Vec<Option<Element>>,
    /// The indices that have one.
    filled: Vec<usize>,
    /// A word with more letters is dropped.
    most_letters: usize,
    random: Random,
}

impl ShortWords {
    pub fn new(places: usize) -> Self {
        let entries = vec![None; places * places];
        Self { places, entries, filled: Vec::new(), most_letters: 2 * SHORT, random: Random(0) }
    }

    /// Sifts so many more words: random ones, and products of two entries.
    pub fn learn(
        &mut self,
        generators: &[Permutation],
        words: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        for count in 0..words {
            budget.spend(self.work())?;
            let element = if count % 4 == 0 || self.filled.is_empty() {
                let word =
                    Word::random(1 + self.random.below(SHORT), generators.len(), &mut self.random);
                Element { permutation: word.permutation(generators), word }
            } else {
                let [one, other] =
                    [(); 2].map(|()| self.filled[self.random.below(self.filled.len())]);
                let [Some(one), Some(other)] = [&self.entries[one], &self.entries[other]] else {
                    continue;
                };
                one.clone().then(other)
            };
            self.sift(element);
        }
        Ok(())
    }

    /// About the nanoseconds that one word takes.
    pub fn work(&self) -> usize {
        30 * (self.places + self.most_letters)
    }

    /// Lets longer words fill the entries that are missing.
    pub fn allow_longer_words(&mut self) {
        self.most_letters = (self.most_letters + self.most_letters / 2).min(1000);
    }

    fn sift(&mut self, mut element: Element) {
        while let Some(place) = { element.permutation.support().next() }
            && element.word.0.len() <= self.most_letters
        {
            let index = place * self.places + element.permutation.image(place);
            let earlier = self.entries[index].clone();
            self.offer(place, element.inverse());
            self.offer(place, element.clone());
            let Some(earlier) = earlier else { return };
            element = element.then(&earlier);
        }
    }

    fn offer(&mut self, place: usize, element: Element) {
        let index = place * self.places + element.permutation.inverse().image(place);
        let entry = &mut self.entries[index];
        self.filled.extend(entry.is_none().then_some(index));
        if entry.as_ref().is_none_or(|entry| element.word.0.len() < entry.word.0.len()) {
            *entry = Some(element);
        }
    }

    /// `None` while an entry that it needs is missing.
    pub fn word_for(&self, permutation: Permutation) -> Option<Word> {
        let mut rest = Element { permutation, word: Word::default() };
        while let Some(place) = { rest.permutation.support().next() } {
            let entry =
                self.entries[place * self.places + rest.permutation.image(place)].as_ref()?;
            rest = rest.then(entry);
        }
        Some(rest.word.inverse())
    }
}
