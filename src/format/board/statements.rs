//! Takes the names and the settings out of code, and leaves its values.

use super::brackets::{OPENERS, opened};
use super::claims::Claim;
use super::code::{is_harmless, is_name_part};
use super::fields::{Field, fields};
use super::prose::Label;
use super::row::Row;
use super::shape::several_boards;
use crate::format::error::Error;
use crate::format::text::{among, is_quote};

/// Arguments that are part of how an array is written, and so not left out.
const ARGUMENTS: &str = "dtype device copy nrow ncol byrow";
/// How Lisp opens an array of rows and columns.
const LISP_MATRIX: &str = "#2a(";
/// So many names and settings are kept. A text with more is no board.
const MOST_NAMES: usize = 64;

/// Code, taken apart.
#[derive(Default)]
pub struct Statements {
    /// What is left, with a line for each row.
    pub values: String,
    /// The words on the left of assignments.
    pub own_names: Vec<String>,
    /// The name and the value of each argument.
    pub arguments: Vec<(String, String)>,
    /// The line and the text of each other setting.
    pub skipped: Vec<Row>,
    pub claims: Vec<Claim>,
    /// What the array is called.
    pub label: Option<Label>,
}

impl Statements {
    /// Refuses a second array.
    pub fn of(lines: &[Row]) -> Result<Self, Error> {
        let mut statements = Self::default();
        let mut depth = 0;
        let mut first_name: Option<String> = None;
        for Row { line, text } in lines {
            let text = statements.without_settings(*line, text);
            let assigned = if depth == 0 { assignment(&text) } else { None };
            let (name, value) = assigned.unwrap_or(("", &text));
            statements.declare(name);
            if !name.is_empty() && (first_name.is_none() || value.contains(['[', '{'])) {
                // Only numbered names, as in `row1 =` and `row2 =`, are of one board.
                let stem = name.replace(char::is_numeric, "");
                let is_of_another_board = match first_name.replace(stem.clone()) {
                    Some(first) => first != stem || Label::of(name) == Label::Board,
                    None => false,
                };
                if is_of_another_board {
                    return Err(several_boards(*line));
                }
                statements.label = Some(Label::of(name));
            }
            let declared = if value.contains(OPENERS) { name } else { "" };
            statements.claims.extend(Claim::in_code(*line, declared, value));
            statements.values += &without_scalar_calls(&value.replace(LISP_MATRIX, "("));
            statements.values.push('\n');
            depth += opened(&text);
        }
        if depth != 0
            && let Some(last) = lines.last()
        {
            statements.claims.push(Claim::unbalanced(last.line));
        }
        Ok(statements)
    }

    /// The value of an argument.
    pub fn argument(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    fn declare(&mut self, names: &str) {
        for name in names.split(|symbol| !is_name_part(symbol)) {
            if name.starts_with(char::is_alphabetic) && self.own_names.len() < MOST_NAMES {
                self.own_names.push(name.to_owned());
            }
        }
    }

    fn without_settings(&mut self, line: usize, text: &str) -> String {
        let mut kept = String::new();
        let mut done = 0;
        for field in fields(text).into_iter().filter(|field| is_setting(field, text)) {
            if self.arguments.len() + self.skipped.len() == MOST_NAMES {
                break;
            }
            // NumPy's order matters only to `reshape`.
            let is_numpy_order = field.name == "order" && among("c f", field.value);
            if among(ARGUMENTS, field.name) || is_numpy_order {
                self.arguments.push((field.name.to_owned(), field.value.to_owned()));
            } else {
                self.skipped.push(Row { line, text: format!("{}: {}", field.name, field.value) });
            }
            if !is_numpy_order {
                self.claims.extend(Claim::of_field(line, &field));
            }
            kept += &text[done..field.span.start];
            done = field.span.end;
        }
        kept + &text[done..]
    }
}

/// `level = 3`, but not `board = board.T` or `board ^= 1`.
fn is_setting(field: &Field, line: &str) -> bool {
    let is_word = |text: &str| text.chars().all(|symbol| is_name_part(symbol) || symbol == ' ');
    let is_number = field.value.chars().all(|symbol| symbol.is_numeric() || "-.".contains(symbol));
    let is_enclosed = line[field.span.clone()].ends_with(|end| is_quote(end) || end == ']');
    let is_one_word = field.value.chars().all(is_name_part);
    let is_plain_value = is_number || is_enclosed || is_one_word || among(ARGUMENTS, field.name);
    is_plain_value && is_word(&field.name.replace('-', " ")) && !field.name.ends_with('-')
}

/// `int b[3][3] = ...`, R's `b <- ...` or `My board: ...`, as the name and the value.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let by_sign = line.split_once('=').filter(|(name, value)| {
        let ends_in_an_operator = name.ends_with(|symbol| "+-*/%^&|!<~".contains(symbol));
        opened(name) == 0 && !ends_in_an_operator && !value.starts_with('=')
    });
    let by_label = |mark| line.split_once(mark).filter(|(name, _)| !name.contains(OPENERS));
    by_sign.or_else(|| by_label("<-")).or_else(|| by_label(": "))
}

/// `np.int64(1)` and `Some(1)` as `1`.
fn without_scalar_calls(code: &str) -> String {
    let is_path = |symbol: char| is_name_part(symbol) || symbol == '.';
    let unwrap = |piece: &str| {
        let (call, inside) = piece.strip_suffix(')')?.rsplit_once('(')?;
        let before = call.trim_end_matches(is_path);
        let is_known_call = call[before.len()..].split('.').all(is_harmless);
        let is_scalar = !inside.is_empty() && inside.chars().all(is_path);
        // Sage's `GF(2)` is a type.
        let value = if call.ends_with("gf") { "" } else { inside };
        (is_known_call && is_scalar).then(|| [before, value].concat())
    };
    code.split_inclusive(')').map(|piece| unwrap(piece).unwrap_or_else(|| piece.into())).collect()
}
