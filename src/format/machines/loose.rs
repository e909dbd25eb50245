//! The tolerant reader of one machine, which also says what is wrong with it.

use crate::format::error::Error;
use crate::format::text::{Cursor, counted, is_fence, is_quote, is_space, natural, quoted};
use crate::puzzles::machine::{MAX_BUTTONS, MAX_COUNTERS, MAX_TARGET, Machine};

const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];

/// The part of a line that is, or looks like, a machine. `None` for a title, comment or blank.
pub fn body(line: &str) -> Option<&str> {
    let is_marker = |symbol: char| is_space(symbol) || is_quote(symbol) || ">|*•".contains(symbol);
    let line = line.trim_start_matches(is_marker);
    let line = line.strip_prefix("- ").unwrap_or(line).trim_start_matches(is_marker);
    // Lights that have lost their opening bracket start like a comment.
    let after_lights = line.trim_start_matches(['#', '.']);
    let is_cut_lights = after_lights.trim_start().starts_with(['(', '{'])
        || line.trim_start_matches(['#', '.', ' ']).starts_with(']');
    let is_numbered = after_lights.starts_with(|symbol: char| symbol.is_ascii_digit());
    if is_fence(line)
        || line.starts_with("//")
        || (line.starts_with('#') && !is_cut_lights && !is_numbered)
    {
        return None;
    }
    let first = line.find(BRACKETS).unwrap_or(0);
    let closed = line.find('}').or_else(|| line.find(']')).unwrap_or(first);
    let comment = ["#", "//", "/*", " -- "]
        .into_iter()
        .filter_map(|marker| line[closed..].find(marker))
        .min()
        .filter(|_| closed > first);
    let line = line[..comment.map_or(line.len(), |at| closed + at)].trim_end_matches(is_marker);
    let line = line
        .strip_suffix([',', ';'])
        .filter(|rest| !rest.ends_with(char::is_numeric))
        .unwrap_or(line)
        .trim_end_matches(is_marker);

    let follows = |open: &[char], wanted: fn(char) -> bool| {
        line.split(open).skip(1).filter(|rest| rest.trim_start().starts_with(wanted)).count()
    };
    let (is_light, is_digit) =
        (|symbol| matches!(symbol, '.' | '#' | '…'), |symbol: char| symbol.is_ascii_digit());
    let has_words = line
        .split(|symbol: char| !symbol.is_alphabetic())
        .any(|word| word.chars().nth(1).is_some());
    let looks_like_one = if has_words {
        follows(&['['], is_light) + follows(&['{'], is_digit) > 0
            || follows(&['('], is_digit) > 1
            || line.contains(".]")
            || line.contains("#]")
    } else {
        let has_content = line.contains(is_digit) || line.contains(is_light);
        (line.contains(BRACKETS)
            && (has_content || line.contains('}') || line.chars().nth(2).is_some()))
            || follows(&[','], is_digit) > 0
            || line.starts_with(is_light)
    };
    // A label such as `12:`, `#12` or `Machine 12` may stand in front.
    let numbered = line.split_once(" [").filter(|(number, rest)| {
        natural(number.trim_matches(BRACKETS)).is_some() && rest.starts_with(is_light)
    });
    if let Some((number, _)) = numbered {
        return Some(&line[number.len() + 1..]);
    }
    let start = line.find(['[', '(', '{']).unwrap_or(0);
    let label = line[..start].trim_end_matches(is_marker);
    let is_before_lights = line[start..].starts_with('[')
        && label.contains(char::is_alphanumeric)
        && !label.contains([',', '}', ')', ']']);
    let is_label = label.ends_with([':', '=']) || is_before_lights;
    looks_like_one.then(|| if is_label { &line[start..] } else { line })
}

