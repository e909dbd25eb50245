//! What a language must supply.

/// Which message is meant.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub group: &'a str,
    pub name: &'a str,
}

/// The words of one language, and its rules for numbers.
pub trait Language {
    /// The template of a message, in a `variant` if it has that. Without any, the English is used.
    fn template(&self, key: Key, variant: Option<&str>) -> Option<String>;

    /// What stands between the items of a list.
    fn between_items(&self) -> String;

    /// Which of a placeholder's forms, from 0, goes with this count.
    fn plural_form(&self, count: u128) -> usize;

    /// A number with its digits in groups.
    fn grouped(&self, number: u128) -> String;
}

/// The language of the catalogue itself, of the command line and of JSON.
pub struct English;

impl Language for English {
    fn template(&self, _: Key, _: Option<&str>) -> Option<String> {
        None
    }

    fn between_items(&self) -> String {
        ", ".to_owned()
    }

    fn plural_form(&self, count: u128) -> usize {
        usize::from(count != 1)
    }

    fn grouped(&self, number: u128) -> String {
        let mut digits = number.to_string();
        let mut end = digits.len();
        while end > 3 {
            end -= 3;
            digits.insert(end, ',');
        }
        digits
    }
}
