//! The outcome of `analyse`.

use serde::{Serialize, Serializer};

use super::grid::{AsRows, AsText, Grid};
use super::natural::Natural;
use crate::budget::Stop;
use crate::format::text::joined;
use crate::puzzles::counts::{Counts, Integer};
use crate::words::notes::Note;

/// What a set of rules allows. Whatever is given is proved, and what is out of reach is `None`.
///
/// ```
/// use lamplighter::{AnalyseRequest, solve};
///
/// let outcome = solve(&AnalyseRequest::new().size("4x4").into())?;
/// let analysis = outcome.analysis().unwrap();
/// assert_eq!(analysis.solvable.as_ref().unwrap().to_u128(), Some(4096));
/// assert_eq!(analysis.hardest.as_ref().unwrap().total, 7);
/// # Ok::<(), lamplighter::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// In how many ways the cells can be set.
    pub positions: Natural,
    /// How many of those can be solved.
    pub solvable: Option<Natural>,
    /// Where order matters and `solvable` is out of reach, how many could be solved if it did not.
    pub solvable_at_most: Option<Natural>,
    /// Presses for each switch that change nothing. Their sums are all the ways to do that.
    pub quiet: Option<Vec<Counts>>,
    /// The hardest position that was found.
    pub hardest: Option<Hardest>,
    /// How many positions need exactly 0 presses, 1 press, and so on.
    pub counts: Option<Vec<Natural>>,
    /// Why the work was cut short, if it was.
    pub reason: Option<Stop>,
    /// What had to be decided to read the rules.
    pub notes: Vec<Note>,
    /// The switches in a row of a quiet pattern's text.
    pub(crate) columns: usize,
    /// Whether commas part them, since a count may have several digits.
    pub(crate) has_long_counts: bool,
}

/// The hardest position that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Hardest {
    /// The position.
    pub board: Grid,
    /// Its fewest presses, proved.
    pub total: u64,
    /// No position needs more than this.
    pub upper_bound: Option<u64>,
}

impl Hardest {
    /// Whether it is proved that no position needs more.
    pub fn proved(&self) -> bool {
        self.upper_bound == Some(self.total)
    }
}

impl Analysis {
    /// One of its quiet patterns, written like a board.
    pub(crate) fn written(&self, pattern: &Counts) -> String {
        let gap = if self.has_long_counts { "," } else { "" };
        let row = |counts: &[u64]| joined(counts, gap);
        joined(pattern.to_vec().chunks(self.columns).map(row), "/")
    }
}

/// The hardest position that was found.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Hardest", missing_as_null))]
#[serde(rename_all = "camelCase")]
struct HardestJson<'a> {
    /// Its fewest presses, proved.
    total: Integer,
    /// Whether it is proved that no position needs more.
    proved: bool,
    /// No position needs more than this.
    upper_bound: Option<Integer>,
    #[cfg_attr(feature = "js", tsify(type = "string"))]
    board: AsText<'a>,
    /// The same board, row by row.
    #[cfg_attr(feature = "js", tsify(type = "(number | null)[][]"))]
    cells: AsRows<'a>,
}

impl Serialize for Hardest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = HardestJson {
            total: Integer(self.total.into()),
            proved: self.proved(),
            upper_bound: self.upper_bound.map(|bound| Integer(bound.into())),
            board: AsText(&self.board),
            cells: AsRows(&self.board),
        };
        json.serialize(serializer)
    }
}

/// What a set of rules allows. Whatever is given is proved, and what is out of reach is null.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Analysis", missing_as_null))]
#[serde(rename_all = "camelCase")]
struct AnalysisJson<'a> {
    #[cfg_attr(feature = "js", tsify(type = "Integer"))]
    positions: &'a Natural,
    #[cfg_attr(feature = "js", tsify(type = "Integer | null"))]
    solvable: Option<&'a Natural>,
    /// Where order matters and `solvable` is null, how many could be solved if it did not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "Integer"))]
    solvable_at_most: Option<&'a Natural>,
    /// Presses that change nothing, written like boards. Their sums are all the ways to do that.
    quiet: Option<Vec<String>>,
    /// The same, as one count for each switch.
    #[cfg_attr(feature = "js", tsify(type = "number[][] | null"))]
    quiet_presses: Option<&'a [Counts]>,
    hardest: Option<&'a Hardest>,
    /// How many positions need exactly 0 presses, 1 press, and so on.
    #[cfg_attr(feature = "js", tsify(type = "Integer[] | null"))]
    counts: Option<&'a [Natural]>,
    /// Why the work was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Stop>,
    #[serde(skip_serializing_if = "<[Note]>::is_empty")]
    #[cfg_attr(feature = "js", tsify(optional))]
    notes: &'a [Note],
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let quiet = self.quiet.as_deref();
        let json = AnalysisJson {
            positions: &self.positions,
            solvable: self.solvable.as_ref(),
            solvable_at_most: self.solvable_at_most.as_ref(),
            quiet: quiet.map(|all| all.iter().map(|pattern| self.written(pattern)).collect()),
            quiet_presses: quiet,
            hardest: self.hardest.as_ref(),
            counts: self.counts.as_deref(),
            reason: self.reason,
            notes: &self.notes,
        };
        json.serialize(serializer)
    }
}
