//! The dialog in which a reading is checked and accepted.

use web_sys::File;
use yew::prelude::*;

use super::kept;
use super::key::{key, question};
use super::marks::marks;
use super::pictured::Pictured;
use crate::editor::board::BoardDocument;
use crate::editor::board::draft::{Draft, SIDES, STATES};
use crate::editor::board::intent::Command;
use crate::editor::stored::WorkId;
use crate::editor::workspace::Action;
use crate::limits::picture::MAX_SIDE;
use crate::ui::browser::dom;
use crate::ui::lights::context::BoardContext;
use crate::ui::lights::rules;
use crate::ui::looks;
use crate::ui::photo::gesture::Viewer;
use crate::ui::photo::image::{Image, use_image};
use crate::ui::photo::reader::{Fault, use_reader};
use crate::ui::photo::stage::Stage;
use crate::ui::widgets::{
    Dialog, Local, Shared, button, file_button, say, say_all, stepper, use_local,
};
use crate::vision::reading::Unseen;
use crate::words::page::ImportText;
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

#[derive(Properties, PartialEq)]
pub struct PhotoProps {
    pub context: BoardContext,
    pub file: File,
    /// What was said about this file before, to go on from.
    pub draft: Option<Shared<Draft>>,
    /// Opens the dialog for another file, or closes it.
    pub open: Callback<Option<File>>,
}

#[component]
pub fn Photo(props: &PhotoProps) -> Html {
    let close = props.open.reform(|()| None);
    let content = match use_image(&props.file) {
        Some(Ok(image)) => {
            html! { <Reader context={props.context.clone()} {image} earlier={props.draft.clone()} close={&close} /> }
        }
        Some(Err(fault)) => problem(fault.into()),
        None => Html::default(),
    };
    html! {
        <Dialog title={say(PictureText::Title)} {close}>
            { content }
            <div class="row">{ file_button(PictureText::Another, Some("image/*"), props.open.reform(Some)) }</div>
            <p>{ say(PictureText::Private { side: MAX_SIDE }) }</p>
        </Dialog>
    }
}

fn problem(fault: Phrase) -> Html {
    html! { <p class="problem" role="alert">{ say(fault) }</p> }
}

#[derive(Clone, Properties, PartialEq)]
struct ReaderProps {
    context: BoardContext,
    image: Shared<Image>,
    earlier: Option<Shared<Draft>>,
    close: Callback<()>,
}

#[component]
fn Reader(props: &ReaderProps) -> Html {
    let ReaderProps { context, image, earlier, .. } = props;
    let draft = use_local(image.clone(), || match earlier {
        Some(earlier) => Draft::clone(earlier),
        // Nobody chose the size and the states that the last picture left.
        None if context.is_from_a_picture && context.board.preset.is_none() => Draft::default(),
        None => Draft::new(&context.board),
    });
    let fault = use_reader(image, &draft);
    let now = draft.borrow();
    kept::use_keeping(image, &now);
    // The view follows the grid to each new shape, and stays while its corners are moved.
    let grid = now.reading().map(|reading| &reading.grid);
    let viewer = use_local((image.clone(), grid.map(|grid| grid.shape.size())), || {
        Viewer::new(image.size(), grid)
    });
    let frame = use_node_ref();
    let result = now.import(&context.board).and_then(|import| import.applied(&context.board).ok());
    let names = result.as_ref().map(looks::choose);
    let names = names.as_ref();

    let board = context.board.clone();
    let size = image.size();
    let by_hand = draft.on(move |draft, ()| draft.place_by_hand(&board, size));
    let (rows, columns) = now.size();
    let other_game = result.as_ref().and_then(|result| other_game(&context.board, result));
    let is_sure = now.reading().map(|_| now.is_sure() && other_game.is_none());
    let question = result
        .as_ref()
        .zip(names)
        .and_then(|(result, names)| question(image, &draft, result, names));
    let sentences = advice(&now).into_iter().chain(other_game);
    html! { <>
        { Stage { image, draft: &draft, viewer: &viewer, frame: &frame, marks: &|grid, _| marks(&draft, &viewer, grid, names?) }.draw() }
        { names.filter(|_| question.is_none()).and_then(|names| key(image, &draft, names)) }
        if let Some(fault) = &fault { { problem(fault.words()) } }
        if matches!(fault, Some(Fault::Unseen(Unseen::NoBoard))) { <div class="row">{ button(PictureText::ByHand, by_hand) }</div> }
        if let Some(question) = question.filter(|_| fault.is_none()) {
            { question }
        } else if fault.is_none() {
            <div class="stack advice accept">
                <p role="status" data-sure={is_sure.map(|is_sure| is_sure.to_string())}>{ say_all(sentences) }</p>
                if result.is_some() {
                    <div class="row">
                        <button type="button" class="button primary" data-testid="use-picture" disabled={!now.is_current()}
                            onclick={accept(props, &draft)}>{ say(ImportText::UseBoard) }</button>
                        if !now.is_sure() { { button(PictureText::Checked, draft.on(|draft, ()| draft.confirm())) } }
                    </div>
                }
            </div>
        }
        if let Some(result) = &result {
            <p>{ say_all([rules::import_summary(result).into(), PictureText::HowToCorrect.into()]) }</p>
            <div class="fields">
                { stepper::ROWS.stepper(rows, SIDES, &draft.on(Draft::set_rows)) }
                { stepper::COLUMNS.stepper(columns, SIDES, &draft.on(Draft::set_columns)) }
                { stepper::STATES.stepper(now.states().into(), STATES, &draft.on(Draft::set_states)) }
            </div>
        }
    </> }
}

/// What the person should look at.
fn advice(draft: &Draft) -> Vec<Phrase> {
    let Some(reading) = draft.reading() else { return vec![ImportText::Reading.into()] };
    let (rows, columns) = reading.grid.shape.size();
    let doubtful = draft.doubtful().len();
    let cases = [
        (draft.is_sure(), PictureText::Found { rows, columns }),
        (!reading.is_grid_sure, PictureText::CheckGrid { rows, columns }),
        (!reading.are_groups_sure, PictureText::CheckGroups { states: reading.states }),
        (doubtful > 0, PictureText::CheckCells { cells: doubtful }),
    ];
    cases.into_iter().filter(|(applies, _)| *applies).map(|(_, advice)| advice.into()).collect()
}

/// Says so if the board is not one of the game that was chosen.
fn other_game(page: &BoardDocument, result: &BoardDocument) -> Option<Phrase> {
    let is_dropped = page.preset.is_some() && page.preset != result.preset;
    is_dropped.then(|| PictureText::OtherGame { game: page.game().into() }.into())
}

fn accept(props: &ReaderProps, draft: &Local<Draft>) -> Callback<MouseEvent> {
    let ReaderProps { context, image, close, .. } = props.clone();
    let draft = draft.clone();
    Callback::from(move |_| {
        let draft = draft.borrow();
        if let Some(import) = draft.import(&context.board)
            && let Some(pictured) = Pictured::new(image.clone(), draft.clone())
        {
            close.emit(());
            let picture = WorkId(dom::seed());
            kept::keep(
                picture,
                pictured,
                context.session.on(Action::Notify(Some(PictureText::NotStored.into()))),
            );
            context
                .on_the_board(Command::ImportPicture { import, picture, is_sure: draft.is_sure() })
                .emit(());
        }
    })
}
