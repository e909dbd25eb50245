//! The fields that give a board's rules, which `lights`, `pack`, `generate` and `analyse` share.

use serde::Serialize;

use crate::format::board::CellArray;
use crate::format::choice::FieldValues;
use crate::format::fields::given::Given;
use crate::format::fields::{Fields, HasFields};
use crate::format::wiring::groups::WiringArray;

/// A board and its rules, as they were given.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Rules {
    /// A game by name, such as `hammerwatch`. It fills in the fields that are not given.
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "LightsPreset"))]
    pub(crate) preset: Option<String>,
    /// Rows of digits split by line ends or `/`, with `_` for a hole. Many other layouts are read
    /// too, and so is a game ID of Simon Tatham's Flip. `pack`, `generate` and `analyse` take only
    /// its shape and its holes.
    #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
    #[cfg_attr(feature = "js", tsify(type = "string | Cells"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<Given<CellArray>>,
    /// The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<String>,
    /// From 2, the default, to 255. A press adds 1, modulo this.
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) states: Option<u64>,
    /// In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string | Numbers"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cycles: Option<Given<Vec<u64>>>,
    /// `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
    /// such as `010/101/010`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "Pattern"))]
    pub(crate) pattern: Option<String>,
    /// `none` (the default), `x`, `y` or `both`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "Wrap"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wrap: Option<String>,
    /// In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string | Wiring"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wiring: Option<Given<WiringArray>>,
    /// In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
    /// `>` is one way.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string | readonly Numbers[]"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) edges: Option<Given<Vec<[u64; 2]>>>,
    /// `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
    /// in any state.
    #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
    #[cfg_attr(feature = "js", tsify(type = "string | Cells"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<Given<CellArray>>,
    /// `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "Rule"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<String>,
    /// `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
    /// switch by any amount.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "Turns"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) turns: Option<String>,
    /// The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string | Numbers"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) locked: Option<Given<Vec<u64>>>,
    /// The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(feature = "js", tsify(type = "string | Numbers"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ignored: Option<Given<Vec<u64>>>,
    /// The board's symbols from state 0 up, such as `XO`.
    #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) symbols: Option<String>,
}

impl HasFields for Rules {
    fn fields(&mut self) -> Fields<'_> {
        vec![
            ("preset", &mut self.preset),
            ("board", &mut self.board),
            ("size", &mut self.size),
            ("states", &mut self.states),
            ("cycles", &mut self.cycles),
            ("pattern", &mut self.pattern),
            ("wrap", &mut self.wrap),
            ("wiring", &mut self.wiring),
            ("edges", &mut self.edges),
            ("goal", &mut self.goal),
            ("rule", &mut self.rule),
            ("turns", &mut self.turns),
            ("locked", &mut self.locked),
            ("ignored", &mut self.ignored),
            ("symbols", &mut self.symbols),
        ]
    }
}

impl Rules {
    /// These rules, with the fields of a choice in place of their own.
    pub fn with_fields(mut self, fields: &FieldValues) -> Self {
        self.set_all(fields);
        self
    }

    /// These rules with a level's own, which take the place of any that they contradict.
    pub(crate) fn with_own_rules(mut self, own: &FieldValues) -> Self {
        let has = |names: &[&str]| names.iter().any(|&name| own.contains_key(name));
        if has(&["pattern", "wiring", "edges"]) {
            (self.pattern, self.wiring, self.edges) = (None, None, None);
        }
        if has(&["wiring", "edges"]) {
            self.wrap = None;
        }
        if has(&["rule", "turns"]) {
            (self.rule, self.turns) = (None, None);
        }
        if has(&["cycles"])
            || own.get("states").is_some_and(|own| {
                Some(own) != self.states.map(|states| states.to_string()).as_ref()
            })
        {
            let keeps_symbols =
                self.states.is_none() && own.get("states").is_some_and(|own| own == "2");
            (self.states, self.cycles, self.symbols) =
                (None, None, self.symbols.filter(|_| keeps_symbols));
        }
        self.with_fields(own)
    }

