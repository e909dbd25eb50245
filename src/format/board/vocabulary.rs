//! Which symbols and words can be cells, and what each would mean on its own.

use super::notation::DIGIT_STATES;
use crate::format::error::{Error, refuse};
use crate::format::text::{among, characters, has_several, is_invisible, natural, spelt_words};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

const LIT: &str = "# * + @ ● • ■ █ ◼ ◾ ▪ ⬤ ◉ ◆ ★ ☀ ✓ ✔ ☑ ✅ 💡 ⭐ 🌟 🔥 🌕 🟨 🟡 🟧 🟠 🟥 🔴 🟩 🟢 🟦 🔵 🟪 🟣 on true t yes y lit light high";
const UNLIT: &str = ". - – — · ○ ◯ ◦ □ ◻ ◽ ▫ ◇ ☆ ☐ ░ ⬛ ⚫ 🌑 off false f no n unlit dark low";
const EITHER: &str = "x o × ✗ ✘ ❌ ⭕ ⬜ ⚪";
/// Clockwise from up.
const FACINGS: [&str; 8] = [
    "↑ ⬆ ⇧ ▲ △ 🔼 👆 ^ up u north n",
    "↗ ne",
    "→ ➡ ⇨ ⮕ ▶ ► ▷ 👉 > right r east e",
    "↘ se",
    "↓ ⬇ ⇩ ▼ ▽ 🔽 👇 v down d south s",
    "↙ sw",
    "← ⬅ ⇦ ◀ ◄ ◁ 👈 < left l west w",
    "↖ nw",
];
/// Room for a long word for every state.
const LEGEND_CHARS: usize = 8192;
/// Bytes of a line that show whether it is words or cells.
const SAMPLED_BYTES: usize = 400;
/// No symbol with a meaning of its own is longer.
const SYMBOL_BYTES: usize = 40;

/// What a symbol means, apart from the board that it is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Number(u64),
    Hole,
    Lit,
    Unlit,
    /// The opposite of whatever stands beside it.
    Either,
    Unknown,
}

/// A number, perhaps printed as a float or with its type.
pub fn number(symbol: &str) -> Option<u64> {
    let suffixes = ["e+00", "u8", "i8", "u32", "i32", "f32", "f64", ".0f"];
    let bare = suffixes.iter().find_map(|suffix| symbol.strip_suffix(suffix)).unwrap_or(symbol);
    let (whole, fraction) = bare.split_once(['.', ',']).unwrap_or((bare, ""));
    if fraction.bytes().all(|digit| digit == b'0') { natural(whole) } else { None }
}

/// `0b110` is the run of cells `110`.
pub fn without_binary_prefix(word: &str) -> &str {
    word.strip_prefix("0b").filter(|bits| natural(bits).is_some()).unwrap_or(word)
}

/// Looks a symbol up.
pub fn meaning(symbol: &str) -> Meaning {
    match symbol.as_bytes() {
        [digit @ b'0'..=b'9'] => return Meaning::Number((digit - b'0').into()),
        [b'#'] => return Meaning::Lit,
        [] | [b'.' | b'-'] => return Meaning::Unlit,
        long if long.len() > SYMBOL_BYTES => {
            return natural(symbol).map_or(Meaning::Unknown, Meaning::Number);
        }
        _ => {}
    }
    let symbol = symbol.to_ascii_lowercase();
    // As code spells them: `Cell::On`, `:on`, `$true`, `np.True_`.
    let bare = symbol.rsplit([':', '.', '$']).next().unwrap_or_default().trim_end_matches('_');
    let symbol = if among("on off true false lit unlit", bare) { bare } else { &symbol };
    match number(symbol) {
        Some(number) => Meaning::Number(number),
        None if matches!(symbol, "_" | "null" | "none" | "nil") => Meaning::Hole,
        None if among(LIT, symbol) => Meaning::Lit,
        None if among(UNLIT, symbol) => Meaning::Unlit,
        None if among(EITHER, symbol) => Meaning::Either,
        None => Meaning::Unknown,
    }
}

/// Whether a symbol says yes or no, where it is the only mark in a table. `None` if it is neither.
pub fn is_lit(symbol: &str) -> Option<bool> {
    match meaning(symbol) {
        Meaning::Lit | Meaning::Number(1) => Some(true),
        Meaning::Unlit | Meaning::Number(0) => Some(false),
        _ => symbol.eq_ignore_ascii_case("x").then_some(true),
    }
}

/// Where an arrow points, in eighths of a turn.
pub fn facing(symbol: &str) -> Option<usize> {
    let symbol = symbol.get(..=SYMBOL_BYTES).unwrap_or(symbol).to_ascii_lowercase();
    FACINGS.iter().position(|list| among(list, &symbol))
}

/// The symbols that the person named, for state 0, 1 and so on.
#[derive(Clone)]
pub struct Legend(pub Vec<String>);

