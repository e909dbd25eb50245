//! Yew's `Html` as text, which escapes all that it is given.

use yew::LocalServerRenderer;
use yew::prelude::*;

use super::assets::{Assets, STYLES};

#[derive(Properties, PartialEq)]
struct RootProps {
    content: Html,
}

#[component]
fn Root(RootProps { content }: &RootProps) -> Html {
    content.clone()
}

/// Any markup.
pub fn text(content: Html) -> String {
    let renderer = LocalServerRenderer::<Root>::with_props(RootProps { content });
    pollster::block_on(renderer.hydratable(false).render())
}

/// A whole page. `root` is the way from it to the site's root.
pub fn document(assets: &Assets, tag: &str, root: &str, head: Html, body: Html) -> String {
    let policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
        style-src 'self' 'unsafe-inline'; img-src 'self' blob:; object-src 'none'; \
        base-uri 'none'; form-action 'none'";
    let page = html! {
        <html lang={tag.to_owned()}>
            <head>
                <meta charset="utf-8" />
                <meta http-equiv="Content-Security-Policy" content={policy} />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="color-scheme" content="light dark" />
                <meta name="theme-color" content="#f5f1e8" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#1b1f1f" media="(prefers-color-scheme: dark)" />
                <link rel="stylesheet" href={root.to_owned() + &assets.stamped(STYLES)} />
                <link rel="icon" href={format!("{root}icon.svg")} type="image/svg+xml" />
                { head }
            </head>
            <body>{ body }</body>
        </html>
    };
    format!("<!doctype html>\n{}\n", text(page))
}
