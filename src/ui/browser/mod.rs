//! The browser's services. Nothing here draws.

pub mod address;
pub mod autosave;
pub mod back;
pub mod clipboard;
pub mod database;
pub mod dom;
pub mod files;
pub mod host;
pub mod incoming;
pub mod saver;
pub mod shares;
pub mod storage;
pub mod taps;
pub mod task;
pub mod workers;
