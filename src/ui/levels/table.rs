//! The table of boards, checked or generated.

use std::cell::Cell;

use yew::prelude::*;

use super::summary::OutcomeProps;
use crate::api::kinds::pack::alone::rules_of;
use crate::api::levels::PackBoard;
use crate::api::outcome::Outcome;
use crate::api::survey;
use crate::editor::board::BoardDocument;
use crate::editor::levels::table::{Arrangement, Column, Filter, boards, is_flagged};
use crate::editor::levels::{boards, export};
use crate::editor::stored::WorkId;
use crate::editor::workspace::Action;
use crate::limits::page::MAX_TABLE_ROWS;
use crate::puzzles::answer::Answer;
use crate::ui::lights::thumbnail::{Shown, thumbnail};
use crate::ui::long_table::{exports, sorting_head, use_long_table};
use crate::ui::looks;
use crate::ui::widgets::{Local, Shared, bare_select, say, sentence, use_local};
use crate::words::designing::{LevelsText, TableText};
use crate::words::levels::Made;
use crate::words::phrase::Phrase;

/// The least height of a row, which must match the style sheet.
const ROW_PIXELS: usize = 76;

/// How the table of a piece of work was last looked at.
#[derive(Clone, Copy, Default)]
struct TableView {
    of: Option<(WorkId, bool)>,
    arrangement: Arrangement,
    top_row: usize,
    /// Whether a board was opened from it, so that the way back should end at the table.
    was_left: bool,
}

thread_local! {
    /// It outlasts the table, which goes with each change of the tab or of the pack.
    static LAST_VIEW: Cell<TableView> = Cell::default();
}

#[component]
pub fn Table(props: &OutcomeProps) -> Html {
    let outcome = &props.outcome;
    let is_pack = outcome.pack().is_some();
    let of = Some((props.session.work, is_pack));
    let place = Some(LAST_VIEW.get()).filter(|place| place.of == of).unwrap_or_default();
    let arrangement = use_local(of, || place.arrangement);
    let long = use_long_table(ROW_PIXELS, place.top_row, place.was_left);
    LAST_VIEW.set(TableView {
        of,
        arrangement: arrangement.get(),
        top_row: long.top_row(),
        was_left: false,
    });
    let open = props.session.send.reform(|link: String| {
        LAST_VIEW.set(TableView { was_left: true, ..LAST_VIEW.get() });
        Action::Follow(link.into())
    });
    let all = use_memo(outcome.clone(), |outcome| boards(outcome).into_owned());
    let rows =
        use_memo((outcome.clone(), arrangement.get()), |(_, arrangement)| arrangement.rows(&all));
    if all.is_empty() {
        return Html::default();
    }
    let filters = vec![
        (Filter::All, TableText::All.into()),
        (Filter::Problems, TableText::Problems.into()),
        (Filter::Impossible, TableText::Impossible.into()),
        (Filter::Repeats, TableText::Repeats.into()),
        (Filter::Solvable, TableText::Solvable.into()),
    ];
    let set_filter = arrangement.on(|arrangement, filter| arrangement.filter = filter);
    let csv = |outcome: &Outcome| Some(export::csv(&boards(outcome)));
    let label = TableText::Count { boards: rows.len() }.into();
    let all = Shared(all);
    html! {
        <section class="card stack wide" aria-label={say(TableText::Boards)} data-testid="boards">
            <div class="row spread">
                if is_pack { { bare_select(TableText::Show, filters, &arrangement.get().filter, set_filter) } }
                { exports("levels", outcome, csv) }
            </div>
            { long.view(label, head(&arrangement), rows.len().min(MAX_TABLE_ROWS), |at| row(props, &all, &open, rows[at], at)) }
            if rows.is_empty() { <p>{ say(TableText::NoneLeft) }</p> }
            if rows.len() > MAX_TABLE_ROWS { <p>{ say(TableText::FirstRows { rows: MAX_TABLE_ROWS }) }</p> }
        </section>
    }
}

fn head(arrangement: &Local<Arrangement>) -> Html {
    let now = arrangement.get();
    let sorting = |(name, column): (TableText, Column)| {
        let falling = (now.by == column).then_some(now.falling);
        sorting_head(
            name,
            falling,
            &arrangement.on(move |arrangement, ()| arrangement.sort_by(column)),
        )
    };
    let columns = [
        (TableText::Order, Column::Line),
        (TableText::Name, Column::Name),
        (TableText::Fewest, Column::Fewest),
    ];
    columns.into_iter().map(sorting).collect()
}

/// The board at `index`. `place` is where it stands among all the rows, from 0.
fn row(
    props: &OutcomeProps,
    all: &Shared<Vec<PackBoard>>,
    open: &Callback<String>,
    index: usize,
    place: usize,
) -> Html {
    let board = &all[index];
    let line = board.line;
    let origin: Phrase = if props.outcome.pack().is_some() {
        TableText::OnLine { line }.into()
    } else {
        Made::Level { number: line }.into()
    };
    let name = board.name.clone().map_or(origin.clone(), |text| LevelsText::Typed { text }.into());
    let error = board.error.as_ref().map(|error| (*error.fault).clone());
    let remarks: Vec<String> = survey::remarks(board).chain(error).map(sentence).collect();
    let onclick = {
        let rules = props.rules.clone();
        let open = open.clone();
        let all = all.clone();
        let place_in_pack = props.outcome.pack().map(|_| index);
        move |_| {
            if let Some(link) = boards::link_of_row(&rules, &all[index], place_in_pack) {
                open.emit(link);
            }
        }
    };
    html! {
        <tr key={index} class={is_flagged(board).then_some("flagged")} aria-rowindex={(place + 2).to_string()} {onclick}>
            <td>
                if let Some(grid) = &board.board {
                    <button type="button">
                        <span class="unseen">{ say(TableText::Open { board: name.clone() }) }</span>
                        { picture(&boards::drawn(&rules_of(&props.rules, board), grid), board.answer.as_ref()) }
                    </button>
                }
            </td>
            <th scope="row">
                <b>{ say(name) }</b>
                if board.name.is_some() { <span>{ " " }{ say(origin) }</span> }
                <p>{ remarks.join(" ") }</p>
            </th>
            <td>{ say(survey::fewest(board)) }</td>
        </tr>
    }
}

fn picture(board: &BoardDocument, answer: Option<&Answer>) -> Html {
    let shown = Shown::Fixes(answer.and_then(Answer::fixes).unwrap_or_default());
    thumbnail(&board.lights, &looks::choose(board), shown, &board.lights.board.cells, None)
}
