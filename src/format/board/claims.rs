//! Named fields beside a board, such as `"states": 3` or `Wrap: on`. The reader does not act on
//! them. So it refuses one that would change the board's meaning, and skips the rest.

use super::fields::{Field, fields};
use super::reading::{Options, Reading, Role, Setting};
use crate::format::error::Error;
use crate::format::text::{among, has_several, is_digit, natural, sample};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// Names that speak of a rule, by a part of the name.
const SETTINGS: [(&str, Option<Setting>); 4] = [
    ("wrap torus toroid cyclic periodic topolog", Some(Setting::Wrap)),
    ("goal target wincond", Some(Setting::Goal)),
    (
        "pattern neighbo diagonal stencil kernel adjacen wiring rule mode variant",
        Some(Setting::Moves),
    ),
    ("invert inverse negate transpos major order flipped mirror rotat locked holes disabled", None),
];
/// Values that ask for nothing but the usual. A goal may be a number of moves.
const USUAL: &str = "false no none null nil off out zero zeros dark clear plus orthogonal \
    classic normal standard default free c easy medium hard moves presses clicks steps";
/// A larger width or height is in pixels.
const MOST_CELLS_STATED: u64 = 99;
/// Bytes of a line that are searched for a legend.
const LEGEND_BYTES: usize = 400;

/// What a field says of the board.
enum Said {
    States(u64),
    Rows(u64),
    Columns(u64),
    /// `3x4`, either way round.
    Sides(u64, u64),
    /// `3 4`, as contests write it. The second number may be of something else.
    Contest(u64, u64),
    /// Brackets are missing, and rows may be too.
    Unbalanced,
    /// Another field holds cells, and may be the board that is meant.
    OtherCells,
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
        Self::of_entry(line, field.name, field.value)
    }

    /// The same for a key and its value, in any letter case.
    pub fn of_entry(line: usize, name: &str, value: &str) -> Option<Self> {
        if value.is_empty() {
            return None;
        }
        let name = sample(name);
        let value = sample(value);
        let said = said_by(&name, &value)?;
        Some(Self { line, text: Quote::of(&format!("{name}: {value}")), said })
    }

    /// The fields and the legend in a line of words, in any letter case.
    pub fn in_title(line: usize, text: &str) -> Vec<Self> {
        if !text.contains([':', '=']) {
            return Vec::new();
        }
        Self::among_words(line, &sample(text))
    }

    /// Those in a line that was skipped.
    pub fn in_line(line: usize, text: &str) -> Vec<Self> {
        let contest = || {
            let (first, second) = text.trim().split_once(' ')?;
            Some(Said::Contest(natural(first)?, natural(second.trim())?))
        };
        // The head of a column that holds no cells.
        let last_head = text.rsplit_once([',', '\t', ';']).map(|(_, head)| head.trim());
        let totals = matches!(last_head, Some("total" | "sum")).then_some(Said::Rule(None));
        if let Some(said) = sides(text).or_else(contest).or(totals) {
            return vec![Self { line, text: Quote::of(text.trim()), said }];
        }
        Self::among_words(line, text)
    }

    fn among_words(line: usize, text: &str) -> Vec<Self> {
        let named = fields(text).into_iter().filter_map(|field| Self::of_field(line, &field));
        named.chain(Self::legend(line, text)).collect()
    }

    /// `0 = on`, `x means lit` or `off: .`, in a title or a comment.
    pub fn legend(line: usize, text: &str) -> Vec<Self> {
        let spaced = text[..text.floor_char_boundary(LEGEND_BYTES)].replace(['=', ':'], " = ");
        let words: Vec<&str> = spaced
            .split([' ', ',', ';', '(', ')', '"', '\''])
            .filter(|word| !word.is_empty())
            .collect();
        let claim = |three: &[&str]| {
            let (symbol, state) =
                if has_several(three[0]) { (three[2], three[0]) } else { (three[0], three[2]) };
            let state = state.trim_end_matches('.');
            let is_entry = among("= is means", three[1])
                && !has_several(symbol)
                && among("on off lit unlit", state);
            let said = Said::Symbol { symbol: symbol.to_owned(), is_lit: among("on lit", state) };
            is_entry.then(|| Self { line, text: Quote::of(&three.join(" ")), said })
        };
        words.windows(3).filter_map(claim).collect()
    }

    /// The sides in a declaration such as `int b[2][3]`, or the states in Sage's `GF(3)`.
    pub fn in_code(line: usize, name: &str, value: &str) -> Option<Self> {
        let declared = || {
            let (start, rest) = name.split_once("][")?;
            let rows = natural(start.rsplit_once('[')?.1)?;
            Some((name.trim().to_owned(), Said::Sides(rows, natural(rest.split_once(']')?.0)?)))
        };
        let field = || {
            let states = natural(value.split_once("gf(")?.1.split_once(')')?.0)?;
            Some((format!("GF({states})"), Said::States(states)))
        };
        let (text, said) = declared().or_else(field)?;
        Some(Self { line, text: Quote::of(&text), said })
    }

    /// For an array that opens more brackets than it closes, or fewer.
    pub fn unbalanced(line: usize) -> Self {
        Self { line, text: Quote::of(""), said: Said::Unbalanced }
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
            Said::Contest(first, second) => {
                [(first, second), (second, first), (first, first)].contains(&(height, width))
            }
            Said::Unbalanced => rows == columns || options.expected == Some((rows, columns)),
            Said::OtherCells => false,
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
            Said::Unbalanced => BoardFault::Unbalanced,
            Said::OtherCells => BoardFault::OtherCells { field },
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

/// `3x4` or `[3, 4]`.
fn sides(text: &str) -> Option<Said> {
    let listed = || text.strip_prefix('[')?.strip_suffix(']')?.split_once(',');
    let (first, second) = text.split_once(['x', '×']).or_else(listed)?;
    Some(Said::Sides(natural(first.trim())?, natural(second.trim())?))
}

fn said_by(name: &str, value: &str) -> Option<Said> {
    let has = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let is_cells =
        value.len() > 3 && value.chars().all(|symbol| is_digit(symbol) || "/#.".contains(symbol));
    if is_cells && among("board start grid state initial cells lights", name) {
        return Some(Said::OtherCells);
    }
    match natural(value) {
        Some(top @ 1..=254) if among("maxvalue max_value maxstate max_state", name) => {
            return Some(Said::States(top + 1));
        }
        Some(count @ 2..) if has("state colo modul") || among("mod k", name) => {
            return Some(Said::States(count));
        }
        Some(_) if has("move press click step score time order") => return None,
        Some(pixels) if pixels > MOST_CELLS_STATED && has("width height") => return None,
        Some(count) if has("rows height nrow") || name == "h" => return Some(Said::Rows(count)),
        Some(count) if has("cols columns width ncol") || name == "w" => {
            return Some(Said::Columns(count));
        }
        Some(size) if among("size side gridsize boardsize", name) => return Some(Said::Size(size)),
        None if has("size shape") => return sides(value),
        _ => {}
    }
    // `border` is not `order`.
    let name = if name == "win" { "goal".to_owned() } else { name.replace("border", "") };
    let speaks_of = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let &(_, setting) = SETTINGS.iter().find(|(parts, _)| speaks_of(parts))?;
    let mut words = value.split(|symbol: char| !symbol.is_alphanumeric());
    let is_usual = words.any(|word| among(USUAL, word)) || ["[]", "0", "all 0"].contains(&value);
    (!is_usual).then_some(Said::Rule(setting))
}
