//! What is said about a Mora Jai box.

use crate::words::catalogue::messages;
use crate::words::phrase::{Phrase, Quote};

messages! {
    /// Its listing, its instructions, and its part of the page.
    pub enum BoxText {
        Name = "Mora Jai box",
        OtherNames = "Blue Prince puzzle box, nine coloured tiles",
        Description = "The fewest presses that open any Mora Jai box in Blue Prince. Tap in its colours, or read them from a screenshot.",
        Rules = "The box opens when each corner tile has the colour that its corner asks for. Grey does nothing. White turns itself and the tiles beside it from white to grey, and from grey to white. Black moves its row right. Red turns black tiles red, and white ones black. Green trades places with the tile opposite, yellow with the one above, and violet with the one below. Pink turns the tiles around it clockwise. Orange takes the colour that most tiles beside it have. Blue acts as the centre tile would.",
        HowToCopy = "Pick a colour, and tap the tiles that have it. Do the same for the four corners.",
        HowToRead = "Press the ringed tile in your game, and go to the next move. Arrows show the tiles that it moves.",
        HowToPlay = "Tap a tile to press it.",

        Press { place: Phrase, colour: Phrase } = "Press {place} ({colour})",
        ThenCorners = "Now press the four corner buttons to open the box.",
        NeverMade { colour: Phrase } = "A corner asks for {colour}, but no tile has that colour, and no press can make it.",
        NeverOpens = "Every order of presses was tried, and none gives the corners their colours. Check each tile and each corner.",

        Tiles = "Tiles",
        Colours = "Colour to paint with",
        Tile { place: Phrase, colour: Phrase } = "{place}: {colour}",
        Corner { place: Phrase, colour: Phrase } = "corner at the {place}: {colour}",
        Unknown = "corner?",
        CheckColours = "Check each colour. You can correct a tile after you tap Use this board.",
    }
}

messages! {
    /// Where a tile is.
    pub enum TileName {
        TopLeft = "top left",
        Top = "top middle",
        TopRight = "top right",
        Left = "middle left",
        Centre = "centre",
        Right = "middle right",
        BottomLeft = "bottom left",
        Bottom = "bottom middle",
        BottomRight = "bottom right",
    }
}

messages! {
    /// Its colour.
    pub enum ColourName {
        Grey = "grey",
        White = "white",
        Black = "black",
        Red = "red",
        Green = "green",
        Blue = "blue",
        Yellow = "yellow",
        Orange = "orange",
        Pink = "pink",
        Violet = "violet",
    }
}

messages! {
    /// What is wrong with a box.
    pub enum BoxFault {
        NoBoard = "give the board: the colours of the nine tiles",
        NoGoal = "give the goal: the colour that each corner asks for",
        NoColour { name: Quote, colours: String } = "{name} is not a colour of a box; those are {colours}",
        NotNine { tiles: usize } = "a box has 9 tiles, not {tiles}",
        RowLength { row: usize, tiles: usize } = "row {row} needs 3 tiles, not {tiles}",
        Corners { colours: usize } = "give 1 colour for all corners, or 4, not {colours}",
        NoSuchTile = "there is no such tile",
    }
}
