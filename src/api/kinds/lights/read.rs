//! From a request to a puzzle that is sure to be valid.

use super::readers::{ReadBoard, ReadWiring};
use super::request::LightsRequest;
use super::{check, exceptions, goal, start};
use crate::format::edges::Graph;
use crate::format::error::{Error, Guess, refuse};
use crate::format::flip::{self, Game};
use crate::format::rules::{RULES, TURNS, WRAPS, in_range, read_size};
use crate::format::text::joined;
use crate::format::{board, pattern, wiring};
use crate::games::dialect::Layout;
use crate::games::preset::{Moves, Preset};
use crate::games::presets::{self, FLIP, PRESETS};
use crate::limits::STATES;
use crate::puzzles::lights::{Board, Lights, Rule, Turns, Wiring, Wrap};
use crate::words::faults::{FlipFault, RulesFault};
use crate::words::notes::{Note, Shape, Symbols};
use crate::words::phrase::Quote;

/// A puzzle, and what had to be decided to read it.
pub struct ReadLights {
    pub lights: Lights,
    /// The game that the request names, or that its board is a game ID of.
    pub preset: Option<&'static Preset>,
    pub notes: Vec<Note>,
}

/// Reads a request, whatever the layout of its boards and its wiring.
pub fn any_layout(request: &LightsRequest) -> Result<ReadLights, Error> {
    as_told(request).or_else(|error| either_way(request, &error.guesses).ok_or(error))
}

fn as_told(request: &LightsRequest) -> Result<ReadLights, Error> {
    let preset = preset(request)?;
    let game = request.board.as_deref().and_then(flip::read).transpose()?;
    let read_board = |text: &str, options: board::Options| {
        let game = preset.filter(|_| options.symbols.is_none());
        let Some(symbols) =
            game.and_then(|game| board::named::symbols(text, &game.dialect, options.states))
        else {
            return board::read(text, options);
        };
        let mut reading = board::read(text, board::Options { symbols: Some(&symbols), ..options })?;
        reading.notes.push(Symbols::of_the_game(&symbols).into());
        Ok(reading)
    };
    read(request, preset, game, &read_board, &wiring::any_layout)
}

/// The request, if it takes the same presses whichever of two symbols is lit. It does where the
/// goal is `same`, or a board in those symbols. A legend or the goal may also rule one way out.
fn either_way(request: &LightsRequest, guesses: &[Guess]) -> Option<ReadLights> {
    let states = request.states.or(preset(request).ok()?.map(|preset| preset.states.into()));
    let [Guess::Symbols(one_way), Guess::Symbols(other_way)] = guesses else { return None };
    if states.is_some_and(|states| states != 2) || request.cycles.is_some() {
        return None;
    }
    let both = [one_way, other_way].into_iter().zip(guesses);
    let mut readings = both
        .filter_map(|(symbols, guess)| Some((symbols, as_told(&request.guessing(guess)).ok()?)));
    let (symbols, mut read) = readings.next()?;
    let note = match readings.next() {
        Some((_, other)) if !other.lights.takes_the_presses_of(&read.lights) => return None,
        Some(_) => Symbols::either_way(symbols),
        None => Symbols::OnlyWay { unlit: Quote::of(&symbols[0]), lit: Quote::of(&symbols[1]) },
    };
    read.notes.push(note.into());
    Some(read)
}

/// Reads a request that is in the plain notation, as all are that the page writes. `None` for any
/// other, which the page leaves to a worker.
#[cfg(any(test, feature = "editor"))]
pub fn plain_layout(request: &LightsRequest) -> Option<Result<ReadLights, Error>> {
    let has_letters = |text: &str| text.bytes().any(|byte| byte.is_ascii_alphabetic());
    let may_be_game_id = request.board.as_deref().is_some_and(has_letters);
    if may_be_game_id || request.symbols.is_some() {
        return None;
    }
    let is_plain = std::cell::Cell::new(true);
    let read_board = |text: &str, options: board::Options| {
        board::notation::read(text, options)?.ok_or_else(|| {
            // Any error will do to end the reading.
            is_plain.set(false);
            Error::new(RulesFault::NoBoard)
        })
    };
    let read_wiring = |text: &str, board: &Board, _: &mut Vec<Note>| {
        wiring::groups::read(text, board).inspect_err(|_| is_plain.set(false))
    };
    let result =
        preset(request).and_then(|preset| read(request, preset, None, &read_board, &read_wiring));
    let has_guesses = result.as_ref().is_err_and(|error| !error.guesses.is_empty());
    (is_plain.get() && !has_guesses).then_some(result)
}

