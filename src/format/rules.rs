//! The short fields of a request: choices among names, counts, lists and sizes.

use std::ops::RangeInclusive;

use super::cursor::Cursor;
use super::error::{Error, refuse};
use super::text::{all_nearest, is_quote, is_space, joined, natural};
use crate::limits::MAX_DENSE;
use crate::puzzles::answer::Method;
use crate::puzzles::lights::{Rule, Turns, Wrap};
use crate::words::faults::{RequestFault, RulesFault};
use crate::words::phrase::Quote;

/// The names that a field takes, and what each stands for.
pub struct Choices<T: 'static> {
    pub field: &'static str,
    pub all: &'static [(&'static str, T)],
}

/// The field `wrap`.
pub const WRAPS: Choices<Wrap> = Choices {
    field: "wrap",
    all: &[("none", Wrap::None), ("x", Wrap::X), ("y", Wrap::Y), ("both", Wrap::Both)],
};

/// The field `rule`.
pub const RULES: Choices<Rule> = Choices {
    field: "rule",
    all: &[
        ("free", Rule::Free),
        ("lit-only", Rule::LitOnly),
        ("alternate", Rule::Alternate),
        ("alternate-unlit", Rule::AlternateUnlit),
        ("bounded", Rule::Bounded),
    ],
};

/// The field `turns`.
pub const TURNS: Choices<Turns> = Choices {
    field: "turns",
    all: &[("forward", Turns::Forward), ("both", Turns::Both), ("any", Turns::Any)],
};

/// The field `method`.
pub const METHODS: Choices<Option<Method>> = Choices {
    field: "method",
    all: &[("auto", None), ("parity", Some(Method::Parity)), ("lattice", Some(Method::Lattice))],
};

/// Lets a request's setters take a choice in place of its name.
macro_rules! named_by {
    ($($choices:ident: $type:ty,)*) => {$(
        impl From<$type> for String {
            fn from(choice: $type) -> Self {
                $choices.name_of(choice.into()).to_owned()
            }
        }
    )*};
}

named_by! {
    WRAPS: Wrap,
    RULES: Rule,
    TURNS: Turns,
    METHODS: Method,
}

impl<T: Copy + PartialEq> Choices<T> {
    /// The choice with this name, in any letter case.
    pub fn find(&self, text: &str) -> Option<T> {
        let named = self.all.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|&(_, choice)| choice)
    }

    /// The choice that a field names, or `default` if it is not given.
    pub fn read(&self, text: Option<&str>, default: T) -> Result<T, Error> {
        let Some(text) = text else { return Ok(default) };
        match self.find(text) {
            Some(choice) => Ok(choice),
            None => refuse(RequestFault::NotAChoice {
                field: self.field,
                text: Quote::new(text),
                choices: self.names(),
            }),
        }
    }

    /// All the names, for a message.
    pub fn names(&self) -> String {
        joined(self.each_name(), ", ")
    }

    /// The names, in order.
    pub fn each_name(&self) -> impl Iterator<Item = &'static str> {
        self.all.iter().map(|&(name, _)| name)
    }

    /// The name of a choice.
    pub fn name_of(&self, choice: T) -> &'static str {
        let listed = self.all.iter().find(|(_, listed)| *listed == choice);
        listed.expect("every choice has a name").0
    }
}

/// The error for a preset that is not among the `names`. It gives those that may be meant, or else all.
pub fn unknown_preset(typed: &str, names: &[&str]) -> Error {
    let plain = typed.trim().to_lowercase();
    let is_near = |name: &&str| strsim::osa_distance(&plain, name) <= (plain.len() + 1) / 3;
    // `genshn` is far from `genshin-cubes`, but near one of its words.
    let words = names.iter().flat_map(|name| name.split('-'));
    let mut near = all_nearest(&plain, names.iter().copied().chain(words));
    near.retain(is_near);
    let is_meant =
        |name: &&str| near.contains(name) || name.split('-').any(|word| near.contains(&word));
    let meant: Vec<&str> = names.iter().copied().filter(is_meant).collect();
    let name = Quote::new(typed);
    Error::new(if meant.is_empty() {
        RulesFault::UnknownPreset { name, names: names.join(", ") }
    } else {
        RulesFault::MisspeltPreset { name, names: meant.join(", ") }
    })
}

/// A count, if it is within its limits.
pub fn in_range(
    field: &'static str,
    value: u64,
    range: RangeInclusive<usize>,
) -> Result<usize, Error> {
    match usize::try_from(value) {
        Ok(count) if range.contains(&count) => Ok(count),
        _ => {
            let (least, most) = range.into_inner();
            refuse(RequestFault::OutOfRange { field, value, least, most })
        }
    }
}

/// The numbers of a list such as `0,4`, `0 4` or `[0, 4]`. `check` may refuse each.
pub fn read_numbers<T>(
    text: &str,
    check: impl Fn(u64) -> Result<T, RulesFault>,
) -> Result<Vec<T>, Error> {
    let mut cursor = Cursor::new(text);
    let mut numbers = Vec::new();
    loop {
        cursor.skip(|symbol| is_space(symbol) || is_quote(symbol) || ",;/()[]{}".contains(symbol));
        let start = cursor.clone();
        match cursor.natural().map(&check) {
            None if cursor.peek().is_none() => return Ok(numbers),
            None => return start.refuse(RulesFault::NoNumber { found: start.found() }),
            Some(Err(fault)) => return start.refuse(fault),
            Some(Ok(_)) if numbers.len() == MAX_DENSE => {
                return start.refuse(RulesFault::TooManyNumbers { most: MAX_DENSE });
            }
            Some(Ok(number)) => numbers.push(number),
        }
    }
}

/// `4x5` as 4 rows and 5 columns.
pub fn read_size(text: &str) -> Result<(usize, usize), Error> {
    let side = |digits: &str| {
        let side = natural(digits.trim()).filter(|&side| side > 0)?;
        Some(usize::try_from(side).unwrap_or(usize::MAX))
    };
    let sides = text.split_once(['x', 'X', '×']);
    match sides.and_then(|(rows, columns)| side(rows).zip(side(columns))) {
        Some(size) => Ok(size),
        None => refuse(RulesFault::Size { text: Quote::new(text) }),
    }
}

/// The reverse of `read_size`.
pub fn write_size((rows, columns): (usize, usize)) -> String {
    format!("{rows}x{columns}")
}
