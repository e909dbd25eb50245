//! What is said about the river.

use crate::words::catalogue::messages;
use crate::words::phrase::Phrase;

messages! {
    /// Its listing, its instructions, and its part of the page.
    pub enum RiverText {
        Name = "River crossing",
        Description = "The fewest crossings for knights and their pages, also known as the jealous husbands puzzle, with your own number of pairs and seats.",
        HowToCopy = "Set the number of pairs, and of seats in the boat. Everyone starts on the near bank, and must reach the far one.",
        HowToRead = "A move names who is in the boat, and whether it goes across or back.",
        Title { pairs: u32, seats: u32 } = "River, {pairs:# pair|# pairs} and {seats:# seat|# seats}",

        Across { crew: Phrase } = "{crew} across",
        Back { crew: Phrase } = "{crew} back",
        Knights { count: u32, numbers: String } = "{count:knight|knights} {numbers}",
        Pages { count: u32, numbers: String } = "{count:page|pages} {numbers}",
        KnightsAndPages { knights: Phrase, pages: Phrase } = "{knights} and {pages}",

        Pairs = "Pairs",
        FewerPairs = "Fewer pairs",
        MorePairs = "More pairs",
        Seats = "Seats",
        FewerSeats = "Fewer seats",
        MoreSeats = "More seats",

        About = "Each knight (in a helmet) has a page (in a cap) of the same number, and anyone can row. No page may be with another knight, on a bank or in the boat, unless his own is there.",
        Knight { pair: u32 } = "knight {pair}",
        Page { pair: u32 } = "page {pair}",
        CrossesNext { person: Phrase } = "{person}, crosses next",
        NearBank = "Near bank",
        FarBank = "Far bank",
        BoatNear = "The boat is at the near bank",
        BoatFar = "The boat is at the far bank",
        OtherNames = "Knights and pages in a boat, jealous husbands",
        HowToPlay = "Tap those who are to go in the boat, and then Cross.",
        Cross = "Cross",
        NobodyAcross = "Everyone to the near bank",
    }
}

messages! {
    /// What is wrong with a river.
    pub enum RiverFault {
        NoPairs = "say how many pairs there are",
        StartForm { pairs: u32 } = "start needs three parts split by /: {pairs:# digit|# digits} for the knights, as many for the pages, and one for the boat, each 0 for the near bank or 1 for the far one",
        BoatAlone = "the boat is at a bank where there is nobody",
        Unguarded { page: u32 } = "page {page} would be with another knight, without his own",
        Seats { seats: u32 } = "the boat needs someone to row, and holds {seats}",
        NotAtTheBoat = "only those at the boat's bank can get into it",
    }
}
