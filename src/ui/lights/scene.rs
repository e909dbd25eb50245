//! What the board shows at this moment, and what touching it does.

use std::rc::Rc;

use super::solution::Solution;
use crate::editor::board::{BoardDocument, Edit, Play};
use crate::editor::geometry;
use crate::editor::workspace::Action;
use crate::format::error::Error;
use crate::format::text::counted;
use crate::format::words;
use crate::puzzles::answer::{Answer, Move};
use crate::puzzles::lights::presets::Look;
use crate::puzzles::lights::{Board, HOLE, Lights, Rule};

/// What a tap on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Cells,
    Holes,
    Goal,
    /// Wires the cell to this switch.
    Wiring(usize),
    Press {
        backwards: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// A cell, and whether to go backwards.
    Tap(usize, bool),
    Set(usize, u8),
    /// A drag that has painted other cells already.
    Paint(usize, u8),
    Switch(usize),
}

pub struct Scene {
    /// With the cells as they are shown.
    pub lights: Rc<Lights>,
    pub look: Look,
    pub tool: Tool,
    /// Presses still to make, for each switch. Empty if none are shown.
    pub presses: Vec<u8>,
    /// Where order matters, the switch and direction of the next move.
    pub next: Option<(usize, i32)>,
    /// A weight for each cell, or empty.
    pub witness: Vec<u8>,
    pub fixes: Vec<(u32, u8)>,
    pub spotlight: Vec<usize>,
}

impl Scene {
    /// `hint` is `None` when the whole answer shows, and otherwise whether one press does.
    pub fn new(
        board: &BoardDocument,
        solution: &Solution,
        step: usize,
        tool: Tool,
        hint: Option<bool>,
        spotlight: &[usize],
    ) -> Self {
        let mut lights = solution.position.0.clone();
        let shown = match tool {
            Tool::Goal => {
                let board = Board { cells: lights.goal_board(0), ..lights.board };
                Some(Lights { board, ..(*lights).clone() })
            }
            Tool::Cells if step > 0 => lights.after(&solution.moves[..step]),
            _ => None,
        };
        lights = shown.map_or(lights, Rc::new);
        let look = geometry::look(&lights, board.preset);
        let mut scene = Self {
            lights,
            look,
            tool,
            presses: Vec::new(),
            next: None,
            witness: Vec::new(),
            fixes: Vec::new(),
            spotlight: spotlight.to_vec(),
        };
        if matches!(tool, Tool::Goal | Tool::Wiring(_)) || hint == Some(false) {
            return scene;
        }
        let answer = solution.answer();
        let bytes = |counts: Option<&crate::Counts>| {
            counts.map(|counts| counts.slices().0.to_vec()).unwrap_or_default()
        };
        (scene.witness, scene.fixes) = (
            bytes(answer.and_then(Answer::witness)),
            answer.and_then(Answer::fixes).unwrap_or_default().to_vec(),
        );
        if scene.lights.rule == Rule::Free {
            scene.presses = bytes(answer.and_then(Answer::presses));
            if let Some(first) =
                scene.presses.iter().position(|&times| times > 0).filter(|_| hint.is_some())
            {
                scene.presses[first..].fill(0);
                scene.presses[first] = 1;
            }
        } else if let Some(&Move::Pair(switch, direction)) = solution.moves.get(step) {
            scene.next = Some((switch as usize, direction));
            scene.presses = vec![0; scene.lights.switches()];
            for step in
                solution.moves[step..].iter().take(if hint.is_some() { 1 } else { usize::MAX })
            {
                if let Move::Pair(switch, _) = step {
                    scene.presses[*switch as usize] =
                        scene.presses[*switch as usize].saturating_add(1);
                }
            }
        }
        scene
    }

    /// Whether switch `i` is cell `i`.
    pub fn is_tied(&self) -> bool {
        self.lights.switches() == self.lights.board.cells.len()
    }

    pub fn presses(&self, switch: usize) -> u8 {
        self.presses.get(switch).copied().unwrap_or(0)
    }

