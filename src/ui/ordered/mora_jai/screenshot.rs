//! Reads the tiles of a box from a picture that is chosen, pasted or dropped, or from pasted text.

use web_sys::File;
use yew::prelude::*;

use crate::editor::board::draft::Draft;
use crate::format::error::Error;
use crate::ordered::mora_jai::words::BoxText;
use crate::ordered::mora_jai::{COLOURS, Colour, MoraJai, MoraJaiRequest, TILES, Tiles};
use crate::ordered::puzzle::OrderedPuzzle;
use crate::ui::browser::dom;
use crate::ui::browser::incoming::{self, Incoming};
use crate::ui::photo::gesture::Viewer;
use crate::ui::photo::image::{Crop, Image, use_image};
use crate::ui::photo::reader::use_reader;
use crate::ui::photo::stage::Stage;
use crate::ui::widgets::{Dialog, Shared, closing, file_button, say, sentence, use_local};
use crate::vision::reading::{Grid, Shape};
use crate::words::page::ImportText;
use crate::words::picture::PictureText;

#[derive(Properties, PartialEq)]
pub struct ScreenshotProps {
    pub take: Callback<Tiles>,
}

/// The button, and its dialog.
#[component]
pub fn Screenshot(ScreenshotProps { take }: &ScreenshotProps) -> Html {
    let file = use_local((), || None::<File>);
    let misread = use_local((), || None::<Error>);
    use_memo(take.clone(), |take| {
        let (open, take, fail) = (file.setter(), take.clone(), misread.setter());
        incoming::listen(move |event, incoming| {
            match incoming {
                Incoming::Picture(picture) => open.emit(Some(picture)),
                Incoming::Text(text) if !dom::is_within(event, "input") => {
                    let read = MoraJai::read(&MoraJaiRequest::new().board(text));
                    fail.emit(read.map(|puzzle| take.emit(puzzle.tiles)).err());
                }
                Incoming::Text(_) | Incoming::File(_) => return false,
            }
            true
        })
    });
    let close = file.setter().reform(|()| None);
    html! { <>
        { file_button(PictureText::Screenshot, Some("image/*"), file.setter().reform(Some)) }
        if let Some(error) = misread.get() { <p class="problem" role="alert">{ sentence(*error.fault) }</p> }
        if let Some(file) = file.get() {
            <Dialog title={say(PictureText::Title)} close={&close}><Loader {file} {take} {close} /></Dialog>
        }
    </> }
}

#[derive(Properties, PartialEq)]
struct LoaderProps {
    file: File,
    take: Callback<Tiles>,
    close: Callback<()>,
}

#[component]
fn Loader(LoaderProps { file, take, close }: &LoaderProps) -> Html {
    match use_image(file) {
        Some(Ok(image)) => html! { <TileReader {image} {take} {close} /> },
        Some(Err(fault)) => html! { <p class="problem" role="alert">{ say(fault) }</p> },
        None => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct TileReaderProps {
    image: Shared<Image>,
    take: Callback<Tiles>,
    close: Callback<()>,
}

#[component]
fn TileReader(TileReaderProps { image, take, close }: &TileReaderProps) -> Html {
    let draft = use_local(image.clone(), || Draft::for_shape(Shape::full(3, 3), image.size()));
    let fault = use_reader(image, &draft);
    let now = draft.borrow();
    let grid = now.reading().map(|reading| &reading.grid);
    let viewer = use_local((image.clone(), grid.is_some()), || Viewer::new(image.size(), grid));
    let frame = use_node_ref();
    let fills = now.reading().and_then(|reading| <[_; TILES]>::try_from(&reading.fills[..]).ok());
    let tiles = fills.map(|fills| Tiles::from(fills.map(Colour::from_lab)));
    let marks = |grid: &Grid, view: Crop| {
        let tiles = tiles?;
        let mark = |tile| {
            let colour = tiles.at(tile);
            html! { <span class={classes!("chip", COLOURS.name_of(colour))} style={view.placed(grid.middle(tile))}>{ say(colour.name()) }</span> }
        };
        Some((0..TILES).map(mark).collect())
    };
    html! { <>
        { Stage { image, draft: &draft, viewer: &viewer, frame: &frame, marks: &marks }.draw() }
        if let Some(fault) = fault {
            <p class="problem" role="alert">{ say(fault.words()) }</p>
        } else if let Some(tiles) = tiles {
            <p role="status">{ say(BoxText::CheckColours) }</p>
            <div class="row">
                <button type="button" class="button primary" data-testid="use-picture" disabled={!now.is_current()}
                    onclick={closing(close, take.reform(move |()| tiles)).reform(|_| ())}>{ say(ImportText::UseBoard) }</button>
            </div>
        } else {
            <p role="status">{ say(ImportText::Reading) }</p>
        }
    </> }
}
