//! The frame of the page: the one state, the tabs, and the keys that work everywhere.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::address::{self, Keeper};
use super::hanoi::HanoiPage;
use super::lights::LightsPage;
use super::machines::MachinesPage;
use super::river::RiverPage;
use super::share::{EarlierWork, ShareButton};
use super::solver::Shared;
use super::widgets::{Icon, button, icon, icon_button, sentence};
use super::{browser, storage, worker};
use crate::editor::document::{Bookmark, Document, Tab};
use crate::editor::workspace::{Action, Workspace};
use crate::puzzles::answer::Move;

impl Reducible for Workspace {
    type Action = Action;
    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

/// What every page gets.
#[derive(Clone, PartialEq)]
pub struct Session {
    pub document: Shared<Document>,
    pub bookmark: Bookmark,
    /// Changes when other work is opened.
    pub work: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub send: Callback<Action>,
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub session: Session,
}

impl Session {
    /// A callback that sends one action, whatever it is called with.
    pub fn on<T: 'static>(&self, action: Action) -> Callback<T> {
        self.send.reform(move |_| action.clone())
    }

    /// How many of `moves` the step player has made.
    pub fn step_in(&self, moves: &[Move]) -> usize {
        self.bookmark.step.min(moves.len())
    }

    pub fn seek(&self) -> Callback<usize> {
        self.send.reform(Action::Step)
    }

    pub fn undo_buttons(&self) -> Html {
        html! { <>
            { icon_button(Icon::Undo, "Undo", self.can_undo.then(|| self.on(Action::Undo))) }
            { icon_button(Icon::Redo, "Redo", self.can_redo.then(|| self.on(Action::Redo))) }
        </> }
    }
}

fn listen(keeper: &Rc<RefCell<Keeper>>, send: &Callback<Action>) -> [EventListener; 3] {
    let (moved, leaving, opener, keys) =
        (keeper.clone(), keeper.clone(), send.clone(), send.clone());
    let address = EventListener::new(&window(), "hashchange", move |_| {
        let known = std::mem::replace(&mut moved.borrow_mut().known, address::current());
        if known != address::current() {
            opener.emit(Action::Open(address::current()));
        }
    });
    let leave =
        EventListener::new(&window(), "pagehide", move |_| leaving.borrow_mut().flush(true));
    let undo = EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let Some(key) = event
                .dyn_ref::<KeyboardEvent>()
                .filter(|key| (key.ctrl_key() || key.meta_key()) && !browser::is_typing(event))
            else {
                return;
            };
            match (key.key().as_str(), key.shift_key()) {
                ("z" | "Z", false) => keys.emit(Action::Undo),
                ("z" | "Z", true) | ("y" | "Y", _) => keys.emit(Action::Redo),
                _ => return,
            }
            event.prevent_default();
        },
    );
    [address, leave, undo]
}

#[component]
pub fn App() -> Html {
    let start = use_memo((), |()| {
        worker::warm_up();
        let (mut workspace, sources) = Workspace::restored(&storage::load().unwrap_or_default());
        workspace.apply(Action::Open(address::current()));
        (RefCell::new(Some(workspace)), Rc::new(RefCell::new(Keeper::new(sources))))
    });
    let workspace = use_reducer(|| start.0.take().expect("the state is made once"));
    let send =
        use_callback(workspace.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_memo((), |()| listen(&start.1, &send));
    let page = workspace.page();
    let document = Shared(page.document.clone());
    use_effect_with((document.clone(), page.bookmark, workspace.broken_link.is_some()), {
        let (keeper, workspace) = (start.1.clone(), workspace.clone());
        move |_| Keeper::follow(&keeper, &workspace)
    });

    let session = Session {
        document,
        bookmark: page.bookmark,
        work: page.work,
        can_undo: page.can_undo(),
        can_redo: page.can_redo(),
        send,
    };
    let tab = |(name, tab): (&'static str, Tab)| {
        let current = (tab == workspace.tab && workspace.broken_link.is_none()).then_some("page");
        html! { <button type="button" aria-current={current} onclick={session.on(Action::Show(tab))}>{ name }</button> }
    };
    let content = match (&workspace.broken_link, workspace.tab) {
        (Some(error), _) => html! {
            <section class="card verdict alone" data-testid="answer" data-status="error" role="alert">
                <h2>{ "This link cannot be opened" }</h2>
                <p>{ sentence(&error.message) }</p>
                <p>{ button("Go on without it", session.on(Action::Show(workspace.tab))) }</p>
            </section>
        },
        (_, Tab::Lights) => html! { <LightsPage session={session.clone()} /> },
        (_, Tab::Machines) => html! { <MachinesPage session={session.clone()} /> },
        (_, Tab::Hanoi) => html! { <HanoiPage session={session.clone()} /> },
        (_, Tab::River) => html! { <RiverPage session={session.clone()} /> },
    };
    html! { <>
        <header>
            <h1>{ icon(Icon::Lamp) }<span>{ "Lamplighter" }</span></h1>
            <nav aria-label="Puzzles">{ for Tab::ALL.map(tab) }</nav>
            <ShareButton session={session.clone()} />
        </header>
        <main>
            { content }
            if let Some(error) = &workspace.notice {
                <div class="toast" role="alert">
                    <p>{ sentence(&error.message) }</p>
                    { icon_button(Icon::Close, "Dismiss", Some(session.on(Action::Refuse(None)))) }
                </div>
            }
        </main>
        <footer>
            <p>{ "The shortest answer, proved. It all runs on this device." }</p>
            <EarlierWork session={session.clone()} />
        </footer>
    </> }
}
