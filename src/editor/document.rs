//! The state of one tab of the page, and its link.

use std::rc::Rc;

use super::board::{BoardDocument, MAX_PLAYED, Play};
use crate::api::machines::{METHODS, count_lines};
use crate::api::outcome::Part;
use crate::api::request::{HanoiRequest, MachinesRequest, Request, RiverRequest};
use crate::api::{self, lights};
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::rules::read_choice;
use crate::format::text::{grouped, joined, quoted};
use crate::puzzles::answer::Move;
use crate::puzzles::hanoi::Hanoi;
use crate::puzzles::river::River;

pub const MAX_PAGE_LINES: usize = 100_000;
const MAX_PAGE_TEXT: usize = 30 << 20;
const PARTS: [(&str, Part); 2] = [("1", Part::Lights), ("2", Part::Joltage)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Lights,
    Machines,
    Hanoi,
    River,
}

impl Tab {
    pub const ALL: [(&str, Self); 4] = [
        ("Lights", Self::Lights),
        ("Machines", Self::Machines),
        ("Hanoi", Self::Hanoi),
        ("River", Self::River),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MachinesDocument {
    pub text: Rc<str>,
    pub method: Option<String>,
    /// The person's own answers, and the part that they are for.
    pub answers: Rc<str>,
    pub part: Option<Part>,
}

impl MachinesDocument {
    pub fn check_size(text: &str) -> Result<(), Error> {
        if text.len() > MAX_PAGE_TEXT || count_lines(text.as_bytes()) > MAX_PAGE_LINES {
            return refuse!(
                "the list is past the page's limit of {} lines and 30 MiB; the command line takes more",
                grouped(MAX_PAGE_LINES)
            );
        }
        Ok(())
    }

    pub fn request(&self) -> MachinesRequest {
        MachinesRequest {
            text: Some(self.text.to_string()),
            method: self.method.clone(),
            time_limit: None,
        }
    }
}

/// What a link holds beside its document. Neither is undone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bookmark {
    pub time_limit: Option<f64>,
    /// How many moves of the answer the step player has made.
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Lights(BoardDocument),
    Machines(MachinesDocument),
    Hanoi(Hanoi),
    River(River),
}

impl Document {
    pub fn example(tab: Tab) -> Self {
        match tab {
            Tab::Lights => Self::Lights(BoardDocument::example()),
            Tab::Machines => Self::Machines(MachinesDocument::default()),
            Tab::Hanoi => Self::Hanoi(Hanoi { pegs: 3, start: vec![0; 4] }),
            Tab::River => Self::River(River { pairs: 3, boat: 2 }),
        }
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Lights(_) => Tab::Lights,
            Self::Machines(_) => Tab::Machines,
            Self::Hanoi(_) => Tab::Hanoi,
            Self::River(_) => Tab::River,
        }
    }

    /// About how many bytes it holds.
    pub fn weight(&self) -> usize {
        match self {
            Self::Lights(board) => board.weight(),
            Self::Machines(machines) => machines.text.len() + machines.answers.len(),
            _ => 0,
        }
    }

    pub fn request(&self, time_limit: Option<f64>) -> Request {
        match self {
            Self::Lights(board) => api::request::LightsRequest {
                time_limit,
                ..lights::describe(&board.lights, board.preset)
            }
            .into(),
            Self::Machines(machines) => MachinesRequest { time_limit, ..machines.request() }.into(),
            Self::Hanoi(Hanoi { pegs, start }) => HanoiRequest {
                discs: Some(start.len() as u64),
                pegs: (*pegs != 3).then_some((*pegs).into()),
                start: start.iter().any(|&peg| peg != 0).then(|| joined(start, "")),
                time_limit,
            }
            .into(),
            Self::River(River { pairs, boat }) => RiverRequest {
                pairs: Some((*pairs).into()),
                boat: Some((*boat).into()),
                time_limit,
            }
            .into(),
        }
    }

