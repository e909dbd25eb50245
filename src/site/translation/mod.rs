//! A language, as its file in `static/languages/` has it: `{"Group": {"Name": "template"}}`.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::assets::files_in;
use super::built::Built;
use super::catalogue;
use crate::words::catalogue::Group;
use crate::words::language::{English, Key, Language};
use crate::words::page::Writing;
use crate::words::phrase::Phrase;

/// The language of the catalogue itself, and of the pages that have no language in their path.
const SOURCE: &str = "en";
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/static/languages");
/// Counts below this show every plural form that a template gives. `language.js` has the same.
const COUNTS_WITH_ALL_FORMS: u64 = 200;
/// In the order in which templates give their forms.
const CATEGORIES: [PluralCategory; 6] = [
    PluralCategory::ZERO,
    PluralCategory::ONE,
    PluralCategory::TWO,
    PluralCategory::FEW,
    PluralCategory::MANY,
    PluralCategory::OTHER,
];

/// The templates by group, and then by `Name` or `Name:variant`.
type Templates = BTreeMap<String, BTreeMap<String, String>>;

pub struct Translation {
    /// As in `<html lang>`.
    pub tag: String,
    templates: Templates,
    plurals: PluralRules,
}

impl Translation {
    /// English, and then one for each file.
    pub fn all() -> Built<Vec<Self>> {
        let mut all = vec![Self::new(SOURCE, Templates::new())?];
        for file in files_in(Path::new(FOLDER))? {
            if file.extension().is_some_and(|extension| extension == "json") {
                all.push(
                    Self::read(&file).map_err(|error| format!("{}: {error}", file.display()))?,
                );
            }
        }
        Ok(all)
    }

    fn read(file: &Path) -> Built<Self> {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&tag, serde_json::from_str(&fs::read_to_string(file)?)?)
    }

    fn new(tag: &str, templates: Templates) -> Built<Self> {
        let identifier: LanguageIdentifier = tag.parse()?;
        let language = LanguageIdentifier::from_parts(identifier.language, None, None, &[]);
        let plurals = PluralRules::create(language, PluralRuleType::CARDINAL)?;
        Ok(Self { tag: tag.to_owned(), templates, plurals })
    }

    /// Whether it is English.
    pub fn is_source(&self) -> bool {
        self.tag == SOURCE
    }

    /// What it calls itself.
    pub fn name(&self) -> String {
        Phrase::from(Writing::Name).worded(self)
    }

    /// Where its pages are, from the site's root.
    pub fn folder(&self) -> String {
        if self.is_source() { String::new() } else { format!("{}/", self.tag) }
    }

    /// The file that the page loads, in the form of its source. What has no translation is in English.
    pub fn for_the_page(&self) -> String {
        let mut all = Templates::new();
        for Group { name, entries } in catalogue::page_groups() {
            let english = entries.iter().map(|entry| (entry.name.into(), entry.english.into()));
            let translated = self.templates.get(name).cloned().unwrap_or_default();
            all.insert(name.to_owned(), english.chain(translated).collect());
        }
        serde_json::json!(all).to_string()
    }

    fn find(&self, Key { group, name }: Key, variant: Option<&str>) -> Option<&str> {
        let name = variant.map_or_else(|| name.to_owned(), |variant| format!("{name}:{variant}"));
        self.templates.get(group)?.get(&name).map(String::as_str)
    }

    /// The categories that its templates give a form for.
    fn plural_forms(&self) -> Vec<PluralCategory> {
        let occurs = |category: &PluralCategory| {
            (0..COUNTS_WITH_ALL_FORMS)
                .any(|count| self.plurals.select(count).as_ref() == Ok(category))
        };
        CATEGORIES.into_iter().filter(occurs).collect()
    }
}

impl Language for Translation {
    fn template(&self, key: Key, variant: Option<&str>) -> Option<String> {
        self.find(key, variant).or(self.find(key, None)).map(str::to_owned)
    }

    fn between_items(&self) -> String {
        Phrase::from(Writing::BetweenItems).worded(self)
    }

    fn plural_form(&self, count: u128) -> usize {
        let category = self.plurals.select(count as u64).unwrap_or(PluralCategory::OTHER);
        self.plural_forms().iter().take_while(|form| **form != category).count()
    }

    /// No static page has a number that is large enough for groups.
    fn grouped(&self, number: u128) -> String {
        English.grouped(number)
    }
}
