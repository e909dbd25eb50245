//! What the page's worker sends back, as bytes in postcard's format.
//!
//! An outcome's own `Serialize` gives its JSON form, and as JavaScript values that takes longer
//! than solving a list or a huge board does (`docs/performance.md`). The forms here are of the
//! types as they are held. Both ends are of one build, so they are free to change.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{Bytes, DeserializeAs, SerializeAs, serde_as};

#[cfg(any(test, feature = "app", feature = "js"))]
use super::check::report::Report;
use super::levels::{
    Analysis, Generated, Grid, Hardest, Level, Natural, Pack, PackBoard, Repeat, Shortage,
};
use super::outcome::{MachineLine, Machines, Outcome};
use crate::algebra::bits;
use crate::algebra::modular::Turns;
use crate::budget::{Progress, Stop};
use crate::format::choice::{Choice, FieldValues, Sketch};
use crate::format::error::Error;
use crate::puzzles::answer::{Answer, Details, Method, Status};
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::Board;
use crate::puzzles::refutation::Refutation;
use crate::puzzles::step::Move;
use crate::vision::reading::{Reading, Unseen};
use crate::words::notes::{Note, NoteKind};
use crate::words::phrase::Phrase;

/// Counts from which it pays to send those of a two-state board as bits.
const PACKED_COUNTS: usize = 1024;

