//! The way between the command line and the page: `--link`, and the command `solve`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::console::{Finished, print_json, warn};
use super::input;
use crate::api::kinds::Request;
use crate::api::typed::as_typed;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::document::{Bookmark, Document};
use crate::format::error::{Error, refuse};
use crate::format::link::{Damage, Link};
use crate::format::text::is_blank;
use crate::words::editing::LinkFault;
use crate::words::terminal::Terminal;

/// A link has a puzzle if it has one of these. For any other, the page shows an example.
const PUZZLE_PARAMETERS: [&str; 10] =
    ["board", "size", "preset", "edges", "cycles", "text", "pack", "discs", "pairs", "start"];

/// Prints the link that opens a request on the page.
pub fn print(request: Request, json: bool, out: &mut impl Write) -> Result<Finished, Error> {
    check_has_a_puzzle(&request.clone().into_link())?;
    let bookmark = Bookmark { time_limit: request.time_limit(), ..Bookmark::default() };
    let fragment = Document::from_request(request, &mut Link::default())?.link(bookmark);
    // A link that the page would refuse, such as one that is too long, is refused here.
    open(&fragment)?;
    let link = site() + &fragment;
    let printed =
        if json { print_json(out, &json!({ "link": link })) } else { writeln!(out, "{link}") };
    Ok(printed.into())
}

/// The site's address, if it is set. A folder gets its last slash.
fn site() -> String {
    match std::env::var("LAMPLIGHTER_URL").unwrap_or_default().trim() {
        whole if whole.is_empty() || whole.ends_with('/') || whole.contains(".html") => {
            whole.into()
        }
        folder => format!("{folder}/"),
    }
}

/// The request that `solve` is given: a link or JSON, as its argument or in a file.
pub fn request(argument: Option<&Path>) -> Result<Request, Error> {
    let is_inline = |text: &&str| text.contains(['#', '{']) || text.contains("://");
    let text = match argument.filter(|path| !path.exists()).and_then(Path::to_str).filter(is_inline)
    {
        Some(text) => text.to_owned(),
        None => input::read_unlimited_lines(argument, Terminal::TheRequest)?,
    };
    // The rows of a board, as in `#.#/...`, are no link.
    let is_link = |(before, after): (&str, &str)| !is_blank(after) && !before.ends_with(['.', '#']);
    if text.trim_start().starts_with('{') {
        from_json(&text)
    } else if text.split_once("#/").is_some_and(is_link) {
        from_link(text.trim())
    } else {
        refuse(Terminal::NoRequest)
    }
}

fn from_json(text: &str) -> Result<Request, Error> {
    Request::from_json(serde_json::from_str(text).map_err(|error| {
        Error::new(Terminal::NotJson { cause: error.to_string() }).at(error.line(), error.column())
    })?)
}

/// The request whose answer the page would show.
fn from_link(address: &str) -> Result<Request, Error> {
    let (document, bookmark) = open(address)?;
    if let Ok(link) = Link::read(address) {
        check_has_a_puzzle(&link)?;
    }
    let request = document.remaining()?;
    if request != document.request() {
        warn(Terminal::AfterPlay);
    }
    if let Document::Lights(board) = &document {
        if board.assumption().is_some() {
            warn(Terminal::Assumed);
        } else if Knowledge::new(board) == Knowledge::Learnt {
            warn(Terminal::Learnt);
        }
    }
    // A link has a board in the plain notation, but a pack as the person pasted it.
    let request = if matches!(request, Request::Pack(_)) { as_typed(request)? } else { request };
    Ok(request.with_time_limit(bookmark.time_limit))
}

fn check_has_a_puzzle(link: &Link) -> Result<(), Error> {
    let gives_one = |(name, value): &(String, String)| {
        PUZZLE_PARAMETERS.contains(&name.as_str()) && !is_blank(value)
    };
    if link.parameters.iter().any(gives_one) { Ok(()) } else { refuse(Terminal::NoPuzzle) }
}

fn open(address: &str) -> Result<(Document, Bookmark), Error> {
    match Document::open(address) {
        Ok((_, Bookmark { is_cut: true, .. })) | Err(Damage::Cut) => refuse(LinkFault::Cut),
        Err(Damage::Other(error)) => Err(error),
        Ok(opened) => Ok(opened),
    }
}
