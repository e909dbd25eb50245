//! Chasing with more states: a lane is a byte, and a pass takes 64 unknowns.
//!
//! A cell forces a switch only if that can bring it to any state. Modulo 4, a switch that adds 2
//! cannot, and the cell stays an equation.

use super::neighbours::{Neighbours, mirrored};
use super::plan::ChasePlan;
use crate::algebra::modular::{self, Pivot, Reducer, Residue, Span};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;
use crate::limits::{MAX_CHASED_STATES, MAX_CHASED_STENCIL};
use crate::puzzles::lights::rules::{HOLE, Lights};

const LANES: usize = 64;
/// Switches that are forced between two looks at the budget.
const BATCH: usize = 4096;
/// Up to so many cells, dense elimination is as quick.
const DENSE_CELLS: usize = 400;

// What a cell's switches add to it is summed in 16 bits.
const _: () = assert!(MAX_CHASED_STENCIL * (MAX_CHASED_STATES as usize).pow(2) < 1 << 16);

/// The small system of a board's rules.
pub struct Chased {
    plan: ChasePlan,
    /// What each unknown adds to the cells that force nothing.
    span: Span,
}

impl Chased {
    /// Whether a board of more than two states is best chased.
    pub fn suits(lights: &Lights) -> bool {
        lights.states <= MAX_CHASED_STATES
            && lights.board.cells.len() > DENSE_CELLS
            && lights.wiring.is_stencil_within(MAX_CHASED_STENCIL)
            && !lights.has_exceptions()
    }

    pub fn new(lights: &Lights, budget: &Budget) -> Result<Self, Stop> {
        budget.fits(lights.board.cells.len(), LANES + 16)?;
        let plan = ChasePlan::find(lights, budget)?;
        let unknowns = plan.unknowns.len();
        let equations = plan.equations.len();
        budget.fits(unknowns, 2 * (unknowns + equations))?;
        let mut effects = vec![Vec::new(); unknowns];
        let mut pass = Pass::<LANES>::new(lights, &plan);
        for (from, effects) in (0..).step_by(LANES).zip(effects.chunks_mut(LANES)) {
            budget.report_fraction(from as f64, unknowns as f64);
            pass.run(&[], &|unknown, lane| (unknown == from + lane).into(), budget)?;
            for &cell in &plan.equations {
                budget.spend(3 * LANES)?;
                for (effect, amount) in effects.iter_mut().zip(pass.excess(cell, &[])) {
                    effect.push(amount as u8);
                }
            }
        }
        drop(pass);
        Ok(Self { span: Span::new(effects, equations, lights.states, budget)?, plan })
    }

    /// How many quiet patterns generate all of them.
    pub fn nullity(&self) -> usize {
        self.span.null.len() + self.plan.idle.len()
    }

    /// Presses that add `change` to the board, if any do.
    pub fn solve(
        &self,
        lights: &Lights,
        change: &[u8],
        budget: &Budget,
    ) -> Result<Option<Vec<u8>>, Stop> {
        if self.plan.stuck.iter().any(|&cell| change[cell as usize] != 0) {
            return Ok(None);
        }
        let mut pass = Pass::<1>::new(lights, &self.plan);
        pass.run(change, &|_, _| 0, budget)?;
        let states = lights.states;
        let lacking = |&cell: &u32| (states - pass.excess(cell, change)[0] as u8) % states;
        let lacking: Vec<u8> = self.plan.equations.iter().map(lacking).collect();
        let Some(setting) = self.span.solve(&lacking) else { return Ok(None) };
        pass.run(change, &|unknown, _| setting[unknown], budget)?;
        Ok(Some(pass.values.into_flattened()))
    }

    /// The Howell form of the first `keep` generators of the quiet patterns.
    pub fn quiet(&self, lights: &Lights, keep: usize, budget: &Budget) -> Result<Vec<Pivot>, Stop> {
        let null = &self.span.null[..keep.min(self.span.null.len())];
        let mut patterns = Vec::new();
        self.expand(lights, null, &mut |pattern| patterns.push(pattern), budget)?;
        let len = lights.board.cells.len();
        patterns
            .extend(self.plan.idle.iter().take(keep - null.len()).map(|&idle| alone(idle, len)));
        modular::howell(patterns, lights.states, budget)
    }

