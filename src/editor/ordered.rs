//! A puzzle in which order matters, on the page.

use std::rc::Rc;

use super::play;
use super::seek::Seek;
use super::work::{Act, Change, Moment, Work};
use crate::api::kinds::Request;
use crate::format::error::{Error, refuse};
use crate::format::fields::HasFields;
use crate::format::link::Link;
use crate::games::listing::Listing;
use crate::limits::page::MAX_PLAYED;
use crate::ordered::puzzle::{OrderedPuzzle, Scope};
use crate::puzzles::step::to_moves;
use crate::words::catalogue::Group;
use crate::words::editing::Notice;
use crate::words::phrase::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct OrderedDocument<P: OrderedPuzzle> {
    /// In Play, it is in the position that play started from.
    pub puzzle: P,
    /// In Play, the moves that were made. Each is legal in its turn.
    pub play: Option<Vec<P::Move>>,
    /// Whether the answer is hidden.
    pub is_hidden: bool,
}

/// What a person can ask of it.
#[derive(Clone, Debug)]
pub enum OrderedCommand<P: OrderedPuzzle> {
    Edit(P::Edit),
    /// Makes a move in Play.
    Move(P::Move),
    StartPlay,
    StopPlay,
    Restart,
    HideAnswer(bool),
    /// In Play, the step player makes its moves for real, and takes them back.
    Follow(Seek),
}

/// A command, with the moves that were shown when it was given.
#[derive(Clone, Debug)]
pub struct OrderedIntent<P: OrderedPuzzle> {
    pub command: OrderedCommand<P>,
    /// From the document's start. They may be stale, so they are checked.
    pub route: Rc<[P::Move]>,
}

type Changed<P> = Result<Option<Change<OrderedDocument<P>>>, Error>;

impl<P: OrderedPuzzle> OrderedDocument<P> {
    fn new(puzzle: P) -> Self {
        Self { puzzle, play: None, is_hidden: false }
    }

    /// The moves of Play, if any.
    pub fn played(&self) -> &[P::Move] {
        self.play.as_deref().unwrap_or_default()
    }

    /// The puzzle after some moves, or as it is if they are not legal for it.
    pub fn after(&self, moves: &[P::Move]) -> P {
        self.puzzle.after(moves).unwrap_or_else(|| self.puzzle.clone())
    }

    /// The moves to go on from in another mode: these, or none if they leave nothing to do.
    fn unless_finished<'a>(&self, moves: &'a [P::Move]) -> &'a [P::Move] {
        if self.after(moves).is_at_goal() { &[] } else { moves }
    }

    /// `made` are the moves that the step player has made.
    fn edited(&self, edit: P::Edit, made: &[P::Move]) -> Option<Change<Self>> {
        let (mut puzzle, act) = match P::scope(&edit) {
            Scope::Position if !made.is_empty() => (self.after(made), Act::Replace),
            Scope::Position | Scope::Rules => (self.puzzle.clone(), Act::Edit),
            Scope::NewPosition => (self.puzzle.clone(), Act::Generate),
            Scope::Typing => (self.puzzle.clone(), Act::Continue),
            Scope::NewPuzzle => (self.puzzle.clone(), Act::Replace),
        };
        puzzle.edit(edit);
        let edited = Self { puzzle, play: self.play.as_ref().map(|_| Vec::new()), ..*self };
        // Even where that is the start again, the step player must go back to it.
        (edited != *self || act == Act::Replace).then(|| Change::new(edited, act))
    }

    /// The game in which `moves` have been made, if they are legal.
    fn playing(&self, moves: &[P::Move], is_hidden: bool) -> Changed<P> {
        if moves.len() > MAX_PLAYED {
            return refuse(Notice::GameTooLong);
        }
        let game = Self { puzzle: self.puzzle.clone(), play: Some(moves.to_vec()), is_hidden };
        let act = if moves == self.played() { Act::View } else { Act::Edit };
        Ok(self.puzzle.after(moves).and_then(|_| Change::from(self, game, act)))
    }
}

