//! Reads a text line by line, and groups its rows into pieces, each with its title and settings.
//!
//! A piece is a run of rows with no gap. In this text, the one piece has two rows, the name
//! `Level 1` and the setting `states`:
//!
//! ```text
//! Level 1
//! states: 3
//! 012
//! 120
//! ```
//!
//! JSON, XML, CSV and arrays in code are handed to their own readers, which add pieces too.

use std::borrow::Cow;
use std::sync::Arc;

use super::document::{Document, Expected, Piece};
use super::line::{self, Cells, Line, is_drawing, is_game_id, place_of};
use super::row::{self, BARS, Form, Row};
use super::settings::{self, BOARD_KEYS, PAR_KEYS, Settings, is_field, plain_key};
use super::sheet::Sheet;
use super::tree::{Context, Node, Value, Walker, add_settings};
use super::vocabulary::{Style, Vocabulary};
use super::{code, json, style, xml};
use crate::format::error::{Error, refuse};
use crate::format::machines;
use crate::format::omitted::Omitted;
use crate::format::text::{among, is_blank, is_digit, lines, natural, offset_in, split_line};
use crate::words::faults::{BoardFault, PackFault};
use crate::words::notes::Skipped;
use crate::words::phrase::Quote;
use crate::words::questions::Ask;

/// Later code that changes an array is noticed for at most this many arrays.
const MOST_NAMES: usize = 16;

/// So many bytes at the start of a text are enough to tell that it is a list of machines.
const SAMPLED_BYTES: usize = 1 << 16;

/// Scans a text. If it states another number of states than `expected`, it is scanned again with that.
pub fn scanned<'a>(
    text: &'a str,
    expected: &mut Expected,
    is_pack: bool,
) -> Result<Document<'a>, Error> {
    if machines::starts_with_one(&text[..text.floor_char_boundary(SAMPLED_BYTES)]) {
        return refuse(BoardFault::Machines);
    }
    let document = scan(text, *expected, is_pack)?;
    let stated = document
        .pieces
        .first()
        .and_then(|first| first.settings.as_ref()?.fields.get("states")?.parse().ok());
    match stated {
        Some(states @ 2..) if states != expected.states => {
            *expected = Expected { states, symbols: None, ..*expected };
            scan(text, *expected, is_pack)
        }
        _ => Ok(document),
    }
}

/// Groups the rows of a text into pieces. A piece may later be cut into several boards.
pub fn scan<'a>(source: &'a str, expected: Expected, is_pack: bool) -> Result<Document<'a>, Error> {
    let style = style::learn(
        source,
        &Vocabulary::new(expected.states, expected.symbols, &Style::default())?,
    );
    let vocabulary = &Vocabulary::new(expected.states, expected.symbols, &style)?;
    let document = Document { style: style.clone(), ..Document::default() };
    let mut scan =
        Scan { source, expected, is_pack, vocabulary, document, state: State::default() };
    if let Some(trees) = json::read(source).or_else(|| xml::read(source)) {
        scan.document.style.has_blank_cells = false;
        trees?.into_iter().try_for_each(|tree| scan.take_tree(tree, None))?;
    } else {
        let mut next = Some((source, 1));
        while let Some((rest, number)) = next {
            next = scan.read_line(rest, number)?;
        }
    }
    Ok(scan.finish())
}

struct Scan<'a, 's> {
    source: &'a str,
    expected: Expected<'s>,
    is_pack: bool,
    vocabulary: &'s Vocabulary<'s>,
    document: Document<'a>,
    state: State<'a>,
}

