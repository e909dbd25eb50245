//! Declares messages, each with its typed fields and its English.

/// A group of messages, as a list.
pub struct Group {
    pub name: &'static str,

    pub entries: Vec<Entry>,
}

/// A message, without the values of its fields.
pub struct Entry {
    pub name: &'static str,
    pub english: &'static str,
    #[cfg_attr(not(test), allow(dead_code, reason = "only the tests of translations read it"))]
    pub fields: Vec<&'static str>,
}

/// Makes an enum of messages, which turns into a `Phrase`. See there for the templates. A fault
/// may name its `ErrorCode` after `as`.
macro_rules! messages {
    (
        $(#[$about:meta])*
        pub enum $group:ident {
            $($(#[$doc:meta])* $name:ident $({ $($field:ident: $type:ty),* })? = $english:literal $(as $code:ident)?,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $group {
            $($(#[$doc])* $name $({ $($field: $type),* })?,)*
        }

        impl From<$group> for $crate::words::phrase::Phrase {
            fn from(message: $group) -> Self {
                let (name, english, fields, code) = match message {
                    $($group::$name $({ $($field),* })? => {
                        let fields = vec![$($((stringify!($field).into(), $field.into())),*)?];
                        (stringify!($name), $english, fields, None$(.or(Some($crate::words::code::ErrorCode::$code)))?)
                    })*
                };
                Self::new(stringify!($group), name, english, fields).with_code(code)
            }
        }

        impl $group {
            /// All of its messages.
            #[allow(dead_code, reason = "the command line's are not translated")]
            pub(crate) fn group() -> $crate::words::catalogue::Group {
                let entries = vec![$($crate::words::catalogue::Entry {
                    name: stringify!($name),
                    english: $english,
                    fields: vec![$($(stringify!($field)),*)?],
                }),*];
                $crate::words::catalogue::Group { name: stringify!($group),  entries }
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

pub(crate) use messages;
