//! Knights and pages at the river.

use yew::prelude::*;

use super::app::PageProps;
use super::player::{progress, stepped_page, use_solved_document};
use super::widgets::{Icon, icon, stepper};
use crate::editor::document::Document;
use crate::editor::workspace::Action;
use crate::puzzles::river::{Group, MAX_BOAT, MAX_PAIRS, River};

#[component]
pub fn RiverPage(PageProps { session }: &PageProps) -> Html {
    let solving = use_solved_document(session);
    let Document::River(river) = *session.document else { return Html::default() };
    let (made, next) = progress(session, &solving);
    let (banks, crew) =
        (river.replay(made).unwrap_or_default(), next.and_then(Group::of_move).unwrap_or_default());
    let bank = |across: bool| {
        let people = [
            ("knight", "K", banks.across.knights, crew.knights),
            ("page", "P", banks.across.pages, crew.pages),
        ];
        let pair = |pair: u32| {
            people.map(|(role, letter, crossed, crossing)| {
                let is_next = crossing >> pair & 1 == 1;
                let label = format!("{role} {}{}", pair + 1, if is_next { ", crosses next" } else { "" });
                html! {
                    if (crossed >> pair & 1 == 1) == across {
                        <span class={classes!("person", (role == "page").then_some("young"), is_next.then_some("next"))} role="img" aria-label={label}>{ letter }{ pair + 1 }</span>
                    } else {
                        <span />
                    }
                }
            })
        };
        html! { <div class="bank" role="group" aria-label={if across { "Far bank" } else { "Near bank" }}>{ for (0..river.pairs).flat_map(pair) }</div> }
    };
    let boat = if banks.boat_across {
        "The boat is at the far bank"
    } else {
        "The boat is at the near bank"
    };
    let picture = html! {
        <div class="river">
            { bank(false) }
            <div class="water">
                <span class={classes!("boat", banks.boat_across.then_some("across"))} role="img" aria-label={boat}>
                    if next.is_some() { { icon(Icon::Arrow) } }
                </span>
            </div>
            { bank(true) }
        </div>
    };
    let set = |change: fn(River, u32) -> River| {
        session.send.reform(move |value: usize| {
            Action::Replace(Document::River(change(river, value as u32)))
        })
    };
    let settings = html! { <>
        <p>{ "Each knight (K) has a page (P), and anyone can row. No page may be with another knight, on a bank or in the boat, unless his own is there." }</p>
        <div class="fields">
            { stepper("Pairs", river.pairs as usize, 1..=MAX_PAIRS, &set(|river, pairs| River { pairs, ..river })) }
            { stepper("Seats", river.boat as usize, 1..=MAX_BOAT, &set(|river, boat| River { boat, ..river })) }
        </div>
    </> };
    stepped_page(session, &solving, picture, settings)
}
