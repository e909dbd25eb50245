//! Which mistakes a person's answers to the traps show.

use super::report::Difference;
use crate::api::outcome::Machines;
use crate::format::answers::Said;
use crate::format::machines::write;
use crate::games::traps::{Mistake, TRAPS};
use crate::puzzles::machine::Machine;
use crate::words::checking::{Caught, Hint};

/// What a mistake is, and why it is one.
pub fn name(mistake: Mistake) -> Caught {
    match mistake {
        Mistake::FirstSolution => Caught::FirstSolution,
        Mistake::Greedy => Caught::Greedy,
        Mistake::NegativePresses => Caught::NegativePresses,
        Mistake::Rounding => Caught::Rounding,
        Mistake::Truncating => Caught::Truncating,
        Mistake::TruncatedOptimum => Caught::TruncatedOptimum,
        Mistake::Halving => Caught::Halving,
        Mistake::CapOnPresses => Caught::CapOnPresses,
        Mistake::CapOnButtons => Caught::CapOnButtons,
    }
}

/// Whether a mistake could give this wrong answer to its trap.
fn could_give(mistake: Mistake, Difference { theirs, ours, .. }: &Difference) -> bool {
    // A program may print 0 for a machine that it cannot solve.
    let finds_nothing = matches!(theirs, Said::NoSolution | Said::Presses(0));
    let is_low = !finds_nothing && theirs.number() < ours.map(|ours| ours as f64);
    match mistake {
        Mistake::FirstSolution => !is_low && !finds_nothing,
        Mistake::NegativePresses | Mistake::TruncatedOptimum => is_low,
        Mistake::Rounding => !finds_nothing,
        Mistake::Truncating => is_low || finds_nothing,
        Mistake::Greedy | Mistake::Halving | Mistake::CapOnPresses | Mistake::CapOnButtons => {
            !is_low
        }
    }
}

/// The broader mistakes that fail a mistake's trap too.
fn also_failed_by(mistake: Mistake) -> &'static [Mistake] {
    use Mistake::{FirstSolution, Greedy, NegativePresses};
    match mistake {
        FirstSolution | NegativePresses => &[],
        Greedy | Mistake::CapOnPresses => &[FirstSolution],
        Mistake::TruncatedOptimum => &[NegativePresses, Mistake::Rounding, Mistake::Truncating],
        Mistake::Rounding => &[NegativePresses, FirstSolution, Greedy],
        Mistake::Truncating | Mistake::Halving | Mistake::CapOnButtons => &[Greedy, FirstSolution],
    }
}

/// Whether a list is nothing but traps.
pub fn are_all(machines: &[Machine]) -> bool {
    machines.iter().map(write::machine).all(|text| TRAPS.iter().any(|trap| trap.machine == text))
}

/// A hint for each trap among the differences, unless another mistake explains its answer.
pub fn caught(list: &Machines, differences: &[Difference]) -> Vec<Hint> {
    let sprung = |difference: &Difference| {
        let text = write::machine(&difference.machine);
        let trap = TRAPS.iter().find(|trap| trap.machine == text)?;
        could_give(trap.catches, difference)
            .then_some((list.machines[difference.index].line, trap.catches))
    };
    let mut mistakes: Vec<(usize, Mistake)> =
        differences.iter().filter_map(sprung).take(TRAPS.len()).collect();
    mistakes.sort_unstable_by_key(|&(line, _)| line);
    let is_made = |wanted: &Mistake| mistakes.iter().any(|(_, mistake)| mistake == wanted);
    let own = mistakes.iter().filter(|(_, mistake)| !also_failed_by(*mistake).iter().any(is_made));
    own.map(|&(line, mistake)| Hint::Trapped { line, mistake: name(mistake).into() }).collect()
}