/// The game that a request names, if it names one.
pub fn preset(request: &LightsRequest) -> Result<Option<&'static Preset>, Error> {
    let Some(name) = &request.preset else { return Ok(None) };
    let Some(preset) = presets::find(name.trim()) else {
        let names = joined(PRESETS.iter().map(|preset| preset.name), ", ");
        return refuse(RulesFault::UnknownPreset { name: Quote::of(name), names });
    };
    Ok(Some(preset))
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
            ("wrap", WRAPS.read(request.wrap.as_deref(), Wrap::NONE)? != Wrap::NONE),
        ];
        if let Some((field, _)) = rivals.into_iter().find(|&(_, is_given)| is_given) {
            return refuse(RulesFault::EdgesWith { field });
        }
        return Graph::read(edges).map(Source::Edges).map_err(|error| error.within("edges"));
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

fn read(
    request: &LightsRequest,
    preset: Option<&'static Preset>,
    game: Option<Game>,
    read_board: ReadBoard,
    read_wiring: ReadWiring,
) -> Result<ReadLights, Error> {
    let preset = preset.or(game.is_some().then_some(&FLIP));
    let source = source(request, preset, game)?;
    let mut lights = rules(request, preset, &source)?;
    let mut notes = Vec::new();
    let mut symbols = Vec::new();
    if let Source::GameId(game) = source {
        let size = request.size.as_deref().map(read_size).transpose()?;
        if request.pattern.is_some() || size.is_some_and(|size| size != game.board.shape()) {
            return refuse(FlipFault::WithSizeOrPattern);
        }
        lights.board = game.board;
        lights.wiring = Wiring::Listed(game.switches);
    } else {
        let nodes = if let Source::Edges(graph) = &source { graph.nodes() } else { 0 };
        let reading = start::read(request, preset, &lights, nodes, read_board)?;
        lights.board = reading.board;
        notes = reading.notes;
        symbols = reading.symbols;
        check::size(&lights, lights.board.shape(), lights.board.holes())?;
        match source {
            Source::Wiring(text) => lights.wiring = read_wiring(text, &lights.board, &mut notes)?,
            Source::PresetWiring(text) => {
                lights.wiring = wiring::groups::read(text, &lights.board)
                    .map_err(|error| error.wrapped(|fault| RulesFault::InPreset { fault }))?;
            }
            Source::Edges(graph) => {
                notes.extend(graph.skips_zero().then(|| Shape::NoNodeZero.into()));
                lights.wiring =
                    graph.wiring(&lights.board).map_err(|error| error.within("edges"))?;
            }
            Source::Pattern(_) | Source::GameId(_) => {}
        }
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
    Ok(ReadLights { lights, preset, notes })
}

/// A puzzle that has its rules, but not yet its board, its listed wiring or its goal. Its cycles are
/// as they were listed. The rules come first, since they decide how large a board may be.
fn rules(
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
        WRAPS.read(request.wrap.as_deref(), preset.map_or(Wrap::NONE, |game| game.wrap))?;
    let rule = RULES.read(request.rule.as_deref(), preset.map_or(Rule::Free, |game| game.rule))?;
    if matches!(wiring, Wiring::Listed(_)) {
        if request.wrap.is_some() && wrap != Wrap::NONE {
            return refuse(RulesFault::WrapWithWiring);
        }
        wrap = Wrap::NONE;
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