#[derive(Default)]
struct State<'a> {
    position: Position,
    /// The title of the next board, and its line.
    title: Option<(usize, &'a str)>,
    /// The settings since the last board, and whether they began directly under it.
    settings_read: Settings,
    follows_a_board: bool,
    /// The last line that gave a setting, and its number.
    last_setting: Option<(usize, &'a str)>,
    /// The settings that hold for all the boards.
    general: Option<Arc<Settings>>,
    /// The position that the last row's label gave it, such as 2 for `Row 2`.
    last_place: Option<u64>,
    /// The names that arrays were given.
    names: Vec<&'a str>,
    skipped: Omitted<'a>,
    remarks: Omitted<'a>,
}

/// What is directly above the current line.
#[derive(Clone, Copy, Default, PartialEq)]
enum Position {
    #[default]
    Apart,
    /// Rows of the last piece, which a further row joins.
    InRows,
    /// Rows of the last piece, and then a table's border.
    UnderBorder,
    /// A whole board on one line. The next line is then taken for a board too.
    InList,
}

impl<'a> Scan<'a, '_> {
    /// Reads the first line of `rest`, or the whole table or statement that starts there. Returns the
    /// remaining text, and the number of its first line.
    fn read_line(
        &mut self,
        rest: &'a str,
        number: usize,
    ) -> Result<Option<(&'a str, usize)>, Error> {
        let (text, after) = split_line(rest);
        let below = || match Line::new(split_line(after.unwrap_or_default()).0, self.vocabulary) {
            Line::Cells(cells) => Some(cells.text),
            Line::Stroke(text) => Some(text),
            _ => None,
        };
        let line = Line::new(text, self.vocabulary);
        if let Line::Words(words) = line {
            if let Some(sheet) = Sheet::new(text, rest, number, self.vocabulary) {
                return self.take_sheet(sheet, rest, number);
            }
            if let Some(statement) = code::statement(self.source, words, number, self.vocabulary) {
                return self.take_statement(statement?, number, words);
            }
        }
        if !self.state.names.is_empty()
            && let Some(doubt) = code::later_doubt(text, number, &self.state.names)
        {
            self.document.doubt.get_or_insert(doubt);
            return Ok(after.map(|after| (after, number + 1)));
        }
        let as_row = |text| Cells { text, ..Cells::default() };
        match line {
            Line::Blank if self.is_blank_row(text, below()) => {
                self.take_cells(as_row(text), number)?;
            }
            Line::Blank => self.end_paragraph(),
            Line::Markup => {
                self.state.skipped.add(number, text);
                self.state.position = Position::Apart;
            }
            Line::Stroke(stroke) if self.is_row_of_marks(stroke, below()) => {
                self.take_cells(as_row(stroke), number)?;
            }
            Line::Stroke(stroke) => self.take_border(stroke, number),
            Line::Cells(cells) if self.is_title(cells, below) => {
                self.take_words(text.trim(), number);
            }
            Line::Cells(cells) => self.take_cells(cells, number)?,
            Line::Words(words) if self.is_mistyped_row(words, below()) => {
                self.take_cells(as_row(text), number)?;
            }
            Line::Words(words) if self.is_inside_a_board(words, after) => {
                self.state.skipped.add(number, words);
            }
            Line::Words(words) => self.take_words(words, number),
        }
        Ok(after.map(|after| (after, number + 1)))
    }

    /// The row directly above.
    fn above(&self) -> Option<&str> {
        let row = self.document.rows.last().filter(|_| self.state.position != Position::Apart)?;
        Some(&row.text)
    }

    fn width(&self, text: &str) -> usize {
        row::width(text, self.vocabulary)
    }

    /// Whether `,,` is a row of unlit cells. It is, in a spreadsheet that leaves unlit cells empty.
    fn is_blank_row(&self, text: &str, below: Option<&str>) -> bool {
        self.vocabulary.style.has_blank_cells
            && text.contains([',', ';', '\t'])
            && (self.above().or(below).is_some())
    }

    /// Whether a line of dashes or underscores is a row of cells. It is, if it is about as wide as a
    /// row beside it.
    fn is_row_of_marks(&self, stroke: &str, below: Option<&str>) -> bool {
        let is_cell = |symbol: char| self.vocabulary.is_own(symbol.encode_utf8(&mut [0; 4]));
        let style = self.vocabulary.style;
        let is_no_cell = |symbol: char| {
            (is_drawing(symbol) || (symbol == '-' && !style.has_dash_cells)) && !is_cell(symbol)
        };
        let is_one_mark = |mark| stroke.trim().chars().all(|symbol| symbol == mark);
        if stroke.contains(is_no_cell)
            || (is_one_mark('*')
                && !style.has_dash_cells
                && below.or(self.above()).is_none_or(|row| !row.contains(['*', '.'])))
        {
            return false;
        }
        let width = self.width(stroke);
        let slack = usize::from(is_one_mark('-'));
        let mut beside = self.above().into_iter().chain(below).peekable();
        let is_alone = beside.peek().is_none() && !is_one_mark('-') && !stroke.contains("--");
        is_alone
            || beside.any(|row| self.width(row).abs_diff(width) <= slack)
            || (!stroke.starts_with(BARS)
                && !stroke.contains(' ')
                && stroke.contains('|')
                && style.has_dash_cells
                && self.above().is_none())
    }

    /// `B` or `#3` is a title, unless the rows beside it are as narrow.
    fn is_title(&self, cells: Cells, below: impl Fn() -> Option<&'a str>) -> bool {
        if row::is_plain(cells.text) || cells.label.is_some() {
            return false;
        }
        let is_unlike = || {
            self.above()
                .into_iter()
                .chain(below())
                .all(|row| self.width(row) != self.width(cells.text))
        };
        let is_size = settings::sides(cells.text).is_some() && !cells.text.contains(',');
        (line::is_a_stage(cells.text) && !self.vocabulary.style.has_dash_cells)
            || ((line::is_a_code(cells.text) || is_size)
                && (is_unlike()
                    || cells.text.contains(['2', '3', '4', '5', '6', '7', '8', '9']) && is_size))
    }

    fn is_mistyped_row(&self, words: &str, below: Option<&str>) -> bool {
        let is_field = words.contains([':', '=']) && !line::has_error_value(words);
        let mut beside = self.above().into_iter().chain(below).peekable();
        let is_error_row = beside.peek().is_none()
            && !self.is_pack
            && words.starts_with('#')
            && line::has_error_value(words);
        !is_field
            && (is_error_row || beside.any(|row| line::is_like_a_row(words, row, self.vocabulary)))
    }

    /// A comment between rows that make one whole board does not cut it in two.
    fn is_inside_a_board(&self, words: &str, after: Option<&str>) -> bool {
        let is_comment = |line: &str| line.starts_with(['#', '/']);
        let Some((piece, above)) = self.document.pieces.last().zip(self.above()) else {
            return false;
        };
        if !is_comment(words)
            || self.state.position != Position::InRows
            || piece.name.as_deref().is_some_and(is_comment)
        {
            return false;
        }
        let height = self.expected.shape.map_or(self.width(above), |(rows, _)| rows);
        let below = lines(after.unwrap_or_default())
            .take(height)
            .take_while(|row| row.len() == above.len())
            .count();
        below > 0 && piece.rows.len() + below == height
    }

    /// Skips a line such as `+---+`. Inside a drawn table it is a border, and the board goes on.
    /// Between plain rows it separates two boards.
    fn take_border(&mut self, stroke: &'a str, number: usize) {
        self.state.skipped.add(number, stroke);
        let is_in_table = self.state.position == Position::InRows
            && (stroke.contains(|symbol| !"-=*~_ ".contains(symbol))
                || self.above().is_some_and(|row| row.contains(BARS) || row.starts_with("  ")));
        let Some(piece) = self.document.pieces.last_mut().filter(|_| is_in_table) else {
            self.state.position = Position::Apart;
            return;
        };
        self.state.position = Position::UnderBorder;
        match piece.rows.len() {
            1 => piece.form = Form::RuledHead,
            2 if piece.form == Form::RuledHead
                && self.document.rows[piece.rows.start].width > 1 =>
            {
                piece.form = Form::Lines;
            }
            _ => {}
        }
    }

    fn take_cells(&mut self, cells: Cells<'a>, number: usize) -> Result<(), Error> {
        let Cells { label, text, remark, is_bracketed } = cells;
        let row = Row::new(number, text, self.vocabulary);
        let is_strung = || {
            !is_bracketed
                && row::strung(text, self.vocabulary).is_some()
                && !line::are_headings(text)
                && (row::is_plain(text) || !(text.contains("  ") || line::has_error_value(text)))
        };
        let is_whole =
            self.expected.is_filled_by(row.width as usize) || is_game_id(text) || is_strung();
        let place = label
            .filter(|label| !is_whole && !plain_key(label).starts_with("col"))
            .and_then(place_of);
        let name = label.filter(|_| place.is_none());
        if let Some(remark) = remark.or(label.filter(|_| place.is_some() || !self.is_pack)) {
            self.state.remarks.add(number, remark);
        }
        let position = self.state.position;
        let last_place = std::mem::replace(&mut self.state.last_place, place);
        let joins = matches!(position, Position::InRows | Position::UnderBorder) && name.is_none();
        // In a drawn table, headings such as `Col 1` may look like a whole board on one line.
        if joins && (!is_whole || position == Position::UnderBorder) {
            let piece = self.document.pieces.last_mut().expect("rows are above");
            if let (Some(last), Some(place)) = (last_place, place)
                && last.abs_diff(place) != 1
                && piece.rows.len() > usize::from(place == 2 && last == 0)
            {
                piece.set_doubt(Error::new(BoardFault::LabelsOutOfTurn).on_line(piece.line));
            }
            piece.rows.end += 1;
            self.document.rows.push(row);
            self.state.position = Position::InRows;
            return Ok(());
        }
        if joins {
            self.list_the_rows_above();
        }
        let is_listed = is_whole || (position == Position::InList && name.is_none());
        let context =
            self.context(name.or(remark.filter(|_| is_listed)), is_listed.then_some(number));
        let form = if is_listed { Form::Line } else { Form::Lines };
        self.state.position = if is_listed { Position::InList } else { Position::InRows };
        self.document.push(Piece::new(number, context.name, form, context.settings), [row])
    }

    /// Turns each row of the last piece into a board of its own. It is called when the next line
    /// proves to be a whole board, since the text is then a list of boards.
    fn list_the_rows_above(&mut self) {
        let Some(piece) = self.document.pieces.pop() else { return };
        let name = piece.name.clone().filter(|_| piece.rows.len() == 1);
        let alone = |at: usize| Piece {
            line: self.document.rows[at].line as usize,
            name: name.clone(),
            rows: at..at + 1,
            form: Form::Line,
            ..piece.clone()
        };
        let pieces: Vec<Piece> = piece.rows.clone().map(alone).collect();
        self.document.pieces.extend(pieces);
    }

    /// The name and the settings of the board that starts now. A board on one `line` takes a title
    /// only from the line directly above, since an earlier one may be the title of the whole list.
    fn context(&mut self, own: Option<&'a str>, line: Option<usize>) -> Context<'a> {
        let state = &mut self.state;
        let title = state
            .title
            .take_if(|(above, _)| own.is_none() && line.is_none_or(|line| *above + 1 == line));
        if let Some((line, text)) = state.title.take() {
            state.skipped.add(line, text);
        }
        let read = std::mem::take(&mut state.settings_read);
        if self.document.pieces.is_empty() && title.is_none() {
            state.general = read.clone().without_par().over(state.general.as_ref());
        }
        let settings_read = read.over(state.general.as_ref());
        state.follows_a_board = false;
        if let Some((line, text)) = title.filter(|_| !self.is_pack) {
            state.skipped.add(line, text);
        }
        Context {
            name: own.or(title.map(|(_, text)| text)).map(Cow::Borrowed),
            settings: settings_read,
        }
    }

    fn take_words(&mut self, words: &'a str, number: usize) {
        let is_under_rows = matches!(self.state.position, Position::InRows | Position::UnderBorder);
        self.state.follows_a_board |= self.state.position != Position::Apart;
        self.state.position = Position::Apart;
        if words.eq_ignore_ascii_case("end") {
            self.document.has_end = true;
            return;
        }
        if let Some((key, par)) = words.split_once(' ')
            && self.is_pack
            && among(PAR_KEYS, &plain_key(key))
            && natural(par.trim()).is_some()
        {
            self.state.settings_read.add(number, key, par);
            return;
        }
        let (key, value) = words
            .split_once([':', '='])
            .map_or((String::new(), ""), |(key, value)| (plain_key(key), value.trim()));
        let is_name = among("name title label", &key) && !value.is_empty();
        let mut settings_read = Settings::default();
        let is_setting = settings_read.add_line(number, words) && !words.contains('(');
        let is_title = key.contains(is_digit)
            || if value.is_empty() {
                key.is_empty() || !among(BOARD_KEYS, &key)
            } else {
                key == "level"
            };
        if is_title && !is_setting {
            if is_under_rows
                && !self.is_pack
                && let Some(last) = self.document.pieces.last_mut()
            {
                last.set_doubt(
                    Error::new(Ask::WordsUnderRows { text: Quote::new(words) }).on_line(number),
                );
            }
            self.doubt_a_stray_rule(number);
            // A title ends the settings of the board above, or those for all boards.
            if self.state.follows_a_board || self.state.title.is_none() {
                self.end_paragraph();
            }
        }
        self.state.settings_read.add_prose(number, words);
        self.state.settings_read.add_line(number, words);
        if is_setting {
            self.state.last_setting = Some((number, words));
        }
        let title = match () {
            () if is_name => Some((number, value)),
            () if is_title && !is_setting => Some((number, words)),
            () => None,
        };
        let unused = if title.is_some() {
            std::mem::replace(&mut self.state.title, title)
        } else {
            Some((number, words))
        };
        let is_used = is_setting || (self.is_pack && settings_read.par.is_some());
        if let Some((line, text)) = unused.filter(|_| title.is_some() || !is_used) {
            self.state.skipped.add(line, text);
        }
    }

    /// A rule that stands apart from the titled level above it, and from the title on this `line`,
    /// could be of either level.
    fn doubt_a_stray_rule(&mut self, line: usize) {
        let state = &mut self.state;
        if let Some(last) = self.document.pieces.last_mut().filter(|last| last.name.is_some())
            && let Some((at, text)) = state.last_setting.filter(|&(at, _)| at + 1 < line)
            && !state.follows_a_board
            && state.title.is_none()
            && !state.settings_read.fields.is_empty()
        {
            let doubt = Error::new(PackFault::StrayRule { text: Quote::new(text) }).on_line(at);
            last.set_doubt(doubt.clone());
            state.settings_read.doubt = Some(doubt);
        }
    }

    /// Assigns the settings that were just read. Those directly under a board belong to it, and those
    /// before the first board belong to all.
    fn end_paragraph(&mut self) {
        let state = &mut self.state;
        state.position = Position::Apart;
        let follows_a_board = std::mem::take(&mut state.follows_a_board);
        match self.document.pieces.last_mut() {
            None => {
                let read = std::mem::take(&mut state.settings_read);
                state.settings_read.par = read.par;
                state.general = read.without_par().over(state.general.as_ref());
            }
            Some(last) if follows_a_board => {
                last.set(std::mem::take(&mut state.settings_read));
                if let Some((_, title)) = state.title.take_if(|_| last.name.is_none()) {
                    last.name = Some(title.into());
                }
            }
            // A par that stands apart is of the level above, unless that has one.
            Some(last) if state.title.is_none() && last.par().is_none() => {
                last.set(Settings { par: state.settings_read.par.take(), ..Settings::default() });
            }
            Some(_) => {}
        }
    }

    fn take_sheet(
        &mut self,
        mut sheet: Sheet<'a>,
        rest: &'a str,
        number: usize,
    ) -> Result<Option<(&'a str, usize)>, Error> {
        let context = Context { name: None, ..self.context(None, Some(0)) };
        while let Some(record) = sheet.next() {
            Walker { document: &mut self.document, vocabulary: self.vocabulary }
                .walk(record, context.clone())?;
        }
        self.state.position = Position::Apart;
        let (table, after) = rest.split_at(sheet.end);
        Ok(Some((after, number + table.matches('\n').count())))
    }

    fn take_statement(
        &mut self,
        statement: code::Statement<'a>,
        number: usize,
        words: &'a str,
    ) -> Result<Option<(&'a str, usize)>, Error> {
        let code::Statement { name, value, comments, doubt, end } = statement;
        let walker = Walker { document: &mut self.document, vocabulary: self.vocabulary };
        match value.filter(|node| walker.has_cells(node) || matches!(node.value, Value::Map(_))) {
            None => self.take_words(words, number),
            Some(node) => {
                for (line, comment) in comments {
                    self.state.remarks.add(line, comment);
                    self.state.settings_read.add_meanings(comment);
                }
                let is_name = |word: &&str| word.starts_with(char::is_alphabetic);
                let declared = name
                    .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
                    .filter(is_name);
                self.state
                    .names
                    .extend(declared.take(MOST_NAMES.saturating_sub(self.state.names.len())));
                self.document.doubt = self.document.doubt.take().or(doubt);
                self.take_tree(node, Some(name).filter(|name| !is_blank(name)))?;
            }
        }
        let (at, line) = end;
        debug_assert!(at > offset_in(self.source, words));
        Ok((at < self.source.len()).then(|| (&self.source[at..], line.max(number + 1))))
    }

    /// Takes a value of JSON, XML or code. It is a setting if it has no board or has a rule's name.
    fn take_tree(&mut self, node: Node<'a>, name: Option<&'a str>) -> Result<(), Error> {
        let key = name.and_then(|name| name.split_whitespace().last());
        let has_cells =
            Walker { document: &mut self.document, vocabulary: self.vocabulary }.has_cells(&node);
        if let Some(key) = key.filter(|key| among("cols columns", &plain_key(key))) {
            self.document.doubt = Some(
                Error::new(BoardFault::ChangesMeaning { field: Quote::new(key) })
                    .on_line(node.line),
            );
        } else if let Some(key) = key.filter(|key| is_field(key)) {
            self.state.follows_a_board |= self.state.position != Position::Apart;
            add_settings(&mut self.state.settings_read, &[(key.into(), node)]);
            return Ok(());
        } else if let (Value::Map(entries), false) = (&node.value, has_cells)
            && !entries.iter().any(|(key, _)| key == "board")
        {
            add_settings(&mut self.state.settings_read, entries);
            self.end_paragraph();
            return Ok(());
        }
        let context = self.context(name, None);
        self.state.position = Position::InList;
        Walker { document: &mut self.document, vocabulary: self.vocabulary }.walk(node, context)
    }

    fn finish(mut self) -> Document<'a> {
        self.end_paragraph();
        let Self {
            mut document,
            state: State { mut skipped, remarks, title, settings_read, .. },
            ..
        } = self;
        if let Some((line, text)) = title {
            skipped.add(line, text);
        }
        // Settings that stand apart after the last board hold for all boards.
        let settings_read = settings_read.without_par();
        if settings_read != Settings::default() {
            for piece in &mut document.pieces {
                let own = piece.settings.take().map_or_default(Arc::unwrap_or_clone);
                piece.settings = own.over(Some(&Arc::new(settings_read.clone())));
            }
        }
        let name = document.pieces.first().and_then(|piece| piece.name.as_deref());
        match name.filter(|name| skipped.count == 1 && skipped.first() == *name) {
            Some(title) => document.notes.push(Skipped::Title { text: Quote::new(title) }.into()),
            None => document.notes.extend(skipped.as_lines()),
        }
        document.notes.extend(remarks.as_remarks());
        document
    }
}
