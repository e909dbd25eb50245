//! The edges of a graph: `0-1 1-2 2>0`. Chains such as `0-1-2`, arrows, and bare pairs such as
//! `[[0,1],[1,2]]` or `0 1` on a line are read too.

use super::choice::Choice;
use super::cursor::Cursor;
use super::error::{Error, refuse};
use super::text::{is_blank, is_quote, is_space, joined, natural, offset_in};
use crate::algebra::bits::{self, Bits};
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, HOLE, Wiring};
use crate::words::faults::EdgeFault;
use crate::words::questions::{Ask, ChoiceLabel};

/// What a line between two nodes is drawn with.
const DASHES: &str = "-–—−";
/// What ends a bare pair.
const PAIR_ENDS: [char; 7] = ['\n', '\r', ';', '/', ')', ']', '}'];

/// For each node that is named, and those before it, the nodes that it moves.
pub struct Graph(Vec<Bits>);

/// Which of two nodes moves the other.
#[derive(Clone, Copy)]
struct Join {
    forwards: bool,
    backwards: bool,
}

const BOTH_WAYS: Join = Join { forwards: true, backwards: true };

impl Graph {
    /// An edge may be given twice, and from a node to itself.
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut graph = Self(Vec::new());
        let has_joins = text.contains(|symbol| DASHES.contains(symbol) || "<>←→↔".contains(symbol));
        if has_joins {
            graph.read_chains(Cursor::new(text))?;
        } else if has_a_header(text) {
            return Err(Error::new(EdgeFault::Header).at(1, 1));
        } else {
            for pair in text.split(PAIR_ENDS) {
                let start = offset_in(text, pair);
                graph.read_pair(Cursor::within(text, start..start + pair.len()))?;
            }
        }
        Ok(graph)
    }

    /// The graph of a program's pairs, each of which goes both ways.
    pub fn from_pairs(pairs: &[[u64; 2]]) -> Result<Self, Error> {
        if let Some(&node) = pairs.as_flattened().iter().find(|&&node| node >= MAX_DENSE as u64) {
            return refuse(EdgeFault::TooManyNodes { node, most: MAX_DENSE });
        }
        let mut graph = Self(Vec::new());
        for &[from, to] in pairs {
            graph.join(from as usize, to as usize, BOTH_WAYS);
        }
        Ok(graph)
    }

    fn read_chains(&mut self, mut cursor: Cursor) -> Result<(), Error> {
        while has_more(&mut cursor) {
            let start = cursor.clone();
            let mut from = read_node(&mut cursor)?;
            let mut join = read_join(&mut cursor);
            if join.is_none() {
                return start.refuse(EdgeFault::Alone { node: from as u64 });
            }
            while let Some(this) = join {
                let to = read_node(&mut cursor)?;
                self.join(from, to, this);
                from = to;
                join = read_join(&mut cursor);
            }
        }
        Ok(())
    }

    /// More than two numbers could be a path, a node with its neighbours, or several pairs.
    fn read_pair(&mut self, mut cursor: Cursor) -> Result<(), Error> {
        let mut nodes = Vec::new();
        while nodes.len() < 3 && has_more(&mut cursor) {
            nodes.push((cursor.clone(), read_node(&mut cursor)?));
        }
        match nodes[..] {
            [] => {}
            [(_, from), (_, to)] => self.join(from, to, BOTH_WAYS),
            [.., (ref place, node)] => return place.refuse(EdgeFault::Alone { node: node as u64 }),
        }
        Ok(())
    }

    fn join(&mut self, from: usize, to: usize, Join { forwards, backwards }: Join) {
        let nodes = self.nodes().max(from.max(to) + 1);
        self.0.resize_with(nodes, || bits::zeros(MAX_DENSE));
        for (mover, moved, is_joined) in [(from, to, forwards), (to, from, backwards)] {
            if is_joined && !bits::get(&self.0[mover], moved) {
                bits::flip(&mut self.0[mover], moved);
            }
        }
    }

    /// How many nodes there are, up to the last that is named.
    pub fn nodes(&self) -> usize {
        self.0.len()
    }

    /// Asks whether the nodes count from 1, if node 0 is in no edge. An edge from it to itself says no.
    pub fn numbering(&self) -> Option<Error> {
        let moves_none = self.0.first().is_some_and(|moved| bits::is_zero(moved));
        if !moves_none || self.0.iter().any(|moved| bits::get(moved, 0)) {
            return None;
        }
        let choice = |first: u8, more: &str| {
            let edges = self
                .0
                .iter()
                .enumerate()
                .flat_map(|(from, moved)| bits::ones(moved).map(move |to| (from, to)));
            let written = edges.filter_map(|(from, to)| {
                let is_mutual = bits::get(&self.0[to], from);
                let [from, to] = [from, to].map(|node| node - usize::from(first));
                (!is_mutual || from <= to)
                    .then(|| format!("{from}{}{to}", if is_mutual { '-' } else { '>' }))
            });
            Choice::new(ChoiceLabel::CountedFrom { first })
                .with("edges", format!("{more}{}", joined(written, " ")))
        };
        let is_one_alone =
            bits::is_zero(&self.0[1]) && !self.0.iter().any(|moved| bits::get(moved, 1));
        let from_one = choice(1, if is_one_alone { "0-0 " } else { "" });
        Some(Error::new(Ask::NodesFromOne).asking([from_one, choice(0, "0-0 ")]))
    }

    /// The wiring in which each cell of the board moves itself and its neighbours.
    pub fn wiring(&self, board: &Board) -> Result<Wiring, Error> {
        let cells = &board.cells;
        if self.nodes() > cells.len() {
            return refuse(EdgeFault::NoSuchNode { node: self.nodes() - 1, last: cells.len() - 1 });
        }
        let mut switches = Vec::new();
        for node in 0..cells.len() {
            let neighbours = self.0.get(node).into_iter().flat_map(|moved| bits::ones(moved));
            let mut moved: Vec<usize> = neighbours.filter(|&other| other != node).collect();
            if cells[node] != HOLE || !moved.is_empty() {
                moved.insert(moved.partition_point(|&other| other < node), node);
            }
            if let Some(&node) = moved.iter().find(|&&node| cells[node] == HOLE) {
                return refuse(EdgeFault::Hole { node });
            }
            switches.push(moved.into_iter().map(|cell| (cell as u32, 1)).collect());
        }
        Ok(Wiring::Listed(switches))
    }
}

