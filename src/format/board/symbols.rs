//! Which state a symbol stands for. Where that is not clear, it asks instead of guessing.

use super::table::TableRow;
use super::too_high;
use crate::format::error::{Error, refuse};
use crate::format::text::{among, counted, is_invisible, joined, natural, quoted};
use crate::puzzles::lights::HOLE;

const LIT: &str = "# * + @ ● • ■ █ ◼ ◾ ▪ ⬤ ◉ ◆ ★ ☀ ✓ ✔ ☑ ✅ 💡 ⭐ 🌟 🔥 🌕 🟨 🟡 🟧 🟠 🟥 🔴 🟩 🟢 🟦 🔵 🟪 🟣 on true t yes y lit light high";
const UNLIT: &str = ". - – — · ○ ◯ ◦ □ ◻ ◽ ▫ ◇ ☆ ☐ ░ ⬛ ⚫ 🌑 off false f no n unlit dark low";
/// These are the opposite of whatever stands beside them.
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

/// The symbols that the user named, for state 0, 1 and so on.
pub struct Legend(Vec<String>);

impl Legend {
    pub fn given(text: &str, states: u8) -> Result<Self, Error> {
        let visible: String =
            text.chars().take(8192).filter(|&symbol| !is_invisible(symbol)).collect();
        let text = visible.trim().to_ascii_lowercase();
        let words: Vec<String> =
            text.split([',', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let symbols =
            if words.len() > 1 { words } else { text.chars().map(String::from).collect() };
        if symbols.len() != usize::from(states) {
            return refuse!(
                "symbols {} names {}, but there are {states} states",
                quoted(&visible),
                counted(symbols.len(), "symbol")
            );
        }
        match (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at])) {
            Some(at) => {
                refuse!("symbols names {} twice (letter case is ignored)", quoted(&symbols[at]))
            }
            None => Ok(Self(symbols)),
        }
    }

    /// Whether text in the plain notation could mean something else now.
    pub fn renames_notation(&self) -> bool {
        self.0.iter().any(|symbol| symbol == "_" || natural(symbol).is_some())
    }
}

pub struct Vocabulary {
    pub states: u8,
    pub legend: Option<Legend>,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Number(u64),
    Hole,
    Lit,
    Unlit,
    Either,
    Unknown,
}

