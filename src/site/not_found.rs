//! The page that a host shows for a wrong path.

use std::rc::Rc;

use yew::prelude::*;

use super::address::PublicUrl;
use super::assets::Assets;
use super::markup;
use super::translation::Translation;
use crate::words::page::Label;
use crate::words::phrase::{Phrase, english};
use crate::words::site::{Help, Loading};

/// Its HTML, in every language. It may stand at any depth, so its links cannot be relative.
pub fn page(languages: &[Rc<Translation>], assets: &Assets, public: &PublicUrl) -> String {
    let root = public.or("/");
    let line = |language: &Rc<Translation>| {
        let say = |message: Phrase| message.worded(&**language);
        html! {
            <p lang={language.tag.clone()}>
                { say(Loading::NotFound.into()) }{ " " }
                <a href={format!("{root}{}", language.folder())}>{ say(Help::Open.into()) }</a>
            </p>
        }
    };
    let head = html! { <><title>{ english(Loading::NotFound) }</title><meta name="robots" content="noindex" /></> };
    let body = html! { <main class="manual"><h1>{ english(Label::Product) }</h1>{ for languages.iter().map(line) }</main> };
    markup::document(assets, "en", root, head, body)
}
