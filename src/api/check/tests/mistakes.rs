use super::{check, differing, machine, solved};
use crate::algebra::bits::ones_of;
use crate::api::check::traps::name;
use crate::api::outcome::Part;
use crate::budget::Budget;
use crate::format::machines::{on_lines, write};
use crate::format::text::joined;
use crate::games::traps::{self, Mistake, TRAPS};
use crate::puzzles::machine::{Machine, solve_lights};
use crate::random::Random;
use crate::words::phrase::english;

type Solver<'a> = &'a dyn Fn(&Machine) -> Option<f64>;

/// The most presses of a button that overshoot no target.
fn room(button: u64, targets: &[u64]) -> u64 {
    ones_of(button).map(|counter| targets[counter]).min().unwrap()
}

fn pressed(button: u64, times: u64, targets: &[u64]) -> Option<Vec<u64>> {
    targets
        .iter()
        .enumerate()
        .map(|(at, left)| left.checked_sub(times * (button >> at & 1)))
        .collect()
}

fn greedy(machine: &Machine) -> Option<f64> {
    let mut buttons = machine.buttons.clone();
    buttons.sort_by_key(|button| std::cmp::Reverse(button.count_ones()));
    let mut left = machine.targets.clone();
    let mut total = 0;
    for button in buttons {
        let times = room(button, &left);
        left = pressed(button, times, &left)?;
        total += times;
    }
    left.iter().all(|&left| left == 0).then_some(total as f64)
}

/// The parity recursion, which presses nothing at a level where all targets are even.
fn halving(buttons: &[u64], targets: &[u64]) -> Option<u64> {
    if targets.iter().all(|&left| left == 0) {
        return Some(0);
    }
    let is_even = |counters: &[u64]| counters.iter().all(|left| left % 2 == 0);
    let sets = if is_even(targets) { 1 } else { 1u64 << buttons.len() };
    let by_set = |set: u64| {
        let left =
            ones_of(set).try_fold(targets.to_vec(), |left, at| pressed(buttons[at], 1, &left))?;
        let halves: Vec<u64> = left.iter().map(|left| left / 2).collect();
        Some(
            u64::from(set.count_ones())
                + 2 * is_even(&left).then(|| halving(buttons, &halves))??,
        )
    };
    (0..sets).filter_map(by_set).min()
}

/// Elimination in floats: for each choice of the free buttons in turn, all the counts. Only `free`
/// of them are ever pressed, and at most `cap` times.
fn by_elimination(machine: &Machine, free: usize, cap: u64) -> Vec<Vec<f64>> {
    let Machine { buttons, targets, .. } = machine;
    let equation = |(at, &target): (usize, &u64)| {
        buttons.iter().map(|button| (button >> at & 1) as f64).chain([target as f64]).collect()
    };
    let mut rows: Vec<Vec<f64>> = targets.iter().enumerate().map(equation).collect();
    let mut rank = 0;
    let mut choices = vec![Vec::new()];
    let mut free_buttons = Vec::new();
    for (at, &button) in buttons.iter().enumerate() {
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][at].abs() > 1e-9) else {
            let most = if free_buttons.len() < free { room(button, targets).min(cap) } else { 0 };
            let longer = |start: Vec<f64>| {
                (0..=most).map(move |times| [&start[..], &[times as f64]].concat())
            };
            choices = choices.into_iter().flat_map(longer).collect();
            free_buttons.push(at);
            continue;
        };
        rows.swap(rank, found);
        let pivot: Vec<f64> = rows[rank].iter().map(|entry| entry / rows[rank][at]).collect();
        for row in &mut rows {
            let factor = row[at];
            row.iter_mut().zip(&pivot).for_each(|(entry, along)| *entry -= factor * along);
        }
        rows[rank] = pivot;
        rank += 1;
    }
    let completed = |chosen: Vec<f64>| {
        let rest = |row: &Vec<f64>| {
            row[buttons.len()]
                - free_buttons.iter().zip(&chosen).map(|(&at, times)| row[at] * times).sum::<f64>()
        };
        rows[..rank].iter().map(rest).chain(chosen.iter().copied()).collect()
    };
    choices.into_iter().map(completed).collect()
}