/// What is heard of a job.
#[serde_as]
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// With a better outcome, if there is one.
    Working(
        #[serde(with = "ProgressForm")] Progress,
        #[serde_as(as = "Option<OutcomeForm>")] Option<Outcome>,
    ),
    Solved(#[serde(with = "OutcomeForm")] Outcome),
    Refused(#[serde(with = "ErrorForm")] Error),
    Seen(Result<Reading, Unseen>),
    // The first worker has none of these, so they come last.
    #[cfg(any(test, feature = "app", feature = "js"))]
    Checked(Report),
}

impl Reply {
    /// For the worker.
    #[cfg(any(test, feature = "js", feature = "worker"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every list has a known length")
    }

    /// For the page.
    #[cfg(any(test, feature = "app"))]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress")]
struct ProgressForm {
    seconds: f64,
    fraction: Option<f64>,
    explored: u64,
    best: Option<u64>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum OutcomeForm {
    Puzzle(#[serde(with = "AnswerForm")] Answer),
    Machines(#[serde(with = "MachinesForm")] Machines),
    Pack(#[serde(with = "PackForm")] Pack),
    Generated(#[serde(with = "GeneratedForm")] Generated),
    Analysis(#[serde_as(as = "Box<AnalysisForm>")] Box<Analysis>),
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Pack")]
struct PackForm {
    #[serde_as(as = "Vec<PackBoardForm>")]
    boards: Vec<PackBoard>,
    #[serde_as(as = "Vec<NoteForm>")]
    notes: Vec<Note>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "PackBoard")]
struct PackBoardForm {
    line: usize,
    name: Option<String>,
    #[serde_as(as = "Option<GridForm>")]
    board: Option<Grid>,
    game_id: Option<Box<str>>,
    rules: Option<Box<FieldValues>>,
    #[serde_as(as = "Option<AnswerForm>")]
    answer: Option<Answer>,
    #[serde_as(as = "Option<Box<ErrorForm>>")]
    error: Option<Box<Error>>,
    repeats: Option<Repeat>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Grid")]
struct GridForm {
    board: Board,
    states: u8,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Generated")]
struct GeneratedForm {
    #[serde_as(as = "Vec<LevelForm>")]
    boards: Vec<Level>,
    reason: Option<Shortage>,
    #[serde_as(as = "Vec<NoteForm>")]
    notes: Vec<Note>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
struct LevelForm {
    #[serde(with = "GridForm")]
    board: Grid,
    #[serde(with = "AnswerForm")]
    answer: Answer,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Analysis")]
struct AnalysisForm {
    #[serde(with = "NaturalForm")]
    positions: Natural,
    #[serde_as(as = "Option<NaturalForm>")]
    solvable: Option<Natural>,
    #[serde_as(as = "Option<NaturalForm>")]
    solvable_at_most: Option<Natural>,
    #[serde_as(as = "Option<Vec<CountsForm>>")]
    quiet: Option<Vec<Counts>>,
    #[serde_as(as = "Option<HardestForm>")]
    hardest: Option<Hardest>,
    #[serde_as(as = "Option<Vec<NaturalForm>>")]
    counts: Option<Vec<Natural>>,
    reason: Option<Stop>,
    #[serde_as(as = "Vec<NoteForm>")]
    notes: Vec<Note>,
    columns: usize,
    has_long_counts: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hardest")]
struct HardestForm {
    #[serde(with = "GridForm")]
    board: Grid,
    total: u64,
    upper_bound: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Natural")]
struct NaturalForm {
    digits: String,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Machines")]
struct MachinesForm {
    #[serde_as(as = "Vec<MachineLineForm>")]
    machines: Vec<MachineLine>,
    skipped: usize,
    #[serde_as(as = "Vec<NoteForm>")]
    notes: Vec<Note>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Note")]
struct NoteForm {
    kind: NoteKind,
    message: String,
    phrase: Phrase,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "MachineLine")]
struct MachineLineForm {
    line: usize,
    joined_to: Option<u32>,
    #[serde_as(as = "Option<AnswerForm>")]
    lights: Option<Answer>,
    #[serde_as(as = "Option<AnswerForm>")]
    joltage: Option<Answer>,
    #[serde_as(as = "Option<Box<ErrorForm>>")]
    error: Option<Box<Error>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Choice")]
struct ChoiceForm {
    label: String,
    fields: FieldValues,
    phrase: Phrase,
    sketch: Option<Sketch>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Error")]
struct ErrorForm {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
    #[serde_as(as = "Box<[ChoiceForm]>")]
    choices: Box<[Choice]>,
    fault: Box<Phrase>,
    lists_all_readings: bool,
    says_its_line: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Answer")]
struct AnswerForm {
    status: Status,
    reason: Option<Stop>,
    method: Option<Method>,
    nullity: Option<u32>,
    #[serde_as(as = "Option<CountsForm>")]
    counts: Option<Counts>,
    #[serde_as(as = "Option<Box<DetailsForm>>")]
    details: Option<Box<Details>>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Details")]
struct DetailsForm {
    lower_bound: Option<u128>,
    #[serde_as(as = "Option<Vec<MoveForm>>")]
    moves: Option<Vec<Move>>,
    turned: Option<(Vec<i64>, Turns)>,
    explored: Option<u64>,
    fixes: Option<Vec<(u32, u8)>>,
    #[serde_as(as = "Option<RefutationForm>")]
    refutation: Option<Refutation>,
    #[serde_as(as = "Vec<NoteForm>")]
    notes: Vec<Note>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Refutation")]
struct RefutationForm {
    weights: Vec<i128>,
    modulus: u128,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Move")]
enum MoveForm {
    Pair(u32, i32),
    Crossing { knights: Vec<u8>, pages: Vec<u8> },
}

/// Lets a form stand inside an `Option`, a `Vec` or a `Box`.
macro_rules! nestable {
    ($($form:ty => $type:ty,)*) => {$(
        impl SerializeAs<$type> for $form {
            fn serialize_as<S: Serializer>(value: &$type, to: S) -> Result<S::Ok, S::Error> {
                Self::serialize(value, to)
            }
        }

        impl<'de> DeserializeAs<'de, $type> for $form {
            fn deserialize_as<D: Deserializer<'de>>(from: D) -> Result<$type, D::Error> {
                Self::deserialize(from)
            }
        }
    )*};
}

nestable! {
    OutcomeForm => Outcome,
    MachineLineForm => MachineLine,
    PackBoardForm => PackBoard,
    GridForm => Grid,
    LevelForm => Level,
    AnalysisForm => Analysis,
    HardestForm => Hardest,
    NaturalForm => Natural,
    ErrorForm => Error,
    ChoiceForm => Choice,
    NoteForm => Note,
    AnswerForm => Answer,
    DetailsForm => Details,
    RefutationForm => Refutation,
    MoveForm => Move,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
enum CountsForm<'a> {
    Bytes(#[serde_as(as = "Bytes")] &'a [u8]),
    Words(Cow<'a, [u64]>),
    /// The presses of a huge board, at an eighth of the size.
    Bits {
        len: usize,
        #[serde_as(as = "Bytes")]
        little_endian: Vec<u8>,
    },
}

impl SerializeAs<Counts> for CountsForm<'_> {
    fn serialize_as<S: Serializer>(counts: &Counts, to: S) -> Result<S::Ok, S::Error> {
        let small = counts.bytes();
        let form = if small.len() >= PACKED_COUNTS
            && small.iter().fold(0, |any, count| any | count) <= 1
        {
            let mut words = bits::zeros(small.len());
            bits::pack(small, &mut words);
            let words: Vec<_> = words.into_iter().map(u64::to_le_bytes).collect();
            CountsForm::Bits { len: small.len(), little_endian: words.into_flattened() }
        } else if counts.words().is_empty() {
            CountsForm::Bytes(small)
        } else {
            CountsForm::Words(counts.words().into())
        };
        form.serialize(to)
    }
}

impl<'de> DeserializeAs<'de, Counts> for CountsForm<'_> {
    fn deserialize_as<D: Deserializer<'de>>(from: D) -> Result<Counts, D::Error> {
        Ok(match CountsForm::deserialize(from)? {
            CountsForm::Bytes(small) => Counts::of_bytes(small.to_vec()),
            CountsForm::Words(words) => Counts::of_words(&words),
            CountsForm::Bits { len, little_endian } => {
                let (words, _) = little_endian.as_chunks();
                let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
                let mut small = vec![0; len];
                bits::unpack(&words, &mut small);
                Counts::of_bytes(small)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        AnalyseRequest, Budget, GenerateRequest, LightsRequest, MachinesRequest, PackRequest,
        Request, RiverRequest, solve_within,
    };

    #[test]
    fn every_kind_of_outcome_arrives_whole() {
        let requests: [Request; 11] = [
            LightsRequest::new().board("1 2 3 10").cycles("5,7,8,11").turns("both").into(),
            LightsRequest::new().size("79x79").into(),
            LightsRequest::new().board("1000/0000/0000/0000").into(),
            LightsRequest::new().preset("gothic-lock").board("0460").into(),
            LightsRequest::new().size("9x9").rule("bounded").pattern("1").into(),
            LightsRequest::new().board("xo/ox").into(),
            MachinesRequest::new().text("Title\n[#] (0)\n{999}\n[#.] (0,1) {1,2}\n[.] (").into(),
            RiverRequest::new().pairs(3).into(),
            PackRequest::new().text("One\n#./..\n\n.#/..\n\n#/..").into(),
            GenerateRequest::new().size("2x2").fewest("4").count(2).into(),
            AnalyseRequest::new().size("4x4").into(),
        ];
        for request in requests {
            let outcome = solve_within(&request, &Budget::of_looks(10));
            let reply = outcome.map_or_else(Reply::Refused, Reply::Solved);
            let bytes = reply.to_bytes();
            assert_eq!(Reply::from_bytes(&bytes), Some(reply));
            assert_eq!(Reply::from_bytes(&bytes[..bytes.len() - 1]), None);
        }
    }
}
