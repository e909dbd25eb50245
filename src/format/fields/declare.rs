//! Declares a request. Each field is written once, and becomes a key in JSON and in links, a flag,
//! a property in TypeScript and a setter in Rust.

/// Makes the struct of a request, whose fields are all optional, and adds `time_limit` to it.
/// `with rules: Rules` adds the fields of that struct too. A `Given` field needs a setter of its own.
macro_rules! request {
    (
        $(#[doc = $about:literal])*
        pub struct $request:ident = $kind:literal $(with $shared:ident: $shared_type:ident)? {$(
            $(#[doc = $doc:literal])*
            $(#[cfg_attr $attribute:tt])*
            $field:ident: $type:ident $(<$array:ty>)?,
        )*}
    ) => {
        $(#[doc = $about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "cli", derive(clap::Args))]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        #[serde(tag = "kind", rename = $kind, rename_all = "camelCase")]
        pub struct $request {
            $(
                #[cfg_attr(feature = "cli", command(flatten))]
                #[serde(flatten)]
                pub(crate) $shared: $shared_type,
            )?
            $(
                $(#[doc = $doc])*
                #[cfg_attr(feature = "cli", arg(long))]
                $(#[cfg_attr $attribute])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub(crate) $field: Option<$type $(<$array>)?>,
            )*
            /// Seconds for the whole request. The default is 10.
            #[cfg_attr(feature = "cli", arg(skip))]
            #[serde(
                skip_serializing_if = "Option::is_none",
                serialize_with = "crate::format::fields::write_seconds"
            )]
            pub(crate) time_limit: Option<f64>,
        }

        impl $request {
            $($crate::format::fields::declare::setter! { $(#[doc = $doc])* $field: $type })*
            $crate::format::fields::declare::setter! {
                /// Seconds for the whole request. The default is 10.
                time_limit: f64
            }
        }

        impl $crate::format::fields::HasFields for $request {
            fn fields(&mut self) -> $crate::format::fields::Fields<'_> {
                let own: $crate::format::fields::Fields = vec![
                    $((stringify!($field), &mut self.$field),)*
                    ("timeLimit", &mut self.time_limit),
                ];
                [$(self.$shared.fields(),)? own].into_iter().flatten().collect()
            }
        }
    };
}

/// The method that sets one field. Text may be given as anything that turns into a `String`.
macro_rules! setter {
    ($(#[$doc:meta])* $field:ident: Given) => {};
    ($(#[$doc:meta])* $field:ident: NumberOrText) => {
        $crate::format::fields::declare::setter! { $(#[$doc])* $field: String }
    };
    ($(#[$doc:meta])* $field:ident: String) => {
        $(#[$doc])*
        #[must_use]
        pub fn $field(self, $field: impl Into<String>) -> Self {
            Self { $field: Some(From::<String>::from($field.into())), ..self }
        }
    };
    ($(#[$doc:meta])* $field:ident: $type:ident) => {
        $(#[$doc])*
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: Some($field), ..self }
        }
    };
}

pub(crate) use {request, setter};
