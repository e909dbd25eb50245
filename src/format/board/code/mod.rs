//! An array in a program, as a tree. Anything around it that is not in `allowed` leaves a doubt.

mod allowed;
mod shaping;
mod tokens;

use std::borrow::Cow;

use tokens::{Token, Tokens};

use super::line::{CLOSERS, OPENERS};
use super::row;
use super::tree::{Node, Value};
use super::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::text::{among, has_several, is_quote, is_space, offset_in};
use crate::limits::MAX_NESTING;
use crate::words::faults::{BoardFault, RequestFault};
use crate::words::phrase::Quote;
use crate::words::questions::Ask;

/// A value, under its key if it has one.
type Entry<'a> = (Option<&'a str>, Node<'a>);

/// A line of code, or as many as its brackets take.
pub struct Statement<'a> {
    /// What it assigns to, or what the words before its colon say.
    pub name: &'a str,
    pub value: Option<Node<'a>>,
    pub comments: Vec<(usize, &'a str)>,
    /// The first thing in it that may change the array.
    pub doubt: Option<Error>,
    /// The byte and the line after it.
    pub end: (usize, usize),
}

/// Reads the statement that starts with this `line` of the `source`, if that opens an array.
pub fn statement<'a>(
    source: &'a str,
    line: &'a str,
    number: usize,
    vocabulary: &Vocabulary,
) -> Option<Result<Statement<'a>, Error>> {
    let (name, value) = assignment(line);
    if !opens_an_array(value, vocabulary) {
        return None;
    }
    let tokens = Tokens { source, at: offset_in(source, value), line: number };
    let mut parser = Parser { tokens, vocabulary, doubt: None, comments: Vec::new() };
    Some(parser.entries(0).map(|(mut entries, _)| {
        let value = match entries.len() {
            1 if entries[0].0.is_none() => Some(entries.remove(0).1),
            _ => container(entries).map(|value| Node::new(number, value)),
        };
        let Parser { tokens, doubt, comments, .. } = parser;
        Statement {
            name,
            value: value.map(|node| shaping::as_declared(node, name)),
            comments,
            doubt,
            end: (tokens.at, tokens.line),
        }
    }))
}

/// The doubt that a later line leaves, if it is code that uses one of the arrays with these `names`.
pub fn later_doubt(line: &str, number: usize, names: &[&str]) -> Option<Error> {
    let is_own = |word: &str| word.split('.').next().is_some_and(|name| names.contains(&name));
    let tokens = || Tokens { source: line, at: 0, line: number };
    let is_used = |(at, name): (usize, &str)| {
        let (before, after) = (&line[..at], &line[at + name.len()..]);
        let is_applied = after.starts_with('[')
            || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let is_assigned = before.trim().is_empty()
            && after
                .trim_start()
                .trim_start_matches(['^', '+', '-', '*', '%', '<'])
                .starts_with(['=', '-']);
        !before.ends_with(char::is_alphanumeric)
            && !after.starts_with(char::is_alphanumeric)
            && (is_applied || is_assigned || before.ends_with(['(', '~']))
    };
    let goes_on = line
        .trim_start()
        .strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic) && rest.contains('('));
    if !goes_on && !names.iter().any(|name| line.match_indices(name).any(is_used)) {
        return None;
    }
    let target = usize::from(tokens().nth(1) == Some(Token::Assign));
    tokens()
        .skip(target)
        .find_map(|token| match token {
            Token::Word(word) if is_own(word) => {
                word.split_once('.').map(|(_, rest)| rest).filter(|rest| !allowed::is_name(rest))
            }
            Token::Word(word) => (!allowed::is_name(word)).then_some(word),
            Token::Other(mark) => Some(mark),
            _ => None,
        })
        .map(|code| doubt(code, number))
}

fn doubt(code: &str, line: usize) -> Error {
    Error::new(Ask::UnknownCode { code: Quote::new(code) }).on_line(line)
}

/// The name and the value of `int b[3][3] = ...`, `b <- ...`, `My board: ...` or `vector<int> b{...`.
fn assignment(line: &str) -> (&str, &str) {
    let mut depth = 0;
    let mut by_colon = None;
    for (at, symbol) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + symbol.len_utf8()..]);
        match symbol {
            '{' if depth == 0 && by_colon.is_none() && is_declaration(before) => {
                return (before, &line[at..]);
            }
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth -= 1,
            _ if depth != 0 => {}
            '=' if !after.starts_with('=')
                && !before.ends_with(|end| "=!+-*/%^&|".contains(end)) =>
            {
                return (before, after);
            }
            '<' if after.starts_with('-') => return (before, &after[1..]),
            ':' if by_colon.is_none() && !after.starts_with(':') && !before.ends_with(':') => {
                by_colon = Some((before, after));
            }
            _ => {}
        }
    }
    by_colon.unwrap_or(("", line))
}

