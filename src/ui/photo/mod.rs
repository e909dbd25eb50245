//! A screenshot or a photo with a grid on it. The image never leaves the device.

pub mod gesture;
pub mod image;
pub mod reader;
pub mod stage;
