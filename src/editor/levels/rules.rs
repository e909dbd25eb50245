//! The rules of the Make levels tab. They are a request's fields, since a pack may have boards of any size.

use crate::adjust::Adjust;
use crate::api::kinds::lights::describe::describe;
use crate::api::kinds::lights::{Rules, read};
use crate::editor::board::BoardDocument;
use crate::editor::board::edit::Edit;
use crate::editor::work::Act;
use crate::format::pattern::{self, ROW_COLUMN};
use crate::format::rules::{RULES, WRAPS, write_size};
use crate::format::text::is_blank;
use crate::games::preset::Preset;
use crate::limits::STATES;
use crate::puzzles::lights::{Goal, Rule, Wiring, Wrap};

/// What is generated and analysed where the rules give no shape.
pub const USUAL_SIZE: &str = "5x5";

#[derive(Clone, Debug)]
pub enum RulesEdit {
    /// A game's own rules, or those of Lights Out.
    Game(Option<&'static Preset>),
    /// Takes the rules of the board in the Puzzles tab.
    Of(Box<BoardDocument>),
    Size(String),
    States(Adjust),
    Pattern(Wiring),
    Wrap(Wrap),
    Rule(Rule),
    /// `None` keeps one that is not among the usual.
    Goal(Option<&'static str>),
    Symbols(String),
}

impl RulesEdit {
    /// What kind of change it is.
    pub fn act(&self) -> Act {
        if matches!(self, Self::Size(_) | Self::Symbols(_)) { Act::Continue } else { Act::Edit }
    }

    /// The rules afterwards. What it takes the place of goes.
    pub fn applied(self, before: &Rules) -> Rules {
        let typed = |text: String| (!text.is_empty()).then_some(text);
        let mut rules = before.clone();
        match self {
            Self::Game(preset) => {
                rules = Rules { symbols: rules.symbols, ..Rules::default() };
                rules.preset = preset.map(|preset| preset.name.to_owned());
            }
            Self::Of(board) => rules = Rules { symbols: rules.symbols, ..from_board(&board) },
            Self::Size(size) => {
                rules.size = typed(size);
                rules.board = None;
            }
            Self::States(adjust) => {
                rules.states = Some(adjust.applied(states(before).into(), STATES) as u64);
                rules.cycles = None;
            }
            Self::Pattern(Wiring::Listed(_)) => {}
            Self::Pattern(wiring) => {
                rules.pattern = Some(match wiring {
                    Wiring::Stencil(stencil) => pattern::write(&stencil),
                    _ => ROW_COLUMN.to_owned(),
                });
                rules.wiring = None;
                rules.edges = None;
            }
            Self::Wrap(wrap) => rules.wrap = Some(WRAPS.name_of(wrap).to_owned()),
            Self::Rule(rule) => {
                rules.rule = Some(RULES.name_of(rule).to_owned());
                rules.turns = None;
            }
            Self::Goal(goal) => rules.goal = goal.map(|goal| goal.to_owned().into()).or(rules.goal),
            Self::Symbols(symbols) => rules.symbols = typed(symbols),
        }
        rules
    }
}

/// How many states its cells have, as far as that can be said.
pub fn states(rules: &Rules) -> u8 {
    let of_its_game = || Some(read::preset(rules).ok()??.states);
    rules.states.and_then(|states| states.try_into().ok()).or_else(of_its_game).unwrap_or(2)
}

/// A board's rules, with its size. Only a board with holes needs more than that.
pub fn from_board(board: &BoardDocument) -> Rules {
    let blank = board.edited(Edit::Clear).unwrap_or_else(|_| board.clone());
    let rules = describe(&blank.lights, board.preset).rules;
    let games_holes = board.preset.map_or(0, |preset| preset.shape.board().holes());
    if board.lights.board.holes() + games_holes > 0 {
        return rules;
    }
    Rules { board: None, size: Some(write_size(board.lights.board.shape())), ..rules }
}

/// The rules for a pack that is pasted on a board, with the `states` and `symbols` that were typed
/// beside it. Its size is left open, unless the rules are made for that one.
pub fn from_paste(board: &BoardDocument, states: Option<u8>, symbols: &str) -> Rules {
    let lights = &board.lights;
    let mut rules = from_board(board);
    let is_made_for_its_size = matches!(lights.wiring, Wiring::Listed(_))
        || matches!(lights.goal, Goal::Board(_))
        || lights.has_exceptions();
    if !is_made_for_its_size {
        rules.size = None;
    }
    rules.states = states.map(u64::from).or(rules.states);
    rules.symbols = (!is_blank(symbols)).then(|| symbols.to_owned());
    rules
}

/// The same, with the usual size if nothing gives them a shape.
pub fn with_a_shape(rules: Rules) -> Rules {
    if rules.has_a_shape() || rules.board.is_some() {
        rules
    } else {
        Rules { size: Some(USUAL_SIZE.to_owned()), ..rules }
    }
}