/// A small solver that has this one mistake, or none.
fn solver(mistake: Option<Mistake>, machine: &Machine) -> Option<f64> {
    let has = |wanted| mistake == Some(wanted);
    if has(Mistake::Greedy) {
        return greedy(machine);
    }
    if has(Mistake::Halving) {
        return halving(&machine.buttons, &machine.targets).map(|total| total as f64);
    }
    let free = if has(Mistake::CapOnButtons) { 3 } else { usize::MAX };
    let cap = if has(Mistake::CapOnPresses) { 200 } else { u64::MAX };
    let is_count = |count: &f64| {
        let is_whole = (count - count.round()).abs() < 1e-6 || has(Mistake::Rounding);
        is_whole && (*count > -1e-6 || has(Mistake::NegativePresses))
    };
    let total = |counts: Vec<f64>| {
        let whole = |count: &f64| if has(Mistake::Truncating) { count.trunc() } else { *count };
        counts.iter().map(whole).sum::<f64>().round()
    };
    let solutions = by_elimination(machine, free, cap).into_iter();
    let mut totals = solutions.filter(|counts| counts.iter().all(is_count)).map(total);
    if has(Mistake::FirstSolution) { totals.next() } else { totals.min_by(f64::total_cmp) }
}

fn log_of(machines: &[Machine], solve: impl Fn(&Machine) -> Option<f64>) -> String {
    let line =
        |machine| solve(machine).map_or("failed".to_owned(), |total| format!("best {total}"));
    joined(machines.iter().map(line), "\n")
}

/// What `int(milp(...).fun)` gives for the traps, with `SciPy` 1.17.1.
const BY_MILP: &str = "[5,5,4,7,13,3,9,263,39]";

#[test]
fn each_trap_defeats_its_mistake_and_that_one_is_named() {
    let text = traps::text();
    let machines = on_lines(&text, 1..=TRAPS.len());
    assert!(solved(&text).lights_total().is_some());
    let checked = |mistake| match mistake {
        Some(Mistake::TruncatedOptimum) => check(&text, BY_MILP, None),
        _ => check(&text, &log_of(&machines, |machine| solver(mistake, machine)), None),
    };
    let passed = checked(None).unwrap();
    assert_eq!(passed.agreed, TRAPS.len());
    assert!(english(passed.hints[0].clone()).contains("does not clear"));
    for (index, trap) in TRAPS.iter().enumerate() {
        let check = checked(Some(trap.catches))
            .unwrap_or_else(|fault| panic!("{:?}: {fault}", trap.catches));
        let hints: Vec<String> = check.hints.iter().cloned().map(english).collect();
        assert!(differing(&check).contains(&index), "{:?}", trap.catches);
        assert!(hints.len() == 1 && hints[0].contains(&english(name(trap.catches))), "{hints:?}");
    }
}

#[test]
fn the_pattern_of_the_differences_names_the_mistake() {
    let mut random = Random(42);
    let machines: Vec<Machine> = (0..80).map(|_| machine(&mut random, 2, 4)).collect();
    let text = joined(machines.iter().map(write::machine), "\n");
    let hints = |solve: Solver| {
        let log = log_of(&machines, solve).replace("best ", "");
        joined(check(&text, &log, Some(Part::Joltage)).unwrap().hints.into_iter().map(english), " ")
    };
    let toggles = |machine: &Machine, lights| {
        let answer = solve_lights(&Machine { lights, ..machine.clone() }, &Budget::unlimited());
        answer?.total().map(|total| total as f64)
    };
    let odd = |machine: &Machine| {
        machine.targets.iter().rev().fold(0, |odd, target| odd << 1 | target & 1)
    };
    let with_one_free = |machine: &Machine| {
        let is_valid = |counts: &Vec<f64>| {
            counts.iter().all(|count| *count > -1e-6 && (count - count.round()).abs() < 1e-6)
        };
        let totals = by_elimination(machine, 1, u64::MAX).into_iter().filter(is_valid);
        totals.map(|counts| counts.iter().sum::<f64>().round()).min_by(f64::total_cmp)
    };
    let right = |machine: &Machine| solver(None, machine);
    let cases: [(Solver, &str); 8] = [
        (&|machine| solver(Some(Mistake::FirstSolution), machine), "too high, but valid"),
        (&|machine| solver(Some(Mistake::NegativePresses), machine), "negative or fractional"),
        (&|machine| Some(right(machine)? - f64::from(machine.width == 5) / 2.0), "not whole"),
        (
            &|machine| Some(right(machine)? + f64::from(machine.buttons.len() == 3)),
            "no set of that many",
        ),
        (&|machine| Some(right(machine)? + 1.0), "off by 1"),
        (&with_one_free, "at least 2 free buttons"),
        (&|machine| toggles(machine, machine.lights), "answers to part 1"),
        (&|machine| toggles(machine, Some(odd(machine))), "part 1's rule"),
    ];
    for (solve, words) in cases {
        let hints = hints(solve);
        assert!(hints.contains(words), "{words}: {hints}");
    }
    assert_eq!(hints(&right), "");
}
