//! What only the command line says. Its help comes from the doc comments of the flags.

use super::catalogue::messages;
use super::phrase::{Phrase, Quote};

messages! {
    /// The command line's own words.
    pub enum Terminal {
        Prompt { what: Phrase } = "Type or paste {what}, then press Ctrl+D (on Windows, Ctrl+Z and Enter).",
        PresetsOf { command: &'static str } = "\nFor `lamplighter {command}`:",
        ThePuzzle = "the puzzle",
        TheBoard = "the board",
        TheRequest = "a link or a request in JSON",
        TheBoards = "the boards",
        TheMachines = "the machines",
        YourAnswers = "your answers",
        TheText = "the text",
        StandardInput = "standard input",
        CannotOpen { name: String, cause: String } = "cannot open {name}: {cause}",
        NeedsFlag { fault: Phrase, flag: &'static str } = "{fault}; if that is the puzzle itself and not a file, it needs --{flag} before it",
        CannotRead { name: String, cause: String } = "cannot read {name}: {cause}",
        CannotWrite { cause: String } = "cannot write the output: {cause}",
        TooLarge { name: String, mib: usize } = "{name} is past the limit of {mib} MiB, or of the memory that is free" as Limit,
        NotText { line: usize } = "line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8",

        NoRequest = "solve takes a link with its puzzle, such as '#/lights?size=5x5', or a request in JSON, such as {{\"kind\": \"lights\", \"size\": \"5x5\"}}; for a board or a list as text, use the command of its kind",
        NoPuzzle = "the link would open only an example, since it has no puzzle: no board, text, size, preset or number of discs or pairs",
        NotJson { cause: String } = "the request is not valid JSON: {cause}",
        AfterPlay = "The link is of a game under way, so this is for the position after its moves.",
        Assumed = "This assumes that the game's parts move each other in the usual way. Puzzles differ, so check yours on the page.",
        Learnt = "The link's rule was learnt from trials, so this holds if each press always does what was seen.",

        Choice { label: Phrase, flags: String } = "  {label}: {flags}",
        InPlaceOfTheFile = "Give a choice's --board or --text in place of the file.",
        Usage { cause: String } = "{cause}",
        Solving { progress: Phrase } = "Solving: {progress}",
        Headline { result: Phrase, certainty: Phrase } = "{result}. {certainty}",
        Entry { name: Phrase, value: Phrase } = "{name}: {value}",

        Weights = "The weights, which are not presses:",
        OnceKey { verb: Phrase } = "1 = {verb} this cell, . = leave it. The order does not matter.",
        CountsKey { verb: Phrase } = "A number = {verb} this cell so many times, . = leave it. The order does not matter.",
        ProofKey = "1 = one of those cells, . = any other. These are not presses.",
        WeightsKey = "A number = the weight of this cell, . = a weight of 0.",
        LockKey = "Plate 1 is the nearest. Left and right are where the plate slides.",
        Fixes = "Was a cell copied wrong? Any one of these changes makes the board solvable:",
        Fix { cell: Phrase, state: u8 } = "{cell} to {state}",
        NamedFix { cell: Phrase, name: Phrase, state: u8 } = "{cell} to {name} ({state} in the board)",
        MoreFixes { count: usize } = "and {count} more",

        TableHead = "  line  lights  joltage  presses of each button: lights, joltage",
        PackHead = "  line      fewest  board",
        InFile { file: String, value: Phrase } = "{file}: {value}",
        OfFile { same: Phrase, file: String } = "{same}, in {file}",
        SolvedAlready = "already solved",
        LinkOfFiles = "a link holds one pack, so --link takes one file",
        Unreadable = "cannot be read",
        Joined { last: u32 } = "(joined with line {last})",
        NoTotal = "no total",
        WithCaveat { total: Phrase, caveat: Phrase } = "{total} ({caveat})",
        AtColumn { fault: Phrase, column: usize } = "{fault} (column {column})",
        MoreFaults { count: usize } = "and {count} more lines cannot be read",
        Difference { line: usize, verdict: Phrase } = "line {line}: {verdict}",
        Press { buttons: Phrase } = "press {buttons}",
        Took = "The numbers that were taken:",
        Columns = "To take others, give --column:",
    }
}

messages! {
    /// What `shrink` says.
    pub enum Shrinking {
        Running { machines: usize } = "Running your program on {machines:# machine|# machines}.",
        LeftOut { count: usize } = "Left out {count:# machine|# machines} without a proved answer to both parts.",
        Totals { part: Phrase, theirs: Phrase, ours: u128 } = "{part}: took {theirs} as its total; ours is {ours}.",
        Narrowed { machines: usize, runs: usize } = "Run {runs}: wrong on {machines:# machine|# machines}.",
        Reduced { machine: String, runs: usize } = "Run {runs}: wrong on {machine}",
        PassedOver { count: usize, machine: String, fault: Phrase } = "Passed over {count:# smaller machine|# smaller machines}. On {machine}, {fault}",
        Right { part: Phrase, machines: usize } = "{part}: your total for {machines:# machine|# machines} is right.",
        OnlyTogether = "It is wrong only on these together, so one machine probably leaves something behind for the next, such as a cache.",

        NothingToRun = "no machine has a proved answer to both parts, so there is nothing to compare",
        CannotStart { program: Quote, cause: String } = "cannot start {program}: {cause}; it is run with no shell, so give the program and each argument as a word of its own",
        NoFiles { cause: String } = "cannot use a temporary file: {cause}",
        Crash { status: String } = "your program crashed ({status})",
        CrashSaying { status: String, words: String } = "your program crashed ({status}), saying: {words}",
        Hang { seconds: String } = "your program did not end within {seconds} s, and was stopped; it may hang, or need a longer --time-limit",
        TooMuchOutput { mib: usize } = "your program printed more than the limit of {mib} MiB, and was stopped" as Limit,
        NoNumber { last_line: Quote } = "your program printed no number for the total; its last line was {last_line}; it gets its input on standard input, or as a file's path in place of an argument {{}}",
        NoOutput = "your program printed no number, and nothing else, on standard output; it gets its input on standard input, or as a file's path in place of an argument {{}}",
        NeverChanged = "Your program gave the same total for every input. Does it read standard input, or the path that takes the place of an argument {{}}?",
        NoTotalThisTime = "your program printed no number where it had printed its total for the whole list",
        Interrupted = "interrupted",
    }
}

messages! {
    /// What `picture` says.
    pub enum Picturing {
        NoImage { name: String } = "{name} is not a PNG, JPEG, GIF or WebP image",
        Damaged { name: String, cause: String } = "{name} is damaged: {cause}",
        CutShort { name: String } = "{name} is damaged: its end is missing",
        FileTooLarge { name: String, mib: usize } = "{name} is past the limit of {mib} MiB for an image" as Limit,
        NoMemory { name: String } = "there is not enough memory for the picture in {name}" as Limit,
        TooManyPixels { name: String, megapixels: usize } = "{name} is past the limit of {megapixels} megapixels" as Limit,
        TooManyCells { side: usize } = "a board in a picture has at most {side} rows and {side} columns",
        NoBoard { name: String, side: usize } = "found no board of 3x3 to {side}x{side} in {name}; crop it closer, or give --size or --preset",
        NoSuchBoard { name: String, size: String } = "found no {size} board in {name}; check the size, or crop the picture closer",

        NotRead = "No board was read from the picture.",
        CheckGrid = "Not sure of the grid. Check that the board has all its rows and columns.",
        CheckGroups = "Not sure which cells are alike, or how many states there are. Check the board.",
        CheckCells { cells: Vec<Phrase> } = "Not sure of these cells: {cells}.",
        Cell { row: usize, column: usize } = "row {row} column {column}",
        CheckOrder = "Not sure which state is which. The game's --preset may tell.",
        WasRead = "Read from the picture:",
    }
}
