//! From a lights request to a puzzle that is sure to be valid, and back.

use super::in_range;
use super::request::LightsRequest;
use crate::format::board::{self, Options};
use crate::format::error::{Error, refuse};
use crate::format::flip;
use crate::format::rules::{self, MAX_DENSE, RULES, WRAPS};
use crate::format::text::{counted, grouped, is_space, joined, natural, quoted};
use crate::puzzles::lights::binary::CHASED_STENCIL;
use crate::puzzles::lights::plain::MAX_SIDE;
use crate::puzzles::lights::presets::{self, Moves, PRESETS, Preset};
use crate::puzzles::lights::{Board, Goal, HOLE, Lights, Rule, Wiring, Wrap};

const MAX_CHASED: usize = 1024 * 1024;
const MAX_HOLES: usize = 4096;

pub struct Resolved {
    pub lights: Lights,
    pub preset: Option<&'static Preset>,
    /// What had to be decided to read the board.
    pub notes: Vec<String>,
}

pub fn find_preset(name: &str) -> Result<&'static Preset, Error> {
    presets::find(name.trim()).ok_or_else(|| {
        Error::new(format!(
            "there is no preset {}; there are {}",
            quoted(name),
            joined(PRESETS.iter().map(|preset| preset.name), ", ")
        ))
    })
}

pub fn resolve(request: &LightsRequest) -> Result<Resolved, Error> {
    let preset = request.preset.as_deref().map(find_preset).transpose()?;
    let or_preset =
        |given: &'_ Option<String>, field: fn(&Preset) -> &'static str, default: &str| -> String {
            given.clone().unwrap_or_else(|| preset.map_or(default, field).to_owned())
        };
    let text = request.board.as_deref().filter(|text| !text.chars().all(is_space));
    let game = text.and_then(flip::read).transpose()?;
    let moves =
        preset.map(|preset| &preset.moves).filter(|_| request.pattern.is_none() && game.is_none());
    let (pattern, wiring) = match (request.wiring.as_deref(), moves) {
        (Some(_), _) if game.is_some() => {
            return refuse!("a Flip game ID brings its own wiring, so wiring cannot be given too");
        }
        (Some(wiring), _) | (None, Some(&Moves::Wiring(wiring))) => ("plus", Some(wiring)),
        (None, Some(Moves::Pattern(pattern))) => (*pattern, None),
        (None, Some(Moves::Recorded(count))) => {
            return refuse!(
                "this preset needs wiring: its {count} switches differ each time, so list the cells of each, as in (0,2,7) (1,2)"
            );
        }
        (None, None) => ("plus", None),
    };
    let mut lights = Lights {
        board: Board::filled(1, 1, 0),
        states: in_range(
            "states",
            request.states.unwrap_or(preset.map_or(2, |preset| preset.states.into())),
            2..=255,
        )? as u8,
        wiring: rules::read_pattern(request.pattern.as_deref().unwrap_or(pattern))?,
        wrap: rules::read_choice(
            "wrap",
            &or_preset(&request.wrap, |preset| preset.wrap, "none"),
            &WRAPS,
        )?,
        goal: Goal::All(0),
        rule: rules::read_choice(
            "rule",
            &or_preset(&request.rule, |preset| preset.rule, "free"),
            &RULES,
        )?,
        any: request.any.unwrap_or(false),
    };
    if wiring.is_some() || game.is_some() {
        if request.wrap.is_some() && lights.wrap != Wrap::default() {
            return refuse!("wrap has no meaning with wiring, which names each cell itself");
        }
        (lights.wiring, lights.wrap) = (Wiring::Listed(Vec::new()), Wrap::default());
    }
    let mut notes = Vec::new();
    if let Some(game) = game {
        let size = request.size.as_deref().map(rules::read_size).transpose()?;
        if request.pattern.is_some()
            || size.is_some_and(|size| size != (game.0.rows, game.0.columns))
        {
            return refuse!(
                "a Flip game ID brings its own size and wiring, so size and pattern cannot differ from them"
            );
        }
        (lights.board, lights.wiring) = game;
    } else {
        lights.board = start(request, text, preset, &lights, &mut notes)?;
        check_size(&lights, lights.board.rows, lights.board.columns, lights.board.holes())?;
        if let Some(wiring) = wiring {
            let field = if request.wiring.is_some() { "" } else { "the preset's " };
            let reword = |error: Error| Error { message: format!("{field}{error}"), ..error };
            lights.wiring = rules::read_wiring(wiring, &lights.board).map_err(reword)?;
        }
    }
    lights.goal = goal(&or_preset(&request.goal, |preset| preset.goal, "off"), request, &lights)
        .map_err(|error| error.within("goal"))?;
    check_rule(&lights)?;
    Ok(Resolved { lights, preset, notes })
}

