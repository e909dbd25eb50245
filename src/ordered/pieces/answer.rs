//! From names and parts to the solver's colours and actions, and back.

use std::cell::Cell;

use super::board::{ANYTHING, GAP, HOLE};
use super::moves::MoveSet;
use super::rules::{PieceMove, Pieces};
use super::words::PiecesText;
use crate::algebra::permutations::orbits::{ANY, Obstacle};
use crate::budget::Budget;
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::pieces::problem::{EMPTY, Motion, OTHER, Problem};
use crate::puzzles::pieces::solve::{Question, Standing, Unproved, solve};

impl Pieces {
    /// The fewest moves, or the best that the budget allows.
    pub(super) fn fewest_moves(&self, drafts: Drafts, budget: &Budget) -> Answer {
        let wanted = self.wanted();
        // The goal numbers the colours, so that they are the same for every position.
        let mut names: Vec<&str> = Vec::new();
        for name in &wanted {
            if ![ANYTHING, HOLE].contains(&&**name)
                && !names.contains(&&**name)
                && !self.is_gap(name)
            {
                names.push(name);
            }
        }
        let colour =
            |name: &String, otherwise: u8| match names.iter().position(|known| known == name) {
                Some(index) => EMPTY + 1 + index as u8,
                None if self.is_gap(name) => EMPTY,
                None => otherwise,
            };
        let board: Vec<u8> = self.board.iter().map(|name| colour(name, OTHER)).collect();
        let (motion, moves) = self.motion();
        let problem =
            Problem::new(motion, &board, wanted.iter().map(|name| colour(name, ANY)).collect());

        let answer = |standing: &Standing| {
            let steps: Vec<PieceMove> =
                standing.best.as_ref()?.iter().map(|&action| moves[action]).collect();
            Some(
                Answer::from_steps(&steps)
                    .bounded_by(standing.floor as u128)
                    .after_exploring(standing.explored),
            )
        };
        let told = Cell::new(None);
        let tell = |standing: &Standing| {
            let news = standing.best.as_ref().map(|best| (best.len(), standing.floor));
            if told.replace(news) != news
                && let Some(drafts) = drafts
                && let Some(answer) = answer(standing)
            {
                drafts(answer);
            }
        };
        let mut standing = Standing::default();
        let question =
            Question { problem: &problem, board: &board, takes_any: self.takes_any, drafts: &tell };
        match (solve(question, &mut standing, budget), answer(&standing)) {
            (_, Some(answer)) => answer,
            (Err(Unproved::Stopped(stop)), _) => {
                Answer::stopped(stop).after_exploring(standing.explored)
            }
            (Err(Unproved::Impossible(obstacle)), _) => {
                Answer::impossible(PiecesText::CheckYourCopy {
                    why: self.why(obstacle, &wanted).into(),
                })
                .after_exploring(standing.explored)
            }
            (Ok(()), None) => unreachable!("the solver ends well only with an answer"),
        }
    }

    /// Only where pieces slide is an empty place more than a piece of that name.
    fn is_gap(&self, name: &str) -> bool {
        name == GAP && self.moves == MoveSet::Slide
    }

    /// With the move that each action stands for.
    fn motion(&self) -> (Motion, Vec<PieceMove>) {
        if self.moves == MoveSet::Slide {
            let moves = self.slides().map(|(from, to)| PieceMove::Slide { from, to }).collect();
            return (
                Motion::Sliding { columns: self.columns, slides: self.slides().collect() },
                moves,
            );
        }
        let (mut generators, mut actions, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        for (index, part) in self.parts().into_iter().enumerate() {
            let step = self.step_of(part);
            for amount in self.amounts(step.order()) {
                actions.push(step.power(amount.into()));
                moves.push(PieceMove::Turn { part: index, amount });
            }
            generators.extend((!step.is_identity()).then_some(step));
        }
        (Motion::Turning { generators, actions }, moves)
    }

    fn why(&self, obstacle: Obstacle, wanted: &[String]) -> PiecesText {
        match obstacle {
            Obstacle::Confined { place } if ![ANYTHING, GAP].contains(&&*wanted[place]) => {
                let piece = self.piece(&wanted[place]);
                if self.count_of(&wanted[place]) == 1 {
                    PiecesText::CannotLeave { piece }
                } else {
                    PiecesText::TooFewCanCome { piece }
                }
            }
            Obstacle::Confined { .. } => PiecesText::CutOff,
            Obstacle::Parity if self.moves == MoveSet::Slide => PiecesText::OddSlides,
            Obstacle::Parity => PiecesText::OddSwaps,
            Obstacle::Unreachable => PiecesText::Unreachable,
        }
    }
}
