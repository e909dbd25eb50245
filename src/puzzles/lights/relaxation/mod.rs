//! A lower bound for boards with too many solutions to go through.
//!
//! Let each equation have a copy of its switches, and charge it a toll for each value of each copy.
//! The equation then takes the cheapest values that solve it alone, and each switch the value whose
//! price less all its tolls is least. Whatever the tolls, a real solution costs no less than all of
//! that together. With a toll of 1/5 a press under `plus`, a cell that needs 3 pays at least 3/5.
//!
//! Floats look for good tolls, by evening out minima that are less and less rounded off. The bound
//! is then added up from those tolls in integers. This is max-sum diffusion: see Werner, "A linear
//! programming approach to max-sum problem: a review" (2007).

mod short;

use short::Equation;

use super::rules::Lights;
use crate::algebra::modular::Prices;
use crate::budget::{Budget, Stop};

/// The work of a sweep over the cells, beyond which there would be too few of them.
const MAX_WORK: usize = 1 << 25;
/// Each run has so many sweeps, and the factor by which the rounding narrows with each.
const RUNS: [(usize, f32); 3] = [(60, 0.91), (240, 0.976), (960, 0.994)];
/// The share of a difference that is moved. Half would even it out, and more gets there sooner.
const PACE: f32 = 0.85;
/// What a sum costs that an equation's terms cannot make.
const DEAR: f32 = 1000.0;
/// Tolls are rounded to this part of a press.
const UNIT: i64 = 1 << 16;

struct Relaxation<'a> {
    states: usize,
    equations: Vec<Equation>,
    /// For each equation, the toll for each value of each of its terms.
    tolls: Vec<Vec<f32>>,
    /// For each value of each switch, its price less its tolls.
    net_prices: Vec<f32>,
    prices: &'a Prices,
}

/// No presses that add `change` to the board cost less. It is the best that about so much `work`,
/// and the budget, allow.
pub fn floor(
    lights: &Lights,
    change: &[u8],
    prices: &Prices,
    mut work: f64,
    budget: &Budget,
) -> u64 {
    let states = usize::from(lights.states);
    let term_work = 20 + 6 * states * states;
    let cell_work = lights.switches().saturating_mul(lights.widest_reach() * term_work);
    if cell_work > MAX_WORK || !lights.cycles.is_empty() || budget.fits(cell_work, 8).is_err() {
        return 0;
    }
    let equations = short::equations(lights, change, budget);
    let sweep_work = term_work as f64 * short::terms(&equations) as f64;
    let mut relaxation = Relaxation::new(equations, lights.switches(), prices);
    let mut floor = 0;
    for (sweeps, narrowing) in RUNS {
        work -= sweeps as f64 * sweep_work;
        if work < 0.0 || budget.check().is_err() {
            break;
        }
        let mut width = 1.0;
        // The tolls give a bound wherever a stop leaves them.
        let _: Result<(), Stop> = (0..sweeps).try_for_each(|_| {
            width *= narrowing;
            (0..relaxation.equations.len()).try_for_each(|at| {
                relaxation.retoll(at, width);
                budget.spend(term_work * relaxation.equations[at].terms.len())
            })
        });
        floor = floor.max(relaxation.bound());
    }
    floor
}

impl<'a> Relaxation<'a> {
    fn new(equations: Vec<Equation>, switches: usize, prices: &'a Prices) -> Self {
        let states = prices.modulus as usize;
        let own_prices: Vec<f32> =
            (0..prices.modulus).map(|value| prices.total(0, &[value]) as f32).collect();
        let tolls =
            equations.iter().map(|equation| vec![0.0; states * equation.terms.len()]).collect();
        Self { states, equations, tolls, net_prices: own_prices.repeat(switches), prices }
    }

    fn bound(&self) -> u64 {
        /// More than any tolls add up to.
        const NEVER: i64 = 1 << 60;
        let states = self.states;
        let price = |at: usize| UNIT * self.prices.total(0, &[(at % states) as u64]) as i64;
        let mut net_prices: Vec<i64> = (0..self.net_prices.len()).map(price).collect();
        let mut total = 0;
        for (Equation { terms, change }, tolls) in self.equations.iter().zip(&self.tolls) {
            // The least toll for each sum of the terms so far.
            let mut least = vec![NEVER; states];
            least[0] = 0;
            for (&(switch, amount), tolls) in terms.iter().zip(tolls.chunks(states)) {
                let mut next = vec![NEVER; states];
                for (value, toll) in tolls.iter().enumerate() {
                    let toll = i64::from((toll * UNIT as f32) as i32);
                    net_prices[switch * states + value] -= toll;
                    for (sum, paid) in least.iter().enumerate() {
                        let reached = &mut next[(sum + amount * value) % states];
                        *reached = (paid + toll).min(*reached);
                    }
                }
                least = next;
            }
            debug_assert!(least[*change] < NEVER / 2, "the board has a solution");
            total += least[*change];
        }
        total += net_prices.chunks(states).filter_map(|prices| prices.iter().min()).sum::<i64>();
        (total.max(0) as u64).div_ceil(UNIT as u64)
    }

