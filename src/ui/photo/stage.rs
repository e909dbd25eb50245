//! The picture, with the reading over it and a handle outside each corner.

use web_sys::Element;
use yew::prelude::*;

use super::gesture::Viewer;
use super::image::{Crop, Image};
use crate::editor::board::draft::Draft;
use crate::ui::browser::dom;
use crate::ui::widgets::{Icon, Local, icon_button, say};
use crate::vision::corners::Point;
use crate::vision::reading::Grid;
use crate::words::page::BoardText;
use crate::words::picture::PictureText;

const CORNER_NAMES: [PictureText; 4] = [
    PictureText::TopLeft,
    PictureText::TopRight,
    PictureText::BottomRight,
    PictureText::BottomLeft,
];
/// How far an arrow key moves a corner, as a part of the view.
const NUDGE: f64 = 0.01;

pub struct Stage<'a> {
    pub image: &'a Image,
    pub draft: &'a Local<Draft>,
    pub viewer: &'a Local<Viewer>,
    pub frame: &'a NodeRef,
    /// Draws what the cells of a grid were read as, in the part of the picture that is in sight.
    pub marks: &'a dyn Fn(&Grid, Crop) -> Option<Html>,
}

impl Stage<'_> {
    pub fn draw(&self) -> Html {
        let view = self.viewer.borrow().view;
        let zoom =
            |factor| self.viewer.on(move |viewer, ()| viewer.zoom(factor, Point::new(0.5, 0.5)));
        let release = self.on_release();
        html! {
            <div class="photo crop" ref={self.frame} onpointerdown={self.on_press()} onpointermove={self.on_drag()}
                onpointerup={&release} onpointercancel={&release} onpointerleave={&release}>
                { self.image.cropped(view, say(PictureText::YourPicture)) }
                { self.overlay() }
                <div class="zoom">
                    { icon_button(Icon::Minus, BoardText::ZoomOut, zoom(0.7)) }
                    { icon_button(Icon::Plus, BoardText::ZoomIn, zoom(1.0 / 0.7)) }
                </div>
            </div>
        }
    }

    fn overlay(&self) -> Option<Html> {
        let draft = self.draft.borrow();
        let Viewer { view, held, .. } = *self.viewer.borrow();
        let mut grid = draft.reading()?.grid.clone();
        if let Some((_, corners)) = held {
            grid.corners = corners;
        }
        let marks = (self.marks)(&grid, view)?;
        let unit = view.share(grid.cell_size());
        let outline: Vec<String> =
            grid.corners.0.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
        Some(html! {
            <div style={format!("--unit:{}cqw", unit.x.min(unit.y))} aria-busy={(!draft.is_current()).to_string()}>
                <svg viewBox={format!("{} {} {2} {2}", view.near.x, view.near.y, view.size.x)} aria-hidden="true">
                    <polygon points={outline.join(" ")} />
                </svg>
                // In a list of their own, more or fewer marks do not make the handles anew.
                <>{ marks }</>
                { for (0..4).map(|corner| self.handle(&grid, corner)) }
            </div>
        })
    }

    fn handle(&self, grid: &Grid, corner: usize) -> Html {
        let view = self.viewer.borrow().view;
        let onkeydown = self.draft.on(move |draft, event: KeyboardEvent| {
            if let Some(arrow) = dom::arrow(&event)
                && let Some(reading) = draft.reading()
            {
                event.prevent_default();
                let step = Point::new(arrow.right, arrow.down) * (NUDGE * view.size.x);
                draft.move_grid(reading.grid.corners.with_one_moved(corner, step));
            }
        });
        html! {
            <button type="button" class="handle" data-corner={corner.to_string()} style={view.placed(grid.corners.0[corner])}
                aria-label={say(CORNER_NAMES[corner].clone())} {onkeydown} />
        }
    }

    fn on_press(&self) -> Callback<PointerEvent> {
        let draft = self.draft.clone();
        let frame = self.frame.clone();
        self.viewer.on(move |viewer, event: PointerEvent| {
            let corners = draft.borrow().reading().map(|reading| reading.grid.corners);
            let handle = dom::number_of(&event, "data-corner").zip(corners);
            if handle.is_some() {
                let _ = event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id());
            }
            viewer.press(event.pointer_id(), place_of(&event, &frame), handle);
        })
    }

    fn on_drag(&self) -> Callback<PointerEvent> {
        let viewer = self.viewer.clone();
        let frame = self.frame.clone();
        Callback::from(move |event: PointerEvent| {
            if viewer.borrow().is_held_by(event.pointer_id()) {
                viewer.update(|viewer| viewer.drag(event.pointer_id(), place_of(&event, &frame)));
            }
        })
    }

    fn on_release(&self) -> Callback<PointerEvent> {
        let draft = self.draft.clone();
        self.viewer.on(move |viewer, event: PointerEvent| {
            if let Some(corners) = viewer.release(event.pointer_id()) {
                draft.update(|draft| draft.move_grid(corners));
            }
        })
    }
}

/// Where the pointer is, as a fraction of the frame's side.
fn place_of(event: &PointerEvent, frame: &NodeRef) -> Point {
    let Some(frame) = frame.cast::<Element>() else { return Point::default() };
    let frame = frame.get_bounding_client_rect();
    let pointer = Point::new(event.client_x().into(), event.client_y().into());
    (pointer - Point::new(frame.left(), frame.top())) * (1.0 / frame.width())
}