impl Legend {
    /// Reads the symbols that a person named, such as `XO` or `red,green,blue`.
    pub fn read(text: &str, states: u8) -> Result<Self, Error> {
        let visible: String =
            text.chars().take(LEGEND_CHARS).filter(|&symbol| !is_invisible(symbol)).collect();
        let text = visible.trim().to_ascii_lowercase();
        let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        let symbols = if words.len() > 1 { words } else { characters(&text).collect() };
        let count = symbols.len();
        if count != usize::from(states) {
            return refuse(BoardFault::SymbolCount {
                symbols: Quote::new(&visible),
                count,
                states,
            });
        }
        if let Some(at) = (1..count).find(|&at| symbols[..at].contains(&symbols[at])) {
            return refuse(BoardFault::SymbolTwice { symbol: Quote::new(symbols[at]) });
        }
        Ok(Self(symbols.into_iter().map(str::to_owned).collect()))
    }

    /// Whether text in the plain notation could mean something else now.
    pub fn renames_notation(&self) -> bool {
        self.0.iter().any(|symbol| symbol == "_" || natural(symbol).is_some())
    }
}

/// What a whole text shows about how its cells are written.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "a text shows each by itself")]
pub struct Style {
    /// Symbols of its own, such as `b` and `w`.
    pub alphabet: Vec<String>,
    /// Whether it has no symbol for unlit, so that a blank cell of a table stands for that.
    pub has_blank_cells: bool,
    /// Whether `---` may be a row.
    pub has_dash_cells: bool,
    /// Whether `1,0;0,0` is two cells.
    pub has_decimal_commas: bool,
    /// Whether numbers that only may be labels are cells, as other boards of the pack show.
    pub has_no_labels: bool,
}

/// What can be a cell on this board. Letter case does not matter.
#[derive(Clone)]
pub struct Vocabulary<'a> {
    pub states: u8,
    pub legend: Option<Legend>,
    pub style: &'a Style,
}

impl<'a> Vocabulary<'a> {
    pub fn new(states: u8, symbols: Option<&str>, style: &'a Style) -> Result<Self, Error> {
        let legend = symbols.map(|symbols| Legend::read(symbols, states)).transpose()?;
        Ok(Self { states, legend, style })
    }

    /// The state that the legend gives a symbol.
    pub fn given(&self, symbol: &str) -> Option<u8> {
        let listed = &self.legend.as_ref()?.0;
        listed.iter().position(|given| given.eq_ignore_ascii_case(symbol)).map(|state| state as u8)
    }

    /// Whether the legend names it, or the text has shown it to be one of its symbols.
    pub fn is_own(&self, symbol: &str) -> bool {
        self.given(symbol).is_some()
            || self.style.alphabet.iter().any(|own| own.eq_ignore_ascii_case(symbol))
    }

    /// Whether a state may have two digits.
    pub fn has_long_numbers(&self) -> bool {
        self.states > DIGIT_STATES
    }

    fn is_listed(&self, text: &str) -> bool {
        meaning(text) != Meaning::Unknown
            || text == "?"
            || self.is_own(text)
            || facing(text).is_some()
    }

    /// Whether it is a single cell, such as `on`. Digits may be a run of cells.
    pub fn is_one_cell(&self, text: &str) -> bool {
        match natural(text) {
            Some(_) => text.len() == 1 || self.has_long_numbers() || self.is_own(text),
            None => !has_several(text) || self.is_listed(text),
        }
    }

    /// Whether it is one cell or a run of cells. Letters are a run only if they go together, or
    /// prose would pass for cells.
    pub fn knows(&self, text: &str) -> bool {
        let text = without_binary_prefix(text);
        let is_letters = text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_cell = |symbol: &str| {
            self.is_own(symbol) || (!is_letters && meaning(symbol) != Meaning::Unknown)
        };
        let alphabets: &[&str] = match self.states {
            4 => &["xo", "tf", "yn", "urdl", "nesw"],
            _ => &["xo", "tf", "yn"],
        };
        let is_spelt_in = |alphabet: &&str| {
            text.chars().all(|letter| alphabet.contains(letter.to_ascii_lowercase()))
        };
        alphabets.iter().any(is_spelt_in) || characters(text).all(is_cell) || self.is_listed(text)
    }

    /// Whether the start of a text has a word that is not made of cells.
    pub fn has_prose(&self, text: &str) -> bool {
        let start = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
        // A word that the sample cuts in two says nothing.
        let start = if start.len() < text.len() {
            start.trim_end_matches(char::is_alphabetic)
        } else {
            start
        };
        let is_gap = |symbol: char| !symbol.is_alphanumeric() && !":._$".contains(symbol);
        start.split("\\n").flat_map(|row| row.split(is_gap)).any(|word| {
            spelt_words(word).any(|letters| !self.knows(letters)) && !self.is_listed(word)
        })
    }
}
