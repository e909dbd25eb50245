//! Finds the boards among nested lists and maps, whether JSON, XML, CSV or code held them.

use std::borrow::Cow;
use std::sync::Arc;

use super::document::{Document, Piece};
use super::line::is_game_id;
use super::row::{self, Form, Row};
use super::settings::{BOARD_KEYS, NAME_KEYS, Settings, is_field, plain_key};
use super::vocabulary::Vocabulary;
use crate::algebra::bytes;
use crate::format::error::Error;

use crate::format::text::{self, among, is_blank, joined};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// A value, and where it starts.
pub struct Node<'a> {
    pub line: usize,
    pub value: Value<'a>,
    /// A comment beside it, which may be its name.
    pub comment: Option<&'a str>,
}

pub enum Value<'a> {
    /// A number, a boolean or null.
    Word(Cow<'a, str>),
    Text(Cow<'a, str>),
    /// What is inside a list of words. A tree has no node for each cell.
    Row(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Map(Vec<(Cow<'a, str>, Node<'a>)>),
}

impl<'a> Node<'a> {
    pub fn new(line: usize, value: Value<'a>) -> Self {
        Self { line, value, comment: None }
    }

    /// The value of a word or a string.
    pub fn scalar(&self) -> Option<&Cow<'a, str>> {
        if let Value::Word(text) | Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The value as the text of a request's field. `brackets` go around the lists within it.
    fn written(&self, brackets: [char; 2]) -> String {
        let inner = |node: &Node| match &node.value {
            Value::Word(word) => word.to_string(),
            Value::Text(text) => format!("\"{text}\""),
            _ => format!("{}{}{}", brackets[0], node.written(['[', ']']), brackets[1]),
        };
        match &self.value {
            Value::List(items) => joined(items.iter().map(inner), ","),
            Value::Word(text) | Value::Text(text) | Value::Row(text) => text.to_string(),
            Value::Map(_) => String::new(),
        }
    }
}

/// What a value has from those around it.
#[derive(Clone, Default)]
pub struct Context<'a> {
    pub name: Option<Cow<'a, str>>,
    pub settings: Option<Arc<Settings>>,
}

/// Adds the boards of trees to a document.
pub struct Walker<'a, 'w> {
    pub document: &'w mut Document<'a>,
    pub vocabulary: &'w Vocabulary<'w>,
}

impl<'a> Walker<'a, '_> {
    /// Adds the boards in a value. One that holds none is a board that is missing.
    pub fn walk(&mut self, node: Node<'a>, mut context: Context<'a>) -> Result<(), Error> {
        let line = node.line;
        context.name = node.comment.map(Cow::Borrowed).or(context.name);
        match self.unquoted(node).value {
            Value::Word(_) => self.add(line, context, Form::Line, Vec::new()),
            Value::Text(text) => {
                let rows = lines_of(text);
                let form = if rows.len() > 1 { Form::Lines } else { Form::Line };
                self.add(line, context, form, rows)
            }
            Value::Row(list) => match self.laid_out(&list) {
                Some(rows) => self.add(line, context, Form::Array, rows),
                None => self.add(
                    line,
                    context,
                    Form::Line,
                    vec![list.trim_end_matches([',', ' ', '\n', '\r']).to_owned().into()],
                ),
            },
            Value::List(items) => self.list(line, items, context),
            Value::Map(entries) => self.map(line, entries, context),
        }
    }

    fn add(
        &mut self,
        line: usize,
        context: Context<'a>,
        form: Form,
        rows: Vec<Cow<'a, str>>,
    ) -> Result<(), Error> {
        let Context { name, settings } = context;
        let rows = rows.into_iter().map(|text| Row::new(line, text, self.vocabulary));
        self.document.push(Piece::new(line, name, form, settings), rows)
    }

    /// A list of cells in quotes, such as `["0", "1"]`, is a row like any other.
    fn unquoted(&self, node: Node<'a>) -> Node<'a> {
        let Value::List(items) = &node.value else { return node };
        let cells: Vec<&str> = items.iter().map_while(|item| Some(&**item.scalar()?)).collect();
        let single = cells.iter().filter(|cell| self.vocabulary.is_one_cell(cell)).count();
        if cells.len() < items.len() || 2 * single < cells.len().max(1) {
            return node;
        }
        Node { value: Value::Row(cells.join(",").into()), ..node }
    }

    /// The rows of a flat list that has a row on each line, or semicolons between them. A square's
    /// cells that are only wrapped to fit the page are still a list.
    fn laid_out(&self, list: &str) -> Option<Vec<Cow<'a, str>>> {
        let rows: Vec<&str> = list.split(['\n', ';']).filter(|row| !is_blank(row)).collect();
        let widths: Vec<usize> = rows.iter().map(|row| row::width(row, self.vocabulary)).collect();
        let cells: usize = widths.iter().sum();
        let is_wrapped = rows.first()?.trim_end().ends_with(',')
            && (widths.iter().any(|&width| width != widths[0])
                || (cells.isqrt().pow(2) == cells && widths[0] != rows.len()));
        let is_laid_out = rows.len() > 1 && cells > rows.len() && !is_wrapped;
        is_laid_out.then(|| rows.iter().map(|row| format!("{row},").into()).collect())
    }

    /// Whether a value is a whole board, and not one row of one.
    fn is_whole(&self, node: &Node) -> bool {
        match &node.value {
            Value::Text(text) => {
                text.trim().contains('\n')
                    || is_game_id(text)
                    || row::strung(text, self.vocabulary).is_some()
            }
            Value::Row(list) => list.contains(';') && self.laid_out(list).is_some(),
            _ => true,
        }
    }

    fn is_words(&self, node: &Node) -> bool {
        matches!(&node.value, Value::Text(text) if self.vocabulary.has_prose(text) && !is_game_id(text))
    }

    pub fn has_cells(&self, node: &Node) -> bool {
        match &node.value {
            Value::Word(_) => false,
            Value::Text(text) => !is_blank(text) && !self.is_words(node),
            Value::Row(list) => !is_blank(list),
            Value::List(items) => items.iter().any(|item| self.has_cells(item)),
            Value::Map(entries) => entries.iter().any(|(key, node)| self.holds_boards(key, node)),
        }
    }

    fn holds_boards(&self, key: &str, node: &Node) -> bool {
        const LEAST_BYTES: usize = 4;
        let is_long =
            node.scalar().is_none_or(|text| text.len() >= LEAST_BYTES) || self.is_whole(node);
        let is_board_key = among(BOARD_KEYS, &plain_key(key));
        (is_board_key || (is_long && !is_field(key))) && self.has_cells(node)
    }

    fn list(
        &mut self,
        line: usize,
        items: Vec<Node<'a>>,
        mut context: Context<'a>,
    ) -> Result<(), Error> {
        let mut items: Vec<Node> = items.into_iter().map(|item| self.unquoted(item)).collect();
        // `("Level 1", [[0, 1], [1, 1]], 3)` is a name, its board, and numbers about that.
        let mut others = items.iter().skip(1).filter(|item| !matches!(item.value, Value::Word(_)));
        if let (Some(name), Some(board), None) = (items.first(), others.next(), others.next())
            && self.is_words(name)
            && !self.is_words(board)
            && (self.is_whole(board) || matches!(board.value, Value::Row(_)))
        {
            context.name = name.scalar().cloned();
            items.retain(|item| !matches!(item.value, Value::Word(_)));
            return self.walk(items.swap_remove(1), context);
        }
        if items.iter().any(|item| self.is_whole(item)) {
            let unnamed = Context { name: None, ..context.clone() };
            let context = if items.len() == 1 { context } else { unnamed };
            return items.into_iter().try_for_each(|item| self.walk(item, context.clone()));
        }
        let Context { name, settings } = context;
        let rows = items.into_iter().map(|item| match item.value {
            Value::Text(text) => Row::new(item.line, text, self.vocabulary),
            _ => Row::new(item.line, item.written(['[', ']']) + ",", self.vocabulary),
        });
        self.document.push(Piece::new(line, name, Form::Array, settings), rows)
    }

    fn map(
        &mut self,
        line: usize,
        mut entries: Vec<(Cow<'a, str>, Node<'a>)>,
        context: Context<'a>,
    ) -> Result<(), Error> {
        let keys: Vec<String> = entries.iter().map(|(key, _)| plain_key(key)).collect();
        let find = |wanted: &str, fits: &dyn Fn(&Node) -> bool| {
            wanted.split(' ').find_map(|wanted| {
                (0..keys.len()).find(|&at| keys[at] == wanted && fits(&entries[at].1))
            })
        };
        let is_boards =
            |(key, node): &(Cow<str>, Node)| !is_field(key) && self.holds_boards(key, node);
        let is_pack =
            entries.iter().any(|entry| matches!(entry.1.value, Value::List(_)) && is_boards(entry));
        // Beside a list of boards, a pattern is a rule and a level is a number.
        let is_own = |node: &Node| {
            self.has_cells(node)
                && !(is_pack && node.scalar().is_some_and(|_| !keys.contains(&"board".to_owned())))
        };
        let own = find(BOARD_KEYS, &is_own).or_else(|| find("board", &|_| true));
        let name = find(NAME_KEYS, &|node| node.scalar().is_some_and(|name| !among(" null", name)))
            .filter(|&at| Some(at) != own);
        let name = name.and_then(|at| entries[at].1.scalar().cloned()).or(context.name);
        let boards = if let Some(at) = own {
            vec![(name.clone(), entries.swap_remove(at).1)]
        } else {
            let are_nested = |entry: &mut (Cow<str>, Node)| {
                is_boards(entry) && (!is_pack || self.is_whole(&entry.1))
            };
            entries.extract_if(.., are_nested).map(|(key, node)| (Some(key), node)).collect()
        };
        if let Some((Some(key), _)) = boards
            .iter()
            .find(|(key, _)| key.as_ref().is_some_and(|key| among("cols columns", &plain_key(key))))
        {
            self.document.doubt = Some(
                Error::new(BoardFault::ChangesMeaning { field: Quote::new(key) }).on_line(line),
            );
        }
        let mut settings = Settings::default();
        add_settings(&mut settings, &entries);
        let settings = settings.over(context.settings.as_ref());
        if boards.is_empty() {
            return self.add(line, Context { name, settings }, Form::Line, Vec::new());
        }
        let before = self.document.pieces.len();
        for (name, node) in boards {
            self.walk(node, Context { name, settings: settings.clone() })?;
        }
        if let [only] = &mut self.document.pieces[before..] {
            only.is_one_board |= own.is_some_and(|at| among("board grid", &keys[at]));
        }
        Ok(())
    }
}

