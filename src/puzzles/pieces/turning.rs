//! IDA* for pieces that move several at a time.
//!
//! Each table follows a few pieces, and the estimate is the largest of their distances. Where many
//! pieces are alike, a table follows which places hold some of the colours. The sum of all the pieces'
//! own distances gives one more bound, since a move shortens it by at most the pieces that it moves.
//! Of the orders of moves that come to the same, such as two rows shifted in turn, only the first is tried.

use super::ladder::{Ladder, Rung, Rungs, build_each, keep};
use super::positions::{Positions, padded};
use super::problem::{EMPTY, OTHER, Piece, Problem};
use super::projection::{Halves, Projection};
use crate::algebra::map::Map;
use crate::algebra::permutations::orbits::ANY;
use crate::algebra::permutations::permutation::Permutation;
use crate::budget::{Budget, Stop};
use crate::search::{DistanceTable, Guide, Puzzle};

const MOST_TABLES: usize = 7;
/// A table of sets of places has an entry for each, so there may be only so many places.
const MOST_SET_PLACES: usize = 24;
/// The share of a table's positions that is expanded. The rest get a lower bound.
const EXPANDED: f64 = 0.2;
/// What a rung of tables of sets has in place of a number of pieces.
const SETS: usize = usize::MAX;

/// What a table follows.
enum Pattern {
    Pieces(Vec<Piece>),
    /// A bit for each colour.
    Colours(u128),
}

pub struct Tables {
    projection: Projection,
    patterns: Vec<Pattern>,
    distances: Vec<DistanceTable>,
    sequel: Vec<Sequel>,
}

/// What may follow an action.
struct Sequel {
    others: Vec<u16>,
    /// How often it may be made in a row.
    most_in_a_row: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<const N: usize> {
    board: [u8; N],
    numbers: [Halves; MOST_TABLES],
    /// The last action, and how often it was made in a row. At the start it is one past the last.
    last: u16,
    in_a_row: u8,
}

pub struct Turning<'a, const N: usize> {
    positions: &'a Positions<'a, N>,
    tables: &'a Tables,
    /// By colour and place.
    distances: Vec<[u8; N]>,
    most_moved: usize,
}

/// The sets of colours that have about half of the pieces, which tell the most.
fn colour_patterns(problem: &Problem) -> Vec<Pattern> {
    let colours: Vec<usize> =
        (0..problem.counts.len()).filter(|&colour| problem.counts[colour] > 0).collect();
    if problem.places() > MOST_SET_PLACES || !(2..=problem.places() / 3).contains(&colours.len()) {
        return Vec::new();
    }
    let members = |set: usize| {
        colours
            .iter()
            .enumerate()
            .filter(move |(at, _)| set >> at & 1 == 1)
            .map(|(_, &colour)| colour)
    };
    let mut sets: Vec<usize> = (1..1 << (colours.len() - 1)).collect();
    let imbalance = |&set: &usize| {
        (2 * members(set).map(|colour| problem.counts[colour]).sum::<usize>())
            .abs_diff(problem.places())
    };
    sets.sort_by_key(imbalance);
    let bits = |set| Pattern::Colours(members(set).fold(0, |bits, colour| bits | 1 << colour));
    sets.into_iter().take(MOST_TABLES).map(bits).collect()
}

/// Runs of the pieces that cover them evenly, and overlap where they must.
fn piece_patterns(problem: &Problem, size: usize) -> Vec<Pattern> {
    let pieces = problem.pieces();
    let tables =
        if pieces.len() <= size { 1 } else { pieces.len().div_ceil(size).clamp(3, MOST_TABLES) };
    let run = |table: usize| {
        pieces.iter().cycle().skip(table * pieces.len() / tables).take(size).copied().collect()
    };
    (0..tables).map(run).map(Pattern::Pieces).collect()
}

impl Pattern {
    fn number(&self, board: &[u8]) -> usize {
        match self {
            Self::Pieces(pieces) => pieces
                .iter()
                .rev()
                .fold(0, |number, piece| number * board.len() + piece.place(board)),
            Self::Colours(colours) => set_where(board, |colour| colours >> colour & 1 == 1),
        }
    }

    fn goals(&self, problem: &Problem) -> Vec<u32> {
        match self {
            Self::Pieces(pieces) => problem.goal_numbers(pieces),
            Self::Colours(colours) => {
                let has = |colour: u8| colour != ANY && colours >> colour & 1 == 1;
                let size: usize = (OTHER..)
                    .zip(&problem.counts)
                    .filter(|&(colour, _)| has(colour))
                    .map(|(_, count)| count)
                    .sum();
                let (wanted, open) = (
                    set_where(&problem.goal, has),
                    set_where(&problem.goal, |colour| colour == ANY),
                );
                let subsets = std::iter::successors(Some(open), |&subset| {
                    Some(subset.checked_sub(1)? & open)
                });
                subsets
                    .map(|subset| (subset | wanted) as u32)
                    .filter(|set| set.count_ones() as usize == size)
                    .collect()
            }
        }
    }
}

