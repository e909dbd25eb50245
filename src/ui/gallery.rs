//! Every puzzle as a picture, found by name, after the starters for games that are not listed.

use std::ops::RangeInclusive;

use js_sys::JsString;
use yew::prelude::*;

use super::browser::dom;
use super::guide;
use super::lights::questions::Questions;
use super::lights::thumbnail::sample_thumbnail;
use super::session::Session;
use super::widgets::{Dialog, Icon, Shared, button, emblem, field, icon, on_line, say, use_local};
use crate::editor::board::BoardDocument;
use crate::editor::board::starter::{Answers, Ending, Starter};
use crate::editor::document::{Document, DocumentKind};
use crate::editor::topic::Topic;
use crate::editor::work::{Act, Work};
use crate::editor::workspace::{Action, Address};
use crate::games::naming;
use crate::games::presets::PRESETS;
use crate::words::entering::Question;
use crate::words::language::English;
use crate::words::page::BoardText;

/// A shorter word, such as "in", is part of too many names.
const TELLING_WORD: usize = 4;
/// Unicode's combining diacritical marks.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

#[derive(Properties, PartialEq)]
pub struct GalleryButtonProps {
    pub session: Session,
    /// The name of the puzzle that is shown.
    pub name: AttrValue,
    /// A position from a picture, which a game takes over if it can.
    #[prop_or_default]
    pub read: Option<Shared<BoardDocument>>,
}

/// Opens the gallery. Other work closes it.
#[component]
pub fn GalleryButton(GalleryButtonProps { session, name, read }: &GalleryButtonProps) -> Html {
    let is_open = use_local(session.work, || false);
    let set_open = is_open.setter();
    html! { <>
        <button type="button" class="button game" data-testid="gallery" aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
            <span>{ name }</span>{ icon(Icon::Down) }
        </button>
        if is_open.get() { <Gallery session={session.clone()} read={read.clone()} close={set_open.reform(|()| false)} /> }
    </> }
}

#[derive(Properties, PartialEq)]
struct GalleryProps {
    session: Session,
    read: Option<Shared<BoardDocument>>,
    close: Callback<()>,
}

#[component]
fn Gallery(GalleryProps { session, read, close }: &GalleryProps) -> Html {
    let query = use_local((), String::new);
    let asked = use_local((), || None::<Starter>);
    use_effect_with(asked.get(), |asked| {
        if asked.is_some() {
            dom::focus("dialog .back button");
        } else if gloo::utils::window().navigator().max_touch_points() == 0 {
            // On a phone, the keyboard would cover the pictures.
            dom::focus("dialog input");
        }
    });
    let send = session.send.clone();
    let close_first = close.clone();
    let leave = Callback::from(move |action| {
        close_first.emit(());
        send.emit(action);
        dom::focus_soon(".game");
    });
    let start = leave.reform(new_game);
    let ask = asked.setter().reform(Some);
    if let Some(starter) = asked.get() {
        let others = Starter::ALL.into_iter().filter(|&other| other != starter);
        return html! {
            <Dialog title={title(starter)} {close}>
                <div class="back">{ button(Question::Back, asked.setter().reform(|()| None)) }</div>
                if starter == Starter::Grid {
                    <p>{ say(Question::NoGrid) }</p>
                    <ul class="gallery small">{ for others.map(|other| starter_entry(other, &ask)) }</ul>
                }
                <Questions {starter} {start} />
            </Dialog>
        };
    }
    let read = read.clone();
    let choose = leave.reform(move |topic| match (topic, &read) {
        (Topic::Game(game), Some(position)) => {
            new_game(BoardDocument::from_preset_at(game, position))
        }
        (Topic::Game(game), None) => new_game(BoardDocument::from_preset(game)),
        (Topic::Kind(listed), _) => match listed.new_game() {
            Some(game) => Action::Start(game, Act::Generate),
            None => Action::Show(listed.0, Address::Push),
        },
    });
    let onkeydown = {
        let query = query.clone();
        let choose = choose.clone();
        let ask = ask.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.prevent_default();
                match puzzles(&query.get()).first() {
                    Some(&first) => choose.emit(first),
                    None if let Some(&first) = starters(&query.get()).first() => ask.emit(first),
                    None => {
                        other_starters(&query.get()).take(1).for_each(|first| choose.emit(first));
                    }
                }
            }
        }
    };
    let found = puzzles(&query.get());
    let search = html! {
        <input type="text" data-testid="gallery-search" value={query.get()} oninput={on_line(&query.setter())} {onkeydown}
            autocapitalize="off" autocomplete="off" spellcheck="false" />
    };
    html! {
        <Dialog title={say(BoardText::ChooseGame)} {close}>
            { field(BoardText::FindByName, search) }
            if session.document.kind() != DocumentKind::Lights && query.borrow().is_empty() {
                <div class="row">{ button(BoardText::BackToBoard, leave.reform(|()| Action::Show(DocumentKind::Lights, Address::Push))) }</div>
            }
            <ul class="starters">
                { for starters(&query.get()).into_iter().map(|starter| starter_entry(starter, &ask)).chain(other_starters(&query.get()).map(|topic| entry(topic, &choose))) }
            </ul>
            if found.is_empty() {
                <p role="status">{ say(Question::NothingFound) }</p>
            } else {
                <h3>{ say(Question::Listed) }</h3>
                <ul class="gallery">{ for found.into_iter().map(|topic| entry(topic, &choose)) }</ul>
            }
            <p>{ say(Question::AboutFlip) }</p>
            <p>{ button(BoardText::PlainBoard, start.reform(|()| BoardDocument::example())) }</p>
        </Dialog>
    }
}

