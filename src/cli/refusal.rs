//! Prints bad input: for people on standard error, and with `--json` on standard output too.

use std::io::{self, Write};

use serde::Serialize;

use super::console::{print_json, say, warn};
use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::text::joined;
use crate::words::phrase::printable;
use crate::words::terminal::Terminal;

#[derive(Serialize)]
#[serde(tag = "status", rename = "error")]
struct Printed<'a> {
    #[serde(flatten)]
    error: &'a Error,
}

/// Says what is wrong, and gives the flags for each choice. A closed pipe does not matter any more.
pub fn print(error: &Error, json: bool, out: &mut impl Write) {
    warn((*error.fault).clone());
    if json {
        let _ = print_as_json(error, out);
        return;
    }
    let errors = &mut io::stderr().lock();
    for choice in &error.choices {
        let _ =
            say(errors, Terminal::Choice { label: choice.phrase.clone(), flags: flags(choice) });
    }
    let replaces_the_input =
        |choice: &Choice| ["board", "text"].iter().any(|&name| choice.fields.contains_key(name));
    if error.choices.iter().any(replaces_the_input) {
        let _ = say(errors, Terminal::InPlaceOfTheFile);
    }
}

/// Prints an error where a program expects the outcome.
pub fn print_as_json(error: &Error, out: &mut impl Write) -> io::Result<()> {
    print_json(out, &Printed { error })?;
    out.flush()
}

/// A choice's fields as they would be typed in a shell.
fn flags(choice: &Choice) -> String {
    let flag = |(name, value): (&String, &String)| {
        let value = joined(value.lines().map(printable), "\n");
        format!(
            "--{name} {}",
            shlex::try_quote(&value).expect("a printable value has no zero byte")
        )
    };
    joined(choice.fields.iter().map(flag), " ")
}
