//! The code around an array. Only what is known to leave its cells as they are may stand there.

use super::brackets::{CLOSERS, OPENERS};
use crate::format::text::{among, is_quote};

/// Names that make, type, copy or show an array. A number at the end of a name is ignored.
const HARMLESS: &str = "np numpy jnp torch tf pd sp sympy std arrays console json system out \
    array arr asarray ndarray matrix mat tensor constant dataframe vec vector list tuple seq c of \
    aslist listof arrayof mutablelistof intarrayof booleanarrayof arraylist some gf \
    int uint integer long short byte char bool boolean float double string str u i f usize \
    rbind logical array2d usestate export default def define new return const as mut let var copy clone astype tolist to_vec object freeze parse loads \
    print println printf pprint log disp show solve in \
    row board grid puzzle level the my this here is";

/// Parts of what people call their own solvers, which take the board as it is.
const SOLVERS: [&str; 5] = ["solve", "solution", "lightsout", "lights_out", "minflips"];

/// Whether a character can be part of a name or a number.
pub fn is_name_part(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Whether it names something that cannot change an array.
pub fn is_harmless(name: &str) -> bool {
    let stem = name.trim_end_matches(|symbol: char| symbol.is_numeric() || symbol == '_');
    among(HARMLESS, stem) || SOLVERS.iter().any(|solver| name.contains(solver))
}

/// The first piece of `code` that is not known to be harmless. `own_names` are those that the text
/// gives its values.
pub fn first_unknown<'a>(code: &'a str, own_names: &[String]) -> Option<&'a str> {
    // On its own, this is MATLAB's transpose.
    let has_paired_quotes = code.matches('\'').count().is_multiple_of(2);
    let mut at = 0;
    while let Some(symbol) = code[at..].chars().next() {
        let before = &code[..at];
        let len = match code[at..].find(|symbol| !is_name_part(symbol)) {
            Some(0) => symbol.len_utf8(),
            Some(len) => len,
            None => code.len() - at,
        };
        let piece = &code[at..at + len];
        at += len;
        let after = &code[at..];
        let is_known = match symbol {
            _ if is_name_part(symbol) => {
                let is_own = !before.ends_with('.') && own_names.iter().any(|own| own == piece);
                is_harmless(piece) || is_own || is_key(after)
            }
            '\'' => has_paired_quotes,
            _ => is_harmless_mark(before, symbol, after),
        };
        if !is_known {
            return Some(piece);
        }
    }
    None
}

/// Whether the name before `after` only names what follows, as in `"cells":`.
fn is_key(after: &str) -> bool {
    let after = after.trim_start_matches(|symbol| symbol == ' ' || is_quote(symbol));
    after.starts_with([':', '=']) && !after.starts_with("::") && !after.starts_with("==")
}

fn is_harmless_mark(before: &str, mark: char, after: &str) -> bool {
    let follows_a_name = || {
        before.trim_end_matches(|symbol| symbol == ' ' || is_quote(symbol)).ends_with(is_name_part)
    };
    match mark {
        // `np.array`, or a full stop. `...` stands for rows that were left out.
        '.' => {
            after.starts_with(char::is_alphabetic)
                || (after.trim().is_empty() && !before.ends_with('.'))
        }
        // `vec![`
        '!' => before.ends_with(is_name_part),
        // `data=[`
        '=' => follows_a_name() && !after.starts_with('='),
        // `&[`, `@(` and `#[` open arrays.
        '&' | '@' | '#' => after.starts_with(OPENERS) && !before.trim_end().ends_with(CLOSERS),
        // A bullet.
        '-' | '*' => {
            let indent = before.trim_end_matches(' ');
            (indent.is_empty() || indent.ends_with('\n')) && after.starts_with(' ')
        }
        _ => mark.is_whitespace() || is_quote(mark) || ",;:<>$[]{}()".contains(mark),
    }
}

/// Whether a line of words may be code that does something to an array above it.
pub fn looks_like_code(line: &str) -> bool {
    let line = line.trim();
    let is_applied = |(at, mark): (usize, &str)| {
        let is_member = line[at + 1..].starts_with(char::is_alphabetic) && !line.contains("://");
        line[..at].ends_with(is_name_part) && (mark != "." || is_member)
    };
    line.starts_with(|symbol| ".,[]{})*+-^~%&|<".contains(symbol))
        || ["=", "<-", "[[", ": ["].iter().any(|mark| line.contains(mark))
        || line.match_indices(['(', '[', '.']).any(is_applied)
}
