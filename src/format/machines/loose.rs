//! The tolerant reader of one machine, which also says what is wrong with it.

use crate::format::cursor::Cursor;
use crate::format::error::Error;
use crate::format::text::{is_quote, is_space};
use crate::limits::{MAX_BUTTONS, MAX_COUNTERS, MAX_TARGET};
use crate::puzzles::machine::Machine;
use crate::words::faults::MachineFault;

/// The highest light that a button names. Only the end of the line tells whether there is one.
struct Highest<'a> {
    light: u64,
    button: usize,
    place: Cursor<'a>,
}

/// Reads `line` into `machine`.
pub fn read(line: &str, machine: &mut Machine) -> Result<(), Error> {
    let mut cursor = Cursor::new(line);
    machine.buttons.clear();
    machine.targets.clear();
    let lights = if cursor.eat('[') { Some(read_lights(&mut cursor)?) } else { None };
    let highest = read_buttons(&mut cursor, &mut machine.buttons)?;
    let before_targets = cursor.clone();
    if cursor.eat('{') {
        read_targets(&mut cursor, &mut machine.targets)?;
    }
    let targets = machine.targets.len();
    if cursor.peek().is_some() {
        let found = cursor.found();
        return cursor.refuse(match targets {
            0 => MachineFault::OutOfOrder { found },
            _ => MachineFault::AfterTheEnd { found },
        });
    }
    let width = lights.map_or(targets, |(_, width)| width);
    machine.lights = lights.map(|(lit, _)| lit);
    machine.width = width;
    if width == 0 {
        return cursor.refuse(MachineFault::NoParts);
    }
    if targets != 0 && targets != width {
        return before_targets.refuse(MachineFault::Widths { lights: width, targets });
    }
    match highest {
        Some(Highest { light, button, place }) if light >= width as u64 => {
            place.refuse(MachineFault::NoSuchLight { button, light, last: width - 1 })
        }
        _ => Ok(()),
    }
}

fn skip_separators(cursor: &mut Cursor) {
    cursor.skip(|symbol| is_space(symbol) || is_quote(symbol) || ",;".contains(symbol));
}

/// A bit for each light that is wanted, and how many lights there are.
fn read_lights(cursor: &mut Cursor) -> Result<(u64, usize), Error> {
    let mut lit = 0;
    let mut width = 0;
    while !cursor.eat(']') {
        if cursor.eat('#') {
            lit |= 1u64.unbounded_shl(width as u32);
            width += 1;
        } else if cursor.eat('.') {
            width += 1;
        } else if cursor.eat('…') {
            // Word processors make this of three dots.
            width += 3;
        } else if matches!(cursor.peek(), None | Some('(' | '{')) {
            return cursor.refuse(MachineFault::LightsNotClosed);
        } else {
            return cursor.refuse(MachineFault::NotALight { found: cursor.found() });
        }
        if width > MAX_COUNTERS {
            return cursor.refuse(MachineFault::TooManyLights { most: MAX_COUNTERS });
        }
    }
    if width == 0 { cursor.refuse(MachineFault::NoLights) } else { Ok((lit, width)) }
}

fn read_buttons<'a>(
    cursor: &mut Cursor<'a>,
    buttons: &mut Vec<u64>,
) -> Result<Option<Highest<'a>>, Error> {
    let mut highest: Option<Highest> = None;
    skip_separators(cursor);
    while cursor.eat('(') {
        let button = buttons.len() + 1;
        if button > MAX_BUTTONS {
            return cursor.refuse(MachineFault::TooManyButtons { most: MAX_BUTTONS });
        }
        let mut wired = 0;
        while let Some((light, place)) = next_number(cursor, List::Button(button))? {
            let bit = if light < MAX_COUNTERS as u64 { 1 << light } else { 0 };
            if wired & bit != 0 {
                return place.refuse(MachineFault::LightTwice { button, light });
            }
            wired |= bit;
            if highest.as_ref().is_none_or(|highest| light > highest.light) {
                highest = Some(Highest { light, button, place });
            }
        }
        buttons.push(wired);
        skip_separators(cursor);
    }
    Ok(highest)
}

fn read_targets(cursor: &mut Cursor, targets: &mut Vec<u64>) -> Result<(), Error> {
    while let Some((target, place)) = next_number(cursor, List::Targets)? {
        if targets.len() == MAX_COUNTERS {
            return place.refuse(MachineFault::TooManyCounters { most: MAX_COUNTERS });
        }
        if target > MAX_TARGET {
            return place.refuse(MachineFault::TargetTooHigh { exponent: MAX_TARGET.ilog10() });
        }
        targets.push(target);
    }
    if targets.is_empty() { cursor.refuse(MachineFault::NoTargets) } else { Ok(()) }
}

/// A list of numbers that is being read.
#[derive(Clone, Copy)]
enum List {
    /// A button, with its number from 1.
    Button(usize),
    Targets,
}

/// The next number of a list and its place, or `None` at the closing bracket.
#[inline]
fn next_number<'a>(
    cursor: &mut Cursor<'a>,
    list: List,
) -> Result<Option<(u64, Cursor<'a>)>, Error> {
    let closer = if matches!(list, List::Targets) { '}' } else { ')' };
    if cursor.eat(closer) {
        return Ok(None);
    }
    let place = cursor.clone();
    if let Some(number) = cursor.natural() {
        cursor.eat(',');
        return Ok(Some((number, place)));
    }
    place.refuse(match (cursor.peek(), list) {
        (None | Some('(' | '{' | '['), List::Button(button)) => {
            MachineFault::ButtonNotClosed { button }
        }
        (None | Some('(' | '{' | '['), List::Targets) => MachineFault::TargetsNotClosed,
        (Some('-' | '−'), List::Button(_)) => MachineFault::NegativeLight,
        (Some('-' | '−'), List::Targets) => MachineFault::NegativeTarget,
        (_, List::Button(_)) => MachineFault::NotALightNumber { found: cursor.found() },
        (_, List::Targets) => MachineFault::NotATarget { found: cursor.found() },
    })
}
