//! The code around an array. Only what is known to leave its cells as they are may stand there.

use super::brackets::{CLOSERS, OPENERS};
use crate::format::text::{among, is_quote};

/// Words that leave an array as it is. A name may join several, as `intArrayOf` does.
const HARMLESS: [&str; 7] = [
    // Libraries
    "np numpy jnp jax cp cupy torch tf pd pandas sp scipy sympy galois math nalgebra std system",
    // Containers
    "array arrays arr ndarray array2d matrix dmatrix mat tensor constant variable dataframe \
    vec vector list lists tuple seq rbind object json mutable",
    // Types of cells
    "int uint integer long short byte char bit bool boolean logical float double string str \
    usize gf zz",
    // Making and copying
    "new make create load loads parse stringify of from to as type deep structured copy clone \
    freeze some reactive usestate setboard",
    // Showing
    "console out print println printf pprint log disp show draw plot form solve assert",
    // Keywords
    "export default function return const mut in",
    // What people call a board
    "row rows board grid puzzle level game initial start state the my this here is",
];
/// Harmless on their own, but not as parts of a name: R's `c`, and the types `u8`, `i32` and `f64`.
const HARMLESS_LETTERS: &str = "c u i f";
/// A name joins at most so many words, which bounds the search for them.
const MOST_WORDS: usize = 4;

/// A type has at most so many words, as `array<array<int, 3>, 3>` does.
const TYPE_WORDS: usize = 3;
/// Words that give a name to what follows it, with no `=`.
const DECLARERS: &str = "def define defvar defparameter setq setf let var";

/// Parts of what people call their own solvers, which take the board as it is.
const SOLVERS: [&str; 5] = ["solve", "solution", "lightsout", "lights_out", "minflips"];

/// Whether a character can be part of a name or a number.
pub fn is_name_part(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Whether it names something that cannot change an array.
pub fn is_harmless(name: &str) -> bool {
    among(HARMLESS_LETTERS, name.trim_end_matches(is_filler))
        || among(DECLARERS, name)
        || joins_harmless_words(name, MOST_WORDS)
        || SOLVERS.iter().any(|solver| name.contains(solver))
}

/// What may follow a word in a name.
fn is_filler(symbol: char) -> bool {
    symbol.is_numeric() || symbol == '_'
}

fn joins_harmless_words(name: &str, most: usize) -> bool {
    let words = HARMLESS.iter().flat_map(|group| group.split_ascii_whitespace());
    let mut rests = words.filter_map(|word| name.strip_prefix(word));
    rests.any(|rest| {
        let rest = rest.trim_start_matches(is_filler);
        rest.is_empty() || (most > 1 && joins_harmless_words(rest, most - 1))
    })
}

/// Whether the name between `before` and `after` is the array's own: `(def b` or `vector<int> b{`.
fn is_declared(before: &str, after: &str) -> bool {
    let Some(before) = before.strip_suffix(' ').map(str::trim_end) else { return false };
    let last_word = before.rsplit(|symbol| !is_name_part(symbol)).next().unwrap_or_default();
    let ends_a_template =
        before.ends_with('>') && before.rsplit(' ').take(TYPE_WORDS).any(|word| word.contains('<'));
    let follows_a_type = among("int bool char", last_word) || ends_a_template;
    among(DECLARERS, last_word) || (follows_a_type && after.trim_start().starts_with('{'))
}

/// The first piece of `code` that is not known to be harmless. `own_names` are those that the text
/// gives its values.
pub fn first_unknown<'a>(code: &'a str, own_names: &[String]) -> Option<&'a str> {
    // A quote on its own is MATLAB's transpose, unless it opens a list of Lisp.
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
                is_harmless(piece) || is_own || is_key(after) || is_declared(before, after)
            }
            '\'' => has_paired_quotes || after.starts_with('('),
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
        // `[|` and `|]` enclose OCaml's arrays.
        '|' => before.ends_with('[') || after.starts_with(']'),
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