fn set_where(board: &[u8], test: impl Fn(u8) -> bool) -> usize {
    board.iter().rev().fold(0, |set, &colour| set << 1 | usize::from(test(colour)))
}

/// How many placements a rung's tables have, beside the numbers that they leave unused.
fn placements(places: usize, pieces: usize) -> f64 {
    if pieces == SETS {
        (0..places / 2).map(|taken| (places - taken) as f64 / (taken + 1) as f64).product()
    } else {
        (0..pieces).map(|taken| (places - taken) as f64).product()
    }
}

/// An order of moves is dropped if a shorter one does the same, or one as long that comes first.
fn sequels(actions: &[Permutation], budget: &Budget) -> Result<Vec<Sequel>, Stop> {
    let known: Map<&Permutation, usize> =
        actions.iter().enumerate().rev().map(|(at, action)| (action, at)).collect();
    let is_short = |product: &Permutation| product.is_identity() || known.contains_key(product);
    let sequel = |(first, action): (usize, &Permutation)| {
        budget.spend(4 * actions.len() * (20 + action.0.len()))?;
        let follows = |&second: &usize| {
            let product = action.then(&actions[second]);
            second != first
                && !is_short(&product)
                && (first < second || product != actions[second].then(action))
        };
        let most = match known.get(&action.inverse()) {
            _ if is_short(&action.then(action)) => 1,
            Some(&inverse) => (action.order() - i64::from(inverse < first)) / 2,
            None => action.order() - 1,
        };
        let others = (0..actions.len()).filter(follows).map(|second| second as u16).collect();
        Ok(Sequel { others, most_in_a_row: most.try_into().unwrap_or(u8::MAX) })
    };
    let at_first = Sequel { others: (0..actions.len() as u16).collect(), most_in_a_row: 0 };
    actions.iter().enumerate().map(sequel).chain([Ok(at_first)]).collect()
}

impl Rungs for Tables {
    fn rungs(problem: &Problem) -> Vec<Rung> {
        let (places, actions) = (problem.places(), problem.actions.len() as f64);
        let rung = |pieces: usize, tables: usize, entries: f64, half: f64| {
            let each =
                entries * 0.6 + EXPANDED * placements(places, pieces) * (4.0 + actions * 0.6);
            Rung {
                pieces,
                work: tables as f64 * each + 4.0 * half * actions,
                gain: if pieces == SETS { placements(places, SETS) / 100.0 } else { 7.0 },
                bytes: tables as f64 * entries + 16.0 * half * actions,
            }
        };
        let of_pieces = |pieces: usize| {
            let power = |digits: usize| (0..digits).map(|_| places as f64).product::<f64>();
            let half = power(pieces.div_ceil(2));
            (half <= f64::from(u16::MAX))
                .then(|| rung(pieces, piece_patterns(problem, pieces).len(), power(pieces), half))
        };
        let most = problem.pieces().len();
        match colour_patterns(problem).len() {
            0 => (most.min(2)..=most).map_while(of_pieces).collect(),
            tables => {
                let sets =
                    rung(SETS, tables, f64::from(1 << places), f64::from(1 << places.div_ceil(2)));
                of_pieces(most.min(2)).into_iter().chain([sets]).collect()
            }
        }
    }

    fn build(
        problem: &Problem,
        Rung { pieces, .. }: Rung,
        budget: &Budget,
    ) -> Result<Tables, Stop> {
        let places = problem.places();
        let project = |actions: &[Permutation]| {
            if pieces == SETS {
                Projection::of_sets(places, actions)
            } else {
                Projection::of_places(places, pieces, actions)
            }
        };
        let patterns =
            if pieces == SETS { colour_patterns(problem) } else { piece_patterns(problem, pieces) };
        let backwards =
            project(&problem.actions.iter().map(Permutation::inverse).collect::<Vec<_>>());
        let most = ((EXPANDED * placements(places, pieces)) as usize).max(2000);
        let build = |pattern: &Pattern, budget: &Budget| {
            let goals = pattern.goals(problem).into_iter().map(|goal| goal as usize);
            DistanceTable::partial(&backwards, goals, most, budget)
        };
        let distances = build_each(&patterns, build, budget)?;
        Ok(Tables {
            projection: project(&problem.actions),
            patterns,
            distances,
            sequel: sequels(&problem.actions, budget)?,
        })
    }
}

