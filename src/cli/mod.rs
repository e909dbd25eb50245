//! The command line.

mod analyse;
mod answer;
mod arguments;
mod check;
mod console;
mod gather;
mod generate;
mod grid;
mod image;
mod input;
mod lights;
mod link;
mod machines;
mod manual;
mod pack;
mod picture;
mod program;
mod refusal;
mod shrink;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use arguments::{Common, Flags, Task};
use console::{Exit, Finished, warn};

use crate::api::kinds::Request;
use crate::format::error::{Error, refuse};
use crate::words::terminal::Terminal;

/// Runs the command line.
pub fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (task, common) = arguments::parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            print_usage_error(&error, &mut out);
        }
        error.exit()
    });
    let is_picture = matches!(task, Task::Picture(_));
    let finished = match task {
        Task::Kind(_, flags) if flags.files.len() > 1 && flags.link => {
            refuse(Terminal::LinkOfFiles)
        }
        Task::Kind(Request::Pack(request), flags) if flags.files.len() > 1 => {
            pack::run_on_files(&request, &flags.files, flags.strict, common, &mut out)
        }
        Task::Kind(request, flags) => gather::whole(request, flags.file(), common)
            .and_then(|request| respond(request, &flags, common, &mut out)),
        Task::Given(flags) => link::request(flags.file()).and_then(|request| {
            let seconds = common.time_limit.or(request.time_limit());
            respond(request.with_time_limit(seconds), &flags, common, &mut out)
        }),
        Task::Picture(flags) => picture::run(&flags, common.json, &mut out),
        Task::Shrink(flags) => shrink::run(&flags, common, &mut out),
        Task::Traps => check::print_traps(common.json, &mut out),
        Task::Presets => Ok(manual::print_presets(&mut out).into()),
        Task::Completions(shell) => Ok(manual::print_completions(shell, &mut out).into()),
        Task::Man(folder) => Ok(manual::print_man(folder.as_deref(), &mut out).into()),
    };
    let exit = match finished {
        Ok(Finished { exit, printed }) => match printed.and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                warn(Terminal::CannotWrite { cause: error.to_string() });
                Exit::BadInput
            }
            _ => exit,
        },
        Err(error) => {
            refusal::print(&error, common.json, &mut out);
            if is_picture && !common.json {
                picture::print_no_board(&mut out);
            }
            Exit::BadInput
        }
    };
    exit.code().into()
}

/// Solves a whole request, and prints what its kind shows. With `--link` it prints that instead.
fn respond(
    request: Request,
    flags: &Flags,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    match request {
        request if flags.link => link::print(request, common.json, out),
        Request::Lights(request) => lights::run(request, flags.presses, common, out),
        Request::Machines(request) => machines::run(request, &flags.machines, common, out),
        Request::Pack(request) => pack::run(request, flags.strict, common, out),
        Request::Generate(request) => generate::run(request, common, out),
        Request::Analyse(request) => analyse::run(request, common, out),
        request => answer::run(request, common, out),
    }
}

/// What clap has to say goes to standard error. Whoever reads standard output must hear of it too.
fn print_usage_error(error: &clap::Error, out: &mut impl Write) {
    let mut words = std::env::args_os().skip(1).take_while(|word| word != "--").peekable();
    let is_picture = words.peek().is_some_and(|word| word == "picture");
    if words.any(|word| word == "--json") {
        let text = error.to_string();
        let cause =
            text.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned();
        let _ = refusal::print_as_json(&Error::new(Terminal::Usage { cause }), out);
    } else if is_picture {
        picture::print_no_board(out);
    }
}
