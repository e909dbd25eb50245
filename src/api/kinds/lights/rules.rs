//! The rules that a request gives, and the puzzle that they make of a board.

use super::readers::{ReadBoard, ReadWiring};
use super::request::LightsRequest;
use super::start::{self, Expected};
use super::{check, exceptions, goal};
use crate::format::board::{self, Reading};
use crate::format::edges::Graph;
use crate::format::error::{Error, refuse};
use crate::format::flip::Game;
use crate::format::rules::{RULES, TURNS, WRAPS, in_range, read_size};
use crate::format::{pattern, wiring};
use crate::games::dialect::Layout;
use crate::games::preset::{Moves, Preset};
use crate::games::presets::FLIP;
use crate::limits::STATES;
use crate::puzzles::lights::{Board, Lights, Rule, Turns, Wiring, Wrap};
use crate::words::faults::{FlipFault, RulesFault};
use crate::words::notes::Note;

/// A puzzle, and what had to be decided to read it.
#[derive(Clone)]
pub struct ReadLights {
    pub lights: Lights,
    /// The game that the request names, or that its board is a game ID of.
    pub preset: Option<&'static Preset>,
    pub notes: Vec<Note>,
    /// Whether the board's text brought rules, as a game ID or a level in JSON does.
    pub has_own_rules: bool,
}

/// What can be read of a request without its board. That comes first, since it decides how large a
/// board may be.
pub struct Rules<'a> {
    request: &'a LightsRequest,
    preset: Option<&'static Preset>,
    source: Source<'a>,
    pub bare: Lights,
    /// The shape and the holes that a flat list is poured into.
    pub frame: Option<Board>,
}

impl<'a> Rules<'a> {
    /// A `game` of Flip brings its own board and wiring.
    pub fn new(
        request: &'a LightsRequest,
        preset: Option<&'static Preset>,
        game: Option<Game>,
    ) -> Result<Self, Error> {
        let preset = preset.or(game.is_some().then_some(&FLIP));
        let source = source(request, preset, game)?;
        let bare = bare(request, preset, &source)?;
        Ok(Self { request, preset, source, bare, frame: preset.map(|game| game.shape.board()) })
    }

    /// What is known of a board before it is read.
    pub fn expected(&self) -> Result<board::Expected<'a>, Error> {
        let has_shape = self.request.size.is_some() || self.frame.is_some();
        // A graph or a list of cycles gives only the number of cells.
        let usual = match self.request.size.as_deref().map(read_size).transpose()? {
            Some(size) if self.frame.as_ref().is_none_or(|frame| frame.shape() != size) => {
                check::size(&self.bare, size, 0)?;
                Some((size, size.0 * size.1))
            }
            _ => self
                .board(None, &|_, _| refuse(RulesFault::NoBoard))
                .ok()
                .map(|Reading { board, .. }| (board.shape(), board.cells.len() - board.holes())),
        };
        Ok(board::Expected {
            states: self.bare.states,
            symbols: self.request.symbols.as_deref(),
            shape: usual.map(|(shape, _)| shape).filter(|_| has_shape),
            cells: usual.map(|(_, cells)| cells),
        })
    }

    /// The request's own board.
    pub fn own_board(&self, read_board: ReadBoard) -> Result<Reading, Error> {
        let Source::GameId(game) = &self.source else {
            return self.board(self.request.board.as_deref(), read_board);
        };
        let size = self.request.size.as_deref().map(read_size).transpose()?;
        if self.request.pattern.is_some() || size.is_some_and(|size| size != game.board.shape()) {
            return refuse(FlipFault::WithSizeOrPattern);
        }
        Ok(Reading::plain(game.board.clone()))
    }

    /// The board that a text gives, or without one the rules themselves.
    pub fn board(&self, text: Option<&str>, read_board: ReadBoard) -> Result<Reading, Error> {
        let nodes = if let Source::Edges(graph) = &self.source { graph.nodes() } else { 0 };
        let frame = self.frame.as_ref();
        // Flip comes in any size, and so does a game that lends a request only its look.
        let is_held = |game: &&Preset| **game != FLIP && !self.request.spells_out_its_rules();
        let sizes = self.preset.filter(is_held).map(|game| &game.sizes);
        start::read(
            text,
            Expected { request: self.request, rules: &self.bare, frame, sizes, nodes },
            read_board,
        )
    }

    /// The puzzle that starts with this board.
    pub fn around(
        &self,
        Reading { board, mut notes, symbols, .. }: Reading,
        read_board: ReadBoard,
        read_wiring: ReadWiring,
    ) -> Result<ReadLights, Error> {
        let Self { request, preset, .. } = *self;
        let mut lights = Lights { board, ..self.bare.clone() };
        check::size(&lights, lights.board.shape(), lights.board.holes())?;
        match &self.source {
            Source::Wiring(text) => lights.wiring = read_wiring(text, &lights, &mut notes)?,
            Source::PresetWiring(text) => {
                lights.wiring = wiring::groups::read(text, &lights.board)
                    .map_err(|error| error.wrapped(|fault| RulesFault::InPreset { fault }))?;
            }
            Source::Edges(graph) => {
                lights.wiring =
                    graph.wiring(&lights.board).map_err(|error| error.within("edges"))?;
            }
            Source::GameId(game) => lights.wiring = Wiring::Listed(game.switches.clone()),
            Source::Pattern(_) => {}
        }
        exceptions::place_cycles(&mut lights)?;
        lights.locked = exceptions::read_locked(request, &lights)?;
        lights.ignored = exceptions::read_ignored(request, &lights)?;
        let goal = request.goal.as_deref().or(preset.map(|preset| preset.goal)).unwrap_or("off");
        let goal_notes =
            goal::read(goal, request.symbols.as_deref(), &mut lights, &symbols, read_board)
                .map_err(|error| error.within("goal"))?;
        notes.extend(goal_notes.into_iter().map(|note| note.within("goal")));
        if lights.has_exceptions() {
            check::size(&lights, lights.board.shape(), 0)?;
        }
        check::rule(&lights)?;
        Ok(ReadLights {
            lights,
            preset,
            notes,
            has_own_rules: matches!(self.source, Source::GameId(_)),
        })
    }
}

