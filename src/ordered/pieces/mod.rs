//! Puzzles in which a move carries pieces elsewhere: sliding tiles, rows, blocks and wheels.
//! Their solver is `puzzles::pieces`.

mod answer;
pub mod board;
mod check;
pub mod edit;
mod instruction;
pub mod layout;
pub mod moves;
pub mod presets;
mod request;
mod rules;
#[cfg(test)]
mod tests;
pub mod trials;
pub mod wheel_edit;
pub mod wheels;
pub mod words;

use board::{ANYTHING, GAP};
use edit::{Layer, PiecesEdit};
use moves::MoveSet;
pub use presets::names as preset_names;
use presets::{PRESETS, PiecesPreset};
pub use request::PiecesRequest;
pub use rules::{PieceMove, Pieces};
use wheel_edit::WheelEdit;
use wheels::{Spin, Wheel, Workings};
use words::{GameText, Heading, MoveText, PiecesFault, PiecesText, WheelText};

use super::puzzle::{OrderedPuzzle, OrderedRequest, Scope};
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::format::fields::json::compact;
use crate::games::listing::Listing;
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::lights::Turns;
use crate::puzzles::step::Position;
use crate::words::catalogue::Group;
use crate::words::phrase::Phrase;

impl OrderedRequest for PiecesRequest {
    type Puzzle = Pieces;
}

impl Pieces {
    fn game(&self) -> &'static PiecesPreset {
        self.preset.unwrap_or_else(|| presets::general(&self.moves))
    }
}

impl OrderedPuzzle for Pieces {
    type Request = PiecesRequest;
    type Move = PieceMove;
    type Edit = PiecesEdit;

    const EXTRAS: &[&str] = &["mode", "played", "wheels"];

    fn read(request: &PiecesRequest) -> Result<Self, Error> {
        request::read(request)
    }

    fn request(&self) -> PiecesRequest {
        request::write(self)
    }

    /// The starter begins with two wheels that share nothing.
    fn with_extras(self, mut take: impl FnMut(&str) -> Option<String>) -> Result<Self, Error> {
        let places = self.board.len();
        let wheels = match take("wheels") {
            Some(json) => serde_json::from_str(&json).unwrap_or_default(),
            None if self.moves == MoveSet::Named(Vec::new()) && self.preset.is_some() => {
                let wheel = |places: std::ops::Range<usize>| Wheel {
                    places: places.collect(),
                    spin: Spin::Either,
                };
                Workings {
                    wheels: vec![wheel(0..places / 2), wheel(places / 2..places)],
                    ..Workings::default()
                }
            }
            None => return Ok(self),
        };
        let turns = if self.turns == Turns::Any { Turns::Any } else { Turns::Forward };
        if !wheels.fits(places)
            || self.rows() > 1
            || self.board.iter().any(|name| name == board::HOLE)
        {
            return refuse(PiecesFault::BadWheels);
        }
        let puzzle =
            Self { moves: wheels.moves(turns == Turns::Any), turns, wheels: Some(wheels), ..self };
        if puzzle.has_too_many_moves() { refuse(PiecesFault::BadWheels) } else { Ok(puzzle) }
    }

    fn extras(&self) -> Vec<(&'static str, String)> {
        Vec::from_iter(self.wheels.as_ref().map(|wheels| ("wheels", compact(wheels))))
    }

    fn check(&self) -> Result<(), Error> {
        self.check_whole()
    }

    fn solve(&self, drafts: Drafts, budget: &Budget) -> Result<Answer, Error> {
        Ok(self.fewest_moves(drafts, budget))
    }

    fn make(&mut self, step: PieceMove) -> Result<(), Phrase> {
        for cycle in self.effect(step)?.cycles() {
            cycle[1..].iter().for_each(|&place| self.board.swap(cycle[0], place));
        }
        Ok(())
    }

    fn is_at_goal(&self) -> bool {
        self.is_solved()
    }

    fn instruction(&self, step: PieceMove) -> Phrase {
        self.in_words(step)
    }

    fn position(&self) -> Option<Position> {
        Some(Position::Board(board::position(&self.board, self.columns)))
    }

    /// `4-5` is a slide from one place to another, and `2x-1` a turn of part 2 backwards.
    fn write_move(step: PieceMove) -> String {
        match step {
            PieceMove::Slide { from, to } => format!("{from}-{to}"),
            PieceMove::Turn { part, amount } => format!("{part}x{amount}"),
        }
    }

    fn read_move(text: &str) -> Option<PieceMove> {
        if let Some((part, amount)) = text.split_once('x') {
            return Some(PieceMove::Turn {
                part: part.parse().ok()?,
                amount: amount.parse().ok()?,
            });
        }
        let (from, to) = text.split_once('-')?;
        Some(PieceMove::Slide { from: from.parse().ok()?, to: to.parse().ok()? })
    }

    fn complete(request: &mut PiecesRequest) {
        if request.board.is_some() {
            return;
        }
        let PiecesPreset { size: (rows, columns), moves, .. } =
            request::preset(request).ok().flatten().unwrap_or(&PRESETS[0]);
        let filled = |name: &str| board::write(&vec![name.to_owned(); *columns], *columns);
        if let Some(moves) = moves {
            request.board = Some(board::write(&moves::numbered(rows * columns, moves), *columns));
        } else {
            request.board = Some(filled(GAP));
            request.goal.get_or_insert(filled(ANYTHING));
            request.moves.get_or_insert(MoveSet::Named(Vec::new()).write());
        }
    }

    fn edit(&mut self, edit: PiecesEdit) {
        *self = self.edited(edit);
    }

    fn scope(edit: &PiecesEdit) -> Scope {
        match edit {
            PiecesEdit::Swap(Layer::Now, ..)
            | PiecesEdit::Paint(Layer::Now, ..)
            | PiecesEdit::Wheels(WheelEdit::Try(_)) => Scope::Position,
            PiecesEdit::Rows(_)
            | PiecesEdit::Columns(_)
            | PiecesEdit::Clear
            | PiecesEdit::Scramble { .. }
            | PiecesEdit::Other(_) => Scope::NewPosition,
            _ => Scope::Rules,
        }
    }

    fn title(&self) -> Phrase {
        PiecesText::Title { game: self.game().title.clone().into(), places: self.board.len() }
            .into()
    }

    fn sample(&self) -> String {
        board::position(&self.board, self.columns)
    }

    fn listings() -> Vec<Listing> {
        PRESETS.iter().map(PiecesPreset::listing).collect()
    }

    fn listing(&self) -> Listing {
        self.game().listing()
    }

    fn messages() -> Vec<Group> {
        vec![
            GameText::group(),
            PiecesText::group(),
            MoveText::group(),
            Heading::group(),
            WheelText::group(),
            PiecesFault::group(),
        ]
    }
}
