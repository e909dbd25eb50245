//! The page: Yew components, and the browser services that they use.

// Yew hands properties and callbacks over by value.
#![allow(clippy::needless_pass_by_value)]

mod app;
mod backup;
mod browser;
mod earlier;
mod gallery;
pub(crate) mod guide;
mod language;
mod levels;
pub(crate) mod lights;
mod long_table;
mod looks;
mod machines;
mod ordered;
mod pack_offer;
mod photo;
mod play;
mod player;
mod route;
mod session;
mod share;
mod solver;
mod store;
mod text_box;
mod unopened;
mod verdict;
pub(crate) mod widgets;

use browser::host::Host;
use wasm_bindgen::prelude::wasm_bindgen;

/// Puts the app in place of what the page showed while it loaded.
#[wasm_bindgen]
pub fn start(host: Host) {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    browser::host::set(host);
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root).render();
}
