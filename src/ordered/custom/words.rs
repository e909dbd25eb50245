//! What is said about a puzzle that is written as text.

use crate::words::catalogue::messages;
use crate::words::phrase::{Phrase, Quote};

messages! {
    /// Its listing, its answer, and its part of the page.
    pub enum CustomText {
        Description { game: Phrase } = "{game}: the shortest answer, proved, one move at a time. Or the reason why there is none.",
        HowToCopy = "Fill in the boxes with the numbers of your puzzle. The answer follows at once.",
        HowToRead = "Make the move that is shown, and go to the next. A ring marks what the last move changed.",
        HowToPlay = "Tap a move to make it.",

        OnlyTheStart = "Proved: only 1 position can be reached, the start, and it is not the goal.",
        NeverAGoal { proof: Phrase, line: usize } = "{proof} The goal on line {line} cannot hold in any position: check it against the ranges, and the lengths of the lists.",
        NeverLegal { proof: Phrase, moves: Vec<Phrase> } = "{proof} Never legal in any position: {moves}.",
        MoveOnLine { words: Phrase, line: usize } = "\"{words}\" (line {line})",
        More { count: usize } = "{count:#} more",
        NotLegal = "that move is not legal here",

        Text = "The puzzle as text",
        Examples = "Examples",
        Levers = "Levers that latch",
        Language = "How to write it",
        Questions = "Questions",
        Position = "Position",
        Item { name: String, number: usize } = "{name} {number}",
        JustChanged = "(just changed)",
        Verbatim { text: String } = "{text}",
        LegalMoves = "Legal moves",
        NoLegalMove = "No move is legal here.",
        FindMove { moves: usize } = "Find your move among {moves:#}, by its words",
        PlayedOn = "The answer goes on from where you played to.",
        BackToStart = "Start over",
    }
}

messages! {
    /// What may stand at a place of the text.
    pub enum Expected {
        Value = "a value",
        Name = "a name",
        Operator = "an operator",
        Words = "words in double quotes",
        ClosingQuote = "a closing quote",
        LineEnd = "the end of the line",
        Token { token: Quote } = "{token}",
        Either { choices: Vec<Phrase>, last: Phrase } = "{choices} or {last}",
    }
}

messages! {
    /// What is wrong with a text, or with the values that are given for it.
    pub enum TextFault {
        NoText = "give the text of a puzzle, or a preset",
        TextAndPreset = "give either a text or a preset, not both",
        At { line: usize, column: usize, fault: Phrase } = "line {line}, column {column}: {fault}",
        DidYouMean { fault: Phrase, meant: Quote } = "{fault}; did you mean {meant}?",
        Advised { fault: Phrase, advice: Phrase } = "{fault}; {advice}",
        Unexpected { expected: Phrase, found: Quote } = "expected {expected}, but found {found}",
        EndsEarly { expected: Phrase } = "expected {expected}, but the line ends",
        NoGoal = "there is no goal yet; add a line that starts with \"goal\"",

        Undefined { name: Quote } = "{name} is not defined",
        DefinedLater { name: Quote } = "{name} is used before it is defined",
        DefinedTwice { name: Quote } = "{name} is defined twice",
        ListedElsewhere { name: Quote, before: usize, here: usize } = "{name} is listed twice, as number {before} and as number {here}; it must have the same place in each range",
        NoSuchFunction { name: Quote } = "there is no function {name}; there are min, max, abs, sum, len, any and all",
        NotACell { name: Quote } = "{name} is not a cell, so a move cannot change it",

        NeedsNumber = "expected a number here, but found a list",
        NeedsList = "expected a list here, but found a number",
        NoArgument = "this function needs a value between its brackets",
        OneArgument = "this function takes only one value; put several in a list, as in sum([a, b])",
        NotConstant = "this must be known before the first move, so it cannot depend on a cell; in a \"for\", take the widest range and add an \"if\"",
        NotFlat = "expected a number or a list of numbers; write a grid as one list, row after row",
        EmptyRange { name: Quote, range: String } = "the range {range} of {name} is empty",
        OutOfRange { name: Quote, range: String, value: Quote } = "{name} cannot be {value}, since its range is {range}",

        Overflow = "a number here is too large for 64 bits",
        DivisionByZero = "this divides by 0",
        NoSuchItem = "this can ask for an item that its list does not have; the first item is number 0",
        NoValue = "this has no value: it divides by 0, or asks for an item that its list does not have",
        NegativeCost = "a cost cannot be negative",
        WrongLength { given: usize, needed: usize } = "this list has the length {given}, but its cell has {needed}",
        OtherLength = "this list does not have the length of the cell that it is given to",

        TakesAList { name: Quote, count: usize } = "{name} takes a list of {count:# value|# values} in square brackets",
        TakesOneValue { name: Quote } = "{name} takes one value, not a list",
        NotAmong { name: Quote, known: String } = "there is no {name} to set; there are {known}",
        NothingToSet { name: Quote } = "there is no {name} to set, nor anything else",

        TooLong { most: usize } = "the text is past the limit of {most:#} bytes" as Limit,
        TooManyCharacters { most: usize } = "this is past the limit of {most:#} characters" as Limit,
        TooDeep { most: usize } = "this is past the limit of {most:#} levels of nesting" as Limit,
        TooManyItems { most: usize } = "this list is past the limit of {most:#} items" as Limit,
        TooManyMoves { most: usize } = "with this line, the puzzle is past the limit of {most:#} moves" as Limit,
        TooManyBits { most: usize } = "with this cell, a position is past the limit of {most:#} bits; use fewer cells or narrower ranges" as Limit,
        TooManyAsked { most: usize } = "with this question, the puzzle is past the limit of {most:#} values to ask for" as Limit,
        TooManySteps { most: usize } = "writing out every \"for\" and every list is past the limit of {most:#} steps" as Limit,
    }
}

messages! {
    /// What to write in place of something that the language lacks.
    pub enum Advice {
        Conditional = "to change a cell only sometimes, write x = a if c else x",
        WholeList = "to change many items, give the whole list, as in row = [1 - row[i] for i in 0..3]",
        FlatList = "a cell is one flat list, so write grid[r * width + c]",
        Changes = "the changes are x = x * 3, x += 1, x -= 1 and swap(x, y)",
        Range = "write a range with both its ends, as in 0..3",
    }
}

messages! {
    /// The language, on one screen. Each explains a sample that stands beside it.
    pub enum LanguageText {
        Cell = "A number that changes, with its range and its start.",
        ListCell = "A list of them. The names stand for 0, 1 and so on.",
        Let = "A constant: a number or a list.",
        Ask = "A constant that gets a box or a menu.",
        Move = "A move, when it is allowed, and its changes in order. They may also stand on indented lines.",
        For = "One move for each i, in a range or a list. It costs 1 unless you say.",
        Changes = "The other changes. A move is not legal if it leaves a range or a list, or divides by 0.",
        Never = "No move may end like this.",
        Goal = "With several goals, all must hold.",
        Values = "Whole numbers and lists, as in Python. / rounds down. True is 1. Items count from 0.",
    }
}
