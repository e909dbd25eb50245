//! Has the worker generate a new puzzle for a board's rules.

use yew::prelude::*;

use crate::api::kinds::generate::{DIFFICULTIES, GenerateRequest};
use crate::editor::board::BoardDocument;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::work::Work;
use crate::limits::MAX_DENSE;
use crate::puzzles::levels::generate::Difficulty;
use crate::ui::browser::dom;
use crate::ui::browser::task::Task;
use crate::ui::session::Session;
use crate::ui::solver::use_solver;
use crate::ui::widgets::use_local;

/// After this long, a puzzle of which nothing is proved will do.
const SECONDS: f64 = 1.0;

pub struct Scrambler {
    pub order: Callback<Difficulty>,
    pub is_busy: bool,
    /// How hard the board is, if it is a scramble or about to be one.
    pub last: Option<Difficulty>,
}

/// Any change of the document takes an order back.
#[hook]
pub fn use_scrambler(
    session: &Session,
    board: &BoardDocument,
    command: &Callback<Command>,
) -> Scrambler {
    let ordered = use_local(session.document.clone(), || None::<(Difficulty, u64)>);
    let chosen = use_local((), || None);
    let order = ordered.get();
    let solving = use_solver(order, || {
        let (difficulty, seed) = order?;
        let is_small = board.lights.board.cells.len() <= MAX_DENSE;
        is_small.then(|| {
            let request = GenerateRequest::from(board.request().rules);
            // A seed crosses to the worker as a JavaScript number.
            let request = request.seed(seed >> 32).time_limit(SECONDS);
            Task::Solve(request.fewest(DIFFICULTIES.name_of(difficulty)).into())
        })
    });
    let finished = if solving.phase.is_pending() { None } else { order };
    let deliver = {
        let ordered = ordered.clone();
        command.reform(move |edit| {
            ordered.update(|order| *order = None);
            Command::Edit(edit)
        })
    };
    use_effect_with(finished, move |&finished| {
        let Some((difficulty, seed)) = finished else { return };
        let level =
            solving.outcome.as_ref().and_then(|outcome| outcome.generated()?.boards.first());
        let generated = level.map(|level| Edit::Generated(level.board.board.cells.clone()));
        deliver.emit(generated.unwrap_or(Edit::Scramble { difficulty, seed }));
    });
    let is_scrambled = order.is_some() || (session.is_made_up && !board.is_blank());
    Scrambler {
        is_busy: order.is_some(),
        last: if is_scrambled { chosen.get() } else { None },
        order: ordered.setter().reform(move |difficulty| {
            chosen.update(|chosen| *chosen = Some(difficulty));
            Some((difficulty, dom::seed()))
        }),
    }
}
