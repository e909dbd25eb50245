//! What a board's cells, switches, states and goal are called, in the dialect of its game.

use std::rc::Rc;

use super::own_words::{Named, OwnWords};
use crate::games::dialect::{Dialect, Layout, Look, Part, Side, States, Verb};
use crate::games::preset::{Mechanism, Preset};
use crate::puzzles::lights::{Direction, Goal, HOLE, Lights, Rule, Turns, Wiring};
use crate::words::answers::{Aim, Deed, Place, State, Way};
use crate::words::games::StateName;
use crate::words::phrase::Phrase;

const CUBE_FACES: [Place; 6] =
    [Place::Top, Place::Left, Place::Front, Place::Right, Place::Back, Place::Bottom];
const RINGS: [Place; 3] = [Place::InnerRing, Place::MiddleRing, Place::OuterRing];
const LETTERS: usize = 26;

/// All that naming depends on.
#[derive(Clone, PartialEq, Eq)]
pub struct Names {
    pub dialect: Dialect,
    pub states: u8,
    pub rule: Rule,
    pub turns: Turns,
    /// Whether the player has facings shown as numbers.
    pub shows_digits: bool,
    own: Rc<OwnWords>,
    rows: usize,
    columns: usize,
    is_tied: bool,
    /// Whether a press forwards turns the pressed thing on: clockwise, or to its next mark.
    moves_itself_on: bool,
}

/// A board that is a lock is spoken of as one, whatever game it began as. Any other keeps as much
/// of its game's dialect as still fits it.
fn dialect_of(lights: &Lights, preset: Option<&Preset>) -> Dialect {
    if Mechanism::for_board(lights, preset) == Mechanism::Lock {
        return Dialect::LOCK;
    }
    let Some(preset) = preset.filter(|preset| preset.dialect != Dialect::LOCK) else {
        return Dialect::PLAIN;
    };
    let mut dialect = preset.dialect;
    if !preset.has_the_shape_of(&lights.board) {
        dialect.layout = Layout::Rows;
    }
    let are_named = |count: usize| count == usize::from(lights.states) && lights.cycles.is_empty();
    if matches!(dialect.states, States::Named(names) if !are_named(names.len())) {
        dialect.states = States::Plain;
        dialect.look = Look::Lamps;
    }
    dialect
}

/// Whether every switch is a thing that turns, and moves itself on if it is wired at all.
fn all_turn_themselves_on(lights: &Lights, dialect: &Dialect) -> bool {
    let turns_round = matches!(dialect.states, States::Facings | States::Marks);
    let is_unwired =
        |switch: usize| matches!(&lights.wiring, Wiring::Listed(all) if all[switch].is_empty());
    let moves_itself_on = |switch: usize| {
        let is_own_step = |&(cell, amount): &(u32, i32)| {
            cell as usize == switch && (1..=i32::from(lights.cycle(switch) / 2)).contains(&amount)
        };
        is_unwired(switch) || lights.reach(switch).iter().any(is_own_step)
    };
    turns_round
        && lights.turns != Turns::Forward
        && lights.is_tied()
        && (0..lights.switches()).all(moves_itself_on)
}

fn on_its_face(row: usize) -> (Place, usize) {
    (CUBE_FACES[row / 3].clone(), row % 3 + 1)
}

/// One of so many ways to face. With few, each is nearest to a point of the compass of its own.
fn facing(state: u8, states: u8) -> State {
    const POINTS: [State; 8] = [
        State::Up,
        State::UpRight,
        State::Right,
        State::DownRight,
        State::Down,
        State::DownLeft,
        State::Left,
        State::UpLeft,
    ];
    let (eighths, states) = (8 * usize::from(state), usize::from(states));
    if state > 0 && states > POINTS.len() {
        return State::Round { steps: state };
    }
    POINTS[(eighths + states / 2) / states].clone()
}

