//! Sorts cells into groups that look alike, by k-medoids. The number of groups is that with the
//! best silhouette: <https://en.wikipedia.org/wiki/Silhouette_(clustering)>.

use super::patch::Patch;
use crate::limits::picture::MAX_STATES;

/// A distance that noise alone may give. Groups no further apart than this are no groups.
const NOISE: f32 = 0.5;
/// Below this clarity, the cells are all in one state.
const LEAST_CLARITY: f32 = 0.2;
/// From this clarity on, the groups are beyond doubt.
pub const CLEAR: f32 = 0.6;
/// Colour is what usually tells a state, so leaving it out must be clearer by this much.
const PRICE_OF_RELIEF: f32 = 0.1;
/// Most games have two states. Another number of groups than is expected must be clearer by this.
const PRICE_OF_ANOTHER_COUNT: f32 = 0.06;
const PRICE_OF_A_GROUP: f32 = 0.005;
/// Groups that are nearer than this part of the way to an odd cell are shades of one state.
const SHADE: f32 = 0.12;

#[derive(Clone)]
pub struct Grouping {
    /// The cells of each group, the most typical first.
    pub groups: Vec<Vec<usize>>,
    /// The mean silhouette: 1 if the groups are tight and far apart, and 0 if they run together.
    pub clarity: f32,
    /// For each cell, how much nearer it is to its own group than to the next, from 0 to 1.
    pub margins: Vec<f32>,
    /// By how much it beats the next best number of groups.
    pub lead: f32,
}

struct Distances {
    cells: usize,
    values: Vec<f32>,
}

impl Distances {
    fn new(patches: &[Patch]) -> Self {
        let cells = patches.len();
        let mut values = vec![0.0; cells * cells];
        for first in 0..cells {
            for second in 0..first {
                let distance = patches[first].distance(&patches[second]);
                values[first * cells + second] = distance;
                values[second * cells + first] = distance;
            }
        }
        Self { cells, values }
    }

    fn from(&self, cell: usize) -> &[f32] {
        &self.values[cell * self.cells..][..self.cells]
    }

    fn sum(&self, cell: usize, others: &[usize]) -> f32 {
        others.iter().map(|&other| self.from(cell)[other]).sum()
    }

    /// The cell that, as one more medoid, brings all cells nearest to one.
    fn next_medoid(&self, medoids: &[usize]) -> usize {
        let nearest =
            |cell| medoids.iter().map(|&medoid| self.from(medoid)[cell]).fold(f32::MAX, f32::min);
        let now: Vec<f32> = (0..self.cells).map(nearest).collect();
        let cost =
            |cell: usize| self.from(cell).iter().zip(&now).map(|(new, now)| new.min(*now)).sum();
        least((0..self.cells).filter(|cell| !medoids.contains(cell)), cost)
    }

