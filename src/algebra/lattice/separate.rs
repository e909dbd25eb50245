//! Weights on the equations of a 0/1 system that show why it has no solution.
//!
//! If it has none even in fractions that are not negative, some weights make no column's sum
//! negative, and the targets' sum negative (<https://en.wikipedia.org/wiki/Farkas'_lemma>). If it
//! has none even in integers of either sign, some weights make each column's sum a multiple of a
//! modulus, and the targets' sum not. `x + y = 1` and `x = 2` have the weights `(1, -1)`.

use super::int::{Divisor, Int, subtract_multiple};
use super::simplex::Tableau;
use crate::budget::{Budget, Stop};

/// Moduli that people can check in their heads are tried first.
const SMALL_MODULI: [i64; 4] = [2, 3, 4, 5];

/// Weights, and their modulus or 0.
pub type Separation = (Vec<i128>, u128);

/// Bit `i` of a column is its coefficient in equation `i`. `None` if there are no such weights, or
/// if those that were found pass 127 bits.
pub fn separate(
    columns: &[u64],
    targets: &[u64],
    budget: &Budget,
) -> Result<Option<Separation>, Stop> {
    let targets: Vec<Int> = targets.iter().map(|&target| i128::from(target).into()).collect();
    let narrowed = |weights: Vec<Int>, modulus: &Int| {
        let common = weights.iter().fold(modulus.clone(), |common, weight| common.gcd(weight));
        let weights = weights.iter().map(|weight| weight.floor_over(&common).to_i128());
        weights.collect::<Option<_>>().zip(modulus.floor_over(&common).to_u128())
    };
    let by_signs = by_signs(columns, &targets, budget)?;
    if let Some(found) = by_signs.and_then(|weights| narrowed(weights, &Int::ZERO)) {
        return Ok(Some(found));
    }
    let small = SMALL_MODULI.into_iter().map(|modulus| Ok(Int::Small(modulus)));
    for modulus in
        small.chain(std::iter::once_with(|| largest_minor(columns, targets.len(), budget)))
    {
        let modulus = modulus?;
        if let Some(weights) = by_remainders(columns, &targets, &modulus, budget)? {
            return Ok(narrowed(weights, &modulus));
        }
    }
    Ok(None)
}

fn coefficient(column: u64, equation: usize) -> Int {
    Int::Small((column >> equation & 1) as i64)
}

/// Minimises the targets' sum. Each weight is a part above zero less a part below, and all parts
/// add up to 1 at most, which tends to leave few weights that are not 0.
fn by_signs(columns: &[u64], targets: &[Int], budget: &Budget) -> Result<Option<Vec<Int>>, Stop> {
    let parts = 2 * targets.len();
    // The targets' sum, the columns' sums, the room that is left, and the parts.
    let direction = |part: usize| {
        let equation = part / 2;
        let sign = Int::Small(if part.is_multiple_of(2) { 1 } else { -1 });
        let mut quantities = vec![targets[equation].times(&sign)];
        quantities.extend(columns.iter().map(|&column| coefficient(column, equation).times(&sign)));
        quantities.push(Int::Small(-1));
        quantities.extend((0..parts).map(|other| Int::Small((other == part).into())));
        quantities
    };
    let directions: Vec<Vec<Int>> = (0..parts).map(direction).collect();
    let room = 1 + columns.len();
    let mut origin = vec![Int::ZERO; room + 1 + parts];
    origin[room] = Int::ONE;
    let constraints = origin.len() - 1;
    let ceiling = Int::Small(constraints as i64);
    let mut tableau = Tableau::new(&origin, &directions, constraints, &ceiling, budget)?;
    let is_negative = tableau.solve(&Int::ZERO, budget)? && tableau.values()[0].sign() < 0;
    let weight = |pair: &[Int]| pair[0].minus(&pair[1]);
    Ok(is_negative.then(|| tableau.values()[room + 1..].chunks(2).map(weight).collect()))
}

/// Keeps generators of all the weights under which each column so far sums to a multiple of
/// `modulus`. If any such weights tell the targets apart, a generator does.
fn by_remainders(
    columns: &[u64],
    targets: &[Int],
    modulus: &Int,
    budget: &Budget,
) -> Result<Option<Vec<Int>>, Stop> {
    let len = targets.len();
    let unit = |own: usize| (0..len).map(|at| coefficient(1 << own, at)).collect();
    let mut generators: Vec<Vec<Int>> = (0..len).map(unit).collect();
    let remainder = |value: &Int| value.less_product(&value.floor_over(modulus), modulus);
    let reduce = |weights: &mut [Int]| {
        for weight in weights {
            *weight = remainder(weight);
        }
    };
    for &column in columns {
        let sum = |weights: &[Int]| {
            let wired = weights.iter().enumerate().filter(|(at, _)| column >> at & 1 == 1);
            remainder(&wired.fold(Int::ZERO, |sum, (_, weight)| sum.plus(weight)))
        };
        // Euclid's algorithm gathers the column's sum in the first generator.
        let (first, others) = generators.split_first_mut().expect("there is an equation");
        let mut first_sum = sum(first);
        for other in others {
            let mut other_sum = sum(other);
            while other_sum.sign() != 0 {
                budget.spend(if matches!(modulus, Int::Small(_)) {
                    20 * len
                } else {
                    500 * len
                })?;
                let times = first_sum.floor_over(&other_sum);
                subtract_multiple(first, other, &times);
                reduce(first);
                first_sum = first_sum.less_product(&times, &other_sum);
                std::mem::swap(first, other);
                std::mem::swap(&mut first_sum, &mut other_sum);
            }
        }
        let times = modulus.floor_over(&first_sum.gcd(modulus));
        for weight in first {
            *weight = remainder(&weight.times(&times));
        }
    }
    let tells_apart = |weights: &Vec<Int>| {
        let terms = weights.iter().zip(targets);
        !terms
            .fold(Int::ZERO, |sum, (weight, target)| sum.less_product(weight, target))
            .is_multiple_of(modulus)
    };
    let terms = |weights: &Vec<Int>| weights.iter().filter(|weight| weight.sign() != 0).count();
    Ok(generators.into_iter().filter(tells_apart).min_by_key(terms))
}

/// The size of a minor of the full rank, by Bareiss's elimination. Targets that fractions can reach
/// are reached by integers exactly if they are modulo this.
fn largest_minor(columns: &[u64], equations: usize, budget: &Budget) -> Result<Int, Stop> {
    let entries = |&column: &u64| (0..equations).map(|at| coefficient(column, at)).collect();
    let mut vectors: Vec<Vec<Int>> = columns.iter().map(entries).collect();
    let mut minor = Int::ONE;
    for equation in 0..equations {
        budget.spend(300 * vectors.len() * equations)?;
        let Some(at) = vectors.iter().position(|vector| vector[equation].sign() != 0) else {
            continue;
        };
        let mut pivot = vectors.swap_remove(at);
        if pivot[equation].sign() < 0 {
            pivot = pivot.iter().map(Int::negated).collect();
        }
        let divisor = Divisor::new(&minor);
        for vector in &mut vectors {
            let factor = vector[equation].clone();
            for (entry, along) in vector.iter_mut().zip(&pivot) {
                divisor.cross(entry, &pivot[equation], along, &factor);
            }
        }
        minor = pivot[equation].clone();
    }
    Ok(minor)
}
