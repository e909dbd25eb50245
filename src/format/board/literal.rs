//! Array literals. The rows are the innermost brackets, and the code around them must be of a kind
//! that cannot change what they mean.

use super::layout::{Row, push};
use super::symbols::Vocabulary;
use crate::format::error::Error;
use crate::format::text::{self, among, is_quote, joined, natural, quoted};

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
/// Code after which the brackets are not the rows, in order.
const REARRANGING: &str =
    "t transpose cbind hcat column_stack zip reshape reverse reversed rev flip fliplr flipud rot90";
const MAX_BRACKETS: usize = 1 << 20;

pub fn ends_one(line: &str) -> bool {
    let line = line.trim_end_matches([';', ',', ' ', '`', '\'']);
    line.strip_suffix(".t").unwrap_or(line).ends_with(CLOSERS)
}

/// How many more brackets the text opens than it closes.
pub fn opened(text: &str) -> isize {
    text.matches(OPENERS).count() as isize - text.matches(CLOSERS).count() as isize
}

/// Brackets with none inside.
struct Leaf<'a> {
    line: usize,
    opener: u8,
    /// Where the opener is, and where the closer is.
    start: usize,
    end: usize,
    inside: &'a str,
}

fn refusal<T>(line: usize, fault: &str) -> Result<T, Error> {
    Err(Error::new(format!("line {line}: {fault}")).at(line, 1))
}

pub fn rows(lines: &[Row], vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let code = unwrapped(&values(lines)?);
    let (leaves, bare) = leaves(&code, lines)?;
    let (Some(first), Some(last)) = (leaves.first(), leaves.last()) else { return Ok(Vec::new()) };
    if let [leaf] = &leaves[..]
        && let Some(rows) = shaped(&code[..=leaf.start], leaf, &code[leaf.end..])
    {
        return rows;
    }
    let (head, tail) = (&bare[..=first.start], &bare[last.end..]);
    for (line, text) in [(first.line, head), (last.line, tail)] {
        check_outside(text, line, vocabulary)?;
    }
    let mut nesting = None;
    for pair in leaves.windows(2) {
        let (between, line) = (&bare[pair[0].end..=pair[1].start], pair[1].line);
        check_outside(between, line, vocabulary)?;
        let closed = between.matches(CLOSERS).count();
        if opened(between) != 0 || closed != *nesting.get_or_insert(closed) {
            return refusal(line, "a second array follows the board");
        }
        if between.replace("::", "").contains([':', '=']) {
            return refusal(line, "lists with names may be rows or columns; paste the rows alone");
        }
    }
    cut(&leaves, opened(head) > 1, vocabulary)
}

/// The code, without the names and types before its assignments.
fn values(lines: &[Row]) -> Result<String, Error> {
    let (mut code, mut depth, mut first_name) = (String::new(), 0, None);
    for Row { line, text } in lines {
        let assigned = text.split_once('=').filter(|(name, _)| depth == 0 && opened(name) == 0);
        if let Some((name, _)) = assigned {
            // Only numbered names, as in `row1 =` and `row2 =`, are of one board.
            let name = name.replace(char::is_numeric, "");
            if name != *first_name.get_or_insert_with(|| name.clone()) {
                return refusal(*line, "a second array follows the board");
            }
        }
        code.extend([assigned.map_or(&**text, |(_, value)| value), "\n"]);
        depth += opened(text);
    }
    Ok(code)
}

/// `np.int64(1)` and `Some(1)` as `1`.
fn unwrapped(code: &str) -> String {
    let is_name = |symbol: char| symbol.is_ascii_alphanumeric() || "._".contains(symbol);
    let unwrap = |piece: &str| {
        let (call, inside) = piece.strip_suffix(')')?.rsplit_once('(')?;
        let before = call.trim_end_matches(is_name);
        let is_scalar = before.len() < call.len() && inside.chars().all(is_name);
        // Sage's `GF(2)` is a type.
        let value = if call.ends_with("gf") { "" } else { inside };
        (is_scalar && !inside.is_empty()).then(|| [before, value].concat())
    };
    code.split_inclusive(')').map(|piece| unwrap(piece).unwrap_or_else(|| piece.into())).collect()
}

