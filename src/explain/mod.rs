//! Chooses the message that an answer calls for. The words themselves are in `words`.

pub mod headline;
pub mod impossible;
pub mod moves;
pub mod names;
pub mod own_words;
pub mod proof;
