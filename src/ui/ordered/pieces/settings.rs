//! The controls for the size and the moves.

use yew::prelude::*;

use super::typing::Typing;
use super::wheels;
use crate::ordered::pieces::Pieces;
use crate::ordered::pieces::edit::{PiecesEdit, SIDES};
use crate::ordered::pieces::moves::MoveSet;
use crate::ordered::pieces::words::PiecesText;
use crate::puzzles::lights::Turns;
use crate::ui::browser::dom;
use crate::ui::widgets::{button, select, stepper};
use crate::words::page::{BoardText, Label};

pub fn settings(puzzle: &Pieces, edit: &Callback<PiecesEdit>) -> Html {
    let clear = edit.reform(|()| PiecesEdit::Clear);
    html! { <>
        <div class="row">
            <Typing puzzle={puzzle.clone()} take={edit.reform(|typed| PiecesEdit::Other(Box::new(typed)))} />
            { if puzzle.wheels.is_some() { button(Label::Clear, clear) } else { button(PiecesText::PutInOrder, clear) } }
            { button(BoardText::Scramble, edit.reform(|()| PiecesEdit::Scramble { seed: dom::seed() })) }
        </div>
        { puzzle.wheels.as_ref().map(|workings| wheels::learnt_moves(workings, edit)) }
        <div class="fields">
            if !matches!(puzzle.moves, MoveSet::Named(_)) {
                { stepper::ROWS.stepper(puzzle.rows(), SIDES, &edit.reform(PiecesEdit::Rows)) }
                { stepper::COLUMNS.stepper(puzzle.columns, SIDES, &edit.reform(PiecesEdit::Columns)) }
                <div class="whole">{ moves(puzzle, edit) }</div>
            }
            if !matches!(puzzle.moves, MoveSet::Slide | MoveSet::Swap) { <div class="whole">{ turns(puzzle, edit) }</div> }
        </div>
    </> }
}

fn moves(puzzle: &Pieces, edit: &Callback<PiecesEdit>) -> Html {
    let own_side = if let MoveSet::Rotate(side) = puzzle.moves { side } else { 2 };
    let sides = 2..=puzzle.rows().min(puzzle.columns).max(own_side);
    let blocks = sides.map(|side| (MoveSet::Rotate(side), PiecesText::Rotate { side }));
    let all = [(MoveSet::Slide, PiecesText::Slide), (MoveSet::Shift, PiecesText::Shift)]
        .into_iter()
        .chain(blocks);
    let options =
        all.chain([(MoveSet::Swap, PiecesText::Swap)]).map(|(moves, name)| (moves, name.into()));
    select(PiecesText::Moves, options.collect(), &puzzle.moves, edit.reform(PiecesEdit::Moves))
}

/// Each wheel says for itself which ways it turns.
fn turns(puzzle: &Pieces, edit: &Callback<PiecesEdit>) -> Html {
    let mut options = match (&puzzle.wheels, &puzzle.moves) {
        (Some(_), _) => vec![(Turns::Forward, PiecesText::OneStep.into())],
        (None, MoveSet::Named(_)) => vec![
            (Turns::Both, PiecesText::BothWays.into()),
            (Turns::Forward, PiecesText::AsTyped.into()),
        ],
        (None, _) => vec![
            (Turns::Both, PiecesText::BothWays.into()),
            (Turns::Forward, PiecesText::OneWay.into()),
        ],
    };
    options.push((Turns::Any, PiecesText::AnyAmount.into()));
    select(PiecesText::Turns, options, &puzzle.turns, edit.reform(PiecesEdit::Turns))
}
