//! Rule `lit-only` without a search: a lightest free solution in a legal order is the answer.

use std::ops::ControlFlow;

use super::general::each_plan;
use super::lit_order::LitOrder;
use crate::algebra::bytes;
use crate::budget::Budget;
use crate::puzzles::lights::equations::Equations;
use crate::puzzles::lights::free;
use crate::puzzles::lights::rules::{Lights, Rule};

/// The most presses that are looked at, in all solutions together, to find every lightest one.
const MOST_ENTRIES: usize = 1 << 30;

/// The most presses that are put in order. With `cycles`, a solution may have trillions.
const MOST_PRESSES: u128 = 1 << 20;

pub enum Direct {
    /// The switches of a shortest answer.
    Ordered(Vec<usize>),
    /// None was found, and no answer has fewer moves than this.
    AtLeast(usize),
}

/// The free puzzle must have a solution.
pub fn solve(lights: &Lights, equations: &Equations, budget: &Budget) -> Direct {
    let unordered = Lights { rule: Rule::Free, ..lights.clone() };
    let lightest = free::solve(&unordered, equations, None, budget);
    budget.report(|progress| progress.best = None);
    let least = lightest.lower_bound().unwrap_or(0).min(MOST_PRESSES);
    let order = match lightest.presses() {
        Some(presses) if lightest.total() == Some(least) => {
            order_any(lights, equations, presses.iter().collect(), budget)
        }
        _ => None,
    };
    order.map_or(Direct::AtLeast(least as usize), Direct::Ordered)
}

/// A legal order of `presses`, or of another solution that is as light.
fn order_any(
    lights: &Lights,
    equations: &Equations,
    presses: Vec<u64>,
    budget: &Budget,
) -> Option<Vec<usize>> {
    let total: u64 = presses.iter().sum();
    let mut orderer = LitOrder::new(lights, budget).ok()?;
    let mut order = orderer.arrange(presses).ok()?;
    if order.is_none() {
        let span = equations.span(lights, budget).ok()??;
        let switches = lights.switches();
        each_plan(lights, span, MOST_ENTRIES / switches, &mut |plan| {
            let found = budget.spend(20 + switches / 4).and_then(|()| {
                if bytes::sum(&plan.presses) == total {
                    order = orderer
                        .arrange(plan.presses.iter().map(|&times| times.into()).collect())?;
                }
                Ok(order.is_some())
            });
            if found == Ok(false) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    order
}
