//! IDA* for tiles that slide.
//!
//! The tiles are split into groups, and each group's table counts only the moves of its own tiles.
//! A move slides one tile, so the tables add up. Where the goal looks the same in a mirror along a
//! diagonal, the mirrored position is as far from it, and the same tables give a second sum.
//!
//! See Korf and Felner, "Disjoint pattern database heuristics" (2002).

use super::ladder::{Ladder, Rung, Rungs, build_each, keep};
use super::partition::{groups, mirror};
use super::positions::Positions;
use super::problem::{EMPTY, Motion, Piece, Problem};
use super::slide_table::{MOST_TILES, SlideTable, distance, gap_bit};
use crate::budget::{Budget, Stop};
use crate::search::{Guide, Puzzle};

/// The tile at an empty place. Any other is named by the place that it starts at.
const GAP: u8 = u8::MAX;

pub struct Tables {
    groups: Vec<Vec<Piece>>,
    distances: Vec<SlideTable>,
}

/// What a tile adds to the numbers of a node, in one view.
#[derive(Clone, Copy, Default)]
struct Digit {
    /// 0 for a tile that no table follows. Its slide leaves the empty place in the same region of
    /// any table, so any slot of its view serves.
    weight: u32,
    slot: u8,
}

/// An action. Its views are the board itself, and its mirror image.
#[derive(Clone, Copy, Default)]
struct Slide {
    from: u8,
    to: u8,
    /// The way that it goes, in quarter turns.
    heading: u8,
    /// With one empty place: the actions that may follow, and how many they are. The second list
    /// has no turn to the right, and the third none to the left.
    sequels: [([u16; 4], u8); 3],
    /// In each view, what it adds to its tile's place, and the bit of the place that it leaves.
    views: [(i32, u32); 2],
}

/// A position with `G` numbers at most, one for each group in each view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<const N: usize, const G: usize> {
    tiles: [u8; N],
    numbers: [u32; G],
    /// What each has in its table.
    distances: [u8; G],
    /// The sum of those, in each view.
    sums: [u16; 2],
    /// The last action. At the start it is one past the last.
    last: u16,
    /// How many times in a row the slides have turned right, or left if it is negative.
    turns: i8,
}

pub struct Sliding<'a, const N: usize, const G: usize> {
    positions: &'a Positions<'a, N>,
    /// By slot.
    tables: [&'a [u32]; G],
    /// By view and tile.
    digits: [[Digit; N]; 2],
    has_mirror: bool,
    slides: Vec<Slide>,
    /// By tile.
    colours: &'a [u8],
}

/// 1 for a turn to the right between two headings, -1 for one to the left, or else 0.
#[inline(always)]
fn turn(before: u8, after: u8) -> i8 {
    [0, 1, 0, -1][usize::from(after.wrapping_sub(before) % 4)]
}

/// Which of a slide's sequels may follow. Six slides round a block of 2 x 2 come to the same either
/// way. So only one way may take six, which is five turns, and neither seven.
#[inline(always)]
fn sequel_after(turns: i8) -> usize {
    usize::from(turns >= 4) + 2 * usize::from(turns <= -5)
}

/// The actions, and after them one that stands for the start.
fn slides<const N: usize>(
    positions: &Positions<N>,
    images: &[Vec<usize>],
    gap: usize,
) -> Vec<Slide> {
    let mut slides = vec![Slide::default(); positions.problem.actions.len() + 1];
    let Motion::Sliding { slides: ways, columns } = &positions.problem.motion else {
        return slides;
    };
    let heading =
        |from: usize, to: usize| u8::from(from.abs_diff(to) == *columns) + 2 * u8::from(to < from);
    for (slide, &(from, to)) in slides.iter_mut().zip(ways.iter().chain([&(gap, gap)])) {
        (slide.from, slide.to) = (from as u8, to as u8);
        slide.heading = heading(from, to);
        for ((actions, count), barred) in slide.sequels.iter_mut().zip([0, 1, -1]) {
            for &(action, next) in &positions.slides_to[from] {
                let is_barred =
                    barred != 0 && turn(heading(from, to), heading(next.into(), from)) == barred;
                if usize::from(next) != to && !is_barred {
                    actions[usize::from(*count)] = action;
                    *count += 1;
                }
            }
        }
        for (view, image) in slide.views.iter_mut().zip(images) {
            *view = (image[to] as i32 - image[from] as i32, gap_bit(image[from]));
        }
    }
    slides
}

