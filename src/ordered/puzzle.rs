//! What a puzzle in which order matters must supply. The command line, the step player, Play,
//! hints, Undo, links, stored work, the gallery's entry and the site's page are written once for all.

use std::fmt::Debug;

use crate::budget::Budget;
use crate::explain::moves::{Instructions, Narrator};
use crate::format::error::Error;
use crate::format::fields::HasFields;
use crate::games::listing::Listing;
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::step::{Move, Position, Stage, Step};
use crate::words::catalogue::Group;
use crate::words::phrase::{Phrase, english};

/// A valid puzzle: its rules, its goal, and the position that it is in.
pub trait OrderedPuzzle: Clone + Debug + PartialEq + 'static {
    /// The fields that describe it in JSON, in a link and on the command line.
    type Request: OrderedRequest<Puzzle = Self>;
    /// What its player does.
    type Move: Step;
    /// What a person can change about it on the page.
    type Edit: Clone + Debug + PartialEq;

    /// The parameters of its links beside the request's fields: those of Play, and any of its own.
    const EXTRAS: &[&str] = &["mode", "played"];

    /// The puzzle that a request describes.
    fn read(request: &Self::Request) -> Result<Self, Error>;

    /// The reverse of `read`.
    fn request(&self) -> Self::Request;

    /// Takes its own parameters out of a link.
    fn with_extras(self, _take: impl FnMut(&str) -> Option<String>) -> Result<Self, Error> {
        Ok(self)
    }

    /// The reverse of `with_extras`.
    fn extras(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Refuses one that is only partly entered. The page keeps such a puzzle, and asks for the rest.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    /// The fewest moves to the goal, once it has passed `check`. It fails only if the search meets a
    /// fault of the rules.
    fn solve(&self, drafts: Drafts, budget: &Budget) -> Result<Answer, Error>;

    /// Makes a move. If it is not legal, nothing changes, and the message says why.
    fn make(&mut self, step: Self::Move) -> Result<(), Phrase>;

    /// What some legal moves cost, if its answers count a cost in place of the moves.
    fn cost(&self, _moves: &[Self::Move]) -> Option<u128> {
        None
    }

    /// Whether it is at its goal.
    fn is_at_goal(&self) -> bool;

    /// How to tell a player to make this move now.
    fn instruction(&self, step: Self::Move) -> Phrase;

    /// Its position, if its answers have `steps`.
    fn position(&self) -> Option<Position> {
        None
    }

    /// Whether the budget has room for so many steps. If not, an answer has only its moves.
    fn can_tell(&self, _steps: usize, _: &Budget) -> bool {
        true
    }

    /// What the player must still do at the goal.
    fn afterwards() -> Option<Phrase> {
        None
    }

    /// A move as a link has it, with no comma in it.
    fn write_move(step: Self::Move) -> String;

    /// The reverse of `write_move`.
    fn read_move(text: &str) -> Option<Self::Move>;

    /// Fills in what a link may leave out. An empty request becomes the page's example.
    fn complete(request: &mut Self::Request);

    /// Makes a change, after which it is still valid.
    fn edit(&mut self, edit: Self::Edit);

    /// What that change is about.
    fn scope(edit: &Self::Edit) -> Scope;

    /// What Earlier work calls it.
    fn title(&self) -> Phrase;

    /// Its position in short, to tell it from others of that title.
    fn sample(&self) -> String;

    /// About how many bytes it holds, if those can be many.
    fn weight(&self) -> usize {
        0
    }

    /// About how many more it has worked out from those.
    fn derived_weight(&self) -> usize {
        0
    }

    /// Its entries in the gallery, each of which is a page on the site. There is at least one.
    fn listings() -> Vec<Listing>;

    /// The one that this puzzle belongs to.
    fn listing(&self) -> Listing {
        Self::listings().swap_remove(0)
    }

    /// All that it can say, for the translations.
    fn messages() -> Vec<Group>;

    /// The puzzle after some moves, or `None` if one is not legal.
    fn after(&self, moves: &[Self::Move]) -> Option<Self> {
        let mut puzzle = self.clone();
        moves.iter().try_for_each(|&step| puzzle.make(step)).ok()?;
        Some(puzzle)
    }

    /// An answer of `solve`, with its moves in words.
    fn tell(&self, answer: Answer, budget: &Budget) -> Answer {
        if self.position().is_none()
            || !answer.moves().is_some_and(|moves| self.can_tell(moves.len(), budget))
        {
            return answer;
        }
        let mut puzzle = self.clone();
        let stage = |step| {
            let instruction = english(puzzle.instruction(step));
            puzzle.make(step).ok()?;
            Some(Stage { instruction, position: puzzle.position()? })
        };
        let steps = answer.own_moves().into_iter().map(stage).collect();
        debug_assert!(puzzle.is_at_goal());
        answer.told(steps, Self::afterwards())
    }
}

/// Leads from a request back to its puzzle.
pub trait OrderedRequest: Clone + Default + HasFields {
    type Puzzle: OrderedPuzzle<Request = Self>;
}

/// What an edit is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The rules or the goal. It applies to the start, wherever the step player is.
    Rules,
    /// A detail of the position. It applies to the one that is shown.
    Position,
    /// A whole new position. The one that was entered stays in Earlier work.
    NewPosition,
    /// One more key of a text, which is undone with those before it.
    Typing,
    /// Another text. The one that was entered stays in Earlier work.
    NewPuzzle,
}

impl<P: OrderedPuzzle> Narrator for P {
    fn instructions<'a>(&'a self, made: &[Move], ahead: &'a [Move]) -> Instructions<'a> {
        let made: Vec<_> = made.iter().map_while(P::Move::from_move).collect();
        let mut position = self.after(&made);
        Box::new(ahead.iter().map_while(move |step| {
            let (position, step) = (position.as_mut()?, P::Move::from_move(step)?);
            let instruction = position.instruction(step);
            position.make(step).ok().map(|()| instruction)
        }))
    }
}
