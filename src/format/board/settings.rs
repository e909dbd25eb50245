//! What a text says about a board beside its cells, such as `"states": 3`, `Wrap: on` or `0 = on`.
//!
//! A rule that a request has a field for becomes that field. One that it has none for, such as
//! `order: column-major`, leaves a doubt. A `par` is kept for a pack to check. Anything else, such
//! as an author, is left out.

use std::sync::Arc;

use super::row::short_number;
use super::vocabulary::Legend;
use crate::format::choice::FieldValues;
use crate::format::error::Error;
use crate::format::pattern;
use crate::format::rules::{RULES, TURNS, WRAPS};
use crate::format::text::{among, has_several, is_digit, is_quote, natural, sample};
use crate::games::presets;
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;
use crate::words::questions::Ask;

/// Keys that may hold a board, the likeliest first. The empty key is a value without one.
pub const BOARD_KEYS: &str = "gameid board grid cells lights layout state start initial map data rows row pattern puzzle level ";
/// Keys that may hold its name, the likeliest first.
pub const NAME_KEYS: &str = "name title label id level";
/// Keys whose values may look like cells, and are none.
const OTHER_KEYS: &str = "answer solution solutions presses moves fixes notes error repeats par \
    fewest best score output author date year seed version difficulty hint hints corners doubtful";
/// Keys that state a level's fewest presses.
pub const PAR_KEYS: &str = "par fewest parmoves parpresses fewestmoves fewestpresses";
/// What each field of a request may be called.
const FIELD_KEYS: [(&str, &str); 16] = [
    (
        "states",
        "states statecount numstates nstates colors colours numcolors colorcount mod modulus modulo k",
    ),
    ("top", "maxvalue maxstate"),
    ("size", "size shape side dims dimensions gridsize boardsize"),
    ("height", "rows height nrow nrows numrows rowcount h"),
    ("width", "cols columns width ncol ncols numcols colcount columncount w"),
    ("wrap", "wrap wraps wraparound wrapping torus toroidal periodic cyclic"),
    ("goal", "goal target win goalstate targetstate goalboard wincondition winstate"),
    ("pattern", "pattern stencil kernel neighborhood neighbourhood neighbors neighbours"),
    ("rule", "rule rules mode variant"),
    ("turns", "turns"),
    ("preset", "preset"),
    ("wiring", "wiring"),
    ("edges", "edges"),
    ("cycles", "cycles"),
    ("locked", "locked"),
    ("ignored", "ignored"),
];
/// Parts of other keys that speak of the rules.
const RULE_WORDS: &str = "wrap torus topolog neighbo diagonal adjacen hexagon invert inverse negate \
    transpos major flipped mirror rotat holes disabled walls blocked frozen obstacle toggle";
/// Values that ask for nothing but the usual.
const USUAL: &str = "false no none null nil off 0 [] plus orthogonal classic normal standard default easy medium hard";
const YES: &str = "true yes on 1";
/// A larger width or height is in pixels.
const MOST_CELLS_STATED: usize = 99;
/// So many symbols can be explained.
const MOST_MEANINGS: usize = 8;

/// What is said of a board.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    /// Fields of the request, apart from `size`.
    pub fields: FieldValues,
    pub size: Size,
    /// Symbols that are said to be lit, or unlit.
    pub meanings: Vec<(String, bool)>,
    /// Why the board may not be what its cells say.
    pub doubt: Option<Error>,
    /// Whether its digits only tell the states apart, as those of a picture may.
    pub is_order_open: bool,
    /// The fewest presses that it is said to need.
    pub par: Option<u64>,
}

/// What is said of a board's size.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Size {
    #[default]
    Unsaid,
    /// `3x4`, which people write either way round.
    Sides(usize, usize),
    /// The side of a square, or the number of cells.
    One(usize),
    /// The rows, the columns or both.
    Named(Option<usize>, Option<usize>),
}

impl Size {
    /// The rows and columns, for cells that are written in this `shape`.
    pub fn resolve(self, shape: (usize, usize)) -> Option<(usize, usize)> {
        let cells = shape.0 * shape.1;
        match self {
            Self::Sides(rows, columns) if shape == (columns, rows) => Some(shape),
            Self::Sides(rows, columns) | Self::Named(Some(rows), Some(columns)) => {
                Some((rows, columns))
            }
            Self::One(count) if count == cells => None,
            Self::One(side) => Some((side, side)),
            Self::Named(Some(rows), None) => Some((rows, cells.div_ceil(rows))),
            Self::Named(None, Some(columns)) => Some((cells.div_ceil(columns), columns)),
            Self::Unsaid | Self::Named(None, None) => None,
        }
    }

    fn named(self) -> (Option<usize>, Option<usize>) {
        if let Self::Named(rows, columns) = self { (rows, columns) } else { (None, None) }
    }
}

/// A key in lower case, without what joins its words.
pub fn plain_key(key: &str) -> String {
    sample(key).replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

fn field_of(key: &str) -> Option<&'static str> {
    FIELD_KEYS.iter().find(|(_, keys)| among(keys, key)).map(|&(field, _)| field)
}

