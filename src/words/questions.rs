//! What is asked about input that could be several puzzles, and what its choices are called.

use super::catalogue::messages;
use super::phrase::{Phrase, Quote};

messages! {
    /// A question. Like a fault, it starts in lower case, so that it can follow the name of a field.
    pub enum Ask {
        SquareOrRow { cells: usize } = "are these {cells:#} cells a square or one row?",
        SizeOrRow = "is this line the size of the board, or its first row?",
        CellsOrLabels = "is the edge of this table cells, or only labels or a margin?",
        SideBySide = "are these several boards side by side? If so, put each under the last, and solve them with pack",
        WhereBoardsBegin = "these lines can be cut into boards in several ways; which is meant?",
        WordsUnderRows { text: Quote } = "{text} stands directly under the rows, and may be one of them; use the board without it?",
        UnknownCode { code: Quote } = "{code} may change the array, and code is not run; use the array as it is written?",
        WhichOrder = "the picture does not show which of its states is which; in what order do the digits that were read go, from unlit or 0 up?",
        UnsurePicture = "the picture left some doubt; is this your board?",
        OwnRule { field: String, own: Quote, given: Quote } = "the text gives {field} as {own}, but the request as {given}; which holds?",
        OtherShape { rows: usize, columns: usize, height: usize, width: usize } = "the board is {rows}x{columns}, but the game's is {height}x{width}; is a row or a column missing, or one too many?",
        FromZeroOrOne = "the game counts from 1, and these numbers could count from 1 or from 0; which is meant?",
        NodesFromOne = "node 0 is in no edge; do the nodes count from 1?",
        PlacesOrNumbers = "are these a row and a column, or the numbers of cells?",
        WhichWiring = "this can be read in several ways; what does each switch move?",
    }
}

messages! {
    /// The label of a choice.
    pub enum ChoiceLabel {
        /// The answers to two questions.
        Both { first: Phrase, second: Phrase } = "{first}. {second}",
        WithStates { states: u8 } = "{states} states",
        StatesFromOne { states: u8 } = "{states} states, counted from 1",
        CountedFrom { first: u8 } = "Counted from {first}",
        IsLit { lit: String } = "{lit} is lit",
        IsUnlit { unlit: String } = "{unlit} is unlit",
        UnderscoreUnlit { lit: String } = "{lit} is lit, and _ is no hole",
        InOrder { symbols: String } = "In the order {symbols}",
        Square { side: usize } = "A square of {side} x {side}",
        OneRow = "One row",
        OneBoard { rows: usize, columns: usize } = "One board of {rows} × {columns}",
        Boards { boards: usize, rows: usize, columns: usize } = "{boards:# board|# boards} of {rows} × {columns}",
        BoardsLike { boards: usize, rows: usize, columns: usize } = "{boards:# board|# boards}, such as one of {rows} × {columns}",
        AsWritten = "As it is written",
        TextsRules = "The rules in the text",
        GivenRules = "The rules that were given",
        RowThenColumn { first: u8 } = "Row, then column, counted from {first}",
        ColumnThenRow { first: u8 } = "Column, then row, counted from {first}",
        CellNumbers = "The numbers of cells, from 0",
        ListsFrom { first: u8 } = "Each line lists cells, counted from {first}",
        SwitchesInRows = "A row for each switch",
        SwitchesInColumns = "A column for each switch",
        MovesItself = "Each also moves itself",
        MovesOnlyThose = "Each moves only those that are named",
    }
}