impl<P: OrderedPuzzle> Work for OrderedDocument<P>
where
    Request: From<P::Request>,
{
    type Request = P::Request;
    type Intent = OrderedIntent<P>;

    const EXTRAS: &[&str] = P::EXTRAS;

    fn listings() -> Vec<Listing> {
        P::listings()
    }

    fn listing(&self) -> Option<Listing> {
        Some(self.puzzle.listing())
    }

    fn messages() -> Vec<Group> {
        P::messages()
    }

    fn example() -> Self {
        Self::open(P::Request::default(), &mut Link::default()).expect("the examples are tested")
    }

    fn for_preset(name: &str) -> Self {
        let mut request = P::Request::default();
        request.set_all(&[("preset".to_owned(), name.to_owned())].into());
        Self::open(request, &mut Link::default()).expect("the presets are tested")
    }

    fn open(mut request: P::Request, extras: &mut Link) -> Result<Self, Error> {
        P::complete(&mut request);
        let puzzle = P::read(&request)?.with_extras(|name| extras.take(name))?;
        let (play, is_hidden) =
            play::read(extras, P::read_move, |moves| puzzle.after(moves).is_some())?;
        Ok(Self { puzzle, play, is_hidden })
    }

    fn request(&self) -> P::Request {
        self.puzzle.request()
    }

    fn remaining(&self) -> Result<P::Request, Error> {
        self.puzzle.check()?;
        Ok(self.after(self.played()).request())
    }

    fn write_extras(&self, link: &mut Link) {
        for (name, value) in self.puzzle.extras() {
            link.set(name, value);
        }
        play::write(link, self.play.as_deref(), self.is_hidden, P::write_move);
    }

    fn title(&self) -> Phrase {
        self.puzzle.title()
    }

    fn sample(&self) -> String {
        self.puzzle.sample()
    }

    /// Play with no move made is only a way to look at the puzzle.
    fn keep_view_of(&mut self, shown: &Self) {
        if self.played().is_empty() && shown.played().is_empty() {
            self.play.clone_from(&shown.play);
        }
        if self.play.is_some() == shown.play.is_some() {
            self.is_hidden = shown.is_hidden;
        }
    }

    fn weight(&self) -> usize {
        size_of_val(self.played()) + self.puzzle.weight()
    }

    fn derived_weight(&self) -> usize {
        self.puzzle.derived_weight()
    }

    fn apply(&self, OrderedIntent { command, route }: OrderedIntent<P>, now: Moment) -> Changed<P> {
        let is_stepping = self.play.is_none() && !self.is_hidden;
        let made = if is_stepping { &route[..now.step.min(route.len())] } else { &[] };
        match (command, self.play.as_deref()) {
            (OrderedCommand::Edit(edit), _) => Ok(self.edited(edit, made)),
            (OrderedCommand::HideAnswer(is_hidden), _) => {
                let change = Change::new(Self { is_hidden, ..self.clone() }, Act::View);
                Ok(Some(Change { step: now.step, ..change }))
            }
            // A list of moves beside the game would leave nothing to play.
            (OrderedCommand::StartPlay, None) => self.playing(self.unless_finished(made), true),
            (OrderedCommand::Move(step), Some(played)) => {
                self.after(played).make(step).map_err(Error::new)?;
                self.playing(&[played, &[step]].concat(), self.is_hidden)
            }
            (OrderedCommand::Follow(seek), Some(played)) if route.starts_with(played) => self
                .playing(&route[..seek.applied(played.len(), &to_moves(&route))], self.is_hidden),
            (OrderedCommand::Restart, Some(_)) => self.playing(&[], self.is_hidden),
            // Edit goes on from the position that Play reached, since the real game is there too.
            (OrderedCommand::StopPlay, Some(played)) => {
                let act = if played.is_empty() { Act::View } else { Act::Replace };
                Ok(Some(Change::new(Self::new(self.after(self.unless_finished(played))), act)))
            }
            _ => Ok(None),
        }
    }
}