    /// What is written on a switch that is to be pressed, and its spoken form.
    pub fn mark(&self, switch: usize) -> Option<(String, String)> {
        match (self.next, self.presses(switch)) {
            (Some((next, direction)), _) if next == switch && self.lights.rule == Rule::Bounded => {
                Some(if direction > 0 {
                    ("+".to_owned(), "move up next".to_owned())
                } else {
                    ("−".to_owned(), "move down next".to_owned())
                })
            }
            (Some((next, _)), _) => {
                (next == switch).then(|| (String::new(), "press next".to_owned()))
            }
            (None, 0) => None,
            (None, 1) if self.lights.states == 2 => Some((String::new(), "press once".to_owned())),
            (None, times) => {
                Some((format!("×{times}"), format!("{} to make", counted(times, "press"))))
            }
        }
    }

    pub fn state_name(&self, state: u8) -> String {
        state_name(state, self.lights.states, self.look)
    }

    /// The value that a tap gives a cell, which a drag then paints on.
    pub fn after_tap(&self, cell: usize, backwards: bool) -> u8 {
        let (state, states) = (self.lights.board.cells[cell], self.lights.states);
        match (self.tool, state) {
            (_, HOLE) => 0,
            (Tool::Holes, _) => HOLE,
            _ if backwards => state.checked_sub(1).unwrap_or(states - 1),
            _ => (state + 1) % states,
        }
    }

    pub fn action(&self, board: &BoardDocument, touch: Touch) -> Option<Action> {
        let (cell, value) = match (touch, self.tool) {
            (Touch::Tap(switch, flipped), Tool::Press { backwards }) if self.is_tied() => {
                return Some(self.press(board, switch, backwards != flipped));
            }
            (Touch::Switch(switch), Tool::Press { backwards }) => {
                return Some(self.press(board, switch, backwards));
            }
            (Touch::Tap(cell, _), Tool::Wiring(switch)) => {
                return Some(Action::Edit(Edit::Wire { switch, cell }));
            }
            (Touch::Switch(_), _) | (_, Tool::Press { .. } | Tool::Wiring(_)) => return None,
            (Touch::Tap(cell, backwards), _) => (cell, self.after_tap(cell, backwards)),
            (Touch::Set(cell, value) | Touch::Paint(cell, value), _) => (cell, value),
        };
        let is_hole = *self.lights.board.cells.get(cell)? == HOLE;
        if (self.tool == Tool::Holes) == (is_hole == (value == HOLE)) {
            return None;
        }
        let edit = if self.tool == Tool::Goal {
            Edit::GoalCell(cell, value)
        } else {
            Edit::Cell(cell, value)
        };
        Some(if let Touch::Paint(..) = touch { Action::Continue(edit) } else { Action::Edit(edit) })
    }

    fn press(&self, board: &BoardDocument, switch: usize, backwards: bool) -> Action {
        let Play { mut moves, hidden } = board.play.clone().unwrap_or_default();
        let direction = if backwards && self.lights.rule == Rule::Bounded { -1 } else { 1 };
        if !self.lights.allows(&self.lights.board.cells, switch, direction, 0) {
            let reason = match self.lights.rule.wants_lit() {
                Some(true) => "a lit cell is next",
                Some(false) => "an unlit cell is next",
                None => "something would go past its end",
            };
            return Action::Refuse(Some(Error::new(format!(
                "{} cannot move now: {reason}",
                words::switch(&self.lights, switch)
            ))));
        }
        moves.push(Move::Pair(switch as u32, direction));
        Action::Edit(Edit::Play(Some(Play { moves, hidden })))
    }
}

pub fn state_name(state: u8, states: u8, look: Look) -> String {
    match (state, states, look) {
        (HOLE, ..) => "hole".to_owned(),
        (_, 2 | 4, Look::Arrows) => {
            format!("facing {}", ["up", "right", "down", "left"][usize::from(state * (4 / states))])
        }
        (_, 2, _) => if state == 1 { "lit" } else { "unlit" }.to_owned(),
        _ => format!("state {state}"),
    }
}
