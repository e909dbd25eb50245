//! Machines as Advent of Code writes them.

use crate::algebra::bits::ones_of;
use crate::format::text::joined;
use crate::puzzles::machine::Machine;

/// `[.##.] (3) (1,3) {3,5,4,7}`.
pub fn machine(machine: &Machine) -> String {
    let mut parts = Vec::new();
    if let Some(lights) = machine.lights {
        let light = |at: usize| if lights >> at & 1 == 1 { '#' } else { '.' };
        parts.push(format!("[{}]", (0..machine.width).map(light).collect::<String>()));
    }
    parts.extend(machine.buttons.iter().copied().map(button));
    if !machine.targets.is_empty() {
        parts.push(format!("{{{}}}", joined(&machine.targets, ",")));
    }
    parts.join(" ")
}

/// Writes a button, such as `(1,3)`.
pub fn button(lights: u64) -> String {
    format!("({})", joined(ones_of(lights), ","))
}
