//! A message of any group, ready to be put into words.

use std::borrow::Cow;

use super::code::ErrorCode;
use super::language::{Key, Language};
use super::template::{Piece, pieces};

/// Characters of a person's text that a message repeats.
const QUOTED_CHARS: usize = 24;

type Name = Cow<'static, str>;

/// A message's key, its English template and its fields. It can cross from the worker to the page,
/// and be worded there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Phrase {
    group: Name,
    name: Name,
    english: Name,
    fields: Vec<(Name, Field)>,
    code: Option<ErrorCode>,
}

/// What fills a placeholder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Field {
    Number(u128),
    Text(String),
    Phrase(Phrase),
    /// Worded with the language's commas between.
    List(Vec<Phrase>),
}

/// A short piece of a person's text, with nothing in it that a terminal would act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Phrase {
    /// A message of this group and name. `messages!` calls it, and so do the names of games.
    #[inline(never)]
    pub fn new(
        group: &'static str,
        name: &'static str,
        english: &'static str,
        fields: Vec<(Name, Field)>,
    ) -> Self {
        Self { group: group.into(), name: name.into(), english: english.into(), fields, code: None }
    }

    /// A message that is named by its English, which is known only at run time.
    pub fn from_template(group: &'static str, english: &str, fields: Vec<(Name, Field)>) -> Self {
        Self {
            group: group.into(),
            name: Name::default(),
            english: english.to_owned().into(),
            fields,
            code: None,
        }
    }

    /// The same message, for an error of this class.
    #[must_use]
    pub fn with_code(self, code: Option<ErrorCode>) -> Self {
        Self { code, ..self }
    }

    /// The class of error that it describes, or that a message within it does.
    pub fn code(&self) -> Option<ErrorCode> {
        let within = |(_, field): &(Name, Field)| match field {
            Field::Phrase(phrase) => phrase.code(),
            _ => None,
        };
        self.code.or_else(|| self.fields.iter().find_map(within))
    }

    /// What a language finds its template by.
    pub fn key(&self) -> Key<'_> {
        Key {
            group: &self.group,
            name: if self.name.is_empty() { &self.english } else { &self.name },
        }
    }

    /// The words in one language.
    pub fn worded(&self, language: &dyn Language) -> String {
        self.variant(None, language)
    }

    fn variant(&self, variant: Option<&str>, language: &dyn Language) -> String {
        let translated = language.template(self.key(), variant);
        let mut words = String::new();
        for piece in pieces(translated.as_deref().unwrap_or(&self.english)) {
            match piece {
                Piece::Text(text) => words += text,
                Piece::Placeholder { name, forms } => {
                    if let Some((_, field)) = self.fields.iter().find(|(own, _)| own == name) {
                        words += &field.worded(forms, language);
                    }
                }
            }
        }
        words
    }
}

/// A message in English.
pub fn english(message: impl Into<Phrase>) -> String {
    message.into().worded(&super::language::English)
}

impl Field {
    fn worded(&self, forms: Option<&str>, language: &dyn Language) -> String {
        match (self, forms) {
            (Self::Number(number), None) => number.to_string(),
            (Self::Number(number), Some(forms)) => {
                // Where there are too few forms, the last one serves for the rest.
                let form = forms.split('|').take(language.plural_form(*number) + 1).last();
                form.unwrap_or_default().replace('#', &language.grouped(*number))
            }
            (Self::Text(text), _) => text.clone(),
            (Self::Phrase(phrase), variant) => phrase.variant(variant, language),
            (Self::List(phrases), variant) => {
                let items: Vec<_> =
                    phrases.iter().map(|item| item.variant(variant, language)).collect();
                items.join(&language.between_items())
            }
        }
    }
}

/// A person's text, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        // Marks of direction, line ends, and what cannot be seen.
        '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{206f}'
        | '\u{20e3}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}

impl Quote {
    /// The start of `text`, in quote marks.
    pub fn new(text: &str) -> Self {
        match text.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => Self(format!("\"{}…\"", printable(&text[..end]))),
            None => Self(format!("\"{}\"", printable(text))),
        }
    }
}

impl std::fmt::Display for Quote {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

macro_rules! fields {
    ($($type:ty => $make:expr,)*) => {$(
        impl From<$type> for Field {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

fields! {
    u8 => |number| Self::Number(u128::from(number)),
    u32 => |number| Self::Number(u128::from(number)),
    u64 => |number| Self::Number(u128::from(number)),
    usize => |number| Self::Number(number as u128),
    u128 => Self::Number,
    i32 => |signed: i32| Self::Text(signed.to_string()),
    i64 => |signed: i64| Self::Text(signed.to_string()),
    &'static str => |text: &str| Self::Text(text.to_owned()),
    String => Self::Text,
    Quote => |quote: Quote| Self::Text(quote.0),
    Phrase => Self::Phrase,
    Vec<Phrase> => Self::List,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::English;

    fn cells(count: u64) -> Phrase {
        Phrase::new("cells", "Only", "{count:# cell|# cells}", vec![("count".into(), count.into())])
    }

    /// Three plural forms, and spaces between the groups of digits.
    struct Polish;

    impl Language for Polish {
        fn template(&self, key: Key, variant: Option<&str>) -> Option<String> {
            let template = match (key.group, variant) {
                ("cells", Some("genitive")) => "{count:# pola|# pól|# pól}",
                ("cells", _) => "{count:# pole|# pola|# pól}",
                ("without", _) => "bez {cells:genitive}",
                _ => return None,
            };
            Some(template.to_owned())
        }
        fn between_items(&self) -> String {
            "; ".to_owned()
        }
        fn plural_form(&self, count: u128) -> usize {
            match (count, count % 10, count % 100) {
                (1, ..) => 0,
                (_, 2..=4, 0..=11 | 15..) => 1,
                _ => 2,
            }
        }
        fn grouped(&self, number: u128) -> String {
            English.grouped(number).replace(',', " ")
        }
    }

    #[test]
    fn a_language_brings_its_own_words_plurals_and_digits() {
        let items = [1, 22, 12_000].map(cells).to_vec();
        let list = Phrase::new("list", "Only", "{{{items}}}", vec![("items".into(), items.into())]);
        assert_eq!(list.worded(&English), "{1 cell, 22 cells, 12,000 cells}");
        assert_eq!(list.worded(&Polish), "{1 pole; 22 pola; 12 000 pól}");
    }

    #[test]
    fn a_template_may_ask_for_a_variant_of_a_phrase() {
        let fields = vec![("cells".into(), cells(22).into())];
        let phrase = Phrase::new("without", "Only", "without {cells}", fields);
        assert_eq!(phrase.worded(&English), "without 22 cells");
        assert_eq!(phrase.worded(&Polish), "bez 22 pól");
    }

    #[test]
    fn a_persons_text_is_never_taken_for_a_template() {
        let text = Quote::new("{text} #\u{1b}");
        let phrase =
            Phrase::new("echo", "Only", "found {text}", vec![("text".into(), text.into())]);
        assert_eq!(english(phrase), "found \"{text} #\u{fffd}\"");
    }
}
