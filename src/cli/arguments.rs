//! The command line's flags. Each kind of request is a command, and each of its fields a flag.
//! Only what a request does not have is declared here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, Subcommand, value_parser};
use clap_complete::Shell;

use crate::api::kinds::Request;
use crate::limits::THREADS;

const EXAMPLES: &str = "Examples:
  lamplighter lights --size 5x5
  lamplighter lights --preset hammerwatch --board 101/010/110
  lamplighter custom --preset jugs --set small_size=4,big_size=9,wanted=6
  lamplighter machines input.txt --check my-answers.txt
  lamplighter shrink input.txt -- python3 day10.py {}
  lamplighter generate --size 5x5 --fewest 3-14 --count 20 > levels.txt
  lamplighter pack levels.txt
  lamplighter lights --size 5x5 --link

Exit status: 0 solved, 1 no solution, 2 bad input, 3 stopped without an answer.";
const LIGHTS_HELP: &str = "--wiring @FILE, --edges @FILE and --goal @FILE read a file. \
    `lamplighter presets` lists the games.";
const CUSTOM_HELP: &str = r#"A puzzle looks like this, and docs/language.md has the whole language:
  ask "The number to reach" wanted in 1..99 = 10
  cell x in 0..99 = 1
  move "Add {k}" for k in 1..2: x += k
  move "Double" if x > 2 cost 2: x = 2 * x
  never x == 7
  goal x == wanted

`lamplighter presets` lists the games."#;
const SOLVE_ABOUT: &str = "Solve a link from the page, or a request in JSON";
const GIVEN_HELP: &str = "A link, whole or from its # on; a request in JSON; or a file that holds either; - or nothing for standard input";
const SOLVE_HELP: &str = r#"Put a link in quotes, since the shell acts on # and &:
  lamplighter solve '#/lights?size=5x5&wrap=both'
  lamplighter solve '{"kind": "hanoi", "discs": 4}'"#;
const COMPLETIONS_HELP: &str = "In bash, put this into ~/.bashrc:
  source <(lamplighter completions bash)";
const PICTURE_ABOUT: &str = "Read the board in a screenshot or a photo";
const PICTURE_HELP: &str = "The status is 2 if no board is found. To solve it:
  lamplighter picture shot.png | lamplighter lights";
const SHRINK_ABOUT: &str = "Find a small machine on which your own program is wrong";
const SHRINK_HELP: &str = "--time-limit is for each run of your program. \
    The status is 1 if it is wrong, and 0 if its total for FILE is right.";
const TRAPS_ABOUT: &str = "Print small machines, each of which defeats one known mistake";
const TRAPS_HELP: &str =
    "Have your program print an answer for each, and learn which mistakes it makes:
  lamplighter traps > traps.txt
  lamplighter machines traps.txt --check my-answers.txt";

#[derive(Args, Clone, Copy)]
pub struct Common {
    /// Print the outcome as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Seconds for the whole request [default: 10]
    #[arg(long, global = true, value_name = "SECONDS", allow_negative_numbers = true)]
    pub time_limit: Option<f64>,
    /// Threads for lists, packs and long proofs [default: one for each core]
    #[arg(long, global = true, value_name = "COUNT", value_parser = thread_counts())]
    pub threads: Option<usize>,
}

fn thread_counts() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*THREADS.start() as u64..=*THREADS.end() as u64)
}

/// What the command of a kind takes beside the request.
#[derive(Default)]
pub struct Flags {
    /// Only `pack` takes more than one.
    pub files: Vec<PathBuf>,
    pub link: bool,
    pub presses: bool,
    pub strict: bool,
    pub machines: MachinesFlags,
}

impl Flags {
    /// The first file. Without one, the input is standard input.
    pub fn file(&self) -> Option<&Path> {
        self.files.first().map(PathBuf::as_path)
    }
}

#[derive(Args, Default)]
pub struct MachinesFlags {
    /// Print only the two totals, a line each
    #[arg(long, conflicts_with_all = ["json", "check", "link"])]
    pub totals: bool,
    /// Compare with your own answers, one for each machine; the status is 1 if any differs
    #[arg(long, value_name = "FILE", conflicts_with = "link")]
    pub check: Option<PathBuf>,
    /// Which part your answers are for [default: the one that they fit]
    #[arg(long, requires = "check", value_parser = value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,
    /// Which of the log's columns of numbers to take, as they are listed [default: the one that agrees best]
    #[arg(long, requires = "check", value_name = "NUMBER")]
    pub column: Option<usize>,
    /// Say only which machines differ, and show none of our answers
    #[arg(long, requires = "check")]
    pub no_spoilers: bool,
}

#[derive(Args)]
pub struct ShrinkFlags {
    /// The machines, one a line; - for standard input
    pub file: PathBuf,
    /// Which part's total to compare [default: 2, unless only 1 is printed or wrong]
    #[arg(long, value_parser = value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,
    /// Your program and its arguments. An argument {} becomes the path of an input file; without one, the input comes on standard input
    #[arg(last = true, required = true)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
pub struct PictureFlags {
    /// A PNG, JPEG, GIF or WebP file; - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub known: PictureHints,
}

/// What is known of the board in a picture.
#[derive(Args)]
pub struct PictureHints {
    /// The board's rows and columns, such as 5x5
    #[arg(long, value_name = "RxC")]
    pub size: Option<String>,
    /// How many states a cell has
    #[arg(long)]
    pub states: Option<u64>,
    /// The game, which gives the shape, the states and their colours
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,
}

#[derive(Args)]
struct CompletionsFlags {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Args)]
struct ManFlags {
    /// Write it into this folder instead, with a page for each command
    folder: Option<PathBuf>,
}

