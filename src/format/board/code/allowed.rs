//! What may stand around an array, since it leaves the cells as they are. Code is never run.

use crate::format::text::{among, is_quote};

/// A name may join several of these, as `intArrayOf` and `np.array` do.
const WORDS: [&str; 7] = [
    // Libraries
    "np numpy jnp jax cp cupy torch tf pd pandas sp scipy sympy galois math nalgebra std system",
    // Containers
    "array arrays arr ndarray asarray matrix dmatrix mat tensor constant variable data frame \
     dataframe vec vector list lists tuple seq rbind object json mutable c d",
    // Types of cells
    "int uint integer long short byte char bit bool boolean logical float double string str usize \
     gf zz some u i f",
    // Making and copying
    "new make create load loads parse stringify of from to as astype tolist type deep deepcopy \
     structured copy clone freeze reactive use set",
    // Showing and solving
    "console out print println printf pprint log disp show draw plot form solve solution minflips assert",
    // Keywords
    "export default function return const mut in def define defvar defparameter setq setf let var",
    // What people call a board
    "row rows board grid puzzle level game initial start state",
];

/// Whether every word of a name is listed.
pub fn is_name(name: &str) -> bool {
    let is_listed = |word: &str| WORDS.iter().any(|group| among(group, &word.to_ascii_lowercase()));
    let are_listed = |part: &str| {
        // A capital after a small letter starts another word.
        let starts = part.char_indices().zip(part.chars().skip(1));
        let ends = starts.filter(|((_, one), next)| one.is_lowercase() && next.is_uppercase());
        let mut start = 0;
        let ends = ends.map(|((at, one), _)| at + one.len_utf8()).chain([part.len()]);
        is_listed(part)
            || ends.map(|end| &part[std::mem::replace(&mut start, end)..end]).all(is_listed)
    };
    let mut parts =
        name.split(|symbol: char| !symbol.is_alphabetic()).filter(|part| !part.is_empty());
    name.contains(char::is_alphabetic) && parts.all(are_listed) || name == "."
}

/// Whether a mark is only punctuation, given the text on each side of it.
pub fn is_mark(before: &str, mark: char, after: &str) -> bool {
    match mark {
        // `vec![`
        '!' => before.ends_with(char::is_alphabetic),
        // `&[`, `@(`, `#[` and `'(` open arrays. After one, `'` is MATLAB's transpose.
        '&' | '@' | '#' | '\'' => {
            after.starts_with(['[', '{', '(']) && !before.trim_end().ends_with([']', '}', ')'])
        }
        // `[|` and `|]` enclose OCaml's arrays.
        '|' => before.ends_with('[') || after.starts_with(']'),
        _ => is_quote(mark) || ",;<>".contains(mark),
    }
}
