//! What the page of a game says about it.

use super::catalogue::messages;
use super::phrase::Phrase;

messages! {
    /// What a search engine or a chat preview shows of a page.
    pub enum Preview {
        HomeTitle = "Lamplighter: the shortest answer to switch puzzles",
        HomeDescription = "Copy in a Lights Out board, a lock or Advent of Code machines, and get the fewest presses, proved, or the reason why there is no answer.",
        Title { heading: Phrase } = "{heading} · Lamplighter",
        Solver { puzzle: Phrase } = "{puzzle} solver",
        AlsoKnown { game: Phrase, names: Phrase } = "{game} · {names}",
        Game { game: Phrase } = "{game}: copy in your position, and get the fewest moves at once, proved, or the reason why there is no solution.",
        Machines = "Paste your input for Advent of Code 2025, day 10 (Factory). Get both totals, proved, and see which machines your own program gets wrong.",
        Picture { puzzle: Phrase } = "A drawing of the puzzle: {puzzle}",
    }
}

messages! {
    /// The rules, how to copy the position, and how to read the answer.
    pub enum Guide {
        Machines = "Advent of Code 2025, day 10",

        Rules = "The rules",
        Copying = "Copy your position",
        Reading = "Read the answer",

        Plus = "A press changes a cell and the cells above, below, left and right of it.",
        RowColumn = "A press changes a cell and every other cell in its row and in its column.",
        OwnCells = "Each press changes a fixed set of cells.",
        Size { rows: usize, columns: usize } = "The board is {rows} × {columns}.",
        OtherSizes = "For another size, open Rules.",
        Cycle { states: Vec<Phrase> } = "A cell goes round in this order: {states}.",

        TapEach = "Tap each cell until it looks as in your game.",
        OrScreenshot = "Or tap Screenshot, and have the board read from a picture.",
        ThenLinks = "Then tap Learn from a trial press. Move each plate once in the game, and copy where the pins are after each move.",

        Marks = "The answer is marked in blue. The order does not matter.",
        Turns = "The answer is marked in blue, with how far and which way each one goes. The order does not matter.",
        Steps = "Make the moves one at a time, in the order shown.",
        Twice = "×2 means twice.",
        NoSolution = "If there is no solution, the page shows why. Most often, something was copied wrong.",

        MachineNames = "Factory machines, joltage, AoC",
        MachineRules = "Each line is a machine: its lights in [ ], its buttons in ( ), and its joltage targets in {{ }}. In part 1 a button toggles its lights, and in part 2 it adds 1 to its counters. Each part asks for the fewest presses, summed over all machines.",
        MachineCopying = "Paste your whole input, or drop its file on the page. It stays on this device.",
        MachineReading = "Both totals come first, and the table has the presses of each machine. If your total is wrong, Find my bug compares your program's answers with ours.",
    }
}