/// What the command line is asked to do.
#[expect(clippy::large_enum_variant, reason = "there is only one")]
pub enum Task {
    /// The command of a kind.
    Kind(Request, Flags),
    /// The command `solve`, whose one file is a link or a request.
    Given(Flags),
    Picture(PictureFlags),
    Shrink(ShrinkFlags),
    Traps,
    Presets,
    Completions(Shell),
    Man(Option<PathBuf>),
}

/// The argument FILE, which gives `what` in place of a `field`.
fn file(what: &str, field: &'static str) -> Arg {
    Arg::new("file")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help(format!("{what}; - or nothing for standard input"))
        .conflicts_with(field)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// All the commands and their flags.
pub fn command() -> Command {
    let presses = switch("presses", "Print only the press counts, a row a line")
        .conflicts_with_all(["json", "link"]);
    let link = switch(
        "link",
        "Print the link that opens it on the page, after $LAMPLIGHTER_URL, and solve nothing",
    );
    let given = Arg::new("file")
        .value_name("LINK or FILE")
        .value_parser(value_parser!(PathBuf))
        .help(GIVEN_HELP);
    Request::augment_subcommands(Common::augment_args(Command::new("lamplighter")))
        .subcommand(Command::new("solve").about(SOLVE_ABOUT).after_help(SOLVE_HELP).arg(given))
        .mut_subcommands(|kind| kind.arg(&link))
        .mut_subcommand("pieces", |pieces| pieces.arg(file("The board", "board")))
        .mut_subcommand("mora-jai", |mora_jai| mora_jai.arg(file("The board", "board")))
        .mut_subcommand("custom", |custom| {
            custom.arg(file("The puzzle", "text").conflicts_with("preset")).after_help(CUSTOM_HELP)
        })
        .mut_subcommand("lights", |lights| {
            let board = file("The board, as text or as a picture", "board");
            lights.args([board, presses]).after_help(LIGHTS_HELP)
        })
        .mut_subcommand("machines", |machines| {
            MachinesFlags::augment_args(machines).arg(file("The machines, one a line", "text"))
        })
        .mut_subcommand("pack", |pack| {
            let files = file("The boards, in one file or several", "text")
                .num_args(1..)
                .action(ArgAction::Append);
            let strict = switch(
                "strict",
                "Also give the status 1 for a board that repeats another, or is already solved",
            );
            pack.args([files, strict]).after_help(LIGHTS_HELP)
        })
        .mut_subcommand("generate", |generate| generate.after_help(LIGHTS_HELP))
        .mut_subcommand("analyse", |analyse| analyse.after_help(LIGHTS_HELP).alias("analyze"))
        .subcommand(
            PictureFlags::augment_args(Command::new("picture"))
                .about(PICTURE_ABOUT)
                .after_help(PICTURE_HELP),
        )
        .subcommand(
            ShrinkFlags::augment_args(Command::new("shrink"))
                .about(SHRINK_ABOUT)
                .after_help(SHRINK_HELP),
        )
        .subcommand(Command::new("traps").about(TRAPS_ABOUT).after_help(TRAPS_HELP))
        .subcommand(Command::new("presets").about("List the games that --preset knows"))
        .subcommand(
            CompletionsFlags::augment_args(Command::new("completions"))
                .about("Print the script that completes commands in a shell")
                .after_help(COMPLETIONS_HELP),
        )
        .subcommand(ManFlags::augment_args(Command::new("man")).about("Print the man page"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Shortest, proved answers to switch puzzles")
        .long_about(None)
        .after_help(EXAMPLES)
}

/// Reads the program's arguments. The error also stands for `--help`.
pub fn parse() -> Result<(Task, Common), clap::Error> {
    let matches = command().try_get_matches()?;
    let common = Common::from_arg_matches(&matches)?;
    let Some((name, own)) = matches.subcommand() else { unreachable!("a command is required") };
    let is_set = |flag| matches!(own.try_get_one(flag), Ok(Some(true)));
    let mut flags = Flags {
        files: own.try_get_many("file").ok().flatten().into_iter().flatten().cloned().collect(),
        link: is_set("link"),
        presses: is_set("presses"),
        strict: is_set("strict"),
        machines: MachinesFlags::default(),
    };
    if name == "machines" {
        flags.machines = MachinesFlags::from_arg_matches(own)?;
    }
    let task = match name {
        "picture" => Task::Picture(PictureFlags::from_arg_matches(own)?),
        "shrink" => Task::Shrink(ShrinkFlags::from_arg_matches(own)?),
        "solve" => Task::Given(flags),
        "completions" => Task::Completions(CompletionsFlags::from_arg_matches(own)?.shell),
        "man" => Task::Man(ManFlags::from_arg_matches(own)?.folder),
        "traps" => Task::Traps,
        "presets" => Task::Presets,
        _ => Task::Kind(
            Request::from_arg_matches(&matches)?.with_time_limit(common.time_limit),
            flags,
        ),
    };
    Ok((task, common))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::fields::Value;
    use crate::format::fields::json::Json;

    #[test]
    fn each_flag_of_a_request_is_also_a_field() {
        for kind in Request::augment_subcommands(Command::new("lamplighter")).get_subcommands() {
            for flag in kind.get_arguments().filter_map(clap::Arg::get_long) {
                let field = [(flag.to_owned(), Value::Json(Json::Null))];
                assert!(
                    Request::from_kind(kind.get_name(), field.into()).is_ok(),
                    "{kind} --{flag}"
                );
            }
        }
    }
}
