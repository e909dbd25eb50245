//! Cuts rows into cells, and takes away borders and labels.

use super::layout::Row;
use super::symbols::{Vocabulary, number};
use crate::format::error::{Error, refuse};
use crate::format::text::{grouped, is_quote, natural};

const MAX_CELLS: usize = 2049 * 2049;
const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// A row of cells. A blank cell of a spreadsheet or a table is empty text.
pub struct TableRow<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    /// Whether the first cell is set off from the others in a way that they are not.
    first_apart: bool,
    above_border: bool,
}

pub fn cells<'a>(
    rows: &'a [Row],
    vocabulary: &Vocabulary,
    notes: &mut Vec<String>,
) -> Result<Vec<TableRow<'a>>, Error> {
    let is_border = border_test(rows, vocabulary);
    let (mut table, mut room) = (Vec::<TableRow>::new(), MAX_CELLS);
    for row in rows {
        if !is_border(&row.text) {
            table.push(split(row, &mut room)?);
        } else if let Some(above) = table.last_mut() {
            above.above_border = true;
        }
    }
    let has_labels = strip_labels(&mut table, vocabulary);
    if has_labels {
        notes.push("Skipped the row or column labels.".to_owned());
    }
    room = MAX_CELLS;
    // Looking a word up is slow, and a board has few different ones.
    let mut words: Vec<&str> = Vec::new();
    for row in &mut table {
        let alone = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let mut cells = Vec::new();
        for &piece in &row.cells {
            if !alone && words.contains(&piece) {
                push(&mut cells, piece, &mut room)?;
                continue;
            }
            let is_number = piece.starts_with(|symbol: char| symbol.is_ascii_digit())
                || natural(piece.trim_start_matches('-')).is_some();
            if (is_number && (!alone || vocabulary.states > 10)) || !vocabulary.is_run(piece, alone)
            {
                words.extend((words.len() < 16 && !words.contains(&piece)).then_some(piece));
                push(&mut cells, piece, &mut room)?;
            } else {
                piece
                    .split_inclusive(|_| true)
                    .try_for_each(|symbol| push(&mut cells, symbol, &mut room))?;
            }
        }
        row.cells = cells;
    }
    // Where a symbol already means unlit, blanks around the board are only margins.
    let mut symbols = table.iter().flat_map(|row| row.cells.chunk_by(|left, right| left == right));
    if symbols.any(|run| vocabulary.can_be_unlit(run[0])) {
        table.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        let margin = table
            .iter()
            .map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count())
            .min();
        for row in &mut table {
            row.cells.truncate(
                row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
            );
            row.cells.drain(..margin.unwrap_or(0));
        }
    } else if !rows.iter().any(|row| row.text.contains(is_separator))
        && let Some(pair) = rows.windows(2).find(|pair| {
            pair[0].text.trim_end() != pair[1].text.trim_end() && pair[0].text.contains(' ')
        })
        && !has_labels
        && table.iter().flat_map(|row| &row.cells).all(|cell| *cell == table[0].cells[0])
    {
        let message = format!(
            "line {}: cannot tell whether a space is an unlit cell; write . or 0 for one",
            pair[0].line
        );
        return Err(Error::new(message).at(pair[0].line, 1));
    }
    Ok(table)
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, '\t' | ',' | ';' | '&' | '，' | '、') || BARS.contains(&symbol)
}

fn push<'a>(cells: &mut Vec<&'a str>, cell: &'a str, room: &mut usize) -> Result<(), Error> {
    let Some(left) = room.checked_sub(1) else {
        return refuse!(
            "past the limit of {} cells for a board that is not written as plain rows of digits",
            grouped(2048 * 2048)
        );
    };
    *room = left;
    cells.push(cell);
    Ok(())
}

/// A line of dashes may be a border, or a row of unlit cells. The other rows decide.
fn border_test<'a>(rows: &[Row], vocabulary: &'a Vocabulary) -> impl Fn(&str) -> bool + 'a {
    let is_drawing =
        |symbol: char| ('\u{2500}'..='\u{257f}').contains(&symbol) || "=:".contains(symbol);
    let is_lines = move |text: &str| {
        text.chars().all(|symbol| is_drawing(symbol) || "-_+| ".contains(symbol))
            && text.contains(|symbol| symbol != ' ' && !BARS.contains(&symbol))
    };
    let count =
        |text: &str| text.chars().filter(|&symbol| symbol != ' ' && !is_separator(symbol)).count();
    let others = || rows.iter().map(|row| row.text.as_str()).filter(|text| !is_lines(text));
    let (width, has_zero) =
        (others().next_back().map(count), others().any(|text| text.contains('0')));
    let spaced = others().any(|text| {
        text.trim().trim_matches(BARS).contains(|symbol| symbol == ' ' || is_separator(symbol))
    });
    move |text| {
        let has_stroke = ["--", "__", "-+", "+-"].iter().any(|stroke| text.contains(stroke));
        let is_long =
            width.is_some_and(
                |width| if spaced { count(text) != width } else { count(text) > width + 1 },
            );
        let is_rule = has_zero && text.contains("|-");
        let is_drawn = text.contains(|symbol| {
            is_drawing(symbol)
                && !BARS.contains(&symbol)
                && !vocabulary.is_given(&symbol.to_string())
        });
        is_lines(text) && (is_drawn || is_rule || (has_stroke && is_long))
    }
}