/// A number, perhaps printed as a float or with its type.
pub fn number(symbol: &str) -> Option<u64> {
    let suffixes = ["e+00", "u8", "i8", "u32", "i32", "f32", "f64", ".0f"];
    let bare = suffixes.iter().find_map(|suffix| symbol.strip_suffix(suffix));
    let symbol = bare.unwrap_or(symbol);
    let (whole, fraction) = symbol.split_once(['.', ',']).unwrap_or((symbol, ""));
    natural(whole).filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

fn meaning(symbol: &str) -> Meaning {
    // As code spells them: `Cell::On`, `:on`, `$true`, `np.True_`.
    let bare = symbol.rsplit([':', '.', '$']).next().unwrap_or_default().trim_end_matches('_');
    let symbol = if among("on off true false lit unlit", bare) { bare } else { symbol };
    match number(symbol) {
        Some(number) => Meaning::Number(number),
        None if matches!(symbol, "_" | "null" | "none" | "nil") => Meaning::Hole,
        None if among(LIT, symbol) => Meaning::Lit,
        None if symbol.is_empty() || among(UNLIT, symbol) => Meaning::Unlit,
        None if among(EITHER, symbol) => Meaning::Either,
        None => Meaning::Unknown,
    }
}

fn facing(symbol: &str) -> Option<usize> {
    FACINGS.iter().position(|list| among(list, symbol))
}

impl Vocabulary {
    fn given(&self, symbol: &str) -> Option<u8> {
        self.legend.as_ref()?.0.iter().position(|given| given == symbol).map(|state| state as u8)
    }

    pub fn is_given(&self, symbol: &str) -> bool {
        self.given(symbol).is_some()
    }

    fn is_word(&self, text: &str) -> bool {
        self.is_given(text) || meaning(text) != Meaning::Unknown || facing(text).is_some()
    }

    pub fn is_one_cell(&self, text: &str) -> bool {
        self.is_word(text) && (natural(text).is_none() || self.states > 10)
    }

    /// Whether it is one cell or a run of cells. Letters are a run only if they go together, or
    /// prose would pass for cells.
    pub fn knows(&self, text: &str) -> bool {
        let is_word = text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_cell = |symbol: &str| {
            self.is_given(symbol) || (meaning(symbol) != Meaning::Unknown && !is_word)
        };
        let all_of = |letters: &str| text.chars().all(|letter| letters.contains(letter));
        self.is_word(text)
            || text.split_inclusive(|_| true).all(is_cell)
            || ["xo", "tf", "yn"].into_iter().any(all_of)
            || (self.states == 4 && (all_of("urdl") || all_of("nesw")))
    }

    /// How many cells a word is, if all of them are within the states.
    pub fn cells_in(&self, word: &str) -> usize {
        let fits = |cell: &str| {
            self.is_given(cell) || number(cell).is_none_or(|state| state < self.states.into())
        };
        match word {
            _ if self.is_one_cell(word) => fits(word).into(),
            _ if self.knows(word) && word.split_inclusive(|_| true).all(fits) => {
                word.chars().count()
            }
            _ => 0,
        }
    }

    /// Whether it is best read a character at a time.
    pub fn is_run(&self, text: &str, is_alone: bool) -> bool {
        let is_number = text.starts_with(|symbol: char| symbol.is_ascii_digit());
        text.chars().nth(1).is_some()
            && !self.is_given(text)
            && (is_number || !self.is_word(text))
            && (self.knows(text)
                || text.contains(|symbol: char| !symbol.is_alphabetic())
                || (self.legend.is_none() && is_alone))
    }

    pub fn can_be_unlit(&self, symbol: &str) -> bool {
        symbol == "0"
            || self.is_given(symbol)
            || (!symbol.is_empty()
                && !matches!(symbol, "1" | "x")
                && meaning(symbol) != Meaning::Lit)
    }

    /// The state of each cell. All rows have one length.
    pub fn states_of(&self, table: &[TableRow], notes: &mut Vec<String>) -> Result<Vec<u8>, Error> {
        // Each different symbol with its first place, and each cell as an index into those.
        let (mut found, mut cells) = (Vec::<(&str, usize, usize)>::new(), Vec::new());
        for (row, cells_of_row) in table.iter().enumerate() {
            for (column, &symbol) in cells_of_row.cells.iter().enumerate() {
                let index =
                    found.iter().position(|&(known, ..)| known == symbol).unwrap_or(found.len());
                if index == found.len() {
                    if index > 255 {
                        return refuse!(
                            "the board has more different symbols than there can be states"
                        );
                    }
                    found.push((symbol, row, column));
                }
                cells.push(index as u8);
            }
        }
        let symbols: Vec<&str> = found.iter().map(|&(symbol, ..)| symbol).collect();
        let mut states = Vec::new();
        for &(symbol, row, column) in &found {
            let state = self.state(symbol, &symbols, row + 1, column + 1);
            states.push(state.map_err(|error| error.at(table[row].line, column + 1))?);
        }
        let named = symbols
            .iter()
            .zip(&states)
            .filter(|(symbol, state)| **state != HOLE && number(symbol) != Some((**state).into()));
        let named: Vec<_> =
            named.map(|(symbol, state)| format!("{} as {state}", name(symbol))).collect();
        if !named.is_empty() {
            notes.push(format!("Read {}.", named.join(", ")));
        }
        Ok(cells.into_iter().map(|index| states[usize::from(index)]).collect())
    }

    /// The state of `symbol` on a board that uses `all` these symbols.
    fn state(&self, symbol: &str, all: &[&str], row: usize, column: usize) -> Result<u8, Error> {
        let place = format!("row {row}, column {column}");
        if let Some(legend) = &self.legend {
            return match self.given(symbol) {
                Some(state) => Ok(state),
                None if symbol == "_" => Ok(HOLE),
                None => refuse!(
                    "{place} holds {}, which is not among the symbols {}",
                    name(symbol),
                    quoted(&legend.0.join(" "))
                ),
            };
        }
        let others: Vec<&str> =
            all.iter().copied().filter(|&other| meaning(other) != Meaning::Hole).collect();
        if let Some(eighths) = facing(symbol)
            // A lever that is up may well be on.
            .filter(|_| !(self.states == 2 && among("up down u d", symbol)))
            .filter(|_| others != ["n"] && others.iter().all(|other| facing(other).is_some()))
        {
            let state = match (self.states, eighths) {
                (6, 0 | 1 | 3 | 4 | 5 | 7) => Some((eighths * 6 + 4) / 8),
                (2 | 4 | 8, _) if (eighths * usize::from(self.states)) % 8 == 0 => {
                    Some(eighths * usize::from(self.states) / 8)
                }
                _ => None,
            };
            let advice = "set the states to the number of facings, such as 4";
            return state.map(|state| state as u8).ok_or_else(|| {
                Error::new(format!(
                    "{place} faces {}, which is not one of {} states; {advice}",
                    name(symbol),
                    self.states
                ))
            });
        }
        let is_numeric = others.iter().all(|other| number(other).is_some());
        let is_unlit = |other: &&str| matches!(meaning(other), Meaning::Unlit | Meaning::Number(0));
        let is_lit = |other: &&str| matches!(meaning(other), Meaning::Lit | Meaning::Number(1));
        let (lit, unlit) = (
            others.iter().copied().filter(is_lit).count(),
            others.iter().copied().filter(is_unlit).count(),
        );
        let two_way = self.states == 2 && others.len() <= 2 && lit <= 1 && unlit <= 1;
        // Beside a lone symbol for lit, `_` more likely means unlit than a hole.
        let lone = others.len() == 1 && all.contains(&"_");
        match meaning(symbol) {
            Meaning::Number(state) if state >= self.states.into() => {
                Err(too_high(row, column, symbol, self.states))
            }
            Meaning::Number(state) => Ok(state as u8),
            Meaning::Hole => Ok(HOLE),
            Meaning::Unlit if unlit == 1 => Ok(0),
            Meaning::Unlit if symbol.is_empty() => {
                refuse!("{place} is blank; write 0 for unlit, or _ for a hole")
            }
            Meaning::Lit if two_way && !lone => Ok(1),
            Meaning::Either if two_way && lit == 1 => Ok(0),
            Meaning::Either
                if two_way
                    && unlit == 1
                    && !others.contains(&"0")
                    && !matches!(symbol, "⬜" | "⚪") =>
            {
                Ok(1)
            }
            Meaning::Either if two_way && !lone && others == ["x"] => Ok(1),
            _ if lone && two_way => refuse!(
                "cannot tell whether _ is unlit or a hole; say which with symbols: {} if it is unlit, {} if a hole",
                quoted(&format!("_,{symbol}")),
                quoted(&format!(".,{symbol}"))
            ),
            _ if self.states == 2 && others.len() == 2 && !is_numeric => {
                let (first, second) = (name(others[0]), name(others[1]));
                let listed =
                    if others.iter().all(|other| other.chars().count() == 1) { "" } else { "," };
                let order =
                    |low: &str, high: &str| quoted(&[low, high].join(listed).to_ascii_uppercase());
                refuse!(
                    "cannot tell whether {second} or {first} is lit; say which with symbols, unlit first: {} if {first} is lit, or {}",
                    order(others[1], others[0]),
                    order(others[0], others[1])
                )
            }
            _ => refuse!(
                "{place} holds {}, and it is not clear which of {} states that is among {}; list them from state 0 with symbols",
                name(symbol),
                self.states,
                joined(others.iter().take(6).map(|other| name(other)), " ")
            ),
        }
    }
}

fn name(symbol: &str) -> String {
    match symbol.as_bytes() {
        [] => "a blank".to_owned(),
        [letter @ b'a'..=b'z'] => char::from(letter.to_ascii_uppercase()).into(),
        _ => quoted(symbol),
    }
}
