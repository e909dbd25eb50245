//! Array literals. The rows are the innermost brackets, and the code around them must be of a kind
//! that is known not to change them.

use super::brackets::{CLOSERS, opened};
use super::code::{first_unknown, is_name_part, looks_like_code};
use super::list_shape::ListShape;
use super::prose::{Label, has_error_value, has_prose};
use super::row::{Row, push};
use super::shape::{Grouping, several_boards};
use super::statements::Statements;
use super::vocabulary::Vocabulary;
use crate::format::error::{Error, refuse};
use crate::format::text::{self, is_quote, joined};
use crate::limits::MAX_LOOSE_ITEMS;
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// What only an array has.
const JOINTS: [&str; 7] = ["]]", "}}", "],", "},", "])", "][", "))"];

/// How many of the lines are code, if they hold a literal. The rest are closing words.
pub fn extent(lines: &[Row], vocabulary: &Vocabulary) -> Option<usize> {
    let is_words = |text: &str| {
        has_prose(text, vocabulary)
            && !looks_like_code(text)
            && !has_error_value(text)
            && !ends_like_an_array(text)
            && opened(text) == 0
    };
    let code = &lines[..=lines.iter().rposition(|row| !is_words(&row.text))?];
    let last = code.last()?.text.trim_end_matches([';', ',', '.', ' ', '`', '\'']);
    let has_joint = |row: &Row| JOINTS.iter().any(|joint| row.text.contains(joint));
    let is_closed = last.ends_with(CLOSERS) || last.contains(']');
    (is_closed || code.iter().any(has_joint)).then_some(code.len())
}

/// One round bracket is not enough, since a remark may end in one.
fn ends_like_an_array(line: &str) -> bool {
    line.trim_end_matches([';', ',']).ends_with([']', '}']) || line.ends_with("))")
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

fn refuse_line<T>(line: usize, fault: BoardFault) -> Result<T, Error> {
    Err(Error::new(fault).on_line(line))
}

/// The rows of the literal in `statements`, which were made of `lines`.
pub fn rows(
    lines: &[Row],
    statements: &Statements,
    vocabulary: &Vocabulary,
) -> Result<(Vec<Row>, Grouping), Error> {
    let code = &statements.values;
    let (leaves, mut bare) = keep_main_leaves(code, leaves(code, lines)?)?;
    let (Some(first), Some(last)) = (leaves.first(), leaves.last()) else {
        return refuse(BoardFault::NoBoard);
    };
    let is_only_code =
        |leaf: &Leaf| has_prose(leaf.inside, vocabulary) && leaf.inside.contains([';', '.']);
    if leaves.iter().all(is_only_code) {
        return refuse(BoardFault::NoBoard);
    }
    let mut shape = None;
    if let [list] = &leaves[..]
        && let Some((found, span)) =
            ListShape::around(&code[..=list.start], &code[list.end..], statements)
    {
        let span = list.end + span.start..list.end + span.end;
        bare.replace_range(span.clone(), &blanked(&code[span]));
        shape = Some(found);
    }
    check_code(&bare, lines, statements, vocabulary)?;
    if let Some(shape) = shape {
        return Ok((shape.rows(last.line, last.inside)?, Grouping::Together));
    }
    let head = &bare[..=first.start];
    let label = head.rsplit_once(':').map(|(key, _)| Label::of(key)).or(statements.label);
    if label == Some(Label::Column) {
        return refuse_line(first.line, BoardFault::NamedLists);
    }
    let is_nested = opened(head) > 1;
    check_between(&leaves, &bare)?;
    let grouping = match label {
        Some(Label::Boards) => Grouping::SecondAt(leaves.get(1).unwrap_or(first).line),
        _ if is_nested && leaves.len() > 1 => Grouping::Together,
        _ => Grouping::Unsaid,
    };
    Ok((cut(&leaves, is_nested, vocabulary)?, grouping))
}

/// As many spaces as the text has bytes, with its line ends.
fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// All the innermost brackets. The code has a line for each of `lines`.
fn leaves<'a>(code: &'a str, lines: &[Row]) -> Result<Vec<Leaf<'a>>, Error> {
    let mut leaves = Vec::new();
    let mut row = 0;
    let mut open = None;
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'\n' => row += 1,
            b'[' | b'{' | b'(' => open = Some((lines[row].line, byte, at)),
            b']' | b'}' | b')' => {
                let Some((line, opener, start)) = open.take() else { continue };
                if leaves.len() == MAX_LOOSE_ITEMS {
                    return refuse_line(line, BoardFault::TooManyBrackets);
                }
                leaves.push(Leaf { line, opener, start, end: at, inside: &code[start + 1..at] });
            }
            _ => {}
        }
    }
    Ok(leaves)
}

