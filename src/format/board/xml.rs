//! XML as a tree. An element is a map of its attributes and its children, and a property list has
//! its own elements for lists and maps.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::tree::{LineCounter, Node, Value};
use crate::format::error::{Error, refuse};
use crate::format::text::{among, is_blank, is_space, joined, natural};
use crate::limits::MAX_NESTING;
use crate::words::faults::{BoardFault, RequestFault};
use crate::words::phrase::Quote;

type Entries = Vec<(Cow<'static, str>, Node<'static>)>;

/// An element that is still open.
#[derive(Default)]
struct Element {
    tag: String,
    line: usize,
    attributes: Entries,
    children: Entries,
    text: String,
    /// The number that its last row gave itself.
    last_row: Option<u64>,
}

/// `None` unless the text starts like XML.
pub fn read(text: &str) -> Option<Result<Vec<Node<'static>>, Error>> {
    let start = text.trim_start_matches(is_space).strip_prefix('<')?;
    let is_xml = start.starts_with(|symbol: char| symbol.is_alphabetic() || "?!".contains(symbol));
    (is_xml
        && text.trim_end().ends_with('>')
        && !start.starts_with("pre>")
        && (text.contains("</") || text.contains("/>")))
    .then(|| tree(text))
}

fn tree(text: &str) -> Result<Vec<Node<'static>>, Error> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(text, 1);
    let mut open = vec![Element { line: 1, ..Element::default() }];
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let damaged = || Error::new(BoardFault::DamagedXml).on_line(line);
        let event = reader.read_event().map_err(|_| damaged())?;
        let depth = open.len();
        let inner = open.last_mut().expect("the document stays open");
        match event {
            Event::Start(_) if depth > MAX_NESTING => {
                return Err(Error::new(RequestFault::TooNested { most: MAX_NESTING }).on_line(line));
            }
            Event::Start(start) => {
                let element = Element::new(&start, line).ok_or_else(damaged)?;
                inner.admit(&element).map_err(|error| error.on_line(line))?;
                open.push(element);
            }
            Event::End(_) if depth > 1 => {
                let element = open.remove(depth - 1);
                open[depth - 2].children.push((element.tag.clone().into(), element.closed()));
            }
            Event::Text(text) => inner.text += text.as_ref(),
            Event::CData(text) => inner.text += text.as_ref(),
            Event::GeneralRef(name) => {
                inner.text += &unescape(&format!("&{};", name.as_ref())).map_err(|_| damaged())?;
            }
            Event::Eof if depth == 1 => return Ok(vec![open.remove(0).closed()]),
            Event::Eof => return Err(damaged()),
            _ => {}
        }
    }
}

impl Element {
    fn new(start: &BytesStart, line: usize) -> Option<Self> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            let value = unescape(&attribute.value).ok()?.into_owned();
            attributes.push((
                attribute.key.as_ref().to_owned().into(),
                Node::new(line, Value::Text(value.into())),
            ));
        }
        Some(Self {
            tag: start.local_name().as_ref().to_ascii_lowercase(),
            line,
            attributes,
            ..Self::default()
        })
    }

    /// Refuses a child that is not simply the next row.
    fn admit(&mut self, child: &Self) -> Result<(), Error> {
        if among("col column", &child.tag) {
            return refuse(BoardFault::ChangesMeaning { field: Quote::new(&child.tag) });
        }
        let number = child.attributes.iter().find_map(|(_, node)| natural(node.scalar()?));
        match std::mem::replace(&mut self.last_row, number.filter(|_| child.tag == "row"))
            .zip(self.last_row)
        {
            Some((last, next)) if last.abs_diff(next) != 1 => refuse(BoardFault::LabelsOutOfTurn),
            _ => Ok(()),
        }
    }

    fn closed(self) -> Node<'static> {
        let Self { tag, line, mut attributes, children, text, .. } = self;
        let value = match &*tag {
            "true" | "false" => Value::Word(tag.into()),
            "integer" | "cell" | "td" if children.is_empty() && !is_blank(&text) => {
                Value::Word(text.trim().to_owned().into())
            }
            "array" => list(children.into_iter().map(|(_, node)| node).collect()),
            "dict" => Value::Map(keyed(children)),
            _ => {
                let mut content = grouped(children);
                if !is_blank(&text) || (content.is_empty() && attributes.is_empty()) {
                    content.push((
                        "".into(),
                        Node::new(line, Value::Text(text.trim().to_owned().into())),
                    ));
                }
                // A wrapper such as `<levels>` adds nothing, and neither do the attributes of a row.
                let is_plain = attributes.is_empty() || matches!(&*tag, "row" | "plist");
                if is_plain
                    && content.len() == 1
                    && (content[0].0.is_empty() || !matches!(content[0].1.value, Value::Text(_)))
                {
                    return content.remove(0).1;
                }
                attributes.append(&mut content);
                Value::Map(attributes)
            }
        };
        Node::new(line, value)
    }
}

/// A list of single cells is a row.
fn list(items: Vec<Node<'static>>) -> Value<'static> {
    let cell = |node: &Node| match &node.value {
        Value::Word(word) => Some(word.to_string()),
        Value::Text(text) if text.chars().count() == 1 => Some(text.to_string()),
        _ => None,
    };
    match items.iter().map(cell).collect::<Option<Vec<String>>>() {
        Some(cells) => Value::Row(joined(cells, ",").into()),
        None => Value::List(items),
    }
}

/// Children in a row that have one tag are a list.
fn grouped(children: Entries) -> Entries {
    let mut groups: Vec<(Cow<str>, Vec<Node>)> = Vec::new();
    for (tag, node) in children {
        match groups.last_mut() {
            Some((last, nodes)) if *last == tag => nodes.push(node),
            _ => groups.push((tag, vec![node])),
        }
    }
    let entry = |(tag, mut nodes): (Cow<'static, str>, Vec<Node<'static>>)| match nodes.len() {
        1 if tag != "row" => (tag, nodes.remove(0)),
        _ => (tag, Node::new(nodes[0].line, list(nodes))),
    };
    groups.into_iter().map(entry).collect()
}

/// In a property list, each `<key>` stands before its value.
fn keyed(children: Entries) -> Entries {
    let mut nodes = children.into_iter().map(|(_, node)| node);
    let pair = || match (nodes.next()?.value, nodes.next()?) {
        (Value::Text(key), node) => Some((key, node)),
        (_, node) => Some(("".into(), node)),
    };
    std::iter::from_fn(pair).collect()
}
