//! What the page says about a screenshot or a photo.

use super::catalogue::messages;
use super::phrase::Phrase;

messages! {
    /// Reading a picture, and the answer on it.
    pub enum PictureText {
        Screenshot = "Screenshot",
        Camera = "Camera",
        Title = "Read a screenshot",
        Another = "Choose another picture",
        Private { side: usize } = "You can also paste or drop a picture, of a board up to {side} × {side}. It stays on this device.",

        NotStored = "The browser has no room for the picture, so a reload will show the board without it.",
        NoImage = "That file is damaged, or is not an image that this browser can read. Try a PNG or a JPEG.",
        FileTooLarge { mib: usize } = "That file is too large: the limit is {mib} MiB.",
        ImageTooLarge { megapixels: usize } = "That image is too large: the limit is {megapixels} megapixels.",
        NoBoard = "Found no board in this picture. Your board stays as it is.",
        ByHand = "Place the grid myself",

        Found { rows: usize, columns: usize } = "Found a board of {rows} × {columns}.",
        CheckGrid { rows: usize, columns: usize } = "Not sure of the grid: is your board {rows} × {columns}?",
        CheckGroups { states: u8 } = "Not sure that these are {states} states: check the marks.",
        CheckCells { cells: usize } = "Not sure of {cells:# cell|# cells}, with a question mark.",
        WhichIsTheGoal = "Which of these should every tile end up as?",
        WhichIsFirst = "Tap any of these, to start putting them in order.",
        WhichIsNext = "Which does this one turn into next?",
        WhichIs { state: Phrase } = "Which of these is {state}?",
        NoneOfThese = "None of these",
        Look { number: usize } = "Sample {number}",
        OtherGame { game: Phrase } = "That is no board of {game}, so it gets other rules.",
        HowToCorrect = "Tap a cell to correct it. Drag a corner to move the grid, and pinch to zoom.",
        Checked = "I have checked it",
        NotSure = "not sure",
        Swap = "Swap",
        Sample { number: usize } = "State of sample {number}",

        YourPicture = "Your picture",
        OurBoard = "Plain board",
        Adjust = "Adjust",
        AsItWasRead = "This is the board as it was read. Tap a cell to change it.",
        CheckTheBoard = "Check the board",
        CheckTheReading = "That is for the board as it was read. Tap Adjust to check the reading, or choose your game for its rules.",
        ShownOn = "Show the answer on",
        TopLeft = "Top left corner",
        TopRight = "Top right corner",
        BottomRight = "Bottom right corner",
        BottomLeft = "Bottom left corner",
    }
}
