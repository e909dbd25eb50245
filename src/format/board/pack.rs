//! Decides where each board of a pack begins. Every way that fits is listed, and if there are
//! several, the error asks which is meant.

use serde_json::{Map, Value, json};

use super::contest::{self, ContestLayout, is_bad};
use super::document::{Document, Expected, Piece};
use super::line::is_game_id;
use super::masks;
use super::row::{Form, is_digits};
use super::scan::scanned;
use super::settings::Size;
use super::vocabulary::Vocabulary;
use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::rules::write_size;
use crate::format::text::{self, is_digit};

use crate::words::faults::PackFault;
use crate::words::notes::Cut;
use crate::words::questions::{Ask, ChoiceLabel};

/// A line of fewer digits than this is a row, even if it could be a square.
const LEAST_FLAT: usize = 9;

type Pieces<'a> = Vec<Piece<'a>>;

/// The document of a text that holds any number of boards, of which there is at least one.
pub fn pack<'a>(text: &'a str, mut expected: Expected) -> Result<Document<'a>, Error> {
    let mut document = if let Some(document) = masks::find(text, expected) {
        document?
    } else {
        let mut document = scanned(text, &mut expected, true)?;
        document.pieces = cut(&mut document, expected)?;
        document
    };
    if let Some(doubt) = document.doubt.take() {
        let choice = Choice::new(ChoiceLabel::AsWritten)
            .with("text", written(&document, &document.pieces, expected));
        return Err(doubt.offering([choice]));
    }
    document.counted()
}

fn cut<'a>(document: &mut Document<'a>, expected: Expected) -> Result<Pieces<'a>, Error> {
    let mut layouts = contest::layouts(document);
    layouts.extend(spaced_out(document, expected));
    layouts.push(ContestLayout { pieces: std::mem::take(&mut document.pieces), count: None });
    let mut layouts: Vec<ContestLayout> =
        layouts.into_iter().filter_map(|layout| stacked(document, layout, expected)).collect();
    // A layout in which more boards are spoilt than in another is not the one that the text is in.
    if layouts.len() > 1 {
        let bad = |layout: &ContestLayout| {
            layout.pieces.iter().filter(|piece| is_bad(document, piece, expected)).count()
        };
        let fewest = layouts.iter().map(bad).min();
        layouts.retain(|layout| Some(bad(layout)) == fewest);
    }
    let mut ways: Vec<Pieces> = Vec::new();
    for ContestLayout { mut pieces, count } in layouts {
        let rows =
            |pieces: &Pieces| pieces.iter().map(|piece| piece.rows.clone()).collect::<Vec<_>>();
        if ways.iter().all(|way| rows(way) != rows(&pieces)) {
            if let Some(count) = count.filter(|&count| count > pieces.len()) {
                mark_as_cut(document, &mut pieces, count);
            }
            ways.push(pieces);
        }
    }
    let vocabulary = Vocabulary::new(expected.states, expected.symbols, &document.style)?;
    let mut is_certain = true;
    if expected.shape.is_none() && expected.cells.is_none() {
        ways = ways
            .into_iter()
            .flat_map(|way| regrouped(document, way, &vocabulary, &mut is_certain))
            .collect();
        ways = ways.into_iter().flat_map(|way| shaped(document, way, &vocabulary)).collect();
    }
    if ways.len() == 1 && is_certain {
        document.style.has_no_labels = true;
        return Ok(ways.remove(0));
    }
    let choices: Vec<Choice> =
        ways.iter().map(|way| choice(document, way, &ways, expected)).collect();
    let question = Error::new(Ask::WhereBoardsBegin).on_line(document.rows[0].line as usize);
    Err(if is_certain { question.asking(choices) } else { question.offering(choices) })
}

/// The layout with a blank line under every row, and more between two boards.
fn spaced_out<'a>(document: &Document<'a>, expected: Expected) -> Option<ContestLayout<'a>> {
    let all = &document.pieces;
    let least = all.windows(2).map(|pair| pair[1].line - pair[0].line).min()?;
    let is_row = |piece: &Piece| piece.rows.len() == 1 && piece.form == Form::Lines;
    let groups = all.iter().all(is_row).then(|| {
        all.chunk_by(|above, next| next.line - above.line == least && next.name.is_none())
    })?;
    let pieces: Pieces = groups
        .map(|rows| Piece {
            rows: rows[0].rows.start..rows[rows.len() - 1].rows.end,
            ..rows[0].clone()
        })
        .collect();
    let has_boards = pieces.len() > 1 && pieces.iter().all(|piece| piece.rows.len() > 1);
    (has_boards || expected.shape.is_some()).then_some(ContestLayout { pieces, count: None })
}

