//! Reads the board from a screenshot or a photograph. The image never leaves the page.

mod image;
mod overlay;

use image::Image;
use overlay::{Overlay, SIDES, STATES};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, File};
use yew::prelude::*;

use super::desk::Desk;
use crate::editor::board::import::{Import, Rules};
use crate::editor::board::intent::Wish;
use crate::puzzles::lights::HOLE;
use crate::ui::browser::dom;
use crate::ui::widgets::{
    Dialog, Local, Shared, button, closing, file_button, heading, primary_button, say, stepper,
    use_local,
};
use crate::vision::Point;
use crate::words::answers::Place;
use crate::words::page::{BoardText, ImportText};

const CORNER_NAMES: [ImportText; 4] =
    [ImportText::TopLeft, ImportText::TopRight, ImportText::BottomRight, ImportText::BottomLeft];
/// How far an arrow key moves a corner, as a fraction of the picture.
const NUDGE: f64 = 0.01;

#[derive(Properties, PartialEq)]
pub struct PhotoProps {
    pub desk: Desk,
    pub file: Option<File>,
    pub close: Callback<()>,
}

#[component]
pub fn Photo(PhotoProps { desk, file, close }: &PhotoProps) -> Html {
    let loaded = use_local((), || None);
    let set_loaded = loaded.setter();
    let take = Callback::from(move |file| {
        let set_loaded = set_loaded.clone();
        spawn_local(async move { set_loaded.emit(Some(image::load(file).await.map(Shared::new))) });
    });
    let take_pasted = take.clone();
    use_effect_with(file.clone(), move |file| {
        if let Some(file) = file {
            take_pasted.emit(file.clone());
        }
    });
    let content = match loaded.get() {
        Some(Ok(image)) => html! { <Reader desk={desk.clone()} {image} {close} /> },
        Some(Err(fault)) => html! { <p class="problem" role="alert">{ say(fault) }</p> },
        None => html! { <p>{ say(ImportText::Invitation) }</p> },
    };
    html! {
        <Dialog title={say(ImportText::ReadScreenshot)} {close}>
            { content }
            <p>{ file_button(ImportText::ChoosePicture, Some("image/*"), take) }</p>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct ReaderProps {
    desk: Desk,
    image: Shared<Image>,
    close: Callback<()>,
}

#[component]
fn Reader(ReaderProps { desk, image, close }: &ReaderProps) -> Html {
    let overlay = use_local((), || Overlay::new(image.clone(), &desk.board.lights));
    // Another picture of the same game is read with the grid where it was.
    let replaced = overlay.clone();
    use_effect_with(image.clone(), move |image| {
        replaced.update(|overlay| overlay.set_image(image.clone()));
    });
    let frame = use_node_ref();
    let accepted = overlay.clone();
    let document = desk.board.clone();
    let accept = desk.wish.reform(move |()| {
        let Overlay { board, states, .. } = &*accepted.borrow();
        let rules = Rules::usual(&document, board);
        Wish::Import(Import::Cells {
            board: board.clone(),
            states: *states,
            rules,
            wiring: None,
            notes: Vec::new(),
        })
    });

    let (rows, columns) = overlay.borrow().board.shape();
    let states = overlay.borrow().states;
    let shape = image.picture.width as f64 / image.picture.height as f64;
    let shift = if states == 2 { ImportText::Swap } else { ImportText::ShiftStates };
    html! { <>
        <p>{ say(ImportText::DragCorners) }</p>
        <div class="photo" ref={&frame} style={format!("--shape:{shape};--cells:{}", rows.max(columns))}>
            <img src={image.url.to_string()} alt={say(ImportText::YourPicture)} draggable="false" />
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path d={grid_lines(&overlay.borrow())} />
            </svg>
            { for (0..rows * columns).filter_map(|cell| reading(&overlay, cell)) }
            { for (0..4).map(|corner| handle(&overlay, corner, frame.clone())) }
        </div>
        <div class="fields">
            { stepper::ROWS.stepper(rows, SIDES, &overlay.on(Overlay::set_rows)) }
            { stepper::COLUMNS.stepper(columns, SIDES, &overlay.on(Overlay::set_columns)) }
            { stepper::STATES.stepper(states.into(), STATES, &overlay.on(Overlay::set_states)) }
        </div>
        <div class="row">
            { primary_button(ImportText::UseBoard, closing(close, accept)) }
            { button(shift, overlay.on(|overlay, ()| overlay.correct_all())) }
        </div>
    </> }
}

fn placed(Point { x, y }: Point) -> String {
    format!("left:{}%;top:{}%", 100.0 * x, 100.0 * y)
}

/// An SVG path, in hundredths of the picture.
fn grid_lines(overlay: &Overlay) -> String {
    let (rows, columns) = overlay.board.shape();
    let point = |column: usize, row: usize| {
        let Point { x, y } = overlay.point(column as f64, row as f64);
        format!("{} {}", 100.0 * x, 100.0 * y)
    };
    let across = (0..=rows).map(|row| format!("M{} {}", point(0, row), point(columns, row)));
    let down = (0..=columns).map(|column| format!("M{} {}", point(column, 0), point(column, rows)));
    across.chain(down).collect()
}

/// The number that a cell was read as, unless it is a hole.
fn reading(overlay: &Local<Overlay>, cell: usize) -> Option<Html> {
    let now = overlay.borrow();
    let columns = now.board.columns;
    let state = now.board.cells[cell];
    let middle = now.point((cell % columns) as f64 + 0.5, (cell / columns) as f64 + 0.5);
    let label = heading(BoardText::Cell {
        place: Place::Cell { row: cell / columns + 1, column: cell % columns + 1 }.into(),
        state: BoardText::Number { state }.into(),
    });
    let onclick = overlay.on(move |overlay, _| overlay.correct(cell));
    (state != HOLE).then(|| {
        html! {
            <button type="button" class={classes!("reading", (state > 0).then_some("on"))} style={placed(middle)}
                aria-label={label} {onclick}>{ state }</button>
        }
    })
}

fn handle(overlay: &Local<Overlay>, corner: usize, frame: NodeRef) -> Html {
    let onpointerdown = |event: PointerEvent| {
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
    };
    let onpointermove = overlay.on(move |overlay, event: PointerEvent| {
        if event.buttons() == 1
            && let Some(frame) = frame.cast::<Element>()
        {
            let frame = frame.get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
            let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
            overlay.move_corner(corner, Point { x, y });
        }
    });
    let onkeydown = overlay.on(move |overlay, event: KeyboardEvent| {
        if let Some(arrow) = dom::arrow(&event) {
            event.prevent_default();
            let Point { x, y } = overlay.corners.0[corner];
            overlay.move_corner(
                corner,
                Point { x: x + NUDGE * arrow.right, y: y + NUDGE * arrow.down },
            );
        }
    });
    html! {
        <button type="button" class="handle" style={placed(overlay.borrow().corners.0[corner])}
            aria-label={say(CORNER_NAMES[corner].clone())} {onpointerdown} {onpointermove} {onkeydown} />
    }
}