    /// The request's fields, and what only the page needs.
    pub fn link(&self, Bookmark { time_limit, step }: Bookmark) -> String {
        let mut link = self.request(time_limit).to_link();
        let mut add =
            |name: &str, value: &str| link.parameters.push((name.to_owned(), value.to_owned()));
        match self {
            Self::Lights(BoardDocument { play: Some(play), .. }) => {
                add("mode", if play.hidden { "challenge" } else { "play" });
                add("played", &joined(play.moves.iter().filter_map(write_move), ","));
            }
            Self::Machines(machines) => {
                add("answers", &machines.answers);
                add(
                    "part",
                    machines.part.map_or("", |part| crate::format::rules::name_of(&part, &PARTS)),
                );
            }
            _ => {}
        }
        if step > 0 {
            add("step", &step.to_string());
        }
        link.parameters.retain(|(_, value)| !value.is_empty());
        link.write()
    }

    pub fn open(address: &str) -> Result<(Self, Bookmark), Error> {
        let mut link = Link::read(address)?;
        let [first, second] = match &*link.kind {
            "lights" => ["mode", "played"].map(|name| link.take(name)),
            "machines" => ["answers", "part"].map(|name| link.take(name)),
            _ => [None, None],
        };
        let Ok(step) = link.take("step").map_or(Ok(0), |step| step.parse()) else {
            return refuse!("the link is damaged: its step is not a number of moves");
        };
        let request = Request::of_link(link)?;
        let time_limit = request.time_limit();
        api::seconds(time_limit)?;
        let document = match request {
            Request::Lights(request) => Self::Lights(played(
                BoardDocument::open(request)?,
                first,
                &second.unwrap_or_default(),
            )?),
            Request::Machines(MachinesRequest { text, method, .. }) => {
                let text = text.unwrap_or_default();
                MachinesDocument::check_size(&text)?;
                let known = method
                    .map(|method| read_choice("method", &method, &METHODS))
                    .transpose()?
                    .flatten();
                Self::Machines(MachinesDocument {
                    text: text.into(),
                    method: known
                        .map(|_| crate::format::rules::name_of(&known, &METHODS).to_owned()),
                    answers: first.unwrap_or_default().into(),
                    part: second.map(|part| read_choice("part", &part, &PARTS)).transpose()?,
                })
            }
            Request::Hanoi(mut request) => {
                request.discs = request.discs.or(request.start.is_none().then_some(4));
                Self::Hanoi(api::resolve_hanoi(&request)?)
            }
            Request::River(request) => Self::River(api::resolve_river(&RiverRequest {
                pairs: request.pairs.or(Some(3)),
                ..request
            })?),
        };
        Ok((document, Bookmark { time_limit, step }))
    }
}

fn write_move(step: &Move) -> Option<String> {
    let Move::Pair(switch, direction) = step else { return None };
    Some(format!("{}{switch}", if *direction < 0 { "-" } else { "" }))
}

fn played(
    mut board: BoardDocument,
    mode: Option<String>,
    moves: &str,
) -> Result<BoardDocument, Error> {
    let modes = [("edit", None), ("play", Some(false)), ("challenge", Some(true))];
    let Some(hidden) = read_choice("mode", &mode.unwrap_or_else(|| "edit".to_owned()), &modes)?
    else {
        return Ok(board);
    };
    let read_move = |text: &str| {
        Some(Move::Pair(
            text.trim_start_matches('-').parse().ok()?,
            if text.starts_with('-') { -1 } else { 1 },
        ))
    };
    let list: Option<Vec<Move>> = moves
        .split(',')
        .filter(|text| !text.is_empty())
        .take(MAX_PLAYED + 1)
        .map(read_move)
        .collect();
    match list.filter(|list| list.len() <= MAX_PLAYED && board.lights.replay(list).is_some()) {
        Some(moves) => board.play = Some(Play { moves, hidden }),
        None => {
            return refuse!(
                "the link is damaged: {} are not up to {} legal moves",
                quoted(moves),
                grouped(MAX_PLAYED)
            );
        }
    }
    Ok(board)
}