impl Names {
    /// The names for a board, in the words of its game if it has one.
    pub fn new(lights: &Lights, preset: Option<&Preset>) -> Self {
        let dialect = dialect_of(lights, preset);
        Self {
            dialect,
            turns: lights.turns,
            moves_itself_on: all_turn_themselves_on(lights, &dialect),
            states: lights.states,
            rule: lights.rule,
            shows_digits: false,
            own: Rc::default(),
            rows: lights.board.rows,
            columns: lights.board.columns,
            is_tied: lights.is_tied(),
        }
    }

    /// The same, with the player's own words in place of the game's.
    #[must_use]
    pub fn with_own(mut self, own: Rc<OwnWords>) -> Self {
        self.dialect.first_number = own.first_number.unwrap_or(self.dialect.first_number);
        Self { own, ..self }
    }

    /// The player's own name for a state, a thing or a control, if it has one.
    pub fn given(&self, named: Named, index: usize) -> Option<Phrase> {
        self.own.name(named, index)
    }

    /// Whether the things of a row are moved by levers, and not by themselves.
    pub fn has_levers(&self) -> bool {
        match self.dialect.layout {
            Layout::Numbered(Part::Statue | Part::Dial) => !self.is_tied,
            layout => layout == Layout::Levers,
        }
    }

    /// For the states of one cell, which may have its own number of them.
    #[must_use]
    pub fn for_cell(&self, lights: &Lights, cell: usize) -> Self {
        Self { states: lights.cycle(cell), ..self.clone() }
    }

    /// A cell, as its player would find it.
    pub fn cell(&self, cell: usize) -> Phrase {
        self.given(Named::Things, cell).unwrap_or_else(|| self.place(cell).into())
    }

    fn place(&self, cell: usize) -> Place {
        let row = cell / self.columns + 1;
        let column = cell % self.columns + 1;
        match self.dialect.layout {
            Layout::Rows | Layout::LetteredSwitches => Place::Cell { row, column },
            Layout::Keys => Place::Key { key: cell + 1 },
            Layout::Numbered(Part::Cube) => Place::Cube { cube: column },
            Layout::Numbered(Part::Statue) => Place::Statue { statue: column },
            Layout::Numbered(Part::Torch) => Place::Torch { torch: column },
            Layout::Numbered(Part::Dial) => Place::Dial { dial: column },
            Layout::Numbered(Part::Node) => Place::Node { node: column },
            Layout::Levers => Place::Lamp { lamp: column },
            Layout::Compass => RINGS[cell].clone(),
            Layout::Plates => Place::Plate { plate: cell + 1 },
            Layout::HexColumns => {
                // Past the middle, each column starts a row further down the board.
                let holes_above = column.saturating_sub(self.columns.div_ceil(2));
                Place::InColumn { column, cell: row.saturating_sub(holes_above) }
            }
            Layout::Faces => {
                let (face, row) = on_its_face(row - 1);
                Place::OnFace { face: face.into(), row, column }
            }
        }
    }

    /// If the board is a cube, the face that a row is on, and its number there.
    pub fn face(&self, row: usize) -> Option<(Place, usize)> {
        (self.dialect.layout == Layout::Faces).then(|| on_its_face(row))
    }

    /// A switch, as its player would find it.
    pub fn switch(&self, switch: usize) -> Phrase {
        let is_plain_row = self.rows == 1 && self.dialect.layout == Layout::Rows;
        let is_its_cell = self.is_tied
            && self.given(Named::Controls, switch).is_none()
            && (!is_plain_row || self.given(Named::Things, switch).is_some());
        if is_its_cell { self.cell(switch) } else { self.separate_switch(switch) }
    }

    /// A switch that is drawn apart from the cells.
    pub fn separate_switch(&self, switch: usize) -> Phrase {
        let place = match self.dialect.layout {
            _ if self.has_levers() => Place::Lever { lever: switch + 1 },
            Layout::Compass => Place::Group { group: switch + 1 },
            _ => Place::Switch { label: self.switch_label(switch) },
        };
        self.given(Named::Controls, switch).unwrap_or_else(|| place.into())
    }