/// Cuts the rows of a piece into boards of this height.
fn chunks<'a>(
    document: &Document,
    piece: &Piece<'a>,
    height: usize,
) -> impl Iterator<Item = Piece<'a>> {
    let is_whole = height >= piece.rows.len();
    let starts =
        (piece.rows.start..piece.rows.end.max(piece.rows.start + 1)).step_by(height.max(1));
    starts.map(move |start| {
        if is_whole {
            piece.clone()
        } else {
            Piece {
                line: document.rows[start].line as usize,
                name: None,
                rows: start..piece.rows.end.min(start + height),
                form: if height == 1 { Form::Line } else { piece.form },
                ..piece.clone()
            }
        }
    })
}

/// Parts boards that stand directly under each other, as far as their size or their count shows.
/// `None` if the count is then wrong.
fn stacked<'a>(
    document: &Document<'a>,
    ContestLayout { pieces, count }: ContestLayout<'a>,
    expected: Expected,
) -> Option<ContestLayout<'a>> {
    let is_alone = pieces.len() == 1;
    let height = |piece: &Piece| {
        let (rows, columns) = document.shape(piece);
        let size = piece.size().resolve((0, 0)).filter(|size| size.0 * size.1 > 0);
        let expected =
            size.map_or(expected, |size| Expected { shape: Some(size), cells: None, ..expected });
        match (expected.shape, count) {
            _ if piece.form == Form::RuledHead => rows,
            _ if expected.is_filled_by(columns) => 1,
            (Some((height, width)), _) if width == columns && rows.is_multiple_of(height) => height,
            // `3` over three rows of three is the side of one board.
            (None, Some(count))
                if is_alone && rows.is_multiple_of(count) && (rows, columns) != (count, count) =>
            {
                rows / count
            }
            _ => rows,
        }
    };
    let is_stacked = |piece: &Piece| height(piece) < piece.rows.len();
    let pieces = if pieces.iter().any(is_stacked) {
        pieces.iter().flat_map(|piece| chunks(document, piece, height(piece))).collect()
    } else {
        pieces
    };
    // A text may have fewer boards than its count says, if that could be no row.
    let first = || Piece { rows: 0..1, form: Form::Lines, ..pieces[0].clone() };
    let is_right = |count| {
        count == pieces.len()
            || (count > pieces.len()
                && is_bad(document, &first(), Expected { shape: None, ..expected }))
    };
    count.is_none_or(is_right).then_some(ContestLayout { pieces, count })
}

/// Says that boards are missing. The last may have lost rows, unless it is like the one before.
fn mark_as_cut(document: &mut Document, pieces: &mut Pieces, count: usize) {
    let line = document.rows[0].line as usize;
    document.notes.push(Cut::FewerBoards { line, count, boards: pieces.len() }.into());
    let is_whole =
        matches!(&pieces[..], [.., before, last] if before.rows.len() == last.rows.len());
    if let Some(last) = pieces.last_mut().filter(|_| !is_whole) {
        last.set_doubt(Error::new(PackFault::MayBeCut).on_line(last.line));
    }
}

/// The side of the square that so many cells could be.
fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| *side > 1 && side * side == cells)
}

/// The ways to part rows that stand together, with no size to go by. Those that make a square, or
/// have a numbered title or other boards beside them, are one board, unless each could be a square.
fn regrouped<'a>(
    document: &Document<'a>,
    pieces: Pieces<'a>,
    vocabulary: &Vocabulary,
    is_certain: &mut bool,
) -> Vec<Pieces<'a>> {
    let is_alone = pieces.len() == 1;
    let is_unclear = |piece: &Piece| {
        let (rows, columns) = document.shape(piece);
        let is_numbered = piece.name.as_ref().is_some_and(|name| name.contains(is_digit));
        let may_be_lists =
            columns >= LEAST_FLAT && side_of(columns).is_some() && (is_alone || rows != columns);
        let is_open = rows > 1
            && !is_numbered
            && !piece.is_one_board
            && piece.size() == Size::Unsaid
            && (may_be_lists || (is_alone && rows != columns));
        is_open
            && document
                .tables(piece, vocabulary)
                .is_ok_and(|tables| !tables.iter().any(|table| table.has_labels))
    };
    if !pieces.iter().any(is_unclear) {
        return vec![pieces];
    }
    let with_height = |height: &dyn Fn(usize) -> usize| -> Pieces {
        let cut = |piece| {
            chunks(
                document,
                piece,
                if is_unclear(piece) { height(document.shape(piece).1) } else { usize::MAX },
            )
        };
        pieces.iter().flat_map(cut).collect()
    };
    let mut ways = vec![with_height(&|_| 1)];
    let (rows, columns) = document.shape(&pieces[0]);
    if is_alone && rows > columns && columns > 1 && rows.is_multiple_of(columns) {
        ways.push(with_height(&|columns| columns));
    }
    // Rows of several lengths may be one board with a slip in it.
    if is_alone && document.rows_of(&pieces[0]).iter().any(|row| row.width as usize != columns) {
        *is_certain = false;
    } else {
        ways.push(pieces);
    }
    ways
}

