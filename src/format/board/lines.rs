//! The lines of a text that may hold cells: in lower case, without markup or comments.

use super::brackets::OPENERS;
use super::claims::Claim;
use super::prose;
use super::row::{Row, push};
use super::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::omitted::Omitted;
use crate::format::text::{self, is_invisible};

/// What was left out of a text.
#[derive(Default)]
pub struct LeftOut<'a> {
    pub lines: Omitted<'a>,
    pub remarks: Omitted<'a>,
    /// What comments say that symbols stand for.
    pub legends: Vec<Claim>,
}

/// The lines that hold anything.
pub fn read<'a>(
    source: &'a str,
    vocabulary: &Vocabulary,
    left_out: &mut LeftOut<'a>,
) -> Result<Vec<Row>, Error> {
    let is_code = source.contains(OPENERS);
    let mut plain = if is_code { prose::without_block_comments(source) } else { source.into() };
    let has_block_comments = plain.len() < source.len();
    plain.retain(|symbol| !is_invisible(symbol));
    plain.make_ascii_lowercase();
    let mut rows = Vec::new();
    for (line, (text, as_typed)) in (1..).zip(text::lines(&plain).zip(text::lines(source))) {
        if has_block_comments && let Some(start) = as_typed.find("/*") {
            left_out.remarks.add(line, &as_typed[start..]);
        }
        if is_markup(text, vocabulary) {
            left_out.lines.add(line, as_typed);
            continue;
        }
        let text = respelt(text, is_code, vocabulary);
        let kept = prose::uncommented(&text, is_code, vocabulary);
        if kept.len() < text.len() {
            left_out.legends.extend(Claim::legend(line, &text[kept.len()..]));
            let start = as_typed.len().saturating_sub(text.len() - kept.len());
            left_out.remarks.add(line, &as_typed[as_typed.floor_char_boundary(start)..]);
        }
        let kept = kept.trim_end_matches('\\');
        if kept.contains(|symbol: char| symbol == '\t' || !symbol.is_whitespace()) {
            push(&mut rows, line, kept.to_owned())?;
        }
    }
    Ok(rows)
}

/// Makes each label one word, fills empty boxes, and drops bold type and MATLAB's `...`.
fn respelt(line: &str, is_code: bool, vocabulary: &Vocabulary) -> String {
    let line = after_notebook_prompt(line).unwrap_or(line);
    let is_numbered = line.contains(char::is_numeric);
    let line = match line.strip_suffix(" ...") {
        Some(continued) if is_code && is_numbered => continued,
        _ => line,
    };
    let mut line = line.replace("[ ]", "[.]");
    if is_numbered && vocabulary.legend.is_none() {
        for label in ["row ", "column ", "col "] {
            line = line.replace(label, &label[..3]);
        }
    }
    if line.contains('|') && line.contains(char::is_alphanumeric) {
        line.replace("**", "")
    } else {
        line
    }
}

/// `Out[3]: ...`.
fn after_notebook_prompt(line: &str) -> Option<&str> {
    let (number, rest) =
        line.strip_prefix("out[").or(line.strip_prefix("in ["))?.split_once("]:")?;
    text::natural(number).map(|_| rest)
}

/// A fence, a tag, an empty prompt, or the column labels that R prints.
fn is_markup(line: &str, vocabulary: &Vocabulary) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    // In a fence that is followed at once by cells, those are not its language.
    let is_fence = text::is_fence(line) && (language.len() < 2 || !vocabulary.knows(language));
    let is_tag = ["<pre>", "</pre>", "[code]", "[/code]"].contains(&line);
    let is_prompt =
        matches!(line, ">>" | ">>>") && vocabulary.states == 2 && !vocabulary.is_given(">");
    let is_frame = ["\\begin{", "\\end{", "[,1]"].iter().any(|start| line.starts_with(start))
        && line.ends_with(['}', ']']);
    is_fence || is_tag || is_prompt || is_frame
}
