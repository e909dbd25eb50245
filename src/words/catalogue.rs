//! Declares messages, each with its typed fields and its English.

/// A group of messages, as a list. A message's place in it is its number.
pub struct Group {
    pub name: &'static str,
    /// Whether the page's wasm holds their English.
    pub is_built_in: bool,
    pub entries: Vec<Entry>,
}

/// A message, without the values of its fields.
pub struct Entry {
    pub name: &'static str,
    pub english: &'static str,
    #[cfg_attr(not(test), expect(dead_code))]
    pub fields: &'static [&'static str],
}

/// Makes an enum of messages, which turns into a `Phrase`. See there for the templates.
///
/// These may end up in JSON, CSV or an `Error`, so every build holds their English.
macro_rules! messages {
    ($($declaration:tt)*) => { $crate::words::catalogue::group! { true; $($declaration)* } };
}

/// The same for messages that are only ever shown. The page's wasm leaves their English out, and
/// gets it from a file as it does any other language.
macro_rules! shown_messages {
    ($($declaration:tt)*) => { $crate::words::catalogue::group! { false; $($declaration)* } };
}

macro_rules! group {
    (
        $is_built_in:literal;
        $(#[$about:meta])*
        pub enum $group:ident {
            $($(#[$doc:meta])* $name:ident $({ $($field:ident: $type:ty),* })? = $english:literal,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $group {
            $($(#[$doc])* $name $({ $($field: $type),* })?,)*
        }

        impl From<$group> for $crate::words::phrase::Phrase {
            fn from(message: $group) -> Self {
                #[allow(clippy::enum_variant_names, reason = "they are the messages' names")]
                enum Number {
                    $($name,)*
                }
                const HAS_ENGLISH: bool = $is_built_in || !cfg!(all(feature = "app", target_arch = "wasm32"));
                let (number, fields) = match message {
                    $($group::$name $({ $($field),* })? => {
                        (Number::$name as usize, vec![$($((stringify!($field).into(), $field.into())),*)?])
                    })*
                };
                let templates: &[&str] = &[$($english),*];
                let english = if HAS_ENGLISH { templates[number] } else { "" };
                Self::new(stringify!($group), number, english, fields)
            }
        }

        impl $group {
            /// All of its messages.
            #[allow(dead_code, reason = "the command line's are not translated")]
            pub(crate) fn group() -> $crate::words::catalogue::Group {
                let entries = vec![$($crate::words::catalogue::Entry {
                    name: stringify!($name),
                    english: $english,
                    fields: &[$($(stringify!($field)),*)?],
                }),*];
                $crate::words::catalogue::Group { name: stringify!($group), is_built_in: $is_built_in, entries }
            }
        }

        // Named after its group, so that one file can hold several.
        #[cfg(test)]
        #[test]
        #[allow(non_snake_case)]
        fn $group() {
            for entry in $group::group().entries {
                let used = $crate::words::template::fields_of(entry.english);
                assert_eq!(used, Some(entry.fields.iter().copied().collect()), "{}", entry.name);
            }
        }
    };
}

pub(super) use {group, messages, shown_messages};
