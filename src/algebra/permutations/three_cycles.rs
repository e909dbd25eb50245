//! Words that move three pieces, and nothing else.
//!
//! One is nearly always among the short words and their powers: two moves that share one place have
//! it as their commutator. To move any other three, bring them to its places, make it, and take the
//! bringing back. Dijkstra's search over the triples finds the cheapest way for each. An even
//! permutation is then undone two pieces at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use num_integer::Integer;

use super::permutation::Permutation;
use super::word::Word;
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// Random words that are tried for each generator, and the most moves of one that is kept.
const TRIES: usize = 60;
const MOST_MOVES: u64 = 400;

/// The piece at the first place goes to the second, that to the third, and that to the first.
type Triple = [usize; 3];

/// How a triple is moved.
#[derive(Clone, Copy)]
enum Recipe {
    Unknown,
    /// By the word of this number.
    Found(u32),
    /// By this letter's inverse, another triple's recipe, and the letter.
    Conjugate {
        generator: u16,
        is_inverse: bool,
    },
}

pub struct ThreeCycles {
    places: usize,
    /// The inverse of each generator after the generator itself.
    letters: Vec<[Permutation; 2]>,
    found: Vec<Word>,
    /// The moves that each triple takes, and how.
    recipes: Vec<(u32, Recipe)>,
}

impl ThreeCycles {
    /// Each generator takes the moves that `costs` says.
    pub fn new(
        places: usize,
        generators: &[Permutation],
        costs: &[usize],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.fits(places.pow(3), 4 * size_of::<(u32, Recipe)>())?;
        let mut table = Self {
            places,
            letters: generators
                .iter()
                .map(|generator| [generator.clone(), generator.inverse()])
                .collect(),
            found: Vec::new(),
            recipes: vec![(u32::MAX, Recipe::Unknown); places.pow(3)],
        };
        let mut queue = BinaryHeap::new();
        let mut random = Random(0);
        for attempt in 0..TRIES * (generators.len() + 4) * generators.len().min(1) {
            budget.spend(100 * places)?;
            let Some(([one, two, three], word)) = attempt_at_one(generators, attempt, &mut random)
            else {
                continue;
            };
            let cost = word.cost(costs) as u32;
            for (triple, word) in [([one, three, two], word.inverse()), ([one, two, three], word)] {
                if table.improve(triple, cost, Recipe::Found(table.found.len() as u32), &mut queue)
                {
                    table.found.push(word);
                }
            }
        }
        let moves = |place, generator: usize| generators[generator].image(place) != place;
        let moving: Vec<Vec<usize>> = (0..places)
            .map(|place| {
                (0..generators.len()).filter(|&generator| moves(place, generator)).collect()
            })
            .collect();
        while let Some(Reverse((cost, index))) = queue.pop() {
            let index = index as usize;
            if table.recipes[index].0 < cost {
                continue;
            }
            let triple = [index / places / places, index / places % places, index % places];
            for &generator in triple.iter().flat_map(|&place| &moving[place]) {
                budget.spend(20)?;
                for is_inverse in [false, true] {
                    let letter = &table.letters[generator][usize::from(is_inverse)];
                    let recipe = Recipe::Conjugate { generator: generator as u16, is_inverse };
                    let cost = cost + 2 * costs[generator] as u32;
                    table.improve(
                        triple.map(|place| letter.image(place)),
                        cost,
                        recipe,
                        &mut queue,
                    );
                }
            }
        }
        Ok(table)
    }

    /// The three ways to write a triple have one index.
    fn index(&self, [one, two, three]: Triple) -> usize {
        let number = |high, middle, low| (high * self.places + middle) * self.places + low;
        number(one, two, three).min(number(two, three, one)).min(number(three, one, two))
    }

    fn improve(
        &mut self,
        triple: Triple,
        cost: u32,
        recipe: Recipe,
        queue: &mut BinaryHeap<Reverse<(u32, u32)>>,
    ) -> bool {
        let index = self.index(triple);
        let is_better = cost < self.recipes[index].0;
        if is_better {
            self.recipes[index] = (cost, recipe);
            queue.push(Reverse((cost, index as u32)));
        }
        is_better
    }

    fn word_for_triple(&self, mut triple: Triple) -> Option<Word> {
        let mut bringing = Word::default();
        loop {
            match self.recipes[self.index(triple)].1 {
                Recipe::Unknown => return None,
                Recipe::Found(word) => {
                    return Some(
                        bringing.clone().then(&self.found[word as usize]).then(&bringing.inverse()),
                    );
                }
                Recipe::Conjugate { generator, is_inverse } => {
                    let back = &self.letters[usize::from(generator)][usize::from(!is_inverse)];
                    triple = triple.map(|place| back.image(place));
                    bringing.push((generator.into(), if is_inverse { 1 } else { -1 }));
                }
            }
        }
    }

    /// A word for a permutation that is even in each orbit, if the triples that it needs are known.
    pub fn word_for(&self, mut rest: Permutation) -> Option<Word> {
        let mut word = Word::default();
        while !rest.is_identity() {
            let homes = |[_, two, three]: Triple, first| {
                1 + u64::from(rest.image(two) == three) + u64::from(rest.image(three) == first)
            };
            let triples = rest.support().flat_map(|one| {
                let two = rest.image(one);
                rest.support()
                    .filter(move |&three| three != one && three != two)
                    .map(move |three| [one, two, three])
            });
            let moves_for_each = |&triple: &Triple| {
                let cost = self.recipes[self.index(triple)].0;
                (cost == u32::MAX, 36 * u64::from(cost) / homes(triple, triple[0]).pow(2))
            };
            let triple = triples.min_by_key(moves_for_each)?;
            word = word.then(&self.word_for_triple(triple)?);
            rest = Permutation::from_cycles(self.places, &[triple.into()]).inverse().then(&rest);
        }
        Some(word)
    }
}

/// Takes a short word, or its commutator with a generator. If that has one cycle of three places, and
/// no other whose length 3 divides, a power of it leaves only that one.
fn attempt_at_one(
    generators: &[Permutation],
    attempt: usize,
    random: &mut Random,
) -> Option<(Triple, Word)> {
    let mut word = Word::random(1 + random.below(5), generators.len(), random);
    if !attempt.is_multiple_of(3) {
        let letter = Word(vec![(attempt / 3 % generators.len(), 1)]);
        word = word.clone().then(&letter).then(&word.inverse()).then(&letter.inverse());
    }
    let (threes, others): (Vec<_>, Vec<_>) =
        word.permutation(generators).cycles().into_iter().partition(|cycle| cycle.len() % 3 == 0);
    let [three] = &threes[..] else { return None };
    let mut triple: Triple = three[..].try_into().ok()?;
    let times = others.iter().fold(1, |times: u64, cycle| times.lcm(&(cycle.len() as u64)));
    if times % 3 == 2 {
        triple.reverse();
    }
    (times * word.0.len() as u64 <= MOST_MOVES)
        .then(|| (triple, (0..times).fold(Word::default(), |power, _| power.then(&word))))
}
