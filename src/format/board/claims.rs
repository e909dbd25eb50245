//! Named fields beside a board, such as `"states": 3` or `Wrap: on`. The reader does not act on
//! them. So it refuses one that would change the board's meaning, and skips the rest.

use std::ops::Range;

use super::brackets::{CLOSERS, OPENERS};
use super::reading::{Options, Reading, Role, Setting};
use crate::format::error::Error;
use crate::format::text::{among, has_several, is_quote, natural, offset_in};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// Names that speak of a rule, by a part of the name.
const SETTINGS: [(&str, Option<Setting>); 4] = [
    ("wrap torus toroid cyclic periodic topolog", Some(Setting::Wrap)),
    ("goal target", Some(Setting::Goal)),
    (
        "pattern neighbo diagonal stencil kernel adjacen wiring rule mode variant",
        Some(Setting::Moves),
    ),
    ("invert inverse negate transpos major order flipped mirror rotat", None),
];
/// Values that ask for nothing but the usual. A goal may be a number of moves.
const USUAL: &str = "false no none null nil off out 0 zero zeros dark clear plus orthogonal \
    classic normal standard default free c easy medium hard moves presses clicks steps";
/// Bytes of a name or a value. More is not a field.
const FIELD_BYTES: usize = 200;

/// `name: value` or `name = value`, with one word, number or string as its value.
pub struct Field<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// From the start of its name to the end of its value.
    pub span: Range<usize>,
}

/// The fields in a line.
pub fn fields(line: &str) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    let mut done = 0;
    for (at, _) in line.match_indices([':', '=']) {
        if at >= done
            && let Some(field) = field_at(line, at)
        {
            done = field.span.end;
            fields.push(field);
        }
    }
    fields
}

fn field_at(line: &str, mark: usize) -> Option<Field<'_>> {
    let before = &line[line.floor_char_boundary(mark.saturating_sub(FIELD_BYTES))..mark];
    let name = before.rsplit([',', ';', '{', '(']).next()?.trim();
    let after = line[mark + 1..].trim_start_matches([' ', '>']);
    let after = &after[..after.floor_char_boundary(FIELD_BYTES)];
    let is_string = after.starts_with('"') || after.starts_with('\'');
    let value = if is_string {
        &after[..after[1..].find(&after[..1])? + 2]
    } else {
        after.split(|symbol| ",;".contains(symbol) || CLOSERS.contains(&symbol)).next()?.trim_end()
    };
    let is_code = |text: &str| text.contains([':', '=']) || text.contains(OPENERS);
    let is_name = !name.is_empty() && !is_code(name) && !name.contains(CLOSERS);
    let is_value = is_string || (!value.is_empty() && !is_code(value));
    (is_name && is_value).then(|| Field {
        name: name.trim_matches(is_quote),
        value: value.trim_matches(is_quote),
        span: offset_in(line, name)..offset_in(line, value) + value.len(),
    })
}

/// What a field says of the board.
enum Said {
    States(u64),
    Rows(u64),
    Columns(u64),
    /// `3x4`, either way round.
    Sides(u64, u64),
    /// The side of a square, or the number of cells.
    Size(u64),
    /// `0 = on`.
    Symbol {
        symbol: String,
        is_lit: bool,
    },
    /// `None` for what no field of a request can do, such as turning the board.
    Rule(Option<Setting>),
}

/// Something that the text says of its board.
pub struct Claim {
    line: usize,
    text: Quote,
    said: Said,
}

impl Claim {
    /// `None` for a field that says nothing of the board, such as a level's name.
    pub fn of_field(line: usize, field: &Field) -> Option<Self> {
        let said = said_by(field.name, field.value)?;
        Some(Self { line, text: Quote::of(&format!("{}: {}", field.name, field.value)), said })
    }

    /// Those in a line that was skipped.
    pub fn in_line(line: usize, text: &str) -> Vec<Self> {
        match sides(text) {
            Some(said) => vec![Self { line, text: Quote::of(text.trim()), said }],
            None => fields(text).iter().filter_map(|field| Self::of_field(line, field)).collect(),
        }
    }

    /// Refuses a reading that goes against it.
    pub fn check(&self, reading: &Reading, options: Options) -> Result<(), Error> {
        let board = &reading.board;
        // A list is still to be given its shape.
        let expected = options.expected.filter(|_| board.rows.min(board.columns) == 1);
        let (rows, columns) = expected.unwrap_or(board.shape());
        let (height, width) = (rows as u64, columns as u64);
        let is_met = match self.said {
            Said::States(states) => states == u64::from(options.states),
            Said::Rows(count) => count == height,
            Said::Columns(count) => count == width,
            Said::Sides(first, second) => {
                [(first, second), (second, first)].contains(&(height, width))
            }
            Said::Size(size) => size == height * width || (size, size) == (height, width),
            Said::Symbol { ref symbol, is_lit } => {
                let read = reading.symbols.iter().find(|(own, _)| own == symbol);
                let state = read.map(|&(_, state)| state.into()).or(natural(symbol));
                state.is_none_or(|state| (state > 0) == is_lit)
            }
            Said::Rule(setting) => match options.role {
                Role::Start(given) => setting.is_some_and(|setting| given.contains(&setting)),
                Role::Goal => setting.is_some(),
            },
        };
        if is_met {
            return Ok(());
        }
        let field = self.text.clone();
        let fault = match self.said {
            Said::States(_) => BoardFault::AgainstStates { field, states: options.states },
            Said::Symbol { .. } => BoardFault::AgainstSymbols { field },
            Said::Rule(_) => BoardFault::ChangesMeaning { field },
            _ => BoardFault::AgainstShape { field, rows, columns },
        };
        Err(Error::new(fault).on_line(self.line))
    }

    /// The number of states, if that is what it speaks of.
    pub fn states(&self) -> Option<u8> {
        if let Said::States(states) = self.said { u8::try_from(states).ok() } else { None }
    }
}

fn sides(text: &str) -> Option<Said> {
    let (first, second) = text.split_once(['x', '×'])?;
    Some(Said::Sides(natural(first.trim())?, natural(second.trim())?))
}

fn said_by(name: &str, value: &str) -> Option<Said> {
    let has = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let is_lit = |word| among("on lit", word);
    if !has_several(name) && among("on off lit unlit", value) {
        return Some(Said::Symbol { symbol: name.to_owned(), is_lit: is_lit(value) });
    }
    if among("on off lit unlit", name) && !has_several(value) {
        return Some(Said::Symbol { symbol: value.to_owned(), is_lit: is_lit(name) });
    }
    match natural(value) {
        Some(count @ 2..) if has("state colo modul") || among("mod k", name) => {
            return Some(Said::States(count));
        }
        Some(count) if has("rows height nrow") => return Some(Said::Rows(count)),
        Some(count) if has("cols columns width ncol") => return Some(Said::Columns(count)),
        Some(size) if among("size side gridsize boardsize", name) => return Some(Said::Size(size)),
        Some(_) if has("order") => return None,
        None if has("size shape") => return sides(value),
        _ => {}
    }
    // `border` is not `order`.
    let name = name.replace("border", "");
    let speaks_of = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let &(_, setting) = SETTINGS.iter().find(|(parts, _)| speaks_of(parts))?;
    let is_usual =
        value.split(|symbol: char| !symbol.is_alphanumeric()).any(|word| among(USUAL, word));
    (!is_usual).then_some(Said::Rule(setting))
}
