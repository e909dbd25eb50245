//! The request of the kind `lights`.

use super::fields::request_with_rules;
use crate::format::choice::FieldValues;

request_with_rules! {
    /// A board of lights.
    pub struct LightsRequest = "lights" {
        /// Rows of digits split by line ends or `/`, with `_` for a hole. Many other layouts are read
        /// too, and so is a game ID of Simon Tatham's Flip.
        board,
        /// Takes the first solution instead of the shortest.
        #[cfg_attr(feature = "cli", arg(long, action = clap::ArgAction::SetTrue))]
        #[setters(into = false)]
        pub(crate) any: Option<bool>,
    }
}

impl LightsRequest {
    /// The same request with a level's own rules, which take the place of any that they contradict.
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
        self.with_rules(own)
    }

    /// The value of a field of the rules, as a link has it.
    pub(crate) fn rule_field(&mut self, name: &str) -> Option<String> {
        let states = self.states.filter(|_| name == "states").map(|states| states.to_string());
        self.text_field(name).map_or(states, |field| field.clone())
    }

    /// Whether it gives every rule that a preset would, as the page's links do. Its preset then says
    /// only how the game looks, and nothing of the board's shape.
    pub(crate) fn spells_out_its_rules(&self) -> bool {
        let has_states = self.states.is_some() || self.cycles.is_some();
        let has_moves = self.pattern.is_some() || self.wiring.is_some();
        has_states && has_moves && self.wrap.is_some() && self.goal.is_some() && self.rule.is_some()
    }
}
