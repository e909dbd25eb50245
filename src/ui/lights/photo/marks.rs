//! What each cell of a picture was read as.

use yew::prelude::*;

use crate::editor::board::draft::Draft;
use crate::explain::names::Names;
use crate::ui::lights::cell::draw_sign;
use crate::ui::lights::labels;
use crate::ui::looks;
use crate::ui::photo::gesture::Viewer;
use crate::ui::widgets::{Local, heading};
use crate::vision::reading::Grid;
use crate::words::page::Label;
use crate::words::picture::PictureText;

/// The marks are small, so that each cell can be seen around its own. A tap corrects one.
pub fn marks(
    draft: &Local<Draft>,
    viewer: &Local<Viewer>,
    grid: &Grid,
    names: &Names,
) -> Option<Html> {
    let board = draft.borrow().board()?;
    let doubtful = draft.borrow().doubtful();
    let drawing = looks::for_names(names);
    let mark = |cell: usize| {
        let (state, is_doubtful) = (board.cells[cell], doubtful.contains(&cell));
        let mut details = vec![labels::cell(names, cell, state)];
        details.extend(is_doubtful.then(|| PictureText::NotSure.into()));
        let hue = drawing.hue(state, names);
        let place = viewer.borrow().view.placed(grid.middle(cell));
        let style = format!("{place};--hue:{}", hue.unwrap_or(0));
        let viewer = viewer.clone();
        let onclick = draft.on(move |draft, event: MouseEvent| {
            if event.detail() == 0 || viewer.borrow().is_a_tap() {
                draft.correct(cell);
            }
        });
        html! {
            <button type="button" class={if hue.is_some() { "reading lit" } else { "reading" }} {style}
                aria-label={heading(Label::Details { details })} data-read={state.to_string()} {onclick}>
                <span class="lamp">{ drawing.sign(state, names).map(draw_sign) }</span>
                if is_doubtful { <span class="doubt" data-badge="?" /> }
            </button>
        }
    };
    Some(grid.shape.cells().map(mark).collect())
}