impl Rungs for Tables {
    fn rungs(problem: &Problem) -> Vec<Rung> {
        let (places, tiles) = (problem.places(), problem.pieces().len());
        let rung = |pieces: usize| {
            let sizes = || (0..tiles).step_by(pieces).map(|first| pieces.min(tiles - first));
            let entries: f64 =
                sizes().map(|size| (0..size).map(|_| places as f64).product::<f64>()).sum();
            let slides: f64 = sizes()
                .map(|size| {
                    (0..size).map(|taken| (places - taken) as f64).product::<f64>() * size as f64
                })
                .sum();
            Rung { pieces, work: entries + 6.0 * slides, bytes: 4.0 * entries, gain: 2.5 }
        };
        // A rung whose groups are as many as the last one's, and less even, gains little.
        let is_worthwhile =
            |&pieces: &usize| pieces <= 2 || pieces < tiles.div_ceil(tiles.div_ceil(pieces)) + 2;
        (2..=tiles.clamp(2, MOST_TILES)).filter(is_worthwhile).map(rung).collect()
    }

    fn build(problem: &Problem, rung: Rung, budget: &Budget) -> Result<Tables, Stop> {
        let mut groups = groups(problem, rung.pieces);
        groups.resize(groups.len().max(1), Vec::new());
        let build = |group: &Vec<Piece>, budget: &Budget| SlideTable::new(problem, group, budget);
        Ok(Tables { distances: build_each(&groups, build, budget)?, groups })
    }
}

impl<const N: usize, const G: usize> Ladder<N> for Sliding<'_, N, G> {
    type Tables = Tables;
    type Search<'a> = Sliding<'a, N, G>;

    fn start<'a>(
        positions: &'a Positions<'a, N>,
        tables: &'a Tables,
        board: &'a [u8],
    ) -> (Sliding<'a, N, G>, Node<N, G>) {
        let Tables { groups, distances } = tables;
        let tiles = groups.concat();
        let mirror = mirror(positions.problem, &tiles).filter(|_| 2 * groups.len() <= G);
        let images: Vec<Vec<usize>> =
            [(0..board.len()).collect()].into_iter().chain(mirror).collect();
        let gap = board.iter().position(|&colour| colour == EMPTY).unwrap_or(0);
        let name = |place: usize| if board.get(place) == Some(&EMPTY) { GAP } else { place as u8 };
        let last = positions.problem.actions.len() as u16;
        let mut node = Node {
            tiles: std::array::from_fn(name),
            numbers: [0; G],
            distances: [0; G],
            sums: [0; 2],
            last,
            turns: 0,
        };
        let mut digits = [[Digit::default(); N]; 2];
        let tables = std::array::from_fn(|slot| distances[slot % groups.len()].entries());
        for (view, image) in images.iter().enumerate() {
            let first = view * groups.len();
            digits[view].fill(Digit { weight: 0, slot: first as u8 });
            for (slot, group) in (first..).zip(groups) {
                for (member, power) in group.iter().zip(0..) {
                    let place = tiles
                        .iter()
                        .find(|tile| image[tile.home] == member.home)
                        .unwrap_or(member)
                        .place(board);
                    let weight = (board.len() as u32).pow(power);
                    digits[view][place] = Digit { weight, slot: slot as u8 };
                    node.numbers[slot] += weight * image[place] as u32;
                }
                let entry = distances[slot - first].entries()[node.numbers[slot] as usize];
                node.distances[slot] = distance(entry, gap_bit(image[gap]));
                node.sums[view] += u16::from(node.distances[slot]);
            }
        }
        let slides = slides(positions, &images, gap);
        (
            Sliding {
                positions,
                tables,
                digits,
                has_mirror: images.len() > 1,
                slides,
                colours: board,
            },
            node,
        )
    }
}

