//! Which method goes next.
//!
//! The proof goes on by whichever search is expected to rule out the next length sooner. Drafts have
//! a small share of the work while a proof is in sight, and most of it otherwise. All this goes by
//! estimated nanoseconds and not by the clock, so that a finished request always has the same outcome.

/// The work of the drafts for each unit of the proof's, while a proof is in sight and when it is not.
const DRAFT_SHARES: [f64; 2] = [0.04, 4.0];
/// The search from both ends always has this share, since only it can run out of positions.
const BOTH_ENDS_SHARE: f64 = 0.01;
/// A proof is in sight if it may take less than this.
const IN_SIGHT: f64 = 1e11;
/// No longer step begins before there has been a draft.
const LONG_STEP: f64 = 3e7;
/// What it takes to start a round of IDA*.
const LEAST_STEP: f64 = 2e4;

#[derive(Clone, Copy)]
pub enum Method {
    Draft,
    BothEnds,
    Deepening,
}

/// The work that lies ahead.
pub struct Outlook {
    /// For each search: its next step, and all until it has found or ruled out the floor.
    pub both_ends: [f64; 2],
    pub deepening: [f64; 2],
    /// The next round of drafts.
    pub draft: f64,
    /// The whole proof.
    pub proof: f64,
}

/// The work that each method has had.
#[derive(Default)]
pub struct Spent([f64; 3]);

impl Spent {
    /// The next method, whose step counts as spent.
    pub fn choose(&mut self, outlook: &Outlook) -> Method {
        let [drafts, both_ends, deepening] = self.0;
        let is_owed = both_ends + outlook.both_ends[0] <= BOTH_ENDS_SHARE * deepening;
        let (search, step) = if is_owed || outlook.both_ends[1] <= outlook.deepening[1] {
            (Method::BothEnds, outlook.both_ends[0])
        } else {
            (Method::Deepening, outlook.deepening[0].max(LEAST_STEP))
        };
        let is_long = step > LONG_STEP;
        let is_out_of_sight = outlook.proof.is_infinite() || (is_long && outlook.proof > IN_SIGHT);
        let allowed = DRAFT_SHARES[usize::from(is_out_of_sight)] * (both_ends + deepening + step);
        let (method, work) = if drafts + outlook.draft <= allowed || (is_long && drafts == 0.0) {
            (Method::Draft, outlook.draft)
        } else {
            (search, step)
        };
        self.0[method as usize] += work;
        method
    }
}
