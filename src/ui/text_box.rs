//! The box that holds a list, or part of a long one, beside the numbers of its lines.

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::editor::excerpt::{Excerpt, Part, byte_at};
use crate::format::text::{self, joined};
use crate::ui::widgets::{Icon, Shared, icon_button_if, on_text, say};
use crate::words::page::ListText;
use crate::words::phrase::Phrase;

/// The height of a line, which must match the style sheet.
const LINE_PIXELS: usize = 20;
/// More lines than the box can be stretched to.
const NUMBERED: usize = 100;

/// A line and a column, both from 1.
pub type Spot = (usize, usize);

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub text: Shared<str>,
    pub excerpt: Excerpt,
    pub label: Phrase,
    /// Also for browser tests.
    pub id: &'static str,
    pub placeholder: &'static str,
    /// Where the caret was last asked to go.
    pub spot: Option<Shared<Spot>>,
    /// Is given what the box holds after a key.
    pub typed: Callback<String>,
    pub show: Callback<Part>,
}

#[component]
pub fn TextBox(
    TextBoxProps { text, excerpt, label, id, placeholder, spot, typed, show }: &TextBoxProps,
) -> Html {
    let area = use_node_ref();
    let [before, shown, after] = excerpt.split(text);
    let lines = use_memo((text.clone(), *excerpt), |_| {
        let first = text::lines(before).count();
        (first, first + text::lines(shown).count() - 1)
    });
    let (first, last) = *lines;
    let pointed = (area.clone(), text.clone(), *excerpt);
    use_effect_with(spot.clone(), move |spot| {
        let (area, text, excerpt) = pointed;
        if let (Some(area), Some(spot)) = (area.cast(), spot) {
            point_at(&area, &text, excerpt, **spot);
        }
    });
    let show = |part| show.reform(move |()| part);
    html! { <>
        <label class="field" for={*id}><span>{ say(label.clone()) }</span></label>
        <div class="numbered">
            <Gutter area={&area} {first} {last} />
            <textarea ref={&area} id={*id} data-testid={*id} rows="8" wrap="off" spellcheck="false"
                autocapitalize="off" placeholder={*placeholder} value={shown.to_owned()}
                oninput={on_text(typed)} />
        </div>
        if !excerpt.is_whole() {
            <div class="row pager">
                { icon_button_if(!before.is_empty(), Icon::Previous, ListText::EarlierLines, show(Part::Earlier)) }
                { icon_button_if(!after.is_empty(), Icon::Next, ListText::LaterLines, show(Part::Later)) }
                <p role="status">{ say(ListText::Excerpt { first, last: last - usize::from(shown.ends_with('\n')) }) }</p>
            </div>
        }
    </> }
}

#[derive(Properties, PartialEq)]
struct GutterProps {
    area: NodeRef,
    first: usize,
    last: usize,
}

/// The numbers that are in sight. Scrolling draws only these again.
#[component]
fn Gutter(GutterProps { area, first, last }: &GutterProps) -> Html {
    let scrolled = use_state_eq(|| 0);
    let set_scrolled = scrolled.setter();
    use_effect_with(area.clone(), move |area| {
        let listener = area.cast::<Element>().map(|area| {
            let source = area.clone();
            gloo::events::EventListener::new(&area, "scroll", move |_| {
                set_scrolled.set(source.scroll_top().max(0) as usize);
            })
        });
        move || drop(listener)
    });
    let numbers = (first + *scrolled / LINE_PIXELS..=*last).take(NUMBERED);
    let style =
        format!("width:{}ch;translate:0 -{}px", last.to_string().len(), *scrolled % LINE_PIXELS);
    html! { <div class="gutter" aria-hidden="true"><pre {style}>{ joined(numbers, "\n") }</pre></div> }
}

/// Selects a character of the list, and scrolls it to the middle of the box.
fn point_at(area: &HtmlTextAreaElement, text: &str, excerpt: Excerpt, (line, column): Spot) {
    let [before, shown, _] = excerpt.split(text);
    let at = byte_at(text, line, column).saturating_sub(before.len());
    let above: Vec<&str> = text::lines(shown.get(..at).unwrap_or(shown)).collect();
    // A text area counts UTF-16 units, and one for any line end.
    let caret = above.iter().map(|line| line.encode_utf16().count() + 1).sum::<usize>() - 1;
    let _ = area.focus();
    let _ = area.set_selection_range(caret as u32, caret as u32 + 1);
    // All characters are of one width, so the longest line measures the others.
    let longest = text::lines(shown).map(|line| line.chars().count()).max().unwrap_or(0).max(1);
    let left = above.last().map_or(0, |line| line.chars().count());
    let x = f64::from(area.scroll_width()) * left as f64 / longest as f64;
    area.set_scroll_left(x as i32 - area.client_width() / 2);
    area.set_scroll_top((above.len() * LINE_PIXELS) as i32 - area.client_height() / 2);
}