impl<const N: usize> Ladder<N> for Turning<'_, N> {
    type Tables = Tables;
    type Search<'a> = Turning<'a, N>;

    fn start<'a>(
        positions: &'a Positions<'a, N>,
        tables: &'a Tables,
        board: &'a [u8],
    ) -> (Turning<'a, N>, Node<N>) {
        let problem = positions.problem;
        debug_assert_eq!(problem.counts[usize::from(EMPTY)], 0);
        let mut numbers = [[0; 2]; MOST_TABLES];
        for (halves, pattern) in numbers.iter_mut().zip(&tables.patterns) {
            *halves = tables.projection.halves(pattern.number(board));
        }
        let search = Turning {
            positions,
            tables,
            distances: problem.distances().iter().map(|distances| padded(distances)).collect(),
            most_moved: problem
                .actions
                .iter()
                .map(|action| action.support().count())
                .fold(1, usize::max),
        };
        (
            search,
            Node { board: padded(board), numbers, last: problem.actions.len() as u16, in_a_row: 0 },
        )
    }
}

impl<const N: usize> Turning<'_, N> {
    #[inline(always)]
    fn total_distance(&self, board: &[u8; N]) -> usize {
        let pieces = board[..self.positions.problem.places()].iter().enumerate();
        pieces.map(|(place, &colour)| usize::from(self.distances[usize::from(colour)][place])).sum()
    }

    /// The node for an action, whose `board` is known.
    #[inline(always)]
    fn child(&self, node: &Node<N>, action: u16, board: [u8; N]) -> Node<N> {
        let Tables { projection, patterns, .. } = self.tables;
        let mut numbers = node.numbers;
        for halves in &mut numbers[..patterns.len()] {
            *halves = projection.halves(projection.after(*halves, action));
        }
        // The count stops short of the highest limit, which stands for any that is higher.
        let in_a_row = if action == node.last { (node.in_a_row + 1).min(u8::MAX - 1) } else { 1 };
        Node { board, numbers, last: action, in_a_row }
    }
}

impl<const N: usize> Puzzle for Turning<'_, N> {
    type State = Node<N>;
    type Move = u16;
    type Key = Node<N>;

    #[inline(always)]
    fn moves(&self, node: &Node<N>, visit: impl FnMut(u16)) {
        let sequel = &self.tables.sequel[usize::from(node.last)];
        let again = (node.in_a_row < sequel.most_in_a_row).then_some(node.last);
        sequel.others.iter().copied().chain(again).for_each(visit);
    }

    fn apply(&self, node: &Node<N>, action: &u16) -> Node<N> {
        self.child(node, *action, self.positions.apply(&node.board, action))
    }

    fn key(&self, node: &Node<N>) -> Node<N> {
        *node
    }

    fn is_solved(&self, node: &Node<N>) -> bool {
        self.positions.is_solved(&node.board)
    }
}

impl<const N: usize> Guide for Turning<'_, N> {
    fn estimate(&self, node: &Node<N>) -> usize {
        let Tables { projection, distances, .. } = self.tables;
        let each = distances
            .iter()
            .zip(node.numbers)
            .map(|(table, halves)| table.at(projection.number(halves)).into());
        each.fold(self.total_distance(&node.board).div_ceil(self.most_moved), usize::max)
    }

    fn work(&self) -> usize {
        N + 4 * self.positions.problem.actions.len()
    }

    /// One table after another sifts the moves of all the nodes. Only the few that pass are made.
    fn successors_within(&self, nodes: &[Node<N>], most: usize, next: &mut Vec<Node<N>>) {
        let Tables { projection, distances, sequel, .. } = self.tables;
        let mut moves: Vec<(u16, u16)> = Vec::with_capacity(nodes.len() * sequel.len());
        for (at, node) in (0..).zip(nodes) {
            let sequel = &sequel[usize::from(node.last)];
            moves.extend(sequel.others.iter().map(|&action| (at, action)));
            moves.extend((node.in_a_row < sequel.most_in_a_row).then_some((at, node.last)));
        }
        for (index, table) in distances.iter().enumerate() {
            keep(&mut moves, |(at, action)| {
                usize::from(
                    table.at(projection.after(nodes[usize::from(at)].numbers[index], action)),
                ) <= most
            });
        }
        for (at, action) in moves {
            let node = &nodes[usize::from(at)];
            let board = self.positions.apply(&node.board, &action);
            if self.total_distance(&board) <= most * self.most_moved {
                next.push(self.child(node, action, board));
            }
        }
    }
}
