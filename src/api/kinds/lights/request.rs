//! The request of the kind `lights`.

use super::rules::{Rules, rule_setters};
use crate::format::fields::declare::request;

request! {
    /// A board of lights.
    pub struct LightsRequest = "lights" with rules: Rules {
        /// Takes the first solution instead of the shortest.
        #[cfg_attr(feature = "cli", arg(action = clap::ArgAction::SetTrue))]
        any: bool,
    }
}

rule_setters!(LightsRequest);
