//! Each method against a list of the whole group.

use std::collections::HashSet;

use super::chain::Chain;
use super::minkwitz::ShortWords;
use super::orbits::{ANY, Orbits};
use super::permutation::Permutation;
use super::three_cycles::ThreeCycles;
use crate::budget::Budget;
use crate::random::Random;

const PLACES: usize = 7;

fn any_generator(random: &mut Random) -> Permutation {
    let mut places: Vec<usize> = (0..PLACES).collect();
    random.shuffle(&mut places);
    let cycles = places[random.below(4)..].chunks(2 + random.below(4)).map(Vec::from);
    Permutation::from_cycles(PLACES, &cycles.collect::<Vec<_>>())
}

#[test]
fn every_method_agrees_with_the_listed_group() {
    let budget = Budget::unlimited();
    let mut random = Random(5);
    let (mut by_triples, mut refuted) = (0, 0);
    for _ in 0..120 {
        let generators: Vec<_> =
            (0..=random.below(3)).map(|_| any_generator(&mut random)).collect();
        let next = |element: &Permutation| {
            generators.iter().map(|generator| element.then(generator)).collect::<Vec<_>>()
        };
        let group: HashSet<_> =
            pathfinding::prelude::bfs_reach(Permutation::identity(PLACES), next).collect();
        let mut base: Vec<usize> = (0..PLACES).collect();
        random.shuffle(&mut base);
        let chain = Chain::new(&generators, &base, &budget).unwrap();
        let orbits = Orbits::new(PLACES, &generators);
        let triples = ThreeCycles::new(PLACES, &generators, &[1; 3], &budget).unwrap();
        let mut words = ShortWords::new(PLACES);
        for _ in 0..6 {
            words.learn(&generators, 200, &budget).unwrap();
            words.allow_longer_words();
        }
        for colours in [3, 5, 7, 7, 7] {
            let board: Vec<u8> = (0..PLACES as u8).map(|place| place % colours).collect();
            let mut goal = board.clone();
            random.shuffle(&mut goal);
            goal[..random.below(3)].fill(ANY);
            let solves = |permutation: &Permutation| {
                permutation
                    .moved(&board)
                    .iter()
                    .zip(&goal)
                    .all(|(piece, wanted)| [ANY, *piece].contains(wanted))
            };
            let found = chain.leading_to(&board, &goal, &budget).unwrap();
            assert_eq!(found.is_some(), group.iter().any(solves), "{generators:?} {goal:?}");
            let evening = orbits.evening_word(&board, &goal);
            refuted += usize::from(evening.is_err());
            let Some(found) = found else { continue };
            assert!(group.contains(&found) && solves(&found));
            assert_eq!(words.word_for(found.clone()).unwrap().permutation(&generators), found);
            let evening = evening.unwrap();
            let even =
                orbits.even_permutation(&evening.permutation(&generators).moved(&board), &goal);
            if let Some(word) = triples.word_for(even.unwrap()) {
                assert!(solves(&evening.then(&word).permutation(&generators)));
                by_triples += 1;
            }
        }
    }
    assert!(by_triples > 100 && refuted > 100, "{by_triples} {refuted}");
}
