//! The way from one level of a series to the next.

use yew::prelude::*;

use super::desk::Desk;
use crate::adjust::Adjust;
use crate::editor::board::intent::Wish;
use crate::ui::widgets::{Icon, icon_button_if, primary_button, say};
use crate::words::page::PlayText;

/// Which level this is, between the buttons for its neighbours.
pub fn pager(desk: &Desk) -> Html {
    let Some(series) = &desk.board.series else { return Html::default() };
    let step = |picture, label, adjust| {
        icon_button_if(series.moved(adjust).is_some(), picture, label, desk.on(Wish::Level(adjust)))
    };
    html! {
        <div class="row spread" role="group" aria-label={say(PlayText::Levels)}>
            { step(Icon::Previous, PlayText::PreviousLevel, Adjust::Less) }
            <b role="status">{ say(PlayText::Level { number: series.number, count: series.count() }) }</b>
            { step(Icon::Next, PlayText::NextLevel, Adjust::More) }
        </div>
    }
}

/// The button for a player who has won, unless that was the last level.
pub fn way_on(desk: &Desk) -> Option<Html> {
    let number = desk.board.series.as_ref()?.moved(Adjust::More)?.number;
    let go_on = desk.on_the_board(Wish::Level(Adjust::More));
    Some(html! { <div class="row">{ primary_button(PlayText::GoOn { number }, go_on) }</div> })
}
