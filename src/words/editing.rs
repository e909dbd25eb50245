//! What the editor says: about links, edits, stored work and the steps of "See why".

use super::catalogue::messages;
use super::phrase::{Phrase, Quote};

messages! {
    /// Why a link cannot be opened.
    pub enum LinkFault {
        Newer = "the link comes from a newer version of Lamplighter; reload the page to update it",
        Cut = "the link is damaged: it has lost its end, most likely cut short by a chat app, so cells or rules may be missing; ask for it again, or for the puzzle as text",
        Unsettled = "the puzzle in this link is not finished, since its rule is not all known or its board must be checked; open the link on the page, and finish it there",
        NotStored = "this address is of work that is too large for a link, and is not stored on this device",
        Version { version: Quote } = "the link is damaged: its version is {version}",
        NotText { name: Quote } = "the link is damaged: {name} is not text",
        Twice { name: Quote } = "the link is damaged: it gives {name} twice",
        OfAnotherKind { name: Quote } = "unknown field {name}; it belongs to another kind of puzzle",
        Step = "the link is damaged: its step is not a number of moves",
        Played { moves: Quote, most: usize } = "the link is damaged: {moves} are not up to {most:#} legal moves",
        Levels = "the link is damaged: its levels are not boards like its own, or it names one that is not there",
        Trials { trials: Quote, most: usize } = "the link is damaged: {trials} are not up to {most} trials on this board",
        Unreadable { name: Quote, value: Quote } = "the link is damaged: {name} cannot be {value}",
        TooLong { mib: usize } = "the link is past the limit of {mib} MiB" as Limit,
        TooMuch { parameters: usize, mib: usize } = "the link is past the limit of {parameters} parameters and {mib} MiB" as Limit,
        UnpacksTooLarge { mib: usize } = "the link unpacks to more than the limit of {mib} MiB" as Limit,
    }
}

messages! {
    /// Why an edit was not made, or what it cost.
    pub enum Notice {
        BoardTooLarge { rows: usize, columns: usize, side: usize } = "a board of {rows} x {columns} is past the page's limit of {side:#} x {side:#}; the command line takes more" as Limit,
        ListTooLong { lines: usize, mib: usize } = "the list is past the page's limit of {lines:#} lines and {mib} MiB; the command line takes more" as Limit,
        PackTooLong { mib: usize } = "the pack is past the page's limit of {mib} MiB; the command line takes more" as Limit,
        TooLargeToWire { cells: usize } = "a board with wiring of its own has a limit of {cells:#} cells",
        TooLargeToTry { cells: usize } = "a rule is learnt from trials on boards of up to {cells} cells",
        BoardStays = "the board stays as that trial left it, so check that it still looks like your game",
        ConfirmFirst = "a trial starts from where your game stands, so first say whether it is as shown",
        TooFewStates { place: Phrase, state: Phrase, states: u8 } = "{states} is too few for what you entered ({place}: {state}); if that was a slip, change it first",
        NamesTooLong { most: usize } = "that is past the limit of {most:#} characters for a list of names" as Limit,
        TooManyTrials { most: usize } = "that is past the limit of {most} trials; delete one first" as Limit,
        PutBack = "the level is back in its pack",
        PutBackPlainly = "the level is back in its pack, which had to be written anew as plain rows; Undo brings the old text back",
        NotInThePack = "the pack no longer has this level as it was; open it from the table again",
        CannotPutBack { line: usize } = "this change does not fit the pack's layout; make it by hand, at line {line}",
        NoArchive { line: usize } = "that is no file of exported work, or it is damaged at line {line}",
        NewerArchive = "that file comes from a newer version of Lamplighter; reload the page to update it",
        GameTooLong = "this game is too long to go on with; switch to Edit and back to play on from here",
        WiringLost = "that cell's wiring went with it; Undo brings it back",
        GameLeft = "that game's wiring fits only its own shape, so a press now moves a plus; Undo brings the game back",
        RuleRestarts { state: Phrase } = "the moves start again with a cell that is {state}; if your game wants the other next, say so under Rules",
        BackAtTheStart = "this is the start again, since lit and unlit take turns from there; Undo brings your moves back",
        TooHigh { number: u8, states: u8 } = "the text has a {number}, but there are {states} states, counted from 0",
        NeedsLit { switch: Phrase } = "{switch} cannot move now: a lit cell is next",
        NeedsUnlit { switch: Phrase } = "{switch} cannot move now: an unlit cell is next",
        Stuck { switch: Phrase } = "{switch} is stuck",
        Blocked { switch: Phrase } = "{switch} cannot move now: something would go past its end",
    }
}

messages! {
    /// Notes on a pasted board that only the page can make.
    pub enum Decided {
        Shaped { rows: usize, columns: usize } = "Read the list as the {rows} × {columns} board that was on the page.",
        CountedFrom { first: u8 } = "Read the numbers as counted from {first}.",
        FromAnUnclearPicture = "The picture left some doubt, so nothing is proved. Compare the board with your game.",
        FromACutLink = "This is what was left of a cut link, so nothing is proved. Compare its position and rules with yours.",
        Lowered = "Some cells were lowered to fit fewer states, so nothing is proved. Compare the board with your game.",
        Swapped = "Then swapped lit and unlit.",
    }
}

messages! {
    /// The name of a tab, or of a piece of work.
    pub enum Title {
        Lights = "Lights",
        Puzzles = "Puzzles",
        Machines = "Machines",
        Levels = "Make levels",
        Game { title: Phrase } = "{title}",
        OfBoard { game: Phrase, rows: usize, columns: usize } = "{game}, {rows} × {columns}",
        OfList { lines: usize } = "Machines, {lines:# line|# lines}",
        OfPack { lines: usize } = "A pack, {lines:# line|# lines}",
        OfOrder { count: usize } = "{count:# new level|# new levels}",
        OfAnalysis = "Analysed rules",
    }
}

messages! {
    /// A step of the elimination, or a count of solutions.
    pub enum Reasoning {
        Start { states: u8 } = "Each row is a cell, and each column a switch. The presses in a row must add up to its last entry, modulo {states}.",
        AboutCommonState = "One more column is for the state at which all cells end.",
        CommonState = "the state at which all cells end",
        Free { unknown: Phrase } = "No equation is left to decide {unknown}. It is a free choice.",
        Decides { cell: Phrase, unknown: Phrase } = "The row of {cell} decides {unknown}.",
        Narrows { cell: Phrase, unknown: Phrase, values: u8 } = "The row of {cell} leaves {values} values for {unknown}.",
        AddedToOthers { others: usize } = "To take that out of the rest as far as it goes, {others:# other row changes|# other rows change}.",
        NewEquation { times: u8 } = "Taken {times} times, this row says something of the others alone, which is added as a new row.",
        Impossible { cell: Phrase } = "No presses satisfy what is left of the row of {cell}, so there is no solution.",
        Solvable = "Every row can hold. Make each choice that is left, from the last to the first, and you have a solution. The shortest is the one with the fewest presses.",
        SolvableInSomeOrder = "Every row can hold. Whether the rule allows such presses in some order is for the search to find.",
        SwitchAt { cell: Phrase } = "the switch at {cell}",

        Count { count: u64 } = "{count:#}",
        Powers { product: String } = "{product}",
    }
}
