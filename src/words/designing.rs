//! What the Make levels tab says.

use super::catalogue::messages;
use super::phrase::Phrase;

messages! {
    /// The tab for making levels: its three modes, and what they are given.
    pub enum LevelsText {
        Job = "What to do",
        Check = "Check a pack",
        Generate = "Generate",
        Analyse = "Analyse",

        Input = "Input",
        Paste = "Paste or drop boards",
        NoPicture = "a pack is read from text, not from a picture",
        Welcome = "Can every level be solved?",
        Invitation = "Paste your boards: with blank lines or titles between them, one a line, as JSON, or as hex masks.",
        Unreadable { count: usize } = "{count:# board|# boards} cannot be read",
        Unfinished = "Some were not finished",
        Impossible { count: usize } = "{count:# board is|# boards are} impossible",
        WrongPars { count: usize } = "{count:# board has|# boards have} a wrong par",
        AllSolvable = "Every board can be solved",
        CheckAll { boards: usize } = "Check these {boards:#} boards as a pack",

        Fewest = "Fewest presses",
        AboutFewest = "A number, a range such as 3-14, or easy, medium or hard.",
        Unique = "Only one shortest answer",
        Made { count: usize } = "{count:# new level|# new levels}",
        EachProved = "The fewest presses of each are proved.",
        Play = "Play these levels",
        CopyToPlay = "Copy a link to play them",

        AboutAnalysis = "How many positions these rules can solve, and how hard they get.",
        NeverMore { total: Phrase } = "Never more than {total}",
        UpTo { total: Phrase } = "{total} for the hardest found",
        HardestPosition = "The hardest position",
        OpenIt = "Open it",
        QuietPatterns = "Quiet patterns",
        QuietPattern { number: usize } = "Quiet pattern {number}",
        Chart { most: usize, commonest: usize } = "A bar chart from 0 to {most:#} presses. Most often, a position needs {commonest:#}.",
        Numbers = "The numbers",
        Positions = "Positions",

        Game = "Game",
        NoGame = "Lights Out, any size",
        Size = "Size",
        AnySize = "any size",
        Wrapped = "edges that meet",
        OtherGoal = "its own goal",
        PutBack = "Put it back into its pack",
        UseLights = "Use the rules of my board",
        AboutLights = "Holes, wiring and all other rules are set there.",
        Summary { parts: Vec<Phrase> } = "{parts}",
        Typed { text: String } = "{text}",
    }
}

messages! {
    /// The table of boards.
    pub enum TableText {
        Boards = "Boards",
        Count { boards: usize } = "{boards:# board|# boards}",
        Show = "Show",
        All = "All boards",
        Problems = "Problems only",
        Impossible = "Impossible",
        Repeats = "Repeats",
        Solvable = "Solvable",
        NoneLeft = "No board is of that kind.",
        FirstRows { rows: usize } = "The table holds the first {rows:#}. The exports hold all.",
        Order = "Order",
        Name = "Name",
        Fewest = "Fewest",
        OnLine { line: usize } = "Line {line}",
        Open { board: Phrase } = "Open {board}",
    }
}
