//! A board on the page.

use std::rc::Rc;

use super::doubt::Doubt;
use super::edit::Edit;
use super::resize::check_page_size;
use super::series::{PlaceInPack, Series};
use super::slip::FailedAnswer;
use super::trials::learning::Learning;
use crate::api::kinds::lights::LightsRequest;
use crate::api::kinds::lights::read::{self, ReadLights};

use crate::editor::stored::PictureId;
use crate::explain::names::Names;
use crate::explain::own_words::OwnWords;
use crate::format::board::notation;
use crate::format::error::Error;
use crate::format::rules::read_size;

use crate::games::naming;
use crate::games::preset::{Mechanism, Moves, Preset, Sizes};
use crate::games::presets::GRAPH;
use crate::puzzles::lights::{HOLE, Lights, Press, Wiring, replay};
use crate::vision::reading::Shape;
use crate::words::editing::Title;
use crate::words::phrase::Phrase;

const EXAMPLE: &str = "01000/11110/01111/01010/11100";
/// Up to here a board is made of elements. A larger one goes on a canvas.
const ELEMENT_SIDE: usize = 40;

/// A valid puzzle, within the page's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardDocument {
    /// In Play, the position that play started from.
    pub lights: Rc<Lights>,
    pub preset: Option<&'static Preset>,
    /// In Play, the moves that were made. Each is legal in its turn.
    pub play: Option<Vec<Press>>,
    /// While the rule is being learnt, what was seen and said of it. The wiring follows from that.
    pub learning: Option<Learning>,
    /// How far each thing goes when it is turned, for as long as the wiring may not show that.
    /// Empty if that is one step forwards for all.
    pub steps: Vec<i32>,
    /// The levels that it is one of. Any edit ends that.
    pub series: Option<Series>,
    pub source: Option<PlaceInPack>,
    /// The picture that it was read from, which is stored on this device.
    pub picture: Option<PictureId>,
    pub doubt: Option<Doubt>,
    /// While the player shows where an answer has left their game.
    pub report: Option<FailedAnswer>,
    pub view: View,
    pub words: Rc<OwnWords>,
    /// What had to be decided to read it from text, or what a report has shown. They go when its cells are edited.
    pub notes: Vec<Phrase>,
}

/// How a board is looked at and worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The tool that was chosen, which may not be the one in use.
    pub tool: Tool,
    /// Whether the answer is hidden, in Edit as in Play.
    pub is_hidden: bool,
    /// Whether facings are shown as numbers.
    pub shows_digits: bool,
}

/// What a tap on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Cells,
    Holes,
    Goal,
    /// Wires the cell to this switch.
    Wiring(usize),
    /// Makes a switch stuck, or frees it.
    Stuck,
    /// Says that a cell does not matter, or does.
    Ignored,
    /// Says which switch was just tried.
    Pick,
    /// Copies what this trial changed.
    Trial(usize),
    /// Copies where an answer has left the game.
    Report,
    /// Makes a move, as every tap does in Play.
    Press,
}

/// Whether a board is drawn on a canvas.
pub fn is_large(lights: &Lights) -> bool {
    lights.board.rows.max(lights.board.columns) > ELEMENT_SIDE
}

/// Whether its switches do nothing yet.
pub fn is_unwired(lights: &Lights) -> bool {
    matches!(&lights.wiring, Wiring::Listed(switches) if switches.iter().all(Vec::is_empty))
}

impl BoardDocument {
    /// A puzzle in Edit.
    pub fn new(lights: Lights, preset: Option<&'static Preset>) -> Self {
        let view = View { tool: Tool::Cells, is_hidden: false, shows_digits: false };
        let lights = Rc::new(lights);
        let mut document = Self {
            lights,
            preset,
            play: None,
            learning: None,
            steps: Vec::new(),
            series: None,
            source: None,
            picture: None,
            doubt: None,
            report: None,
            view,
            words: Rc::default(),
            notes: Vec::new(),
        };
        document.view.tool = document.usual_tool();
        document
    }

    /// A game whose switches do nothing yet opens in the wiring editor, unless it has another way
    /// to learn them.
    pub fn usual_tool(&self) -> Tool {
        let is_compass = self.preset.is_some_and(|game| game.mechanism == Mechanism::Groups);
        let needs_wiring = is_unwired(&self.lights) && self.learning.is_none() && !is_compass;
        if needs_wiring { Tool::Wiring(0) } else { Tool::Cells }
    }

