//! The rules of a lights puzzle as text: size, pattern, wrap, wiring and rule.

use super::error::{Error, refuse};
use super::text::{Cursor, counted, grouped, is_space, joined, natural, quoted};
use crate::puzzles::lights::{Board, HOLE, Offset, Rule, Wiring, Wrap};

/// Cells, and switches, of a board that needs dense elimination.
pub const MAX_DENSE: usize = 4096;
const MAX_STENCIL_SIDE: usize = 31;
const MAX_AMOUNT: u64 = 255;

pub const PATTERNS: [(&str, &str); 5] = [
    ("plus", "010/111/010"),
    ("cross", "101/010/101"),
    ("king", "111/111/111"),
    ("knight", "01010/10001/00100/10001/01010"),
    ("hex", "110/111/011"),
];
pub const WRAPS: [(&str, Wrap); 4] = [
    ("none", Wrap { x: false, y: false }),
    ("x", Wrap { x: true, y: false }),
    ("y", Wrap { x: false, y: true }),
    ("both", Wrap { x: true, y: true }),
];
pub const RULES: [(&str, Rule); 5] = [
    ("free", Rule::Free),
    ("lit-only", Rule::LitOnly),
    ("alternate", Rule::Alternate { lit_first: true }),
    ("alternate-unlit", Rule::Alternate { lit_first: false }),
    ("bounded", Rule::Bounded),
];

pub fn read_choice<T: Copy>(field: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
        Some(&(_, choice)) => Ok(choice),
        None => refuse!(
            "{field} {} is not one of {}",
            quoted(text),
            joined(choices.iter().map(|(name, _)| name), ", ")
        ),
    }
}

pub fn name_of<T: PartialEq>(choice: &T, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|(_, listed)| listed == choice).map_or("", |(name, _)| name)
}

pub fn read_size(text: &str) -> Result<(usize, usize), Error> {
    let side = |digits: &str| {
        natural(digits.trim())
            .filter(|&side| side > 0)
            .map(|side| usize::try_from(side).unwrap_or(usize::MAX))
    };
    match text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns)))
    {
        Some(size) => Ok(size),
        None => {
            refuse!("size {} is not ROWSxCOLUMNS with both at least 1, such as 5x5", quoted(text))
        }
    }
}

pub fn read_pattern(text: &str) -> Result<Wiring, Error> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("row-column") {
        return Ok(Wiring::RowColumn);
    }
    let stencil = read_choice("", text, &PATTERNS).unwrap_or(text);
    if !stencil
        .chars()
        .all(|symbol| symbol.is_ascii_digit() || symbol == '/' || symbol.is_whitespace())
    {
        let names = joined(PATTERNS.map(|(name, _)| name), ", ");
        return refuse!(
            "pattern {} is not {names}, row-column, or a stencil such as 010/101/010",
            quoted(text)
        );
    }
    let rows = stencil.split(|symbol: char| !symbol.is_ascii_digit()).filter(|row| !row.is_empty());
    let (height, width) = (rows.clone().count(), rows.clone().next().map_or(0, str::len));
    if height.max(width) > MAX_STENCIL_SIDE {
        return refuse!(
            "the pattern is past the limit of {MAX_STENCIL_SIDE}x{MAX_STENCIL_SIDE} for a stencil"
        );
    }
    if let Some((at, row)) = rows.clone().enumerate().find(|(_, row)| row.len() != width) {
        return refuse!(
            "pattern: row {} has {}, but row 1 has {width}",
            at + 1,
            counted(row.len(), "cell")
        );
    }
    if height % 2 == 0 || width % 2 == 0 {
        return refuse!(
            "the pattern is {height}x{width}, but a stencil needs odd sides, to have the pressed cell at its centre"
        );
    }
    let offset = |(at, digit): (usize, u8)| Offset {
        down: (at / width) as isize - (height / 2) as isize,
        right: (at % width) as isize - (width / 2) as isize,
        amount: digit - b'0',
    };
    Ok(Wiring::Stencil(
        rows.flat_map(str::bytes)
            .enumerate()
            .map(offset)
            .filter(|offset| offset.amount > 0)
            .collect(),
    ))
}

