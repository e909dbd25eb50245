//! What is said about pieces that move.

use crate::words::catalogue::messages;
use crate::words::phrase::{Phrase, Quote};

messages! {
    /// The games.
    pub enum GameText {
        Sliding = "Sliding tiles",
        SlidingNames = "Slide puzzle of any size, picture puzzle",
        Fifteen = "Fifteen puzzle",
        FifteenNames = "15 puzzle, 4x4 sliding tiles",
        Eight = "Eight puzzle",
        EightNames = "8 puzzle, 3x3 sliding tiles",
        ResidentEvil = "Resident Evil 4: sliding picture",
        ResidentEvilNames = "RE4, Ashley's tile puzzle",
        RuneScape = "RuneScape puzzle box",
        RuneScapeNames = "Old School RuneScape (OSRS) clue scroll, 5x5 sliding tiles",
        Loopover = "Loopover",
        LoopoverNames = "Rows and columns that wrap around",
        Sixteen = "Simon Tatham's Sixteen",
        SixteenNames = "Shift rows and columns",
        Twiddle = "Simon Tatham's Twiddle",
        TwiddleNames = "Turn square blocks",
        Wheels = "Pieces that move",
        WheelsNames = "Overlapping wheels or rings, Baldur's Gate 3 moon discs",
        Description { game: Phrase } = "{game}: copy your position, and get the fewest moves step by step, or the reason why there is no answer.",
        SlideRules = "A tile beside the empty place slides into it. Put the tiles in order. For a picture, number its tiles in the order in which they belong, and check under Goal where the empty place ends.",
        ShiftRules = "A move shifts a whole row or column by one place. The piece that falls off one end comes in at the other. Put the pieces in order.",
        RotateRules = "A move turns a square block of pieces by a quarter. Put the pieces in order.",
        WheelRules = "Wheels carry pieces round, and where two wheels share a place, a piece can pass from one to the other. Other moves, such as a lever that makes two pieces trade places, are learnt from a trial in your game.",
    }
}

messages! {
    /// Its part of the page, and why it has no answer.
    pub enum PiecesText {
        HowToCopy = "Tap two pieces to swap them, until the board is like yours. You can also type or paste the numbers.",
        HowToCopyWheels = "Set the wheels and the places that they share. Then paint the colours that are there now, and those that belong.",
        HowToRead = "Arrows show the next move. Make it in your game, and go to the next. On a large board the answer may not be the shortest, and then it says so.",
        HowToPlay = "Tap a piece, and then where it is to go.",
        Title { game: Phrase, places: usize } = "{game}, {places:# place|# places}",

        Board = "Pieces",
        Shown = "What to edit",
        Now = "Now",
        Goal = "Goal",
        Place { place: Phrase, piece: Phrase } = "{place}: {piece}",
        InGrid { row: usize, column: usize } = "row {row}, column {column}",
        Empty = "empty",
        Anything = "anything",
        SwapTwo = "swap two",
        Brush = "What a tap does",
        Moves = "Moves",
        Slide = "A tile slides",
        Shift = "A row or a column shifts",
        Rotate { side: usize } = "A block of {side} × {side} turns",
        Swap = "Two neighbours trade places",
        AsTyped = "One step, as its cycles are written",
        Turns = "One move goes",
        BothWays = "One step, either way",
        OneWay = "One step right, down or clockwise",
        OneStep = "One step",
        AnyAmount = "Any number of steps",
        PutInOrder = "Put in order",
        Type = "Type or paste",
        HowToType = "Put spaces between the pieces, and a dot for the empty place.",
        InOrder = "Leave this empty if the pieces belong in order",

        CheckYourCopy { why: Phrase } = "{why} In a game that usually means a slip in copying, so check each piece and the goal.",
        OddSlides = "This needs an odd number of swaps, and sliding makes only even ones.",
        OddSwaps = "This needs an odd number of swaps among some of the pieces, and no order of moves makes that while the rest end in place.",
        CannotLeave { piece: Phrase } = "The piece {piece} can never leave its wheel or its part of the board, and it belongs elsewhere.",
        TooFewCanCome { piece: Phrase } = "Too few of the pieces {piece} can reach the places where they belong.",
        CutOff = "Some pieces can never leave their part of the board, and they belong elsewhere.",
        Unreachable = "The moves make only some arrangements of the pieces, and the goal is not among them.",
    }
}

messages! {
    /// The instructions.
    pub enum MoveText {
        Piece { name: String } = "{name}",
        PieceAt { piece: Phrase, row: usize, column: usize } = "{piece} (row {row}, column {column})",
        Slide { piece: Phrase, way: Phrase } = "Slide {piece} {way}",
        Row { row: usize, way: Phrase } = "Shift row {row} {way}",
        Column { column: usize, way: Phrase } = "Shift column {column} {way}",
        Block { row: usize, column: usize, way: Phrase } = "Turn the block from row {row}, column {column} {way}",
        Swap { one: Phrase, other: Phrase } = "Swap {one} and {other}",
        Named { name: String } = "Move {name}",
        NamedBackwards { name: String } = "Move {name} backwards",
        BySteps { step: Phrase, steps: u32 } = "{step} by {steps:# step|# steps}",
    }
}

