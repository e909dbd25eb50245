//! The answer to one puzzle, and its JSON form.

use serde::{Deserialize, Serialize, Serializer};

use super::counts::{Counts, Integer};
use super::refutation::Refutation;
use super::step::{Move, Stage, Step, to_moves};
use crate::algebra::modular::Turns;
use crate::budget::{Stop, has_room};
use crate::search::{Search, Verdict};
use crate::words::notes::Note;
use crate::words::phrase::{Phrase, english};

/// Is told of each better answer on the way to the best.
pub type Drafts<'a> = Option<&'a dyn Fn(Answer)>;

/// How solving ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is an answer, though it is the shortest only if [`Answer::minimal`] says so.
    Solved,
    /// It is proved that there is no answer.
    Unsolvable,
    /// The budget ran out before any answer was found.
    Stopped,
}

/// The engine that solved a machine's joltage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The parity recursion.
    Parity,
    /// Integer elimination and lattice search.
    Lattice,
}

/// The answer to one puzzle, or to one part of a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Answer {
    pub(crate) status: Status,
    pub(crate) reason: Option<Stop>,
    pub(crate) method: Option<Method>,
    pub(crate) nullity: Option<u32>,
    /// The presses or the witness, by status.
    pub(crate) counts: Option<Counts>,
    pub(crate) details: Option<Box<Details>>,
}

/// What most answers in a long list of machines do not need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Details {
    /// Set only when it is below the total.
    pub lower_bound: Option<u128>,
    pub moves: Option<Vec<Move>>,
    /// What those cost, if they differ in that.
    pub cost: Option<u128>,
    /// Where a switch can be turned either way, the turn of each, and what counts as a move.
    pub turned: Option<(Vec<i64>, Turns)>,
    pub explored: Option<u64>,
    pub fixes: Option<Vec<(u32, u8)>>,
    pub refutation: Option<Refutation>,
    pub notes: Vec<Note>,
    pub steps: Option<Vec<Stage>>,
    /// Why there is no answer, where there is more to say than that the search found none.
    pub why: Option<Phrase>,
    /// What the player must still do after the last move.
    pub afterwards: Option<Phrase>,
}

impl Details {
    /// The total, where it is not the sum of the presses.
    #[cold]
    fn total(&self) -> Option<u128> {
        if let Some((amounts, turns)) = &self.turned {
            return Some(amounts.iter().map(|&amount| turns.moves_for(amount)).sum::<u64>().into());
        }
        self.cost.or(self.moves.as_ref().map(|moves| moves.len() as u128))
    }
}

impl Answer {
    #[inline]
    fn new(status: Status, counts: Option<Counts>) -> Self {
        Self { status, reason: None, method: None, nullity: None, counts, details: None }
    }

    /// A proved minimum, until `bounded_by` says otherwise.
    #[inline]
    pub(crate) fn solved(presses: Counts) -> Self {
        Self::new(Status::Solved, Some(presses))
    }

    /// It is proved that there is no answer.
    pub(crate) fn unsolvable(witness: Option<Counts>) -> Self {
        Self::new(Status::Unsolvable, witness)
    }

    /// The same, for a reason that can be said in words.
    pub(crate) fn impossible(why: impl Into<Phrase>) -> Self {
        Self::unsolvable(None).after_exploring(0).because(why.into())
    }

    /// Adds why there is no answer.
    pub(crate) fn because(self, why: Phrase) -> Self {
        self.with(|details| details.why = Some(why))
    }

    /// Says that its total is a cost, and not the number of its moves.
    pub(crate) fn costing(self, cost: u128) -> Self {
        self.with(|details| details.cost = Some(cost))
    }

    /// That cost, if it has one and any moves.
    pub(crate) fn cost(&self) -> Option<u128> {
        self.details.as_ref()?.cost.filter(|_| self.moves().is_some_and(|moves| !moves.is_empty()))
    }

    /// Nothing was found, and nothing is proved.
    pub(crate) fn stopped(reason: Stop) -> Self {
        Self { reason: Some(reason), ..Self::new(Status::Stopped, None) }
    }

