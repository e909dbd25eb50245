//! An image file, and parts of it as they are shown.

use gloo::file::{Blob, ObjectUrl};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlImageElement};
use yew::prelude::*;

use crate::limits::MIB;
use crate::limits::picture::{MAX_BYTES, MAX_MEGAPIXELS};
use crate::ui::browser::task::Source;
use crate::ui::widgets::{Shared, use_local};
use crate::vision::corners::Point;
use crate::vision::reading::Grid;
use crate::words::picture::PictureText;

/// The worker decodes at no more than this size, which every phone's canvas takes.
const SIDE: f64 = 2600.0;

pub struct Image {
    url: ObjectUrl,
    pub source: Source,
}

impl Image {
    /// The image in a file, or why there is none.
    pub async fn load(file: File) -> Result<Self, PictureText> {
        let blob = Blob::from(file.clone());
        if blob.size() > MAX_BYTES as u64 {
            return Err(PictureText::FileTooLarge { mib: MAX_BYTES / MIB });
        }
        let url = ObjectUrl::from(blob);
        let element = HtmlImageElement::new().or(Err(PictureText::NoImage))?;
        // Loading gives the size without decoding the pixels.
        let loaded = js_sys::Promise::new(&mut |resolve, reject| {
            element.set_onload(Some(&resolve));
            element.set_onerror(Some(&reject));
        });
        element.set_src(&url);
        JsFuture::from(loaded).await.or(Err(PictureText::NoImage))?;
        let width = f64::from(element.natural_width().max(1));
        let height = f64::from(element.natural_height().max(1));
        if width * height > MAX_MEGAPIXELS as f64 * 1e6 {
            return Err(PictureText::ImageTooLarge { megapixels: MAX_MEGAPIXELS });
        }
        let scale = (SIDE / width.max(height)).min(1.0);
        let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
        Ok(Self { url, source: Source { file, width, height } })
    }

    /// The picture's size, in the pixels that readings count in.
    pub fn size(&self) -> Point {
        Point::new(self.source.width.into(), self.source.height.into())
    }

    /// Fills an element of the class `crop` with a part of it.
    pub fn cropped(&self, crop: Crop, alt: String) -> Html {
        let Point { x, y } = crop.share(self.size());
        let style = format!("{};width:{x}%;height:{y}%", crop.placed(Point::default()));
        html! { <img src={self.url.to_string()} {alt} draggable="false" {style} /> }
    }
}

/// The image in a file, once it has loaded.
#[hook]
pub fn use_image(file: &File) -> Option<Result<Shared<Image>, PictureText>> {
    let loaded = use_local(file.clone(), || None);
    let set_loaded = loaded.setter();
    use_effect_with(file.clone(), |file| {
        let file = file.clone();
        spawn_local(async move { set_loaded.emit(Some(Image::load(file).await.map(Shared::new))) });
    });
    loaded.get()
}

/// An upright part of an image. It may reach beyond it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// Its top left.
    pub near: Point,
    pub size: Point,
}

impl Crop {
    pub fn square(middle: Point, side: f64) -> Self {
        let size = Point::new(side, side);
        Self { near: middle - size * 0.5, size }
    }

    /// Just around a grid's cells.
    pub fn from_cells(grid: &Grid) -> Self {
        let mut near = Point::new(f64::MAX, f64::MAX);
        let mut far = Point::new(f64::MIN, f64::MIN);
        for Point { x, y } in grid.shape.cells().map(|cell| grid.middle(cell)) {
            near = Point::new(near.x.min(x), near.y.min(y));
            far = Point::new(far.x.max(x), far.y.max(y));
        }
        let cell = grid.cell_size();
        Self { near: near - cell * 0.5, size: far - near + cell }
    }

    pub fn middle(self) -> Point {
        self.near + self.size * 0.5
    }

    /// A step in the image, in hundredths of the crop.
    pub fn share(self, step: Point) -> Point {
        Point::new(100.0 * step.x / self.size.x, 100.0 * step.y / self.size.y)
    }

    /// The style that puts an element at a point of the image.
    pub fn placed(self, point: Point) -> String {
        let Point { x, y } = self.share(point - self.near);
        format!("left:{x}%;top:{y}%")
    }
}
