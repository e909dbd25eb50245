//! The field `goal`.

use super::readers::ReadBoard;
use super::start::fills;
use crate::format::board::{Options, Role};
use crate::format::error::{Error, refuse};
use crate::format::rules::write_size;
use crate::format::text::natural;
use crate::puzzles::lights::{Board, Goal, HOLE, Lights};
use crate::words::faults::RulesFault;
use crate::words::notes::Note;
use crate::words::phrase::Quote;

/// No goal that is a word has more bytes.
const WORD_BYTES: usize = 32;

/// The goal for a puzzle that has its board, which was read with the symbols `on_board`.
pub fn read(
    text: &str,
    symbols: Option<&str>,
    lights: &Lights,
    on_board: &[(String, u8)],
    read_board: ReadBoard,
) -> Result<(Goal, Vec<Note>), Error> {
    let states = lights.states;
    let trimmed = text.trim();
    let word = trimmed[..trimmed.floor_char_boundary(WORD_BYTES)].to_ascii_lowercase();
    if let Some(goal) = named(&word, states)? {
        return Ok((goal, Vec::new()));
    }
    let start = &lights.board;
    let admit = |rows: usize, columns: usize| {
        if (rows, columns) == start.shape() || (rows == 1 && fills(columns, start)) {
            return Ok(());
        }
        let goal = write_size((rows, columns));
        refuse(RulesFault::GoalShape { goal, board: write_size(start.shape()) })
    };
    let is_word = word.starts_with("all") || word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let expected = Some(start.shape());
    let options = Options { states, symbols, expected, role: Role::Goal, admit: &admit };
    let reading = match read_board(text, options) {
        Err(error) if is_word => {
            let unknown = Error::new(RulesFault::UnknownGoal { text: Quote::of(text) });
            return Err(unknown.offering(error.guesses.into()));
        }
        reading => reading?,
    };
    check_symbols(on_board, &reading.symbols)?;
    Ok((Goal::Board(with_holes_of(start, &reading.board.cells)?), reading.notes))
}

/// `o` is lit beside `.`, and unlit beside `#`. It cannot be both.
fn check_symbols(on_board: &[(String, u8)], in_goal: &[(String, u8)]) -> Result<(), Error> {
    for (symbol, in_goal) in in_goal {
        if let Some(&(_, on_board)) = on_board.iter().find(|(own, _)| own == symbol)
            && on_board != *in_goal
        {
            let symbol = Quote::of(symbol);
            return refuse(RulesFault::GoalSymbol { symbol, on_board, in_goal: *in_goal });
        }
    }
    Ok(())
}

fn named(word: &str, states: u8) -> Result<Option<Goal>, Error> {
    let top = states - 1;
    Ok(match word {
        "off" => Some(Goal::All(0)),
        "on" => Some(Goal::All(top)),
        "same" => Some(Goal::Same),
        _ => match word.strip_prefix("all:").and_then(|state| natural(state.trim())) {
            Some(state) if state <= top.into() => Some(Goal::All(state as u8)),
            Some(state) => return refuse(RulesFault::NoSuchState { state, states, top }),
            None => None,
        },
    })
}

/// What a goal says where the board has a hole does not matter, and it may leave those cells out.
fn with_holes_of(start: &Board, given: &[u8]) -> Result<Vec<u8>, Error> {
    let lists_holes = given.len() == start.cells.len();
    let mut given = given.iter().copied();
    let mut goal = start.cells.clone();
    for (at, cell) in goal.iter_mut().enumerate() {
        if *cell == HOLE {
            if lists_holes {
                given.next();
            }
            continue;
        }
        *cell = given.next().unwrap_or(HOLE);
        if *cell == HOLE {
            let row = at / start.columns + 1;
            return refuse(RulesFault::GoalHole { row, column: at % start.columns + 1 });
        }
    }
    Ok(goal)
}