/// Whether it is a type of C++ and a name.
fn is_declaration(code: &str) -> bool {
    let Some((kind, _)) = code.trim_end().rsplit_once(' ').filter(|_| code.len() < 200) else {
        return false;
    };
    (kind.ends_with('>') && kind.contains('<'))
        || among("int bool char", kind.rsplit(' ').next().unwrap_or(kind))
}

/// Whether a bracket in a line starts more than a remark.
fn opens_an_array(line: &str, vocabulary: &Vocabulary) -> bool {
    line.match_indices(OPENERS).take(MAX_NESTING).any(|(at, opener)| {
        let inside = line[at + 1..].trim_start_matches(|symbol| is_space(symbol) || symbol == '|');
        let leaf = inside
            .split(|symbol| OPENERS.contains(&symbol) || CLOSERS.contains(&symbol))
            .next()
            .unwrap_or(inside);
        let is_nested = inside[leaf.len()..].starts_with(OPENERS);
        let leaf = leaf.trim_end_matches("...");
        let is_remark = opener == "("
            && line[..at].ends_with(' ')
            && !line[..at].trim().is_empty()
            && !inside.starts_with(OPENERS);
        let starts_code = inside.is_empty()
            || inside.starts_with(is_quote)
            || inside.starts_with('/')
            || (opener == "{" && leaf.contains([':', '=']));
        let is_prose = opener == "(" && !is_nested && !starts_code && vocabulary.has_prose(leaf);
        !is_remark
            && !is_prose
            && (is_nested
                || starts_code
                || (is_row(leaf, vocabulary) && row::width(leaf, vocabulary) > 1))
    })
}

/// Whether most of the words in a list are cells.
fn is_row(list: &str, vocabulary: &Vocabulary) -> bool {
    let words = list
        .split(|symbol| is_space(symbol) || ",;|".contains(symbol))
        .filter(|word| !word.is_empty());
    let (mut all, mut known) = (0, 0);
    for word in words.take(100) {
        if word.starts_with("...") || (word.contains(':') && !vocabulary.is_one_cell(word)) {
            return false;
        }
        all += 1;
        known += usize::from(vocabulary.knows(word));
    }
    2 * known > all
}

struct Parser<'a, 'v> {
    tokens: Tokens<'a>,
    vocabulary: &'v Vocabulary<'v>,
    doubt: Option<Error>,
    comments: Vec<(usize, &'a str)>,
}

impl<'a> Parser<'a, '_> {
    fn suspect(&mut self, code: &str) {
        self.doubt.get_or_insert_with(|| doubt(code, self.tokens.line));
    }

    /// The values up to the closing bracket, or outside brackets up to the end of the line. Second
    /// comes what stood between them.
    fn entries(&mut self, depth: usize) -> Result<(Vec<Entry<'a>>, String), Error> {
        let opened = self.tokens.line;
        let mut entries: Vec<Entry> = Vec::new();
        // The words as a row, in case there is nothing else.
        let mut row = String::new();
        let (mut key, mut callee, mut comment) = (None, "", None);
        // Where the item in hand starts among the entries.
        let mut item = 0;
        // The line on which the last entry ended.
        let mut last_line = 0;
        loop {
            let line = self.tokens.line;
            let is_attached = self.tokens.rest().starts_with(OPENERS);
            let Some(token) = self.tokens.next() else {
                return if depth == 0 {
                    Ok((entries, row))
                } else {
                    Err(Error::new(BoardFault::Unbalanced).on_line(opened))
                };
            };
            let value = match token {
                Token::Close if depth > 0 => return Ok((entries, row)),
                Token::LineEnd if depth == 0 => return Ok((entries, row)),
                Token::LineEnd | Token::Separator(_) => {
                    row.push(if let Token::Separator(mark) = token { mark } else { '\n' });
                    (callee, item) = ("", entries.len());
                    continue;
                }
                Token::Comment(text) => {
                    self.comments.push((line, text));
                    let ends_the_line = matches!(self.tokens.peek(), None | Some(Token::LineEnd));
                    match entries.last_mut() {
                        Some((_, node)) if ends_the_line && line == last_line => {
                            node.comment = Some(text);
                        }
                        _ => comment = Some(text),
                    }
                    continue;
                }
                Token::Word(name) | Token::Text(name)
                    if self.tokens.peek() == Some(Token::Assign) =>
                {
                    self.tokens.next();
                    key = Some(name);
                    continue;
                }
                Token::Text(text) => Value::Text(text.into()),
                Token::Word(word) if self.is_value(word, key.is_some()) => Value::Word(word.into()),
                Token::Word(word) => {
                    let is_declared =
                        among("def define defvar defparameter setq setf let var", callee);
                    if !is_declared && word != shaping::RESHAPE && !allowed::is_name(word) {
                        self.suspect(word);
                    }
                    callee = word;
                    continue;
                }
                Token::Open(opener) => {
                    let called = if is_attached || opener == '(' { callee } else { "" };
                    let Some(value) = self.group(opener, called, depth)? else { continue };
                    if called.starts_with('.') && !entries.is_empty() {
                        if called == shaping::RESHAPE
                            && !entries
                                .last_mut()
                                .is_some_and(|(_, list)| shaping::reshape(list, &value))
                        {
                            return Err(Error::new(BoardFault::ShapeNotFilled).on_line(line));
                        }
                        continue;
                    }
                    // Before braces, square brackets are part of a type, as in `new int[3,3] {`.
                    if opener == '{' && (depth == 0 || !callee.is_empty()) {
                        entries.truncate(item);
                    }
                    if called.eq_ignore_ascii_case("gf") {
                        key = Some("states");
                    }
                    value
                }
                Token::Close | Token::Assign | Token::Other(_) => {
                    let before = &self.tokens.source[..self.tokens.at];
                    self.suspect(&before[before.floor_char_boundary(before.len() - 1)..]);
                    continue;
                }
            };
            row += if let Value::Word(word) = &value { word } else { "" };
            row.push(' ');
            last_line = self.tokens.line;
            entries.push((key.take(), Node { line, value, comment: comment.take() }));
        }
    }