/// The leaves in the kind of brackets that holds the most. Others are types, sizes or arguments.
/// Second comes the code without the insides of either.
fn keep_main_leaves<'a>(
    code: &str,
    leaves: Vec<Leaf<'a>>,
) -> Result<(Vec<Leaf<'a>>, String), Error> {
    let held = |&opener: &u8| -> usize {
        let own = leaves.iter().filter(|leaf| leaf.opener == opener);
        own.map(|leaf| leaf.inside.trim().len()).sum()
    };
    let main = b"([{".iter().copied().max_by_key(held);
    let mut bare = String::new();
    let mut kept = Vec::new();
    for leaf in leaves {
        let is_main = Some(leaf.opener) == main;
        if !is_main && looks_like_a_row(&leaf, code) {
            return refuse_line(leaf.line, BoardFault::OtherBrackets);
        }
        let is_slice = leaf.inside.contains(':') && !leaf.inside.contains(char::is_alphabetic);
        let is_row =
            is_main && !is_slice && leaf.inside.contains(|symbol| !" ,\n".contains(symbol));
        if is_row {
            bare += &code[bare.len()..=leaf.start];
            bare += &blanked(leaf.inside);
            kept.push(leaf);
        } else if leaf
            .inside
            .chars()
            .all(|symbol| is_name_part(symbol) || " ,;.\n".contains(symbol))
        {
            bare += &code[bare.len()..leaf.start];
            bare += &blanked(&code[leaf.start..=leaf.end]);
        }
    }
    bare += &code[bare.len()..];
    Ok((kept, bare))
}

/// `(0,1)`, but not `int[3,3]` or `shape=(3,3)`.
fn looks_like_a_row(leaf: &Leaf, code: &str) -> bool {
    if !leaf.inside.trim_matches(',').contains([' ', ',']) {
        return false;
    }
    let before = code[..leaf.start].trim_end_matches([' ', '(']);
    !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '=')
}

/// Refuses the first thing outside the rows that is not known to be harmless.
fn check_code(
    bare: &str,
    lines: &[Row],
    statements: &Statements,
    vocabulary: &Vocabulary,
) -> Result<(), Error> {
    let Some(piece) = first_unknown(bare, &statements.own_names) else { return Ok(()) };
    let line = lines[bare[..text::offset_in(bare, piece)].matches('\n').count()].line;
    let is_last_on_its_row = bare[text::offset_in(bare, piece) + piece.len()..]
        .trim_start_matches(' ')
        .starts_with([',', '\n']);
    if piece.contains(char::is_numeric) && vocabulary.knows(piece) && is_last_on_its_row {
        refuse_line(line, BoardFault::OutsideBrackets { cell: Quote::of(piece) })
    } else {
        refuse_line(line, BoardFault::UnknownCode { code: Quote::of(piece) })
    }
}

/// Between any two rows of one array, the same number of brackets close and open again.
fn check_between(leaves: &[Leaf], bare: &str) -> Result<(), Error> {
    let mut nesting = None;
    for pair in leaves.windows(2) {
        let between = &bare[pair[0].end..=pair[1].start];
        let line = pair[1].line;
        let closed = between.matches(CLOSERS).count();
        if opened(between) != 0 || closed != *nesting.get_or_insert(closed) {
            return Err(several_boards(line));
        }
        if between.replace("::", "").contains([':', '=']) {
            return refuse_line(line, BoardFault::NamedLists);
        }
    }
    Ok(())
}

/// The rows that the leaves stand for.
fn cut(leaves: &[Leaf], is_nested: bool, vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    if let [Leaf { line, inside, .. }] = *leaves {
        let first_string = inside.trim_start().strip_prefix(is_quote);
        let first_string = first_string.and_then(|rest| rest.split(is_quote).next());
        if first_string.is_some_and(|first| !vocabulary.is_one_cell(first)) {
            // Each string is a row, wherever the lines break.
            let is_between = |piece: &&str| piece.chars().all(|symbol| " ,;\n".contains(symbol));
            for string in inside.split(is_quote).filter(|piece| !is_between(piece)) {
                for text in string.lines().filter(|text| !text.trim().is_empty()) {
                    push(&mut rows, line, text.to_owned())?;
                }
            }
            return Ok(rows);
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
        for leaf in leaves {
            push(&mut rows, leaf.line, leaf.inside.to_owned())?;
        }
    }
    Ok(rows)
}
