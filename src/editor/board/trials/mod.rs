//! Learning the rule from presses that the player tries in the game.
//!
//! What the player saw and said is kept as it was given, in a `Learning`, and the wiring is derived
//! from that after every change. So the order of entry cannot matter: a dial that was seen to go from
//! 4 to 0 has moved by -4 while the page gives it 10 marks, and by +1 once it has 5.
//!
//! The board is always where the game stands now, so each trial carries on from the one before.
//! Where the wiring is a pattern, every trial speaks for all the cells. Where it is listed, a trial
//! speaks for its own switch.

mod derive;
pub mod knowledge;
pub mod learning;
pub mod link;
pub mod observed;
mod patterns;
pub mod record;
pub mod trial;
