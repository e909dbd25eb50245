//! The page: Yew components, and the browser services that they use.

// Yew's macros and its callbacks by value set off these.
#![allow(clippy::needless_pass_by_value, clippy::too_many_lines)]

mod address;
mod app;
mod browser;
mod hanoi;
mod lights;
mod machines;
mod player;
mod river;
mod share;
mod solver;
mod storage;
mod verdict;
mod widgets;
mod worker;

/// Puts the app in place of what the page showed while it loaded.
pub fn start() {
    let document = gloo::utils::document();
    let (Some(root), Some(page)) = (document.get_element_by_id("app"), document.document_element())
    else {
        return;
    };
    // The loader needs this to name the offline cache.
    let _ = page.set_attribute("data-build", worker::BUILD);
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root).render();
}
