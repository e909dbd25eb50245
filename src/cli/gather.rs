//! Completes the request of a command with what its files and standard input hold.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::arguments::Common;
use super::input::{self, follow_at_signs};
use super::{image, picture};
use crate::api::kinds::Request;
use crate::api::kinds::lights::Rules;
use crate::api::typed::as_typed;
use crate::format::error::Error;
use crate::words::terminal::Terminal;

/// The request as a program would send it. `file` gives its board or its text, if no flag has.
pub fn whole(mut request: Request, file: Option<&Path>, common: Common) -> Result<Request, Error> {
    let fill = |field: &mut Option<String>, flag, what| {
        if field.is_none() {
            *field = Some(input::read(file, what).map_err(or_the_flag(file, flag))?);
        }
        Ok::<_, Error>(())
    };
    match &mut request {
        Request::Lights(lights) => {
            let has_no_input = file.is_none() && io::stdin().is_terminal();
            if lights.rules.board.is_none() && !(lights.rules.has_a_shape() && has_no_input) {
                let board = board(&lights.rules, file).map_err(or_the_flag(file, "board"))?;
                lights.rules.board = Some(board.into());
            }
            follow_at_signs(&mut lights.rules)?;
        }
        Request::Pack(pack) => {
            if pack.text.is_none() {
                let text = input::read_unlimited_lines(file, Terminal::TheBoards);
                pack.text = Some(text.map_err(or_the_flag(file, "text"))?.into());
            }
            follow_at_signs(&mut pack.rules)?;
        }
        Request::Generate(generate) => follow_at_signs(&mut generate.rules)?,
        Request::Analyse(analyse) => follow_at_signs(&mut analyse.rules)?,
        Request::Machines(list) => fill(&mut list.text, "text", Terminal::TheMachines)?,
        Request::Pieces(pieces) => fill(&mut pieces.board, "board", Terminal::TheBoard)?,
        Request::MoraJai(mora_jai) => fill(&mut mora_jai.board, "board", Terminal::TheBoard)?,
        Request::Custom(custom) if custom.preset.is_none() => {
            fill(&mut custom.text, "text", Terminal::ThePuzzle)?;
        }
        _ => {}
    }
    // With `--json` the caller is a program, whose numbers count from 0.
    if common.json { Ok(request) } else { as_typed(request) }
}

fn board(rules: &Rules, file: Option<&Path>) -> Result<String, Error> {
    let (bytes, name) = input::read_bytes(file, Terminal::TheBoard)?;
    if image::is_image(&bytes) {
        picture::board_for(rules, bytes, name)
    } else {
        input::text_of(bytes, &name)
    }
}

/// A file that is not there may be the puzzle itself, typed in the wrong place.
fn or_the_flag(file: Option<&Path>, flag: &'static str) -> impl FnOnce(Error) -> Error {
    move |error| match file {
        Some(file) if file != Path::new("-") && !file.exists() => {
            error.wrapped(|fault| Terminal::NeedsFlag { fault, flag })
        }
        _ => error,
    }
}
