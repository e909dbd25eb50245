//! What all the readers share: line ends, spaces, words and numbers as people really type them.

/// Whether a line ends at this character.
#[inline]
pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The first line, and what follows its line end if it has one.
pub fn split_line(text: &str) -> (&str, Option<&str>) {
    let Some((at, end)) = text.char_indices().find(|&(_, symbol)| is_line_end(symbol)) else {
        return (text, None);
    };
    let end_len = if text[at..].starts_with("\r\n") { 2 } else { end.len_utf8() };
    (&text[..at], Some(&text[at + end_len..]))
}

/// Lines, whatever ends them. Text that ends in a line end has an empty last line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::successors(Some(split_line(text)), |(_, rest)| rest.map(split_line))
        .map(|(line, _)| line)
}

/// Each character, as text.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// Whether it has more than one character.
pub fn has_several(text: &str) -> bool {
    text.chars().nth(1).is_some()
}

/// The start of a line in lower case, which is enough to tell what it is.
pub fn sample(line: &str) -> String {
    const BYTES: usize = 400;
    line[..line.floor_char_boundary(BYTES)].to_ascii_lowercase()
}

/// The runs of two or more letters.
pub fn spelt_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| has_several(word))
}

/// Where `part`, which was cut from `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    debug_assert!(whole.as_ptr() <= part.as_ptr());
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Byte-order marks, zero-width spaces, direction marks and what turns a character into an emoji.
pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}'
    )
}

/// Anything that a person cannot see.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

/// Whether there is nothing to see in it.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// Straight and curly quote marks, of several languages.
pub fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '„' | '«' | '»')
}

/// `0` to `9`, as a pattern for the methods of `str`.
pub fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Whether `word` is in a list of words with spaces between them.
pub fn among(list: &str, word: &str) -> bool {
    // The first test is much the quicker, and most words fail it.
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let language = line.trim_start_matches(['`', '~']);
    let has_three_marks = line.len() >= language.len() + 3;
    let is_name = language.starts_with(char::is_alphabetic) && !language.contains(['`', '[', '(']);
    has_three_marks && (language.is_empty() || is_name)
}

/// The first of the names that the fewest slips of the finger turn into `typed`, if those are few.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    all_nearest(typed, names).into_iter().next()
}

/// All of those names.
pub fn all_nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let slips = |name: &str| strsim::osa_distance(&typed, &name.to_lowercase());
    let is_comparable = |name: &&str| name.chars().count().abs_diff(length) <= length.div_ceil(2);
    let ranked: Vec<_> =
        names.into_iter().filter(is_comparable).map(|name| (slips(name), name)).collect();
    let fewest = ranked.iter().map(|&(slips, _)| slips).fold(length.div_ceil(2), usize::min);
    ranked.into_iter().filter(|&(slips, _)| slips == fewest).map(|(_, name)| name).collect()
}

/// The items as text, with `separator` between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The number that a run of ASCII digits spells, or `u64::MAX` if it is larger. Unlike `parse`, it
/// takes no sign, and lets a number that is too large be refused by its limit.
pub fn natural(digits: &str) -> Option<u64> {
    if digits.is_empty() {
        return None;
    }
    let mut number = 0u64;
    for byte in digits.bytes() {
        if !byte.is_ascii_digit() {
            return None;
        }
        // `saturating_mul` is a slow library call in wasm.
        let tens = if number > u64::MAX / 10 { u64::MAX } else { 10 * number };
        number = tens.saturating_add((byte - b'0').into());
    }
    Some(number)
}