    /// Moves that count as a proved minimum, as for `solved`.
    pub(crate) fn from_steps<S: Step>(steps: &[S]) -> Self {
        if let Err(stop) = has_room((steps.len() + steps.len() / 8) * size_of::<Move>()) {
            return Self::stopped(stop);
        }
        Self::new(Status::Solved, None).with(|details| details.moves = Some(to_moves(steps)))
    }

    /// What a search came to. Its moves count as a proved minimum, as for `solved`.
    pub(crate) fn from_search<S: Step>(search: &Search<S>) -> Self {
        let answer = match search.verdict {
            Verdict::Solved(ref steps) => Self::from_steps(steps),
            Verdict::Unsolvable => Self::unsolvable(None),
            Verdict::Stopped(reason) => Self::stopped(reason),
        };
        answer.after_exploring(search.explored)
    }

    fn with(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(self.details.get_or_insert_default());
        self
    }

    /// Says how many positions were seen.
    pub(crate) fn after_exploring(self, states: u64) -> Self {
        self.with(|details| details.explored = Some(states))
    }

    /// Adds each move in words, and what must be done after the last.
    pub(crate) fn told(self, steps: Option<Vec<Stage>>, afterwards: Option<Phrase>) -> Self {
        self.with(|details| (details.steps, details.afterwards) = (steps, afterwards))
    }

    /// Says that the presses are made as these turns.
    pub(crate) fn turned_by(self, amounts: Vec<i64>, turns: Turns) -> Self {
        self.with(|details| details.turned = Some((amounts, turns)))
    }

    /// Adds the changes that would make the board solvable.
    pub(crate) fn with_fixes(self, fixes: Vec<(u32, u8)>) -> Self {
        self.with(|details| details.fixes = Some(fixes))
    }

    /// Adds the reason why a machine's targets cannot be reached.
    pub(crate) fn refute_by(&mut self, refutation: Refutation) {
        self.details.get_or_insert_default().refutation = Some(refutation);
    }

    /// Adds what had to be decided to read the puzzle.
    pub(crate) fn with_notes(self, notes: &[Note]) -> Self {
        if notes.is_empty() { self } else { self.with(|details| details.notes = notes.to_vec()) }
    }

    /// The moves, as the type of their own kind of puzzle. Empty if there are none.
    pub(crate) fn own_moves<S: Step>(&self) -> Vec<S> {
        self.moves().unwrap_or_default().iter().filter_map(S::from_move).collect()
    }

    /// How far each switch is turned, whether or not it goes both ways.
    pub(crate) fn turn_of_each(&self) -> impl Iterator<Item = i64> {
        let presses = self.presses().into_iter().flat_map(Counts::iter).enumerate();
        presses.map(|(switch, times)| self.amounts().map_or(times as i64, |all| all[switch]))
    }

    /// A move to begin with. Where order does not matter, it is of the first switch that is used.
    pub(crate) fn first_move(&self) -> Option<Move> {
        if let Some(moves) = self.moves() {
            return moves.first().cloned();
        }
        let (switch, turn) = (0..).zip(self.turn_of_each()).find(|&(_, turn)| turn != 0)?;
        let amount = if self.counts_moves() { turn } else { turn.signum() };
        Some(Move::Press { switch, amount })
    }

    /// Whether its total counts moves, and not presses.
    pub(crate) fn counts_moves(&self) -> bool {
        matches!(
            self.details.as_deref(),
            Some(Details { moves: Some(_), .. } | Details { turned: Some((_, Turns::Any)), .. })
        )
    }

    /// Says that only `floor` is proved.
    pub(crate) fn bounded_by(self, floor: u128) -> Self {
        if self.total().is_some_and(|total| floor < total) {
            self.with(|details| details.lower_bound = Some(floor))
        } else {
            self
        }
    }

    /// Whether it is proved, one way or the other.
    #[inline]
    pub(crate) fn is_final(&self) -> bool {
        self.minimal() || self.status == Status::Unsolvable
    }

    /// Whether more time could change it.
    #[inline]
    pub(crate) fn could_improve(&self) -> bool {
        !self.is_final() && self.reason != Some(Stop::Memory)
    }

    /// How solving ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of presses or moves, or what the moves cost.
    #[inline]
    pub fn total(&self) -> Option<u128> {
        match self.details.as_deref().and_then(Details::total) {
            Some(total) => Some(total),
            None => self.presses().map(Counts::sum),
        }
    }

