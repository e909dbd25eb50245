//! What a person should know about how their list was read.

use crate::api::outcome::{MachineLine, Machines};
use crate::format::error::Error;
use crate::format::machines::Reader;
use crate::words::faults::MachineFault;
use crate::words::notes::{Note, Shape};

/// The whole list, once the `reader` is at its end.
pub fn list(mut machines: Vec<MachineLine>, reader: &Reader) -> Machines {
    refuse_cut_lines(&mut machines);
    let notes = reader.notes().chain(wrapped(&machines)).collect();
    Machines { machines, skipped: reader.skipped(), notes }
}

/// A line may leave a part out. But beside lines that have both, a last one without targets or a first
/// one without lights has more likely been cut, and has lost some buttons too.
fn refuse_cut_lines(machines: &mut [MachineLine]) {
    if !machines.iter().any(|line| line.lights.is_some() && line.joltage.is_some()) {
        return;
    }
    let last = machines.len() - 1;
    for (at, line) in machines.iter_mut().enumerate() {
        let fault = match (&line.lights, &line.joltage) {
            (Some(_), None) if at == last => MachineFault::LacksTargets,
            (None, Some(_)) if at == 0 => MachineFault::LacksLights,
            _ => continue,
        };
        line.error = Some(Box::new(Error::new(fault).on_line(line.line)));
        (line.lights, line.joltage) = (None, None);
    }
}

fn wrapped(machines: &[MachineLine]) -> Option<Note> {
    let mut joined = machines.iter().filter_map(|line| Some((line.line, line.joined_to?)));
    let (line, last) = joined.next()?;
    Some(Shape::Wrapped { count: 1 + joined.count(), line, last }.into())
}
