//! Has the worker read a picture.

use yew::prelude::*;

use super::image::Image;
use crate::api::wire::Reply;
use crate::editor::board::draft::Draft;
use crate::ui::browser::task::Task;
use crate::ui::browser::workers::{self, Event};
use crate::ui::widgets::{Local, Shared, use_local};
use crate::vision::reading::Unseen;
use crate::words::page::Card;
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

/// Why there is no reading.
#[derive(Clone)]
pub enum Fault {
    Unseen(Unseen),
    Crashed(Card),
}

impl Fault {
    pub fn words(&self) -> Phrase {
        match self {
            Self::Unseen(Unseen::NoBoard) => PictureText::NoBoard.into(),
            Self::Unseen(Unseen::Damaged) => PictureText::NoImage.into(),
            Self::Crashed(cause) => cause.clone().into(),
        }
    }
}

/// Gives the draft a new reading whenever its hints change.
#[hook]
pub fn use_reader(image: &Shared<Image>, draft: &Local<Draft>) -> Option<Fault> {
    let question = (image.clone(), draft.borrow().hints.clone());
    let fault = use_local(question.clone(), || None);
    let draft = draft.clone();
    let fail = fault.setter().reform(Some);
    use_memo(question, |(image, hints)| {
        // A second reading of the same hints would undo the person's "I have checked it".
        if draft.borrow().is_current() {
            return None;
        }
        let asked = hints.clone();
        let listener = Callback::from(move |event| match event {
            Event::Replied(Reply::Seen(Ok(reading))) if draft.borrow().hints == asked => {
                draft.update(|draft| draft.hear(reading));
            }
            Event::Replied(Reply::Seen(Err(unseen))) => fail.emit(Fault::Unseen(unseen)),
            Event::Loaded | Event::Replied(_) => {}
            Event::Failed(cause) => fail.emit(Fault::Crashed(cause)),
        });
        Some(workers::submit(Task::See(image.source.clone(), hints.clone()), listener))
    });
    fault.get()
}
