//! The rules that a request gives, and the puzzle that they make of a board.

use super::cells::CellSource;
use super::rules::Rules;
use super::start::{self, Expected};
use super::{check, exceptions, goal};
use crate::format::board::{self, ParsedBoard};
use crate::format::edges::Graph;
use crate::format::error::{Error, refuse};
use crate::format::fields::given::Given;
use crate::format::flip::Game;
use crate::format::rules::{RULES, TURNS, WRAPS, in_range, read_size};
use crate::format::wiring::groups::WiringArray;
use crate::format::{pattern, wiring};
use crate::games::preset::{Mechanism, Moves, Preset};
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
pub struct ParsedRules<'a> {
    rules: &'a Rules,
    preset: Option<&'static Preset>,
    source: Source<'a>,
    pub bare: Lights,
    /// The shape and the holes that a flat list is poured into.
    pub frame: Option<Board>,
}

impl<'a> ParsedRules<'a> {
    /// A `game` of Flip brings its own board and wiring.
    pub fn new(
        rules: &'a Rules,
        preset: Option<&'static Preset>,
        game: Option<Game>,
    ) -> Result<Self, Error> {
        let preset = preset.or(game.is_some().then_some(&FLIP));
        let source = source(rules, preset, game)?;
        let bare = bare(rules, preset, &source)?;
        Ok(Self { rules, preset, source, bare, frame: preset.map(|game| game.shape.board()) })
    }

