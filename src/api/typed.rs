//! Requests that a person has typed, in the numbers that their game shows.

use super::kinds::Request;
use super::kinds::lights::numbering::{counted_from, first_number};
use super::kinds::lights::read;
use super::kinds::lights::settle::settle;
use crate::format::board::notation::DIGIT_STATES;
use crate::format::board::{self, Expected};
use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::fields::given::Given;
use crate::format::text::natural;

/// The request that a program would send for it. Only a game that counts from 1 makes a difference.
pub fn as_typed(request: Request) -> Result<Request, Error> {
    let (rules, text) = match &request {
        Request::Lights(lights) => (&lights.rules, lights.rules.board_text()),
        Request::Pack(pack) => (&pack.rules, Some(pack.boards())),
        _ => return Ok(request),
    };
    let Some(game) = read::preset(rules)?.filter(|game| game.dialect.first_number == 1) else {
        return Ok(request);
    };
    let states = rules.states.unwrap_or(game.states.into());
    let Some(text) = text.filter(|_| {
        rules.symbols.is_none() && rules.cycles.is_none() && states < DIGIT_STATES.into()
    }) else {
        return Ok(request);
    };
    let states = states as u8;
    let goal = rules.goal.as_ref().and_then(Given::text).unwrap_or_default();
    let shape = Some(game.shape.board().shape());
    let expected = Expected { states: states + 1, symbols: None, shape, cells: None };
    let Some(mut numbers) = board::numbers(text, expected) else { return Ok(request) };
    let all = goal
        .trim()
        .to_ascii_lowercase()
        .strip_prefix("all:")
        .and_then(|state| natural(state.trim()));
    numbers.extend(all.or(goal.contains('0').then_some(0)));
    // The state in `all:4` is in the same numbers as the board.
    let with_its_goal =
        |choice: Choice| match all.filter(|_| choice.fields["symbols"].starts_with('1')) {
            Some(state) => choice.with("goal", format!("all:{}", state.saturating_sub(1))),
            None => choice,
        };
    match first_number(|number| numbers.contains(&number.into()), states) {
        Ok(0) => Ok(request),
        Ok(first) => Ok(request.choosing(&with_its_goal(counted_from(first, states)))),
        Err(question) => {
            let choices: Vec<Choice> =
                question.choices.iter().cloned().map(with_its_goal).collect();
            let read = |fields: &_| match &request {
                Request::Pack(pack) => pack.clone().with_fields(fields).sample(),
                _ => Ok(vec![read::any_layout(&rules.clone().with_fields(fields))?.lights]),
            };
            // If neither way works, the request has another fault, which is said first.
            match settle(question.offering(choices), &read) {
                Err(question) if !question.choices.is_empty() => Err(question),
                _ => read(&counted_from(0, states).fields).map(|_| request.clone()),
            }
        }
    }
}
