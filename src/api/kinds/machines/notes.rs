//! What a person should know about how their list was read.

use crate::api::outcome::{MachineLine, Machines};
use crate::format::machines::Reader;
use crate::words::notes::{Cut, Note, Shape};

/// The whole list, once the `reader` is at its end.
pub fn list(machines: Vec<MachineLine>, reader: &Reader) -> Machines {
    let notes =
        cut(&machines).into_iter().chain(reader.notes()).chain(wrapped(&machines)).collect();
    Machines { machines, skipped: reader.skipped(), notes }
}

/// A line may leave a part out. But if others have that part, it was more likely lost.
fn cut(machines: &[MachineLine]) -> Option<Note> {
    let lacking = |has: fn(&MachineLine) -> bool| {
        let odd_one = machines.iter().find(|line| line.error.is_none() && !has(line))?;
        machines.iter().any(has).then_some(odd_one.line)
    };
    let no_targets = lacking(|line| line.joltage.is_some()).map(|line| Cut::NoTargets { line });
    let no_lights = lacking(|line| line.lights.is_some()).map(|line| Cut::NoLights { line });
    no_targets.or(no_lights).map(Note::from)
}

fn wrapped(machines: &[MachineLine]) -> Option<Note> {
    let mut joined = machines.iter().filter_map(|line| Some((line.line, line.joined_to?)));
    let (line, last) = joined.next()?;
    Some(Shape::Wrapped { count: 1 + joined.count(), line, last }.into())
}
