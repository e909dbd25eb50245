//! The controls and the small hooks that every page uses.

mod buttons;
mod fields;
mod flash;
mod icon;
mod local;
mod panels;
mod say;
mod shared;
pub mod stepper;

pub use buttons::{
    button, file_button, icon_button, icon_button_if, on_file, primary_button, segments,
};
pub use fields::{
    bare_select, checkbox, field, hinted_input, on_line, on_text, select, text_input,
};
pub use flash::{copy_and_say, use_flash};
pub use icon::{Icon, emblem, icon, line_drawing, outline};
pub use local::{Local, use_local};
pub use panels::{Dialog, closing, disclosure};
pub use say::{heading, say, say_all, sentence, speak};
pub use shared::Shared;
