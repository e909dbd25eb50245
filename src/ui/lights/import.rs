//! Whatever is pasted or dropped on the page opens the dialog that can read it.

use yew::prelude::*;

use super::Popup;
use crate::editor::document::{Document, MachinesDocument};
use crate::editor::workspace::Action;
use crate::format::machines;
use crate::ui::app::Session;
use crate::ui::browser;

/// Machines go to their own tab.
fn take_text(text: String, open: &Callback<Option<Popup>>, send: &Callback<Action>) {
    if machines::starts_with_one(&text) {
        let document = MachinesDocument { text: text.into(), ..MachinesDocument::default() };
        send.emit(Action::Start(Document::Machines(document)));
    } else {
        open.emit(Some(Popup::Text(text)));
    }
}

#[hook]
pub fn use_imports(session: &Session, open: Callback<Option<Popup>>) {
    let send = session.send.clone();
    use_memo((), move |()| {
        browser::on_paste_or_drop(move |event, data| {
            let (open, send) = (open.clone(), send.clone());
            let text = data.get_data("text").unwrap_or_default();
            // A spreadsheet puts a picture of its cells on the clipboard too.
            match data.files().and_then(|files| files.get(0)).filter(|_| !text.contains('\t')) {
                Some(file) if file.type_().starts_with("text/") => browser::read_text(
                    file,
                    Callback::from(move |text| match text {
                        Ok(text) => take_text(text, &open, &send),
                        Err(error) => send.emit(Action::Refuse(Some(error))),
                    }),
                ),
                Some(file) => open.emit(Some(Popup::Photo(Some(file)))),
                None if text.trim().is_empty() || browser::is_typing(event) => return false,
                None => take_text(text, &open, &send),
            }
            true
        })
    });
}
