//! Reads a tidy board in one pass. The tolerant reader gets every other board.

use crate::format::board::notation::DIGIT_STATES;
use crate::format::board::vocabulary::Legend;
use crate::puzzles::lights::Board;

/// The character of each state, where each has just one.
pub struct Alphabet(Vec<char>);

/// What stands between the cells of a row.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gap {
    commas: usize,
    spaces: usize,
    tabs: usize,
}

impl Gap {
    /// At either end of a row, a comma or a tab stands for a blank cell. Outside an array, a space
    /// may too.
    fn may_be_at_an_end(self, is_array: bool) -> bool {
        self.commas + self.tabs == 0 && (is_array || self.spaces == 0)
    }
}

impl Alphabet {
    /// Digits, unless there are `symbols`.
    pub fn new(states: u8, symbols: Option<&str>) -> Option<Self> {
        if states > DIGIT_STATES {
            return None;
        }
        let Some(symbols) = symbols else {
            return Some(Self((b'0'..b'0' + states).map(char::from).collect()));
        };
        let Legend(symbols) = Legend::read(symbols, states).ok()?;
        symbols.iter().map(|symbol| symbol.parse().ok()).collect::<Option<_>>().map(Self)
    }

    /// `None` unless all rows have as many cells, and several, with the same gap between each two.
    pub fn read(&self, text: &str) -> Option<Board> {
        let is_array = text.starts_with('[');
        let mut board = Board { rows: 0, columns: 0, cells: Vec::with_capacity(text.len()) };
        let mut usual = None;
        let mut gap = Gap::default();
        let mut in_row = 0;
        for symbol in text.chars().chain(['\n']) {
            if let Some(state) = self.0.iter().position(|&own| own == symbol.to_ascii_lowercase()) {
                let is_tidy = match in_row {
                    0 => gap.may_be_at_an_end(is_array),
                    _ => *usual.get_or_insert(gap) == gap,
                };
                is_tidy.then(|| board.cells.push(state as u8))?;
                in_row += 1;
                gap = Gap::default();
                continue;
            }
            match symbol {
                ',' => gap.commas += 1,
                ' ' => gap.spaces += 1,
                '\t' => gap.tabs += 1,
                '[' if is_array && in_row == 0 => gap = Gap::default(),
                // Among other gaps, a bar is one more.
                '|' if usual != Some(Gap::default()) => return None,
                '\n' | '\r' | '/' | '|' | ']' if !is_array || symbol == ']' || in_row == 0 => {
                    if (in_row > 0 || !is_array) && !gap.may_be_at_an_end(is_array) {
                        return None;
                    }
                    end_row(&mut board, std::mem::take(&mut in_row))?;
                }
                _ => return None,
            }
        }
        let has_single_gaps =
            usual.is_some_and(|gap| gap.commas + gap.tabs <= 1 && gap.spaces <= 1);
        has_single_gaps.then_some(board)
    }
}

/// `None` if a row of so many cells does not fit.
fn end_row(board: &mut Board, cells: usize) -> Option<()> {
    if cells == 0 {
        return Some(());
    }
    if board.rows == 0 {
        board.columns = cells;
    }
    board.rows += 1;
    (cells > 1 && cells == board.columns).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::board::{self, Options, Role};
    use crate::random::Random;

    #[test]
    fn it_never_differs_from_the_tolerant_reader() {
        let mut random = Random(1);
        let mut taken = 0;
        for _ in 0..3000 {
            let symbols = [None, Some(".#"), Some("xo")][random.below(3)];
            let alphabet = Alphabet::new(2, symbols).unwrap();
            let (open, row_end, close) = [
                ("", "\n", ""),
                ("", "\r\n", ""),
                ("", "/", ""),
                ("", "|", ""),
                ("[[", "], [", "]]"),
            ][random.below(5)];
            let gap =
                if open.is_empty() { ["", " ", ",", ", ", "\t"][random.below(5)] } else { ", " };
            let columns = 1 + random.below(4);
            let rows: Vec<String> = (0..=random.below(4))
                .map(|_| {
                    let cells = (0..columns).map(|_| alphabet.0[random.below(2)].to_string());
                    cells.collect::<Vec<_>>().join(gap)
                })
                .collect();
            let mut text = [open, &rows.join(row_end), close].concat();
            if random.below(2) == 0 {
                text.insert(random.below(text.len() + 1), [',', '\t', '1', '_'][random.below(4)]);
            }
            let Some(board) = alphabet.read(&text) else { continue };
            let options = Options {
                states: 2,
                symbols,
                expected: None,
                role: Role::Start(&[]),
                admit: &|_, _| Ok(()),
            };
            assert_eq!(
                board::read(&text, options).map(|reading| reading.board),
                Ok(board),
                "{text:?}"
            );
            taken += 1;
        }
        assert!(taken > 1000);
    }
}