    /// Whether a word is a cell or a key's value, and not the name of something that follows.
    fn is_value(&self, word: &str, has_key: bool) -> bool {
        let is_called = self.tokens.rest().starts_with(['(', '[', '{', '!', '<']);
        let is_last = || !matches!(self.tokens.peek(), Some(Token::Word(_) | Token::Open(_)));
        let is_number =
            word.trim_start_matches('-').starts_with(|symbol: char| symbol.is_ascii_digit());
        let is_cell = || self.vocabulary.knows(word) && !word.starts_with('.');
        !is_called
            && (is_number
                || (has_key && is_last())
                || (is_cell() && (has_several(word) || is_last())))
    }

    /// What is inside brackets, which are the arguments of a call if they have a `callee`.
    fn group(
        &mut self,
        opener: char,
        callee: &str,
        depth: usize,
    ) -> Result<Option<Value<'a>>, Error> {
        if depth == MAX_NESTING {
            return Err(
                Error::new(RequestFault::TooNested { most: MAX_NESTING }).on_line(self.tokens.line)
            );
        }
        let rest = self.tokens.rest();
        let end = rest.find(|symbol| "[]{}()\"'`/#%=".contains(symbol)).unwrap_or(rest.len());
        let list = rest[..end].trim_matches('|');
        let is_call = opener == '(' && !callee.is_empty();
        if rest[end..].starts_with(CLOSERS)
            && is_row(list, self.vocabulary)
            && !list.contains("-- ")
        {
            self.tokens.advance(end + 1);
            // `np.int64(1)` is one cell.
            let is_cell = is_call && !list.trim().contains([',', ' ']);
            return Ok(Some(if is_cell {
                Value::Word(list.into())
            } else {
                Value::Row(list.into())
            }));
        }
        let line = self.tokens.line;
        let (mut entries, row) = self.entries(depth + 1)?;
        if entries.iter().all(|(key, node)| key.is_none() && matches!(node.value, Value::Word(_))) {
            return Ok((!entries.is_empty()).then(|| Value::Row(row.into())));
        }
        if callee == "matrix" {
            shaping::as_in_r(&mut entries)
                .ok_or_else(|| Error::new(BoardFault::ShapeNotFilled).on_line(line))?;
        }
        // The brackets of a call only pass their one argument on.
        let is_wrapper = match &entries[..] {
            [(None, Node { value: Value::List(_), .. })] => {
                !callee.is_empty() && !callee.ends_with("vec") && opener != '{'
                    || opener == '(' && !row.contains(',')
            }
            [(None, _)] => opener == '(' && !row.contains(','),
            _ => false,
        };
        Ok(if is_wrapper { Some(entries.remove(0).1.value) } else { container(entries) })
    }
}

/// A list, or a map if some values have keys. The others are then under the empty key.
fn container(entries: Vec<Entry>) -> Option<Value> {
    let mut keyed = Vec::new();
    let mut listed = Vec::new();
    for (key, node) in entries {
        match key {
            Some(key) => keyed.push((Cow::Borrowed(key), node)),
            None => listed.push(node),
        }
    }
    if keyed.is_empty() {
        return (!listed.is_empty()).then_some(Value::List(listed));
    }
    match listed.len() {
        0 => {}
        1 => keyed.push(("".into(), listed.remove(0))),
        _ => keyed.push(("".into(), Node::new(listed[0].line, Value::List(listed)))),
    }
    Some(Value::Map(keyed))
}