/// A stencil's name if it has one, or else its digits.
pub fn write_pattern(stencil: &[Offset]) -> String {
    let radius =
        stencil.iter().map(|offset| offset.down.abs().max(offset.right.abs())).max().unwrap_or(0);
    let amount = |down, right| {
        stencil
            .iter()
            .find(|offset| (offset.down, offset.right) == (down, right))
            .map_or(0, |offset| offset.amount)
    };
    let digits = joined(
        (-radius..=radius)
            .map(|down| joined((-radius..=radius).map(|right| amount(down, right)), "")),
        "/",
    );
    PATTERNS
        .iter()
        .find(|(_, known)| *known == digits)
        .map_or(digits, |(name, _)| (*name).to_owned())
}

/// Groups such as `(0,2) (1,2:-1)`, checked against the board.
pub fn read_wiring(text: &str, board: &Board) -> Result<Wiring, Error> {
    let (mut cursor, mut switches) = (Cursor::new(text), Vec::new());
    // The last switch, counted from 1, that named each cell.
    let mut named = vec![0; board.cells.len()];
    loop {
        cursor.take_while(|symbol| is_space(symbol) || ",;".contains(symbol));
        if cursor.rest.is_empty() {
            break;
        }
        if switches.len() == MAX_DENSE {
            return cursor.refuse(format!(
                "the wiring is past the limit of {} switches",
                grouped(MAX_DENSE)
            ));
        }
        if !cursor.eat('(') {
            return cursor.refuse(format!(
                "wiring: expected a group of cells such as (0,2), but found {}",
                quoted(cursor.rest)
            ));
        }
        switches.push(read_group(&mut cursor, switches.len() + 1, board, &mut named)?);
    }
    if switches.is_empty() {
        return refuse!(
            "the wiring has no switches; give each a group of cells, such as (0,2) (0,1,2)"
        );
    }
    Ok(Wiring::Listed(switches))
}

fn read_group(
    cursor: &mut Cursor,
    switch: usize,
    board: &Board,
    named: &mut [usize],
) -> Result<Vec<(u32, i32)>, Error> {
    let mut reach = Vec::new();
    while !cursor.eat(')') {
        let start = cursor.clone();
        let refuse = |fault: String| start.refuse(format!("wiring: switch {switch} {fault}"));
        let Some(cell) = cursor.natural() else {
            return match cursor.peek() {
                None | Some('(') => refuse("is not closed".to_owned()),
                Some(_) => {
                    refuse(format!("has {} where a cell number belongs", quoted(cursor.rest)))
                }
            };
        };
        let mut amount = 1;
        if cursor.eat(':') {
            let sign = if cursor.eat('-') || cursor.eat('−') { -1 } else { 1 };
            cursor.eat('+');
            match cursor.natural().filter(|&size| size <= MAX_AMOUNT) {
                Some(size) => amount = sign * size as i32,
                None => {
                    return refuse(format!(
                        "needs an amount from -{MAX_AMOUNT} to {MAX_AMOUNT} after the colon"
                    ));
                }
            }
        }
        match usize::try_from(cell).ok().and_then(|cell| board.cells.get(cell)) {
            None => {
                return refuse(format!(
                    "names cell {cell}, but cells are numbered 0 to {}",
                    board.cells.len() - 1
                ));
            }
            Some(&HOLE) => return refuse(format!("names cell {cell}, which is a hole")),
            Some(_) if named[cell as usize] == switch => {
                return refuse(format!("names cell {cell} twice"));
            }
            Some(_) => named[cell as usize] = switch,
        }
        reach.push((cell as u32, amount));
        cursor.eat(',');
    }
    Ok(reach)
}

pub fn write_wiring(switches: &[Vec<(u32, i32)>]) -> String {
    let entry = |&(cell, amount): &(u32, i32)| {
        if amount == 1 { cell.to_string() } else { format!("{cell}:{amount}") }
    };
    joined(switches.iter().map(|reach| format!("({})", joined(reach.iter().map(entry), ","))), " ")
}