/// Whether a key is one slip from a rule's, and has a value that the rule takes, as in `wrpa: both`.
fn is_a_misspelt_rule(key: &str, value: &str) -> bool {
    let is_near =
        |rule: &&str| key.len().abs_diff(rule.len()) <= 1 && strsim::osa_distance(key, rule) == 1;
    ["states", "wrap", "goal", "pattern", "rule", "turns"].into_iter().filter(is_near).any(|rule| {
        let mut meant = Settings::default();
        meant.add(0, rule, value);
        !meant.fields.is_empty()
    })
}

/// Whether a key says that its value is no board.
pub fn is_field(key: &str) -> bool {
    let key = plain_key(key);
    let is_a_rule = field_of(&key).is_some() && has_several(&key) && key != "rows";
    is_a_rule || among(OTHER_KEYS, &key) || among("name title label id symbols", &key)
}

impl Settings {
    /// Merges a board's own settings with the `outer` ones, which hold for all boards. Its own win.
    pub fn over(self, outer: Option<&Arc<Self>>) -> Option<Arc<Self>> {
        if self == Self::default() {
            return outer.cloned();
        }
        let mut all = outer.map_or_default(|outer| Self::clone(outer));
        all.fields.extend(self.fields);
        all.meanings.splice(..0, self.meanings);
        all.doubt = self.doubt.or(all.doubt);
        all.par = self.par.or(all.par);
        all.is_order_open |= self.is_order_open;
        if self.size != Size::Unsaid {
            all.size = self.size;
        }
        Some(Arc::new(all))
    }

    /// Those of them that may hold for many boards.
    pub fn without_par(self) -> Self {
        Self { par: None, ..self }
    }

    /// Takes in a key and its value.
    pub fn add(&mut self, line: usize, written_key: &str, value: &str) {
        let key = plain_key(written_key);
        let value = value.trim().trim_matches(is_quote);
        let word = sample(value);
        let is_usual = among(USUAL, &word);
        let count = short_number(value.trim_end_matches(".0")).filter(|&count| count > 0);
        let (rows, columns) = self.size.named();
        let mut set =
            |field: &str, value: &str| self.fields.insert(field.to_owned(), value.to_owned());
        match (field_of(&key).unwrap_or(&key), count) {
            _ if among(" null nil", &word) => {}
            ("states", Some(states @ 2..)) => _ = set("states", &states.to_string()),
            ("top", Some(top)) => _ = set("states", &(top + 1).to_string()),
            ("size", Some(count)) => self.size = Size::One(count),
            ("size", None) => self.size = sides(&word).unwrap_or(self.size),
            ("height", Some(..=MOST_CELLS_STATED)) => self.size = Size::Named(count, columns),
            ("width", Some(..=MOST_CELLS_STATED)) => self.size = Size::Named(rows, count),
            // Those are in pixels, or count moves.
            ("states" | "top" | "height" | "width", _) | ("turns" | "order", Some(_)) => {}
            ("goal", Some(2..)) if value.len() < 3 && !value.starts_with('0') => {}
            ("goal", _) if word.contains("moves") || word.contains("presses") => {}
            ("goal", _)
                if word != "1"
                    && let Some(goal) = goal(value) =>
            {
                _ = set("goal", goal);
            }
            ("wrap", _) if WRAPS.find(value).is_some() => _ = set("wrap", &word),
            ("wrap", _) if is_usual => _ = set("wrap", "none"),
            ("wrap", _) if among(YES, &word) => _ = set("wrap", "both"),
            ("pattern", _)
                if pattern::read(value).is_ok()
                    && (value.contains('/') || count.is_none_or(|count| count == 1)) =>
            {
                _ = set("pattern", value);
            }
            ("hexagons", _) if among(YES, &word) => _ = set("pattern", "hex"),
            ("rule", _) if RULES.find(value).is_some() => _ = set("rule", &word),
            ("turns", _) if TURNS.find(value).is_some() => _ = set("turns", &word),
            ("game", _) if !is_usual && presets::find(value).is_some() => _ = set("preset", &word),
            ("locked" | "ignored", _) if among("true false", &word) => {}
            (
                field @ ("preset" | "symbols" | "wiring" | "edges" | "cycles" | "locked"
                | "ignored"),
                _,
            ) => {
                set(field, value);
            }
            (key, _) if among(PAR_KEYS, key) => {
                self.par = word.split(' ').next().and_then(|par| natural(par.trim_suffix(".0")));
            }
            ("order", _) if word == "unsure" => self.is_order_open = true,
            ("sure", _) if is_usual => self.doubt = Some(Error::new(Ask::UnsurePicture)),
            (field, _) => {
                let is_a_rule = among("wrap goal pattern rule turns order", field)
                    || (among("torus toroidal hex", &word) && !among(NAME_KEYS, &key))
                    || is_a_misspelt_rule(&key, value)
                    || RULE_WORDS.split_whitespace().any(|part| key.contains(part));
                if is_a_rule && !is_usual {
                    let field = Quote::new(&format!("{}: {value}", written_key.trim()));
                    self.doubt =
                        Some(Error::new(BoardFault::ChangesMeaning { field }).on_line(line));
                }
            }
        }
    }

