//! The text of a machine, where a log repeats it. It says which machine is meant, and its numbers
//! are no answers.

use crate::algebra::map::Map;
use crate::format::text::natural;
use crate::puzzles::machine::Machine;

/// The machines of a list, by what a log may call them. `None` where several are called alike.
#[derive(Default)]
pub struct Echoes {
    by_targets: Map<Vec<u64>, Option<usize>>,
    /// The width and the lights.
    by_lights: Map<Vec<u64>, Option<usize>>,
}

impl Echoes {
    /// Adds the machine that has this index.
    pub fn add(&mut self, index: usize, machine: &Machine) {
        let lights = machine.lights.map(|lights| vec![machine.width as u64, lights]);
        let keys =
            [(&mut self.by_targets, Some(machine.targets.clone())), (&mut self.by_lights, lights)];
        for (map, key) in keys {
            if let Some(key) = key {
                map.entry(key).and_modify(|only| *only = None).or_insert(Some(index));
            }
        }
    }

    /// Turns the echo in a line into spaces, and returns the machine if that tells which.
    pub fn take_from(&self, line: &mut String) -> Option<usize> {
        let mut machine = None;
        // After the lights, each group that follows directly is part of the machine.
        let mut machine_end = None;
        let mut from = 0;
        while let Some((start, end)) = next_group(line, from) {
            let inside = &line[start + 1..end - 1];
            let is_next_part = machine_end.is_some_and(|at| line[at..start].trim().is_empty());
            let is_echo = if let Some(key) = lights(inside) {
                machine = machine.or(self.by_lights.get(&key).copied().flatten());
                machine_end = Some(end);
                true
            } else if is_next_part && line[start..].starts_with('(') {
                machine_end = Some(end);
                true
            } else {
                let is_braced = line[start..].starts_with('{');
                let targets = numbers(inside).filter(|targets| is_braced || targets.len() > 2);
                let known = targets.and_then(|targets| self.by_targets.get(&targets));
                machine = known.copied().flatten().or(machine);
                machine_end = None;
                known.is_some() || (is_next_part && is_braced)
            };
            if is_echo {
                line.replace_range(start..end, &" ".repeat(end - start));
            }
            from = end;
        }
        machine
    }
}

/// Where the next brackets with none inside start and end.
fn next_group(line: &str, from: usize) -> Option<(usize, usize)> {
    let mut start = None;
    for (at, byte) in line.bytes().enumerate().skip(from) {
        match (byte, start) {
            (b'[' | b'(' | b'{', _) => start = Some(at),
            (b']' | b')' | b'}', Some(start)) => return Some((start, at + 1)),
            _ => {}
        }
    }
    None
}

fn lights(inside: &str) -> Option<Vec<u64>> {
    let is_lights =
        (1..=64).contains(&inside.len()) && inside.chars().all(|light| ".#".contains(light));
    let bits = || inside.bytes().rev().fold(0, |bits, light| bits << 1 | u64::from(light == b'#'));
    is_lights.then(|| vec![inside.len() as u64, bits()])
}

fn numbers(inside: &str) -> Option<Vec<u64>> {
    inside.split([',', ' ']).filter(|number| !number.is_empty()).map(natural).collect()
}