pub fn check_rule(lights: &Lights) -> Result<(), Error> {
    let (switches, cells) = (lights.switches(), lights.board.cells.len());
    if lights.rule.wants_lit().is_some() && switches != cells {
        let rule = rules::name_of(&lights.rule, &RULES);
        return refuse!(
            "rule {rule} needs one switch for each cell, but the wiring has {} for {}",
            counted(switches, "switch"),
            counted(cells, "cell")
        );
    }
    Ok(())
}

/// Refuses a shape that is too large for these rules, and names the limit that applies.
pub fn check_size(rules: &Lights, rows: usize, columns: usize, holes: usize) -> Result<(), Error> {
    let cells = rows.saturating_mul(columns);
    let is_small_stencil =
        matches!(&rules.wiring, Wiring::Stencil(stencil) if stencil.len() <= CHASED_STENCIL);
    let chased = rules.states == 2 && rules.rule == Rule::Free && is_small_stencil;
    let plain =
        chased && rules.wiring == Wiring::plus() && rules.wrap == Wrap::default() && holes == 0;
    let limit = match () {
        () if cells <= MAX_DENSE || (plain && rows.max(columns) <= MAX_SIDE) => return Ok(()),
        () if chased && cells <= MAX_CHASED && holes <= MAX_HOLES => return Ok(()),
        () if plain => format!("{0} x {0}", grouped(MAX_SIDE)),
        () if chased => format!(
            "{} cells and {} holes for a board with wrap, holes or another pattern",
            grouped(MAX_CHASED),
            grouped(MAX_HOLES)
        ),
        () => format!(
            "{} cells for a board with more states, wiring, a wide pattern or an ordered rule",
            grouped(MAX_DENSE)
        ),
    };
    refuse!("a board of {} x {} is past the limit of {limit}", grouped(rows), grouped(columns))
}

fn start(
    request: &LightsRequest,
    text: Option<&str>,
    preset: Option<&Preset>,
    rules: &Lights,
    notes: &mut Vec<String>,
) -> Result<Board, Error> {
    let size = request.size.as_deref().map(rules::read_size).transpose()?;
    if let Some((rows, columns)) = size {
        check_size(rules, rows, columns, 0)?;
    }
    let shape = preset
        .map(shape)
        .filter(|shape| size.is_none_or(|size| size == (shape.rows, shape.columns)));
    let Some(text) = text else {
        let filled = size.map(|(rows, columns)| Board::filled(rows, columns, 1));
        return shape
            .or(filled)
            .ok_or_else(|| Error::new("there is no board; give one, or a size or a preset"));
    };
    let admit = |rows, columns| match size {
        Some(size) if rows == 1 && columns == size.0 * size.1 => Ok(()),
        _ => check_size(rules, rows, columns, 0),
    };
    let reading = board::read(
        text,
        Options { states: rules.states, symbols: request.symbols.as_deref(), admit: &admit },
    )?;
    *notes = reading.notes;
    let (board, count) = (reading.board, |board: &Board| counted(board.cells.len(), "cell"));
    let is_flat = board.rows == 1 || board.columns == 1;
    let side = board.cells.len().isqrt();
    match (size, shape) {
        (Some(size), _) if size == (board.rows, board.columns) => Ok(board),
        (_, Some(shape))
            if is_flat
                && [0, shape.holes()]
                    .contains(&shape.cells.len().wrapping_sub(board.cells.len())) =>
        {
            poured(board.cells, shape)
        }
        (Some((rows, columns)), _) if is_flat && rows * columns == board.cells.len() => {
            Ok(Board { rows, columns, ..board })
        }
        (Some((rows, columns)), _) if is_flat => refuse!(
            "the board has {}, but size {rows}x{columns} needs {}",
            count(&board),
            rows * columns
        ),
        (Some((rows, columns)), _) => {
            refuse!("the board is {}x{}, but size says {rows}x{columns}", board.rows, board.columns)
        }
        (None, Some(shape))
            if board.rows == 1
                && shape.rows == shape.columns
                && side * side == board.cells.len() =>
        {
            Ok(Board { rows: side, columns: side, ..board })
        }
        (None, Some(shape)) if board.rows == 1 && shape.rows > 1 => {
            refuse!(
                "the board is a list of {}, but the preset has {}; for another shape, give rows or a size",
                count(&board),
                shape.cells.len() - shape.holes()
            )
        }
        (None, _) => Ok(board),
    }
}

/// A preset's board, with every cell at 1.
pub fn shape(preset: &Preset) -> Board {
    let drawn = || {
        board::read(preset.shape, Options { states: 2, symbols: None, admit: &|_, _| Ok(()) })
            .map(|reading| reading.board)
    };
    let sized =
        rules::read_size(preset.shape).map(|(rows, columns)| Board::filled(rows, columns, 1));
    sized.or_else(|_| drawn()).expect("the presets are tested")
}

