//! Tries each choice of a question, so that a person is asked only what matters, and only once.
//!
//! A choice that leads to an error is dropped, and one that leads to another question is joined with
//! each answer to that. If all that are left take the same presses, there is nothing to ask.

use crate::format::choice::{Choice, FieldValues, Sketch};
use crate::format::error::Error;
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, HOLE, Lights};
use crate::words::notes::{Note, Shape, Symbols};
use crate::words::questions::ChoiceLabel;

/// No more choices than this are tried for one request.
const MOST_TRIED: usize = 48;
/// A sketch of a wiring shows so many switches and cells.
const SKETCHED: usize = 16;

/// Reads the request with some fields in place of its own. It gives its puzzle, or some of a pack's.
pub type Read<'a> = &'a dyn Fn(&FieldValues) -> Result<Vec<Lights>, Error>;

struct Trial<'a> {
    read: Read<'a>,
    tried: usize,
    readings: Vec<(Choice, Vec<Lights>)>,
    /// Whether the input may mean none of them.
    is_open: bool,
    /// Why the first choice that was dropped does not work.
    objection: Option<Error>,
}

impl Trial<'_> {
    fn try_each(&mut self, question: &Error, earlier: Option<&Choice>) {
        self.is_open |= !question.lists_all_readings;
        for choice in &question.choices {
            let choice = earlier.map_or_else(|| choice.clone(), |earlier| both(earlier, choice));
            if earlier.is_some_and(|earlier| earlier.fields == choice.fields) {
                continue;
            }
            if self.tried == MOST_TRIED {
                self.is_open = true;
                return;
            }
            self.tried += 1;
            match (self.read)(&choice.fields) {
                Ok(puzzles) if self.readings.iter().any(|(_, other)| *other == puzzles) => {}
                Ok(puzzles) => self.readings.push((choice, puzzles)),
                Err(error) if error.choices.is_empty() => _ = self.objection.get_or_insert(error),
                Err(further) => self.try_each(&further, Some(&choice)),
            }
        }
    }
}

fn both(first: &Choice, second: &Choice) -> Choice {
    let label = ChoiceLabel::Both { first: first.phrase.clone(), second: second.phrase.clone() };
    let fields = first.fields.clone().into_iter().chain(second.fields.clone()).collect();
    Choice { fields, ..Choice::new(label) }
}

/// The fields of the only answer that there is to an error's question, with the note on that. Else
/// the error again, with choices that each lead to a puzzle.
pub fn settle(question: Error, read: Read) -> Result<(FieldValues, Note), Error> {
    let mut trial = Trial { read, tried: 0, readings: Vec::new(), is_open: false, objection: None };
    trial.try_each(&question, None);
    let Trial { readings, is_open, objection, .. } = trial;
    let Some((first, puzzles)) = readings.first() else {
        let objection = objection.filter(|_| question.lists_all_readings);
        return Err(objection.unwrap_or(Error { choices: Box::default(), ..question }));
    };
    let are_alike = |(_, others): &(Choice, Vec<Lights>)| {
        others.len() == puzzles.len()
            && others.iter().zip(puzzles).all(|(one, other)| one.has_the_answers_of(other))
    };
    if !is_open && readings.iter().all(are_alike) {
        let reading = first.phrase.clone();
        let is_of_symbols = first.fields.contains_key("symbols");
        let note = if is_of_symbols {
            Symbols::Settled { reading }.into()
        } else {
            Shape::Settled { reading }.into()
        };
        return Ok((first.fields.clone(), note));
    }
    let sketched = |(choice, puzzles): (Choice, Vec<Lights>)| Choice {
        sketch: puzzles.first().map(|lights| sketch(&choice.fields, lights)),
        ..choice
    };
    Err(question.offering(readings.into_iter().map(sketched).collect::<Vec<_>>()))
}

/// A picture of what these fields decide.
fn sketch(fields: &FieldValues, lights: &Lights) -> Sketch {
    let has = |name| fields.contains_key(name) && !fields.contains_key("board");
    let cells = lights.board.cells.len();
    if (has("wiring") || has("edges")) && cells <= MAX_DENSE {
        let (rows, columns) = (lights.switches().min(SKETCHED), cells.min(SKETCHED));
        let row = |switch| {
            let reach = lights.reach(switch);
            (0..columns as u32)
                .map(move |cell| u8::from(reach.iter().any(|&(moved, _)| moved == cell)))
        };
        return Sketch::Marks(Board { rows, columns, cells: (0..rows).flat_map(row).collect() });
    }
    if has("locked") || has("ignored") {
        let mark = |(cell, &state): (usize, &u8)| match state {
            HOLE => HOLE,
            _ => u8::from(
                has("locked") && lights.is_locked(cell)
                    || has("ignored") && lights.is_ignored(cell),
            ),
        };
        return Sketch::Marks(Board {
            cells: lights.board.cells.iter().enumerate().map(mark).collect(),
            ..lights.board
        });
    }
    Sketch::Cells(lights.board.clone(), lights.states)
}
