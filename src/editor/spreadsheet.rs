//! CSV in which a person's text stays text.

use csv::{Terminator, WriterBuilder};

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Each row has a cell for each of the `columns`.
pub fn csv(columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::new();
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(&mut bytes);
    let header = columns.iter().map(|&name| name.to_owned()).collect();
    for row in std::iter::once(header).chain(rows) {
        let written = writer.write_record(row.iter().map(|cell| as_text(cell)));
        debug_assert!(written.is_ok(), "every row has all the columns");
    }
    drop(writer);
    String::from_utf8(bytes).expect("it was written from text")
}

/// A spreadsheet runs a cell that starts like a formula, even a quoted one, so that gets a `'`.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.trim_start().starts_with(FORMULA_STARTS) || cell.starts_with(['\t', '\r']);
    let guard = if is_formula { "'" } else { "" };
    // Where `;` or a tab is the separator, a formula could start in the middle of the cell.
    guard.to_owned() + &cell.replace([';', '\t'], " ")
}
