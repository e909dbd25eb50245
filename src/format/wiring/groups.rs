//! The plain notation of a wiring: a group of cells for each switch, as in `(0,2) (1,2:-1)`.
//! The same in JSON is `[[0,2],[1,[2,-1]]]`.

use serde::{Serialize, Serializer};

use crate::format::cursor::Cursor;
use crate::format::error::{Error, refuse};
use crate::format::text::{is_space, joined};
use crate::limits::{MAX_AMOUNT, MAX_DENSE};
use crate::puzzles::lights::{Board, HOLE, Reach, Wiring};
use crate::words::faults::WiringFault;
use crate::words::phrase::Quote;

/// A wiring that a program gave as an array: for each switch, the cells that it moves.
pub type WiringArray = Vec<Vec<Moved>>;

/// A cell of such an array, not checked yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub cell: i64,
    pub amount: i32,
}

impl Serialize for Moved {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.amount == 1 {
            self.cell.serialize(to)
        } else {
            (self.cell, self.amount).serialize(to)
        }
    }
}

/// The wiring of an array, checked against the board.
pub fn from_array(array: &WiringArray, board: &Board) -> Result<Wiring, Error> {
    match array.len() {
        0 => return refuse(WiringFault::Empty),
        1..=MAX_DENSE => {}
        _ => return refuse(WiringFault::TooManySwitches { most: MAX_DENSE }),
    }
    let mut named_by = vec![0; board.cells.len()];
    let mut switches = Vec::new();
    for (switch, group) in (1..).zip(array) {
        let checked = |&Moved { cell, amount }: &Moved| match cell.try_into() {
            Err(_) => Err(WiringFault::NoCell { switch, found: Quote::new(&cell.to_string()) }),
            Ok(_) if u64::from(amount.unsigned_abs()) > MAX_AMOUNT => {
                Err(WiringFault::Amount { switch, most: MAX_AMOUNT })
            }
            Ok(cell) => Ok((check_cell(cell, switch, board, &mut named_by)?, amount)),
        };
        switches.push(group.iter().map(checked).collect::<Result<_, _>>().map_err(Error::new)?);
    }
    Ok(Wiring::Listed(switches))
}

/// Refuses a cell that the board lacks, or that this switch has named before.
fn check_cell(
    cell: u64,
    switch: usize,
    board: &Board,
    named_by: &mut [usize],
) -> Result<u32, WiringFault> {
    let last = board.cells.len() - 1;
    if cell > last as u64 {
        return Err(WiringFault::NoSuchCell { switch, cell, last });
    }
    if board.cells[cell as usize] == HOLE {
        return Err(WiringFault::Hole { switch, cell });
    }
    if std::mem::replace(&mut named_by[cell as usize], switch) == switch {
        return Err(WiringFault::Twice { switch, cell });
    }
    Ok(cell as u32)
}

/// The wiring of a text, checked against the board.
pub fn read(text: &str, board: &Board) -> Result<Wiring, Error> {
    let mut cursor = Cursor::new(text);
    let mut outer = cursor.clone();
    let is_nested = outer.eat('[') && matches!(outer.peek(), Some('[' | '('));
    if is_nested {
        cursor = outer;
    }
    let mut switches = Vec::new();
    // The last switch, counted from 1, that named each cell.
    let mut named_by = vec![0; board.cells.len()];
    loop {
        cursor.skip(|symbol| is_space(symbol) || ",;".contains(symbol));
        let mut rest = cursor.clone();
        if rest.eat(']') == is_nested && rest.peek().is_none() {
            break;
        }
        if switches.len() == MAX_DENSE {
            return cursor.refuse(WiringFault::TooManySwitches { most: MAX_DENSE });
        }
        if !cursor.eat('(') && !cursor.eat('[') {
            return cursor.refuse(WiringFault::NoGroup { found: cursor.found() });
        }
        switches.push(read_group(&mut cursor, switches.len() + 1, board, &mut named_by)?);
    }
    if switches.is_empty() {
        return refuse(WiringFault::Empty);
    }
    Ok(Wiring::Listed(switches))
}

fn read_group(
    cursor: &mut Cursor,
    switch: usize,
    board: &Board,
    named_by: &mut [usize],
) -> Result<Reach, Error> {
    let mut reach = Vec::new();
    while !cursor.eat(')') && !cursor.eat(']') {
        let start = cursor.clone();
        let is_pair = cursor.eat('[');
        let Some(cell) = cursor.natural() else {
            return start.refuse(match cursor.peek() {
                None | Some('(') => WiringFault::NotClosed { switch },
                Some(_) => WiringFault::NoCell { switch, found: cursor.found() },
            });
        };
        let amount = read_amount(cursor, if is_pair { ',' } else { ':' });
        let Some(amount) = amount.filter(|_| !is_pair || cursor.eat(']')) else {
            return start.refuse(WiringFault::Amount { switch, most: MAX_AMOUNT });
        };
        let cell =
            check_cell(cell, switch, board, named_by).or_else(|fault| start.refuse(fault))?;
        reach.push((cell, amount));
        cursor.eat(',');
    }
    Ok(reach)
}

/// What follows the `mark`, or 1 if there is none.
#[inline]
fn read_amount(cursor: &mut Cursor, mark: char) -> Option<i32> {
    if !cursor.eat(mark) {
        return Some(1);
    }
    let sign = if cursor.eat('-') || cursor.eat('−') { -1 } else { 1 };
    cursor.eat('+');
    let size = cursor.natural().filter(|&size| size <= MAX_AMOUNT)?;
    Some(sign * size as i32)
}

/// The reverse of `read`.
pub fn write(switches: &[Reach]) -> String {
    let moved = |&(cell, amount): &(u32, i32)| Moved { cell: cell.into(), amount };
    joined(switches.iter().map(|reach| write_group(reach.iter().map(moved))), " ")
}

/// The cells of one switch, as in `(1,2:-1)`.
pub fn write_group(cells: impl Iterator<Item = Moved>) -> String {
    let entry = |Moved { cell, amount }| {
        if amount == 1 { cell.to_string() } else { format!("{cell}:{amount}") }
    };
    format!("({})", joined(cells.map(entry), ","))
}