    /// What is known of a board before it is read.
    pub fn expected(&self) -> Result<board::Expected<'a>, Error> {
        let has_shape = self.rules.size.is_some() || self.frame.is_some();
        // A graph or a list of cycles gives only the number of cells.
        let usual = match self.rules.size.as_deref().map(read_size).transpose()? {
            Some(size) if self.frame.as_ref().is_none_or(|frame| frame.shape() != size) => {
                check::size(&self.bare, size, 0)?;
                Some((size, size.0 * size.1))
            }
            _ => self.board(None).ok().map(|ParsedBoard { board, .. }| {
                (board.shape(), board.cells.len() - board.holes())
            }),
        };
        Ok(board::Expected {
            states: self.bare.states,
            symbols: self.rules.symbols.as_deref(),
            shape: usual.map(|(shape, _)| shape).filter(|_| has_shape),
            cells: usual.map(|(_, cells)| cells),
        })
    }

    /// The request's own board: that of its game ID, or else the one that these `cells` give.
    pub fn own_board(&self, cells: Option<CellSource>) -> Result<ParsedBoard, Error> {
        let Source::GameId(game) = &self.source else {
            return self.board(cells);
        };
        let size = self.rules.size.as_deref().map(read_size).transpose()?;
        if self.rules.pattern.is_some() || size.is_some_and(|size| size != game.board.shape()) {
            return refuse(FlipFault::WithSizeOrPattern);
        }
        Ok(ParsedBoard::plain(game.board.clone()))
    }

    /// The board that these cells give, or without any the rules themselves.
    pub fn board(&self, cells: Option<CellSource>) -> Result<ParsedBoard, Error> {
        let nodes = if let Source::Edges(graph) = &self.source { graph.nodes() } else { 0 };
        let frame = self.frame.as_ref();
        // Flip comes in any size, and so does a game that lends a request only its look.
        let is_held = |game: &&Preset| **game != FLIP && !self.rules.are_spelt_out();
        let sizes = self.preset.filter(is_held).map(|game| &game.sizes);
        start::read(
            cells,
            Expected {
                rules: self.rules,
                bare: &self.bare,
                game: self.preset,
                frame,
                sizes,
                nodes,
            },
        )
    }

    /// The puzzle that starts with this board.
    pub fn around(
        &self,
        ParsedBoard { board, mut notes, symbols, .. }: ParsedBoard,
    ) -> Result<ReadLights, Error> {
        let Self { rules, preset, .. } = *self;
        let mut lights = Lights { board, ..self.bare.clone() };
        check::size(&lights, lights.board.shape(), lights.board.holes())?;
        match &self.source {
            Source::Wiring(given) => {
                lights.wiring = read_wiring(given, &lights, preset, &mut notes)?;
            }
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
        lights.locked = exceptions::read_locked(rules, &lights)?;
        lights.ignored = exceptions::read_ignored(rules, &lights)?;
        let usual_goal = CellSource::Text(preset.map_or("off", |preset| preset.goal));
        let goal = rules.goal.as_ref().map_or(usual_goal, CellSource::from);
        let goal_notes = goal::read(goal, preset, rules.symbols.as_deref(), &mut lights, &symbols)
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

fn read_wiring(
    given: &Given<WiringArray>,
    lights: &Lights,
    game: Option<&Preset>,
    notes: &mut Vec<Note>,
) -> Result<Wiring, Error> {
    let switches = game.map_or(Mechanism::Board, |game| game.mechanism);
    match given {
        Given::Text(text) => wiring::any_layout(text, lights, switches, notes),
        // Lists that are no groups of cells may be the rows of a table, whose layout must be found.
        Given::Array(array) => wiring::groups::from_array(array, &lights.board).or_else(|error| {
            let table = serde_json::to_string(array).expect("an array is JSON");
            wiring::any_layout(&table, lights, switches, notes)
                .map_err(|other| if other.choices.is_empty() { error } else { other })
        }),
    }
}

/// Where the switches come from.
enum Source<'a> {
    Pattern(&'a str),
    Wiring(&'a Given<WiringArray>),
    PresetWiring(&'a str),
    Edges(Graph),
    GameId(Game),
}

fn source<'a>(
    rules: &'a Rules,
    preset: Option<&Preset>,
    game: Option<Game>,
) -> Result<Source<'a>, Error> {
    if let Some(edges) = &rules.edges {
        let rivals = [
            ("a Flip game ID", game.is_some()),
            ("wiring", rules.wiring.is_some()),
            ("pattern", rules.pattern.is_some()),
            ("wrap", WRAPS.read(rules.wrap.as_deref(), Wrap::None)? != Wrap::None),
        ];
        if let Some((field, _)) = rivals.into_iter().find(|&(_, is_given)| is_given) {
            return refuse(RulesFault::EdgesWith { field });
        }
        let graph = match edges {
            Given::Text(text) => Graph::read(text),
            Given::Array(pairs) => Graph::from_pairs(pairs),
        };
        let graph = graph.map_err(|error| error.within("edges"))?;
        return match graph.numbering() {
            // Other lists of nodes count from 0 in either case, so the person must see that.
            Some(question) if rules.locked.is_some() || rules.ignored.is_some() => {
                Err(Error { lists_all_readings: false, ..question.within("edges") })
            }
            Some(question) => Err(question.within("edges")),
            None => Ok(Source::Edges(graph)),
        };
    }
    let is_compass = preset.is_some_and(|game| game.mechanism == Mechanism::Groups);
    match (game, &rules.wiring, &rules.pattern) {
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
fn bare(rules: &Rules, preset: Option<&Preset>, source: &Source) -> Result<Lights, Error> {
    let states = rules.states.or(preset.map(|preset| preset.states.into())).unwrap_or(2);
    let states = in_range("states", states, STATES)? as u8;
    let cycles = exceptions::read_cycles(rules)?;
    let states = cycles.iter().copied().max().unwrap_or(states);
    let wiring = if let Source::Pattern(text) = source {
        pattern::read(text)?
    } else {
        // A pattern that a wiring replaces must still be one.
        rules.pattern.as_deref().map(pattern::read).transpose()?;
        Wiring::Listed(Vec::new())
    };
    let mut wrap =
        WRAPS.read(rules.wrap.as_deref(), preset.map_or(Wrap::None, |game| game.wrap))?;
    let rule = RULES.read(rules.rule.as_deref(), preset.map_or(Rule::Free, |game| game.rule))?;
    if matches!(wiring, Wiring::Listed(_)) {
        if rules.wrap.is_some() && wrap != Wrap::None {
            return refuse(RulesFault::WrapWithWiring);
        }
        wrap = Wrap::None;
    }
    // A game's own turns give way to a rule that the request chooses.
    let usual_turns = match preset {
        Some(game) if rule == Rule::Free => game.turns,
        _ => Turns::Forward,
    };
    let turns = TURNS.read(rules.turns.as_deref(), usual_turns)?;

    let has_own_switches =
        preset.is_some_and(|game| matches!(game.mechanism, Mechanism::Levers | Mechanism::Groups));
    let plain = Lights::plain(Board::filled(1, 1, 0));
    Ok(Lights { states, cycles, wiring, has_own_switches, wrap, rule, turns, ..plain })
}
