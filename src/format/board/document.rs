//! The boards that were found in a text, each still as rows of text.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::array::{CellArray, NamedArray};
use super::line::has_error_value;
use super::reading::{Options, ParsedBoard, Role};
use super::row::{Form, Row, is_digits, is_plain};
use super::settings::{PAR_KEYS, Settings, Size};
use super::table::{self, Table};
use super::vocabulary::{Legend, Meaning, Style, Vocabulary, meaning};
use super::{hex, notation, states};
use crate::algebra::map::Map;
use crate::format::choice::{Choice, FieldValues};
use crate::format::error::{Error, refuse};
use crate::format::rules::write_size;
use crate::format::text::{is_quote, is_space, joined, natural};
use crate::limits::{MAX_BOARDS, MAX_LOOSE_BYTES, MAX_LOOSE_SIDE, MIB};
use crate::puzzles::lights::{Board, HOLE};
use crate::words::faults::{BoardFault, PackFault};
use crate::words::notes::{Note, Symbols};
use crate::words::phrase::Quote;
use crate::words::questions::{Ask, ChoiceLabel};

/// What the request says of the boards.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    pub states: u8,
    pub symbols: Option<&'a str>,
    /// The rows and columns of a size or a preset.
    pub shape: Option<(usize, usize)>,
    /// The cells of a board without its holes. A row that has so many is a whole board.
    pub cells: Option<usize>,
}

impl Expected<'_> {
    /// Whether a row of this width is a whole board, with its holes or without.
    pub(super) fn is_filled_by(self, width: usize) -> bool {
        self.cells == Some(width)
            || self.shape.is_some_and(|(rows, columns)| rows * columns == width)
    }
}

/// One board, or rows that stand together and may be several.
#[derive(Clone)]
pub struct Piece<'a> {
    /// Where its cells start, from 1.
    pub line: usize,
    pub(super) name: Option<Cow<'a, str>>,
    /// Into the document's rows.
    pub(super) rows: Range<usize>,
    pub(super) form: Form,
    pub(super) settings: Option<Arc<Settings>>,
    /// Whether the text calls its rows one board, as the key `board` does.
    pub(super) is_one_board: bool,
}

impl<'a> Piece<'a> {
    /// One that has no rows yet.
    pub(super) fn new(
        line: usize,
        name: Option<Cow<'a, str>>,
        form: Form,
        settings: Option<Arc<Settings>>,
    ) -> Self {
        Self { line, name, rows: 0..0, form, settings, is_one_board: false }
    }

    /// Its title, without markup: `## Level 1:` is `Level 1`.
    pub fn name(&self) -> Option<&str> {
        let title = self.name.as_deref()?;
        let is_markup = |symbol| is_space(symbol) || "#/*=-:;,%".contains(symbol);
        let unquoted = title.trim_matches(|symbol| is_markup(symbol) || is_quote(symbol));
        let name = if unquoted.contains('"') { title.trim_matches(is_markup) } else { unquoted };
        let name = name.strip_circumfix('[', ']').unwrap_or(name);
        let number = name.strip_suffix(['.', ')']).filter(|number| number.parse::<u64>().is_ok());
        (!name.is_empty()).then_some(number.unwrap_or(name))
    }

    /// Whether the text says anything of it beside its cells.
    pub fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// Whether the very same is said of another, as of all the boards under one heading.
    pub fn shares_settings_with(&self, other: &Self) -> bool {
        self.settings.as_ref().map(Arc::as_ptr) == other.settings.as_ref().map(Arc::as_ptr)
    }

    /// Why it may not be what its cells say.
    pub fn doubt(&self) -> Option<&Error> {
        self.settings.as_ref()?.doubt.as_ref()
    }

    /// The fewest presses that its settings state, or its title, as in `Level 3 (par 7)`.
    pub fn par(&self) -> Option<u64> {
        let stated = self.settings.as_ref().and_then(|settings| settings.par);
        let par = stated.or_else(|| par_in_title(self.name.as_deref()?))?;
        // An outcome has it as a plain number, which JavaScript must hold exactly.
        (par < u32::MAX.into()).then_some(par)
    }

    /// Whether its digits only tell the states apart.
    pub fn is_order_open(&self) -> bool {
        self.settings.as_ref().is_some_and(|settings| settings.is_order_open)
    }

    pub(super) fn size(&self) -> Size {
        self.settings.as_ref().map_or(Size::Unsaid, |settings| settings.size)
    }

