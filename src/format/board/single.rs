//! Finds the one board of a text, or asks where that could be read in several ways.

use super::contest::{self, is_bad};
use super::document::{Document, Expected, Piece, board_of_size};
use super::numbers::orders;
use super::row::Form;
use super::scan::scanned;
use super::settings::Settings;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::text::{among, is_blank};
use crate::limits::{MAX_LOOSE_BYTES, MIB};
use crate::words::faults::BoardFault;
use crate::words::notes::Shape;
use crate::words::questions::{Ask, ChoiceLabel};

/// The document of a text that should hold one board, which is then its only piece.
pub fn one_board<'a>(text: &'a str, mut expected: Expected) -> Result<Document<'a>, Error> {
    if text.len() > MAX_LOOSE_BYTES {
        return refuse(BoardFault::TooManyBytes { mib: MAX_LOOSE_BYTES / MIB });
    }
    let mut document = scanned(text, &mut expected, false)?;
    // Code that is in doubt may have numbers of its own beside the array.
    if document.doubt.is_some() {
        let rows = &document.rows;
        document
            .pieces
            .retain(|piece| rows[piece.rows.clone()].iter().map(|row| row.width).sum::<u32>() > 1);
    }
    if document.pieces.is_empty() {
        return refuse(if is_blank(text) { BoardFault::Empty } else { BoardFault::NoBoard });
    }
    let is_good = |piece: &Piece| !is_bad(&document, piece, Expected { shape: None, ..expected });
    let layouts = contest::layouts(&document)
        .into_iter()
        .filter(|layout| layout.count.is_none_or(|count| count == 1));
    let mut ways: Vec<Piece> = layouts
        .filter(|layout| layout.pieces.len() == 1)
        .flat_map(|layout| layout.pieces)
        .filter(is_good)
        .collect();
    let has_a_size = !ways.is_empty();
    match joined(&document, expected) {
        Ok(whole) if ways.is_empty() || is_good(&whole) => ways.push(whole),
        Err(error) if ways.is_empty() => return Err(error),
        _ => {}
    }
    ways.dedup_by(|one, other| one.rows == other.rows);
    if let Some(at) = ways.iter().position(|way| Some(document.shape(way)) == expected.shape) {
        ways = vec![ways.swap_remove(at)];
    }
    if ways.len() > 1 {
        let choices: Vec<Choice> =
            ways.iter().map(|way| board_of_size(document.shape(way))).collect();
        return Err(Error::new(Ask::SizeOrRow).on_line(document.pieces[0].line).asking(choices));
    }
    check_doubts(&document, &ways[0], expected)?;
    if document.pieces.len() > 1 && !has_a_size {
        let (rows, columns) = document.shape(&ways[0]);
        document.notes.push(Shape::Joined { rows, columns }.into());
    }
    document.pieces = ways;
    Ok(document)
}

/// Asks whether a board in doubt is as it is written, and the order of states that a picture left open.
fn check_doubts(document: &Document, piece: &Piece, expected: Expected) -> Result<(), Error> {
    let doubt = document.doubt.as_ref().or(piece.doubt());
    let is_open = piece.is_order_open();
    let mut choices =
        if is_open && expected.symbols.is_none() { orders(expected.states) } else { Vec::new() };
    let Some(doubt) = doubt else {
        let question = Error::new(Ask::WhichOrder);
        return match expected.states {
            _ if choices.is_empty() => Ok(()),
            2 | 3 => Err(question.asking(choices)),
            _ => Err(question.offering(choices)),
        };
    };
    if choices.is_empty() {
        choices.push(Choice::new(ChoiceLabel::AsWritten));
    }
    for choice in &mut choices {
        choice.fields.extend(document.fields(piece, expected.states));
        choice.fields.insert("board".to_owned(), document.written(piece));
    }
    Err(doubt.clone().offering(choices))
}

/// All the rows as one board. Groups of rows are several boards, unless they are the rows of one
/// with even gaps between, or make a square or the shape that is expected.
fn joined<'a>(document: &Document<'a>, expected: Expected) -> Result<Piece<'a>, Error> {
    let [first, rest @ ..] = &document.pieces[..] else { unreachable!("it has a piece") };
    let Some(second) = rest.first() else {
        // In `levels = [[...], [...]]`, each list may be a board.
        let is_plural = first.name().is_some_and(|name| among("levels boards puzzles", name))
            && first.form == Form::Array;
        let size = document.shape(first);
        if is_plural && size.0 > 1 && expected.shape != Some(size) {
            return Err(several(first.line).offering([board_of_size(size)]));
        }
        return Ok(first.clone());
    };
    let mut whole =
        Piece { rows: first.rows.start..document.rows.len(), form: Form::Lines, ..first.clone() };
    for settings in rest.iter().filter_map(|piece| piece.settings.as_deref()) {
        whole.set(Settings { doubt: None, ..settings.clone() });
    }
    let (rows, columns) = document.shape(&whole);
    let is_even = document.rows.iter().all(|row| row.width as usize == columns)
        && document.pieces.iter().all(|piece| !piece.rows.is_empty());
    let are_unnamed = rest.iter().all(|piece| piece.name.is_none());
    let is_loose = |piece: &Piece| {
        piece.form != Form::Array
            && document
                .rows_of(piece)
                .iter()
                .all(|row| !row.text.contains(['/', '|']) || piece.form != Form::Line)
    };
    let is_a_row = |piece: &Piece| piece.rows.len() == 1 && piece.form != Form::Line;
    let gap = |pair: &[Piece]| pair[1].line - pair[0].line;
    let is_spaced_out = document.pieces.iter().all(is_a_row)
        && document.pieces.windows(2).all(|pair| gap(pair) == second.line - first.line);
    let is_square = is_even && rows == columns && document.pieces.iter().all(is_loose);
    if (are_unnamed && (is_spaced_out || is_square))
        || (is_even && expected.shape == Some((rows, columns)))
    {
        whole.settings =
            whole.settings.map(|settings| Settings { doubt: None, ..(*settings).clone() }.into());
        return Ok(whole);
    }
    let may_be_one = is_even && document.pieces.iter().all(is_loose);
    Err(several(second.line)
        .offering(Vec::from_iter(may_be_one.then(|| board_of_size((rows, columns))))))
}

fn several(line: usize) -> Error {
    Error::new(BoardFault::SeveralBoards { line }).at(line, 1)
}