/// Fills a shape from a flat list, which may leave out the holes.
pub fn poured(cells: Vec<u8>, mut shape: Board) -> Result<Board, Error> {
    let with_holes = cells.len() == shape.cells.len();
    if !with_holes && cells.len() + shape.holes() != shape.cells.len() {
        return refuse!(
            "the list has {}, but the board has {}",
            counted(cells.len(), "cell"),
            shape.cells.len()
        );
    }
    let places =
        shape.cells.iter_mut().enumerate().filter(|(_, cell)| with_holes || **cell != HOLE);
    for ((at, place), cell) in places.zip(cells) {
        match (*place, cell) {
            (HOLE, HOLE | 0) => {}
            (HOLE, _) => {
                return refuse!(
                    "item {} of the list is {cell}, but there the board has a hole",
                    at + 1
                );
            }
            _ => *place = cell,
        }
    }
    Ok(shape)
}

fn goal(text: &str, request: &LightsRequest, lights: &Lights) -> Result<Goal, Error> {
    let (word, start) = (
        text.trim().get(..text.trim().len().min(32)).unwrap_or("").to_ascii_lowercase(),
        &lights.board,
    );
    match (&*word, word.strip_prefix("all:").and_then(|state| natural(state.trim()))) {
        ("off", _) => return Ok(Goal::All(0)),
        ("on", _) => return Ok(Goal::All(lights.states - 1)),
        ("same", _) => return Ok(Goal::Same),
        (_, Some(state)) if state < lights.states.into() => return Ok(Goal::All(state as u8)),
        (_, Some(state)) => {
            return refuse!(
                "there is no state {state}; the {} states are 0 to {}",
                lights.states,
                lights.states - 1
            );
        }
        _ => {}
    }
    let admit = |rows: usize, columns: usize| {
        let is_flat =
            rows == 1 && [0, start.holes()].contains(&start.cells.len().wrapping_sub(columns));
        if is_flat || (rows, columns) == (start.rows, start.columns) {
            return Ok(());
        }
        refuse!("it is {rows}x{columns}, but the board is {}x{}", start.rows, start.columns)
    };
    let reading = board::read(
        text,
        Options { states: lights.states, symbols: request.symbols.as_deref(), admit: &admit },
    );
    let is_word = word.starts_with("all") || word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let goal = match reading {
        Err(_) if is_word => {
            return refuse!(
                "{} is not off, on, same, a state such as all:1, or a board",
                quoted(text)
            );
        }
        reading => reading?.board.cells,
    };
    // What a goal says where the board has a hole does not matter.
    let mut given = goal
        .iter()
        .zip(&start.cells)
        .filter(|(_, cell)| goal.len() < start.cells.len() || **cell != HOLE)
        .map(|(&state, _)| state);
    let cells: Vec<u8> = start
        .cells
        .iter()
        .map(|&cell| if cell == HOLE { HOLE } else { given.next().unwrap_or(HOLE) })
        .collect();
    match cells.iter().zip(&start.cells).position(|(&goal, &cell)| goal == HOLE && cell != HOLE) {
        Some(at) => refuse!(
            "{} is a hole, but on the board it is not",
            crate::format::words::cell(lights, at)
        ),
        None => Ok(Goal::Board(cells)),
    }
}

/// The request for a puzzle. Beside a preset every rule is spelt out, so that correcting the
/// preset never changes what a link means.
pub fn describe(lights: &Lights, preset: Option<&Preset>) -> LightsRequest {
    let write = |cells: &[u8]| board::write(cells, lights.board.columns, lights.states, '/');
    let said = |value: &str, default: &str| {
        (preset.is_some() || value != default).then(|| value.to_owned())
    };
    let (pattern, wiring) = match &lights.wiring {
        Wiring::Stencil(stencil) => (said(&rules::write_pattern(stencil), "plus"), None),
        Wiring::RowColumn => (said("row-column", ""), None),
        Wiring::Listed(switches) => (None, Some(rules::write_wiring(switches))),
    };
    let goal = match &lights.goal {
        Goal::All(0) => "off".to_owned(),
        Goal::All(state) if state + 1 == lights.states => "on".to_owned(),
        Goal::All(state) => format!("all:{state}"),
        Goal::Same => "same".to_owned(),
        Goal::Board(cells) => write(cells),
    };
    // One row or column could be taken for a flat list of the preset's cells.
    let is_flat = preset.is_some() && lights.board.rows.min(lights.board.columns) == 1;
    LightsRequest {
        preset: preset.map(|preset| preset.name.to_owned()),
        board: Some(write(&lights.board.cells)),
        size: is_flat.then(|| format!("{}x{}", lights.board.rows, lights.board.columns)),
        states: (preset.is_some() || lights.states != 2).then_some(lights.states.into()),
        pattern,
        wrap: said(rules::name_of(&lights.wrap, &WRAPS), "none"),
        wiring,
        goal: said(&goal, "off"),
        rule: said(rules::name_of(&lights.rule, &RULES), "free"),
        any: lights.any.then_some(true),
        ..LightsRequest::default()
    }
}
