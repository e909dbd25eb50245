//! How safe the stored work is, and its way into a file and back.

use std::collections::BTreeSet;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::browser::saver::{self, Saver};
use super::browser::storage::{self, stored_work};
use super::browser::{dom, files};
use super::widgets::{button, file_button, say, sentence, use_local};
use crate::editor::archive::{self, Saved};
use crate::editor::stored::{self, Entry};
use crate::words::page::{EarlierText, Label};
use crate::words::phrase::Phrase;

#[derive(Properties, PartialEq)]
pub struct BackupProps {
    pub entries: Vec<Entry>,
    /// Is called when work has been added.
    pub imported: Callback<()>,
}

#[component]
pub fn Backup(BackupProps { entries, imported }: &BackupProps) -> Html {
    let is_kept = use_local((), || false);
    let outcome = use_local((), || None::<Phrase>);
    let set_kept = is_kept.setter();
    use_effect_with((), |()| spawn_local(async move { set_kept.emit(storage::is_kept().await) }));
    let all = entries.clone();
    let export = Callback::from(move |()| spawn_local(export(all.clone())));
    let (report, imported) = (outcome.setter().reform(Some), imported.clone());
    let take = Callback::from(move |text| {
        let (report, imported) = (report.clone(), imported.clone());
        spawn_local(async move {
            report.emit(import(text).await.unwrap_or_else(|fault| fault));
            imported.emit(());
        });
    });
    let about = match (entries.is_empty(), is_kept.get()) {
        (true, _) => EarlierText::Nothing,
        (false, true) => EarlierText::Kept,
        (false, false) => EarlierText::MayBeCleared,
    };
    html! { <>
        <p>{ say(about) }</p>
        <div class="row">
            if !entries.is_empty() { { button(EarlierText::Export, export) } }
            { file_button(EarlierText::Import, None, Callback::from(move |file: File| files::read_text(file, take.clone()))) }
        </div>
        if let Some(outcome) = outcome.get() { <p role="status" data-testid="imported">{ sentence(outcome) }</p> }
    </> }
}

async fn export(entries: Vec<Entry>) {
    let mut work = Vec::new();
    for entry in entries {
        work.extend(saver::link_of(&entry).await.map(|link| Saved { saved: entry.saved, link }));
    }
    files::download_text("lamplighter-work.json", "application/json", &archive::write(work));
}

/// Adds what is not here yet, and says how much that was.
async fn import(text: Result<String, Label>) -> Result<Phrase, Phrase> {
    let work = archive::read(&text?).map_err(|error| *error.fault)?;
    let mut digests: BTreeSet<u64> =
        stored_work().entries().iter().map(|entry| entry.digest).collect();
    let now = (dom::seconds() * 1000.0) as u64;
    let mut added = 0;
    for Saved { saved, link } in &work {
        if digests.insert(stored::digest(link)) {
            if !Saver::import(link, now.min(*saved)).await {
                return Err(EarlierText::NoRoom { added }.into());
            }
            added += 1;
        }
    }
    Ok(EarlierText::Imported { added, known: work.len() - added }.into())
}