/// Where the switches come from.
enum Source<'a> {
    Pattern(&'a str),
    Wiring(&'a str),
    PresetWiring(&'a str),
    Edges(Graph),
    GameId(Game),
}

fn source<'a>(
    request: &'a LightsRequest,
    preset: Option<&Preset>,
    game: Option<Game>,
) -> Result<Source<'a>, Error> {
    if let Some(edges) = &request.edges {
        let rivals = [
            ("a Flip game ID", game.is_some()),
            ("wiring", request.wiring.is_some()),
            ("pattern", request.pattern.is_some()),
            ("wrap", WRAPS.read(request.wrap.as_deref(), Wrap::None)? != Wrap::None),
        ];
        if let Some((field, _)) = rivals.into_iter().find(|&(_, is_given)| is_given) {
            return refuse(RulesFault::EdgesWith { field });
        }
        let graph = Graph::read(edges).map_err(|error| error.within("edges"))?;
        return match graph.numbering() {
            // Other lists of nodes count from 0 in either case, so the person must see that.
            Some(question) if request.locked.is_some() || request.ignored.is_some() => {
                Err(Error { lists_all_readings: false, ..question.within("edges") })
            }
            Some(question) => Err(question.within("edges")),
            None => Ok(Source::Edges(graph)),
        };
    }
    let is_compass = preset.is_some_and(|game| game.dialect.layout == Layout::Compass);
    match (game, &request.wiring, &request.pattern) {
        (Some(_), Some(_), _) => refuse(FlipFault::WithWiring),
        (Some(game), None, _) => Ok(Source::GameId(game)),
        (None, Some(wiring), _) => Ok(Source::Wiring(wiring)),
        (None, None, Some(pattern)) => Ok(Source::Pattern(pattern)),
        (None, None, None) => match preset.map(|preset| &preset.moves) {
            None => Ok(Source::Pattern("plus")),
            Some(Moves::Pattern(pattern)) => Ok(Source::Pattern(pattern)),
            Some(Moves::Wiring(wiring)) => Ok(Source::PresetWiring(wiring)),
            Some(Moves::Recorded(_)) if is_compass => refuse(RulesFault::NeedsGroups),
            Some(&Moves::Recorded(switches)) => refuse(RulesFault::NeedsWiring { switches }),
        },
    }
}

/// A puzzle that has its rules, but not yet its board, its listed wiring or its goal. Its cycles are
/// as they were listed.
fn bare(
    request: &LightsRequest,
    preset: Option<&Preset>,
    source: &Source,
) -> Result<Lights, Error> {
    let states = request.states.or(preset.map(|preset| preset.states.into())).unwrap_or(2);
    let states = in_range("states", states, STATES)? as u8;
    let cycles = exceptions::read_cycles(request)?;
    let states = cycles.iter().copied().max().unwrap_or(states);
    let wiring = if let Source::Pattern(text) = source {
        pattern::read(text)?
    } else {
        // A pattern that a wiring replaces must still be one.
        request.pattern.as_deref().map(pattern::read).transpose()?;
        Wiring::Listed(Vec::new())
    };
    let mut wrap =
        WRAPS.read(request.wrap.as_deref(), preset.map_or(Wrap::None, |game| game.wrap))?;
    let rule = RULES.read(request.rule.as_deref(), preset.map_or(Rule::Free, |game| game.rule))?;
    if matches!(wiring, Wiring::Listed(_)) {
        if request.wrap.is_some() && wrap != Wrap::None {
            return refuse(RulesFault::WrapWithWiring);
        }
        wrap = Wrap::None;
    }
    // A game's own turns give way to a rule that the request chooses.
    let usual_turns = match preset {
        Some(game) if rule == Rule::Free => game.turns,
        _ => Turns::Forward,
    };
    let turns = TURNS.read(request.turns.as_deref(), usual_turns)?;
    let any = request.any.unwrap_or(false);
    let has_own_switches =
        preset.is_some_and(|game| matches!(game.dialect.layout, Layout::Levers | Layout::Compass));
    let plain = Lights::plain(Board::filled(1, 1, 0));
    Ok(Lights { states, cycles, wiring, has_own_switches, wrap, rule, turns, any, ..plain })
}