/// The ways to shape the boards: lists that could be squares, or tables that all could have labels.
fn shaped<'a>(
    document: &Document<'a>,
    pieces: Pieces<'a>,
    vocabulary: &Vocabulary,
) -> Vec<Pieces<'a>> {
    let as_list = |piece: &Piece| {
        let [row] = document.rows_of(piece) else { return None };
        let cells = row.width as usize;
        let is_open = piece.size() == Size::Unsaid && piece.form != Form::Array;
        let side = side_of(cells).filter(|_| {
            is_open
                && !row.text.contains(['/', ':'])
                && (cells >= LEAST_FLAT || !is_digits(row.text.trim()))
        })?;
        document
            .tables(piece, vocabulary)
            .is_ok_and(|tables| tables[0].rows.len() == 1)
            .then_some([(side, side), (1, cells)])
    };
    let as_table = |piece: &Piece| match &document.tables(piece, vocabulary).ok()?[..] {
        [bare, other] if piece.size() == Size::Unsaid => {
            Some([bare.shape().ok()?, other.shape().ok()?])
        }
        _ => None,
    };
    let has_lists = pieces.iter().any(|piece| as_list(piece).is_some());
    let sizes = |piece: &Piece| if has_lists { as_list(piece) } else { as_table(piece) };
    if pieces.is_empty() || (!has_lists && pieces.iter().any(|piece| sizes(piece).is_none())) {
        return vec![pieces];
    }
    let sized = |which: usize| {
        let mut way = pieces.clone();
        for piece in &mut way {
            if let Some((rows, columns)) = sizes(piece).map(|sizes| sizes[which]) {
                piece.set_size(Size::Named(Some(rows), Some(columns)));
            }
        }
        way
    };
    vec![sized(0), sized(1)]
}

/// The choice of one of the `ways`: by its size if that tells it from the others, or else spelt out.
fn choice(document: &Document, way: &Pieces, ways: &[Pieces], expected: Expected) -> Choice {
    let size = |piece: &Piece| piece.size().resolve((0, 0)).unwrap_or(document.shape(piece));
    let (boards, (rows, columns)) = (way.len(), size(&way[0]));
    let is_strung = |piece: &Piece| document.one_line(piece).is_some_and(|text| text.contains('/'));
    let is_uniform = way.iter().all(|piece| size(piece) == (rows, columns) && !is_strung(piece));
    if is_uniform && ways.iter().filter(|other| size(&other[0]) == (rows, columns)).count() == 1 {
        return Choice::new(ChoiceLabel::Boards { boards, rows, columns })
            .with_size((rows, columns));
    }
    let (rows, columns) =
        way.iter().find(|piece| piece.size() != Size::Unsaid).map_or((rows, columns), size);
    Choice::new(ChoiceLabel::BoardsLike { boards, rows, columns })
        .with("text", written(document, way, expected))
}

/// Some pieces as JSON, with nothing left to decide about where they begin.
fn written(document: &Document, pieces: &[Piece], expected: Expected) -> String {
    let level = |piece: &Piece| {
        let fields = document.fields(piece, expected.states);
        let mut level: Map<String, Value> =
            fields.into_iter().map(|(name, value)| (name, value.into())).collect();
        level.extend(piece.name().map(|name| ("name".to_owned(), json!(name))));
        let rows = document.cells(piece, expected.states).unwrap_or_default();
        let mut board = document.written(piece);
        if !is_game_id(&board) && !rows.is_empty() {
            let size = write_size((rows.len(), rows.first().map_or(0, Vec::len)));
            level.entry("size").or_insert(size.into());
            board = text::joined(rows.iter().map(|row| row.join(",")), "\n");
        }
        level.insert("board".to_owned(), board.into());
        Value::Object(level).to_string()
    };
    format!("[{}]", pieces.iter().map(level).collect::<Vec<_>>().join(",\n"))
}
