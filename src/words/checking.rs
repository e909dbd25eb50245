//! What is said of a person's own answers, by whoever reads them.

use super::catalogue::messages;
use super::phrase::{Phrase, Quote};

messages! {
    /// Why a log was not compared.
    pub enum LogFault {
        OnlyTotals = "a total cannot show which machine is wrong; give one number for each machine, in order",
        NoNumber = "there is no number in it; give one for each machine, in order",
        OnlyIndices = "its only numbers count the machines; have your program print its answer for each",
        TooMany { answers: usize, machines: usize } = "there are {answers:# answer|# answers} for {machines:# machine|# machines}; number them, as in \"machine 7: 42\"",
        TooFew { answers: usize, machines: usize } = "there are only {answers:# answer|# answers} for {machines:# machine|# machines}; to check some alone, number them, as in \"machine 7: 42\"",
        PastLimit { most: usize } = "past the limit of {most:#} numbers" as Limit,
        NoSuchColumn { column: usize, columns: usize } = "there is no column {column}; the log has {columns:# column|# columns} of numbers",

        Misread { sample: Quote, agreed: usize, compared: usize } = "the log was probably misread, or is of another input, so no machine is blamed; at best, {agreed:#} of {compared:# number|# numbers} agree with ours, read as {sample}",
        OutOfOrder { sample: Quote } = "the log was probably misread, so no machine is blamed; its numbers are ours, but for other machines, as when threads print them or a line is lost; number them, as in \"machine 7: 42\"; read as {sample}",
    }
}

messages! {
    /// What the pattern of the differences points to.
    pub enum Hint {
        JustBelow { count: usize, text: String, presses: u128 } = "Read {text} as {presses}. Truncating it would be a bug, which loses a press: round it. The log has {count:# such float|# such floats}.",
        OtherPart { part: u8, count: usize, compared: usize } = "Part {part} is in the log too, and {count:#} of its {compared:# answer|# answers} {count:differs|differ}. Choose that part to see which.",
        WrongSum { line: usize } = "The total on line {line} of the log is not the sum of your answers. Check how you add them up.",
        PassedTheTraps = "Passing the traps does not clear your program: they catch only a few known mistakes. Check it on your own input too.",
        PartOneAnswers = "These are the answers to part 1. In part 2 a press adds 1 to its counters, and does not toggle.",
        PartOneRule = "These answers only make each counter odd or even as its target is. That is likely part 1's rule, used for part 2.",
        AllOff { by: u128 } = "Every answer is off by {by}, which looks like a slip in counting.",
        Longer = "Your answers are too high, but valid: that many presses do solve the machine. Your search probably stops at its first solution, or does not try every choice.",
        NotAnyTotal = "Some answers are too high, and no set of that many presses solves the machine. Replay your presses, and check how you add them up.",
        Fractions = "Some answers are not whole numbers. A button is pressed a whole number of times, so ask your solver for integers.",
        TooLow = "Some answers are lower than the fewest possible, as with negative or fractional presses, or floats that are truncated. Check that each count is whole and at least 0, and replay them.",
        TooLowForLights = "Some answers are lower than the fewest possible. Replay your presses, and check which end of the lights you call 0.",
        GivesUp = "Your program finds nothing for machines that can be solved. Look for a cap on presses, a comparison of floats, or a shortcut that prunes too much.",
        SolvesTheImpossible = "Your program gives a number for a machine that has no solution. Replay your presses.",
        ManyFree { least: usize } = "Only machines with at least {least} free buttons differ: that many more buttons than independent counters. Look at how you search the free variables, and at their bounds.",
        Unlike = "Hardly any answer is near ours. Are they for this input, and in its order?",
        Trapped { line: usize, mistake: Phrase } = "Your program fails the trap on line {line}. The likely mistake is {mistake}.",
    }
}

messages! {
    /// What a trap catches.
    pub enum Caught {
        FirstSolution = "taking the first solution: a valid one need not be the shortest",
        Greedy = "greedy presses: the button that does most is not always the one to press",
        NegativePresses = "negative presses: every count must be at least 0, also those that follow from the free ones",
        Rounding = "float rounding: the fewest presses in fractions, rounded, are not the fewest whole ones",
        Truncating = "float rounding: elimination in floats gives counts such as 2.9999999, which must be rounded, and not truncated or rejected",
        TruncatedOptimum = "truncating a solver's result: SciPy's milp gives totals such as 41.9999999, so use round() and not int()",
        Halving = "halving whenever all targets are even: some buttons may still need an odd number of presses",
        CapOnPresses = "a cap on free variables: a free button may need as many presses as its lowest target",
        CapOnButtons = "a cap on the number of free variables: this machine has four",
    }
}
