//! The fields that give a board's rules, which `lights`, `pack`, `generate` and `analyse` share.

/// Declares a request that has those fields, and then its own. Serde's `flatten` would do that too,
/// but cannot refuse an unknown field.
macro_rules! request_with_rules {
    (
        $(#[$about:meta])*
        pub struct $name:ident = $kind:literal {
            $(#[$about_board:meta])*
            board,
            $($own:tt)*
        }
    ) => {
        $(#[$about])*
        #[serde_with::skip_serializing_none]
        #[derive(Clone, Debug, Default, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize, derive_setters::Setters)]
        #[cfg_attr(feature = "cli", derive(clap::Args))]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        #[serde(tag = "kind", rename = $kind, rename_all = "camelCase", deny_unknown_fields)]
        #[setters(strip_option, into, generate_private = true)]
        pub struct $name {
            /// A game by name, such as `hammerwatch`. It fills in the fields that are not given.
            #[cfg_attr(feature = "cli", arg(long))]
            pub(crate) preset: Option<String>,
            $(#[$about_board])*
            #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
            #[cfg_attr(feature = "js", tsify(type = "string | Cells"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_cells")]
            #[setters(skip)]
            pub(crate) board: Option<String>,
            /// The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
            #[cfg_attr(feature = "cli", arg(long))]
            pub(crate) size: Option<String>,
            /// From 2, the default, to 255. A press adds 1, modulo this.
            #[cfg_attr(feature = "cli", arg(long))]
            #[setters(into = false)]
            pub(crate) states: Option<u64>,
            /// In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = "string | readonly number[]"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_list")]
            pub(crate) cycles: Option<String>,
            /// `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
            /// such as `010/101/010`.
            #[cfg_attr(feature = "cli", arg(long))]
            pub(crate) pattern: Option<String>,
            /// `none` (the default), `x`, `y` or `both`.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = r#""none" | "x" | "y" | "both""#))]
            pub(crate) wrap: Option<String>,
            /// In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = "string | Wiring"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_wiring")]
            #[setters(skip)]
            pub(crate) wiring: Option<String>,
            /// In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
            /// `>` is one way.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = "string | readonly (readonly number[])[]"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_list")]
            pub(crate) edges: Option<String>,
            /// `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
            /// in any state.
            #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
            #[cfg_attr(feature = "js", tsify(type = "string | Cells"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_cells")]
            #[setters(skip)]
            pub(crate) goal: Option<String>,
            /// `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(
                feature = "js",
                tsify(type = r#""free" | "lit-only" | "alternate" | "alternate-unlit" | "bounded""#)
            )]
            pub(crate) rule: Option<String>,
            /// `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
            /// switch by any amount.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = r#""forward" | "both" | "any""#))]
            pub(crate) turns: Option<String>,
            /// The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = "string | readonly number[]"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_list")]
            pub(crate) locked: Option<String>,
            /// The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
            #[cfg_attr(feature = "cli", arg(long))]
            #[cfg_attr(feature = "js", tsify(type = "string | readonly number[]"))]
            #[serde(default, deserialize_with = "crate::api::arrays::read_list")]
            pub(crate) ignored: Option<String>,
            /// The board's symbols from state 0 up, such as `XO`.
            #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
            pub(crate) symbols: Option<String>,
            $($own)*
            /// Seconds for the whole request. The default is 10.
            #[cfg_attr(feature = "cli", arg(skip))]
            #[serde(serialize_with = "crate::api::fields::write_seconds")]
            #[setters(into = false)]
            pub(crate) time_limit: Option<f64>,
        }

        impl $name {
            /// The field of the rules with this name, unless that is `states`, which is a number.
            pub(crate) fn text_field(&mut self, name: &str) -> Option<&mut Option<String>> {
                Some(match name {
                    "preset" => &mut self.preset,
                    "board" => &mut self.board,
                    "size" => &mut self.size,
                    "cycles" => &mut self.cycles,
                    "pattern" => &mut self.pattern,
                    "wrap" => &mut self.wrap,
                    "wiring" => &mut self.wiring,
                    "edges" => &mut self.edges,
                    "goal" => &mut self.goal,
                    "rule" => &mut self.rule,
                    "turns" => &mut self.turns,
                    "locked" => &mut self.locked,
                    "ignored" => &mut self.ignored,
                    "symbols" => &mut self.symbols,
                    _ => return None,
                })
            }

            /// The same request, with these fields of the rules in place of its own.
            pub(crate) fn with_rules(mut self, fields: &crate::format::choice::FieldValues) -> Self {
                for (name, value) in fields {
                    if let Some(field) = self.text_field(name) {
                        *field = Some(value.clone());
                    } else if name == "states" {
                        self.states = crate::format::text::natural(value);
                    }
                }
                self
            }

            /// The board, as text or as an array. See [`Cells`](crate::Cells).
            #[must_use]
            pub fn board<Form>(self, board: impl crate::api::arrays::Cells<Form>) -> Self {
                Self { board: Some(board.into_text()), ..self }
            }

            /// `off` (the default), `on`, `same`, a state as in `all:3`, or a board. `?` in its
            /// text, or `None` in its array, may end in any state.
            #[must_use]
            pub fn goal<Form>(self, goal: impl crate::api::arrays::Cells<Form>) -> Self {
                Self { goal: Some(goal.into_text()), ..self }
            }

            /// In place of a pattern, the cells that each switch moves. See
            /// [`Switches`](crate::Switches).
            #[must_use]
            pub fn wiring<Form>(self, wiring: impl crate::api::arrays::Switches<Form>) -> Self {
                Self { wiring: Some(wiring.into_text()), ..self }
            }
        }
    };
}

/// Makes a request of one of those kinds from another. Its own fields are at their defaults.
macro_rules! same_rules {
    ($from:expr => $kind:ident) => {{
        let from = $from;
        let mut to = $kind::default();
        to.preset.clone_from(&from.preset);
        to.board.clone_from(&from.board);
        to.size.clone_from(&from.size);
        to.states = from.states;
        to.cycles.clone_from(&from.cycles);
        to.pattern.clone_from(&from.pattern);
        to.wrap.clone_from(&from.wrap);
        to.wiring.clone_from(&from.wiring);
        to.edges.clone_from(&from.edges);
        to.goal.clone_from(&from.goal);
        to.rule.clone_from(&from.rule);
        to.turns.clone_from(&from.turns);
        to.locked.clone_from(&from.locked);
        to.ignored.clone_from(&from.ignored);
        to.symbols.clone_from(&from.symbols);
        to.time_limit = from.time_limit;
        to
    }};
}

pub(crate) use {request_with_rules, same_rules};