fn new_game(board: BoardDocument) -> Action {
    Action::Start(Document::Lights(board), Act::Generate)
}

/// Without case, accents and punctuation, so that "merlins" and "brujula" are found.
fn plain(text: &str) -> String {
    let decomposed = String::from(JsString::from(text).to_lower_case().normalize("NFKD"));
    let is_left_out = |symbol: char| {
        symbol.is_whitespace() || symbol.is_ascii_punctuation() || ACCENTS.contains(&symbol)
    };
    decomposed.replace(is_left_out, "")
}

/// Whether a puzzle's names, in English or in the page's language, have every word of the query.
fn is_found(topic: Topic, query: &str) -> bool {
    let mut names =
        if let Topic::Game(game) = topic { game.name.to_owned() } else { String::new() };
    for name in [guide::name(topic), guide::other_names(topic)] {
        names.extend([name.worded(&English), say(name)]);
    }
    let names = plain(&names);
    query.split_whitespace().all(|word| names.contains(&plain(word)))
}

/// The listed games of lights and the other kinds of puzzle, as far as the query finds them.
fn puzzles(query: &str) -> Vec<Topic> {
    let is_listed = |topic: &Topic| match *topic {
        Topic::Game(game) => !game.is_superseded && PRESETS.contains(game),
        Topic::Kind(_) => !is_starter(*topic),
    };
    Topic::all().filter(is_listed).filter(|&topic| is_found(topic, query)).collect()
}

fn is_starter(topic: Topic) -> bool {
    matches!(topic, Topic::Kind(listed) if listed.listing().is_starter)
}

/// Whether a word of the query that is long enough to tell names this puzzle.
fn is_named(topic: Topic, query: &str) -> bool {
    query.split_whitespace().any(|word| word.len() >= TELLING_WORD && is_found(topic, word))
}

/// The starters of other kinds than lights, which ask their questions on their own page.
fn other_starters(query: &str) -> impl Iterator<Item = Topic> {
    let shows_all = starters(query).len() == Starter::ALL.len();
    Topic::all().filter(move |&topic| is_starter(topic) && (shows_all || is_named(topic, query)))
}

/// The starters that any word of the query names. If it finds nothing at all, any of them may be the one.
fn starters(query: &str) -> Vec<Starter> {
    let is_meant =
        |starter: &Starter| starter.preset().is_some_and(|game| is_named(Topic::Game(game), query));
    let named: Vec<Starter> = Starter::ALL.into_iter().filter(is_meant).collect();
    let names_another = Topic::all().any(|topic| is_starter(topic) && is_named(topic, query));
    let finds_nothing = named.is_empty() && !names_another && puzzles(query).is_empty();
    if query.trim().is_empty() || finds_nothing { Starter::ALL.into() } else { named }
}

fn title(starter: Starter) -> String {
    say(starter.preset().map_or_else(|| Question::NotListed.into(), naming::title))
}

fn starter_entry(starter: Starter, ask: &Callback<Starter>) -> Html {
    let about = say(starter.preset().map_or_else(|| Question::AnyGrid.into(), naming::other_names));
    let name = starter.preset().map_or("grid", |game| game.name);
    let sample = Answers { columns: 3, ..Answers::usual(starter) };
    let sample = if starter == Starter::Ring { Answers::usual(starter) } else { sample };
    html! {
        <li key={name}>
            <button type="button" data-testid="gallery-entry" data-starter={name} onclick={ask.reform(move |_| starter)}>
                { sample_thumbnail(&sample.document(Ending::Lowest)) }
                <b>{ title(starter) }</b><span>{ about }</span>
            </button>
        </li>
    }
}

fn entry(topic: Topic, choose: &Callback<Topic>) -> Html {
    let (preset, picture) = match topic {
        Topic::Game(game) => (Some(game.name), sample_thumbnail(&BoardDocument::from_preset(game))),
        Topic::Kind(listed) => (None, emblem(listed.listing().emblem)),
    };
    html! {
        <li key={topic.path()}>
            <button type="button" data-testid="gallery-entry" data-preset={preset} onclick={choose.reform(move |_| topic)}>
                { picture }
                <b>{ say(guide::name(topic)) }</b><span>{ say(guide::other_names(topic)) }</span>
            </button>
        </li>
    }
}