    /// Adds settings to those that the piece has.
    pub(super) fn set(&mut self, settings: Settings) {
        self.settings = settings.over(self.settings.as_ref());
    }

    pub(super) fn set_size(&mut self, size: Size) {
        self.set(Settings { size, ..Settings::default() });
    }

    pub(super) fn set_doubt(&mut self, doubt: Error) {
        self.set(Settings { doubt: Some(doubt), ..Settings::default() });
    }
}

/// The number after the first word that is one of the `PAR_KEYS`.
fn par_in_title(title: &str) -> Option<u64> {
    let is_key = |word: &&str| PAR_KEYS.split(' ').any(|key| key.eq_ignore_ascii_case(word));
    let mut words =
        title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.find(is_key)?;
    natural(words.next()?)
}

/// The boards of a text.
#[derive(Default)]
pub struct Document<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) style: Style,
    /// What was left out.
    pub notes: Vec<Note>,
    /// Why its arrays may not be what they seem, such as code that is applied to them.
    pub(super) doubt: Option<Error>,
    /// Whether a line `end` closes it, as in a contest.
    pub(super) has_end: bool,
    /// The boards, if a program gave them as arrays. A piece's line is then its place in this list.
    pub(super) arrays: &'a [NamedArray],
}

impl<'a> Document<'a> {
    /// The document of a program's list, in which each array is one board.
    pub fn from_arrays(arrays: &'a [NamedArray]) -> Result<Self, Error> {
        let piece = |(line, array): (usize, &'a NamedArray)| {
            let name = array.name.as_deref().map(Cow::Borrowed);
            Piece::new(line, name, Form::Array, None)
        };
        Self { pieces: (1..).zip(arrays).map(piece).collect(), arrays, ..Self::default() }.counted()
    }

    /// Refuses a pack that has no board, or too many.
    pub(super) fn counted(self) -> Result<Self, Error> {
        match self.pieces.len() {
            0 => refuse(PackFault::NoBoard),
            1..=MAX_BOARDS => Ok(self),
            _ => refuse(PackFault::TooMany { most: MAX_BOARDS }),
        }
    }

    fn array(&self, piece: &Piece) -> Option<&CellArray> {
        Some(&self.arrays.get(piece.line.checked_sub(1)?)?.board)
    }

    /// Adds a piece with these rows, unless that passes the limit.
    pub(super) fn push(
        &mut self,
        piece: Piece<'a>,
        rows: impl IntoIterator<Item = Row<'a>>,
    ) -> Result<(), Error> {
        // A contest's counts and sizes are pieces too, until they are told from boards.
        if self.pieces.len() > 2 * MAX_BOARDS {
            return refuse(PackFault::TooMany { most: MAX_BOARDS });
        }
        let start = self.rows.len();
        self.rows.extend(rows);
        self.pieces.push(Piece { rows: start..self.rows.len(), ..piece });
        Ok(())
    }

    pub(super) fn rows_of(&self, piece: &Piece) -> &[Row<'a>] {
        &self.rows[piece.rows.clone()]
    }

    /// The rows of a piece, and the width of its first.
    pub(super) fn shape(&self, piece: &Piece) -> (usize, usize) {
        let rows = self.rows_of(piece);
        (rows.len(), rows.first().map_or(0, |row| row.width as usize))
    }

    /// Whether its boards are hex masks.
    pub fn has_masks(&self) -> bool {
        self.pieces.first().is_some_and(|piece| matches!(piece.form, Form::Mask { .. }))
    }

    /// The bytes of a piece's rows, or the cells of its array.
    pub fn bytes(&self, piece: &Piece) -> usize {
        let in_rows = || self.rows_of(piece).iter().map(|row| row.text.len()).sum();
        self.array(piece).map_or_else(in_rows, |array| array.cells().count())
    }

    /// The text of a piece that is all on one line.
    pub fn one_line(&self, piece: &Piece) -> Option<&str> {
        if let [row] = self.rows_of(piece) { Some(&row.text) } else { None }
    }

    /// A piece's cells alone, as a text that reads as the same board.
    pub fn written(&self, piece: &Piece) -> String {
        let rows = self.rows_of(piece).iter().map(|row| row.text.replace(['\r', '\n'], ""));
        if piece.form != Form::Array {
            return joined(rows, "\n");
        }
        let bracketed = |row: String| match row.strip_suffix(',') {
            Some(cells) => format!("[{cells}]"),
            None => format!("\"{row}\""),
        };
        format!("[{}]", joined(rows.map(bracketed), ","))
    }