pub fn read(line: &str, machine: &mut Machine) -> Result<(), Error> {
    let mut cursor = Cursor::new(line);
    machine.buttons.clear();
    machine.targets.clear();
    let lights = if cursor.eat('[') { Some(read_lights(&mut cursor)?) } else { None };
    // The highest light that a button names, with that button and the place.
    let mut highest = None;
    skip_separators(&mut cursor);
    while cursor.eat('(') {
        let (number, mut button) = (machine.buttons.len() + 1, 0);
        if number > MAX_BUTTONS {
            return cursor.refuse(format!("past the limit of {MAX_BUTTONS} buttons"));
        }
        read_list(
            &mut cursor,
            ')',
            &format!("button {number} is"),
            "a light's number",
            |light, place| {
                if highest.as_ref().is_none_or(|&(most, _, _)| light > most) {
                    highest = Some((light, number, place.clone()));
                }
                let bit = if light < 64 { 1 << light } else { 0 };
                if button & bit != 0 {
                    return place.refuse(format!("button {number} names light {light} twice"));
                }
                button |= bit;
                Ok(())
            },
        )?;
        machine.buttons.push(button);
        skip_separators(&mut cursor);
    }
    let before_targets = cursor.clone();
    if cursor.eat('{') {
        read_targets(&mut cursor, &mut machine.targets)?;
    }
    if cursor.peek().is_some() {
        let wanted = if machine.targets.is_empty() {
            "[lights], (buttons) and {targets}, in that order"
        } else {
            "the end of the line"
        };
        return cursor.refuse(format!("expected {wanted}, but found {}", quoted(cursor.rest)));
    }
    machine.lights = lights.map(|(lit, _)| lit);
    machine.width = lights.map_or(machine.targets.len(), |(_, width)| width);
    if machine.width == 0 {
        return cursor.refuse("there are neither [lights] nor {targets}".to_owned());
    }
    if ![0, machine.width].contains(&machine.targets.len()) {
        return before_targets.refuse(format!(
            "{} but {}",
            counted(machine.width, "light"),
            counted(machine.targets.len(), "target")
        ));
    }
    match highest.filter(|&(light, ..)| light >= machine.width as u64) {
        Some((light, button, place)) => place.refuse(format!(
            "button {button} names light {light}, but lights are numbered 0 to {}",
            machine.width - 1
        )),
        None => Ok(()),
    }
}

fn skip_separators(cursor: &mut Cursor) {
    cursor.take_while(|symbol| is_space(symbol) || is_quote(symbol) || ",;".contains(symbol));
}

fn read_lights(cursor: &mut Cursor) -> Result<(u64, usize), Error> {
    let (mut lit, mut width) = (0, 0);
    while !cursor.eat(']') {
        if cursor.eat('#') {
            lit |= 1u64.checked_shl(width as u32).unwrap_or(0);
            width += 1;
        } else if cursor.eat('.') {
            width += 1;
        } else if cursor.eat('…') {
            // Word processors make this of three dots.
            width += 3;
        } else if matches!(cursor.peek(), None | Some('(' | '{')) {
            return cursor.refuse("the lights are not closed with ]".to_owned());
        } else {
            return cursor
                .refuse(format!("a light is . or #, but here is {}", quoted(cursor.rest)));
        }
        if width > MAX_COUNTERS {
            return cursor.refuse(format!("past the limit of {MAX_COUNTERS} lights"));
        }
    }
    if width == 0 {
        cursor.refuse("there are no lights between [ and ]".to_owned())
    } else {
        Ok((lit, width))
    }
}

fn read_targets(cursor: &mut Cursor, targets: &mut Vec<u64>) -> Result<(), Error> {
    read_list(cursor, '}', "the targets are", "a target", |target, place| {
        if targets.len() == MAX_COUNTERS {
            return place.refuse(format!("past the limit of {MAX_COUNTERS} counters"));
        }
        if target > MAX_TARGET {
            return place.refuse("a target is past the limit of 10^18".to_owned());
        }
        targets.push(target);
        Ok(())
    })?;
    if targets.is_empty() {
        cursor.refuse("there are no targets between { and }".to_owned())
    } else {
        Ok(())
    }
}

fn read_list<'a>(
    cursor: &mut Cursor<'a>,
    close: char,
    subject: &str,
    item: &str,
    mut take: impl FnMut(u64, &Cursor<'a>) -> Result<(), Error>,
) -> Result<(), Error> {
    while !cursor.eat(close) {
        let place = cursor.clone();
        match (cursor.natural(), cursor.peek()) {
            (Some(number), _) => take(number, &place)?,
            (None, None | Some('(' | '{' | '[')) => {
                return place.refuse(format!("{subject} not closed with {close}"));
            }
            (None, Some('-' | '−')) => return place.refuse(format!("{item} cannot be negative")),
            (None, _) => {
                return place.refuse(format!(
                    "{item} is a whole number, but here is {}",
                    quoted(cursor.rest)
                ));
            }
        }
        cursor.eat(',');
    }
    Ok(())
}
