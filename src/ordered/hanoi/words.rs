//! What is said about the Tower of Hanoi.

use crate::words::catalogue::messages;
use crate::words::phrase::Quote;

messages! {
    /// Its listing, its instructions, and its part of the page.
    pub enum HanoiText {
        Name = "Tower of Hanoi",
        Description = "The fewest moves for the Tower of Hanoi, from any position to any other, and with more than three pegs too, shown step by step.",
        Rules = "Move one disc at a time, from the top of one peg to another, and never put a larger disc on a smaller. Bring every disc to its goal.",
        HowToCopy = "Set the numbers of discs and pegs. Then tap each disc until it is on the same peg as in your game.",
        HowToRead = "A move names the peg to take the top disc from, and the peg to put it on. Pegs count from the left.",
        Title { discs: usize, pegs: u8 } = "Hanoi, {discs:# disc|# discs} on {pegs} pegs",

        Lift { from: u8, to: u8 } = "peg {from} to peg {to}",

        Discs = "Discs",
        FewerDiscs = "Fewer discs",
        MoreDiscs = "More discs",
        Pegs = "Pegs",
        FewerPegs = "Fewer pegs",
        MorePegs = "More pegs",

        About = "Bring every disc to its goal, never a larger on a smaller. Tap a disc to put it on another peg.",
        Shown = "What the towers show",
        Start = "Start",
        Goal = "Goal",
        AllOnPeg { peg: u8 } = "all on peg {peg}",
        APosition = "your own",
        Towers = "Towers",
        Disc { disc: usize, peg: u8 } = "Disc {disc} on peg {peg}",
        NextDisc { disc: usize, peg: u8 } = "Disc {disc} on peg {peg}, moves next",
        Peg { peg: u8 } = "{peg}",
        GoalPeg { peg: u8 } = "{peg}, goal",
        OneTower = "One tower",
        Scatter = "Scatter",
        OtherNames = "Towers of Brahma, discs (disks) on pegs",
        HowToPlay = "Tap a peg to take its top disc, and then the peg to put it on.",
        TakeFrom { peg: u8 } = "Take the top disc of peg {peg}",
        PutOn { peg: u8 } = "Put it on peg {peg}",
    }
}

messages! {
    /// What is wrong with a Tower of Hanoi.
    pub enum HanoiFault {
        NoDiscs = "say how many discs there are, or give a start",
        AgainstDiscs { field: &'static str, placed: u64, discs: usize } = "{field} places {placed:# disc|# discs}, but discs is {discs}",
        GoalAgainstStart { placed: u64, discs: usize } = "goal places {placed:# disc|# discs}, but start places {discs}",
        NoSuchPeg { field: &'static str, disc: usize, found: Quote, last: usize } = "{field} puts disc {disc} on {found}, but pegs are numbered 0 to {last}",
        NoDisc { peg: u32 } = "peg {peg} has no disc to move",
        OnASmaller = "a disc cannot go on a smaller one",
    }
}
