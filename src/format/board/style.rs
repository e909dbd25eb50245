//! Learns from the start of a text how its cells are written.

use super::line::{Line, is_a_stage};
use super::row::{self, is_separator};
use super::vocabulary::{Style, Vocabulary, is_lit, number};
use crate::format::text::{characters, is_digit, lines};

const SAMPLED_BYTES: usize = 1 << 16;
/// An alphabet may have so many symbols, even where there are fewer states.
const LEAST_ALPHABET: usize = 3;

/// `plain` is a vocabulary that has learnt nothing.
pub fn learn(text: &str, plain: &Vocabulary) -> Style {
    let sample: Vec<&str> = lines(&text[..text.floor_char_boundary(SAMPLED_BYTES)]).collect();
    let alphabet = if plain.legend.is_none() { alphabet(&sample, plain) } else { Vec::new() };
    let style =
        Style { alphabet, has_decimal_commas: has_decimal_commas(&sample), ..Style::default() };
    let vocabulary = Vocabulary { style: &style, ..plain.clone() };
    let row = |line: &&'_ str| match Line::new(line, &vocabulary) {
        Line::Cells(cells) if !is_a_stage(cells.text) => Some(cells.text.to_owned()),
        _ => None,
    };
    let rows: Vec<String> = sample.iter().filter_map(row).collect();
    let cells =
        || rows.iter().flat_map(|row| row::cells(&row::words(row, &vocabulary), &vocabulary));
    // The labels of a table are numbers and letters of any sort, so only an unlit cell counts.
    let has_unlit = cells().any(|cell| !cell.is_empty() && is_lit(cell) == Some(false));
    let has_lit = cells().any(|cell| is_lit(cell) == Some(true));
    let has_others = plain.states > 2 || plain.legend.is_some() || !style.alphabet.is_empty();
    let has_dashes = plain.given("-").is_some() || cells().any(|cell| cell == "-");
    Style {
        has_blank_cells: has_lit && !has_unlit && !has_others,
        has_dash_cells: has_dashes || !(has_unlit || has_others),
        ..style.clone()
    }
}

/// Whether several lines are all like `1,0;0,0`, and none is a board with semicolons between rows.
fn has_decimal_commas(sample: &[&str]) -> bool {
    let rows: Vec<&str> = sample
        .iter()
        .copied()
        .filter(|line| {
            line.contains([';', '\t']) && line.contains(',') && line.starts_with(is_digit)
        })
        .collect();
    let is_decimal =
        |field: &str| field.is_empty() || (field.contains(',') && number(field).is_some());
    rows.len() > 1 && rows.iter().all(|row| row.split([';', '\t']).all(is_decimal))
}

/// The few unknown letters or words that rows of one length are written in, as in `bwb` and `www`.
fn alphabet(sample: &[&str], plain: &Vocabulary) -> Vec<String> {
    let symbols = |row: &str| -> Vec<String> {
        let words = row::words(row, plain);
        let symbols = if let [run] = words[..] { characters(run).collect() } else { words };
        symbols.iter().map(|symbol| symbol.to_ascii_lowercase()).collect()
    };
    // Strings in a list and rows that are strung together count as lines.
    let is_between = |symbol| "/\"[]".contains(symbol);
    let rows = sample
        .iter()
        .flat_map(|line| line.rsplit([':', '>']).next().unwrap_or(line).split(is_between));
    let rows = rows.filter(|row| {
        row.is_empty() || row.contains(|symbol| !is_separator(symbol) && symbol != ' ')
    });
    let rows: Vec<Vec<String>> = rows
        .map(|row| if row.contains(is_digit) { Vec::new() } else { symbols(row) })
        .filter(|row| row != &[""])
        .collect();
    let most = usize::from(plain.states).max(LEAST_ALPHABET);
    let is_alone = rows.iter().filter(|row| !row.is_empty()).count() == 1
        && sample.iter().all(|line| !line.contains(is_digit));
    let is_known = |row: &Vec<String>| {
        row.iter().all(|symbol| {
            plain.knows(symbol) && symbol.len() > 1 || !symbol.contains(char::is_alphabetic)
        })
    };
    let mut alphabet: Vec<String> = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let is_alike = |other: &Vec<String>| {
            other.len() == row.len()
                && (!is_known(other) || other.iter().any(|symbol| row.contains(symbol)))
        };
        let beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| rows.get(other));
        let mut own = row.clone();
        own.sort_unstable();
        own.dedup();
        own.retain(|symbol| symbol.contains(char::is_alphabetic));
        if row.len() > 1 && own.len() <= most && (is_alone || beside.into_iter().any(is_alike)) {
            own.retain(|symbol| !alphabet.contains(symbol));
            alphabet.extend(own);
        }
        if alphabet.len() > most {
            return Vec::new();
        }
    }
    if alphabet.iter().all(|symbol| plain.knows(symbol)) { Vec::new() } else { alphabet }
}
