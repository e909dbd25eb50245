//! Why the board on the page may not be the player's game, though its rule is all there.

/// While there is one, nothing is called proved. Of two, the later in this list is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// An answer failed, and a slip explains that, or the rule has been changed since.
    Slipped,
    /// The board was read from a picture that was not clear.
    Picture,
    /// Some cells were lowered, to fit fewer states.
    Lowered,
    /// An answer failed, and only another rule explains that.
    Refuted,
    /// Since the position was copied, something has changed that may have left it behind: links were
    /// found out, which moves a game on, or a trial was fixed, or things or facings were added.
    Unconfirmed,
    /// The same, after an answer has failed. To confirm the position does not undo that failure.
    UnconfirmedAfterFailure,
}

impl Doubt {
    /// Whether the player must say that their game is still as shown, before anything else.
    pub fn needs_confirming(self) -> bool {
        matches!(self, Self::Unconfirmed | Self::UnconfirmedAfterFailure)
    }
}
