//! The shape that code gives a flat list: `.reshape(2, 3)`, R's `matrix(c(...), nrow = 2)`, or a
//! declaration such as `int b[2][3]`.

use crate::format::board::tree::{Node, Value};
use crate::format::text::{is_space, joined, natural};

pub const RESHAPE: &str = ".reshape";

/// A side that is `None` follows from the other.
type Sides = [Option<u64>; 2];

fn words(list: &str) -> Vec<&str> {
    list.split(|symbol| is_space(symbol) || symbol == ',').filter(|word| !word.is_empty()).collect()
}

/// Makes rows of a flat list. Returns whether it has the cells for that.
fn fill(list: &mut Node, [rows, columns]: Sides, is_by_row: bool) -> bool {
    let Value::Row(text) = &list.value else { return false };
    let cells = words(text);
    let count = cells.len() as u64;
    let rows = rows.or_else(|| count.checked_div(columns?)).unwrap_or(0);
    let columns = columns.or_else(|| count.checked_div(rows)).unwrap_or(0);
    if rows.checked_mul(columns) != Some(count) || count == 0 {
        return false;
    }
    let row = |row: u64| {
        let index = |column| if is_by_row { row * columns + column } else { column * rows + row };
        let text = joined((0..columns).map(|column| cells[index(column) as usize]), ",");
        Node::new(list.line, Value::Row(text.into()))
    };
    list.value = Value::List((0..rows).map(row).collect());
    true
}

/// All the words among some arguments, with their keys.
fn arguments<'v>(value: &'v Value, key: &'v str, found: &mut Vec<(&'v str, &'v str)>) {
    match value {
        Value::Word(text) | Value::Text(text) | Value::Row(text) => {
            found.extend(words(text).into_iter().map(|word| (key, word)));
        }
        Value::List(items) => items.iter().for_each(|item| arguments(&item.value, key, found)),
        Value::Map(entries) => {
            for (key, node) in entries {
                arguments(&node.value, key, found);
            }
        }
    }
}

/// Applies `NumPy`'s `reshape`. Returns whether that fits the list.
pub fn reshape(list: &mut Node, call: &Value) -> bool {
    let mut found = Vec::new();
    arguments(call, "", &mut found);
    let is_by_row = !found.contains(&("order", "F"));
    found.retain(|(key, _)| *key != "order");
    let [(_, rows), (_, columns)] = found[..] else { return false };
    let list = match &mut list.value {
        Value::Map(entries) if entries.last().is_some_and(|(key, _)| key.is_empty()) => {
            &mut entries.last_mut().expect("it has a last entry").1
        }
        _ => list,
    };
    fill(list, [natural(rows), natural(columns)], is_by_row)
}

/// Applies the arguments of R's `matrix` to its list, which it fills by columns unless it is told
/// otherwise. `None` if they do not fit.
pub fn as_in_r(entries: &mut Vec<(Option<&str>, Node)>) -> Option<()> {
    if entries.len() < 2 || !matches!(entries[0].1.value, Value::Row(_)) {
        return Some(());
    }
    let rest = entries.split_off(1);
    let mut found = Vec::new();
    for ((key, node), place) in rest.iter().zip(["nrow", "ncol", "byrow"]) {
        arguments(&node.value, key.unwrap_or(place), &mut found);
    }
    let named = |name| found.iter().find(|(key, _)| *key == name).map(|&(_, word)| word);
    let sides = ["nrow", "ncol"].map(|name| named(name).and_then(natural));
    entries[0].0 = None;
    fill(&mut entries[0].1, sides, matches!(named("byrow"), Some("T" | "TRUE"))).then_some(())
}

/// Gives a flat list the two sides in the `declaration` of its name, if it has the cells for those.
pub fn as_declared<'a>(mut list: Node<'a>, declaration: &str) -> Node<'a> {
    let sides = declaration.split('[').skip(1).map(|side| natural(side.split(']').next()?));
    if let [rows, columns] = sides.collect::<Vec<_>>()[..] {
        fill(&mut list, [rows, columns], true);
    }
    list
}
