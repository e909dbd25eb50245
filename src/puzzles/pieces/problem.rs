//! A puzzle as the solver sees it: numbered places, colours and actions.

use std::collections::VecDeque;

use crate::algebra::bytes;
use crate::algebra::permutations::orbits::ANY;
use crate::algebra::permutations::permutation::Permutation;

/// The colour of every piece that the goal does not name.
pub const OTHER: u8 = 0;
/// Where pieces slide, the colour of an empty place.
pub const EMPTY: u8 = 1;
/// The distance to a place that cannot be reached.
pub const NEVER: u8 = u8::MAX;

/// How the pieces move. An answer is a list of indices of its actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// An action takes the piece at one place of a grid to an empty one. Its reverse is one too.
    Sliding { columns: usize, slides: Vec<(usize, usize)> },
    /// An action can always be made, and is a power of a generator. Each generator is one.
    Turning { generators: Vec<Permutation>, actions: Vec<Permutation> },
}

/// All but the position. Tables hold for as long as this stays the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub motion: Motion,
    /// The colour that each place must have, or `ANY`.
    pub goal: Vec<u8>,
    /// How many pieces each colour has. None has fewer than the goal wants.
    pub counts: Vec<usize>,
    /// Whether each colour has more than that.
    spare: Vec<bool>,
    /// What each action does.
    pub actions: Vec<Permutation>,
}

impl Problem {
    /// A `goal` that leaves its open places only to `OTHER` pieces becomes one position.
    pub fn new(motion: Motion, board: &[u8], goal: Vec<u8>) -> Self {
        let mut counts = vec![0; usize::from(board.iter().copied().fold(EMPTY, u8::max)) + 1];
        for &colour in board {
            counts[usize::from(colour)] += 1;
        }
        let actions = match &motion {
            Motion::Sliding { slides, .. } => slides
                .iter()
                .map(|&(from, to)| Permutation::from_cycles(board.len(), &[vec![from, to]]))
                .collect(),
            Motion::Turning { actions, .. } => actions.clone(),
        };
        let wanted = |colour: u8| bytes::count(&goal, |wanted| wanted == colour);
        let spare = (0..).zip(&counts).map(|(colour, &count)| wanted(colour) < count).collect();
        let mut problem = Self { motion, goal, counts, spare, actions };
        if (EMPTY..problem.counts.len() as u8).all(|colour| !problem.has_spare(colour)) {
            problem
                .goal
                .iter_mut()
                .filter(|wanted| **wanted == ANY)
                .for_each(|wanted| *wanted = OTHER);
        }
        problem
    }

    pub fn places(&self) -> usize {
        self.goal.len()
    }

    /// About how many moves a position has.
    pub fn branching(&self) -> f64 {
        match self.motion {
            Motion::Sliding { .. } => 3.0 * self.counts[usize::from(EMPTY)] as f64,
            Motion::Turning { .. } => self.actions.len() as f64,
        }
    }

    /// The places where the goal wants a colour.
    pub fn homes(&self, colour: u8) -> impl Iterator<Item = usize> + Clone {
        (0..self.places()).filter(move |&place| self.goal[place] == colour)
    }

    /// Whether some pieces of a colour may end anywhere.
    pub fn has_spare(&self, colour: u8) -> bool {
        self.spare[usize::from(colour)]
    }

    /// Whether a piece may end at a place.
    pub fn may_end(&self, colour: u8, place: usize) -> bool {
        self.goal[place] == colour || (self.goal[place] == ANY && self.has_spare(colour))
    }

    /// Whether a position, which may have more bytes than there are places, is a goal.
    #[inline]
    pub fn is_solved(&self, board: &[u8]) -> bool {
        self.goal.iter().zip(board).all(|(&wanted, &colour)| wanted == colour || wanted == ANY)
    }

    /// The position after some actions.
    pub fn after(&self, board: &[u8], actions: &[usize]) -> Vec<u8> {
        actions.iter().fold(board.to_vec(), |board, &action| self.actions[action].moved(&board))
    }

    /// For each colour and place, the fewest moves that bring such a piece from there to where it
    /// may end. An empty place is no piece, and needs none.
    pub fn distances(&self) -> Vec<Vec<u8>> {
        let mut sources = vec![Vec::new(); self.places()];
        for action in &self.actions {
            action.support().for_each(|place| sources[action.image(place)].push(place));
        }
        let of_colour = |colour: u8| {
            let is_done = |&place: &usize| colour == EMPTY || self.may_end(colour, place);
            let mut queue: VecDeque<usize> = (0..self.places()).filter(is_done).collect();
            let mut distances = vec![NEVER; self.places()];
            for &place in &queue {
                distances[place] = 0;
            }
            while let Some(place) = queue.pop_front() {
                for &source in &sources[place] {
                    if distances[source] == NEVER {
                        distances[source] = distances[place] + 1;
                        queue.push_back(source);
                    }
                }
            }
            distances
        };
        (0..self.counts.len() as u8).map(of_colour).collect()
    }

    /// The pieces that a table may follow: each one's colour, which of that colour it is in reading
    /// order, and a place where it may end. Those that are least alike come first.
    pub fn pieces(&self) -> Vec<Piece> {
        let is_moved =
            |&place: &usize| self.actions.iter().any(|action| action.image(place) != place);
        let of_colour = |colour: u8| {
            self.homes(colour).filter(is_moved).enumerate().map(move |(nth, home)| Piece {
                colour,
                nth,
                home,
            })
        };
        let mut pieces: Vec<Piece> =
            (EMPTY + 1..self.counts.len() as u8).flat_map(of_colour).collect();
        pieces.sort_by_key(|piece| {
            (self.has_spare(piece.colour), self.counts[usize::from(piece.colour)], piece.home)
        });
        pieces
    }

    /// The numbers of the placements at which some pieces may end. The place of the first piece is
    /// the lowest digit, in the base that is the number of places.
    pub fn goal_numbers(&self, pieces: &[Piece]) -> Vec<u32> {
        let mut numbers = Vec::new();
        self.place_each(pieces, (0, 0), &mut numbers);
        numbers
    }

    /// Goes on from the `number` of the later pieces, which have `taken` some places.
    fn place_each(&self, pieces: &[Piece], (number, taken): (usize, u128), numbers: &mut Vec<u32>) {
        let [earlier @ .., piece] = pieces else { return numbers.push(number as u32) };
        for place in 0..self.places() {
            if taken >> place & 1 == 0 && self.may_end(piece.colour, place) {
                self.place_each(
                    earlier,
                    (number * self.places() + place, taken | 1 << place),
                    numbers,
                );
            }
        }
    }
}

/// One piece, told apart from those that are alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub colour: u8,
    pub nth: usize,
    pub home: usize,
}

impl Piece {
    /// Where it is on a board.
    pub fn place(self, board: &[u8]) -> usize {
        let mut alike = (0..board.len()).filter(|&place| board[place] == self.colour);
        alike.nth(self.nth).expect("the goal wants no more pieces than there are")
    }
}
