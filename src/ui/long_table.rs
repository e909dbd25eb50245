//! A table of which only the rows in sight are made, so that 100,000 scroll smoothly.

use serde::Serialize;
use web_sys::Element;
use yew::prelude::*;

use super::browser::files::download_text;
use super::widgets::{Shared, button, say};
use crate::api::outcome::Outcome;
use crate::words::page::ListText;
use crate::words::phrase::Phrase;

const ROWS_MADE: usize = 36;
const ROWS_ABOVE: usize = 10;

/// Where such a table is scrolled to.
pub struct LongTable {
    top_row: UseStateHandle<usize>,
    row_pixels: usize,
    node: NodeRef,
}

/// Rows that are not made count as `row_pixels` high. One that needs more only scrolls by faster.
/// The table starts at `top_row`, and may be brought into sight.
#[hook]
pub fn use_long_table(row_pixels: usize, top_row: usize, comes_into_sight: bool) -> LongTable {
    let node = use_node_ref();
    use_effect_with(node.clone(), move |node| {
        if let Some(table) = node.cast::<Element>() {
            table.set_scroll_top((top_row * row_pixels) as i32);
            if comes_into_sight {
                table.scroll_into_view_with_bool(false);
            }
        }
    });
    LongTable { top_row: use_state_eq(|| top_row), row_pixels, node }
}

impl LongTable {
    /// The first row in sight.
    pub fn top_row(&self) -> usize {
        *self.top_row
    }

    /// `head` is the cells of its first row. `row` makes one of so many others, from 0.
    pub fn view(self, label: Phrase, head: Html, rows: usize, row: impl Fn(usize) -> Html) -> Html {
        let Self { top_row, row_pixels, node } = self;
        let first = top_row.saturating_sub(ROWS_ABOVE).min(rows.saturating_sub(ROWS_MADE));
        let end = rows.min(first + ROWS_MADE);
        let spacer = |rows: usize| {
            html! { <tbody aria-hidden="true"><tr style={format!("height:{}px", rows * row_pixels)} /></tbody> }
        };
        let onscroll = move |event: Event| {
            top_row
                .set(event.target_unchecked_into::<Element>().scroll_top() as usize / row_pixels);
        };
        html! {
            <div ref={node} class="scroll list" tabindex="0" role="group" aria-label={say(label)} {onscroll}>
                <table aria-rowcount={(rows + 1).to_string()}>
                    <thead><tr aria-rowindex="1">{ head }</tr></thead>
                    { spacer(first) }
                    <tbody>{ for (first..end).map(row) }</tbody>
                    { spacer(rows - end) }
                </table>
            </div>
        }
    }
}

/// The head of a column that sorts. `falling` is `None` while the table is sorted by another.
pub fn sorting_head(name: impl Into<Phrase>, falling: Option<bool>, sort: &Callback<()>) -> Html {
    let order = falling.map(|falling| if falling { "descending" } else { "ascending" });
    html! { <th scope="col" aria-sort={order}><button type="button" onclick={sort.reform(|_| ())}>{ say(name) }</button></th> }
}

/// The buttons that save an outcome in files of this `name`.
pub fn exports(
    name: &'static str,
    outcome: &Shared<Outcome>,
    csv: impl Fn(&Outcome) -> Option<String> + 'static,
) -> Html {
    let exported = outcome.clone();
    let save = Callback::from(move |()| {
        if let Some(csv) = csv(&exported) {
            download_text(&format!("{name}.csv"), "text/csv", &csv);
        }
    });
    html! { <div class="row">{ button(ListText::ExportCsv, save) }{ json_export(name, outcome) }</div> }
}

/// The second of those.
pub fn json_export(name: &'static str, outcome: &Shared<Outcome>) -> Html {
    let outcome = outcome.clone();
    let save = Callback::from(move |()| {
        if let Ok(value) = outcome.serialize(&serde_wasm_bindgen::Serializer::json_compatible())
            && let Ok(json) = js_sys::JSON::stringify(&value)
        {
            download_text(&format!("{name}.json"), "application/json", &String::from(json));
        }
    });
    button(ListText::ExportJson, save)
}