messages! {
    /// Which way a move goes.
    pub enum Heading {
        Left = "left",
        Right = "right",
        Up = "up",
        Down = "down",
        Clockwise = "clockwise",
        Anticlockwise = "anticlockwise",
    }
}

messages! {
    /// Wheels, and trials of other moves.
    pub enum WheelText {
        Turn { name: String, way: Phrase } = "Turn wheel {name} {way}",
        Wheels = "Wheels",
        HowMany = "How many wheels?",
        FewerWheels = "Fewer wheels",
        MoreWheels = "More wheels",
        Size { name: String } = "Pieces on wheel {name}",
        Smaller { name: String } = "Fewer pieces on wheel {name}",
        Larger { name: String } = "More pieces on wheel {name}",
        Turns { name: String } = "Wheel {name} turns",
        Either = "either way",
        Never = "only with another move",
        HowToShare = "Which places are shared? Tap one on the first wheel, and then the same place on the other. Tap a shared place twice to part it.",
        PlaceOn { place: usize, wheels: String } = "place {place}, on {wheels}",
        PaintNext = "Next: the colours",

        PaintNow = "Set the wheels. Then choose Now, and paint the colours that are in your game.",
        PaintGoal = "Choose Goal, and paint the colours where they belong.",
        LearnAnother = "Learn another move",
        GoesBack { name: String } = "Move {name} can also be made backwards",
        AnotherTrial { name: String } = "Try move {name} again",
        Forget { name: String } = "Remove move {name}",
        ShowWhere { name: String } = "Make move {name} once in your game. Then show where the pieces went, and tap Done.",
        PiecesLost { pieces: String } = "A move only carries pieces around, but these are missing now: {pieces}.",
        DoTheyStay { name: String } = "The marked pieces are alike, so move {name} may have moved them unseen. Say that they stay, or try it again.",
        TheyStay = "The marked pieces stay",
        TryAgain { name: String } = "Some pieces are alike, so the trials do not tell yet what move {name} does. Try it again. It helps to make other moves first, and copy that position.",
        Untried { name: String } = "The places have changed, so move {name} needs a new trial.",
        Contradictory { name: String } = "No one move does what the trials of move {name} show. Undo the last, or remove the move and begin again.",
    }
}

messages! {
    /// What is wrong with a request, and the choices that mend it.
    pub enum PiecesFault {
        NoBoard = "give the board, as in 1 2 3/4 . 5",
        NoPlaces = "there are no pieces in it",
        TooManyPlaces { most: usize } = "the limit is {most} places" as Limit,
        RowLength { row: usize, places: usize, first: usize } = "row {row} has {places:# place|# places}, but the first has {first}; write . for an empty place, and _ for none",
        BadName { name: Quote, most: usize } = "the name {name} has more than {most} characters, or one that cannot be shown",
        LabelsOrPieces = "are the words or letters at its edge only labels, or pieces too?",
        OnlyTheNumbers = "Only the numbers are pieces",
        OneBoardOrTwo = "is this a board above its goal, or one tall board?",
        BoardAndGoal = "A board and its goal",
        AllOneBoard = "All of it is one board",
        ListLength { listed: usize, places: usize } = "the board has {places} places, but this lists {listed}; write . for an empty place, or type another size row by row",
        UnknownPiece = "only a goal may have ?, so say which piece is there",
        GoalShape { rows: usize, columns: usize, height: usize, width: usize } = "the goal is {rows}x{columns}, but the board is {height}x{width}",
        OtherHoles { row: usize, column: usize } = "only one of the board and the goal has a place at row {row}, column {column}",
        OtherPieces { missing: String, spare: String } = "the goal's pieces are not the board's: the goal has {missing}, where the board has {spare}",
        NoGap = "tiles need an empty place to slide into; write . for it",
        IsTheGap { name: String } = "{name} is the empty place",
        ZeroComesFirst = "0 is the empty place, and belongs first",
        LastIsTheGap = "The last place is empty",
        NoBlock { side: usize } = "no block of {side}x{side} fits on the board",
        TurnsOfSlides = "turns is not for slide, where one move takes one tile one place in any direction",

        NoMoves = "give the moves, as in A: (0,1,2,3); B: (2,4,5)",
        UnknownMoves { text: Quote } = "{text} is not slide, shift, rotate, rotate:3 or swap, nor cycles such as A: (0,1,2,3); B: (2,4,5)",
        TooManyMoves { most: usize } = "there are more than {most} different moves, with each direction and amount counted" as Limit,
        NoCycle { text: Quote } = "{text} has no cycle of places, such as (0,1,2)",
        Unclosed = "a ( is not closed",
        SomeUnnamed = "only some moves have a name; give each one, and keep its cycles on its line",
        NamedTwice { name: Quote } = "two moves are called {name}",
        NotAPlace { text: Quote } = "expected the number of a place, and found {text}",
        PlaceTwice { name: Quote, place: usize } = "move {name} has place {place} twice; put ; between two moves",
        NoSuchPlace { name: Quote, place: usize, last: usize } = "move {name} has place {place}, which is a hole or not on the board; places count from 0 to {last}",
        BadWheels = "the wheels of this link do not fit its board",

        NoRoom = "a tile can only slide into an empty place beside it",
        NoSuchMove = "there is no such move",
    }
}
