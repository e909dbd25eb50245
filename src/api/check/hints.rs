//! Names the likely mistake from the pattern of the differences.

use super::candidate::Candidate;
use super::report::Difference;
use super::traps;
use crate::api::outcome::{Machines, Part};
use crate::budget::Budget;
use crate::format::answers::Said;
use crate::limits::{MAX_COUNTERS, MAX_TARGET};
use crate::puzzles::answer::Status;
use crate::puzzles::machine::{Machine, solve_joltage, solve_lights};
use crate::words::checking::Hint;

/// Answers that are too high, of which the smallest machines are tried for being valid.
const TRIED: usize = 20;
/// Seconds of work for each.
const SECONDS_EACH: f64 = 0.05;
/// A pattern that chance gives more often than this is not worth naming.
const CHANCE: f64 = 0.05;

/// All that is known of a log.
pub struct Case<'a> {
    pub list: &'a Machines,
    pub machines: &'a [Machine],
    pub column: &'a Candidate<'a>,
    pub part: Part,
    pub differences: &'a [Difference],
    pub budget: &'a Budget<'a>,
}

impl Case<'_> {
    /// The one that explains everything, if there is one, or else one for each kind of difference.
    pub fn hints(&self) -> Vec<Hint> {
        if self.differences.is_empty() {
            return Vec::from_iter(traps::are_all(self.machines).then_some(Hint::PassedTheTraps));
        }
        if let Some(hint) = self.other_rule().or_else(|| self.all_off()) {
            return vec![hint];
        }
        let trapped = if self.part == Part::Joltage {
            traps::caught(self.list, self.differences)
        } else {
            Vec::new()
        };
        if !trapped.is_empty() {
            return trapped;
        }
        let any = |test: fn(&Difference) -> bool| self.differences.iter().any(test);
        let fit = self.column.fit(self.part);
        let is_far_off = fit.compared > 3 && 4 * fit.near < fit.compared;
        if is_far_off && any(is_too_low) && any(is_too_high) {
            return vec![Hint::Unlike];
        }
        let has_fractions =
            any(|one| matches!(one.theirs, Said::Other(number) if number.fract() != 0.0));
        let too_low = if self.part == Part::Joltage { Hint::TooLow } else { Hint::TooLowForLights };
        let hints = [
            self.too_high(),
            if has_fractions { Some(Hint::Fractions) } else { any(is_too_low).then_some(too_low) },
            any(finds_nothing).then_some(Hint::GivesUp),
            any(|one| one.ours.is_none()).then_some(Hint::SolvesTheImpossible),
            self.many_free(),
        ];
        hints.into_iter().flatten().collect()
    }

    fn other_rule(&self) -> Option<Hint> {
        let own = self.column.fit(self.part);
        let explains = |agreed: usize| {
            self.part == Part::Joltage && agreed > own.agreed && 4 * agreed >= 3 * own.compared
        };
        let for_lights = self.column.fit(Part::Lights).agreed;
        if explains(for_lights) && for_lights >= self.column.parities.agreed {
            return Some(Hint::PartOneAnswers);
        }
        explains(self.column.parities.agreed).then_some(Hint::PartOneRule)
    }

    fn all_off(&self) -> Option<Hint> {
        let offset = |one: &Difference| match one.theirs {
            Said::Presses(theirs) => Some((theirs.abs_diff(one.ours?), is_too_high(one))),
            _ => None,
        };
        let first = offset(&self.differences[0])?;
        let are_all = self.column.fit(self.part).agreed == 0 && self.differences.len() > 2;
        (are_all && self.differences.iter().all(|one| offset(one) == Some(first)))
            .then_some(Hint::AllOff { by: first.0 })
    }

    fn too_high(&self) -> Option<Hint> {
        let too_high = self.differences.iter().filter(|one| is_too_high(one)).take(TRIED);
        let verdicts: Vec<bool> = too_high.filter_map(|one| self.is_valid(one)).collect();
        if verdicts.contains(&false) {
            Some(Hint::NotAnyTotal)
        } else {
            verdicts.first().map(|_| Hint::Longer)
        }
    }

    /// Whether some solution has exactly their number of presses. `None` if that is not known.
    fn is_valid(&self, Difference { machine, theirs, .. }: &Difference) -> Option<bool> {
        let Said::Presses(theirs) = *theirs else { return None };
        let total = u64::try_from(theirs).ok().filter(|&total| total <= MAX_TARGET)?;
        if machine.width == MAX_COUNTERS {
            return None;
        }
        // One more counter or light, which every button is wired to, counts the presses.
        let counting = 1 << machine.width;
        let mut counted = Machine {
            width: machine.width + 1,
            lights: machine.lights.map(|lights| lights | (total % 2 * counting)),
            buttons: machine.buttons.iter().map(|button| button | counting).collect(),
            targets: machine.targets.clone(),
        };
        if self.part == Part::Lights {
            // A button that is pressed twice more changes nothing, so only odd or even matters.
            let answer =
                self.budget.for_about(SECONDS_EACH, || solve_lights(&counted, self.budget))?;
            return answer
                .is_final()
                .then(|| answer.total().is_some_and(|fewest| fewest <= theirs));
        }
        counted.targets.push(total);
        let answer =
            self.budget.for_about(SECONDS_EACH, || solve_joltage(&counted, None, self.budget))?;
        (answer.status() != Status::Stopped).then_some(answer.status() == Status::Solved)
    }

    fn many_free(&self) -> Option<Hint> {
        let least = self.differences.iter().map(|one| free_buttons(&one.machine)).min()?;
        if least < 2 || self.part == Part::Lights {
            return None;
        }
        let answered: Vec<usize> = self.column.answers().map(|(index, _)| index).collect();
        let has_as_many = |index: &&usize| free_buttons(&self.machines[**index]) >= least;
        let share = answered.iter().filter(has_as_many).count() as f64 / answered.len() as f64;
        let chance = self.differences.iter().fold(1.0, |chance, _| chance * share);
        (chance < CHANCE).then_some(Hint::ManyFree { least })
    }
}

fn finds_nothing(one: &Difference) -> bool {
    matches!(one.theirs, Said::NoSolution | Said::Presses(0)) && one.ours.is_some()
}

fn is_too_high(one: &Difference) -> bool {
    matches!((one.theirs, one.ours), (Said::Presses(theirs), Some(ours)) if theirs > ours)
}

fn is_too_low(one: &Difference) -> bool {
    let is_below = |(theirs, ours): (f64, u128)| theirs <= ours as f64;
    !finds_nothing(one)
        && !is_too_high(one)
        && one.theirs.number().zip(one.ours).is_some_and(is_below)
}

/// The buttons beyond the rank. That is found modulo a large prime, which a small machine's minors
/// never reach.
fn free_buttons(machine: &Machine) -> usize {
    const PRIME: u64 = (1 << 31) - 1;
    let entries = |button: &u64| (0..machine.width).map(|at| button >> at & 1).collect();
    let mut rest: Vec<Vec<u64>> = machine.buttons.iter().map(entries).collect();
    for counter in 0..machine.width {
        let Some(at) = rest.iter().position(|button| button[counter] != 0) else { continue };
        let pivot = rest.swap_remove(at);
        for button in &mut rest {
            let factor = PRIME - button[counter];
            for (entry, along) in button.iter_mut().zip(&pivot) {
                *entry = (*entry * pivot[counter] + factor * along) % PRIME;
            }
        }
    }
    rest.len()
}
