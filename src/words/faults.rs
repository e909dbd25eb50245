//! Bad input. Each message starts in lower case and has no full stop, so that it can follow the
//! name of a field or a program.

use super::catalogue::messages;
use super::phrase::{Phrase, Quote};

messages! {
    /// What is wrong with a request as such.
    pub enum RequestFault {
        Within { field: String, fault: Phrase } = "{field}: {fault}",
        OnLine { line: usize, fault: Phrase } = "line {line}: {fault}",
        NotAnObject = "a request is an object with a kind, such as {{kind: \"lights\", size: \"5x5\"}}" as WrongType,
        UnknownKind { kind: Quote, kinds: String } = "the kind {kind} is not one of {kinds}" as UnknownName,
        UnknownField { field: Quote, kind: &'static str, fields: String } = "unknown field {field}; the fields of {kind} are {fields}" as UnknownName,
        NotText { field: String } = "{field} must be a string" as WrongType,
        NotTextOrArray { field: String } = "{field} must be a string or an array" as WrongType,
        NotData { most: usize } = "a request is an object of plain data; this one holds a function, a symbol, or arrays past the limit of {most} within each other" as WrongType,
        TooNested { most: usize } = "past the limit of {most} arrays within each other" as Limit,
        NotCount { field: String } = "{field} must be a whole number that is not negative" as WrongType,
        NotCountOrText { field: String } = "{field} must be a whole number or a string" as WrongType,
        NotNumber { field: String } = "{field} must be a number" as WrongType,
        NotInteger { field: String, value: Quote } = "{field} is {value}, but must be a small whole number" as WrongType,
        NotFlag { field: String } = "{field} must be true or false" as WrongType,
        NotAChoice { field: &'static str, text: Quote, choices: String } = "{field} {text} is not one of {choices}" as UnknownName,
        OutOfRange { field: &'static str, value: u64, least: usize, most: usize } = "{field} is {value}, but the limit is {least} to {most}" as Limit,
        NotOnePuzzle = "a hint is for one puzzle, such as one board, or one machine with only its lights or only its targets",
        TimeLimit = "timeLimit must be a number of seconds above 0",
    }
}

messages! {
    /// What is wrong with the text of a board.
    pub enum BoardFault {
        Empty = "the board is empty; write rows of digits, such as 101/010/101",
        NoBoard = "this text is not a board; write rows of digits, such as 101/010/101, or name its cells with symbols",
        Machines = "this is a list of machines, not a board; solve it with machines",
        SeveralBoards { line: usize } = "there are several boards, and another starts on line {line}; give one at a time, or solve them all with pack; if they are one board, give its size",
        RowLength { row: usize, cells: usize, usual: usize } = "row {row} has {cells:# cell|# cells}, the others {usual:#}",
        RowAgainstFirst { row: usize, cells: usize, first: usize } = "row {row} has {cells:# cell|# cells}, but row 1 has {first:#}",
        NotAState { row: usize, column: usize, value: Quote } = "row {row}, column {column} holds {value}, but a state is a whole number from 0",
        AsRead { fault: Phrase, row: Quote } = "{fault}: it reads {row}",
        TooHigh { row: usize, column: usize, value: String, states: u8, top: u8 } = "row {row}, column {column} holds {value}, but there are {states} states (0 to {top})",
        MayCountFromOne { fault: Phrase, symbols: String } = "{fault}; if they are counted from 1, give symbols {symbols}",
        NoMemory = "there is not enough memory for this board" as Limit,
        TooManyBytes { mib: usize } = "past the limit of {mib} MiB for a board that is not written as plain rows of digits" as Limit,
        TooManyCells { most: usize } = "past the limit of {most:#} cells for a board that is not written as plain rows of digits" as Limit,
        SpaceOrCell = "cannot tell whether a space is an unlit cell; write . or 0 for one",

        ShapeNotFilled = "the list does not fill the shape that the code gives it",
        DamagedXml = "the XML is damaged or cut short here",
        Unbalanced = "the brackets do not match, so the array may be cut short; paste all of it",
        LabelsOutOfTurn = "the labels of the rows do not count up or down by one, so a row may be missing or out of place",
        ErrorValue { row: Quote } = "the row {row} holds an error in place of a cell",
        ChangesMeaning { field: Quote } = "{field} would change what the board means, and is not read from its text; take it out, and set that among the rules",

        AmongDigits { row: usize, column: usize, symbol: Phrase } = "row {row}, column {column} holds {symbol} among digits, which may be a state or a cell that does not matter; write its digit, or ? for any state",
        SymbolCount { symbols: Quote, count: usize, states: u8 } = "symbols {symbols} names {count:# symbol|# symbols}, but there are {states} states",
        SymbolTwice { symbol: Quote } = "symbols names {symbol} twice (letter case is ignored)",
        TooManySymbols = "the board has more different symbols than there can be states",
        NotAmongSymbols { row: usize, column: usize, symbol: Phrase, symbols: Quote } = "row {row}, column {column} holds {symbol}, which is not among the symbols {symbols}",
        FacingWithoutState { row: usize, column: usize, symbol: Phrase, states: u8 } = "row {row}, column {column} faces {symbol}, which is not one of {states} states; set the states to the number of facings, such as 4",
        BlankCell { row: usize, column: usize } = "row {row}, column {column} is blank; write 0 for unlit, or _ for a hole",
        UnlitOrHole { if_unlit: Quote, if_hole: Quote } = "cannot tell whether _ is unlit or a hole; say which with symbols: {if_unlit} if it is unlit, {if_hole} if a hole",
        WhichIsLit { first: Phrase, second: Phrase, if_first: Quote, if_second: Quote } = "cannot tell whether {second} or {first} is lit; say which with symbols, unlit first: {if_first} if {first} is lit, or {if_second}",
        UnclearSymbol { row: usize, column: usize, symbol: Phrase, states: u8, among: Phrase } = "row {row}, column {column} holds {symbol}, and it is not clear which of {states} states that is among {among}; list them from state 0 with symbols",
    }
}

messages! {
    /// What is wrong with a text of many boards.
    pub enum PackFault {
        NoBoard = "there is no board in the text; write rows of digits, with a blank line between two boards",
        TooMany { most: usize } = "past the limit of {most:#} boards" as Limit,
        NoMemory = "there is not enough memory for this pack" as Limit,
        MayBeCut = "the text has fewer boards than its count says, so this last one may be cut short",
        StrayRule { text: Quote } = "{text} stands between two levels, and could be of either; put it directly above or below the rows of its level",
        Decimal = "these numbers may be decimal or hex; write each mask in hex, after 0x",
        MasksWithoutSize = "a hex mask does not say how large its board is; give the size",
        MasksWithStates { states: u8 } = "a hex mask holds two states, but there are {states}",
        NotHex { mask: Quote } = "{mask} is not a hex mask",
        PastTheCells { mask: Quote, bit: usize, cells: usize } = "{mask} has bit {bit} set, but the board has only {cells:# cell|# cells}",
    }
}

messages! {
    /// What cannot be generated or analysed.
    pub enum LevelsFault {
        TooLarge { rows: usize, columns: usize, cells: usize } = "a board of {rows:#} x {columns:#} is past the limit of {cells:#} cells for generating and analysing" as Limit,
        Fewest { text: Quote } = "fewest {text} is not a number such as 9, a rising range such as 3-14, or easy, medium or hard",
        TooHard { most: u64 } = "no board needs that many: under these rules the hardest needs {most}",
        PastTheBound { known: u64, ceiling: u64 } = "no board needs that many: under these rules the hardest needs at least {known} and at most {ceiling}",
    }
}

messages! {
    /// What is wrong with a game ID of Flip.
    pub enum FlipFault {
        Seed = "this is a random seed, which only Flip itself can turn into a board; copy the game ID under \"Enter game ID\"",
        OtherGame { name: Quote } = "this is a save file of {name}, not of Flip",
        SaveLacks { key: &'static str } = "the save file is cut short or damaged: it lacks a line {key}",
        NoRecord { found: Quote } = "a line of a save file is KEY:LENGTH:VALUE, but here is {found}",
        NoMove { found: Quote } = "{found} is no move on this board of Flip",
        Size { width: u64, height: u64, most: usize } = "the Flip game is {width}x{height}, but the limit is 1 to {most:#} cells" as Limit,
        NoComma = "the Flip game ID is cut short: there is no comma before the lights",
        NotHex { found: Quote, part: Phrase } = "the Flip game ID has {found} in its {part}, which is not a hex digit",
        Length { found: usize, part: Phrase, needed: usize } = "the Flip game ID has {found} hex digits for its {part}, but its size needs {needed}",
        WiringPart = "wiring",
        LightsPart = "lights",
        WithWiring = "a Flip game ID brings its own wiring, so wiring cannot be given too",
        WithSizeOrPattern = "a Flip game ID brings its own size and wiring, so size and pattern cannot differ from them",
    }
}

messages! {
    /// What is wrong with the rules of a board, or does not go together.
    pub enum RulesFault {
        UnknownPreset { name: Quote, names: String } = "there is no preset {name}; there are {names}" as UnknownName,
        MisspeltPreset { name: Quote, names: String } = "there is no preset {name}; did you mean {names}?" as UnknownName,
        NeedsWiring { switches: usize } = "this preset needs wiring: its {switches} switches differ each time, so list the cells of each, as in (0,2,7) (1,2)",
        NeedsGroups = "this preset needs wiring: for each group, its rings (inner 0, middle 1, outer 2) with their steps, negative if anticlockwise, as in (0,2:2) (0,1:-4) (1:-4,2:2)",
        InPreset { fault: Phrase } = "the preset's {fault}",
        WrapWithWiring = "wrap has no meaning with wiring, which names each cell itself",
        TurnsWithRule { turns: &'static str, rule: &'static str } = "turns {turns} cannot go with rule {rule}; turns needs rule free",
        EdgesWith { field: &'static str } = "edges cannot go with {field}, since edges say all that a press moves",
        CyclesWithStates { states: u64 } = "cycles cannot go with states {states}, since cycles give each cell its own number of states",
        NeedsTiedSwitches { rule: &'static str, switches: usize, cells: usize } = "rule {rule} needs one switch for each cell, but the wiring has {switches:# switch|# switches} for {cells:# cell|# cells}",

        NoBoard = "there is no board; give one, or a size or a preset",
        Size { text: Quote } = "size {text} is not ROWSxCOLUMNS with both at least 1, such as 5x5",
        ListAgainstSize { cells: usize, size: String, needed: usize } = "the board has {cells:# cell|# cells}, but size {size} needs {needed}",
        BoardAgainstSize { shape: String, size: String } = "the board is {shape}, but size says {size}",
        ListAgainstPreset { cells: usize, needed: usize } = "the board is a list of {cells:# cell|# cells}, but the preset has {needed}; for another shape, give rows or a size",
        CellInHole { row: usize, column: usize, state: u8 } = "row {row}, column {column} holds {state}, but the game has no cell there; write 0 or _",
        PlainTooLarge { rows: usize, columns: usize, side: usize } = "a board of {rows:#} x {columns:#} is past the limit of {side:#} x {side:#}" as Limit,
        ChasedTooLarge { rows: usize, columns: usize, cells: usize, holes: usize } = "a board of {rows:#} x {columns:#} is past the limit of {cells:#} cells and {holes:#} holes for a board with more states, wrap, holes or another pattern" as Limit,
        DenseTooLarge { rows: usize, columns: usize, cells: usize, states: u8 } = "a board of {rows:#} x {columns:#} is past the limit of {cells:#} cells for a board with over {states} states, wiring, a wide pattern, an ordered rule, turns, or any switch or cell set apart" as Limit,

        NoNumber { found: Quote } = "expected a list of whole numbers such as 2,4, but found {found}",
        AMask = "this looks like a picture of the board; list the numbers of the cells that are meant, from 0, as in 0,4",
        TooManyNumbers { most: usize } = "the list is past the limit of {most:#} numbers" as Limit,
        Cycle { cycle: u64, least: usize, most: usize } = "a cell has {cycle:# state|# states}, but the limit is {least} to {most}" as Limit,
        CyclesAgainstBoard { cycles: usize, cells: usize } = "cycles has {cycles:# number|# numbers}, but the board has {cells:# cell|# cells}",
        CommonMultiple { exponent: u32 } = "the least common multiple of the cycles is past the limit of 10^{exponent}" as Limit,
        PastItsCycle { row: usize, column: usize, state: u8, cycle: u8, top: u8 } = "row {row}, column {column} is at {state}, but cycles gives it {cycle} states (0 to {top})",
        NoSuchSwitch { switch: u64, last: usize } = "there is no switch {switch}; they are numbered 0 to {last}",
        NoSuchCell { cell: u64, last: usize } = "there is no cell {cell}; they are numbered 0 to {last}",

        UnknownGoal { text: Quote } = "{text} is not off, on, same, a state such as all:1, or a board",
        NoSuchState { state: u64, states: u8, top: u8 } = "there is no state {state}; the {states} states are 0 to {top}",
        GoalShape { goal: String, board: String } = "it is {goal}, but the board is {board}",
        GoalSymbol { symbol: Quote, on_board: u8, in_goal: u8 } = "{symbol} reads as {in_goal} here, but as {on_board} on the board; say which with symbols",
        GoalHole { row: usize, column: usize } = "row {row}, column {column} is a hole, but on the board it is not; for a cell that may end in any state, write ?",

        UnknownPattern { text: Quote, names: String } = "pattern {text} is not {names}, or a stencil such as 010/101/010" as UnknownName,
        StencilTooLarge { side: usize } = "the pattern is past the limit of {side}x{side} for a stencil" as Limit,
        StencilRow { row: usize, cells: usize, first: usize } = "pattern: row {row} has {cells:# cell|# cells}, but row 1 has {first}",
        StencilSides { shape: String } = "the pattern is {shape}, but a stencil needs odd sides, to have the pressed cell at its centre",
    }
}

messages! {
    /// What is wrong with a wiring.
    pub enum WiringFault {
        Empty = "the wiring has no switches; give each a group of cells, such as (0,2) (0,1,2)",
        TooManySwitches { most: usize } = "the wiring is past the limit of {most:#} switches" as Limit,
        NoGroup { found: Quote } = "wiring: expected a group of cells such as (0,2), but found {found}",
        NotClosed { switch: usize } = "wiring: switch {switch} is not closed",
        NoCell { switch: usize, found: Quote } = "wiring: switch {switch} has {found} where a cell number belongs",
        Amount { switch: usize, most: u64 } = "wiring: switch {switch} needs an amount from -{most} to {most} after the colon",
        NoSuchCell { switch: usize, cell: u64, last: usize } = "wiring: switch {switch} names cell {cell}, but cells are numbered 0 to {last}",
        Hole { switch: usize, cell: u64 } = "wiring: switch {switch} names cell {cell}, which is a hole",
        Twice { switch: usize, cell: u64 } = "wiring: switch {switch} names cell {cell} twice",

        RowLength { entries: usize, cells: usize } = "wiring: as rows of 0 and 1, each switch needs an entry for each of the {cells:# cell|# cells}, but has {entries:#}",

        NotUnderstood { found: Quote } = "cannot tell what {found} means here; list the cells that the switch moves, as in \"Lever 1 moves 1, 2 and 4\", or write groups from 0 with their amounts, as in (0,1:-1)",
        ByCell = "this lists the switches of each cell; list the cells of each switch",
        NoCells = "no cell is named; for a switch that moves none, write \"nothing\"",
        OutOfTurn = "the switches must count up from the first, with none missing, unnamed or named twice",
        PastTheLast { cell: u64, first: u64, last: u64 } = "there is no cell {cell}; they are numbered {first} to {last}",
        NamesAHole { cell: u64 } = "cell {cell} is a hole",
        NamedTwice { cell: u64 } = "cell {cell} is named twice",
    }
}

messages! {
    /// What is wrong with the edges of a graph.
    pub enum EdgeFault {
        NoNode { found: Quote } = "expected the number of a node, as in 0-1 1-2 2>0, but found {found}",
        Alone { node: u64 } = "node {node} is joined to nothing here; write each edge as 0-1, or one way as 2>0",
        Header = "the first line may be the counts of nodes and edges; take it out, or write each edge as 0-1",
        TooManyNodes { node: u64, most: usize } = "node {node} is past the limit of {most:#} nodes" as Limit,
        NoSuchNode { node: usize, last: usize } = "there is no node {node}; the board's are numbered 0 to {last}",
        Hole { node: usize } = "node {node} is a hole",
    }
}

messages! {
    /// What is wrong with a list of machines, or with one of them.
    pub enum MachineFault {
        NoMachine = "there is no machine in the text; one looks like [.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {{3,5,4,7}}",
        TooManyLines { most: usize } = "the text is past the limit of {most:#} lines" as Limit,
        NoMemory = "there is not enough memory for this list" as Limit,
        OnJoinedLines { line: usize, last: usize, fault: Phrase } = "line {line}, joined with line {last}: {fault}",

        OutOfOrder { found: Quote } = "expected [lights], (buttons) and {{targets}}, in that order, but found {found}",
        AfterTheEnd { found: Quote } = "expected the end of the line, but found {found}",
        LacksTargets = "there are no targets, though other machines have them, so the line may be cut short; paste all of it",
        LacksLights = "there are no lights, though other machines have them, so the line may have lost its start; paste all of it",
        NoParts = "there are neither [lights] nor {{targets}}",
        Widths { lights: usize, targets: usize } = "{lights:# light|# lights} but {targets:# target|# targets}",

        NoLights = "there are no lights between [ and ]",
        LightsNotClosed = "the lights are not closed with ]",
        NotALight { found: Quote } = "a light is . or #, but here is {found}",
        TooManyLights { most: usize } = "past the limit of {most} lights" as Limit,

        ButtonNotClosed { button: usize } = "button {button} is not closed with )",
        NegativeLight = "a light's number cannot be negative",
        NotALightNumber { found: Quote } = "a light's number is a whole number, but here is {found}",
        LightTwice { button: usize, light: u64 } = "button {button} names light {light} twice",
        NoSuchLight { button: usize, light: u64, last: usize } = "button {button} names light {light}, but lights are numbered 0 to {last}",
        TooManyButtons { most: usize } = "past the limit of {most} buttons" as Limit,

        NoTargets = "there are no targets between {{ and }}",
        TargetsNotClosed = "the targets are not closed with }}",
        NegativeTarget = "a target cannot be negative",
        NotATarget { found: Quote } = "a target is a whole number, but here is {found}",
        TargetTooHigh { exponent: u32 } = "a target is past the limit of 10^{exponent}" as Limit,
        TooManyCounters { most: usize } = "past the limit of {most} counters" as Limit,
    }
}
