//! Which plates of a lock, or cubes of a row, move with or against each.

use yew::prelude::*;

use crate::editor::board::Edit;
use crate::puzzles::lights::presets::Look;
use crate::puzzles::lights::{Lights, Wiring};
use crate::ui::app::Session;
use crate::ui::widgets::stepper;

/// More would not fit a phone.
const MOST: usize = 8;

/// Whether the board is a lock, or a short row of cubes that are wired to each other.
pub fn are_shown(lights: &Lights, look: Look) -> bool {
    let is_wired_row = matches!(lights.wiring, Wiring::Listed(_))
        && lights.board.rows == 1
        && lights.board.columns <= MOST
        && lights.switches() == lights.board.columns;
    look == Look::Sliders || (look == Look::Arrows && is_wired_row && lights.board.holes() == 0)
}

pub fn links(session: &Session, lights: &Lights, look: Look) -> Html {
    if !are_shown(lights, look) {
        return Html::default();
    }
    let count = lights.board.columns;
    let (noun, nouns) = if look == Look::Sliders { ("plate", "Plates") } else { ("cube", "Cubes") };
    let advice = format!(
        "These links differ from puzzle to puzzle. Move each {noun} once in the game. In its row, tap those that \
         went with it (⇉), and twice those that went against it (⇄)."
    );
    let row = |switch: usize| {
        let reach = lights.reach(switch);
        let link = |cell: usize| {
            let amount = reach
                .iter()
                .find(|&&(moved, _)| moved as usize == cell)
                .map_or(0, |&(_, amount)| amount);
            let (class, written, spoken) = match amount {
                0 => ("link", "·".to_owned(), "stays".to_owned()),
                1 => ("link with", "⇉".to_owned(), "moves with it".to_owned()),
                -1 => ("link against", "⇄".to_owned(), "moves against it".to_owned()),
                _ => ("link with", format!("{amount:+}"), format!("moves by {amount}")),
            };
            html! {
                <td>
                    if cell != switch || amount != 1 || look != Look::Sliders {
                        <button type="button" {class} aria-label={format!("When {noun} {} moves, {noun} {} {spoken}", switch + 1, cell + 1)}
                            onclick={session.edit(move |_| Edit::Wire { switch, cell })}>{ written }</button>
                    }
                </td>
            }
        };
        html! { <tr><th scope="row">{ switch + 1 }</th>{ for (0..count).map(link) }</tr> }
    };
    html! {
        <section class="card stack" aria-label="Links">
            { stepper(nouns, count, 1..=MOST.max(count), &session.edit(|count| Edit::Resize(1, count))) }
            <p>{ advice }</p>
            <table class="links">
                <thead><tr><td />{ for (1..=count).map(|at| html! { <th scope="col">{ at }</th> }) }</tr></thead>
                <tbody>{ for (0..count).map(row) }</tbody>
            </table>
        </section>
    }
}