    /// Visits the presses that follow from each setting of the unknowns, with no change.
    fn expand(
        &self,
        lights: &Lights,
        settings: &[Pivot],
        visit: &mut dyn FnMut(Vec<u8>),
        budget: &Budget,
    ) -> Result<(), Stop> {
        for settings in settings.chunks(LANES) {
            let mut pass = Pass::<LANES>::new(lights, &self.plan);
            let value =
                |unknown: usize, lane| settings.get(lane).map_or(0, |own: &Pivot| own.row[unknown]);
            pass.run(&[], &value, budget)?;
            for lane in 0..settings.len() {
                budget.spend(3 * pass.values.len())?;
                visit(pass.values.iter().map(|lanes| lanes[lane]).collect());
            }
        }
        Ok(())
    }
}

fn alone(place: u32, len: usize) -> Vec<u8> {
    (0..len as u32).map(|other| (other == place).into()).collect()
}

/// Generators of the weights whose sum no press changes: the quiet patterns of the mirrored puzzle.
/// Unless `all` are wanted, two that tell the board from its goals as well as all do.
pub fn invariants(lights: &Lights, all: bool, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
    let mirror = mirrored(lights);
    let chased = Chased::new(&mirror, budget)?;
    let states = lights.states;
    let len = lights.board.cells.len();
    let change = lights.change(0);
    let present: Vec<u8> = lights.board.cells.iter().map(|&cell| (cell != HOLE).into()).collect();
    let mut kept: Vec<Vec<u8>> = Vec::new();
    let mut stop = Ok(());
    let mut add = |weights: Vec<u8>| {
        // The first two entries say how it weighs a step of all cells, and the change.
        let gaps = [&present, &change].map(|amounts| u8::dot(&weights, amounts, states));
        kept.push([&gaps[..], &weights].concat());
        if !all && stop.is_ok() {
            stop = keep_two_pivots(&mut kept, states, budget);
        }
    };
    chased.expand(&mirror, &chased.span.null, &mut add, budget)?;
    // Of the cells that nothing moves, one for each change is enough.
    let mut is_told = [false; 256];
    for &cell in &chased.plan.idle {
        if !std::mem::replace(&mut is_told[usize::from(change[cell as usize])], true) || all {
            add(alone(cell, len));
        }
    }
    stop.map(|()| kept.into_iter().map(|mut weights| weights.split_off(2)).collect())
}

fn keep_two_pivots(rows: &mut Vec<Vec<u8>>, states: u8, budget: &Budget) -> Result<(), Stop> {
    let first = modular::take_pivot(rows, 0, states, budget)?;
    let second = modular::take_pivot(rows, 1, states, budget)?;
    *rows = first.into_iter().chain(second).map(|pivot| pivot.row).collect();
    Ok(())
}

/// The value of every switch, for `L` settings of the unknowns. Holes stay zero.
struct Pass<'a, const L: usize> {
    switches_of: Neighbours<'a>,
    plan: &'a ChasePlan,
    states: u8,
    reducer: Reducer,
    /// For each amount that has an inverse, the presses that take 1 from a cell.
    undoing: Vec<u16>,
    values: Vec<[u8; L]>,
}

impl<'a, const L: usize> Pass<'a, L> {
    fn new(lights: &'a Lights, plan: &'a ChasePlan) -> Self {
        let states = u16::from(lights.states);
        let undoing =
            |amount: u16| (1..states).find(|times| (amount * times + 1).is_multiple_of(states));
        Self {
            switches_of: Neighbours::switches(lights),
            plan,
            states: lights.states,
            reducer: Reducer::new(lights.states),
            undoing: (0..states).map(|amount| undoing(amount).unwrap_or(0)).collect(),
            values: vec![[0; L]; lights.board.cells.len()],
        }
    }

    /// What the switches add to a cell beyond its `change`, which is nothing if that is empty.
    #[inline(always)]
    fn excess(&self, cell: u32, change: &[u8]) -> [u16; L] {
        self.sum(cell, change, usize::MAX).0
    }

    /// Adds up what the switches other than `own` do to a cell. Also gives the amount of `own`.
    #[inline(always)]
    fn sum(&self, cell: u32, change: &[u8], own: usize) -> ([u16; L], u8) {
        let wanted = change.get(cell as usize).copied().unwrap_or(0);
        let mut sums = [u16::from(self.states - wanted); L];
        let mut own_amount = 0;
        self.switches_of.each_with_amount(
            cell,
            #[inline(always)]
            |switch, amount| {
                if switch == own {
                    own_amount = amount;
                    return;
                }
                for (sum, &times) in sums.iter_mut().zip(&self.values[switch]) {
                    *sum = sum.wrapping_add(u16::from(times).wrapping_mul(amount.into()));
                }
            },
        );
        for sum in &mut sums {
            *sum = self.reducer.remainder(*sum);
        }
        (sums, own_amount)
    }