    /// Whether it is proved that no answer is shorter.
    pub fn minimal(&self) -> bool {
        self.status == Status::Solved
            && self.details.as_ref().is_none_or(|details| details.lower_bound.is_none())
    }

    /// No answer is shorter than this.
    pub fn lower_bound(&self) -> Option<u128> {
        self.details.as_ref().and_then(|details| details.lower_bound).or_else(|| self.total())
    }

    /// How often to press each switch or button.
    #[inline]
    pub fn presses(&self) -> Option<&Counts> {
        if self.status == Status::Solved { self.counts.as_ref() } else { None }
    }

    /// With `turns` of `both` or `any`, how far to turn each switch. Backwards is negative.
    pub fn amounts(&self) -> Option<&[i64]> {
        self.details.as_ref()?.turned.as_ref().map(|(amounts, _)| &amounts[..])
    }

    /// A weight for each cell. Modulo the number of states, or the least common multiple of the
    /// cycles, no press changes the weighted sum of the board,
    /// and the goal's sum differs from the start's.
    pub fn witness(&self) -> Option<&Counts> {
        if self.status == Status::Unsolvable { self.counts.as_ref() } else { None }
    }

    /// Each cell, with a state, such that this one change makes an unsolvable board solvable.
    pub fn fixes(&self) -> Option<&[(u32, u8)]> {
        self.details.as_ref()?.fixes.as_deref()
    }

    /// Why a machine's targets cannot be reached. Without one, every case had to be tried.
    pub fn refutation(&self) -> Option<&Refutation> {
        self.details.as_ref()?.refutation.as_ref()
    }

    /// With two states: a solvable board has two to this power solutions.
    pub fn nullity(&self) -> Option<u32> {
        self.nullity
    }

    /// The moves in order, where order matters.
    #[inline]
    pub fn moves(&self) -> Option<&[Move]> {
        self.details.as_ref()?.moves.as_deref()
    }

    /// For pieces, Mora Jai boxes and text: each move in words, with the position after it.
    pub fn steps(&self) -> Option<&[Stage]> {
        self.details.as_ref()?.steps.as_deref()
    }

    /// Why such a puzzle has no answer, in English. Without one, every position had to be tried.
    pub fn why(&self) -> Option<String> {
        self.impossibility().cloned().map(english)
    }

    /// The message that `why` is the English of.
    pub(crate) fn impossibility(&self) -> Option<&Phrase> {
        self.details.as_ref()?.why.as_ref()
    }

    /// What the player must still do after the last move, in English.
    pub fn afterwards(&self) -> Option<String> {
        self.details.as_ref()?.afterwards.clone().map(english)
    }

    /// How many positions a search saw.
    pub fn explored(&self) -> Option<u64> {
        self.details.as_ref()?.explored
    }

    /// Why it stopped without an answer.
    pub fn reason(&self) -> Option<Stop> {
        self.reason
    }

    /// The engine that solved a machine's joltage.
    pub fn method(&self) -> Option<Method> {
        self.method
    }

    /// What had to be decided, or was left out, to read the puzzle.
    pub fn notes(&self) -> &[Note] {
        self.details.as_ref().map_or(&[], |details| &details.notes)
    }
}

/// An answer in JSON. `static/module/library.d.ts` describes it for TypeScript.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct AnswerJson<'a> {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<Integer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    presses: Option<&'a Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amounts: Option<&'a [i64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<&'a Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<&'a [(u32, u8)]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refutation: Option<&'a Refutation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a [Stage]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    afterwards: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explored: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nullity: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Method>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<&'a [Note]>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = AnswerJson {
            status: self.status,
            total: self.total().map(Integer),
            minimal: (self.status == Status::Solved).then(|| self.minimal()),
            lower_bound: self.lower_bound().map(Integer),
            presses: self.presses(),
            amounts: self.amounts(),
            witness: self.witness(),
            fixes: self.fixes(),
            refutation: self.refutation(),
            moves: self.moves(),
            steps: self.steps(),
            afterwards: self.afterwards(),
            why: self.why(),
            explored: self.explored(),
            reason: self.reason(),
            nullity: self.nullity,
            method: self.method,
            notes: Some(self.notes()).filter(|notes| !notes.is_empty()),
        };
        json.serialize(serializer)
    }
}