/// Whether the first line may be a contest's: the count of nodes, and of the edges that follow.
fn has_a_header(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !is_blank(line));
    let counts: Vec<_> =
        lines.next().unwrap_or_default().split_whitespace().take(3).map(natural).collect();
    let [Some(nodes), Some(edges)] = counts[..] else { return false };
    let mut named = lines.clone().flat_map(str::split_whitespace).filter_map(natural);
    edges > 0 && edges == lines.count() as u64 && named.all(|node| node <= nodes)
}

/// Moves past what stands between edges.
fn has_more(cursor: &mut Cursor) -> bool {
    cursor.skip(|symbol| is_space(symbol) || is_quote(symbol) || ",;/()[]{}".contains(symbol));
    cursor.peek().is_some()
}

fn read_node(cursor: &mut Cursor) -> Result<usize, Error> {
    cursor.peek();
    let start = cursor.clone();
    match cursor.natural() {
        Some(node) if node < MAX_DENSE as u64 => Ok(node as usize),
        Some(node) => start.refuse(EdgeFault::TooManyNodes { node, most: MAX_DENSE }),
        None => start.refuse(EdgeFault::NoNode { found: start.found() }),
    }
}

fn read_join(cursor: &mut Cursor) -> Option<Join> {
    let backwards = cursor.eat('<') || cursor.eat('←');
    let has_line = cursor.peek().is_some_and(|symbol| DASHES.contains(symbol) || symbol == '↔');
    cursor.skip(|symbol| DASHES.contains(symbol) || symbol == '↔');
    let forwards = cursor.eat('>') || cursor.eat('→');
    if forwards || backwards {
        Some(Join { forwards, backwards })
    } else {
        has_line.then_some(BOTH_WAYS)
    }
}
