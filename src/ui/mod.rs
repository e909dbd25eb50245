//! The page: Yew components, and the browser services that they use.

// Yew hands properties and callbacks over by value.
#![allow(clippy::needless_pass_by_value)]

mod app;
mod browser;
mod earlier;
mod hanoi;
mod levels;
mod lights;
mod long_table;
mod looks;
mod machines;
mod pack_offer;
mod player;
mod river;
mod session;
mod share;
mod solver;
mod store;
mod text_box;
mod unopened;
mod verdict;
mod widgets;

/// Puts the app in place of what the page showed while it loaded.
pub fn start() {
    let document = gloo::utils::document();
    let Some(root) = document.get_element_by_id("app") else { return };
    // The loader needs this to name the offline cache.
    let _ = gloo::utils::document_element().set_attribute("data-build", browser::worker::BUILD);
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root).render();
}
