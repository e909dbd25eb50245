//! Where machines are pasted, dropped or opened, and where a bad line is marked.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::api::machines::METHODS;
use crate::api::outcome::Outcome;
use crate::editor::document::{Document, MachinesDocument};
use crate::editor::workspace::Action;
use crate::format::error::Error;
use crate::format::text::{self, counted};
use crate::ui::app::Session;
use crate::ui::browser;
use crate::ui::solver::Shared;
use crate::ui::widgets::{button, field, file_button, on_text, select, sentence};

const EXAMPLE: &str = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}
[...] (0,1) (0,2) (1,2) {2,2,2}
[###....] (1,2,5,6) (1,3,6) (1,3,4,6) (1,2,4,5) (1,4) (3,4,5) (0,3) (2,6) {8,59,32,46,48,24,52}
";
/// A text area with more in it than this makes the page crawl.
const SHOWN_BYTES: usize = 400_000;
const LISTED_ERRORS: usize = 5;
/// Characters shown on each side of a fault.
const CONTEXT: usize = 24;

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub session: Session,
    pub document: MachinesDocument,
    pub outcome: Option<Shared<Outcome>>,
}

#[component]
pub fn Input(InputProps { session, document, outcome }: &InputProps) -> Html {
    let (area, before) = (use_node_ref(), document.clone());
    let load = session.send.reform(move |text: Result<String, Error>| match text {
        Ok(text) => Action::Replace(Document::Machines(MachinesDocument {
            text: text.into(),
            ..before.clone()
        })),
        Err(error) => Action::Refuse(Some(error)),
    });
    let answer = session.amend(document, |document, text: String| document.answers = text.into());
    let refuse = session.send.reform(|error| Action::Refuse(Some(error)));
    let load_answers = Callback::from(move |text: Result<String, Error>| match text {
        Ok(text) => answer.emit(text),
        Err(error) => refuse.emit(error),
    });
    use_effect_with((load.clone(), load_answers), |loaders| {
        let (load, load_answers) = loaders.clone();
        let listeners = browser::on_paste_or_drop(move |event, data| {
            let text = data.get_data("text").unwrap_or_default();
            let is_for_answers = browser::is_within(event, "[data-testid=own-answers]");
            let is_for_field =
                is_for_answers || (browser::is_typing(event) && text.len() <= SHOWN_BYTES);
            match data.files().and_then(|files| files.get(0)).filter(|_| text.is_empty()) {
                Some(file) if is_for_answers => browser::read_text(file, load_answers.clone()),
                Some(file) => browser::read_text(file, load.clone()),
                None if text.is_empty() || is_for_field => return false,
                None => load.emit(Ok(text)),
            }
            true
        });
        move || drop(listeners)
    });

    let is_long = document.text.len() > SHOWN_BYTES;
    let placeholder = if is_long {
        format!(
            "{} are loaded: too many to show here. Paste to replace them.",
            counted(document.text.lines().count(), "line")
        )
    } else {
        EXAMPLE.lines().next().unwrap_or_default().to_owned()
    };
    let method =
        METHODS.iter().position(|(name, _)| Some(*name) == document.method.as_deref()).unwrap_or(0);
    let set_method = session.amend(document, |document, at: usize| {
        document.method = (at > 0).then(|| METHODS[at].0.to_owned());
    });
    let errors = outcome
        .iter()
        .filter_map(|outcome| outcome.machines())
        .flat_map(|list| &list.machines)
        .filter_map(|line| line.error.as_deref());
    let opened = load.clone();
    html! {
        <section class="card stack" aria-label="Input">
            { field("Paste or drop machines, one a line", html! {
                <textarea ref={area.clone()} data-testid="machine-input" rows="8" wrap="off" spellcheck="false" autocapitalize="off" {placeholder}
                    value={if is_long { AttrValue::Static("") } else { AttrValue::Rc(document.text.clone()) }}
                    oninput={on_text(&session.amend(document, |document, text: String| document.text = text.into()))} />
            }) }
            // In an element of their own, or Yew would rebuild the text area whenever one comes or goes.
            <div class="stack">{ for errors.take(LISTED_ERRORS).map(|error| fault(&document.text, error, &area)) }</div>
            <div class="row ends">
                { file_button("Open a file", None, Callback::from(move |file| browser::read_text(file, opened.clone()))) }
                { button("Example", load.reform(|()| Ok(EXAMPLE.to_owned()))) }
                { button("Clear", load.reform(|()| Ok(String::new()))) }
                if session.can_undo || session.can_redo { { session.undo_buttons() } }
                { select("Method", &["Auto", "Parity recursion", "Lattice"], method, set_method) }
            </div>
        </section>
    }
}

/// The line around its fault. A tap puts the caret there.
fn fault(source: &str, error: &Error, area: &NodeRef) -> Html {
    let (line, column) = (error.line.unwrap_or(1) - 1, error.column.unwrap_or(1) - 1);
    let own = text::lines(source).nth(line).unwrap_or_default();
    let piece = |from: usize, to: usize| own.chars().take(to).skip(from).collect::<String>();
    // A text area counts UTF-16 units, and one for any line end.
    let above: usize =
        text::lines(source).take(line).map(|line| line.encode_utf16().count() + 1).sum();
    let (caret, area) = (
        (above + own.chars().take(column).map(char::len_utf16).sum::<usize>()) as u32,
        area.clone(),
    );
    let onclick = move |_| {
        if let Some(area) = area.cast::<HtmlTextAreaElement>() {
            area.set_scroll_top(
                (area.scroll_height() as usize * line / (area.value().lines().count() + 1)) as i32,
            );
            let _ = area.set_selection_range(caret, caret + 1).and_then(|()| area.focus());
        }
    };
    html! {
        <button type="button" class="problem fault" {onclick}>
            { sentence(&format!("{} (column {})", error.message, column + 1)) }
            <code>
                { piece(column.saturating_sub(CONTEXT), column) }
                <mark>{ format!("{:1}", piece(column, column + 1)) }</mark>
                { piece(column + 1, column + CONTEXT) }
            </code>
        </button>
    }
}