impl<const N: usize, const G: usize> Sliding<'_, N, G> {
    #[inline(always)]
    fn slide(&self, action: u16) -> &Slide {
        &self.slides[usize::from(action)]
    }

    fn has_one_gap(&self) -> bool {
        self.positions.problem.counts[usize::from(EMPTY)] == 1
    }

    /// The moves of a batch, each with the index of its node.
    fn all_moves(&self, nodes: &[Node<N, G>]) -> Vec<(u16, u16)> {
        let mut moves = Vec::with_capacity(4 * nodes.len());
        if !self.has_one_gap() {
            (0..)
                .zip(nodes)
                .for_each(|(at, node)| self.moves(node, |action| moves.push((at, action))));
            return moves;
        }
        for (at, node) in nodes.iter().enumerate() {
            // Writing all four is quicker than a loop whose length cannot be foreseen.
            let (actions, count) = self.slide(node.last).sequels[sequel_after(node.turns)];
            let len = moves.len() + usize::from(count);
            moves.extend(actions.map(|action| (at as u16, action)));
            moves.truncate(len);
        }
        moves
    }

    /// What a slide makes of one view: the slot that changes, its number and distance, and the sum.
    #[inline(always)]
    fn look_up(&self, node: &Node<N, G>, slide: &Slide, view: usize) -> (usize, u32, u8, u16) {
        let Digit { weight, slot } =
            self.digits[view][usize::from(node.tiles[usize::from(slide.from) % N]) % N];
        let (slot, (step, gap)) = (usize::from(slot) % G, slide.views[view]);
        let number = node.numbers[slot].wrapping_add_signed(step * weight as i32);
        let distance = distance(self.tables[slot][number as usize], gap);
        (
            slot,
            number,
            distance,
            node.sums[view] + u16::from(distance) - u16::from(node.distances[slot]),
        )
    }

    /// Makes an action in `child`, which is a copy of `node`.
    #[inline(always)]
    fn make(&self, node: &Node<N, G>, action: u16, child: &mut Node<N, G>) {
        let slide = self.slide(action);
        child.tiles[usize::from(slide.to) % N] = node.tiles[usize::from(slide.from) % N];
        child.tiles[usize::from(slide.from) % N] = GAP;
        child.last = action;
        let last = self.slide(node.last);
        let turn = turn(last.heading, slide.heading) * i8::from(last.from != last.to);
        child.turns = turn.saturating_add(node.turns * i8::from(node.turns.signum() == turn));
        for view in [0, 1].into_iter().filter(|&view| view == 0 || self.has_mirror) {
            let (slot, number, distance, sum) = self.look_up(node, slide, view);
            (child.numbers[slot], child.distances[slot], child.sums[view]) =
                (number, distance, sum);
        }
    }

    /// Keeps the moves after which one view's sum is at most `most`.
    #[inline(always)]
    fn sift(&self, nodes: &[Node<N, G>], moves: &mut Vec<(u16, u16)>, view: usize, most: usize) {
        keep(moves, |(at, action)| {
            let (.., sum) = self.look_up(&nodes[usize::from(at)], self.slide(action), view);
            usize::from(sum) <= most
        });
    }
}

impl<const N: usize, const G: usize> Puzzle for Sliding<'_, N, G> {
    type State = Node<N, G>;
    type Move = u16;
    type Key = Node<N, G>;

    /// No slide undoes the last. Of two that have no place in common, the lower one comes first.
    fn moves(&self, node: &Node<N, G>, mut visit: impl FnMut(u16)) {
        let last = self.slide(node.last);
        if self.has_one_gap() {
            let (actions, count) = last.sequels[sequel_after(node.turns)];
            return actions.into_iter().take(count.into()).for_each(visit);
        }
        for (to, slides) in (0..)
            .zip(&self.positions.slides_to)
            .filter(|&(to, _)| node.tiles[usize::from(to)] == GAP)
        {
            for &(action, from) in slides {
                let is_apart = last.from != last.to && last.from != to && last.to != from;
                let is_idle = (from, to) == (last.to, last.from) || (is_apart && to < last.to);
                if !is_idle && node.tiles[usize::from(from)] != GAP {
                    visit(action);
                }
            }
        }
    }

    fn apply(&self, node: &Node<N, G>, &action: &u16) -> Node<N, G> {
        let mut child = *node;
        self.make(node, action, &mut child);
        child
    }

    fn key(&self, node: &Node<N, G>) -> Node<N, G> {
        *node
    }

    fn is_solved(&self, node: &Node<N, G>) -> bool {
        self.positions.is_solved(
            &node.tiles.map(|tile| *self.colours.get(usize::from(tile)).unwrap_or(&EMPTY)),
        )
    }
}

impl<const N: usize, const G: usize> Guide for Sliding<'_, N, G> {
    fn estimate(&self, node: &Node<N, G>) -> usize {
        node.sums[0].max(node.sums[1]).into()
    }

    fn work(&self) -> usize {
        (16 + N / 4) * self.positions.problem.counts[usize::from(EMPTY)].pow(2)
    }

    fn successors_within(&self, nodes: &[Node<N, G>], most: usize, next: &mut Vec<Node<N, G>>) {
        let mut moves = self.all_moves(nodes);
        self.sift(nodes, &mut moves, 0, most);
        if self.has_mirror {
            self.sift(nodes, &mut moves, 1, most);
        }
        let first = next.len();
        next.extend(moves.iter().map(|&(at, _)| nodes[usize::from(at)]));
        for (child, (at, action)) in next[first..].iter_mut().zip(moves) {
            self.make(&nodes[usize::from(at)], action, child);
        }
    }
}
