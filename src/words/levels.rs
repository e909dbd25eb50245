//! Packs, generated boards and analysed rules, for the page and the command line alike.

use super::catalogue::messages;
use super::phrase::Phrase;

messages! {
    /// What a pack comes to.
    pub enum Packed {
        Summary { boards: usize, parts: Vec<Phrase> } = "{boards:# board|# boards}: {parts}.",
        Solvable { count: usize } = "{count:#} can be solved",
        Impossible { count: usize } = "{count:# is|# are} impossible",
        Unfinished { count: usize } = "{count:# is|# are} not finished",
        Unreadable { count: usize } = "{count:#} cannot be read",
        Repeats { count: usize } = "{count:# repeats|# repeat} an earlier one",
        RightPars { count: usize } = "{count:# has|# have} the right par",
        WrongPars { count: usize } = "{count:# has|# have} a wrong par",

        NoSolution = "impossible",
        NotRead = "not read",
        Same { line: usize } = "the same as line {line}",
        Symmetric { line: usize } = "the same as line {line}, by a symmetry",
        WrongPar { par: u64 } = "its par of {par} is wrong",
        OpenPar { par: u64 } = "its par of {par} is not proved",
        Fixes { fixes: Phrase } = "to fix it, set {fixes}",
        Fix { cell: Phrase, state: u8 } = "{cell} to {state}",
        Either { first: Phrase, second: Phrase } = "{first}, or {second}",
        MoreFixes { count: usize } = "one of {count:#} more",
        NoFix = "no change of one cell fixes it",
    }
}

messages! {
    /// What was generated.
    pub enum Made {
        Level { number: usize } = "Level {number}",
        Titled { level: Phrase, result: Phrase } = "{level}, {result}",
        NoMore { count: usize } = "It is proved that there {count:is only # such board|are only # such boards}.",
        NoneAtAll = "It is proved that there is no such board.",
        CutShort { cause: Phrase, count: usize } = "{cause} after {count:# board|# boards}. There may be more.",
    }
}

messages! {
    /// What a set of rules allows.
    pub enum Analysed {
        AllSolvable { positions: Phrase } = "All {positions} positions can be solved.",
        Solvable { solvable: Phrase, positions: Phrase, share: Phrase } = "{solvable} of {positions} positions can be solved: {share}.",
        SolvableAtMost { solvable: Phrase, positions: Phrase } = "At most {solvable} of {positions} positions can be solved.",
        Positions { positions: Phrase } = "There are {positions} positions.",
        OneIn { number: u128 } = "1 in {number:#}",
        AboutOneIn { number: Phrase } = "about 1 in {number}",
        Percent { whole: u32, tenths: u32 } = "{whole}.{tenths}%",
        Exactly { number: u128 } = "{number:#}",
        Huge { first: u32, tenths: u32, exponent: usize } = "{first}.{tenths} × 10^{exponent}",

        NoQuiet = "There is no quiet pattern: no presses cancel each other out.",
        Quiet { count: usize } = "{count:# quiet pattern|# quiet patterns}: presses that together change nothing. All others are sums of {count:it|these}.",
        MoreQuiet { count: usize } = "{count:# more is|# more are} in the JSON.",

        Hardest { total: Phrase } = "The hardest position needs {total}, proved.",
        HardestBetween { total: Phrase, ceiling: u64 } = "The hardest position found needs {total}. None needs more than {ceiling:#}.",
        HardestFound { total: Phrase } = "The hardest position found needs {total}. There may be harder ones.",

        Counts = "Positions by their fewest presses",
        NoCounts = "There are too many positions to count by their fewest presses.",
        CutShort { cause: Phrase } = "{cause}, so this may not be all that can be found.",
    }
}