    /// Decides every switch, from the value of each unknown in each lane.
    fn run(
        &mut self,
        change: &[u8],
        value: &dyn Fn(usize, usize) -> u8,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let plan = self.plan;
        budget.spend(2 * L * plan.unknowns.len())?;
        for (unknown, &switch) in plan.unknowns.iter().enumerate() {
            self.values[switch as usize] = std::array::from_fn(|lane| value(unknown, lane));
        }
        for batch in plan.forced.chunks(BATCH) {
            budget.spend(batch.len() * (30 + L))?;
            vectorised(
                #[inline(always)]
                || {
                    for &(cell, switch) in batch {
                        let (excess, amount) = self.sum(cell, change, switch as usize);
                        let undoing = self.undoing[usize::from(amount)];
                        for (times, excess) in self.values[switch as usize].iter_mut().zip(excess) {
                            *times = self.reducer.remainder(excess.wrapping_mul(undoing)) as u8;
                        }
                    }
                },
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzzing::verify;
    use crate::puzzles::lights::tests::{as_listed, puzzle, scramble, stencil};
    use crate::puzzles::lights::{Board, Goal, Rule, Wiring, refute, solve, span};
    use crate::random::Random;

    #[test]
    fn chasing_agrees_with_dense_elimination() {
        let mut random = Random(44);
        let budget = Budget::unlimited();
        let shapes = [(1, 401), (203, 2), (5, 83), (20, 21), (29, 14)];
        for (round, (rows, columns)) in shapes.into_iter().cycle().take(70).enumerate() {
            let states = [3, 4, 5, 6, 8, 12, MAX_CHASED_STATES][round % 7];
            let mut lights =
                Lights { any: true, ..puzzle(&mut random, rows, columns, states, Rule::Free) };
            lights.wiring = if round % 3 == 0 { Wiring::plus() } else { stencil(&mut random, 1) };
            if let (Wiring::Stencil(offsets), 2) = (&mut lights.wiring, round % 3) {
                for offset in offsets {
                    offset.amount = 1 + random.below(states.into()) as u8;
                }
            }
            if round % 2 == 0 {
                scramble(&mut lights, &mut random);
            }
            assert!(Chased::suits(&lights));
            let fast = solve(&lights, None, &budget);
            let dense = solve(&as_listed(&lights), None, &budget);
            verify::board(&lights, &fast);
            assert_eq!(
                (fast.status(), fast.fixes()),
                (dense.status(), dense.fixes()),
                "{lights:?}"
            );

            let orders = |null: &[Pivot]| -> Vec<_> {
                null.iter().map(|pivot| (pivot.column, pivot.order(states))).collect()
            };
            let quiet =
                Chased::new(&lights, &budget).unwrap().quiet(&lights, usize::MAX, &budget).unwrap();
            assert_eq!(
                orders(&quiet),
                orders(&span::from_switches(&lights, &budget).unwrap().null)
            );
            if fast.witness().is_some() {
                let too_many_to_list = usize::MAX;
                let answer =
                    refute::chased(&lights, too_many_to_list, &std::cell::OnceCell::new(), &budget)
                        .unwrap();
                assert!(answer.witness().is_some());
                verify::board(&lights, &answer);
            }
        }
    }

    #[test]
    fn a_chased_board_has_the_minimum_of_dense_elimination() {
        let mut random = Random(45);
        for (rows, columns, states) in [(23, 23, 3), (14, 29, 4), (5, 83, 6), (2, 299, 5)] {
            let mut lights = Lights {
                states,
                goal: Goal::Same,
                ..Lights::plain(Board::filled(rows, columns, 0))
            };
            scramble(&mut lights, &mut random);
            let fast = solve(&lights, None, &Budget::unlimited());
            verify::board(&lights, &fast);
            assert!(fast.minimal());
            assert_eq!(
                fast.total(),
                solve(&as_listed(&lights), None, &Budget::unlimited()).total()
            );
        }
    }
}