    /// Evens out, term by term, what each value costs an equation and what it costs the switch.
    fn retoll(&mut self, at: usize, width: f32) {
        let states = self.states;
        let Equation { terms, change } = &self.equations[at];
        let tolls = &mut self.tolls[at];
        // What it costs the terms before each one to make each sum, and those after it to finish that.
        let mut costs = vec![DEAR; (terms.len() + 3) * states];
        let (before, rest) = costs.split_at_mut((terms.len() + 1) * states);
        let (after, next) = rest.split_at_mut(states);
        before[0] = 0.0;
        after[*change] = 0.0;
        for (nth, (&(_, amount), tolls)) in terms.iter().zip(tolls.chunks(states)).enumerate() {
            let (earlier, later) = before[nth * states..].split_at_mut(states);
            extend(earlier, tolls, states - amount, width, &mut later[..states]);
        }
        for (nth, (&(switch, amount), tolls)) in
            terms.iter().zip(tolls.chunks_mut(states)).enumerate().rev()
        {
            // What it costs the other terms if this one adds each amount.
            extend(after, &before[nth * states..][..states], 1, width, next);
            let net_prices = &mut self.net_prices[switch * states..][..states];
            // Only differences count, so the toll of no press stays zero.
            let unpressed = net_prices[0] - next[0];
            for (value, (toll, net)) in tolls.iter_mut().zip(net_prices).enumerate() {
                let shift = PACE * (*net - *toll - next[amount * value % states] - unpressed);
                *toll += shift;
                *net -= shift;
            }
            extend(after, tolls, amount, width, next);
            after.copy_from_slice(next);
        }
    }
}

/// Makes each `next[sum]` the soft minimum of `tolls[value] + costs[sum + value * step]`.
fn extend(costs: &[f32], tolls: &[f32], step: usize, width: f32, next: &mut [f32]) {
    let states = costs.len();
    let curve = 0.25 / width;
    for (sum, next) in next.iter_mut().enumerate() {
        let mut at = sum;
        let mut least = DEAR;
        for toll in tolls {
            let cost = toll + costs[at];
            // Within `width` of each other, two costs make a minimum that is a little below both.
            let gap = (least - cost).abs();
            let nearness = if gap < width { width - gap } else { 0.0 };
            least = if cost < least { cost } else { least } - nearness * nearness * curve;
            at = if at + step < states { at + step } else { at + step - states };
        }
        *next = least;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::lights::tests::{mixed, scramble};
    use crate::puzzles::lights::{Board, Goal, Rule, solve};
    use crate::random::Random;

    fn floor_of(lights: &Lights, work: f64) -> u128 {
        let prices = Prices { turns: lights.turns, modulus: lights.modulus(), orders: Vec::new() };
        floor(lights, &lights.change(0), &prices, work, &Budget::unlimited()).into()
    }

    #[test]
    fn the_bound_is_never_above_the_fewest_presses_and_often_meets_them() {
        let mut random = Random(43);
        let mut met = 0;
        for round in 0..200 {
            let mut lights =
                mixed(&mut random, 2 + round % 2, 3, 3 + (round % 4) as u8, Rule::Free);
            lights.cycles.clear();
            lights.goal = Goal::All(0);
            scramble(&mut lights, &mut random);
            let fewest = solve(&lights, None, &Budget::unlimited()).total().unwrap();
            let floor = floor_of(&lights, 2e6);
            assert!(floor <= fewest, "{lights:?}");
            met += usize::from(floor == fewest);
        }
        assert!(met > 50, "{met}");
    }

    #[test]
    fn cells_that_each_need_three_presses_share_them_among_five() {
        let lights = Lights { states: 4, ..Lights::plain(Board::filled(10, 10, 1)) };
        assert!(floor_of(&lights, 3e7) >= 100 * 3 / 5);
    }
}
