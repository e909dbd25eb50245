//! The kind `generate`.

use std::borrow::Cow;

use super::lights::read::ReadLights;
use super::lights::rules::{Rules, rule_setters};
use super::studied;
use crate::api::kind::{Kind, SolveContext, Solved};
use crate::api::levels::{Generated, Grid, Level, Shortage};
use crate::api::outcome::Outcome;
use crate::api::rounds::Drafts;
use crate::format::error::{Error, refuse};
use crate::format::fields::NumberOrText;
use crate::format::fields::declare::request;
use crate::format::rules::{Choices, in_range};
use crate::format::text::natural;
use crate::limits::MAX_BOARDS;
use crate::puzzles::levels::generate::{Criteria, Difficulty, Failure, Fewest, generate};
use crate::puzzles::levels::rule_set::RuleSet;
use crate::words::faults::LevelsFault;
use crate::words::phrase::Quote;

/// The words that the field `fewest` takes.
pub const DIFFICULTIES: Choices<Difficulty> = Choices {
    field: "fewest",
    all: &[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)],
};

request! {
    /// New boards that need a given number of presses.
    pub struct GenerateRequest = "generate" with rules: Rules {
        /// The fewest presses of each board: a number, a range such as `3-14`, or `easy`, `medium`
        /// (the default) or `hard`.
        #[cfg_attr(feature = "cli", arg(allow_hyphen_values = true))]
        #[cfg_attr(feature = "js", tsify(type = "number | string"))]
        fewest: NumberOrText,
        /// How many boards. The default is 1.
        count: u64,
        /// Another number gives other boards. The default is 0.
        seed: u64,
        /// Takes only boards that have one shortest answer.
        #[cfg_attr(feature = "cli", arg(action = clap::ArgAction::SetTrue))]
        unique: bool,
    }
}

rule_setters!(GenerateRequest);

impl Kind for GenerateRequest {
    type Puzzle = ();

    fn solve(request: Cow<Self>, context: SolveContext) -> Result<Solved<()>, Error> {
        let criteria = Criteria {
            fewest: read_fewest(request.fewest.as_ref())?,
            count: in_range("count", request.count.unwrap_or(1), 1..=MAX_BOARDS)?,
            seed: request.seed.unwrap_or(0),
            is_unique: request.unique.unwrap_or(false),
        };
        let ReadLights { lights, notes, .. } = studied::read(&request.rules)?;
        let outcome = |mut boards: Vec<Level>, reason| {
            boards.sort_by_cached_key(|level| level.answer.total());
            Outcome::Generated(Generated { boards, reason, notes: notes.clone() })
        };
        let mut boards = Vec::new();
        let mut drafts = Drafts::new(context);
        let ended = RuleSet::new(lights, context.budget).map_err(Failure::from).and_then(|rules| {
            generate(&rules, &criteria, context.budget, |level| {
                let board = Grid::new(&rules.lights, level.cells);
                boards.push(Level { board, answer: level.answer });
                drafts.offer(boards.len(), || outcome(boards.clone(), Some(Shortage::Cancelled)));
            })
        });
        let reason = ended.err().map(shortage).transpose()?;
        Ok(Solved { outcome: outcome(boards, reason), puzzle: () })
    }
}

/// A request that no board can meet is refused.
fn shortage(failure: Failure) -> Result<Shortage, Error> {
    match failure {
        Failure::Stopped(stop) => Ok(stop.into()),
        Failure::Exhausted => Ok(Shortage::Exhausted),
        Failure::TooHard { known, ceiling } if known == ceiling => {
            refuse(LevelsFault::TooHard { most: ceiling })
        }
        Failure::TooHard { known, ceiling } => refuse(LevelsFault::PastTheBound { known, ceiling }),
    }
}

fn read_fewest(given: Option<&NumberOrText>) -> Result<Fewest, Error> {
    let Some(NumberOrText(text)) = given else { return Ok(Fewest::Relative(Difficulty::Medium)) };
    if let Some(difficulty) = DIFFICULTIES.find(text) {
        return Ok(Fewest::Relative(difficulty));
    }
    let lower = text.to_ascii_lowercase();
    let ends = ["-", "–", "—", "..=", "..", "to"].iter().find_map(|mark| lower.split_once(mark));
    let (least, most) = ends.unwrap_or((text, text));
    match natural(least.trim()).zip(natural(most.trim())) {
        Some((least, most)) if least <= most => Ok(Fewest::Between(least..=most)),
        _ => refuse(LevelsFault::Fewest { text: Quote::new(text) }),
    }
}
