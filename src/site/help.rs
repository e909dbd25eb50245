//! The help page.

use yew::prelude::*;

use super::address::root_from;
use super::assets::Assets;
use super::markup;
use super::translation::Translation;
use crate::ui::widgets::say;
use crate::words::site::Help;

const SECTIONS: [(Help, Help); 7] = [
    (Help::Screenshot, Help::AboutScreenshot),
    (Help::NotListed, Help::AboutNotListed),
    (Help::UnknownRule, Help::AboutUnknownRule),
    (Help::NoSolution, Help::AboutNoSolution),
    (Help::Machines, Help::AboutMachines),
    (Help::Levels, Help::AboutLevels),
    (Help::Sharing, Help::AboutSharing),
];

/// Where it is, from the site's root.
pub fn path(language: &Translation) -> String {
    language.folder() + "help.html"
}

/// Its HTML.
pub fn page(language: &Translation, assets: &Assets) -> String {
    let step = |step: Help| html! { <li>{ say(step) }</li> };
    let section = |(title, text)| html! { <><h2>{ say(title) }</h2><p>{ say(text) }</p></> };
    let body = html! {
        <main class="manual">
            <a href="./">{ say(Help::Open) }</a>
            <h1>{ say(Help::Title) }</h1>
            <p>{ say(Help::Promise) }</p>
            <ol>{ for [Help::Choose, Help::Copy, Help::Press].map(step) }</ol>
            { for SECTIONS.map(section) }
        </main>
    };
    let head = html! { <title>{ say(Help::Title) }</title> };
    markup::document(assets, &language.tag, &root_from(&path(language)), head, body)
}