/// The innermost brackets of the kind that holds the most. The others are types, sizes or
/// arguments, and are blank in the copy of the code that comes second.
fn leaves<'a>(code: &'a str, lines: &[Row]) -> Result<(Vec<Leaf<'a>>, String), Error> {
    let (mut leaves, mut open, mut row, mut held) = (Vec::new(), None, 0, [0; 128]);
    for (at, byte) in code.bytes().enumerate() {
        match (byte, open) {
            (b'\n', _) => row += 1,
            (b'[' | b'{' | b'(', _) => open = Some((lines[row].line, byte, at)),
            (b']' | b'}' | b')', Some((line, opener, start))) => {
                let inside = &code[start + 1..at];
                if leaves.len() == MAX_BRACKETS {
                    return refusal(line, "past the limit of a million brackets");
                }
                held[usize::from(opener)] += inside.trim().len();
                leaves.push(Leaf { line, opener, start, end: at, inside });
                open = None;
            }
            _ => {}
        }
    }
    let main = b"([{".iter().copied().max_by_key(|&opener| held[usize::from(opener)]);
    let is_named = |leaf: &Leaf| {
        let before = code[..leaf.start].trim_end_matches([' ', '(']);
        before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '=')
    };
    let is_row =
        |leaf: &Leaf| leaf.inside.trim_matches(',').contains([' ', ',']) && !is_named(leaf);
    if let Some(odd) = leaves.iter().find(|leaf| Some(leaf.opener) != main && is_row(leaf)) {
        return refusal(odd.line, "a row is in another kind of brackets than the rest");
    }
    let (mut bare, mut kept) = (String::new(), Vec::new());
    for leaf in leaves {
        if Some(leaf.opener) == main && leaf.inside.contains(|symbol| !" ,\n".contains(symbol)) {
            kept.push(leaf);
        } else {
            bare.extend([&code[bare.len()..leaf.start], &" ".repeat(leaf.inside.len() + 2)]);
        }
    }
    bare += &code[bare.len()..];
    Ok((kept, bare))
}

fn check_outside(text: &str, line: usize, vocabulary: &Vocabulary) -> Result<(), Error> {
    let mut names = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let rearranging = names.find(|name| among(REARRANGING, name));
    if let Some(name) = rearranging.or(text.starts_with("]'").then_some("'")) {
        return refusal(
            line,
            &format!("{} rearranges the array; paste it as printed", quoted(name)),
        );
    }
    // A number after a name is a setting, as in `"level": 3`.
    let fields = text.split([',', ';', '\n']).filter(|field| !field.contains([':', '=']));
    let is_gap = |symbol: char| symbol.is_whitespace() || "[]{}()".contains(symbol);
    let is_cell = |word: &&str| word.contains(char::is_numeric) && vocabulary.knows(word);
    match fields.flat_map(|field| field.split(is_gap)).find(is_cell) {
        Some(stray) => {
            refusal(line, &format!("{} is outside the brackets of any row", quoted(stray)))
        }
        None => Ok(()),
    }
}

/// A flat list with its shape after it: R's `matrix`, which fills columns first, or `reshape`.
fn shaped(head: &str, leaf: &Leaf, tail: &str) -> Option<Result<Vec<Row>, Error>> {
    let (is_r, tail) = (head.ends_with("matrix(c("), tail.replace(' ', ""));
    let arguments = if is_r { &tail } else { tail.split_once(").reshape(")?.1 };
    let (name, digits) =
        arguments.split_at(arguments.find(|symbol: char| symbol.is_ascii_digit())?);
    let side = natural(digits.split(|symbol: char| !symbol.is_ascii_digit()).next()?)?;
    if arguments.contains(['-', '.', '\'', '"']) {
        return None;
    }
    let cells: Vec<&str> = leaf
        .inside
        .split([',', ' ', '\n'])
        .filter(|cell| !cell.is_empty())
        .take(MAX_BRACKETS)
        .collect();
    if cells.len() == MAX_BRACKETS {
        return Some(refusal(
            leaf.line,
            "past the limit of a million cells for a list with a shape",
        ));
    }
    if !(cells.len() as u64).is_multiple_of(side) {
        return Some(refusal(leaf.line, "the list does not fill the shape that follows it"));
    }
    let rows = if name.contains("ncol") { cells.len() / side as usize } else { side as usize };
    let (columns, by_row) = (cells.len() / rows, !is_r || tail.contains("byrow=t"));
    let mut cut = Vec::new();
    let filled = (0..rows).try_for_each(|row| {
        let cell = |at: usize| cells[if by_row { row * columns + at } else { at * rows + row }];
        push(&mut cut, leaf.line, joined((0..columns).map(cell), ","))
    });
    Some(filled.map(|()| cut))
}

fn cut(leaves: &[Leaf], is_nested: bool, vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    if let [Leaf { line, inside, .. }] = *leaves {
        // Each string is a row, wherever the lines break.
        if inside.trim_start().starts_with(is_quote)
            && inside.split(is_quote).nth(1).is_some_and(|first| !vocabulary.is_one_cell(first))
        {
            return Ok(vec![Row { line, text: inside.replace('\n', " ") }]);
        }
        for (line, text) in (line..).zip(text::lines(inside)) {
            if !text.trim().is_empty() {
                push(&mut rows, line, text.replace("0b", ""))?;
            }
        }
    } else if !is_nested && leaves.iter().all(|leaf| leaf.inside.chars().count() == 1) {
        // Boxes such as [x][.][x] are cells, not rows.
        for boxes in leaves.chunk_by(|left, right| left.line == right.line) {
            push(&mut rows, boxes[0].line, joined(boxes.iter().map(|cell| cell.inside), " "))?;
        }
    } else {
        leaves.iter().try_for_each(|leaf| push(&mut rows, leaf.line, leaf.inside.to_owned()))?;
    }
    Ok(rows)
}
