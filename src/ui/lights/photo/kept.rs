//! Finds the picture that a board was read from, after a reload too.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::pictured::{Backdrop, Pictured};
use crate::editor::board::BoardDocument;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::draft::Draft;
use crate::editor::board::scene::Scene;
use crate::editor::stored::{PictureId, WorkId};
use crate::ui::browser::{back, database, dom, storage};
use crate::ui::lights::popup::Popup;
use crate::ui::photo::image::Image;
use crate::ui::widgets::{Local, Shared, button, segments, use_local};
use crate::words::picture::PictureText;

thread_local! {
    /// The last picture, which then needs no database.
    static LAST: RefCell<Option<(PictureId, Shared<Pictured>)>> = const { RefCell::new(None) };
}

pub struct Kept {
    picture: Option<Shared<Pictured>>,
    is_in_doubt: bool,
    is_shown: Local<bool>,
}

/// Stores the picture of a board that is accepted. `unsaved` is called if there is no room for it.
pub fn keep(id: PictureId, pictured: Pictured, unsaved: Callback<()>) {
    let pictured = Shared::new(pictured);
    LAST.set(Some((id, pictured.clone())));
    spawn_local(async move {
        if !database::put_picture(id, &pictured.image.source.file, &pictured.draft.write()).await {
            unsaved.emit(());
        }
    });
}

async fn load(id: PictureId) -> Option<Shared<Pictured>> {
    let (file, draft) = database::get_picture(id).await?;
    let image = Shared::new(Image::load(file).await.ok()?);
    let pictured = Shared::new(Pictured::new(image, Draft::read(&draft)?)?);
    LAST.set(Some((id, pictured.clone())));
    Some(pictured)
}

/// Stores the reading that the dialog shows, for as long as that is open.
#[hook]
pub fn use_keeping(image: &Shared<Image>, draft: &Draft) {
    let id = *use_memo(image.clone(), |_| WorkId(dom::seed()));
    let file = image.source.file.clone();
    use_effect_with((id, draft.is_current().then(|| draft.write())), move |(id, reading)| {
        if let (id, Some(reading)) = (*id, reading.clone()) {
            storage::set_open_picture(Some(id));
            spawn_local(async move { _ = database::put_picture(id, &file, &reading).await });
        }
    });
    use_effect_with(id, |&id| {
        move || {
            storage::set_open_picture(None);
            spawn_local(database::remove_picture(id));
        }
    });
}

/// Opens the dialog again, if the page was reloaded while that was open.
#[hook]
pub fn use_unfinished(open: Callback<Popup>) {
    use_effect_with((), |()| {
        if let Some(id) = storage::open_picture().filter(|_| back::is_a_copy()) {
            spawn_local(async move {
                if let Some(pictured) = load(id).await {
                    open.emit(Popup::Unfinished(pictured));
                }
                database::remove_picture(id).await;
            });
        }
    });
}

#[hook]
pub fn use_picture(board: &BoardDocument) -> Kept {
    let id = board.picture;
    let last = || LAST.with_borrow(Clone::clone).filter(|(last, _)| Some(*last) == id);
    let picture = use_local(id, || last().map(|(_, pictured)| pictured));
    let (is_at_hand, set) = (picture.borrow().is_some(), picture.setter());
    use_effect_with(id, move |id| {
        if let Some(id) = id.filter(|_| !is_at_hand) {
            spawn_local(async move { set.emit(load(id).await) });
        }
    });
    let is_in_doubt = board.doubt >= Some(Doubt::Picture);
    Kept { picture: picture.get(), is_in_doubt, is_shown: use_local(id, || true) }
}

impl Kept {
    /// The picture, if the board came from one.
    pub fn current(&self) -> Option<Shared<Pictured>> {
        self.picture.clone()
    }

    /// The same, if it is of this scene.
    pub fn behind(&self, scene: &Scene) -> Option<Backdrop> {
        let pictured = self.current()?;
        pictured.fits(scene).then(|| Backdrop {
            pictured,
            is_shown: self.is_shown.get(),
            is_in_doubt: self.is_in_doubt,
        })
    }

    /// The choice between the picture and our own board, and the way back to its reading.
    pub fn switch(&self, scene: &Scene, open: &Callback<Popup>) -> Option<Html> {
        let backdrop = self.behind(scene)?;
        let options =
            vec![(true, PictureText::YourPicture.into()), (false, PictureText::OurBoard.into())];
        let choice =
            segments(PictureText::ShownOn, options, backdrop.is_shown, &self.is_shown.setter());
        let file = backdrop.pictured.image.source.file.clone();
        let reopen = open.reform(move |()| Popup::Photo(file.clone()));
        Some(
            html! { <div class="toolbar shown-on">{ choice }{ button(PictureText::Adjust, reopen) }</div> },
        )
    }
}
