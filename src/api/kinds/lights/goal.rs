//! The field `goal`.

use super::cells::CellSource;
use super::exceptions::check_states;
use super::start::fills;
use crate::format::board::{Options, ParsedBoard, Role};
use crate::format::error::{Error, refuse};
use crate::format::rules::write_size;
use crate::format::text::natural;
use crate::games::preset::Preset;
use crate::puzzles::lights::{Goal, HOLE, Lights};
use crate::words::faults::RulesFault;
use crate::words::notes::Note;
use crate::words::phrase::Quote;

/// No goal that is a word has more bytes.
const WORD_BYTES: usize = 32;

/// Gives its goal to a puzzle that has its board, which was read with the symbols `on_board`.
pub fn read(
    goal: CellSource,
    game: Option<&Preset>,
    symbols: Option<&str>,
    lights: &mut Lights,
    on_board: &[(String, u8)],
) -> Result<Vec<Note>, Error> {
    let text = goal.text();
    let trimmed = text.trim();
    let word = trimmed[..trimmed.floor_char_boundary(WORD_BYTES)].to_ascii_lowercase();
    if let Some(goal) = named(&word, lights)? {
        lights.goal = goal;
        return check_cycles(lights).map(|()| Vec::new());
    }
    let start = &lights.board;
    let admit = |rows: usize, columns: usize| {
        if (rows, columns) == start.shape() || (rows == 1 && fills(columns, start)) {
            return Ok(());
        }
        let goal = write_size((rows, columns));
        refuse(RulesFault::GoalShape { goal, board: write_size(start.shape()) })
    };
    let is_word = matches!(goal, CellSource::Text(_))
        && (word.starts_with("all") || word.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let expected = Some(start.shape());
    let states = goal.states(lights);
    let options = Options { states, symbols, expected, role: Role::Goal, admit: &admit };
    let reading = match goal.read(game, options) {
        Err(error) if is_word => {
            let unknown = Error::new(RulesFault::UnknownGoal { text: Quote::new(&text) });
            return Err(Error {
                choices: error.choices,
                lists_all_readings: error.lists_all_readings,
                ..unknown
            });
        }
        // Such a choice would put the goal in place of the board.
        Err(error) if error.choices.iter().any(|choice| choice.fields.contains_key("board")) => {
            return Err(Error { choices: Box::default(), ..error });
        }
        reading => reading?,
    };
    check_symbols(on_board, &reading.symbols)?;
    take_board(lights, &reading)?;
    check_cycles(lights)?;
    Ok(reading.notes)
}

fn check_cycles(lights: &Lights) -> Result<(), Error> {
    if lights.cycles.is_empty() {
        return Ok(());
    }
    check_states(lights, &lights.goal_board(0))
}

/// `o` is lit beside `.`, and unlit beside `#`. It cannot be both.
fn check_symbols(on_board: &[(String, u8)], in_goal: &[(String, u8)]) -> Result<(), Error> {
    for (symbol, in_goal) in in_goal {
        if let Some(&(_, on_board)) = on_board.iter().find(|(own, _)| own == symbol)
            && on_board != *in_goal
        {
            let symbol = Quote::new(symbol);
            return refuse(RulesFault::GoalSymbol { symbol, on_board, in_goal: *in_goal });
        }
    }
    Ok(())
}

fn named(word: &str, lights: &Lights) -> Result<Option<Goal>, Error> {
    let states = lights.states;
    let top = states - 1;
    Ok(match word {
        "off" => Some(Goal::All(0)),
        "on" => Some(lights.all_on()),
        "same" => Some(Goal::Same),
        _ => match word.strip_prefix("all:").and_then(|state| natural(state.trim())) {
            Some(state) if state <= top.into() => Some(Goal::All(state as u8)),
            Some(state) => return refuse(RulesFault::NoSuchState { state, states, top }),
            None => None,
        },
    })
}

/// What a goal says where the board has a hole does not matter, and it may leave those cells out.
fn take_board(lights: &mut Lights, reading: &ParsedBoard) -> Result<(), Error> {
    let start = &lights.board;
    let given = &reading.board.cells;
    let lists_holes = given.len() == start.cells.len();
    let listed = (0..start.cells.len()).filter(|&cell| lists_holes || start.cells[cell] != HOLE);
    let mut goal = start.cells.clone();
    let mut ignored = Vec::new();
    for (at, cell) in listed.enumerate().filter(|&(_, cell)| start.cells[cell] != HOLE) {
        let is_open = given[at] == HOLE && reading.open.binary_search(&at).is_ok();
        goal[cell] = if is_open { 0 } else { given[at] };
        if goal[cell] == HOLE {
            let row = cell / start.columns + 1;
            return refuse(RulesFault::GoalHole { row, column: cell % start.columns + 1 });
        }
        if is_open || lights.is_ignored(cell) {
            ignored.push(cell as u32);
        }
    }
    lights.goal = Goal::Board(goal);
    lights.ignored = ignored;
    Ok(())
}
