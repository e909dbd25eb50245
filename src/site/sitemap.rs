//! The list of pages, for search engines.

use yew::prelude::*;

use super::address::{Address, PublicUrl};
use super::markup;

/// Search engines take it only with a public address. Without one, its paths are relative.
pub fn xml(pages: &[Address], public: &PublicUrl) -> String {
    let entry = |page: &Address| html! { <url><loc>{ public.or("./") }{ page.path() }</loc></url> };
    let list = html! {
        <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{ for pages.iter().map(entry) }</urlset>
    };
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", markup::text(list))
}
