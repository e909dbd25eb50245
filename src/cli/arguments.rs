//! The command line's flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

#[derive(Parser)]
#[command(
    version,
    about = "Shortest, proved answers to switch puzzles",
    after_help = "Examples:
  lamplighter lights --size 5x5
  lamplighter lights --preset hammerwatch --board 101/010/110
  lamplighter machines input.txt --check my-answers.txt

Exit status: 0 solved, 1 no solution, 2 bad input, 3 stopped without an answer."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print the outcome as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Seconds for the whole request [default: 10]
    #[arg(long, global = true, value_name = "SECONDS", allow_negative_numbers = true)]
    pub time_limit: Option<f64>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a board of lights
    Lights(Box<Lights>),
    /// Solve machines of Advent of Code 2025, day 10
    Machines(Machines),
    /// Solve the Tower of Hanoi; the goal is the last peg
    Hanoi {
        /// How many discs there are
        #[arg(long)]
        discs: Option<u64>,
        /// 3 to 5 [default: 3]
        #[arg(long)]
        pegs: Option<u64>,
        /// Each disc's peg from 0, smallest disc first, as in 0021
        #[arg(long)]
        start: Option<String>,
    },
    /// Take knights and their pages across a river
    River {
        /// How many knights there are, each with his page
        #[arg(long)]
        pairs: Option<u64>,
        /// How many the boat holds [default: 2]
        #[arg(long)]
        boat: Option<u64>,
    },
    /// List the games that --preset knows
    Presets,
}

#[derive(Args)]
pub struct Lights {
    /// The board; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// The board itself, as in 101/010/101 with _ for a hole, or a game ID of Flip
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// The shape, as in 4x5 for 4 rows; without a board, every cell starts at 1
    #[arg(long)]
    pub size: Option<String>,
    /// A game by name; see `lamplighter presets`
    #[arg(long)]
    pub preset: Option<String>,
    /// 2 to 255; a press adds 1, modulo this [default: 2]
    #[arg(long)]
    pub states: Option<u64>,
    /// plus, cross, king, knight, row-column, hex, or a stencil as in 010/101/010 [default: plus]
    #[arg(long)]
    pub pattern: Option<String>,
    /// none, x, y or both [default: none]
    #[arg(long)]
    pub wrap: Option<String>,
    /// The cells that each switch moves, from 0, as in "(0,2) (1,2:-1)"; @FILE reads a file
    #[arg(long)]
    pub wiring: Option<String>,
    /// off, on, same, a state as in all:3, or a board; @FILE reads a file [default: off]
    #[arg(long, allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// free, lit-only, alternate, alternate-unlit or bounded [default: free]
    #[arg(long)]
    pub rule: Option<String>,
    /// The board's symbols from state 0 up, as in XO
    #[arg(long, allow_hyphen_values = true)]
    pub symbols: Option<String>,
    /// Take the first solution instead of the shortest
    #[arg(long)]
    pub any: bool,
    /// Print only the press counts, a row a line
    #[arg(long, conflicts_with = "json")]
    pub presses: bool,
}

#[derive(Args)]
pub struct Machines {
    /// The machines, one a line; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// The machines themselves
    #[arg(long, conflicts_with = "file")]
    pub text: Option<String>,
    /// auto, parity or lattice [default: auto]
    #[arg(long)]
    pub method: Option<String>,
    /// Print only the two totals, a line each
    #[arg(long, conflicts_with_all = ["json", "check"])]
    pub totals: bool,
    /// Compare with your own answers, one for each machine; the status is 1 if any differs
    #[arg(long, value_name = "FILE")]
    pub check: Option<PathBuf>,
    /// Which part your answers are for [default: the one that they are nearer to]
    #[arg(long, requires = "check", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,
}