    /// The ways to split a piece into cells. The first takes everything in it for a cell.
    pub(super) fn tables(
        &self,
        piece: &Piece,
        vocabulary: &Vocabulary,
    ) -> Result<Vec<Table<'_>>, Error> {
        let rows = self.rows_of(piece);
        if rows.is_empty() {
            return refuse(BoardFault::Empty);
        }
        if self.bytes(piece) > MAX_LOOSE_BYTES {
            return refuse(BoardFault::TooManyBytes { mib: MAX_LOOSE_BYTES / MIB });
        }
        // There is room for a row and a column of labels too.
        if rows.iter().map(|row| row.width as usize).sum::<usize>() > (MAX_LOOSE_SIDE + 1).pow(2) {
            return refuse(BoardFault::TooManyCells { most: MAX_LOOSE_SIDE.pow(2) });
        }
        if let Some(row) =
            rows.iter().find(|row| !is_plain(&row.text) && has_error_value(&row.text))
        {
            let fault = BoardFault::ErrorValue { row: Quote::new(row.text.trim()) };
            return Err(Error::new(fault).on_line(row.line as usize));
        }
        table::read(rows, piece.form, vocabulary)
    }

    /// The cells of a piece as they are written, for a table that is no board.
    pub fn cells(&self, piece: &Piece, states: u8) -> Result<Vec<Vec<&str>>, Error> {
        let mut tables = self.tables(piece, &Vocabulary::new(states, None, &self.style)?)?;
        Ok(tables.swap_remove(0).rows.into_iter().map(|(_, cells)| cells).collect())
    }

    /// The symbols of some pieces in lower case, the commonest first.
    pub fn symbols(&self, pieces: &[Piece], states: u8) -> Vec<String> {
        let mut counts: Map<&str, usize> = Map::default();
        for rows in pieces.iter().filter_map(|piece| self.cells(piece, states).ok()) {
            for cell in rows.into_iter().flatten() {
                *counts.entry(cell).or_default() += 1;
            }
        }
        let mut counted: Vec<(usize, String)> = counts
            .into_iter()
            .map(|(cell, count)| (usize::MAX - count, cell.to_ascii_lowercase()))
            .collect();
        counted.sort_unstable();
        let mut seen = Map::default();
        let symbols = counted.into_iter().map(|(_, symbol)| symbol);
        symbols.filter(|symbol| seen.insert(symbol.clone(), ()).is_none()).collect()
    }

    /// The field `symbols` for a whole pack, so that `o` is not lit in one board and unlit in the
    /// next. `None` if each symbol has a meaning of its own. The rarer ones may be slips.
    pub fn legend(&self, sample: &[Piece], states: u8) -> Result<Option<(String, Note)>, Error> {
        let mut symbols = self.symbols(sample, states);
        let has_underscore = symbols.iter().any(|symbol| symbol == "_");
        symbols.retain(|symbol| meaning(symbol) != Meaning::Hole);
        symbols.truncate(states.into());
        if symbols.is_empty()
            || symbols
                .iter()
                .any(|symbol| symbol.is_empty() || matches!(meaning(symbol), Meaning::Number(_)))
        {
            return Ok(None);
        }
        // UVa's problem 10309 has them this way round.
        if self.has_end
            && states == 2
            && symbols.iter().all(|symbol| symbol == "#" || symbol == "o")
        {
            return Ok(Some(("#,o".to_owned(), Symbols::OfTheContest.into())));
        }
        let cells = symbols.iter().map(String::as_str).chain(has_underscore.then_some("_"));
        let table = Table::new(vec![(sample[0].line, cells.collect())]);
        let vocabulary = Vocabulary::new(states, None, &self.style)?;
        let mut read = states::read(&table, &vocabulary, Role::Start)?;
        read.symbols.retain(|(_, state)| *state != HOLE);
        read.symbols.sort_unstable_by_key(|&(_, state)| state);
        let is_whole = read.symbols.iter().map(|&(_, state)| state).eq(0..states);
        let legend = joined(read.symbols.into_iter().map(|(symbol, _)| symbol), ",");
        Ok(read.notes.pop().filter(|_| is_whole).map(|note| (legend, note)))
    }

    /// The fields of a request that the text gives a piece, which has so many `states` unless it
    /// says otherwise.
    pub fn fields(&self, piece: &Piece, states: u8) -> FieldValues {
        let Some(settings) = &piece.settings else { return FieldValues::new() };
        let mut fields = settings.fields.clone();
        let states = fields.get("states").and_then(|own| own.parse().ok()).unwrap_or(states);
        if settings.size != Size::Unsaid {
            let rows = self.cells(piece, states).unwrap_or_default();
            let shape = (rows.len(), rows.first().map_or(0, Vec::len));
            fields.extend(
                settings.size.resolve(shape).map(|size| ("size".to_owned(), write_size(size))),
            );
        }
        if states == 2 && !settings.meanings.is_empty() {
            let legend = settings.legend(&self.symbols(std::slice::from_ref(piece), states));
            fields.extend(legend.map(|legend| ("symbols".to_owned(), legend)));
        }
        fields
    }

    /// Reads its one board, with the notes on the text around that.
    pub fn read_only(&self, options: Options) -> Result<ParsedBoard, Error> {
        let mut reading = self.read(&self.pieces[0], options)?;
        reading.notes.splice(..0, self.notes.iter().cloned());
        Ok(reading)
    }

    /// Reads the cells of a piece.
    pub fn read(&self, piece: &Piece, options: Options) -> Result<ParsedBoard, Error> {
        if let Some(array) = self.array(piece) {
            return array.read(options);
        }
        let rows = self.rows_of(piece);
        if let (Form::Mask { is_prefixed }, [row]) = (piece.form, rows) {
            return hex::read(&row.text, is_prefixed, options).map(ParsedBoard::plain);
        }
        let vocabulary = Vocabulary::new(options.states, options.symbols, &self.style)?;
        if let Some(board) = in_digits(rows, piece.form, &vocabulary) {
            (options.admit)(board.rows, board.columns)?;
            return Ok(ParsedBoard::plain(board));
        }
        let mut tables = self.tables(piece, &vocabulary)?;
        if let Some(expected) =
            tables.iter().position(|table| table.shape().ok() == options.expected)
        {
            tables = vec![tables.swap_remove(expected)];
        }
        let table = &tables[0];
        let (rows, columns) = table.shape()?;
        let is_sure = options.expected == Some((rows, columns));
        if tables.len() > 1 && !self.style.has_no_labels {
            let choices = tables.iter().filter_map(|table| table.shape().ok()).map(board_of_size);
            return Err(Error::new(Ask::CellsOrLabels)
                .on_line(piece.line)
                .offering(choices.collect::<Vec<_>>()));
        }
        if table.is_side_by_side && rows != columns && !is_sure {
            return Err(Error::new(Ask::SideBySide)
                .on_line(piece.line)
                .offering([board_of_size((rows, columns))]));
        }
        (options.admit)(rows, columns)?;
        states::read(table, &vocabulary, options.role)
    }
}