    /// What is written on a switch that is not a cell.
    pub fn switch_label(&self, switch: usize) -> String {
        if self.dialect.layout == Layout::LetteredSwitches && switch < LETTERS {
            char::from(b'A' + switch as u8).to_string()
        } else {
            (switch + 1).to_string()
        }
    }

    /// The number that the game shows for a state.
    pub fn number(&self, state: u8) -> u32 {
        u32::from(state) + u32::from(self.dialect.first_number)
    }

    /// The state that a typed number stands for.
    pub fn typed(&self, digits: &str) -> Option<u8> {
        let state = digits.parse::<u8>().ok()?.checked_sub(self.dialect.first_number)?;
        (state < self.states).then_some(state)
    }

    /// The name that the game has for a state, if it has one.
    pub fn games_name(&self, state: u8) -> Option<&'static StateName> {
        let States::Named(names) = self.dialect.states else { return None };
        names.get(usize::from(state))
    }

    /// A state, or a hole.
    pub fn state(&self, state: u8) -> Phrase {
        if let Some(name) = self.given(Named::States, state.into()).filter(|_| state != HOLE) {
            return name;
        }
        let name = match self.dialect.states {
            _ if state == HOLE => State::Missing,
            States::Named(names) => return names[usize::from(state)].clone().into(),
            States::Facings if !self.shows_digits => facing(state, self.states),
            States::Holes => State::Hole { number: self.number(state) },
            States::Petals => State::Petals { count: self.number(state) },
            States::Plain if self.states == 2 && state == 0 => State::Unlit,
            States::Plain if self.states == 2 => State::Lit,
            States::Plain | States::Facings | States::Marks => {
                State::At { number: self.number(state) }
            }
        };
        name.into()
    }

    /// A goal.
    pub fn goal(&self, goal: &Goal) -> Aim {
        match (goal, self.dialect.states, self.states) {
            (&Goal::All(state), ..)
                if let Some(state) = self.given(Named::States, state.into()) =>
            {
                Aim::All { state }
            }
            (Goal::All(0), ..) if self.dialect.layout == Layout::Compass => Aim::AllLeft,
            (Goal::All(0), States::Plain, 2) => Aim::AllOff,
            (Goal::All(_), States::Plain, 2) => Aim::AllOn,
            (&Goal::All(state), States::Plain, _) => Aim::AllAt { number: self.number(state) },
            (&Goal::All(state), States::Holes, _) => Aim::AllAtHole { number: self.number(state) },
            (&Goal::All(state), ..) => Aim::All { state: self.state(state) },
            (Goal::Same, ..) => Aim::AllSame,
            (Goal::Board(_), ..) => Aim::Picture,
        }
    }

    /// What a player does to a switch.
    pub fn verb(&self) -> Deed {
        match self.dialect.verb {
            _ if self.has_levers() => Deed::Pull,
            Verb::Press => Deed::Press,
            Verb::Turn => Deed::Turn,
            Verb::Hit => Deed::Hit,
            Verb::StepOn => Deed::StepOn,
            Verb::Pull => Deed::Pull,
            Verb::Click => Deed::Click,
            Verb::Slide(_) => Deed::Slide,
        }
    }

    /// Which way a move turns its switch, in a game whose switches go both ways round.
    pub fn way(&self, direction: Direction) -> Way {
        // Which way round a dial is numbered, or a pillar has its pictures, is not known.
        let [forward, backward] = match self.dialect.states {
            _ if !self.moves_itself_on || self.given(Named::States, 0).is_some() => {
                [Way::Forwards, Way::Backwards]
            }
            States::Marks => [Way::Higher, Way::Lower],
            _ => [Way::Clockwise, Way::Anticlockwise],
        };
        if direction == Direction::Forward { forward } else { backward }
    }

    /// Where a move takes its switch, in a game whose switches slide.
    pub fn side(&self, direction: Direction) -> Option<Side> {
        let Verb::Slide(forward) = self.dialect.verb else { return None };
        let is_left = (forward == Side::Left) == (direction == Direction::Forward);
        Some(if is_left { Side::Left } else { Side::Right })
    }
}