    /// The value of a field, as a link has it.
    pub fn text_of(&mut self, name: &str) -> Option<String> {
        self.fields().into_iter().find(|(known, _)| *known == name)?.1.text()
    }

    /// The board, if that was given as text.
    pub fn board_text(&self) -> Option<&str> {
        self.board.as_ref()?.text()
    }

    /// Whether they give a shape without any board.
    pub fn has_a_shape(&self) -> bool {
        self.size.is_some()
            || self.preset.is_some()
            || self.edges.is_some()
            || self.cycles.is_some()
    }

    /// Whether they give every rule that a preset would, as the page's links do. The preset then says
    /// only how the game looks, and nothing of the board's shape.
    pub(crate) fn are_spelt_out(&self) -> bool {
        let has_states = self.states.is_some() || self.cycles.is_some();
        let has_moves = self.pattern.is_some() || self.wiring.is_some();
        has_states && has_moves && self.wrap.is_some() && self.goal.is_some() && self.rule.is_some()
    }
}

/// Gives a request that has a field `rules` a setter for each of them.
macro_rules! rule_setters {
    ($request:ty) => {
        impl $request {
            $crate::api::kinds::lights::rules::rule_setters! {
                @text
                /// A game by name, such as `hammerwatch`. It fills in the fields that are not given.
                preset,
                /// The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
                size,
                /// In place of `states`, each cell's own number of them: `5,7,8,11`.
                cycles,
                /// `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred
                /// stencil such as `010/101/010`.
                pattern,
                /// Which edges meet: a [`Wrap`](crate::Wrap), or `none`, `x`, `y` or `both`.
                wrap,
                /// In place of a pattern, a graph: `0-1 1-2 2>0`.
                edges,
                /// Which moves are allowed: a [`Rule`](crate::Rule), or a name such as `lit-only`.
                rule,
                /// What counts as one move: a [`Turns`](crate::Turns), or `forward`, `both` or `any`.
                turns,
                /// The switches that cannot be pressed, from 0: `0,4`.
                locked,
                /// The cells that may end in any state, from 0: `2,5`.
                ignored,
                /// The board's symbols from state 0 up, such as `XO`.
                symbols,
            }

            /// From 2, the default, to 255. A press adds 1, modulo this.
            #[must_use]
            pub fn states(mut self, states: u64) -> Self {
                self.rules.states = Some(states);
                self
            }

            /// The board, as text or as an array. See [`Cells`](crate::Cells).
            #[must_use]
            pub fn board<Form>(mut self, board: impl crate::api::arrays::Cells<Form>) -> Self {
                self.rules.board = Some(board.into_field());
                self
            }

            /// `off` (the default), `on`, `same`, a state as in `all:3`, or a board. `?` in its
            /// text, or `None` in its array, may end in any state.
            #[must_use]
            pub fn goal<Form>(mut self, goal: impl crate::api::arrays::Cells<Form>) -> Self {
                self.rules.goal = Some(goal.into_field());
                self
            }

            /// In place of a pattern, the cells that each switch moves. See
            /// [`Switches`](crate::Switches).
            #[must_use]
            pub fn wiring<Form>(mut self, wiring: impl crate::api::arrays::Switches<Form>) -> Self {
                self.rules.wiring = Some(wiring.into_field());
                self
            }
        }

        impl From<$crate::api::kinds::lights::rules::Rules> for $request {
            fn from(rules: $crate::api::kinds::lights::rules::Rules) -> Self {
                Self { rules, ..Self::default() }
            }
        }
    };
    (@text $($(#[$about:meta])* $field:ident,)*) => {$(
        $(#[$about])*
        #[must_use]
        pub fn $field(mut self, $field: impl Into<String>) -> Self {
            self.rules.$field = Some(From::<String>::from($field.into()));
            self
        }
    )*};
}

pub(crate) use rule_setters;