/// The choice of one board of this size.
pub fn board_of_size((rows, columns): (usize, usize)) -> Choice {
    Choice::new(ChoiceLabel::OneBoard { rows, columns }).with_size((rows, columns))
}

/// The quick way for rows in the plain notation, or lists of digits. `None` if there is anything else to say of them.
fn in_digits(rows: &[Row], form: Form, vocabulary: &Vocabulary) -> Option<Board> {
    let is_renamed = vocabulary.legend.as_ref().is_some_and(Legend::renames_notation);
    if is_renamed || vocabulary.states > notation::DIGIT_STATES {
        return None;
    }
    let mut board = Board { rows: 0, columns: 0, cells: Vec::new() };
    for text in rows.iter().flat_map(|row| row.text.trim_matches(is_space).split('/')) {
        let before = board.cells.len();
        let state = |byte: u8| if byte == b'_' { HOLE } else { byte - b'0' };
        if let Some(list) = text.strip_suffix(',').filter(|_| form == Form::Array) {
            for cell in list.split(',').map(str::trim_ascii) {
                board
                    .cells
                    .push((cell.len() == 1 && is_digits(cell)).then(|| state(cell.as_bytes()[0]))?);
            }
        } else {
            board.cells.extend(is_digits(text).then(|| text.bytes().map(state))?);
        }
        if board.rows > 0 && board.cells.len() - before != board.columns {
            return None;
        }
        board.columns = board.cells.len() - before;
        board.rows += 1;
    }
    let are_states = board.cells.iter().all(|&cell| cell < vocabulary.states || cell == HOLE);
    (board.rows > 0 && are_states).then_some(board)
}