    /// Takes in what a line of words says. Returns whether that was anything about the puzzle.
    pub fn add_line(&mut self, line: usize, text: &str) -> bool {
        let before = self.clone();
        let parts: Vec<&str> = match text.matches([':', '=']).count() {
            0 | 1 => vec![text],
            _ => text.split([',', ';']).collect(),
        };
        for (key, value) in parts.iter().filter_map(|part| part.split_once([':', '='])) {
            let is_aside = key.contains('(');
            let value = if is_aside { value.trim_end_matches([')', ' ']) } else { value };
            let key = key.rsplit([',', '(']).next().unwrap_or(key);
            // `const SIZE = 3;` declares one.
            let declared = key.split_whitespace().last().filter(|_| text.contains('='));
            self.add(line, declared.unwrap_or(key), value.trim_end_matches([';', ',', ' ']));
        }
        self.size = sides(&sample(text)).filter(|_| !text.starts_with('[')).unwrap_or(self.size);
        self.add_meanings(text);
        *self != Self { par: self.par, ..before }
    }

    /// Takes in a rule that a title or a remark gives in words, such as `(3 states)`.
    pub fn add_prose(&mut self, line: usize, text: &str) {
        let plain = sample(text);
        let words: Vec<&str> = plain
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let has = |list| words.iter().any(|word| among(list, word));
        for (at, pair) in words.windows(2).enumerate() {
            let is_denied = at > 0 && among("no not without", words[at - 1]);
            match *pair {
                [count, "states" | "colours" | "colors"] if !plain.contains([':', '=']) => {
                    self.add(line, "states", count);
                }
                ["wrap" | "wraps", "around"] if !is_denied => self.add(line, "wrap", "both"),
                _ => {}
            }
        }
        // `All on` alone may be the name of a level that starts so.
        let is_an_aim = has("turn switch light make get objective aim")
            && has("all every")
            && !has("off out unlit dark");
        if is_an_aim
            && (words.last().is_some_and(|last| among("on lit", last))
                || plain.contains("light them all"))
        {
            self.add(line, "goal", "on");
        } else if plain.contains("(all on)") {
            self.doubt = Some(
                Error::new(BoardFault::ChangesMeaning { field: Quote::new(text) }).on_line(line),
            );
        }
    }

    /// Takes in `0 = on`, `x means lit` or `off: .`.
    pub fn add_meanings(&mut self, text: &str) {
        let spaced = sample(text).replace(['=', ':'], " = ");
        let words: Vec<&str> = spaced
            .split([' ', ',', ';', '(', ')', '"', '\''])
            .filter(|word| !word.is_empty())
            .collect();
        for three in words.windows(3) {
            let (symbol, state) =
                if has_several(three[0]) { (three[2], three[0]) } else { (three[0], three[2]) };
            let state = state.trim_end_matches('.');
            let is_entry = among("= is means", three[1])
                && !has_several(symbol)
                && among("on off lit unlit", state);
            if is_entry && self.meanings.len() < MOST_MEANINGS {
                self.meanings.push((symbol.to_owned(), among("on lit", state)));
            }
        }
    }

    /// The field `symbols` for a board of two states that is written in these `symbols`, if the
    /// text says what one of them means.
    pub fn legend(&self, symbols: &[String]) -> Option<String> {
        let (said, is_lit) = self.meanings.iter().find(|(said, _)| symbols.contains(said))?;
        let other = symbols.iter().find(|other| *other != said && *other != "_");
        let other = other.map_or(if said == "." { "#" } else { "." }, String::as_str);
        let legend = if *is_lit { format!("{other},{said}") } else { format!("{said},{other}") };
        Legend::read(&legend, 2).is_ok().then_some(legend)
    }
}

/// `3x4` or `[3, 4]`.
pub fn sides(text: &str) -> Option<Size> {
    let text = text.trim().trim_matches(['[', ']', '(', ')']);
    let (first, second) = text.split_once(['x', 'X', '×', ','])?;
    let side = |digits: &str| {
        short_number(digits.trim()).filter(|&side| side > 0 && !digits.starts_with('0'))
    };
    Some(Size::Sides(side(first)?, side(second)?))
}

/// The field `goal` for a board, or for words such as `turn all the lights off`.
fn goal(value: &str) -> Option<&str> {
    const NAMES: [(&str, &str); 3] = [
        ("off", "off out dark unlit clear zero zeros false 0"),
        ("on", "on lit true"),
        ("same", "same"),
    ];
    let text = sample(value);
    let words: Vec<&str> = text.split([' ', '_', '-', '.', '!']).collect();
    let is_sentence = words.len() == 1 || text.starts_with(char::is_alphabetic);
    let mut named = NAMES.iter().filter(|(_, names)| words.iter().any(|word| among(names, word)));
    match (named.next(), named.next()) {
        (Some((name, _)), None) if is_sentence => Some(name),
        _ => (text.contains(is_digit) || !text.contains(' ')).then_some(value),
    }
}