fn split<'a>(row: &'a Row, room: &mut usize) -> Result<TableRow<'a>, Error> {
    let is_padding = |symbol: char| (symbol.is_whitespace() && symbol != '\t') || is_quote(symbol);
    let text = row.text.trim_matches(is_padding).trim_end_matches('/');
    let text = text.strip_prefix(BARS).unwrap_or(text);
    let text = text.strip_suffix(BARS).unwrap_or(text);
    // Between tabs or semicolons, a comma is a decimal point.
    let inner = text.trim_matches(is_separator);
    let has_decimals = inner.contains(['\t', ';']) && inner.contains(",0") && !inner.contains(' ');
    let mut cells = Vec::new();
    for field in text.split(|symbol| is_separator(symbol) && !(has_decimals && symbol == ',')) {
        let before = cells.len();
        field
            .split(is_padding)
            .filter(|word| !word.is_empty())
            .try_for_each(|word| push(&mut cells, word, room))?;
        if cells.len() == before {
            push(&mut cells, "", room)?;
        }
    }
    let one_bar = text.split_once(BARS).is_some_and(|(label, rest)| {
        !rest.contains(BARS) && label.trim() == cells[0] && rest.trim().len() > 1
    });
    let first_apart = one_bar
        || (cells[0].ends_with([':', ')', '.'])
            && cells.get(1).is_some_and(|next| !next.ends_with('.')));
    Ok(TableRow { line: row.line, cells, first_apart, above_border: false })
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Letters,
    Numbers,
}

/// Whether labels count up or down by one, from or to a first value.
fn sequence<'a>(labels: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> Option<Labels> {
    let value = |label: &str| {
        let label = label.trim_end_matches([':', ')', '.']);
        let digits = label.trim_start_matches(char::is_alphabetic);
        match label.as_bytes() {
            _ if vocabulary.is_given(label) && natural(label).is_none() => None,
            [letter @ b'a'..=b'z'] => Some((Labels::Letters, u64::from(letter - b'a'))),
            _ => Some((
                if digits == label { Labels::Numbers } else { Labels::Letters },
                natural(digits)?,
            )),
        }
    };
    let values: Vec<_> = labels.map(value).collect::<Option<_>>()?;
    let counts = |order: &mut dyn Iterator<Item = &(Labels, u64)>, from: u64| {
        order.zip(from..).all(|(&value, at)| value == (values[0].0, at))
    };
    let found = values.len() > 1
        && (0..2)
            .any(|from| counts(&mut values.iter(), from) || counts(&mut values.iter().rev(), from));
    found.then(|| values[0].0)
}

/// Whether words are the labels of columns, apart or in one run.
pub fn is_header<'a>(
    mut words: impl Iterator<Item = &'a str> + Clone,
    vocabulary: &Vocabulary,
) -> bool {
    match words.clone().nth(1) {
        Some(_) => sequence(words, vocabulary),
        None => sequence(words.next().unwrap_or_default().split_inclusive(|_| true), vocabulary),
    }
    .is_some()
}

/// Moves column labels that stand below the board to the top, as on a chessboard.
fn raise_footer(table: &mut Vec<TableRow>, vocabulary: &Vocabulary) {
    let labels = |row: &TableRow| {
        sequence(row.cells.iter().copied().filter(|cell| !cell.is_empty()), vocabulary)
    };
    if let [top, .., above, last] = &table[..]
        && labels(last).is_some_and(|kind| {
            kind == Labels::Letters || last.cells.len() + 1 == above.cells.len()
        })
        && (0..2).any(|from| {
            sequence(table[from..table.len() - 1].iter().map(|row| row.cells[0]), vocabulary)
                .is_some()
        })
    {
        if top.cells == last.cells {
            table.pop();
        } else {
            table.rotate_right(1);
        }
    }
}

/// Numbers that count up might be cells, so they are labels only if something else says so too.
fn strip_labels(table: &mut Vec<TableRow>, vocabulary: &Vocabulary) -> bool {
    raise_footer(table, vocabulary);
    let Some((top, body)) = table.split_first().filter(|(_, body)| !body.is_empty()) else {
        return false;
    };
    let firsts = |rows: &[TableRow]| sequence(rows.iter().map(|row| row.cells[0]), vocabulary);
    let symbolic = |rows: &[TableRow]| {
        rows.iter().flat_map(|row| &row.cells[1..]).all(|cell| number(cell).is_none())
    };
    // The corner may say what the labels are, as in `row` or `(index)`.
    let corner = top.cells[0];
    let is_named = top.cells.len() > 2
        && !vocabulary.knows(corner)
        && corner.len() > 2
        && !corner.contains(char::is_numeric);
    let heads = top.cells[is_named.into()..].iter().copied().filter(|head| !head.is_empty());
    let header = match top.cells[..] {
        [run] => sequence(run.split_inclusive(|_| true), vocabulary),
        _ => sequence(heads.clone(), vocabulary),
    };
    let has_corner = firsts(body).is_some()
        && (heads.clone().count() < body[0].cells.len() || top.cells.len() == 1);
    let only_rule = top.above_border
        && ((!body[0].above_border && heads.clone().count() > 2)
            || heads.filter_map(natural).any(|head| head >= vocabulary.states.into()));
    let has_header = header.is_some_and(|kind| {
        kind == Labels::Letters
            || has_corner
            || only_rule
            || (body[0].cells.len() > 1 && symbolic(body))
    });
    let rows = &table[usize::from(has_header)..];
    let has_firsts = rows.iter().all(|row| row.cells.len() > 1)
        && firsts(rows).is_some_and(|kind| {
            kind == Labels::Letters
                || (has_header && has_corner)
                || rows.iter().all(|row| row.first_apart)
                || symbolic(rows)
        });
    if has_header {
        table.remove(0);
    }
    if has_firsts {
        for row in &mut *table {
            row.cells.remove(0);
        }
    }
    has_header || has_firsts
}
