//! Why a machine has no solution.

use crate::format::text::joined;
use crate::puzzles::answer::{Answer, Status};
use crate::puzzles::machine::Machine;
use crate::puzzles::refutation::Refutation;
use crate::words::answers::Impossible;

/// The reason, if this answer for one of the machine's parts is that there is none.
pub fn reason(machine: &Machine, answer: &Answer) -> Option<Impossible> {
    if answer.status() != Status::Unsolvable {
        return None;
    }
    Some(match (answer.witness(), answer.refutation()) {
        (Some(witness), _) => {
            let lights = (0..witness.len()).filter(|&light| witness.get(light) > Some(0));
            Impossible::Toggles { lights: joined(lights, ", ") }
        }
        (_, Some(refutation)) => in_words(refutation, &machine.targets),
        (None, None) => Impossible::EveryCase,
    })
}

fn in_words(Refutation { weights, modulus }: &Refutation, targets: &[u64]) -> Impossible {
    let all = weights.iter().copied().enumerate();
    let mut terms: Vec<(usize, i128)> = all.clone().filter(|&(_, weight)| weight > 0).collect();
    terms.extend(all.filter(|&(_, weight)| weight < 0));
    let named = sum(&terms, |counter| format!("c{counter}"));
    let wanted = sum(&terms, |counter| targets[counter].to_string());
    match (*modulus, &terms[..]) {
        (0, &[(counter, _)]) => Impossible::Unwired { counter, target: targets[counter] },
        (0, &[(other, 1), (counter, -1)]) => Impossible::Outruns {
            counter,
            other,
            target: targets[counter],
            others_target: targets[other],
        },
        (0, _) => Impossible::NeverFalls { named, wanted },
        (modulus, _) => Impossible::Remainder { named, modulus, wanted },
    }
}

/// `c0 + 2×c3 − c1`.
fn sum(terms: &[(usize, i128)], name: impl Fn(usize) -> String) -> String {
    let term = |&(counter, weight): &(usize, i128)| {
        let sign = if weight < 0 { '−' } else { '+' };
        match weight.unsigned_abs() {
            1 => format!("{sign} {}", name(counter)),
            size => format!("{sign} {size}×{}", name(counter)),
        }
    };
    joined(terms.iter().map(term), " ").trim_start_matches("+ ").to_owned()
}
