//! What the keys of an object, the heads of a table and the fields under a title are called.

use crate::format::text::among;

/// What may hold a board, the likeliest first.
pub const OF_A_BOARD: &str =
    "gameid board grid cells lights layout state start initial map data rows pattern puzzle level";
/// What may hold its name, the likeliest first.
pub const OF_A_NAME: &str = "name title label id level";
/// What looks like a board and is none.
pub const OF_NO_BOARD: &str =
    "answer solution solutions presses moves goal target wiring edges notes error repeats";

/// Whether it is one of the `keys`, in any letter case.
pub fn is_among(keys: &str, key: &str) -> bool {
    among(keys, &key.to_ascii_lowercase())
}