/// Takes in what the entries of a map say, and those of maps within it, as in `"rules": {...}`.
pub fn add_settings(settings: &mut Settings, entries: &[(Cow<str>, Node)]) {
    for (key, node) in entries {
        match &node.value {
            Value::Map(inner) if among("rules settings options config", &plain_key(key)) => {
                add_settings(settings, inner);
            }
            Value::Map(_) => {}
            Value::Word(text) | Value::Text(text) => settings.add(node.line, key, text),
            _ => match &*plain_key(key) {
                "wiring" => settings.add(node.line, key, &node.written(['(', ')'])),
                "pattern" => settings.add(
                    node.line,
                    key,
                    &node.written(['/', '/']).replace([',', ' ', '"'], ""),
                ),
                _ => settings.add(node.line, key, &format!("[{}]", node.written(['[', ']']))),
            },
        }
    }
}

/// The lines of a string that have something on them.
fn lines_of(text: Cow<str>) -> Vec<Cow<str>> {
    fn filled(text: &str) -> impl Iterator<Item = &str> {
        text::lines(text).map(str::trim).filter(|line| !is_blank(line))
    }
    match text {
        Cow::Borrowed(text) => filled(text).map(Cow::Borrowed).collect(),
        Cow::Owned(text) => filled(&text).map(|line| line.to_owned().into()).collect(),
    }
}

/// Tells the lines of places in a text, which are asked for in rising order.
pub struct LineCounter<'a> {
    source: &'a str,
    at: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    /// Starts counting for a text whose first line has the number `line`.
    pub fn new(source: &'a str, line: usize) -> Self {
        Self { source, at: 0, line }
    }

    pub fn line_at(&mut self, at: usize) -> usize {
        let passed = self.source.as_bytes().get(self.at..at).unwrap_or_default();
        self.line += bytes::count(passed, |byte| byte == b'\n');
        self.at = self.at.max(at);
        self.line
    }
}