    /// The page fills in what a request would be refused for lacking: a board, or a wiring that
    /// the player is to record.
    pub fn from_request(mut request: LightsRequest) -> Result<Self, Error> {
        let rules = &mut request.rules;
        if let Some(size) = &rules.size {
            check_page_size(read_size(size)?)?;
        }
        if let Some(&Moves::Recorded(switches)) = read::preset(rules)?.map(|preset| &preset.moves)
            && rules.pattern.is_none()
            && rules.edges.is_none()
        {
            rules.wiring.get_or_insert_with(|| "()".repeat(switches).into());
        }
        if !rules.has_a_shape() {
            rules.board.get_or_insert_with(|| EXAMPLE.to_owned().into());
        }
        let ReadLights { lights, preset, notes, .. } = request.read()?;
        check_page_size(lights.board.shape())?;
        let preset = preset.or(request.rules.edges.is_some().then_some(&GRAPH));
        Ok(Self {
            notes: notes.into_iter().map(|note| note.phrase).collect(),
            ..Self::new(lights, preset)
        })
    }

    /// A preset, blank so that the player can copy in the game.
    pub fn from_preset(preset: &'static Preset) -> Self {
        let mut request = LightsRequest::new().preset(preset.name);
        request.rules.goal = preset.usual_goal.map(|goal| goal.to_owned().into());
        let document = Self::from_request(request);
        let blank = document.ok().and_then(|document| document.edited(Edit::Clear).ok());
        let mut blank = blank.expect("the presets are tested");
        if blank.usual_tool() == Tool::Wiring(0) {
            blank.learning = Some(Learning::new(&blank.lights));
        }
        blank.view.tool = blank.usual_tool();
        blank
    }

    /// A preset with the position of a board that was read from a picture, or blank if it has no such cells.
    pub fn from_preset_at(preset: &'static Preset, read: &Self) -> Self {
        let (blank, position) = (Self::from_preset(preset), &read.lights.board);
        let has_the_shape = preset.sizes == Sizes::Any
            || Shape::from_board(&blank.lights.board) == Shape::from_board(position);
        let has_the_states =
            position.cells.iter().all(|&cell| cell < preset.states || cell == HOLE);
        if has_the_shape && has_the_states {
            let doubt = read.doubt.filter(|&doubt| doubt == Doubt::Picture);
            let edited = blank.edited(Edit::Cells(position.clone()));
            edited.map_or(blank, |edited| Self { picture: read.picture, doubt, ..edited })
        } else {
            blank
        }
    }

    /// The name of its game.
    pub fn game(&self) -> Title {
        self.preset.map_or(Title::Lights, |preset| Title::Game { title: naming::title(preset) })
    }

    /// How its switches belong to its cells.
    pub fn mechanism(&self) -> Mechanism {
        Mechanism::for_board(&self.lights, self.preset)
    }

    /// What its parts are called.
    pub fn names(&self) -> Names {
        let mut names = Names::new(&self.lights, self.preset).with_own(self.words.clone());
        names.shows_digits = self.view.shows_digits;
        names
    }

    /// Cells as text, counted from the number that its game counts from.
    pub fn in_its_numbers(&self, cells: &[u8], row_end: char) -> String {
        let first = self.first_number();
        let number = |&cell: &u8| if cell == HOLE { HOLE } else { cell + first };
        let numbers: Vec<u8> = cells.iter().map(number).collect();
        notation::write(&numbers, self.lights.board.columns, self.lights.states + first, row_end)
    }

    /// The number that state 0 has in text. With many states, that is 0 unless the player has said otherwise.
    pub fn first_number(&self) -> u8 {
        if let Some(first) = self.words.first_number {
            if self.lights.states.checked_add(first).is_some() { first } else { 0 }
        } else if self.lights.states < notation::DIGIT_STATES {
            self.names().dialect.first_number
        } else {
            0
        }
    }

    /// The tool that is in use.
    pub fn tool(&self) -> Tool {
        match self.view.tool {
            _ if self.play.is_some() => Tool::Press,
            _ if self.report.is_some() => Tool::Report,
            Tool::Wiring(_) if is_large(&self.lights) => Tool::Cells,
            Tool::Wiring(switch) => Tool::Wiring(switch.min(self.lights.switches() - 1)),
            Tool::Trial(trial) if self.trials().iter().all(|tried| tried.index != trial) => {
                Tool::Cells
            }
            Tool::Pick if self.learning.is_none() => Tool::Cells,
            tool => tool,
        }
    }

    /// The moves of Play, if any.
    pub fn played(&self) -> &[Press] {
        self.play.as_deref().unwrap_or_default()
    }

    /// The puzzle as it stands after the moves of Play.
    pub fn position(&self) -> Rc<Lights> {
        after(&self.lights, self.played())
    }
}

/// The puzzle after some moves, or as it is if they are not legal for it.
pub fn after(lights: &Rc<Lights>, moves: &[Press]) -> Rc<Lights> {
    if moves.is_empty() {
        return lights.clone();
    }
    replay::after(lights, moves).map_or_else(|| lights.clone(), Rc::new)
}