    /// Gives each cell to its nearest medoid, and moves that to the middle of its group, a few times.
    fn settle(&self, medoids: &mut [usize]) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        for _ in 0..3 {
            groups = medoids.iter().map(|&medoid| vec![medoid]).collect();
            for cell in (0..self.cells).filter(|cell| !medoids.contains(cell)) {
                groups[least(0..medoids.len(), |group| self.from(cell)[medoids[group]])].push(cell);
            }
            for (medoid, members) in medoids.iter_mut().zip(&mut groups) {
                let typical = least(0..members.len(), |at| self.sum(members[at], members));
                members.swap(0, typical);
                *medoid = members[0];
            }
        }
        groups
    }

    /// A cursor can set one cell further apart than the states are. If the other groups are clear,
    /// it joins the nearest, as a doubtful member.
    fn without_the_odd_cell(&self, grouping: &Grouping) -> Option<Grouping> {
        let (odd, mut groups): (Vec<_>, Vec<_>) =
            grouping.groups.iter().cloned().partition(|members| members.len() == 1);
        let [cell] = odd.concat()[..] else { return None };
        let nearest = least(0..groups.len(), |group| self.from(cell)[groups[group][0]]);
        let from_nearest = self.from(groups[nearest][0]);
        let is_apart =
            groups.iter().any(|members| from_nearest[members[0]] > SHADE * from_nearest[cell]);
        groups[nearest].push(cell);
        let mut without = Grouping { groups, ..grouping.clone() };
        without.margins[cell] = 0.0;
        (is_apart && without.clarity >= CLEAR).then_some(without)
    }

    fn judged(&self, groups: Vec<Vec<usize>>) -> Grouping {
        let mut margins = vec![0.0; self.cells];
        let mut silhouettes = 0.0;
        let spread = |cell: usize, members: &[usize]| {
            self.sum(cell, members) / (members.len() - 1).max(1) as f32
        };
        let widest = groups.iter().map(|members| spread(members[0], members)).fold(0.0, f32::max);
        for (own, members) in groups.iter().enumerate() {
            for &cell in members {
                let others = groups.iter().enumerate().filter(|&(group, _)| group != own);
                let next = others
                    .map(|(_, others)| self.sum(cell, others) / others.len() as f32)
                    .fold(f32::MAX, f32::min);
                let within = if members.len() > 1 { spread(cell, members) } else { widest };
                margins[cell] = (next - within) / (next.max(within) + NOISE);
                // One odd cell among other groups is more often a cursor than a state.
                if members.len() > 1 || groups.len() == 2 {
                    silhouettes += margins[cell];
                }
            }
        }
        Grouping { groups, clarity: silhouettes / self.cells as f32, margins, lead: 1.0 }
    }
}

fn least(choices: impl Iterator<Item = usize>, cost: impl Fn(usize) -> f32) -> usize {
    let priced = choices.map(|choice| (cost(choice), choice));
    priced.min_by(|first, second| first.0.total_cmp(&second.0)).map_or(0, |(_, choice)| choice)
}

/// A board need not show all of its `states`, so those only bound the number of groups.
pub fn group(patches: &[Patch], states: Option<u8>) -> Grouping {
    let plain = by_likeness(patches, states);
    if plain.clarity >= CLEAR {
        return plain;
    }
    // Uneven light or a backdrop that shines through may hide what is drawn on the cells.
    let reliefs: Vec<Patch> = patches.iter().map(Patch::relief).collect();
    let by_relief = by_likeness(&reliefs, states);
    if by_relief.clarity > plain.clarity + PRICE_OF_RELIEF {
        Grouping { lead: 0.0, ..by_relief }
    } else {
        plain
    }
}

fn by_likeness(patches: &[Patch], states: Option<u8>) -> Grouping {
    let distances = Distances::new(patches);
    let mut medoids = vec![distances.next_medoid(&[])];
    let all = distances.settle(&mut medoids);
    let most = states.map_or(MAX_STATES, usize::from);
    let expected = states.map_or(2, usize::from);
    let merit = |grouping: &Grouping| {
        let count = grouping.groups.len();
        let price = match states {
            _ if count == expected => 0.0,
            Some(_) => PRICE_OF_ANOTHER_COUNT,
            None => PRICE_OF_ANOTHER_COUNT + PRICE_OF_A_GROUP * count as f32,
        };
        grouping.clarity - price
    };
    let mut choices: Vec<Grouping> = Vec::new();
    for count in 2..=most.max(expected + 1).min(patches.len()) {
        medoids.push(distances.next_medoid(&medoids));
        let grouping = distances.judged(distances.settle(&mut medoids));
        if count == expected + 1
            && let Some(without) = distances.without_the_odd_cell(&grouping)
            && let Some(fewer) = choices.last_mut()
            && fewer.groups.iter().any(|members| members.len() == 1)
        {
            *fewer = without;
        } else if count <= most {
            choices.push(grouping);
        }
    }
    choices.sort_by(|first, second| merit(second).total_cmp(&merit(first)));
    match &choices[..] {
        [best, rest @ ..] if best.clarity >= LEAST_CLARITY => Grouping {
            lead: rest.first().map_or(1.0, |next| merit(best) - merit(next)),
            ..best.clone()
        },
        _ => Grouping { groups: all, clarity: 0.0, margins: vec![1.0; patches.len()], lead: 0.0 },
    }
}
